// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/diff/diffdialog.h"

#include "analysis/audit.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/text/format.h"
#include "gui/diff/diffsidepicker.h"
#include "gui/export/exports.h"
#include "gui/tables/smalltable.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace ibscope {
namespace {

struct DiffOutcome {
    std::shared_ptr<const std::vector<Difference>> differences;
    std::vector<std::string> warnings;
    /// Why the differences may not be all; empty if they are.
    std::string incomplete;
    bool hasSettings = false;
    /// What to read for the live side's settings to be compared too.
    std::vector<ReadItem> auditItems;
};

Result<DiffOutcome> compareSides(const DiffSidePicker::Loader& loadBefore, const DiffSidePicker::Loader& loadAfter,
                                 DiffOptions options, std::optional<bool> liveIsAfter)
{
    DiffOutcome outcome;
    const auto before = loadBefore(outcome.warnings);
    const auto after = before ? loadAfter(outcome.warnings) : before;
    if (!after)
        return failureOf(after);
    outcome.differences = std::make_shared<const std::vector<Difference>>(diffFabrics(*before, *after, options));
    if (const auto complete = checkDiffComplete(*before, *after, *outcome.differences); !complete)
        outcome.incomplete = complete.error().message;
    outcome.hasSettings = !before->settings.empty() && !after->settings.empty();
    if (liveIsAfter && !(*liveIsAfter ? before : after)->settings.empty())
        outcome.auditItems = congestionAuditItems(*(*liveIsAfter ? after : before)->topology);
    return outcome;
}

class DiffDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DiffDialog)

