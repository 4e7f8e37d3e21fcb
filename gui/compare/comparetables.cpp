// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/compare/comparetables.h"

#include "gui/charts/plotstyle.h"
#include "gui/core/jobs/pacer.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/localaction.h"
#include "gui/core/workspace/chartlink.h"
#include "gui/core/workspace/readingfeed.h"
#include "gui/tables/smalltable.h"

#include <QCheckBox>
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

void pickOut(TableCell& cell)
{
    cell.bold = true;
    cell.background = theme::blend(QPalette().color(QPalette::Base), theme::severityColor(Severity::Warning), 0.22);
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

} // namespace

CompareTables::CompareTables(Workspace& workspace, CompareModel& model)
    : m_workspace(workspace),
      m_model(model),
      m_statistics(new SmallTable(workspace, tr("Statistics"))),
      m_differences(new SmallTable(workspace, tr("Differences"))),

      m_showEqual(new QCheckBox(tr("Show e&qual rows"))),
      m_statisticsPacer(new Pacer(workspace, this, [this] { fetchStatistics(); })),
      m_differencesPacer(new Pacer(workspace, this, [this] { fetchDifferences(); }))
{
    addTab(m_statistics, tr("Statistics"));
    addTab(m_differences, tr("Differences"));
    setDocumentMode(true);
    setCornerWidget(m_showEqual);
    m_showEqual->hide();
    connect(this, &QTabWidget::currentChanged, this,
            [this] { m_showEqual->setVisible(currentWidget() == m_differences); });
    m_statistics->setSortingEnabled(true);
    m_showEqual->setObjectName("showEqual");
    setTabToolTip(
        differencesTab,
        plainToolTip(tr(
            "A counter is picked out where its mean rate is more than a quarter from the middle port's, and a property "
            "or setting where it is not the commonest. Errors are totals; traffic and wait are means.")));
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
    connect(&model, &CompareModel::changed, this, [this, renew] {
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
    addLocalAction(*m_statistics, tr("&Remove from the Comparison"), {Qt::Key_Delete},
                   onCurrent([this](std::size_t entry) { m_model.remove(entry); }));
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
}

FigureQuery CompareTables::query() const
{
    const PlotCursors cursors = m_workspace.chartLink().cursors();
    TimeRange range = m_workspace.range();
    if (cursors.measuring() && cursors.first != cursors.second)
        range = {std::min(*cursors.first, *cursors.second), std::max(*cursors.first, *cursors.second)};
    const Comparison& comparison = m_model.comparison();
    // Settings that were read since the last sweep belong to the present too.
    const Time end = m_workspace.followsPresent() ? range.to + std::chrono::seconds(1) : range.to;
    return {m_workspace.history(),      m_model.entries(), comparison.counter, comparison.measure, range,
            cursors.first.value_or(end)};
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
    watchSettings();
    if (!m_workspace.history())
        return;
    m_differencesJob.run([asked = query()](const std::stop_token& stop) { return differencesOf(asked, stop); },
                         [this](std::vector<DifferenceRow> rows) {
                             m_differencesPacer->finished();
                             m_rows = std::move(rows);
                             showDifferences();
                         });
}

void CompareTables::watchSettings()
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
    setTabText(statisticsTab,
               tr("%1 over %2").arg(quantityName(query.counter), durationText(query.range.to - query.range.from)));
    m_statistics->setContent(exportable([&] { return statisticsTable(query, figures); }));
}

TableContent CompareTables::statisticsTable(const FigureQuery& query, const std::vector<EntryFigures>& figures) const
{
    const ValueScale scale = scaleOf(query.counter, query.measure);
    const ValueScale::Multiple unit = scale.multipleFor(0);
    const Unit counted = wideField(query.counter).unit;
    const auto column = [](const QString& title, const QString& suffix) {
        // Cells show their unit. A file has bare numbers.
        return TableColumn{title, {}, true, suffix.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, suffix)};
    };
    std::vector<TableColumn> columns{{tr("Port")},
                                     column(tr("Min"), unit.suffix),
                                     column(tr("Mean"), unit.suffix),
                                     column(tr("p95"), unit.suffix),
                                     column(tr("Max"), unit.suffix),
                                     column(tr("Total"), counted == Unit::Words ? QStringLiteral("B") : QString()),
                                     {tr("Covers"), plainToolTip(tr("The part of the range that its source holds."))}};
    std::vector<std::optional<double>> means;
    means.reserve(figures.size());
    for (const EntryFigures& entry : figures)
        means.push_back(query.measure == Measure::Raw ? std::nullopt : entry.statistics.mean);
    const std::vector<bool> odd = oddRates(means);

    std::vector<TableRow> rows;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const CompareEntry& entry = query.entries[index];
        const auto& [statistics, covered] = figures[index];
        TableRow& row = rows.emplace_back();
        row.key = QString::number(index);
        row.subject = entry.isOwn() ? Selection::ofPort(entry.port) : Selection();
        row.cells.push_back(
            {.text = entry.labelText(), .icon = seriesIcon(index, *this), .port = entry.isOwn() ? entry.port : noPort});
        for (const auto& value : {statistics.minimum, statistics.mean, statistics.percentile95, statistics.maximum})
            row.cells.push_back(value ? numberCell(scale.format(*value), *value / unit.divisor)
                                      : numberCell(missingText(), value));
        if (odd[index])
            pickOut(row.cells[2]);
        row.cells.push_back(growthCell(statistics, counted));
        row.cells.push_back({.text = covered ? tr("%1 from %2")
                                                   .arg(durationText(covered->to - covered->from),
                                                        timeTextSeenFrom(covered->from, query.range.to))
                                     : entry.problem.isEmpty() ? tr("nothing in this range")
                                                               : entry.problemText()});
    }
    return {std::move(columns), std::move(rows)};
}

void CompareTables::showDifferences()
{
    m_differences->setColumns(exportable([this] {
        std::vector<TableColumn> columns{{tr("Counter or property")}};
        for (const CompareEntry& entry : m_model.entries())
            columns.push_back({entry.labelText(), {}, true});
        return columns;
    }));
    std::vector<TableRow> rows;
    for (const DifferenceRow& source : m_rows) {
        if (!source.differs() && !m_showEqual->isChecked())
            continue;
        TableRow& row = rows.emplace_back();
        row.key = source.name;
        row.cells.push_back({.text = source.name,
                             .toolTip = source.quantity ? quantityToolTip(*source.quantity) : QString(),
                             .exported = source.englishName.toStdString()});
        for (const DifferenceCell& cell : source.cells) {
            row.cells.push_back({.text = cell.text,
                                 .color = cell.known ? QColor() : theme::mutedText(),
                                 .exported = valueOf({.text = cell.english})});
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
}

void CompareTables::chartRow(int row)
{
    const auto counter = findCounter(m_differences->rows()[std::size_t(row)].key.toStdString());
    if (!counter)
        return;
    Comparison next = m_model.comparison();
    next.counter = *counter;
    // Later, since the table is still handling the key or click and this empties it.
    QMetaObject::invokeMethod(this, [this, next] { m_model.setComparison(next); }, Qt::QueuedConnection);
}

} // namespace ibscope
