// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/hardwarefeed.h"

#include "gui/core/text/format.h"

namespace ibscope {

HardwareFeed::HardwareFeed(Workspace& workspace, QWidget* widget)
    : QObject(widget), m_workspace(workspace), m_refresher(widget, [this] { fetch(); })
{
    m_sinceStart.start();
    m_rest.setSingleShot(true);
    m_rest.callOnTimeout(this, [this] { m_refresher.request(); });
    m_refresher.on(&workspace, &Workspace::cursorChanged);
    connect(&workspace, &Workspace::frameChanged, this, &HardwareFeed::followFrame);
    connect(&workspace, &Workspace::stateChanged, this, &HardwareFeed::fetchAfterRest);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_ports.clear();
        forget();
    });
}

void HardwareFeed::narrowTo(std::vector<PortIndex> ports)
{
    if (std::exchange(m_ports, std::move(ports)) != m_ports)
        forget();
}

void HardwareFeed::forget()
{
    m_job.cancel();
    m_hardware = nullptr;
    m_problem.clear();
    m_refresher.request();
    emit changed();
}

QString HardwareFeed::absence() const
{
    return m_problem.isEmpty() ? tr("Loading…") : m_problem;
}

void HardwareFeed::followFrame()
{
    const FramePtr& frame = m_workspace.frame();
    if (m_workspace.cursor() || m_atCursor || !m_hardware || (frame && frame->baseline() != m_baseline))
        m_refresher.request();
}

/// New readings count only after a rest several times as long as the work, which grows with the fabric.
void HardwareFeed::fetchAfterRest()
{
    if (!m_workspace.cursor() && !m_rest.isActive())
        m_rest.start(int(std::max<qint64>(std::max<qint64>(m_cost * 5, 500) - m_sinceStart.elapsed(), 0)));
}

void HardwareFeed::fetch()
{
    const FramePtr frame = m_workspace.frame();
    if (!frame || !m_workspace.history())
        return;
    const bool onlyNewer = !m_workspace.cursor() && !m_atCursor && frame->baseline() == m_baseline;
    if (onlyNewer && m_job.busy())
        return m_rest.start(500);
    m_sinceStart.start();
    m_baseline = frame->baseline();
    m_atCursor = m_workspace.cursor().has_value();
    m_job.run(
        [history = m_workspace.history(), frame, stretch = m_workspace.stretch(),
         ports = m_ports](const std::stop_token& stop) {
            return stretch ? hardwareOver(*history, *stretch, ports, stop) : hardwareOf(*history, *frame, ports, stop);
        },
        [this](Result<Hardware> fetched) {
            m_cost = m_sinceStart.elapsed();
            if (m_rest.isActive()) {
                m_rest.stop();
                fetchAfterRest();
            }
            m_problem = fetched ? QString() : toQString(fetched.error().message);
            m_hardware = fetched && fetched->topology() ? std::make_shared<Hardware>(std::move(*fetched)) : nullptr;
            emit changed();
        });
}

} // namespace ibscope
