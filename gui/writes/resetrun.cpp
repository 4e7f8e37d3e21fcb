// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/writes/resetrun.h"

#include "catalog/layouts.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/jobs/progresstask.h"
#include "gui/core/text/format.h"
#include "history/derived/resetplan.h"

#include <QCoreApplication>
#include <QProgressDialog>

#include <set>

namespace ibscope {
namespace {

/// Plans, reads, then clears. One silent or lesser device would otherwise stop the reset of all that follow it.
class ResetRun : public QProgressDialog {
    Q_DECLARE_TR_FUNCTIONS(ResetRun)

public:
    ResetRun(Workspace& workspace, QWidget* window, bool readFirst)
        : QProgressDialog(tr("Resetting counters…"), tr("Cancel"), 0, 0, window),
          m_workspace(workspace),
          m_readFirst(readFirst)
    {
        setMinimumDuration(500);
        setValue(0);
        connect(&workspace, &Workspace::sourceChanged, this, [this] { delete this; });
        connect(this, &QProgressDialog::canceled, this, [this] {
            m_cancelled = true;
            if (m_request != 0)
                m_workspace.session()->cancel(m_request);
        });
    }

    void start(const std::vector<PortIndex>& ports, const std::vector<Quantity>& counters)
    {
        m_portsAsked = ports.size();
        m_job.run(
            [topology = m_workspace.topology(), ports, counters] { return planReset(*topology, ports, counters); },
            [this](std::vector<ResetItem> items) { probe(std::move(items)); });
    }

private:
    void probe(std::vector<ResetItem> items)
    {
        m_items = std::move(items);
        ReadRequest request;
        for (const ResetItem& item : m_items)
            request.items.push_back({item.port, item.attribute});
        m_request = m_workspace.session()->request(std::move(request), this, [this](const Response& response) {
            if (response.error && !m_cancelled)
                fail(toQString(response.error->message));
            else
                clear(response.readings);
        });
    }

    void clear(const Readings& probed)
    {
        std::set<ReadItem> answered;
        for (const Reading& reading : probed) {
            if (reading.state == SampleState::Valid)
                answered.insert({reading.port, mainLayoutOf(reading.attribute)});
        }
        std::erase_if(m_items, [&](const ResetItem& item) {
            return !answered.contains({item.port, mainLayoutOf(item.attribute)});
        });
        if (m_cancelled)
            return finish(tr("The reset was cancelled. Nothing was cleared."));
        if (m_items.empty())
            return fail(tr("Nothing was reset: the ports do not answer, or do not have these counters."));

        std::set<PortIndex> ports;
        for (const ResetItem& item : m_items)
            ports.insert(item.port);
        m_request = m_workspace.session()->request(
            ResetRequest{std::move(m_items), false, m_readFirst}, this,
            [this, count = ports.size()](const Response& response) {
                if (response.error && response.error->kind == ErrorKind::Cancelled)
                    finish(toQString(response.error->message));
                else if (response.error)
                    fail(toQString(response.error->message));
                else if (count < m_portsAsked)
                    finish(tr("Counters were reset on %1 of %2 ports. The others do not answer, or do not have them.")
                               .arg(countText(count), countText(m_portsAsked)));
                else
                    finish(tr("Counters were reset on %1 port(s).", nullptr, int(count)).arg(countText(count)));
            });
    }

    void finish(const QString& notice)
    {
        emit m_workspace.noticeRaised(notice);
        deleteLater();
    }

    void fail(const QString& reason)
    {
        showFailure(parentWidget(), reason);
        deleteLater();
    }

    Workspace& m_workspace;
    bool m_readFirst;
    bool m_cancelled = false;
    std::size_t m_portsAsked = 0;
    BackgroundJob m_job;
    RequestId m_request = 0;
    std::vector<ResetItem> m_items;
};

} // namespace

void runReset(Workspace& workspace, QWidget* window, const std::vector<PortIndex>& ports,
              const std::vector<Quantity>& counters, bool readFirst)
{
    (new ResetRun(workspace, window, readFirst))->start(ports, counters);
}

} // namespace ibscope
