// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/findingspanel.h"

#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/localaction.h"
#include "gui/export/exports.h"
#include "gui/overview/findingtext.h"
#include "gui/overview/notedialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTextBrowser>
#include <QToolButton>

#include <algorithm>

namespace ibscope {

FindingsPanel::FindingsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_model(new FindingsModel(this)),
      m_headline(new VerdictHeadline(workspace)),
      m_stack(new QStackedWidget),
      m_emptyText(makeHint()),
      m_filter(makeSearchField("findingFilter", tr("Filter the findings"), theme::Icon::Search)),
      m_list(new QListView),
      m_splitter(new QSplitter(Qt::Vertical))
{
    m_list->setAccessibleName(tr("Findings"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new FindingDelegate(this));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    addListActions();
    m_emptyText->setBackgroundRole(QPalette::Base);
    m_emptyText->setForegroundRole(QPalette::WindowText);
    m_emptyText->setAutoFillBackground(true);
    m_emptyText->setFrameShape(QFrame::StyledPanel);

    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_list);
    m_splitter->addWidget(makeDetails());
    m_splitter->setSizes({1000, 1000});
    m_stack->addWidget(m_emptyText);
    m_stack->addWidget(m_splitter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(m_filter);
    layout->addWidget(m_stack, 1);

    connect(m_filter, &QLineEdit::textChanged, this, &FindingsPanel::refresh);
    connect(m_list, &QListView::clicked, this, &FindingsPanel::toggleFold);
    connect(m_list, &QListView::doubleClicked, this, &FindingsPanel::showChart);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (m_refreshing)
            return;
        m_chosenId = listedRow() ? listedRow()->id() : std::string();
        showCurrent();
    });
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_model->setRows({}, {});
        m_rows.clear();
        m_chosenId.clear();
        m_openFolds.clear();
        const QSignalBlocker quiet(m_filter);
        m_filter->clear();
        showCurrent();
    });
    connect(&workspace, &Workspace::cursorChanged, this, [this] { m_behindCursor = true; });
    connect(&workspace, &Workspace::findingsChanged, this, [this] { m_behindCursor = false; });
    (new ViewRefresher(this, [this] { refresh(); }))
        ->on(&workspace, &Workspace::findingsChanged, &Workspace::frameChanged, &Workspace::scopeChanged,
             &Workspace::stateChanged, &Workspace::sourceChanged, &Workspace::cursorChanged,
             &Workspace::scheduleChanged);
}

void FindingsPanel::setWide(bool wide)
{
    m_splitter->setOrientation(wide ? Qt::Horizontal : Qt::Vertical);
    m_splitter->setSizes({1000, 1000});
}

void FindingsPanel::addListActions()
{
    m_chartAction =
        addLocalAction(*m_list, tr("Show &Chart"), {Qt::Key_Return, Qt::Key_Enter}, [this] { showChart(); });
    m_chartAction->setIcon(theme::icon(theme::Icon::Chart));
    m_foldAction = addLocalAction(*m_list, tr("&Open or Close the Group"), {Qt::Key_Space}, [this] { toggleFold(); });
    m_copyAction = addLocalAction(*m_list, tr("Copy &Ticket Line"), {QKeySequence::Copy}, [this] {
        QGuiApplication::clipboard()->setText(toQString(currentRow()->finding->ticketLine));
        emit m_workspace.noticeRaised(tr("The finding is on the clipboard, as one line with its GUIDs."));
    });
    m_copyAction->setIcon(theme::icon(theme::Icon::Copy));
    m_acknowledgeAction =
        addLocalAction(*m_list, tr("&Acknowledge"), {Qt::Key_Delete}, [this] { toggleAcknowledged(); });
    m_acknowledgeAction->setCheckable(true);
    m_acknowledgeAction->setIcon(theme::icon(theme::Icon::Good));
    m_acknowledgeAction->setToolTip(tr("Set it aside until it gets worse or begins anew (Del)"));
    m_baselineAction = addLocalAction(*m_list, tr("Set Cable &Baseline"), {Qt::Key_B}, [this] {
        const PortIndex port = currentRow()->finding->ports.front();
        m_workspace.session()->setCableBaseline(port);
        // The finding is about to end, and the next step is about this port.
        m_workspace.select(Selection::ofPort(port));
        emit m_workspace.noticeRaised(
            tr("Counting from now. Selection > Compare Before and After the Last Marker shows the effect."));
    });
    m_baselineAction->setIcon(theme::icon(theme::Icon::Baseline));
    m_baselineAction->setIconText(tr("Baseline"));
    m_baselineAction->setToolTip(tr("Count this cable's errors and flaps from now, as after a repair (B)"));
    m_accept = new AcceptActions(m_workspace, *m_list);
    m_victimsAction = addLocalAction(*m_list, tr("Compare with &Victims"), {}, [this] {
        constexpr std::size_t mostCompared = 16;
        const Finding& finding = *currentRow()->finding;
        std::vector<PortIndex> ports(finding.ports.begin(), finding.ports.begin() + (finding.ports.empty() ? 0 : 1));
        std::copy_n(finding.victims.begin(), std::min(finding.victims.size(), mostCompared - 1),
                    std::back_inserter(ports));
        emit m_workspace.compareRequested(ports);
    });
    addSeparator(*m_list);
    addLocalAction(*m_list, tr("&Export Findings…"), {Qt::CTRL | Qt::Key_E}, [this] {
        exportFindings();
    })->setIcon(theme::icon(theme::Icon::Export));
}

