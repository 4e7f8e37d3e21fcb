// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/chartspanel.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/formdialog.h"
#include "gui/core/workspace/sourcecontent.h"
#include "gui/models/nameorder.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace ibscope {
namespace {

constexpr std::size_t mostChartedPorts = 4;
constexpr std::size_t mostChartedAdapters = 16;
constexpr std::size_t mostOverlaidPorts = 16;
constexpr std::size_t mostErrorSeries = 16;
constexpr std::array chartMeasures{Measure::Rate, Measure::Share, Measure::Raw};

} // namespace

ChartsPanel::ChartsPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_note(makeShrinkable(theme::mutedLabel())),
      m_busiest(new PortRanking(workspace, {Counter::XmitData, Counter::RcvData}, mostChartedPorts, this)),
      m_refresher(this, [this] { refresh(); })
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 2);
    layout->setSpacing(3);
    layout->addLayout(makeControls());
    m_traffic = addChart("trafficChart", 4, CollapsingChart::Zeros::AreDrawn);
    m_wait = addChart("waitChart", 3, CollapsingChart::Zeros::AreNothing);
    m_errors = addChart("errorsChart", 3, CollapsingChart::Zeros::AreNothing);
    layout->addStretch();
    TimeChart::align({m_traffic, m_wait, m_errors});
    setFocusProxy(m_traffic);

    m_note->setObjectName("chartsNote");
    m_refresher.on(&workspace, &Workspace::frameChanged, &Workspace::rangeChanged);
    m_refresher.on(m_busiest, &PortRanking::changed);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        m_selected.clear();
        m_styles.clear();
        if (m_requested)
            chartQuantities({});
        startOver();
    });
    connect(&workspace, &Workspace::topologyChanged, this, &ChartsPanel::showOverlayButtons);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_search.cancel();
        m_overlays.clear();
    });
    connect(&workspace, &Workspace::overlayRequested, this, &ChartsPanel::addOverlays);
    connect(&workspace, &Workspace::detailsRequested, this,
            [this](const Selection&, const std::vector<Quantity>& quantities) {
                if (!quantities.empty() || m_requested)
                    chartQuantities(quantities);
                if (!quantities.empty())
                    emit raiseRequested();
            });
}

bool ChartsPanel::appliesTo(const Selection&, const Topology&) const
{
    return sourceHasCounters(m_workspace);
}

QLayout* ChartsPanel::makeControls()
{
    m_subject = makeChoice("chartSubject", tr("What to chart"), {tr("Traffic, wait and errors")});
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_subject->setMinimumContentsLength(20);
    m_subject->setMaxVisibleItems(counterCount + 1);
    m_subject->setPlaceholderText(tr("Several counters"));
    for (const Counter counter : allCounters) {
        m_subject->addItem(quantityName(counter));
        m_subject->setItemData(m_subject->count() - 1, quantityToolTip(counter), Qt::ToolTipRole);
    }
    connect(m_subject, &QComboBox::activated, this, [this](int item) {
        chartQuantities(item == 0 ? std::vector<Quantity>() : std::vector<Quantity>{allCounters[item - 1]});
        m_requested = false;
    });
    m_measure = makeChoice("chartMeasure", tr("How to show it"), {tr("Rate"), tr("Share of link"), tr("Raw value")});
    connect(m_measure, &QComboBox::currentIndexChanged, this, &ChartsPanel::startOver);

    auto* buttons = new QWidget;
    buttons->setMinimumWidth(1);
    m_overlayButtons = new QHBoxLayout(buttons);
    m_overlayButtons->setContentsMargins({});
    m_overlayButtons->setSpacing(0);
    QToolButton* save = makeButton(theme::Icon::Export, tr("Export…"));
    save->setObjectName("exportChart");
    save->setToolTip(tr("Save the samples of these charts as CSV or JSON. Each chart has more in its context menu."));
    connect(save, &QToolButton::clicked, this, &ChartsPanel::exportCharts);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(6);
    controls->addWidget(m_subject);
    controls->addWidget(m_measure);
    controls->addWidget(
        makeMenuButton(theme::Icon::Add, tr("Overlay"), [this](QMenu& menu) { fillOverlayMenu(menu); }));
    controls->addWidget(buttons);
    controls->addWidget(m_note, 1);
    controls->addWidget(save);
    return controls;
}

