// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/comparetables.h"

#include "gui/boards/chartedits.h"
#include "gui/charts/plotstyle.h"
#include "gui/core/jobs/pacer.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "gui/core/widgets/localaction.h"
#include "gui/core/workspace/chartlink.h"
#include "gui/core/workspace/readingfeed.h"
#include "gui/tables/smalltable.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace ibscope {
namespace {

constexpr int statisticsTab = 0;
constexpr int differencesTab = 1;

QIcon seriesIcon(std::size_t style, const QWidget& widget)
{
    QPixmap pixmap(QSize(32, 32));
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1.3, 1.3);
    drawSeriesMarker(painter, {6, 6}, style, theme::seriesColor(style), widget.palette());
    painter.end();
    return pixmap;
}

QColor pickedOutColor()
{
    return theme::blend(QPalette().color(QPalette::Base), theme::severityColor(Severity::Warning), 0.22);
}

void pickOut(TableCell& cell)
{
    cell.bold = true;
    cell.background = pickedOutColor();
}

TableCell growthCell(const Statistics& statistics, Unit unit)
{
    if (!statistics.total)
        return numberCell(missingText(), std::nullopt);
    TableCell cell = exactCell(totalText(Total{*statistics.total, statistics.incomplete}, unit), statistics.total);
    if (unit == Unit::Words && *statistics.total <= allOnes(62))
        cell.value.emplace(*statistics.total * 4);
    else if (unit == Unit::Words)
        cell.value.emplace(double(*statistics.total) * 4);
    if (statistics.incomplete)
        cell.toolTip = plainToolTip(CompareTables::tr("Gaps, resets or saturation hide part of this range."));
    return cell;
}

/// What a kind of metric adds to the table of statistics.
struct FigureCells {
    std::vector<TableColumn> columns;
    /// A row for each entry.
    std::vector<std::vector<TableCell>> rows;
    std::vector<bool> odd;
};

/// Both kinds are judged by their second column: the mean, or the last value.
constexpr std::size_t judgedFigure = 1;

FigureCells statisticCells(const Measurement& measurement, const std::vector<EntryFigures>& figures)
{
    const Metric& metric = *measurement.metric;
    const ValueScale scale{measurement};
    const UnitMultiple unit = scale.multipleFor(0);
    const bool grows = metric.kind != MetricKind::Gauge;
    FigureCells made;
    for (const Phrase& title : {phrase("Min"), phrase("Mean"), phrase("p95"), phrase("Max")})
        made.columns.push_back({title, {}, true, wordsOf(unit.symbol, Wording::English)});
    if (grows)
        made.columns.push_back({phrase("Total"), {}, true, metric.unit == Unit::Words ? "B" : ""});
    std::vector<std::optional<double>> means;
    for (const EntryFigures& entry : figures) {
        const Statistics& found = entry.statistics;
        std::vector<TableCell>& cells = made.rows.emplace_back();
        for (const auto& value : {found.minimum, found.mean, found.percentile95, found.maximum})
            cells.push_back(value ? numberCell(scale.format(*value), *value / unit.divisor)
                                  : numberCell(missingText(), value));
        if (grows)
            cells.push_back(growthCell(found, metric.unit));
        // A raw counter tells when it was last cleared, not how the port fares.
        means.push_back(grows && measurement.measure == Measure::Raw ? std::nullopt : found.mean);
    }
    made.odd = oddValues(metric, means);
    return made;
}

FigureCells settingCells(const Measurement& measurement, const std::vector<EntryFigures>& figures)
{
    FigureCells made{
        .columns = {{phrase("First"), {}, true},
                    {phrase("Last"), {}, true},
                    {phrase("Changes"),
                     plainToolTip(CompareTables::tr("How often a reading differed from the one before.")), true}}};
    const auto settingCell = [&](std::uint64_t code) {
        MetricValue value;
        value.setCount(code);
        return exactCell(metricText(measurement, value), code);
    };
    std::vector<std::optional<std::uint64_t>> lastValues;
    for (const EntryFigures& entry : figures) {
        const auto& course = entry.setting;
        lastValues.push_back(course ? std::optional(course->last) : std::nullopt);
        if (course)
            made.rows.push_back({settingCell(course->first), settingCell(course->last),
                                 exactCell(countText(course->changes), course->changes)});
        else
            made.rows.emplace_back(made.columns.size(), exactCell(missingText(), std::nullopt));
    }
    made.odd = uncommonValues(lastValues);
    return made;
}

} // namespace