QWidget* FindingsPanel::makeDetails()
{
    m_details = new QTextBrowser;
    m_details->setAccessibleName(tr("Finding details"));
    m_details->setOpenLinks(false);
    m_details->document()->setDocumentMargin(9);
    connect(m_details, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { openPorts({link.path().toUInt()}, {}); });

    auto* buttons = new QHBoxLayout;
    const auto addButton = [buttons](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button);
        return button;
    };
    for (QAction* action : {m_chartAction, m_copyAction, m_acknowledgeAction})
        addButton(action);
    m_baselineButton = addButton(m_baselineAction);
    m_acceptButton = addButton(m_accept->forFinding());
    m_acceptButton->addAction(m_accept->forFabric());
    m_acceptButton->setPopupMode(QToolButton::MenuButtonPopup);
    buttons->addStretch();

    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins({});
    layout->addWidget(m_details, 1);
    layout->addLayout(buttons);
    return details;
}

void FindingsPanel::refresh()
{
    m_acknowledgements.follow(m_workspace);
    m_rows = findingsInScope(m_workspace, m_acknowledgements);
    const bool filtered = !m_filter->text().trimmed().isEmpty();
    std::vector<FindingRow> rows =
        filtered ? filterFindings(m_rows, m_filter->text()) : foldFindings(m_rows, m_openFolds, m_chosenId);
    const auto chosen = std::ranges::find(rows, m_chosenId, &FindingRow::id);
    const int current = chosen == rows.end() ? 0 : static_cast<int>(chosen - rows.begin());
    {
        const QScopedValueRollback refreshing(m_refreshing, true);
        m_model->setRows(std::move(rows), m_workspace.frame() ? m_workspace.frame()->time() : Time{},
                         m_workspace.stretch().has_value());
        m_list->doItemsLayout();
        m_list->setAutoScroll(false);
        m_list->setCurrentIndex(m_model->index(current));
        m_list->setAutoScroll(true);
    }
    m_stack->setCurrentIndex(m_model->rows().empty() ? 0 : 1);
    const bool pending = m_workspace.state()->findingsPending || (m_workspace.cursor() && m_behindCursor);
    m_filter->setVisible(filtered || !m_rows.empty());
    m_headline->refresh(m_rows, pending && m_workspace.frame());
    m_emptyText->setText(m_rows.empty() ? describeChecks(pending ? nullptr : m_workspace.verdict().get())
                                        : tr("No finding matches the filter."));
    showCurrent();
}

QString FindingsPanel::describeChecks(const Verdict* verdict)
{
    if (verdict == nullptr || !verdict->fabricInSight())
        return tr("Findings appear here once the fabric has been read.");
    return verdict->watch.since
               ? tr("Cables, link rates, discards, congestion and the subnet manager were checked.\n\n"
                    "To compare congestion control settings too, run the audit on the Congestion page.")
               : tr("Link rates, uplinks and addresses were checked.\n\nErrors and congestion need counters: "
                    "open a live fabric, a recording or an ibdiagnet dump.");
}

const FindingRow* FindingsPanel::listedRow() const
{
    const auto row = static_cast<std::size_t>(m_list->currentIndex().row());
    return row < m_model->rows().size() ? &m_model->rows()[row] : nullptr;
}

const FindingRow* FindingsPanel::currentRow() const
{
    return listedRow() && !listedRow()->fold ? listedRow() : nullptr;
}

void FindingsPanel::toggleFold()
{
    if (!listedRow() || !listedRow()->fold)
        return;
    m_chosenId = listedRow()->id();
    const bool opens = m_openFolds.erase(m_chosenId) == 0;
    if (opens)
        m_openFolds.insert(m_chosenId);
    refresh();
    if (opens)
        m_list->scrollTo(m_list->currentIndex().siblingAtRow(m_list->currentIndex().row() + 1));
}