TimeChart* ChartsPanel::addChart(const char* objectName, int stretch, CollapsingChart::Zeros zeros)
{
    auto* chart = new CollapsingChart(m_workspace, zeros);
    chart->setObjectName(objectName);
    static_cast<QBoxLayout*>(layout())->addWidget(chart, stretch);
    connect(chart, &TimeChart::portsDropped, this, &ChartsPanel::addOverlays);
    return chart;
}

void ChartsPanel::exportCharts()
{
    if (m_quantities.empty())
        TimeChart::exportTogether({m_traffic, m_wait, m_errors}, m_subject->currentText());
    else
        m_traffic->exportData();
}

void ChartsPanel::fillOverlayMenu(QMenu& menu)
{
    const PortIndex peer = m_selected.size() == 1 ? m_workspace.topology()->port(m_selected.front()).peer : noPort;
    menu.addAction(tr("The &Peer"), this, [this, peer] { addOverlays({peer}); })->setEnabled(peer != noPort);
    const std::vector<PortIndex>& selected = m_workspace.selection().ports;
    menu.addAction(tr("&All Selected Ports"), this, [this, selected] { addOverlays(selected); })
        ->setEnabled(selected.size() > mostChartedPorts);
    menu.addAction(tr("Another Port by &Name…"), this, &ChartsPanel::askForOverlay);
    menu.addAction(tr("&Remove All"), this,
                   [this] {
                       m_overlays.clear();
                       showOverlayButtons();
                       startOver();
                   })
        ->setEnabled(!m_overlays.empty());
}

void ChartsPanel::askForOverlay()
{
    FormDialog dialog(this, tr("Overlay a Port"), tr("Type a host, or a node and port such as leaf07:33."));
    const QLineEdit* field = dialog.addTextRow(tr("&Port:"));
    const QString text = dialog.exec() == QDialog::Accepted ? field->text().trimmed() : QString();
    if (text.isEmpty())
        return;
    m_search.run(
        [topology = m_workspace.topology(), text] {
            const auto matches = findMatches(*topology, text.toStdString()).value_or(SearchMatches());
            return portsOf(selectionOfMatches(*topology, matches), *topology);
        },
        [this, text](const std::vector<PortIndex>& ports) {
            if (ports.empty())
                emit m_workspace.noticeRaised(tr("No linked port matches \"%1\".").arg(text));
            else
                addOverlays(ports);
        });
}

void ChartsPanel::addOverlays(const std::vector<PortIndex>& ports)
{
    for (const PortIndex port : ports) {
        if (std::ranges::count(m_overlays, port) > 0)
            continue;
        if (m_overlays.size() == mostOverlaidPorts) {
            emit m_workspace.noticeRaised(
                tr("At most %1 ports can be overlaid. The Boards page takes more.").arg(mostOverlaidPorts));
            break;
        }
        m_overlays.push_back(port);
    }
    if (m_workspace.selection().empty() && !ports.empty())
        m_workspace.select(Selection::ofPort(ports.front()));
    showOverlayButtons();
    startOver();
    emit raiseRequested();
}

