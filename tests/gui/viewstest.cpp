// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/plotlegend.h"
#include "gui/models/portcolumns.h"
#include "gui/overview/heatplot.h"
#include "gui/tables/fieldrows.h"
#include "gui/tables/smalltable.h"
#include "gui/window/time/eventfeed.h"
#include "nightrecording.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

/// The views of one recording agree with its arithmetic, and with each other.
class ViewsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    std::unique_ptr<WindowFixture> m_fixture;

    Workspace& workspace() { return m_fixture->workspace(); }
    PortIndex leaf(int number) { return m_fixture->port("leaf"_q, number); }
    TimeChart& chart(const QString& name) { return *m_fixture->find<TimeChart>(name); }
    SmallTable& table(const QString& name) { return *m_fixture->find<SmallTable>(name); }
    QString counterCell(const QString& counter, const QString& column)
    {
        return cellText(table("countersTable"_q), counter, column);
    }

    QString legend(const QString& name)
    {
        const TimePlot& plot = chart(name).plot();
        return chart(name).isLoaded() && !plot.data().lines.empty() ? plot.key().valueText(0) : QString();
    }

    /// The numbers of the ports on a chart.
    std::set<int> charted(const QString& name)
    {
        std::set<int> numbers;
        for (const ChartSeries& series : chart(name).series())
            numbers.insert(workspace().topology()->port(series.key.port).number);
        return numbers;
    }

    void showCharts(const std::vector<int>& numbers)
    {
        Selection selection;
        for (const int number : numbers)
            selection.ports.push_back(leaf(number));
        workspace().select(selection);
        m_fixture->showPanel("Charts"_q);
    }

    void goTo(Time time)
    {
        workspace().setCursor(time);
        WAIT_FOR(workspace().frame()->time() <= time && workspace().frame()->time() > time - 10s);
    }

    HeatPlot& showHeat(const QString& metric, const QString& rows)
    {
        m_fixture->showPage("Overview"_q);
        pick(m_fixture->find<QComboBox>("Heat map shows"_q), metric);
        pick(m_fixture->find<QComboBox>("Heat map rows"_q), rows);
        return *m_fixture->find<HeatPlot>("Heat map"_q);
    }