CompareTables::CompareTables(Workspace& workspace, BoardModel& model)
    : m_workspace(workspace),
      m_model(model),
      m_statistics(new SmallTable(workspace, tr("Statistics"))),
      m_differences(new SmallTable(workspace, tr("Differences"))),
      m_showEqual(new QCheckBox(tr("Show e&qual rows"))),
      m_key(theme::plainLabel(tr("Unlike the others"))),
      m_statisticsPacer(new Pacer(workspace, this, [this] { fetchStatistics(); })),
      m_differencesPacer(new Pacer(workspace, this, [this] { fetchDifferences(); }))
{
    addTab(m_statistics, tr("Statistics"));
    addTab(m_differences, tr("Differences"));
    setDocumentMode(true);
    auto* corner = new QWidget;
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(0, 0, 6, 2);
    cornerLayout->addWidget(m_key);
    cornerLayout->addWidget(m_showEqual);
    setCornerWidget(corner);
    QFont bold = m_key->font();
    bold.setBold(true);
    m_key->setFont(bold);
    m_key->setObjectName("pickedOutKey");
    m_key->setContentsMargins(6, 1, 6, 1);
    m_key->setAutoFillBackground(true);
    showKey();
    connect(this, &QTabWidget::currentChanged, this, &CompareTables::showKey);
    m_statistics->setSortingEnabled(true);
    m_showEqual->setObjectName("showEqual");
    setTabToolTip(
        differencesTab,
        plainToolTip(tr(
            "A counter is picked out where its mean rate is more than a quarter from the middle port's, and a property "
            "or setting where it is not the commonest. Errors are totals; traffic and wait are means.")));
    m_key->setToolTip(tabToolTip(differencesTab));
    addEntryActions();

    const auto renew = [this] {
        m_statisticsPacer->request();
        m_differencesPacer->request();
    };
    connect(&workspace, &Workspace::cursorChanged, this, renew);
    const ChartLink* link = &workspace.chartLink();
    connect(link, &ChartLink::cursorsChanged, this, [link, renew, second = std::optional<Time>()]() mutable {
        if (std::exchange(second, link->cursors().second) != link->cursors().second)
            renew();
    });
    connect(&model, &BoardModel::currentChanged, this, [this, renew] {
        forgetFigures();
        renew();
    });
    connect(m_showEqual, &QCheckBox::toggled, this, &CompareTables::showDifferences);
    connect(m_differences, &CellView::rowActivated, this, &CompareTables::chartRow);
}

void CompareTables::addEntryActions()
{
    const auto onCurrent = [this](auto act) {
        return [this, act] {
            if (const TableRow* row = m_statistics->currentRow())
                act(row->key.toULongLong());
        };
    };
    addLocalAction(*m_statistics, tr("&Remove from the Chart"), {Qt::Key_Delete},
                   onCurrent([this](std::size_t entry) { removeEntry(m_model, entry); }));
    addLocalAction(*m_statistics, tr("Move in &Time…"), {},
                   onCurrent([this](std::size_t entry) { emit alignmentRequested(entry); }));
}

void CompareTables::forgetFigures()
{
    m_statisticsJob.cancel();
    m_differencesJob.cancel();
    m_rows.clear();

    m_statistics->setRows({});
    m_differences->setRows({});
    for (SmallTable* table : {m_statistics, m_differences})
        table->setEmptyText(tr("Comparing…"));
    setTabText(differencesTab, tr("Differences"));
    setTabIcon(differencesTab, {});
    showKey();
}

void CompareTables::showKey()
{
    const auto hasPickedOut = [](const TableRow& row) { return std::ranges::any_of(row.cells, &TableCell::bold); };
    const bool differences = currentWidget() == m_differences;
    QPalette colors;
    colors.setColor(QPalette::Window, pickedOutColor());
    m_key->setPalette(colors);
    m_key->setVisible(std::ranges::any_of((differences ? m_differences : m_statistics)->rows(), hasPickedOut));
    m_showEqual->setVisible(differences);
}

FigureQuery CompareTables::query() const
{
    const PlotCursors cursors = m_workspace.chartLink().cursors();
    TimeRange range = m_workspace.range();
    if (cursors.measuring() && cursors.first != cursors.second)
        range = {std::min(*cursors.first, *cursors.second), std::max(*cursors.first, *cursors.second)};
    // Settings that were read since the last sweep belong to the present too.
    const Time end = m_workspace.followsPresent() ? range.to + std::chrono::seconds(1) : range.to;
    return {m_workspace.history(), m_model.entries(), m_model.chart().measurement, range, cursors.first.value_or(end)};
}

void CompareTables::fetchStatistics()
{
    const FigureQuery asked = query();
    if (!asked.history)
        return;
    m_statisticsJob.run([asked](const std::stop_token& stop) { return statisticsOf(asked, stop); },
                        [this, asked](const std::vector<EntryFigures>& figures) {
                            m_statisticsPacer->finished();
                            showStatistics(asked, figures);
                        });
}

void CompareTables::fetchDifferences()
{
    watchReadings();
    if (!m_workspace.history())
        return;
    m_differencesJob.run([asked = query()](const std::stop_token& stop) { return differencesOf(asked, stop); },
                         [this](std::vector<DifferenceRow> rows) {
                             m_differencesPacer->finished();
                             m_rows = std::move(rows);
                             showDifferences();
                         });
}

