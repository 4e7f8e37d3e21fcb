// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/timechart.h"

#include "gui/charts/chartexport.h"
#include "gui/charts/chartnavigator.h"
#include "gui/charts/timeplot.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/jobs/pacer.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/localaction.h"
#include "gui/core/widgets/portmime.h"

namespace ibscope {

class TimeChart::Implementation {
public:
    Implementation(TimeChart& chart, Workspace& shared)
        : owner(chart),
          workspace(shared),
          plot(new TimePlot(&chart)),
          refresher(new Pacer(shared, &chart, [this] { refresh(); }))
    {
    }

    ChartQuery query() const;
    QString name() const { return givenName.isEmpty() ? tr("Chart") : givenName; }
    /// Of the series that are simply a port's in the window's own source.
    std::vector<SeriesKey> storedKeys() const
    {
        std::vector<SeriesKey> keys;
        for (const ChartSeries& each : series) {
            if (!each.compute && !each.history && each.shift == Duration::zero() && each.key.port != noPort)
                keys.push_back(each.key);
        }
        return keys;
    }
    void refresh();
    void show(PlotData data);
    QString message() const;
    TimeRange rangeFor(const PlotData& data) const;
    /// A topology file has no counters, and no time to put on an axis.
    bool isTimeless() const
    {
        const LiveState& state = *workspace.state();
        return !state.live && state.frame && !state.frame->sweep();
    }

