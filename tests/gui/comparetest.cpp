// SPDX-License-Identifier: GPL-3.0-or-later
#include "boardsteps.h"
#include "gui/boards/comparefigures.h"
#include "gui/boards/differences.h"
#include "knownfabric.h"
#include "testregistry.h"

#include <QSettings>

#include <fstream>

using namespace ibscope;
using namespace ibscope::test;

class CompareTest : public QObject, BoardSteps {
    Q_OBJECT

private slots:
    void initTestCase() { writeKnownRecording(opening()[1]); }

    void init()
    {
        m_fixture = std::make_unique<WindowFixture>(opening());
        QVERIFY(m_fixture->waitForTopology());
    }

    void cleanup() { m_fixture.reset(); }

    void oneClickComparesACableUplinksOrAHost()
    {
        chooseFor(Selection::ofPort(m_fixture->port(u"leaf01"_s, 3)), u"Compare Both Ends"_s);
        QVERIFY(page().isVisible());
        QCOMPARE(labels(), QStringList({u"leaf01 port 3"_s, u"spine01 port 1"_s}));
        chooseFor(Selection::ofNode(m_fixture->node(u"gpu01 mlx5_1"_s)), u"Compare the Host"_s);
        QVERIFY(waitUntil(
            [this] { return labels() == QStringList({u"gpu01 mlx5_0 port 1"_s, u"gpu01 mlx5_1 port 1"_s}); }));
        chooseFor(Selection::ofNode(m_fixture->node(u"leaf01"_s)), u"Compare the Switch"_s);
        QVERIFY(waitUntil(
            [this] { return labels() == QStringList({u"leaf01 port 3"_s, u"leaf01 port 4"_s, u"leaf01 port 5"_s}); }));
    }

