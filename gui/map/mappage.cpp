// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mappage.h"

#include "files/search/nodesearch.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/localaction.h"
#include "gui/map/mapview.h"
#include "gui/map/metricbox.h"
#include "gui/map/routepanel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>

namespace ibscope {

MapPage::MapPage(Workspace& workspace, MetricChoice& metricChoice)
    : m_workspace(workspace),
      m_view(new MapView(workspace)),
      m_routePanel(new RoutePanel(workspace)),
      m_views(makeChoice("mapView", tr("Show the map, or a matrix of two tiers"), {tr("Map")})),
      m_search(new QLineEdit),
      m_searchOutcome(theme::mutedLabel()),
      m_faultButton(new QToolButton),
      m_routeButton(new QPushButton(tr("&Route")))
{
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_view);
    splitter->addWidget(m_routePanel);
    splitter->setSizes({6400, 3600});
    splitter->setChildrenCollapsible(false);
    m_routePanel->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar(metricChoice));
    layout->addWidget(splitter, 1);
    setFocusProxy(m_view);

    const auto showRoute = [this] { m_view->setRoute(m_routeButton->isChecked() ? m_routePanel->route() : Route()); };
    connect(m_routePanel, &RoutePanel::routeChanged, this, showRoute);
    connect(m_routeButton, &QPushButton::toggled, this, showRoute);
    connect(m_routeButton, &QPushButton::toggled, m_routePanel, &QWidget::setVisible);
    connect(m_routeButton, &QPushButton::clicked, this, [this](bool shown) {
        if (shown)
            m_routePanel->setFocus();
    });
    connect(m_view, &MapView::sceneChanged, this, &MapPage::showFaults);
    connect(m_view, &MapView::sceneChanged, this, &MapPage::listViews);
    connect(&workspace, &Workspace::menuOpening, this, &MapPage::extendMenu);
    connect(&workspace, &Workspace::sourceChanged, m_search, &QLineEdit::clear);
    addLocalAction(*this, tr("Find on the Map"), {QKeySequence::Find}, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
}

QLayout* MapPage::makeBar(MetricChoice& metricChoice)
{
    auto* metric = new MetricBox(metricChoice);
    m_view->setMetric(metric->chosen());
    connect(metric, &MetricPicker::chosenChanged, m_view, &MapView::setMetric);
    const QString modeKey = QStringLiteral("map/mode");
    metric->setModes({titleOf(LinkMode::State), titleOf(LinkMode::Speed), titleOf(LinkMode::Count)});
    connect(metric, &MetricPicker::modeChanged, this, [this, modeKey](int mode) {
        m_view->setMode(LinkMode(mode + 1));
        QSettings().setValue(modeKey, mode);
    });
    metric->chooseMode(QSettings().value(modeKey, -1).toInt());
    m_views->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_views, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_view->setMatrix(index > 0 ? std::optional(m_matrices[std::size_t(index - 1)]) : std::nullopt);
    });
    m_search->setAccessibleName(tr("Find on the map"));
    m_search->setPlaceholderText(tr("Find (Ctrl+F)"));
    m_search->setClearButtonEnabled(true);
    m_search->setMinimumWidth(m_search->fontMetrics().horizontalAdvance(m_search->placeholderText()) + 16);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_currentMatch = 0;
        search(false);
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { search(true); });
    m_searchOutcome->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_searchOutcome->setAccessibleName(tr("Outcome of the search"));
    m_faultButton->setAccessibleName(tr("Next Fault"));
    m_faultButton->setToolTip(plainToolTip(tr("Go to the next warning or error on the map (N)")));
    m_faultButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_faultButton->setAutoRaise(true);
    // Or the map would move when the first fault comes.
    m_faultButton->setMaximumHeight(m_search->sizeHint().height());
    m_faultButton->hide();
    connect(m_faultButton, &QToolButton::clicked, this, [this] {
        m_view->setFocus();
        m_view->selectNextFault(1);
    });
    m_routeButton->setObjectName("routeButton");
    m_routeButton->setCheckable(true);
    m_routeButton->setAccessibleName(tr("Route"));
    m_routeButton->setToolTip(plainToolTip(tr("Trace the static route between two nodes")));

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 6, 6, 6);
    bar->setSpacing(6);
    bar->addWidget(m_views);
    bar->addWidget(metric);
    bar->addWidget(m_search, 2);
    bar->addWidget(m_searchOutcome, 2);
    bar->addWidget(m_faultButton);
    for (QAction* action : m_view->mainActions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        bar->addWidget(button);
    }
    bar->addWidget(m_routeButton);
    return bar;
}