private slots:
    void initTestCase()
    {
        writeNightRecording(m_folder.path() / "night.ibscope");
        m_fixture = std::make_unique<WindowFixture>(std::vector<std::string>{m_folder.path() / "night.ibscope"});
        WAIT_FOR(workspace().frame() && workspace().frame()->time() == nightTime(539));
    }

    void init()
    {
        workspace().goLive();
        workspace().narrowTo({});
        workspace().select({});
        workspace().setRangeLength(std::nullopt);
    }

    void cleanup() { m_fixture->screenshot(QString::fromUtf8(QTest::currentTestFunction())); }
    void cleanupTestCase() { m_fixture.reset(); }

    void exportWritesAllThreeCharts()
    {
        showCharts({2});
        for (const auto& [measure, sent, wait] :
             {std::tuple("Share"_q, "PortXmitData_share_of_link"_q, "PortXmitWait_share_of_link"_q),
              {"Rate"_q, "PortXmitData_bytes_per_s"_q, "PortXmitWait_ticks_per_s"_q}}) {
            const bool shares = measure == u"Share";
            pick(m_fixture->find<QComboBox>("chartMeasure"_q), measure);
            WAIT_FOR(legend("waitChart"_q) == (shares ? "10.0%"_q : "156 M/s"_q));
            WAIT_FOR(!legend("errorsChart"_q).isEmpty());
            const auto file = m_fixture->path(measure.toStdString() + ".csv");
            m_fixture->answerFileDialog(file);
            QTest::mouseClick(m_fixture->find<QWidget>("exportChart"_q), Qt::LeftButton);
            WAIT_FOR(std::filesystem::exists(file));
            const auto row = readCsv(file).last();
            QCOMPARE(row["leaf port 2 "_q + sent].toDouble(), shares ? 0.09 : 9e9 / 8);
            QCOMPARE(row["leaf port 2 "_q + wait].toDouble(), shares ? 0.1 : 10e9 / 64);
            QCOMPARE(row["leaf port 2 SymbolErrorCounter_per_s"_q].toDouble(), 1.0);
        }
    }

    void goesToTheTimeThatWasTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::newRow("to the second") << "03:00:00"_q;
        QTest::newRow("short") << " 3:00"_q;
        QTest::newRow("with its date") << "2026-03-02 03:00"_q;
        QTest::newRow("from an export") << toQString(formatTime(nightTime(0) + 56min + 46s));
    }

    void goesToTheTimeThatWasTyped()
    {
        QFETCH(QString, typed);
        typeAndAccept(*m_fixture, typed);
        m_fixture->press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(dateTimeText(workspace().cursor().value()), "2026-03-02 03:00:00"_q);
    }

    void refusesWhatIsNoTimeOfTheHistory()
    {
        QStringList problems;
        m_fixture->answerDialog([&problems](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            for (const QString& typed : {"25:00"_q, "14:00"_q}) {
                field->setText(typed);
                QTest::keyClick(field, Qt::Key_Return);
                problems << dialog.findChild<QLabel*>("dialogProblem"_q)->text();
            }
            dialog.reject();
        });
        m_fixture->press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(problems.value(0).startsWith("Type a time"_q));
        QVERIFY(problems.value(1).contains("14:00:00 is not in the history"_q));
        QVERIFY(!workspace().cursor());
    }

    void theBusiestAreThoseOfTheRange()
    {
        showCharts({1, 2, 3, 4, 5, 6, 7, 8});
        WAIT_FOR(charted("trafficChart"_q) == std::set{1, 2, 7, 8});
        workspace().setRange({nightTime(300), nightTime(390)});
        WAIT_FOR(charted("trafficChart"_q) == std::set{1, 2, 3, 4});

        emit workspace().overlayRequested(workspace().selection().ports);
        WAIT_FOR(charted("trafficChart"_q).size() == 8);
        QCOMPARE(m_fixture->text("noticeBar"_q).contains("overlaid"_q), false);
        emit m_fixture->find<QToolButton>("Overlay"_q)->menu()->aboutToShow();
        m_fixture->action("Remove All"_q)->trigger();
    }

    void eightPortsAreChartedBesideTheCongestionSettings()
    {
        workspace().select(Selection::ofNode(m_fixture->node("leaf"_q)));
        m_fixture->showPage("Congestion"_q);
        m_fixture->find<QTabWidget>("Congestion views"_q)->setCurrentIndex(1);
        WAIT_FOR(charted("congestionWaitChart"_q) == std::set{1, 2, 3, 4, 5, 6, 7, 8});
        QVERIFY(charted("congestionBecnChart"_q) == charted("congestionWaitChart"_q));
    }

    void legendsAndTablesShowOneSweep()
    {
        m_fixture->selectPort("leaf"_q, 7);
        // The port is busy up to sweep 299, whose reply came 30 ms after its start.
        for (const auto& [time, rate] : {std::pair(nightTime(299) + 8s, "49.40 Gb/s"_q),
                                         {nightTime(300) + 10ms, "1.00 Gb/s"_q},
                                         {nightTime(99) + 9s, "1.00 Gb/s"_q}}) {
            goTo(time);
            m_fixture->showPanel("Counters"_q);
            WAIT_FOR(counterCell("PortXmitData"_q, "Rate"_q) == rate);
            m_fixture->showPanel("Charts"_q);
            WAIT_FOR(!legend("trafficChart"_q).isEmpty());
            QCOMPARE(legend("trafficChart"_q), rate);
        }
    }

    void aPauseIsNotALackOfReplies()
    {
        showCharts({1});
        workspace().setRange({nightTime(380), nightTime(445)});
        workspace().setCursor(nightTime(405));
        const TimePlot& traffic = chart("trafficChart"_q).plot();
        WAIT_FOR(legend("trafficChart"_q) == "not polled"_q && traffic.range().from > nightTime(379));
        QVERIFY(traffic.key().marks() == std::set{Mark::NotPolled});
        m_fixture->showPage("Overview"_q);
        WAIT_FOR(legend("throughputChart"_q) == "not polled"_q && chart("throughputChart"_q).pointCount() < 40);
        QVERIFY(chart("throughputChart"_q).plot().key().marks() == std::set{Mark::NotPolled});
    }

    void aValueIsNotDrawnWhileNothingReadsIt()
    {
        constexpr AttributeId id = AttributeId::PortSamplesControl;
        emit workspace().detailsRequested(Selection::ofPort(leaf(1)), {fieldRef(id, fieldIndex(id, "SampleStatus"))});
        workspace().setRange({nightTime(0), nightTime(40)});
        workspace().setCursor(nightTime(12) + 1s);
        WAIT_FOR(legend("trafficChart"_q) == "running"_q);
        for (const auto& [sweep, shown] : {std::pair(15, "not polled"_q), {21, "done"_q}, {30, missingText()}}) {
            workspace().setCursor(nightTime(sweep));
            QCOMPARE(legend("trafficChart"_q), shown);
        }
    }

    void throughputWithoutSomeHostsIsALowerBoundAndSaysWhatItIsAMeanOf()
    {
        m_fixture->showPage("Overview"_q);
        workspace().setRange({nightTime(435), nightTime(500)});
        goTo(nightTime(450) + 1s);
        WAIT_FOR(m_fixture->text("throughputFigure"_q) == "≥ 7.00 Gb/s"_q);
        WAIT_FOR(legend("throughputChart"_q) == "≥ 7.00 Gb/s"_q &&
                 chart("throughputChart"_q).plot().data().lines[0].label == "Sent by hosts, mean over 10 s"_q);
        QVERIFY(chart("throughputChart"_q).plot().key().marks().contains(Mark::LowerBound));
        goTo(nightTime(449) + 9s);
        QCOMPARE(legend("throughputChart"_q), "8.00 Gb/s"_q);

        m_fixture->answerFileDialog(m_fixture->path("throughput.csv"));
        chart("throughputChart"_q).exportData();
        WAIT_FOR(std::filesystem::exists(m_fixture->path("throughput.csv")));
        const auto rows = readCsv(m_fixture->path("throughput.csv"));
        QVERIFY(rows.size() > 10);
        for (const auto& row : rows) {
            QCOMPARE(row["notes"_q].startsWith("lower bound"_q),
                     row["Sent by hosts PortXmitData_bytes_per_s"_q].toDouble() < 7.5e9 / 8);
        }
    }

    void stalledAdaptersAreRankedAndDrawnWithTheSwitches()
    {
        // At no less than 64 bits a tick, 500 million a second are 32 of its 100 Gb/s.
        const PortIndex adapter = m_fixture->port("gpu05 mlx5_0"_q, 1);
        const HeatPlot& heat = showHeat("Wait"_q, "Hottest"_q);
        WAIT_FOR(heat.view().grid.scale.scale.measurement.metric == &metricOf(Figure::WaitShare) &&
                 std::ranges::count(heat.view().grid.ports, adapter) == 1);
        const auto waits = [this] {
            QStringList texts;
            for (const TableRow& row : table("Most stalled ports"_q).rows())
                texts << shownText(row.cells[1].text);
            return texts.join(u'|');
        };
        WAIT_FOR(waits() == "50.0%|≥ 32.0%|10.0%|5.0%|5.0%"_q);
        QCOMPARE(portCellText(*workspace().frame(), adapter, Figure::WaitShare, Measure::Rate), "≥ 32.0%"_q);
    }

    void theHeatMapHatchesWhatHasNoValueAsTheMapDoes()
    {
        workspace().narrowTo("gpu0[2-3]"_q);
        workspace().setRange({nightTime(440), nightTime(490)});
        HeatPlot& heat = showHeat("Load"_q, "All"_q);
        const HeatGrid* grid = nullptr;
        WAIT_FOR((grid = &heat.view().grid)->ports.size() == 4 && grid->step == 10s && heat.view().done == 1);
        const QImage image = heat.toPixmap().toImage();
        heat.replot();
        const auto coloursAt = [&](const QString& host) {
            const auto row = std::ranges::find(grid->ports, m_fixture->port(host, 1)) - grid->ports.begin();
            const QPoint centre = heat.centreOf({std::size_t(row), grid->columns / 2});
            std::set<QRgb> colours;
            for (int step = -8; step <= 8; ++step)
                colours.insert(image.pixel(centre + QPoint(step, 0)));
            return colours;
        };
        QCOMPARE(coloursAt("gpu02 mlx5_0"_q).size(), 1U);
        QVERIFY(coloursAt("gpu03 mlx5_0"_q).size() > 1);
        QVERIFY(coloursAt("gpu03 mlx5_0"_q).contains(heat.palette().color(QPalette::Base).rgb()));
    }

    void theStripAndTheListShowTheSameEvents()
    {
        const EventFeed& strip = *m_fixture->window().findChild<EventFeed*>();
        m_fixture->press(Qt::Key_F8);
        pick(m_fixture->find<QComboBox>("eventKinds"_q), "Links"_q);
        WAIT_FOR(strip.incidents()->size() == 1 && table("eventList"_q).rows().size() == 1);
        workspace().narrowTo("gpu0[2-3]"_q);
        WAIT_FOR(table("eventList"_q).rows().empty());
        QVERIFY(strip.incidents()->empty());
        pick(m_fixture->find<QComboBox>("eventKinds"_q), "All"_q);
        WAIT_FOR(table("eventList"_q).emptyText().startsWith("No events on these hosts"_q));
        pick(m_fixture->find<QComboBox>("eventKinds"_q), "Links"_q);
        workspace().narrowTo("gpu0[4-5]"_q);
        WAIT_FOR(strip.incidents()->size() == 1 && table("eventList"_q).rows().size() == 1);
        m_fixture->press(Qt::Key_F8);
    }

    void aHostsNameOpensAllItsAdapters()
    {
        Selection adapters;
        adapters.isEnclosure = true;
        for (const int number : {0, 1, 2, 3})
            adapters.ports.push_back(m_fixture->port("gpu01 mlx5_%1"_q.arg(number), 1));
        m_fixture->search("GPU01"_q);
        WAIT_FOR(workspace().selection() == adapters);
        m_fixture->search("gpu01 mlx5_2"_q);
        WAIT_FOR(workspace().selection() == Selection::ofPort(adapters.ports[2]));
        m_fixture->press(Qt::Key_Escape);
    }

    void anAuditOfOneDeviceGivesNoAllClear()
    {
        m_fixture->action("Audit Congestion Control"_q)->trigger();
        WAIT_FOR(m_fixture->text("auditStatus"_q).startsWith("Devices read: 1 of 9,"_q));
        QVERIFY(!m_fixture->text("auditStatus"_q).contains("Differing"_q));
    }

    void countersSayWhereWidthsDisagreeAndWhatIsUnreliable()
    {
        m_fixture->selectPort("leaf"_q, 2);
        m_fixture->showPanel("Counters"_q);
        WAIT_FOR(counterCell("SymbolErrorCounter"_q, "Value"_q) == "5,390"_q);
        QCOMPARE(counterCell("SymbolErrorCounter"_q, "Amount"_q), "5.390 k"_q);
        QCOMPARE(counterCell("SymbolErrorCounter"_q, "State"_q), "valid, widths differ"_q);
        QCOMPARE(counterCell("PortRcvErrors"_q, "Value"_q), missingText());
        QCOMPARE(counterCell("PortRcvErrors"_q, "State"_q), "unreliable"_q);
        const std::array<PortColumn, 2> columns{Counter::SymbolErrors, Counter::RcvErrors};
        QVERIFY(tabulatePorts(workspace().frame(), {leaf(2)}, columns, Measure::Raw).row(0).back() ==
                Cell("unreliable: PortRcvErrors; widths differ: SymbolErrorCounter"));
    }

    void aDownPortShowsItsLastValuesAndTheirAge()
    {
        m_fixture->selectPort("leaf"_q, 9);
        m_fixture->showPanel("Counters"_q);
        WAIT_FOR(counterCell("SymbolErrorCounter"_q, "Value"_q) == "77"_q);
        QCOMPARE(counterCell("SymbolErrorCounter"_q, "State"_q), "read 30 s earlier"_q);
        m_fixture->showPanel("Charts"_q);
        WAIT_FOR(chart("errorsChart"_q).isLoaded() && charted("errorsChart"_q) == std::set{9});
        QVERIFY(chart("errorsChart"_q).plot().key().marks() == std::set{Mark::NotPolled});
        const std::array<PortColumn, 1> columns{Counter::SymbolErrors};
        QVERIFY(tabulatePorts(workspace().frame(), {leaf(9)}, columns, Measure::Raw).row(0).back() ==
                Cell("port down"));
    }

    void severalPortsShowTheFindingAndTheErrorsOfAnyOfThem()
    {
        showCharts({3, 4, 5, 6, 2});
        WAIT_FOR(charted("errorsChart"_q) == std::set{2});
        WAIT_FOR(m_fixture->text("detailsFinding"_q).contains("leaf port 2"_q));
    }
};

const bool viewsTestRegistered = ibscope::test::registerTest<ViewsTest>("views");

#include "viewstest.moc"