void CompareTables::watchReadings()
{
    std::vector<Watch> watches;
    for (const CompareEntry& entry : m_model.entries()) {
        if (!entry.isOwn() || !m_workspace.state()->live)
            continue;
        for (const ReadItem& item : congestionItemsOf(*m_workspace.topology(), entry.port))
            watches.push_back({item, std::chrono::seconds(15)});
        std::ranges::copy(watchesForFecMode(*m_workspace.topology(), {entry.port}), std::back_inserter(watches));
    }
    m_workspace.setWatches(this, std::move(watches));
}

void CompareTables::hideEvent(QHideEvent*)
{
    m_workspace.setWatches(this, {});
    m_differencesPacer->request();
}

void CompareTables::showStatistics(const FigureQuery& query, const std::vector<EntryFigures>& figures)
{
    const QString title =
        tr("%1 over %2")
            .arg(toQString(query.measurement.metric->title()), durationText(query.range.to - query.range.from));
    const std::size_t count = m_model.chartModel(m_model.current()).portCount();
    setTabText(statisticsTab,
               count > figures.size()
                   ? tr("%1, first %2 of %3 ports").arg(title, countText(figures.size()), countText(count))
                   : title);
    m_statistics->setEmptyText(tr("This chart has no ports."));
    m_statistics->setContent(statisticsTable(query, figures));
    showKey();
}

TableContent CompareTables::statisticsTable(const FigureQuery& query, const std::vector<EntryFigures>& figures) const
{
    const bool isSetting = query.measurement.metric->kind == MetricKind::Setting;
    const FigureCells made =
        isSetting ? settingCells(query.measurement, figures) : statisticCells(query.measurement, figures);
    TableContent content{{{phrase("Port")}}, {}};
    std::ranges::copy(made.columns, std::back_inserter(content.columns));
    content.columns.push_back({phrase("Peer")});
    content.columns.push_back({phrase("Covers"), plainToolTip(query.measurement.metric->isSwept()
                                                                  ? tr("The part of the range that its source holds.")
                                                                  : tr("From the first reading to the last."))});

    for (std::size_t index = 0; index < figures.size(); ++index) {
        const CompareEntry& entry = query.entries[index];
        TableRow& row = content.rows.emplace_back();
        row.key = QString::number(index);
        row.subject = entry.isOwn() ? Selection::ofPort(entry.port) : Selection();
        row.cells.push_back({.text = entry.label,
                             .icon = m_model.chart().drawsEachPort() ? seriesIcon(index, *this) : QIcon(),
                             .port = entry.isOwn() ? entry.port : noPort});
        std::ranges::copy(made.rows[index], std::back_inserter(row.cells));
        if (made.odd[index])
            pickOut(row.cells[1 + judgedFigure]);
        row.cells.push_back(
            {.text = entry.peer, .port = entry.isOwn() ? m_workspace.topology()->port(entry.port).peer : noPort});
        const auto& covered = figures[index].covered;
        row.cells.push_back({.text = covered ? phrase("{} from {}", durationPhrase(covered->to - covered->from),
                                                      verbatim(timeTextSeenFrom(covered->from, query.range.to)))
                                     : entry.problem.empty() ? phrase("nothing in this range")
                                                             : entry.problem});
    }
    return content;
}

void CompareTables::showDifferences()
{
    std::vector<TableColumn> columns{{phrase("Counter or property")}};
    for (const CompareEntry& entry : m_model.entries())
        columns.push_back({entry.label, {}, true});
    m_differences->setColumns(std::move(columns));
    std::vector<TableRow> rows;
    for (const DifferenceRow& source : m_rows) {
        if (!source.differs() && !m_showEqual->isChecked())
            continue;
        TableRow& row = rows.emplace_back();
        row.key = toQString(wordsOf(source.name, Wording::English));
        row.cells.push_back(
            {.text = source.name, .toolTip = source.metric ? metricToolTip(*source.metric) : QString()});
        for (const DifferenceCell& cell : source.cells) {
            row.cells.push_back({.text = cell.text, .color = cell.known ? QColor() : theme::mutedText()});
            if (cell.odd)
                pickOut(row.cells.back());
        }
    }
    const auto differing = int(std::ranges::count_if(m_rows, &DifferenceRow::differs));
    setTabText(differencesTab, tr("Differences: %1").arg(differing));
    setTabIcon(differencesTab, differing > 0 ? theme::severityIcon(Severity::Info) : QIcon());
    m_differences->setEmptyText(m_model.entries().size() < 2
                                    ? tr("Add another port, or choose another time or a recording under Against.")
                                    : tr("No known counter, link property or congestion setting differs."));
    m_differences->setRows(std::move(rows));
    showKey();
}

void CompareTables::chartRow(int row)
{
    const Metric* metric = findMetric(m_differences->rows()[std::size_t(row)].key.toStdString());
    if (!metric)
        return;
    // Later, since the table is still handling the key or click and this empties it.
    QMetaObject::invokeMethod(this, [this, metric] { setChartMetric(m_model, *metric); }, Qt::QueuedConnection);
}

} // namespace ibscope