public:
    DiffDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent),
          m_workspace(workspace),
          m_before(new DiffSidePicker(workspace, tr("Before"), true)),
          m_after(new DiffSidePicker(workspace, tr("After"), false)),
          m_lids(new QCheckBox(tr("Count changed &LIDs"))),
          m_status(theme::plainLabel()),
          m_progress(new QProgressBar),
          m_cancel(new QPushButton(tr("Cancel"))),
          m_table(new SmallTable(workspace, tr("Fabric differences")))
    {
        setObjectName(QStringLiteral("diffDialog"));
        setWindowTitle(tr("Compare Fabrics"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(920, 540);
        m_status->setObjectName(QStringLiteral("diffStatus"));
        m_status->setWordWrap(true);
        m_progress->setRange(0, 0);
        m_progress->setMaximumWidth(120);
        m_progress->setAccessibleName(tr("Comparing"));
        m_table->setColumns({{phrase("Change")}, {phrase("What")}, {phrase("Before")}, {phrase("After")}});
        m_table->setSortingEnabled(true);

        auto* sides = new QHBoxLayout;
        sides->addWidget(m_before, 1);
        sides->addWidget(m_after, 1);
        auto* status = new QHBoxLayout;
        status->addWidget(m_status, 1);
        status->addWidget(m_progress);
        status->addWidget(m_cancel);
        status->addWidget(m_lids);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(sides);
        layout->addLayout(status);
        layout->addWidget(m_table, 1);
        layout->addWidget(makeButtons());

        m_before->setFocus();
        for (const DiffSidePicker* side : {m_before, m_after})
            connect(side, &DiffSidePicker::changed, this, [this] { compare(false); });
        connect(m_lids, &QCheckBox::toggled, this, [this] { compare(false); });
        m_cancel->setObjectName(QStringLiteral("diffCancel"));
        m_cancel->setAutoDefault(false);
        connect(m_cancel, &QPushButton::clicked, this, [this] {
            abandon();
            if (m_differences)
                m_status->setText(m_status->text() + u' ' + tr("The congestion settings were not read afresh."));
            else
                showNothing(tr("Cancelled."));
        });
        connect(this, &QDialog::finished, this, &DiffDialog::abandon);
        connect(&workspace, &Workspace::sourceChanged, this, [this] {
            m_request = 0;
            close();
        });
        compare(false);
    }

    /// A field that loses the focus as the dialog goes reports a change, when the job is already gone.
    ~DiffDialog() override
    {
        for (const DiffSidePicker* side : {m_before, m_after})
            side->disconnect(this);
    }

private:
    QWidget* makeButtons()
    {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
        QPushButton* again = buttons->addButton(tr("Co&mpare"), QDialogButtonBox::ActionRole);
        m_export = buttons->addButton(tr("&Export…"), QDialogButtonBox::ActionRole);
        again->setDefault(true);
        connect(again, &QPushButton::clicked, this, [this] { compare(false); });
        connect(m_export, &QPushButton::clicked, this, [this] { exportAll(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
        return buttons;
    }

    void showBusy(bool busy)
    {
        m_progress->setVisible(busy);
        m_cancel->setVisible(busy);
    }

    /// Also spares the fabric the rest of a read that nobody waits for.
    void abandon()
    {
        m_job.cancel();
        if (m_request != 0)
            m_workspace.session()->cancel(std::exchange(m_request, 0));
        showBusy(false);
    }

    void compare(bool settingsAreFresh)
    {
        const DiffSidePicker::Loader before = m_before->loader();
        const DiffSidePicker::Loader after = m_after->loader();
        abandon();
        if (!settingsAreFresh)
            showNothing(before && after
                            ? tr("Comparing…")
                            : tr("Choose a saved topology or a recording, or an earlier time of the open fabric."));
        showBusy(before && after);
        if (!before || !after)
            return;
        const bool oneIsLive = !settingsAreFresh && m_before->isLiveNow() != m_after->isLiveNow();
        m_job.run([before, after, options = DiffOptions{m_lids->isChecked()},
                   liveIsAfter = oneIsLive
                                     ? std::optional(m_after->isLiveNow())
                                     : std::nullopt] { return compareSides(before, after, options, liveIsAfter); },
                  [this](Result<DiffOutcome> outcome) {
                      showBusy(false);
                      if (outcome)
                          showOutcome(std::move(*outcome));
                      else
                          showNothing(toQString(outcome.error().message));
                  });
    }

    void showNothing(const QString& why)
    {
        m_differences.reset();
        m_table->setRows({});
        m_table->setEmptyText(why);
        m_status->clear();
        m_export->setEnabled(false);
    }

    void showOutcome(DiffOutcome outcome)
    {
        constexpr std::size_t mostRows = 2000;
        m_differences = outcome.differences;
        const std::size_t count = m_differences->size();
        std::vector<TableRow> rows;
        for (const Difference& difference : std::span(*m_differences).first(std::min(count, mostRows)))
            rows.push_back(rowOf(difference));
        m_table->setRows(std::move(rows));
        m_table->setEmptyText(outcome.incomplete.empty() ? tr("No differences.") : toQString(outcome.incomplete));
        m_export->setEnabled(true);

        QStringList status{tr("Differences: %1.").arg(countText(count))};
        if (count > 0 && !outcome.incomplete.empty())
            status << toQString(outcome.incomplete);
        if (count > mostRows)
            status << tr("The first %1 are listed; the export has all.").arg(countText(mostRows));
        if (!outcome.hasSettings && outcome.auditItems.empty())
            status << tr("Congestion settings were not compared, as one side holds none.");
        if (!outcome.warnings.empty())
            status << tr("Parts of a file that could not be read: %1. The first: %2")
                          .arg(countText(outcome.warnings.size()), toQString(outcome.warnings.front()));
        m_status->setText(status.join(u' '));

        if (!outcome.auditItems.empty() && m_workspace.session()) {
            showBusy(true);
            m_request = m_workspace.session()->request(ReadRequest{.items = std::move(outcome.auditItems)}, this,
                                                       [this](const Response& response) {
                                                           if (response.id != m_request)
                                                               return;
                                                           m_request = 0;
                                                           compare(true);
                                                       });
        }
    }

    TableRow rowOf(const Difference& difference) const
    {
        const TopologyPtr topology = m_workspace.topology();
        TableCell subject{.text = difference.subject};
        Selection selection;
        for (const PortId id : difference.ports) {
            const auto node = topology && selection.empty() ? topology->findNode(id.node) : std::nullopt;
            const auto port = node && id.number != 0 ? topology->findPort(id) : std::nullopt;
            if (node) {
                selection = port ? Selection::ofPort(*port) : Selection::ofNode(*node);
                subject.port = port.value_or(noPort);
            }
        }
        return {{{.text = describeDifferenceKind(difference.kind)},
                 subject,
                 {.text = difference.before},
                 {.text = difference.after}},
                selection,
                {}};
    }

    void exportAll()
    {
        exportTableAs(m_workspace, this, tr("Fabric differences"), [differences = m_differences] {
            Table table{{"kind", "subject", "before", "after", "node_guid", "port"}, {}};
            const auto english = [](const Phrase& part) { return wordsOf(part, Wording::English); };
            for (const Difference& difference : *differences) {
                const PortId id = difference.ports.front();
                table.rows.push_back({std::string(differenceKindName(difference.kind)), english(difference.subject),
                                      english(difference.before), english(difference.after), formatGuid(id.node),
                                      id.number == 0 ? Cell() : Cell(std::uint64_t{id.number})});
            }
            return table;
        });
    }

    Workspace& m_workspace;
    DiffSidePicker* m_before;
    DiffSidePicker* m_after;
    QCheckBox* m_lids;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    SmallTable* m_table;
    QPushButton* m_export = nullptr;
    std::shared_ptr<const std::vector<Difference>> m_differences;
    BackgroundJob m_job;
    RequestId m_request = 0;
};

} // namespace

void addDiffAction(Workspace& workspace, const Menus& menus)
{
    QAction* action = menus.fabric->addAction(DiffDialog::tr("Compare &Fabrics…"));
    action->setObjectName(QStringLiteral("diffAction"));
    action->setShortcut(Qt::CTRL | Qt::Key_D);
    QObject::connect(action, &QAction::triggered, menus.window,
                     [&workspace, window = menus.window] { (new DiffDialog(workspace, window))->show(); });
}

} // namespace ibscope