    TimeChart& owner;
    Workspace& workspace;
    TimePlot* plot;
    Pacer* refresher;
    QAction* toBoard = nullptr;
    BackgroundJob job;
    std::vector<ChartSeries> series;
    Measure measure = Measure::Rate;
    QString givenName;
    QString emptyText;
    bool loaded = true;
    bool fitsPoints = false;
};

ChartQuery TimeChart::Implementation::query() const
{
    const auto points = static_cast<std::size_t>(2 * std::max(plot->width(), 100) * plot->devicePixelRatioF());
    return {workspace.history(), series, measure, workspace.range(), points};
}

void TimeChart::Implementation::refresh()
{
    plot->xAxis->setTicks(!isTimeless());
    plot->xAxis->grid()->setVisible(!isTimeless());
    if (series.empty() || !workspace.history() || isTimeless()) {
        plot->setRange(workspace.range());
        show({});
        return;
    }
    // A drag moves the old lines at once. Sliding with the present waits for the new ones, which saves a redraw.
    if (!fitsPoints && !workspace.followsPresent() && plot->range() != workspace.range())
        plot->setRange(workspace.range());
    job.run([query = query()](const std::stop_token& stop) { return fetchPlotData(query, stop); },
            [this](PlotData data) {
                refresher->finished();
                plot->setRange(rangeFor(data));
                show(std::move(data));
            });
}

TimeRange TimeChart::Implementation::rangeFor(const PlotData& data) const
{
    TimeRange covered{Time::max(), Time::min()};
    for (const PlotLine& line : data.lines) {
        if (!line.trace.empty())
            covered = {std::min(covered.from, line.trace.front().time), std::max(covered.to, line.trace.back().time)};
    }
    if (!fitsPoints || covered.from > covered.to)
        return workspace.range();
    const Duration margin = covered.from == covered.to ? std::chrono::seconds(1) : (covered.to - covered.from) / 40;
    return {covered.from - margin, covered.to + margin};
}

void TimeChart::Implementation::show(PlotData data)
{
    const std::vector<PlotLine>& before = plot->data().lines;
    for (std::size_t i = 0; i < std::min(before.size(), data.lines.size()); ++i)
        data.lines[i].hidden = before[i].hidden && before[i].label == data.lines[i].label;
    loaded = true;
    plot->setData(std::move(data));
    plot->setMessage(message());
    emit owner.loaded();
}

QString TimeChart::Implementation::message() const
{
    if (!plot->data().problem.isEmpty())
        return plot->data().problem;
    const std::vector<PlotLine>& lines = plot->data().lines;
    if (std::ranges::any_of(lines, [](const PlotLine& line) { return line.bounds().has_value(); }))
        return {};
    if (isTimeless())
        return tr("This file holds no counters.");
    if (!lines.empty() && std::ranges::all_of(lines, &PlotLine::isUnsupported))
        return tr("The device does not support this.");
    const auto has = [&lines](SampleState state) {
        return std::ranges::any_of(lines, [state](const PlotLine& line) {
            return std::ranges::find(line.trace, state, &TracePoint::state) != line.trace.end();
        });
    };
    if (has(SampleState::Saturated))
        return tr("The counter is saturated, so it has no rate. Reset it to count again.");
    for (const SampleState state : {SampleState::Unreliable, SampleState::Damaged}) {
        if (has(state))
            return stateExplanation(state);
    }
    if (!emptyText.isEmpty())
        return emptyText;
    if (lines.empty())
        return tr("Nothing to chart yet.");
    if (workspace.state()->live && workspace.followsPresent())
        return has(SampleState::NoReply) && lines.front().trace.size() > 2 ? tr("No replies in this time range.")
                                                                           : tr("Waiting for samples…");
    return measure == Measure::Raw
               ? tr("No samples in this time range. Press Home to see all history.")
               : tr("No rates in this time range: they take two samples. Press Home to see all history.");
}

TimeChart::TimeChart(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_implementation(std::make_unique<Implementation>(*this, workspace))
{
    Implementation& self = *m_implementation;
    setAcceptDrops(true);
    setFocusProxy(self.plot);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(self.name());
    self.plot->setAccessibleName(self.name());
    self.plot->setAccessibleDescription(tr("Plus and minus zoom, the arrows pan, and the menu key lists the rest."));
    self.plot->setRange(workspace.range());

    addDataActions(*this, [this, &self](DataDestination destination) {
        exportChartData(self.workspace, *this, self.name(), {self.query()}, destination);
    });
    addPictureActions(workspace, *this, [this] { return picture(); });
    self.toBoard = addLocalAction(*this, tr("Add to the Board"), {}, [&self] {
        emit self.workspace.chartLink().boardChartRequested(self.storedKeys(), self.measure);
    });
    self.toBoard->setVisible(false);
    addSeparator(*this);
    new ChartNavigator(workspace, *self.plot, *this);
    addSeparator(*this);

    connect(&workspace, &Workspace::sourceChanged, this, [this, &self] { setSeries({}, self.measure); });
    const ChartLink* link = &workspace.chartLink();
    self.plot->setCursors(link->cursors());
    connect(link, &ChartLink::cursorsChanged, this, [&self, link] { self.plot->setCursors(link->cursors()); });
}

TimeChart::~TimeChart()
{
    delete m_implementation->refresher;
}

void TimeChart::setTitle(const QString& title)
{
    m_implementation->plot->setHeading(title);
    setName(title);
}

void TimeChart::setName(const QString& name)
{
    m_implementation->givenName = name;
    setAccessibleName(m_implementation->name());
    m_implementation->plot->setAccessibleName(m_implementation->name());
}

void TimeChart::setSeries(std::vector<ChartSeries> series, Measure measure)
{
    Implementation& self = *m_implementation;
    const auto sameLine = [](const ChartSeries& first, const ChartSeries& second) {
        return first.key == second.key && first.history == second.history && first.shift == second.shift &&
               first.parts == second.parts && first.name == second.name && first.smoothing == second.smoothing;
    };
    // One port's lines must never stand under another's title, not even while the new ones load.
    if (measure != self.measure || !std::ranges::equal(series, self.series, sameLine)) {
        self.job.cancel();
        self.loaded = false;
        self.plot->setData({});
        self.plot->setMessage(series.empty() ? QString() : tr("Loading…"));
    }
    self.series = std::move(series);
    self.measure = measure;
    self.toBoard->setVisible(!self.storedKeys().empty());
    self.refresher->request();
}

const std::vector<ChartSeries>& TimeChart::series() const
{
    return m_implementation->series;
}

void TimeChart::setEmptyText(const QString& text)
{
    if (std::exchange(m_implementation->emptyText, text) != text)
        m_implementation->refresher->request();
}

void TimeChart::setFitsPoints(bool fits)
{
    if (std::exchange(m_implementation->fitsPoints, fits) != fits)
        m_implementation->refresher->request();
}

TimePlot& TimeChart::plot() const
{
    return *m_implementation->plot;
}

bool TimeChart::isLoaded() const
{
    return m_implementation->loaded;
}

std::size_t TimeChart::pointCount() const
{
    std::size_t count = 0;
    for (const PlotLine& line : plot().data().lines)
        count +=
            std::size_t(std::ranges::count_if(line.trace, [](const auto& point) { return !std::isnan(point.mean); }));
    return count;
}

void TimeChart::exportData()
{
    exportTogether({this}, m_implementation->name());
}

void TimeChart::exportTogether(const QList<TimeChart*>& charts, const QString& name)
{
    TimeChart& first = *charts.front();
    std::vector<ChartQuery> queries;
    for (const TimeChart* chart : charts)
        queries.push_back(chart->m_implementation->query());
    exportChartData(first.m_implementation->workspace, first, name, std::move(queries), DataDestination::File);
}

Picture TimeChart::picture() const
{
    Picture picture = pictureOf(plot(), m_implementation->name(), rangeCaption(plot().range()));
    picture.paintsTitle = !plot().heading().isEmpty();
    picture.size.rheight() += 10 * int(series().size());
    return picture;
}

void TimeChart::align(const QList<TimeChart*>& charts)
{
    QList<QPointer<TimePlot>> plots;
    for (const TimeChart* chart : charts)
        plots.append(&chart->plot());
    for (const TimeChart* chart : charts)
        chart->plot().alignWith(plots);
}

void TimeChart::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = makePopupMenu(this);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void TimeChart::dragEnterEvent(QDragEnterEvent* event)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&TimeChart::portsDropped)) && !portsIn(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void TimeChart::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    emit portsDropped(portsIn(*event->mimeData()));
}

void TimeChart::resizeEvent(QResizeEvent*)
{
    // A splitter gives a hidden chart no size, and a plot complains if it has nothing to paint on.
    plot().setGeometry(QRect({}, size().expandedTo({1, 1})));
    m_implementation->refresher->request();
}

} // namespace ibscope
