// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/portmime.h"
#include "gui/ports/portsview.h"
#include "gui/window/time/eventlist.h"
#include "gui/window/time/timestrip.h"
#include "windowsteps.h"

#include <QClipboard>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>
#include <QToolButton>

using namespace ibscope;
using namespace ibscope::test;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void findsChartsOverlaysAndExportsOnTheDemo()
    {
        WindowFixture fixture;
        QVERIFY(waitForPresent(fixture));
        QVERIFY(fixture.find<QToolButton>("sourceBadge"_q)->text().startsWith("SIMULATED"_q));
        QVERIFY(fixture.workspace().present() - fixture.workspace().state()->span->range.from >
                std::chrono::minutes(4));
        QVERIFY(fixture.text("statusActivity"_q).contains(" ports answered in "_q));
        QVERIFY(fixture.window().minimumSizeHint().width() <= 1366 &&
                fixture.window().minimumSizeHint().height() <= 700);
        fixture.screenshot("start"_q);

        const PortIndex first = fixture.port("leaf07"_q, 33);
        const PortIndex second = fixture.port("leaf01"_q, 1);
        chartOverlayAndExport(fixture, "leaf07:33"_q, first, second, "Traffic"_q, fixture.path("chart.csv"));
        fixture.screenshot("charts"_q);
        const auto rows = readCsv(fixture.path("chart.csv"));
        QVERIFY(rows.size() > 250);
        const HistoryPtr history = fixture.workspace().history();
        for (const auto& row : {rows.first(), rows.last()}) {
            const FramePtr frame = history->frameAt(*parseTime(row["time"_q].toStdString()), Time::min()).value();
            QCOMPARE(row["leaf07 port 33 PortXmitData"_q],
                     QString::number(frame->sample(first, Counter::XmitData).value));
            QCOMPARE(row["leaf01 port 1 PortRcvData"_q],
                     QString::number(frame->sample(second, Counter::RcvData).value));
        }

        fixture.showPanel("Counters"_q);
        fixture.screenshot("counters"_q);
        fixture.showPanel("Properties"_q);
        WAIT_FOR(cellText(*fixture.find<SmallTable>("propertiesTable"_q), "Port"_q, "Peer"_q) == "spine02 port 7"_q);
        fixture.screenshot("properties"_q);
        QTest::mouseClick(fixture.find<QWidget>("detailsPeer"_q), Qt::LeftButton);
        WAIT_FOR(fixture.text("detailsTitle"_q) == "spine02 port 7"_q);
        fixture.press(Qt::Key_Up, Qt::AltModifier);
        WAIT_FOR(fixture.text("detailsTitle"_q) == "leaf07 port 33"_q);

        fixture.search("leaf07"_q);
        fixture.showPanel("Ports"_q);
        WAIT_FOR(cellText(*fixture.find<SmallTable>("nodePortsTable"_q), "Port 33"_q, "Peer"_q) == "spine02 port 7"_q);
        fixture.screenshot("node"_q);
        fixture.showPage("Ports"_q);
        fixture.press(Qt::Key_F8);
        fixture.workspace().step(-60);
        fixture.screenshot("ports"_q);
    }

    void clickInTheTreeChartsThePortAndADropOverlaysAnother()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(waitForPresent(fixture));
        auto* tree = fixture.find<FabricTree>("fabricTree"_q);
        auto* chart = fixture.find<TimeChart>("trafficChart"_q);
        const PortIndex port = fixture.port("leaf01"_q, 2);
        WAIT_FOR(tree->fabric().indexOfPort(port).isValid());
        clickOn(*tree, tree->fabric().indexOfPort(port));
        WAIT_FOR(chart->isVisible() && chart->pointCount() > 0);
        QCOMPARE(chart->series().front().key.port, port);

        const PortIndex other = fixture.port("leaf01"_q, 3);
        const std::unique_ptr<QMimeData> data(mimeDataFor({other}));
        QDragEnterEvent enter(chart->rect().center(), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(chart->rect().center(), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(chart, &enter);
        QApplication::sendEvent(chart, &drop);
        WAIT_FOR(chart->series().back().key.port == other);
        QTest::mouseClick(fixture.find<QToolButton>("Remove leaf01 port 3 from the charts"_q), Qt::LeftButton);
        WAIT_FOR(chart->series().back().key.port == port);
    }

    void scrubsStepsAndReturnsToLive()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(waitForPresent(fixture));
        Workspace& workspace = fixture.workspace();
        const PortIndex port = fixture.selectPort("leaf01"_q, 1);
        fixture.showPanel("Counters"_q);
        const auto* counters = fixture.find<SmallTable>("countersTable"_q);
        auto* strip = fixture.find<TimeStrip>("timeStrip"_q);

        const std::vector<Sample> samples = workspace.history()->samples({port, Counter::XmitData}, {}).value();
        const auto shows = [&](const Sample& sample) {
            return cellText(*counters, "PortXmitData"_q, "Value"_q) == countText(sample.value);
        };
        QVERIFY(samples.at(9).value < samples.at(10).value && samples.at(10).value < samples.at(11).value);
        QTest::mouseClick(strip, Qt::LeftButton, {},
                          {strip->positionOf(samples[10].time + std::chrono::milliseconds(400)), 10});
        WAIT_FOR(shows(samples[10]));
        QVERIFY(fixture.text("statusActivity"_q).contains("not live"_q));
        fixture.press(Qt::Key_Left);
        WAIT_FOR(shows(samples[9]));
        fixture.press(Qt::Key_Right, Qt::AltModifier);
        fixture.press(Qt::Key_Right, Qt::AltModifier);
        WAIT_FOR(shows(samples[11]));

        fixture.press(Qt::Key_B, Qt::ControlModifier);
        fixture.press(Qt::Key_Right);
        WAIT_FOR(cellText(*counters, "PortXmitData"_q, "Since baseline"_q) ==
                 amountText(samples[12].value - samples[11].value, Unit::Words));

        const int from = strip->positionOf(samples[5].time);
        QTest::mousePress(strip, Qt::LeftButton, Qt::ShiftModifier, {from, 10});
        QTest::mouseRelease(strip, Qt::LeftButton, Qt::ShiftModifier, {strip->positionOf(samples[15].time), 10});
        QVERIFY(std::abs(toSeconds(workspace.range().to - workspace.range().from) - 10) < 0.5);
        fixture.press(Qt::Key_F5);
        QVERIFY(workspace.followsPresent());
        QVERIFY(workspace.frame() == workspace.state()->frame);
    }

    void markerIsListedAndLeadsToItsTime()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(waitForPresent(fixture));
        const Time then = fixture.workspace().present() - std::chrono::seconds(10);
        fixture.workspace().setCursor(then);
        typeAndAccept(fixture, "cable replaced"_q);
        fixture.press(Qt::Key_M, Qt::ControlModifier);
        fixture.press(Qt::Key_F5);
        fixture.press(Qt::Key_F8);
        auto* list = fixture.find<EventList>("eventList"_q);
        WAIT_FOR(!list->rows().empty() && shownText(list->rows().front().cells[1].text).contains("cable replaced"_q));
        clickOn(*list, list->model()->index(0, 0));
        QVERIFY(fixture.workspace().cursor() == then);
    }

    void changesThePeriodAndPauses()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(waitForPresent(fixture));
        pick(fixture.find<QComboBox>("period"_q), "Every 100 ms"_q);
        WAIT_FOR(fixture.workspace().state()->status.period < std::chrono::milliseconds(500));
        fixture.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(fixture.text("statusActivity"_q).startsWith("Paused"_q));
        // A request is answered after the pause has taken hold.
        bool answered = false;
        fixture.workspace().session()->request(ReadRequest{{{fixture.port("leaf01"_q, 1), AttributeId::PortCounters}}},
                                               this, [&](const Response&) { answered = true; });
        WAIT_FOR(answered);
        const Time paused = fixture.workspace().present();
        QTest::qWait(700);
        QVERIFY(fixture.workspace().frame()->sweep()->started <= paused);
        fixture.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(fixture.waitForFrames(3));
    }

    void sortsFiltersCopiesAndExportsThePortsTable()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(waitForPresent(fixture));
        fixture.workspace().step(-1);
        WAIT_FOR(fixture.workspace().cursor() && fixture.workspace().frame() != fixture.workspace().state()->frame);
        const FramePtr frame = fixture.workspace().frame();
        fixture.showPage("Ports"_q);
        auto* view = fixture.find<PortsView>("portsTable"_q);
        const PortTableModel& model = view->ports();
        WAIT_FOR(model.rowCount() == int(frame->sweep()->portsAsked));

        clickOn(*view, model.index(1, model.sectionOf(PortProperty::State)));
        const PortIndex selected = model.portAt(1);
        QVERIFY(fixture.workspace().selection() == Selection::ofPort(selected));
        QHeaderView* header = view->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(model.sectionOf(Figure::XmitLoad)) + 20, 5});
        WAIT_FOR(std::ranges::is_sorted(model.order()->ports, std::greater(),
                                        [&](PortIndex port) { return frame->load(port); }));
        QCOMPARE(model.portAt(view->selectionModel()->selectedRows().at(0).row()), selected);

        QTest::keyClicks(fixture.find<QLineEdit>("portsFilter"_q), "leaf01:2"_q);
        pick(fixture.find<QComboBox>("portsValues"_q), "Raw"_q);
        fixture.chooseFromContextMenu(header->viewport(), {20, 5}, "PortXmitData"_q);
        const PortIndex port = fixture.port("leaf01"_q, 2);
        const std::uint64_t sent = frame->sample(port, Counter::XmitData).value;
        WAIT_FOR(model.rowCount() == 1 && cellText(*view, "leaf01"_q, "PortXmitData"_q) == countText(sent));
        QTest::keyClick(view, Qt::Key_C, Qt::ControlModifier);
        WAIT_FOR(QGuiApplication::clipboard()->text().contains(u',' + QString::number(sent) + u','));

        pick(fixture.find<QComboBox>("portsValues"_q), "Rates"_q);
        WAIT_FOR(model.values() == Measure::Rate);
        fixture.answerFileDialog(fixture.path("ports"));
        fixture.chooseFromContextMenu(view->viewport(), {20, 8}, "Export Table"_q);
        WAIT_FOR(std::filesystem::exists(fixture.path("ports.csv")));
        const auto rows = readCsv(fixture.path("ports.csv"));
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows[0]["node_guid"_q], guidText(frame->topology()->nodeOf(port).guid));
        QVERIFY(std::abs(rows[0]["PortXmitData_bytes_per_s"_q].toDouble() / *frame->rate(port, Counter::XmitData) - 4) <
                1e-6);

        clickOn(*view, model.index(0, model.sectionOf(PortProperty::Peer)));
        QVERIFY(fixture.workspace().selection() == Selection::ofPort(frame->topology()->port(port).peer));
        QVERIFY(!view->isVisible());
    }

    void hostListNarrowsTheTreeAndTheTable()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(fixture.waitForFrames());
        fixture.showPage("Ports"_q);
        const PortTableModel& model = fixture.find<PortsView>("portsTable"_q)->ports();
        const FabricTreeModel& tree = fixture.find<FabricTree>("fabricTree"_q)->fabric();
        fixture.search("node[0001-0002,9999]"_q);
        // Two hosts on one leaf: two cables.
        WAIT_FOR(model.rowCount() == 4 && tree.index(1, 0).data() == "Hosts (2)"_q &&
                 tree.index(0, 0).data() == "Switches (1)"_q);
        QVERIFY(fixture.text("noticeBar"_q).contains("node9999"_q));
        QVERIFY(fixture.text("scopeBar"_q).contains("node[0001-0002,9999]"_q));
        fixture.screenshot("narrowed"_q);

        fixture.search("node[0001-"_q);
        WAIT_FOR(fixture.text("noticeBar"_q).contains(u'['));
        QCOMPARE(model.rowCount(), 4);
        fixture.press(Qt::Key_Escape);
        fixture.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        WAIT_FOR(tree.index(1, 0).data() == "Hosts (16)"_q && model.rowCount() > 4);
    }

    void restoresItsLayoutAndColours()
    {
        WindowFixture fixture(smallSimulation());
        fixture.showPage("Ports"_q);
        fixture.press(Qt::Key_F8);
        fixture.chooseFromContextMenu(fixture.find<PortsView>("portsTable"_q)->horizontalHeader()->viewport(), {20, 5},
                                      "LID"_q);
        fixture.action("Dark"_q)->trigger();
        theme::apply(theme::Scheme::Light);

        fixture.restart(smallSimulation());
        QVERIFY(fixture.find<PortsView>("portsTable"_q)->isVisible());
        QVERIFY(fixture.find<PortsView>("portsTable"_q)->ports().sectionOf(PortProperty::Lid) >= 0);
        QVERIFY(fixture.find<QDockWidget>("eventDock"_q)->isVisible());
        QVERIFY(theme::isDark());
    }
};

QTEST_MAIN(WindowTest)
#include "windowtest.moc"
