// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/overviewpage.h"

#include "analysis/stretch.h"
#include "gui/charts/timechart.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "gui/core/widgets/controls.h"
#include "gui/overview/activityfeed.h"
#include "gui/overview/contentspanel.h"
#include "gui/overview/findingspanel.h"
#include "gui/overview/heatmappanel.h"
#include "gui/overview/heatplot.h"
#include "gui/tables/smalltable.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QSplitter>

namespace ibscope {
namespace {

class OverviewPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(OverviewPage)

public:
    explicit OverviewPage(Workspace& workspace)
        : m_workspace(workspace),
          m_throughput(new TimeChart(workspace)),
          m_busiest(makeTable(busiestColumns())),
          m_stalled(makeTable(stalledColumns())),
          m_erring(makeTable(errorColumns())),
          m_secondList(makeChoice("secondTopList", tr("The second top list"),
                                  {m_stalled->accessibleName(), m_erring->accessibleName()})),
          m_meansNote(theme::mutedLabel()),
          m_sentCaption(theme::mutedLabel(tr("Sent by hosts"))),
          m_charts(new QWidget),
          m_contents(new ContentsPanel(workspace)),
          m_findings(new FindingsPanel(workspace)),
          m_splitter(new QSplitter)
    {
        m_throughput->setObjectName("throughputChart");
        m_throughput->setAccessibleName(tr("Throughput"));
        explainNoThroughput({});
        auto* heatMap = new HeatMapPanel(workspace);
        auto* tables = new QHBoxLayout;
        tables->addWidget(m_busiest, 5);
        tables->addWidget(m_stalled, 6);
        tables->addWidget(m_erring, 6);
        m_erring->setEmptyText(tr("No errors were counted."));
        m_meansNote->setObjectName("meansNote");
        auto* aboveTables = new QHBoxLayout;
        aboveTables->addWidget(makeShrinkable(m_meansNote), 1);
        aboveTables->addWidget(m_secondList);
        showSecondList(false);
        connect(m_secondList, &QComboBox::currentIndexChanged, this, [this] { showSecondList(true); });

        heatMap->plot().alignWith(m_throughput->plot());
        auto* column = new QVBoxLayout(m_charts);
        column->setContentsMargins({});
        column->addWidget(m_throughput, 4);
        column->addWidget(heatMap, 7);
        column->addLayout(aboveTables);
        column->addLayout(tables, 5);
        for (QWidget* part : std::initializer_list<QWidget*>{m_throughput, heatMap, m_busiest, m_stalled, m_erring})
            part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

        auto* activity = new QWidget;
        auto* side = new QVBoxLayout(activity);
        side->setContentsMargins({});
        side->addLayout(makeFigures());
        side->addWidget(m_charts, 1);
        side->addWidget(m_contents, 1);

        m_splitter->setHandleWidth(12);
        m_splitter->addWidget(m_findings);
        m_splitter->addWidget(activity);
        arrange(false);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(10, 8, 10, 8);
        layout->addWidget(m_splitter);

        connect(heatMap, &HeatMapPanel::throughputChanged, this, &OverviewPage::showThroughput);
        connect(&workspace, &Workspace::sourceChanged, this, [this] { m_job.cancel(); });
        (new ViewRefresher(this, [this] { refresh(); }))
            ->on(&workspace, &Workspace::frameChanged, &Workspace::findingsChanged, &Workspace::scopeChanged,
                 &Workspace::sourceChanged);
    }

    QString title() const override { return tr("Overview"); }

private:
    QLayout* makeFigures()
    {
        auto* figures = new QHBoxLayout;
        const auto add = [figures](const QString& name, QLabel* caption, int stretch) {
            QLabel* value = theme::headingLabel(missingText());
            value->setObjectName(name);
            value->setAccessibleName(caption->text());
            value->setFont(theme::largeFont(value->font()));
            auto* figure = new QVBoxLayout(new QWidget);
            figure->setContentsMargins({});
            figure->setSpacing(0);
            figure->addWidget(value);
            figure->addWidget(caption);
            figures->addWidget(figure->parentWidget(), stretch);
            return value;
        };
        m_sent = add(QStringLiteral("throughputFigure"), m_sentCaption, 2);
        m_switches = add(QStringLiteral("switchesFigure"), theme::mutedLabel(tr("Switches")), 1);
        m_adapters = add(QStringLiteral("adaptersFigure"), theme::mutedLabel(tr("Adapters")), 1);
        m_links = add(QStringLiteral("linksFigure"), theme::mutedLabel(tr("Links")), 1);
        return figures;
    }