void FindingsPanel::showCurrent()
{
    const FindingRow* row = m_workspace.topology() ? currentRow() : nullptr;
    m_chartAction->setEnabled(row && !row->finding->ports.empty());
    const FindingFold* fold = listedRow() && listedRow()->fold ? &*listedRow()->fold : nullptr;
    m_foldAction->setEnabled(fold != nullptr);
    m_copyAction->setEnabled(row != nullptr);
    m_acknowledgeAction->setEnabled(
        row && !(m_workspace.state()->attached && (m_workspace.cursor() || m_workspace.stretch())));
    m_acknowledgeAction->setChecked(row && row->acknowledged);
    const bool isGrowth = row && (row->finding->kind == "bad-cable" || row->finding->kind == "flapping-link" ||
                                  row->finding->kind == "discards" || row->finding->kind == "degrading-cable");
    m_baselineAction->setEnabled(isGrowth && !row->finding->ports.empty() && row->finding->ports.size() <= 2 &&
                                 m_workspace.state()->live && !m_workspace.state()->findingsPending &&
                                 !m_workspace.cursor());
    m_accept->setFinding(row ? row->finding : nullptr);
    m_baselineButton->setVisible(m_baselineAction->isEnabled());
    m_acceptButton->setVisible(m_accept->forFinding()->isEnabled());
    m_victimsAction->setEnabled(row && !row->finding->victims.empty());

    const QString markup =
        row    ? acknowledgementMarkup(row->shared) + findingMarkup(*row->finding, *m_workspace.topology())
        : fold ? listMarkup(fold->title, fold->summaries)
               : QString();
    // New numbers must not take away the text that someone is marking to copy.
    if (markup == m_shownMarkup || (m_details->hasFocus() && m_details->textCursor().hasSelection() && row))
        return;
    const int scrolled = m_details->verticalScrollBar()->value();
    m_shownMarkup = markup;
    m_details->setHtml(markup);
    m_details->verticalScrollBar()->setValue(m_list->hasFocus() && !m_details->underMouse() ? 0 : scrolled);
}

void FindingsPanel::openPorts(const std::vector<PortIndex>& ports, const std::vector<Quantity>& quantities)
{
    const TopologyPtr topology = m_workspace.topology();
    if (!topology || ports.empty() || ports.front() >= topology->ports().size())
        return;
    const Port& first = topology->port(ports.front());
    emit m_workspace.detailsRequested(
        first.number == 0 ? Selection::ofNode(first.node) : Selection::ofPort(ports.front()), quantities);
}

void FindingsPanel::showChart()
{
    if (!currentRow())
        return;
    const std::shared_ptr<const Finding> finding = currentRow()->finding;
    std::vector<Quantity> quantities;
    for (const SeriesKey& series : finding->chart) {
        if (series.port == finding->chart.front().port)
            quantities.push_back(series.quantity);
    }
    // A chart of the last few minutes would show nothing of trouble that is over.
    if (finding->since != Time{} && finding->lastSeen < m_workspace.range().from) {
        const Duration margin = std::max<Duration>((finding->lastSeen - finding->since) / 4, std::chrono::minutes(1));
        m_workspace.setRange({finding->since - margin, finding->lastSeen + margin});
    }
    openPorts(finding->chart.empty() ? finding->ports : std::vector{finding->chart.front().port}, quantities);
}

void FindingsPanel::toggleAcknowledged()
{
    const FindingRow row = *currentRow();
    if (m_workspace.state()->attached)
        return toggleSharedAcknowledgement(row);
    if (row.acknowledged)
        m_acknowledgements.remove(*row.finding);
    else
        m_acknowledgements.add(*row.finding);
    // Go on to the next one, as through a list of mail.
    const auto next = static_cast<std::size_t>(m_list->currentIndex().row()) + 1;
    const std::vector<FindingRow>& listed = m_model->rows();
    m_chosenId =
        (!row.acknowledged && next < listed.size() && !listed[next].acknowledged ? listed[next] : row).finding->id;
    refresh();
}

/// The row changes when the collector says so.
void FindingsPanel::toggleSharedAcknowledgement(const FindingRow& row)
{
    const std::string id = m_chosenId = row.finding->id;
    m_acknowledgeAction->setChecked(row.acknowledged);
    if (row.acknowledged)
        return m_workspace.session()->acknowledge(id, std::nullopt);
    askForNote(m_workspace, this, tr("Acknowledge"), toQString(row.finding->summary),
               [this, id](std::string note) { m_workspace.session()->acknowledge(id, std::move(note)); });
}

void FindingsPanel::exportFindings()
{
    exportTableAs(m_workspace, this, tr("Findings"),
                  [rows = filterFindings(m_rows, m_filter->text()), topology = m_workspace.topology()] {
                      Findings findings;
                      for (const FindingRow& row : rows)
                          findings.push_back(wordFinding(row.finding->data, *topology, Wording::English));
                      return findingsTable(findings);
                  });
}

} // namespace ibscope