void MapPage::search(bool advance)
{
    const std::string text = m_search->text().trimmed().toStdString();
    const auto show = [this, advance, empty = text.empty()](Result<std::vector<NodeIndex>> found) {
        std::vector<NodeIndex> matches = found.value_or(std::vector<NodeIndex>());
        QString outcome = empty   ? QString()
                          : found ? tr("Matches: %1").arg(countText(matches.size()))
                                  : toQString(found.error().message);
        if (advance && !matches.empty()) {
            m_currentMatch = m_currentMatch % matches.size() + 1;
            outcome = tr("Match %1 of %2").arg(countText(m_currentMatch), countText(matches.size()));
            m_workspace.select(Selection::ofNode(matches[m_currentMatch - 1]));
            m_view->reveal(true);
        }
        m_view->setMatches(std::move(matches));
        m_searchOutcome->setText(outcome);
    };
    m_searchJob.cancel();
    if (text.empty() || !m_workspace.topology())
        return show({});
    m_searchJob.run(
        [text, topology = m_workspace.topology(), scope = m_workspace.scope()] {
            auto found = searchNodes(*topology, text);
            if (found && scope)
                std::erase_if(*found, [&scope](NodeIndex node) { return !scope->hasNode(node); });
            return found;
        },
        show);
}

void MapPage::showFaults()
{
    const MapScenePtr& scene = m_view->scene();
    m_faultButton->setVisible(scene && !scene->values->faults.empty());
    if (m_faultButton->isHidden())
        return;
    m_faultButton->setIcon(theme::severityIcon(scene->values->faults.front().finding->severity));
    m_faultButton->setText(countText(scene->values->faults.size()));
}

void MapPage::listViews()
{
    if (!m_view->scene())
        return;
    const MapPlan& plan = *m_view->scene()->plan;
    if (plan.layout->joinedTiers == m_matrices)
        return;
    m_matrices = plan.layout->joinedTiers;
    const QSignalBlocker blocker(m_views);
    m_views->setMaxCount(1);
    m_views->setMaxCount(int(m_matrices.size()) + 1);
    m_views->setCurrentIndex(0);
    for (const TierPair& tiers : m_matrices) {
        const std::uint8_t highest = plan.layout->highestTier;
        m_views->addItem(
            QStringLiteral("%1 × %2").arg(tierTitle(tiers.first, highest), tierTitle(tiers.second, highest)));
        if (plan.matrix == tiers)
            m_views->setCurrentIndex(m_views->count() - 1);
    }
    m_view->setMatrix(plan.matrix);
}

void MapPage::extendMenu(QMenu* menu, const Selection& selection)
{
    const auto route = [this](std::initializer_list<std::pair<RoutePanel::End, Selection>> ends) {
        m_routeButton->setChecked(true);
        emit raiseRequested();
        for (const auto& [end, subject] : ends)
            m_routePanel->setEnd(end, subject);
    };
    if (!isVisible()) {
        menu->addAction(tr("Show on the M&ap"), this, [this, selection] {
            m_workspace.select(selection);
            emit raiseRequested();
            m_view->reveal(true);
        });
    }
    if (selection.ports.size() == 2) {
        menu->addAction(tr("Route between These"), this, [route, ports = selection.ports] {
            route({{RoutePanel::From, Selection::ofPort(ports[0])}, {RoutePanel::To, Selection::ofPort(ports[1])}});
        });
    } else {
        menu->addAction(tr("Route &from Here"), this, [route, selection] { route({{RoutePanel::From, selection}}); });
        menu->addAction(tr("Route &to Here"), this, [route, selection] { route({{RoutePanel::To, selection}}); });
    }
    menu->addSeparator();
}

} // namespace ibscope