    static std::vector<TableColumn> busiestColumns()
    {
        return {
            {phrase("Busiest ports")},
            {phrase("Load"), plainToolTip(tr("What the port sends, as a share of its link's payload rate.")), true}};
    }

    static std::vector<TableColumn> stalledColumns()
    {
        return {{phrase("Most stalled ports")},
                {phrase("Wait"),
                 plainToolTip(tr(
                     "The estimated share of the link lost to PortXmitWait, or the least it can be where "
                     "the length of a tick is unknown. These ports are usually victims: the findings name the root.")),
                 true}};
    }

    static std::vector<TableColumn> errorColumns()
    {
        return {{phrase("Ports with most errors")},
                {phrase("Errors"), plainToolTip(tr("The growth of all error counters.")), true}};
    }

    SmallTable* makeTable(const std::vector<TableColumn>& columns)
    {
        auto* table = new SmallTable(m_workspace, shownText(columns.front().title));
        table->setColumns(columns);
        table->setStretchColumn(0);
        table->setTextElideMode(Qt::ElideLeft);
        table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        return table;
    }

    /// One instant has no charts, so its findings take their room.
    void arrange(bool oneInstant)
    {
        m_charts->setVisible(!oneInstant);
        m_sent->parentWidget()->setVisible(!oneInstant);
        m_contents->setVisible(oneInstant);
        m_findings->setWide(oneInstant);
        m_splitter->setOrientation(oneInstant ? Qt::Vertical : Qt::Horizontal);
        // With less width, the fourth button of a finding would move the divider as it comes and goes.
        m_splitter->setSizes(oneInstant ? QList{1440, 560} : QList{1040, 960});
    }

    void refresh()
    {
        constexpr std::size_t listed = 20;
        const bool ofStretch = m_workspace.means() != nullptr;
        const FramePtr frame = ofStretch ? m_workspace.means() : m_workspace.frame();
        const VerdictPtr& verdict = m_workspace.verdict();
        const bool oneInstant = !m_workspace.state()->live && !m_workspace.state()->attached && verdict &&
                                (verdict->watch.snapshot || !m_workspace.state()->span);
        if (oneInstant != m_charts->isHidden())
            arrange(oneInstant);
        if (!frame) {
            for (QLabel* figure : {m_sent, m_switches, m_adapters, m_links})
                figure->setText(missingText());
            return;
        }
        m_job.run(
            [frame, ofStretch, filter = portFilterOf(m_workspace.scope())] {
                FabricSummary summary = summarize(*frame, filter, listed);
                TopLists lists =
                    topListsOf(*frame, summary,
                               ofStretch ? portsWithMostErrors(*frame, filter, listed) : std::vector<PortIndex>());
                return std::pair(std::move(summary), std::move(lists));
            },
            [this, frame, ofStretch](const std::pair<FabricSummary, TopLists>& found) {
                showSummary(found.first);
                showTopLists(found.second, *frame->topology(), ofStretch);
            });
    }

    void showSummary(const FabricSummary& summary)
    {
        const Throughput& sent = summary.throughput;
        const bool partial = sent.isLowerBound();
        m_sent->setText(
            sent.wordsPerSecond
                ? atLeastText(scaleOf(Counter::XmitData, Measure::Rate).format(*sent.wordsPerSecond), partial)
                : missingText());
        m_sent->setToolTip(partial ? tr("Host ports without a rate: %1 of %2.")
                                         .arg(countText(sent.unknownPorts), countText(sent.hostPorts))
                                   : QString());
        m_switches->setText(countText(summary.switches));
        m_adapters->setText(countText(summary.adapters));
        m_links->setText(countText(summary.links));

        const QString noRates = sent.saturatedPorts > 0 ? tr("The counters are saturated, so they have no rates.")
                                                        : tr("Rates need two sweeps.");
        m_busiest->setEmptyText(sent.wordsPerSecond ? tr("No port is seen to send.") : noRates);
        m_stalled->setEmptyText(sent.wordsPerSecond ? tr("No port is seen to wait.") : noRates);
    }