    void tablesGiveStatisticsAndPickOutDifferences()
    {
        type(u"leaf01:3-5"_s);
        type(u"leaf02 port 3"_s);
        QVERIFY(shows(statistics(), u"leaf01 port 3"_s, u"Mean"_s, u"37.50 Gb/s"_s));
        QCOMPARE(cellText(statistics(), u"leaf01 port 3"_s, u"Min"_s), u"25.00 Gb/s"_s);
        QCOMPARE(cellText(statistics(), u"leaf01 port 3"_s, u"p95"_s), u"50.00 Gb/s"_s);
        QCOMPARE(cellText(statistics(), u"leaf01 port 3"_s, u"Max"_s), u"50.00 Gb/s"_s);
        QCOMPARE(statistics().toTable().columns[5], "Total (B)");
        QVERIFY(statistics().toTable().rows[0][5] == Cell(std::uint64_t{37'500'000'000} / 8 * 120));
        QVERIFY(cellText(statistics(), u"leaf02 port 3"_s, u"Total"_s).startsWith(u"≥"_s));

        QVERIFY(shows(differences(), u"SymbolErrorCounter"_s, u"leaf01 port 4"_s, u"240"_s));
        QCOMPARE(pickedOut(u"SymbolErrorCounter"_s), {u"leaf01 port 4"_s});
        QCOMPARE(pickedOut(u"PortXmitData"_s), {u"leaf01 port 3"_s});
        QCOMPARE(pickedOut(u"Width"_s), {u"leaf01 port 5"_s});
        QCOMPARE(pickedOut(u"SwitchCongestionSetting.Threshold"_s), {u"leaf02 port 3"_s});
        QCOMPARE(differences().rows().size(), 4U);
        QCOMPARE(cellText(statistics(), u"leaf01 port 3"_s, u"Peer"_s), u"spine01 port 1"_s);
        QCOMPARE(charts(4)[0]->plot().data().lines[0].label, u"leaf01 port 3 → spine01 port 1"_s);
        QVERIFY(m_fixture->find<QLabel>(u"pickedOutKey"_s)->isVisible());
        m_fixture->screenshot(u"compare"_s);

        differences().selectRow(0);
        QTest::keyClick(&differences(), Qt::Key_Return);
        QVERIFY(shows(statistics(), u"leaf01 port 4"_s, u"Mean"_s, u"2/s"_s));
        statistics().selectRow(0);
        QTest::keyClick(&statistics(), Qt::Key_Delete);
        QCOMPARE(labels().first(), u"leaf01 port 4"_s);
    }

    void scalesAreSharedOrSeparateAndChartsOverlay()
    {
        type(u"leaf01:3,4"_s);
        const QList<TimeChart*> pair = charts(2);
        QCOMPARE(pair[0]->plot().yAxis->range(), pair[1]->plot().yAxis->range());
        QCOMPARE(pair[0]->plot().axisRect()->left(), pair[1]->plot().axisRect()->left());
        QTest::keyClick(m_fixture->find<QCheckBox>(u"Same scale"_s), Qt::Key_Space);
        QVERIFY(waitUntil([&] { return pair[1]->plot().yAxis->range().upper < 15e9 / 32; }));
        QTest::keyClick(m_fixture->find<QComboBox>(u"Arrangement"_s), Qt::Key_Down);
        QTest::keyClick(m_fixture->find<QComboBox>(u"Compared measure"_s), Qt::Key_Down);
        QCOMPARE(charts(1)[0]->plot().key().valueText(1), u"10.0%"_s);
    }

    void scrubbingMovesEveryChartAndCursorsBoundTheTable()
    {
        type(u"leaf01:3,4"_s);
        const QList<TimeChart*> pair = charts(2);
        TimePlot& plot = pair[1]->plot();
        const auto at = [&plot](int second) {
            return QPoint(int(plot.xOf(knownTime(second))) + 1, plot.axisRect()->center().y());
        };
        QTest::mouseClick(&plot, Qt::LeftButton, {}, at(60));
        QVERIFY(waitUntil([this] { return workspace().frame()->sweep()->started == knownTime(60); }));
        QCOMPARE(pair[0]->plot().key().valueText(0), u"25.00 Gb/s"_s);
        QTest::keyClick(&plot, Qt::Key_Right, Qt::AltModifier);
        QVERIFY(waitUntil([this] { return workspace().cursor() == knownTime(61); }));
        QCOMPARE(pair[0]->plot().key().valueText(0), u"50.00 Gb/s"_s);
        QTest::mouseClick(&plot, Qt::LeftButton, Qt::ShiftModifier, at(100));
        QVERIFY(shows(statistics(), u"leaf01 port 3"_s, u"Min"_s, u"50.00 Gb/s"_s));
    }

    void comparesBeforeAndAfterAMarker()
    {
        type(u"leaf01:3"_s);
        chooseUnder(u"Against"_s, u"Before and After “reseated”"_s);
        QCOMPARE(labels(), QStringList({u"leaf01 port 3, before"_s, u"leaf01 port 3, after"_s}));
        QVERIFY(shows(statistics(), labels()[0], u"Max"_s, u"25.00 Gb/s"_s));
        QCOMPARE(cellText(statistics(), labels()[1], u"Mean"_s), u"50.00 Gb/s"_s);
        QCOMPARE(workspace().range().to, knownTime(120));
        m_fixture->screenshot(u"compare-marker"_s);
    }

    void aroundAMarkerAPortWithErrorsShowsThem()
    {
        QMenu menu;
        workspace().fillMenu(menu, Selection::ofPort(m_fixture->port(u"leaf01"_s, 4)));
        const QList<QAction*> entries = menu.actions();
        const auto entry =
            std::ranges::find(entries, u"Compare Before and After the Last Marker"_s, &QAction::iconText);
        QVERIFY(entry != entries.end());
        (*entry)->trigger();
        QVERIFY(shows(statistics(), u"leaf01 port 4, after"_s, u"Mean"_s, u"2/s"_s));
    }

    void laysAnotherTimeOverTheRange()
    {
        type(u"leaf01:3"_s);
        workspace().setRange({knownTime(90), knownTime(120)});
        typeAndAccept(*m_fixture, timeText(knownTime(10)));
        chooseUnder(u"Against"_s, u"Another Time"_s);
        QCOMPARE(labels(), QStringList({u"leaf01 port 3"_s, u"leaf01 port 3, 1 min 20 s earlier"_s}));
        QVERIFY(shows(statistics(), labels()[1], u"Max"_s, u"25.00 Gb/s"_s));
        QCOMPARE(charts(2)[1]->plot().key().valueText(0), u"25.00 Gb/s"_s);
    }

    void sixteenPortsEachGetAChart()
    {
        type(u"leaf[01-02],spine[01-02]"_s);
        const QList<TimeChart*> all = charts(16);
        QVERIFY(std::ranges::all_of(all, [](const TimeChart* chart) { return chart->pointCount() > 100; }));
        QCOMPARE(all[0]->plot().axisRect()->left(), all[15]->plot().axisRect()->left());
        m_fixture->screenshot(u"compare-sixteen"_s);
        pick(combo(u"Arrangement"_s), u"Overlay"_s);
        QCOMPARE(legend(0)[2], u"leaf01:3: 50.00 Gb/s"_s);
    }

    void exportsAllPortsInOneFile()
    {
        type(u"leaf[01-02]:3"_s);
        charts(2);
        m_fixture->answerFileDialog(m_fixture->path("both.csv"), [](QDialog& dialog) {
            dialog.findChild<QComboBox*>(u"exportValues"_s)->setCurrentIndex(int(Measure::Raw));
        });
        chooseUnder(u"Board"_s, u"Export Data"_s);
        QVERIFY(waitUntil([this] { return std::filesystem::exists(m_fixture->path("both.csv")); }));
        const QString csv = toQString(readFile(m_fixture->path("both.csv")));
        QVERIFY2(csv.contains(u"03:00:01.000000Z,781250000,312500000"_s), qPrintable(csv.left(400)));
        QVERIFY(!csv.contains(u"03:00:32.000000Z,25000000000,0"_s) && csv.contains(u"03:00:32.000000Z,25000000000,"_s));
        m_fixture->answerFileDialog(m_fixture->path("both.svg"));
        chooseUnder(u"Board"_s, u"Save Image"_s);
        QVERIFY(waitUntil([this] { return std::filesystem::exists(m_fixture->path("both.svg")); }));
        const QString svg = toQString(readFile(m_fixture->path("both.svg")));
        QVERIFY(svg.contains(u"leaf01 port 3"_s) && svg.contains(u"leaf02 port 3"_s) && svg.contains(u"40 Gb/s"_s));
    }

    void comparisonsSavedByTheFirstReleaseStillOpen()
    {
        std::ofstream(m_fixture->path("released.conf")) << R"([compare]
last=rack 1/2
saved=@Variant(\0\0\0\b\0\0\0\x1\0\0\0\x10\0r\0\x61\0\x63\0k\0 \0\x31\0/\0\x32\0\0\0\b\0\0\0\x5\0\0\0\xe\0\x63\0o\0u\0n\0t\0\x65\0r\0\0\0\n\0\0\0\x16\0P\0o\0r\0t\0R\0\x63\0v\0\x44\0\x61\0t\0\x61\0\0\0\xe\0m\0\x65\0\x61\0s\0u\0r\0\x65\0\0\0\x3\0\0\0\x1\0\0\0\xe\0o\0v\0\x65\0r\0l\0\x61\0y\0\0\0\x1\0\0\0\0\n\0p\0o\0r\0t\0s\0\0\0\t\0\0\0\x2\0\0\0\t\0\0\0\x4\0\0\0\n\0\0\0$\0\x30\0x\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x31\0\x30\0\x30\0\x32\0\0\0\x3\0\0\0\x4\0\0\0\n\xff\xff\xff\xff\0\0\0\x4\0\0\0\0\0\0\0\0\0\0\0\t\0\0\0\x4\0\0\0\n\0\0\0$\0\x30\0x\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x31\0\x30\0\x30\0\x35\0\0\0\x3\0\0\0\x4\0\0\0\n\xff\xff\xff\xff\0\0\0\x4\0\0\0\0\0\0\0\0\0\0\0\x16\0s\0h\0\x61\0r\0\x65\0\x64\0S\0\x63\0\x61\0l\0\x65\0\0\0\x1\x1)
)";
        const QSettings released(pathText(m_fixture->path("released.conf")), QSettings::IniFormat);
        for (const QString& key : released.allKeys())
            QSettings().setValue(key, released.value(key));
        m_fixture->restart(opening());
        QVERIFY(waitUntil([&] { return labels() == QStringList({u"leaf01 port 4"_s, u"leaf02 port 4"_s}); }));
        const BoardChart& chart = page().model().chart();
        QCOMPARE(page().model().board().name, "rack 1/2");
        QVERIFY(chart.measurement == Measurement({&metricOf(Counter::RcvData), Measure::Rate}));
        QVERIFY(chart.arrangement == Arrangement::SmallCharts && chart.sharedScale);

        // It belongs to the fabric of its ports, and once it is deleted there it stays so.
        m_fixture->restart({sourcePath("tests/fixtures/small.topo")});
        WAIT_FOR(page().model().store().hasFabric());
        QVERIFY(!page().model().store().names().contains(u"rack 1/2"_s));
        m_fixture->restart(opening());
        WAIT_FOR(labels().size() == 2);
        m_fixture->showPage(u"Boards"_s);
        chooseUnder(u"Board"_s, u"Delete Board"_s);
        m_fixture->restart(opening());
        WAIT_FOR(page().model().store().hasFabric());
        QVERIFY(!page().model().store().names().contains(u"rack 1/2"_s));
    }

    void everyKindOfComparisonOfTheFirstReleaseCarriesOver()
    {
        // As its saveComparison() writes them.
        const auto port = [](uint number, qlonglong shift = 0, const QString& recording = {}) {
            return QVariant(QVariantList{u"0x0000000000001002"_s, number, recording, shift});
        };
        const auto comparison = [](const QVariantList& ports, const QString& counter, uint measure) {
            return QVariantMap{{u"ports"_s, ports},
                               {u"counter"_s, counter},
                               {u"measure"_s, measure},
                               {u"overlay"_s, true},
                               {u"sharedScale"_s, false}};
        };
        const auto microseconds = [](int second) { return qlonglong(knownTime(second).time_since_epoch().count()); };
        QVariantMap repair = comparison({port(3, 60'000'000), port(3)}, u"PortXmitData"_s, 2);
        repair[u"range"_s] = QVariantList{microseconds(60) + 1, microseconds(120)};
        QVariantMap all{{u"repair"_s, repair},
                        {u"Load"_s, comparison({port(3), port(3, 0, toQString(opening()[1]))}, u"PortXmitData"_s, 1)}};
        for (const Counter counter : allCounters)
            all[quantityName(counter)] = comparison({port(4)}, quantityName(counter), 0);
        m_fixture->restart({sourcePath("tests/fixtures/small.topo")});
        QSettings().setValue("compare/saved", all);
        m_fixture->restart(opening());
        WAIT_FOR(page().model().store().hasFabric());
        for (const Counter counter : allCounters)
            QVERIFY(page().model().store().load(quantityName(counter))->charts[0].measurement ==
                    Measurement({&metricOf(counter), Measure::Raw}));

        m_fixture->showPage(u"Boards"_s);
        pick(combo(u"Board on show"_s), u"repair"_s);
        QCOMPARE(workspace().range().to, knownTime(120));
        QCOMPARE(legend(0), QStringList({u"leaf01 port 3 → spine01 port 1, before: 25.0%"_s,
                                         u"leaf01 port 3 → spine01 port 1, after: 50.0%"_s}));
        // A board that ibscope comes with has its name.
        pick(combo(u"Board on show"_s), u"Load (2)"_s);
        QVERIFY(shows(statistics(), u"leaf01 port 3 in known.ibscope"_s, u"Max"_s, u"50.00 Gb/s"_s));
    }

    void aSettingIsComparedByItsValuesAndNotByTheirMean()
    {
        type(u"leaf01:3,4"_s);
        type(u"leaf02:3"_s);
        choose(u"SwitchCongestionSetting.Threshold"_s);
        QVERIFY(shows(statistics(), u"leaf02 port 3"_s, u"Last"_s, u"4 of 15"_s));
        const Table table = statistics().toTable();
        QCOMPARE(table.columns, std::vector<std::string>({"Port", "First", "Last", "Changes", "Peer", "Covers"}));
        QVERIFY(table.rows[0][2] == Cell(std::uint64_t{15}) && table.rows[0][3] == Cell(std::uint64_t{0}));
        QVERIFY(!statistics().rows()[0].cells[2].bold && statistics().rows()[2].cells[2].bold);
        QVERIFY(!m_fixture->find<QComboBox>(u"Compared measure"_s)->isEnabled());
        QCOMPARE(charts(3)[2]->plot().bounds(), ValueBounds({4, 4}));
        m_fixture->screenshot(u"compare-setting"_s);

        choose(u"errors_since_baseline"_s);
        QVERIFY(shows(statistics(), u"leaf01 port 4"_s, u"Max"_s, u"240"_s));
    }

    void aLiveFabricIsAskedForTheComparedLaneCounter()
    {
        m_fixture->restart({"--simulate", "fat-tree:16", "--head-start", "3", "--interval", "0.2", "--no-collections"});
        QVERIFY(m_fixture->waitForFrames());
        type(u"leaf01:1,2"_s);
        choose(u"XmtDataSL3"_s);
        QVERIFY(waitUntil([this] { return cellText(statistics(), u"leaf01 port 2"_s, u"Mean"_s).endsWith(u"b/s"); }));
        // It was not read before it was chosen.
        QVERIFY(cellText(statistics(), u"leaf01 port 2"_s, u"Total"_s).startsWith(u"≥"));
        QVERIFY(charts(2)[0]->series()[0].key.quantity == findMetric("XmtDataSL3")->quantity);
        m_fixture->screenshot(u"compare-lanes"_s);
    }

    void gaugesStandOutByTheirOwnMeasure()
    {
        const Metric power{.kind = MetricKind::Gauge, .unit = Unit::Dbm};
        QCOMPARE(oddValues(power, {-0.1, 0.1, 0.4, -3.0, std::nullopt}),
                 std::vector({false, false, false, true, false}));
        const Metric errorRate{.kind = MetricKind::Gauge, .logarithmic = true};
        QCOMPARE(oddValues(errorRate, {1e-15, 3e-15, 9e-15, 1e-9}), std::vector({false, false, false, true}));
        const Metric temperature{.kind = MetricKind::Gauge, .unit = Unit::Celsius};
        QCOMPARE(oddValues(temperature, {-20.0, -21.0, -19.0, 5.0}), std::vector({false, false, false, true}));
    }

    void aCounterThatWasClearedStillDiffers()
    {
        const FramePtr frame = workspace().history()->frameAt(Time::max(), Time::min()).value();
        const std::vector<PortIndex>& ports = frame->topology()->nodes().front().ports;
        const auto history = LiveHistory::create();
        history->append(frame->topology());
        history->append(frame->sweep());
        const auto field = std::get<FieldRef>(findMetric("PortSLRcvFECN0")->quantity);
        const auto reading = [&](PortIndex port, Time time, std::uint64_t packets) {
            const std::size_t count = attribute(field.attribute).fields.size();
            Reading made{port,
                         field.attribute,
                         0,
                         time,
                         SampleState::Valid,
                         std::vector<std::uint64_t>(count),
                         std::vector(count, SampleState::Valid)};
            made.values[field.field] = packets;
            return made;
        };
        TimeRange range{frame->sweep()->finished, frame->sweep()->finished};
        for (const std::uint64_t packets : {0U, 1000U, 0U}) {
            range.to += std::chrono::seconds(1);
            history->append(Readings{reading(ports.at(1), range.to, packets), reading(ports.at(2), range.to, 0)});
        }
        const auto rows = differencesOf({.history = history,
                                         .entries = {{.port = ports[1]}, {.port = ports[2]}},
                                         .range = range,
                                         .moment = range.to},
                                        {});
        const auto row = std::ranges::find(rows, findMetric("PortSLRcvFECN0"), &DifferenceRow::metric);
        QVERIFY(row != rows.end() && row->cells[0].odd);
        QCOMPARE(std::ranges::count(rows, findMetric("PortSLRcvFECN1"), &DifferenceRow::metric), 0);
    }

    void badPortsAreNamedAndChangeNothing()
    {
        type(u"leaf01:3"_s);
        const QSignalSpy notices(&workspace(), &Workspace::noticeRaised);
        type(u"leaf01:9"_s);
        type(u"leaf03:1"_s);
        QVERIFY(notices[0][0].toString().contains(u"leaf01 has no port 9"_s));
        QVERIFY(notices[1][0].toString().contains(u"No node is called leaf03"_s));
        QCOMPARE(labels().size(), 1);
    }

    void aBoardPutsMetricsSideBySideAndUndoTakesEachStepBack()
    {
        type(u"leaf01:3,4"_s);
        pick(combo(u"Arrangement"_s), u"Overlay"_s);
        addChart(u"SymbolErrorCounter"_s);
        QCOMPARE(legend(1),
                 QStringList({u"leaf01 port 3 → spine01 port 1: 0/s"_s, u"leaf01 port 4 → spine01 port 2: 2/s"_s}));
        QVERIFY(shows(statistics(), u"leaf01 port 4"_s, u"Mean"_s, u"2/s"_s));
        QCOMPARE(plotOf(0).plot().axisRect()->left(), plotOf(1).plot().axisRect()->left());
        m_fixture->screenshot(u"board-two"_s);

        // A click makes a chart the current one, and a drop changes only the chart under it.
        QTest::mouseClick(page().findChildren<ChartView*>()[0], Qt::LeftButton, {}, {20, 6});
        QVERIFY(shows(statistics(), u"leaf01 port 4"_s, u"Mean"_s, u"10.00 Gb/s"_s));
        drop(plotOf(1), {m_fixture->port(u"leaf02"_s, 1)});
        QCOMPARE(legend(1).size(), 3);
        QCOMPARE(legend(0).size(), 2);
        const Board whole = page().model().board();

        QTest::keyClick(&plotOf(1).plot(), Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(legend(0).size(), 3);
        for (int chart = 0; chart < 2; ++chart)
            m_fixture->press(Qt::Key_Delete, Qt::ControlModifier);
        QVERIFY(page().model().board() == Board());
        for (int step = 0; step < 3; ++step)
            m_fixture->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(page().model().board() == whole);
        m_fixture->press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(legend(0).size(), 3);
    }

    void undoWorksFromTheFieldAndTheTreeButLeavesTypingAlone()
    {
        type(u"leaf01:3"_s);
        type(u"leaf01:4"_s);
        type(u"leaf01:5"_s);
        auto* field = m_fixture->find<QLineEdit>(u"Ports or a filter"_s);
        QTest::mouseClick(field, Qt::LeftButton);
        m_fixture->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(labels().size(), 2);
        QTest::keyClicks(field, u"spi"_s);
        m_fixture->press(Qt::Key_Escape);
        m_fixture->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(field->text().isEmpty() && labels().size() == 2);

        for (const QString& title : {u"Ports"_s, u"Boards"_s}) {
            QCOMPARE(labels().size(), 2);
            m_fixture->showPage(title);
            m_fixture->find<FabricTree>(u"fabricTree"_s)->setFocus();
            m_fixture->press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(labels().size(), 1);
    }

    void beforeAndAfterCoversEveryMetricOfThosePorts()
    {
        type(u"leaf01:3,4"_s);
        pick(combo(u"Arrangement"_s), u"Sum"_s);
        addChart(u"SymbolErrorCounter"_s);
        chooseUnder(u"Against"_s, u"Before and After “reseated”"_s);
        QCOMPARE(legend(0),
                 QStringList({u"Sum of 2 ports, before: 35.00 Gb/s"_s, u"Sum of 2 ports, after: 60.00 Gb/s"_s}));
        QCOMPARE(legend(1).size(), 2);
    }

    void aSumOverAFilterKeepsThePortsThatTheTableHasNoRoomFor()
    {
        m_fixture->restart({"--simulate", "fat-tree:80", "--head-start", "3", "--no-collections"});
        QVERIFY(m_fixture->waitForFrames());
        type(u"tier == host"_s);
        pick(combo(u"Arrangement"_s), u"Sum"_s);
        WAIT_FOR(statistics().rows().size() == mostComparedPorts);
        statistics().selectRow(0);
        QTest::keyClick(&statistics(), Qt::Key_Delete);
        QVERIFY(legend(0).first().startsWith(u"Sum of 79 ports: "));
    }

    void theWaitOfAnAdapterIsChartedAsTheLowerBoundThatTablesShow()
    {
        m_fixture->restart(smallSimulation());
        QVERIFY(waitForPresent(*m_fixture));
        type(u"tier == host top 1 by wait"_s);
        choose(u"wait_share"_s);
        WAIT_FOR(plotOf(0).pointCount() > 0);
        const TracePoint point = plotOf(0).plot().data().lines[0].trace.back();
        const MetricValue inTable = (*workspace().history()->frameAt(point.time, Time::min()))
                                        ->value(plotOf(0).series()[0].key.port, page().model().chart().measurement);
        QVERIFY(point.lowerBound && inTable.lowerBound);
        QCOMPARE(point.mean, inTable.number.value());

        m_fixture->answerFileDialog(m_fixture->path("wait.csv"));
        chooseUnder(u"Board"_s, u"Export Data"_s);
        WAIT_FOR(std::filesystem::exists(m_fixture->path("wait.csv")));
        const QMap<QString, QString> row = readCsv(m_fixture->path("wait.csv")).last();
        QVERIFY(row[u"notes"_s].startsWith(u"lower bound") && row[labels().first() + u" wait_share"_s].toDouble() > 0);
    }

    void portsAndChartsFromElsewhereGetChartsOfTheirOwn()
    {
        type(u"leaf01:3"_s);
        answerMetricDialog(*m_fixture, u"PortXmitWait"_s);
        const auto* button = m_fixture->find<QPushButton>(u"Add Chart"_s);
        drop(page(), {m_fixture->port(u"leaf02"_s, 1)}, button->mapTo(&page(), button->rect().center()));
        WAIT_FOR(page().model().board().charts.size() == 2);
        QCOMPARE(legend(1), {u"leaf02 port 1 → gpu01 mlx5_1 port 1: 0/s"_s});

        m_fixture->selectPort(u"leaf01"_s, 3);
        m_fixture->showPage(u"Details"_s);
        auto* traffic = m_fixture->find<TimeChart>(u"trafficChart"_s);
        WAIT_FOR(traffic->pointCount() > 0);
        m_fixture->chooseFromContextMenu(traffic, {50, 50}, u"Add to the Board"_s);
        QVERIFY(page().isVisible());
        QCOMPARE(legend(2), {u"leaf01 port 3 → spine01 port 1: 50.00 Gb/s"_s});
        QVERIFY(page().model().board().charts.at(3).measurement.metric == &metricOf(Counter::RcvData));
    }

    void aChartCombinesItsPortsAndSmoothsThem()
    {
        type(u"leaf01:3-5"_s);
        pick(combo(u"Arrangement"_s), u"Sum"_s);
        QCOMPARE(legend(0), {u"Sum of 3 ports: 70.00 Gb/s"_s});
        pick(combo(u"Arrangement"_s), u"Mean"_s);
        QCOMPARE(legend(0), {u"Mean of 3 ports: 23.33 Gb/s"_s});
        pick(combo(u"Arrangement"_s), u"Maximum"_s);
        workspace().setCursor(knownTime(64));
        QCOMPARE(legend(0), {u"Maximum of 3 ports: 50.00 Gb/s"_s});
        // Six seconds at 25 Gb/s and four at 50.
        pick(combo(u"Smoothing"_s), u"Smoothed: 10 s"_s);
        QCOMPARE(legend(0), {u"Maximum of 3 ports: 35.00 Gb/s"_s});

        // A silent port makes the sum a lower bound, and is not taken for 0 in the mean.
        pick(combo(u"Smoothing"_s), u"Not"_s);
        type(u"leaf02:3"_s);
        workspace().setCursor(knownTime(35));
        pick(combo(u"Arrangement"_s), u"Sum"_s);
        QCOMPARE(legend(0), {u"Sum of 4 ports: ≥ 45.00 Gb/s"_s});
        m_fixture->screenshot(u"board-sum"_s);
        pick(combo(u"Arrangement"_s), u"Mean"_s);
        QCOMPARE(legend(0), {u"Mean of 4 ports: 15.00 Gb/s"_s});
        QVERIFY(plotOf(0).plot().key().marks().contains(Mark::NoReply));
    }

    void aChartFollowsAFilterOverTheRange()
    {
        // The first sends 25 Gb/s for a minute and then 50.
        type(u"uplink and sent > 40%"_s);
        WAIT_FOR(plotOf(0).plot().message().startsWith(u"No port"));
        workspace().setRange({knownTime(90), knownTime(120)});
        WAIT_FOR(labels() == QStringList({u"leaf01 port 3"_s}));
        QCOMPARE(legend(0), {u"leaf01 port 3 → spine01 port 1: 50.00 Gb/s"_s});

        type(u"tier == host"_s);
        pick(combo(u"Arrangement"_s), u"Sum"_s);
        QCOMPARE(legend(0), {u"Sum of 4 ports: 40.00 Gb/s"_s});
        const QSignalSpy notices(&workspace(), &Workspace::noticeRaised);
        type(u"wait >"_s);
        QCOMPARE(notices.size(), 1);
        QCOMPARE(page().model().chart().filter.text(), "tier == host");

        type({});
        QVERIFY(page().model().chart().filter.empty() && page().model().chart().ports.size() == 4);
    }

    void boardsComeBackAndBelongToTheirFabric()
    {
        type(u"leaf[01-02]:4"_s);
        addChart(u"PortRcvData"_s);
        typeAndAccept(*m_fixture, u"rack 1/2"_s);
        chooseUnder(u"Board"_s, u"Save Board As"_s);
        const Board saved = page().model().board();
        QCOMPARE(saved.name, "rack 1/2");

        // A comparison in between leaves it alone.
        chooseFor(Selection::ofPort(m_fixture->port(u"leaf01"_s, 3)), u"Compare Both Ends"_s);
        QCOMPARE(combo(u"Board on show"_s)->currentText(), u"Comparison"_s);
        QCOMPARE(page().model().board().charts[0].ports, page().model().board().charts[1].ports);
        pick(combo(u"Board on show"_s), u"rack 1/2"_s);
        m_fixture->restart(opening());
        WAIT_FOR(page().model().board() == saved);

        m_fixture->restart({sourcePath("tests/fixtures/small.topo")});
        WAIT_FOR(page().model().store().hasFabric());
        QVERIFY(page().model().board() == Board() && combo(u"Board on show"_s)->findText(u"rack 1/2"_s) < 0);

        m_fixture->restart(opening());
        WAIT_FOR(page().model().board() == saved);
        m_fixture->showPage(u"Boards"_s);
        typeAndAccept(*m_fixture, u"rack 3"_s);
        chooseUnder(u"Board"_s, u"Rename Board"_s);
        chooseUnder(u"Board"_s, u"Delete Board"_s);
        QCOMPARE(combo(u"Board on show"_s)->findText(u"rack"_s, Qt::MatchStartsWith), -1);
        for (int step = 0; step < 2; ++step)
            chooseUnder(u"Board"_s, u"Undo"_s);
        QVERIFY(page().model().store().load(u"rack 1/2"_s) == saved && !page().model().store().isSaved(u"rack 3"_s));
    }

    void aColleagueOpensABoardFileAtTheSamePortsAndTime()
    {
        const auto path = m_folder.path() / "shared.ibboard";
        type(u"leaf01:3"_s);
        workspace().setRange({knownTime(20), knownTime(50)});
        workspace().setCursor(knownTime(40));
        QString suggested;
        m_fixture->answerFileDialog(path, [&](QDialog& dialog) { suggested = suggestedName(dialog); });
        chooseUnder(u"Board"_s, u"Save to a Board File"_s);
        WAIT_FOR(std::filesystem::exists(path));
        QCOMPARE(suggested, u"PortXmitData-leaf01-port-3-%1.ibboard"_s.arg(
                                toDateTime(knownTime(40)).toString(u"yyyyMMdd-HHmmss")));
        QVERIFY(toQString(readFile(path)).contains(uR"("port": 3, "name": "leaf01 port 3")"));

        const auto openInNewWindow = [&](const std::vector<std::string>& arguments) {
            m_fixture.reset();
            m_fixture = std::make_unique<WindowFixture>(arguments);
            WAIT_FOR(page().model().store().hasFabric());
            m_fixture->showPage(u"Boards"_s);
            m_fixture->answerFileDialog(path);
            chooseUnder(u"Board"_s, u"Open a Board File"_s);
        };
        openInNewWindow(opening());
        WAIT_FOR(page().model().board().name == "shared");
        QCOMPARE(workspace().range(), TimeRange(knownTime(20), knownTime(50)));
        QCOMPARE(workspace().cursor(), knownTime(40));
        QCOMPARE(legend(0), {u"leaf01 port 3 → spine01 port 1: 25.00 Gb/s"_s});

        m_fixture.reset();
        m_fixture = std::make_unique<WindowFixture>(std::vector<std::string>{path, opening()[1]});
        WAIT_FOR(page().model().board().name == "shared" && page().isVisible());
        QCOMPARE(legend(0), {u"leaf01 port 3 → spine01 port 1: 25.00 Gb/s"_s});
        QCOMPARE(workspace().range(), TimeRange(knownTime(20), knownTime(50)));

        openInNewWindow({sourcePath("tests/fixtures/small.topo")});
        const QSignalSpy notices(&workspace(), &Workspace::noticeRaised);
        WAIT_FOR(!notices.empty() && notices.last()[0].toString().contains(u"another fabric"));
        QVERIFY(page().model().board() == Board());
    }

    void aBoardExportsAsOneFileOrPicture()
    {
        m_fixture->answerFileDialog(sourcePath("tests/fixtures/rack.ibboard"));
        m_fixture->press(Qt::Key_O, Qt::ControlModifier);
        WAIT_FOR(page().model().board().charts.size() == 2 && legend(1).size() == 1);
        m_fixture->screenshot(u"board-file"_s);

        const auto exportAs = [&](const char* name, const QString& type) {
            m_fixture->answerFileDialog(m_fixture->path(name), [&](QDialog& dialog) {
                QTest::keyClick(dialog.findChild<QLineEdit*>(u"fileNameEdit"_s), Qt::Key_Tab);
                QCOMPARE(dialog.focusWidget()->objectName(), u"fileTypeCombo"_s);
                pick(qobject_cast<QComboBox*>(dialog.focusWidget()), type);
            });
            chooseUnder(u"Board"_s, u"Export Data"_s);
            return waitUntil([&] { return std::filesystem::exists(m_fixture->path(name)); });
        };
        QVERIFY(exportAs("exact.csv", u"CSV, exact"_s) && exportAs("shown.csv", u"CSV as displayed"_s));
        const QStringList exact = toQString(readFile(m_fixture->path("exact.csv"))).split(u'\n');
        const QStringList shown = toQString(readFile(m_fixture->path("shown.csv"))).split(u'\n');
        // The error rate, the sum of a minute before, and the sum.
        QVERIFY2(exact.contains(u"2026-03-02T03:01:30.000000Z,2,3125000000,7500000000,"_s),
                 qPrintable(exact.join(u'\n')));
        const QString local = toDateTime(knownTime(90)).toString(u"yyyy-MM-dd'T'HH:mm:ss.zzz");
        QCOMPARE(shown.filter(local + u",2,25,60,,"_s).size(), 1);
        QCOMPARE(shown.first().count(u"PortXmitData (Gb/s)"), 2);

        m_fixture->answerFileDialog(m_fixture->path("board.svg"));
        chooseUnder(u"Board"_s, u"Save Image"_s);
        WAIT_FOR(std::filesystem::exists(m_fixture->path("board.svg")));
        const QString svg = toQString(readFile(m_fixture->path("board.svg")));
        QVERIFY(svg.contains(u"Rack 7") && svg.contains(u"Sum of 2 ports") && svg.contains(u"top 10 by errors"));
    }

    void theBoardsThatComeWithItShowTheDemoAndCanBePutBack()
    {
        m_fixture->restart({"--demo", "--head-start", "30s"});
        QVERIFY(waitForPresent(*m_fixture));
        m_fixture->showPage(u"Boards"_s);
        for (const QString& name : {u"Link health"_s, u"Load"_s, u"Stalls"_s}) {
            pick(combo(u"Board on show"_s), name);
            for (int chart = 0; chart < (name == u"Link health" ? 1 : 4); ++chart)
                WAIT_FOR(plotOf(chart).pointCount() > 0);
            m_fixture->screenshot(u"board-"_s + name);
        }
        const Board original = page().model().board();
        chooseUnder(u"Board"_s, u"Remove Chart"_s);
        QCOMPARE(page().model().store().load(u"Stalls"_s)->charts.size(), 3U);
        chooseUnder(u"Board"_s, u"Delete Board"_s);
        QVERIFY(page().model().board() == original);

        // A filter also finds a port whose link is down at the end of the range.
        const std::vector<Event> events = workspace().history()->events({}).value();
        const auto down = std::ranges::find(events, EventKind::LinkDown, &Event::kind);
        QVERIFY(down != events.end());
        const PortIndex flapping = m_fixture->port(u"leaf08"_s, 9);
        TimeRange range{down->time - std::chrono::seconds(5), down->time};
        while ((*workspace().history()->frameAt(range.to, range.from))->topology()->port(flapping).linked()) {
            range.to += std::chrono::milliseconds(100);
            QVERIFY(range.to < down->time + std::chrono::seconds(3));
        }
        workspace().setRange(range);
        type(u"node == leaf08 and port == 9"_s);
        WAIT_FOR(labels() == QStringList({u"leaf08 port 9"_s}));
    }

    void aLiveFabricGivesALineForEachLane()
    {
        m_fixture->restart({"--simulate", "fat-tree:16", "--head-start", "3", "--interval", "0.2", "--no-collections"});
        QVERIFY(m_fixture->waitForFrames());
        type(u"leaf01:1"_s);
        addChart(u"XmtDataSL_sum"_s);
        // Level 0 fills its 32 bits within seconds.
        WAIT_FOR(legend(1).size() == 16 && legend(1)[3].endsWith(u"b/s"));
        QVERIFY(legend(1)[3].startsWith(u"XmtDataSL3: "));
        m_fixture->screenshot(u"board-lanes"_s);
    }

    void comparesALiveFabricWithARecordingOfIt()
    {
        const auto path = m_folder.path() / "earlier.ibscope";
        const std::vector<std::string> live{"--simulate", "fat-tree:16", "--head-start", "3", "--no-collections"};
        m_fixture->restart(live);
        QVERIFY(m_fixture->waitForFrames());
        QVERIFY(saveExcerpt(*workspace().history(), {}, {}, {.path = path}, [](double) { return true; }));
        m_fixture->restart(live);
        QVERIFY(m_fixture->waitForFrames());
        type(u"leaf01:1"_s);
        m_fixture->answerFileDialog(path);
        chooseUnder(u"Against"_s, u"A Recording"_s);
        QCOMPARE(labels(), QStringList({u"leaf01 port 1"_s, u"leaf01 port 1 in earlier.ibscope"_s}));
        const QList<TimeChart*> pair = charts(2);
        QVERIFY(pair[1]->series()[0].history && pair[1]->pointCount() >= 1);
        QTest::keyClick(page().findChild<QCheckBox*>(u"showEqual"_s), Qt::Key_Space);
        QVERIFY(waitUntil([this] {
            const QString state = cellText(differences(), u"Congestion control"_s, labels()[0]);
            return !state.isEmpty() && state != u"not read by then";
        }));
        QCOMPARE(cellText(differences(), u"Congestion control"_s, labels()[1]), u"not read by then"_s);
    }
};

const bool compareTestRegistered = ibscope::test::registerTest<CompareTest>("compare");

#include "comparetest.moc"