void ChartsPanel::showOverlayButtons()
{
    constexpr int widest = 150;
    while (const std::unique_ptr<QLayoutItem> item{m_overlayButtons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const PortIndex port : m_overlays) {
        const QString name = portText(*m_workspace.topology(), port);
        QToolButton* button =
            makeButton(theme::Icon::Close, withoutMnemonics(fontMetrics().elidedText(name, Qt::ElideMiddle, widest)));
        button->setMinimumWidth(24);
        button->setAccessibleName(tr("Remove %1 from the charts").arg(name));
        button->setToolTip(plainToolTip(button->accessibleName()));
        connect(button, &QToolButton::clicked, this, [this, port] {
            std::erase(m_overlays, port);
            showOverlayButtons();
            startOver();
        });
        m_overlayButtons->addWidget(button);
    }
}

void ChartsPanel::chartQuantities(const std::vector<Quantity>& quantities)
{
    m_quantities = quantities;
    m_requested = !quantities.empty();
    const auto* counter = quantities.size() == 1 ? std::get_if<Counter>(&quantities.front()) : nullptr;
    m_subject->setCurrentIndex(quantities.empty() ? 0 : counter ? int(*counter) + 1 : -1);
    startOver();
}

void ChartsPanel::startOver()
{
    m_seriesStale = true;
    m_errorSearch.cancel();
    m_errorsSeen.clear();
    m_refresher.request();
}

void ChartsPanel::hideEvent(QHideEvent* event)
{
    DetailsPanel::hideEvent(event);
    if (std::ranges::any_of(m_quantities,
                            [](const Quantity& quantity) { return std::holds_alternative<FieldRef>(quantity); })) {
        m_workspace.setWatches(this, {});
        startOver();
    }
}

std::optional<std::vector<PortIndex>> ChartsPanel::chartedPorts()
{
    const std::vector<PortIndex> all = portsWorthCharting(m_workspace.selection(), *m_workspace.state()->frame);
    const bool isHost = m_workspace.selection().isEnclosure && !m_workspace.topology()->nodeOf(all.front()).isSwitch();
    const auto busiest = isHost && all.size() <= mostChartedAdapters ? all : m_busiest->leadersOf(all);
    if (!busiest)
        return std::nullopt;
    m_seriesStale |= std::exchange(m_selected, *busiest) != *busiest;
    const bool chosen = m_selected.size() < all.size();
    m_note->setText(chosen ? tr("The %1 busiest of %2 ports in this time range, and any with errors")
                                 .arg(m_selected.size())
                                 .arg(countText(all.size()))
                           : QString());
    std::vector<PortIndex> ports = m_selected;
    std::ranges::copy_if(m_overlays, std::back_inserter(ports),
                         [this](PortIndex port) { return std::ranges::count(m_selected, port) == 0; });
    return ports;
}

void ChartsPanel::refresh()
{
    if (!m_workspace.frame() || m_workspace.selection().empty())
        return;
    const auto charted = chartedPorts();
    if (!charted) {
        for (TimeChart* chart : {m_traffic, m_wait, m_errors}) {
            chart->setEmptyText(m_busiest->problem().isEmpty() ? tr("Loading…") : m_busiest->problem());
            chart->setSeries({}, Measure::Rate);
        }
        m_seriesStale = true;
        return;
    }
    const std::vector<PortIndex>& ports = *charted;
    const bool hintsAtRaw = !m_workspace.state()->live && chartMeasures[m_measure->currentIndex()] != Measure::Raw;
    for (TimeChart* chart : {m_traffic, m_wait, m_errors})
        chart->setEmptyText(
            ports.empty() ? tr("No port of this node is up.")
            : hintsAtRaw  ? tr("No rates in this time range. Choose Raw value for the counters as they were read.")
                          : tr("No values in this time range."));
    if (m_seriesStale) {
        m_wait->setVisible(m_quantities.empty());
        m_errors->setVisible(m_quantities.empty());
        std::erase_if(m_styles, [&](const auto& style) {
            return std::ranges::count(ports, style.first) +
                       std::ranges::count(m_errorsSeen, style.first, &SeriesKey::port) ==
                   0;
        });
        showChosenChart(ports);
        showUsualCharts(ports);
    }
    if (m_quantities.empty())
        findErrors(ports);
    m_seriesStale = false;
}

/// Where all is of one port, colours tell its counters apart. Otherwise they tell the ports apart, and shades a port's
/// counters.
std::vector<ChartSeries> ChartsPanel::styled(std::vector<ChartSeries> series, const std::vector<PortIndex>& ports)
{
    const bool ofOnePort = ports.size() == 1 && std::ranges::count(series, ports.front(), [](const ChartSeries& one) {
                                                    return one.key.port;
                                                }) == std::ssize(series);
    std::map<PortIndex, unsigned> shades;
    for (ChartSeries& one : series) {
        const auto* counter = std::get_if<Counter>(&one.key.quantity);
        one.bars = counter ? isError(*counter) : std::holds_alternative<ErrorSum>(one.key.quantity);
        if (ofOnePort)
            continue;
        std::size_t unused = 0;
        while (std::ranges::count(m_styles, unused, &decltype(m_styles)::value_type::second) > 0)
            ++unused;
        one.style = m_styles.try_emplace(one.key.port, unused).first->second;
        one.shade = shades[one.key.port]++;
    }
    return series;
}

void ChartsPanel::showUsualCharts(const std::vector<PortIndex>& ports)
{
    if (!m_quantities.empty())
        return;
    const Measure measure = chartMeasures[m_measure->currentIndex()];
    m_traffic->setTitle(tr("Traffic"));
    m_traffic->setSeries(
        styled(seriesFor(*m_workspace.topology(), ports, {Counter::XmitData, Counter::RcvData}), ports), measure);
    m_wait->setTitle(measure == Measure::Share ? tr("Wait, as estimated loss") : tr("Wait"));
    m_wait->setSeries(styled(seriesFor(*m_workspace.topology(), ports, {Counter::XmitWait}), ports), measure);
}

void ChartsPanel::showChosenChart(const std::vector<PortIndex>& ports)
{
    std::vector<ChartSeries> series = seriesFor(*m_workspace.topology(), ports, m_quantities);
    std::vector<Watch> watches;
    for (const ChartSeries& one : series) {
        if (const auto* field = std::get_if<FieldRef>(&one.key.quantity))
            watches.push_back({{one.key.port, field->attribute}});
    }
    m_workspace.setWatches(this, std::move(watches));
    if (m_quantities.empty())
        return;
    m_traffic->setTitle(m_quantities.size() == 1 ? quantityName(m_quantities.front()) : tr("Counters"));
    m_traffic->setSeries(styled(std::move(series), ports), chartMeasures[m_measure->currentIndex()]);
}

void ChartsPanel::findErrors(const std::vector<PortIndex>& ports)
{
    if (m_seriesStale) {
        m_errorSearch.cancel();
        m_errorsStale = true;
        // Another selection's lines must not stay while these are looked for.
        if (m_errorsSeen.empty())
            m_errors->setSeries({}, Measure::Rate);
    }
    const LiveState& state = *m_workspace.state();
    const bool historyBeforeBaseline =
        state.span && state.frame->baseline() > state.span->range.from + state.status.period + std::chrono::seconds(1);
    const bool withOlder = historyBeforeBaseline || chartMeasures[m_measure->currentIndex()] == Measure::Raw;
    // The port that takes errors is seldom among the busiest.
    std::vector<PortIndex> searched = portsWorthCharting(m_workspace.selection(), *state.frame);
    searched.insert(searched.begin(), ports.begin(), ports.end());
    m_errorSearch.run([frame = state.frame, searched = std::move(searched),
                       withOlder] { return errorsSeenOn(*frame, searched, withOlder); },
                      [this, ports](const std::vector<SeriesKey>& found) { showErrors(ports, found); });
}

void ChartsPanel::showErrors(const std::vector<PortIndex>& ports, const std::vector<SeriesKey>& found)
{
    for (const SeriesKey& key : found) {
        if (m_errorsSeen.size() < mostErrorSeries && std::ranges::count(m_errorsSeen, key) == 0) {
            m_errorsSeen.push_back(key);
            m_errorsStale = true;
        }
    }
    if (!std::exchange(m_errorsStale, false))
        return;
    std::vector<ChartSeries> series = m_errorsSeen.empty()
                                          ? seriesFor(*m_workspace.topology(), ports, {Counter::SymbolErrors})
                                          : std::vector<ChartSeries>();
    for (const SeriesKey& key : m_errorsSeen)
        series.push_back({.key = key,
                          .label = ports == std::vector{key.port} ? quantityName(key.quantity)
                                                                  : briefSeriesLabel(*m_workspace.topology(), key)});
    m_errors->setTitle(m_errorsSeen.empty() && ports.size() > 1 ? tr("Symbol errors")
                       : m_errorsSeen.size() == mostErrorSeries ? tr("Errors, the first %1").arg(mostErrorSeries)
                                                                : tr("Errors"));
    m_errors->setSeries(styled(std::move(series), ports), chartMeasures[m_measure->currentIndex()]);
}

} // namespace ibscope