    /// There is room for two lists, so over a stretch the second is a choice.
    void showSecondList(bool ofStretch)
    {
        const bool errors = ofStretch && m_secondList->currentIndex() == 1;
        m_stalled->setVisible(!errors);
        m_erring->setVisible(errors);
        m_meansNote->setVisible(ofStretch);
        m_secondList->setVisible(ofStretch);
    }

    void showTopLists(const TopLists& lists, const Topology& topology, bool ofStretch)
    {
        m_busiest->setRows(rowsOf(lists.busiest, topology, Unit::Words));
        m_stalled->setRows(rowsOf(lists.mostStalled, topology, Unit::Ticks));
        m_erring->setRows(rowsOf(lists.mostErrors, topology, Unit::Events));
        showSecondList(ofStretch);
        m_meansNote->setText(
            tr("From %1 to %2").arg(timeTextSeenFrom(lists.range.from, lists.range.to), timeText(lists.range.to)));
        m_sentCaption->setText(ofStretch ? tr("Sent by hosts, mean") : tr("Sent by hosts"));
    }

    static std::vector<TableRow> rowsOf(const std::vector<TopEntry>& entries, const Topology& topology, Unit unit)
    {
        std::vector<TableRow> rows;
        for (const TopEntry& entry : entries) {
            const bool errors = unit == Unit::Events;
            const QString amount = errors ? countText(entry.errors) : rateText(entry.amount, unit);
            TableCell name = portCell(topology, entry.port);
            TableCell value =
                entry.share ? shareCell(entry.share, unit == Unit::Ticks ? theme::Scale::Wait : theme::Scale::Load)
                : errors    ? exactCell(amount, entry.errors)
                            : TableCell();
            value.text = verbatim(entry.share ? boundedShareText(*entry.share, entry.lowerBound)
                                              : atLeastText(amount, entry.lowerBound));
            name.toolTip = value.toolTip = plainToolTip(
                tr("%1 to %2\n%3")
                    .arg(shownText(name.text), portText(topology, topology.port(entry.port).peer), amount));
            name.value = Cell(wordsOf(name.text, Wording::English));
            name.text = verbatim(briefPortText(topology, entry.port));
            rows.push_back({{name, value}, Selection::ofPort(entry.port), QString::number(entry.port)});
        }
        return rows;
    }

    void explainNoThroughput(const QString& problem)
    {
        m_throughput->setEmptyText(problem.isEmpty() ? tr("Throughput needs at least two sweeps.") : problem);
    }

    void showThroughput(const Trace& trace, Duration step, const QString& problem)
    {
        explainNoThroughput(problem);
        ChartSeries series;
        series.key = {noPort, Counter::XmitData};
        series.label = tr("Sent by hosts, mean over %1").arg(durationText(step));
        series.name = "Sent by hosts";
        series.compute = [trace](const History&, Measure, TimeRange, std::size_t, const std::stop_token&) {
            return trace;
        };
        m_throughput->setSeries(trace.empty() ? std::vector<ChartSeries>() : std::vector{series}, Measure::Rate);
    }

    Workspace& m_workspace;
    TimeChart* m_throughput;
    SmallTable* m_busiest;
    SmallTable* m_stalled;
    SmallTable* m_erring;
    QComboBox* m_secondList;
    QLabel* m_meansNote;
    QLabel* m_sentCaption;
    QWidget* m_charts;
    QWidget* m_contents;
    FindingsPanel* m_findings;
    QSplitter* m_splitter;
    QLabel* m_sent = nullptr;
    QLabel* m_switches = nullptr;
    QLabel* m_adapters = nullptr;
    QLabel* m_links = nullptr;
    BackgroundJob m_job;
};

} // namespace

Page* createOverviewPage(Workspace& workspace)
{
    return new OverviewPage(workspace);
}

} // namespace ibscope
