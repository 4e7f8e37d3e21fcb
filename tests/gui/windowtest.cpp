// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/portmime.h"
#include "gui/ports/portsview.h"
#include "gui/window/time/eventlist.h"
#include "gui/window/time/timestrip.h"
#include "history/recording/recording.h"
#include "knownfabric.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QClipboard>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSignalSpy>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

using namespace ibscope;
using namespace ibscope::test;

namespace {

using std::chrono::minutes;
using std::chrono::seconds;

Time flapTime(int minute)
{
    return fromDateTime({QDate(2026, 3, 2), QTime(21, 0)}) + minutes(minute);
}

/// Six hours with a sweep a minute. From the second hour on, gpu01's link is down for 3 s in each minute. That of gpu02
/// goes down for good in minute 20. gpu03 has no LID in minutes 5 to 9, and again in minutes 200 to 204.
void writeFlappingRecording(const std::filesystem::path& path)
{
    FabricSketch sketch;
    sketch.addSwitch("leaf");
    for (const char* name : {"gpu01 mlx5_0", "gpu02 mlx5_0", "gpu03 mlx5_0"})
        sketch.addHost(name, 0);
    sketch.topology.version = 1;
    for (PortIndex port = 0; port < sketch.topology.ports().size(); ++port)
        sketch.topology.port(port).lid = Lid(port + 1);
    const std::vector<PortIndex> ports = sketch.topology.node(0).ports;
    const auto recorder = Recorder::create({.path = path}).value();
    TopologyPtr topology = std::make_shared<Topology>(sketch.topology);
    const auto append = [&](const Update& update) { QVERIFY(recorder->append(update).has_value()); };
    const auto setLink = [&](PortIndex port, bool up, Time time) {
        Topology next = *topology;
        ++next.version;
        const PortIndex host = sketch.topology.port(port).peer;
        next.node(next.port(host).node).present = up;
        for (const PortIndex end : {port, host}) {
            next.port(end).peer = up ? sketch.topology.port(end).peer : noPort;
            next.port(end).state = up ? PortState::Active : PortState::Down;
            next.port(end).physicalState = up ? PhysicalState::LinkUp : PhysicalState::Polling;
        }
        const TopologyPtr before = std::exchange(topology, std::make_shared<Topology>(std::move(next)));
        append(topology);
        for (const Event& event : changesBetween(*before, *topology, time))
            append(event);
    };
    append(topology);
    for (int minute = 0; minute <= 360; ++minute) {
        if (minute == 5 || minute == 10 || minute == 200 || minute == 205) {
            Topology next = *topology;
            ++next.version;
            const PortIndex host = next.port(ports[3]).peer;
            next.port(host).lid = minute == 5 || minute == 200 ? Lid(0) : sketch.topology.port(host).lid;
            append(topology = std::make_shared<Topology>(std::move(next)));
        }
        auto sweep = std::make_shared<Sweep>(Sweep{flapTime(minute), flapTime(minute), topology});
        for (const Port& port : topology->ports()) {
            PortSample& sample = sweep->ports.emplace_back();
            sample.trafficTime = sample.errorTime = sweep->started;
            sample.states.fill(port.linked() ? SampleState::Valid : SampleState::NoReply);
        }
        append(SweepPtr(sweep));
        if (minute == 20)
            setLink(ports[2], false, flapTime(minute) + seconds(10));
        if (minute >= 60 && minute < 360) {
            setLink(ports[1], false, flapTime(minute) + seconds(10));
            setLink(ports[1], true, flapTime(minute) + seconds(13));
        }
    }
    QVERIFY(recorder->finish().has_value());
}

} // namespace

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
        // All that reaches another window, which is another process.
        QMimeData foreign;
        for (const QString& format : data->formats())
            foreign.setData(format, data->data(format));
        QDragEnterEvent refused(chart->rect().center(), Qt::CopyAction, &foreign, Qt::LeftButton, {});
        QApplication::sendEvent(chart, &refused);
        QVERIFY(!refused.isAccepted());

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

    void hoursOfFlapsAreARowEachAndOneIcon()
    {
        const ScratchFolder folder;
        writeFlappingRecording(folder.path() / "flaps.ibscope");
        WindowFixture fixture({folder.path() / "flaps.ibscope"});
        QVERIFY(fixture.waitForTopology());
        fixture.press(Qt::Key_F8);
        auto* list = fixture.find<EventList>("eventList"_q);
        auto* kinds = fixture.find<QComboBox>("eventKinds"_q);
        auto* words = fixture.find<QLineEdit>("eventFilter"_q);
        const auto* strip = fixture.find<TimeStrip>("timeStrip"_q);
        const auto cell = [&](std::size_t row, std::size_t column) {
            return shownText(list->rows().at(row).cells[column].text);
        };
        WAIT_FOR(list->rows().size() > 301);
        QCOMPARE(strip->caption(), "2026-03-02 "_q + zoneText(flapTime(0)));
        fixture.screenshot("flaps"_q);

        // A flap is the host and both ends going, and all three coming back.
        QCOMPARE(fixture.workspace().history()->events({}).value().size(), 300U * 6 + 3);
        pick(kinds, "Links"_q);
        WAIT_FOR(list->rows().size() == 301);
        QVERIFY2(cell(0, 1).startsWith("The link on leaf port 1 was down for 3 s"_q), qPrintable(cell(0, 1)));
        QCOMPARE(cell(300, 1), "The link on leaf port 2 went down."_q);
        QCOMPARE(cell(300, 3), "gpu02 mlx5_0 port 1"_q);
        QVERIFY(strip->caption().endsWith("filtered"_q));
        QList<int> icons;
        std::size_t counted = 0;
        for (const TimeStrip::Tick& tick : strip->ticks()) {
            counted += tick.count;
            if (tick.hasIcon)
                icons << tick.position;
        }
        QCOMPARE(counted, 301U);
        QCOMPARE(icons,
                 QList({strip->positionOf(flapTime(20) + seconds(10)), strip->positionOf(flapTime(60) + seconds(10))}));
        QTest::keyClicks(words, "GPU02"_q);
        WAIT_FOR(list->rows().size() == 1 && strip->ticks().size() == 1);

        words->clear();
        QTest::keyClicks(words, "gpu03 LID"_q);
        pick(kinds, "Starts of findings"_q);
        WAIT_FOR(list->rows().size() == 2 && cell(0, 1).startsWith("A finding began"_q));
        for (const auto& [row, minute] : {std::pair(0, 200), {1, 5}}) {
            clickOn(*list, list->model()->index(row, 0));
            QVERIFY(std::chrono::abs(fixture.workspace().cursor().value() - flapTime(minute)) <= minutes(1));
        }
        QCOMPARE(std::ranges::count(strip->ticks(), true, &TimeStrip::Tick::hasIcon), 2);
    }

    void pauseFreezesTheViewAndKeepsCollecting()
    {
        WindowFixture fixture({"--simulate", "fat-tree:4", "--interval", "0.2"});
        QVERIFY(fixture.waitForFrames());
        const Workspace& workspace = fixture.workspace();
        const Time shown = workspace.frame()->time();
        const TimeRange range = workspace.range();
        fixture.press(Qt::Key_P, Qt::ControlModifier);
        WAIT_FOR(workspace.state()->frame->time() > shown + seconds(1));
        QVERIFY(workspace.frame()->time() == shown && workspace.range() == range);
        QVERIFY(fixture.text("statusActivity"_q).contains("still polling"_q));
        QVERIFY(
            workspace.history()->samples({fixture.port("leaf01"_q, 1), Counter::XmitData}, {.from = shown})->size() >
            1);
        QVERIFY(fixture.action("Resume the View"_q)->isChecked());
        fixture.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(workspace.followsPresent() && workspace.frame() == workspace.state()->frame);
    }

    void changesThePeriodAndStopsPolling()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(waitForPresent(fixture));
        pick(fixture.find<QComboBox>("period"_q), "Every 100 ms"_q);
        WAIT_FOR(fixture.workspace().state()->status.period < std::chrono::milliseconds(500));
        fixture.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(fixture.text("statusActivity"_q).startsWith("Polling is stopped"_q));
        // A request is answered after the pause has taken hold.
        bool answered = false;
        fixture.workspace().session()->request(ReadRequest{{{fixture.port("leaf01"_q, 1), AttributeId::PortCounters}}},
                                               this, [&](const Response&) { answered = true; });
        WAIT_FOR(answered);
        const Time paused = fixture.workspace().present();
        QTest::qWait(700);
        QVERIFY(fixture.workspace().frame()->sweep()->started <= paused);
        fixture.screenshot("stopped"_q);
        for (auto* button : fixture.find<QWidget>("stoppedBar"_q)->findChildren<QAbstractButton*>()) {
            if (commandName(button->text()) == u"Start Polling the Fabric")
                QTest::mouseClick(button, Qt::LeftButton);
        }
        QVERIFY(fixture.text("stoppedBar"_q).isEmpty());
        QVERIFY(fixture.waitForFrames(3));
    }

    void filtersByAnExpressionWithCompletionAndErrorsInPlace()
    {
        WindowFixture fixture({sourcePath("tests/fixtures/small.topo")});
        QVERIFY(fixture.waitForTopology());
        fixture.showPage("Ports"_q);
        auto* view = fixture.find<PortsView>("portsTable"_q);
        const PortTableModel& model = view->ports();
        auto* field = fixture.find<QLineEdit>("portsFilter"_q);
        QTest::mouseClick(field, Qt::LeftButton);
        WAIT_FOR(model.rowCount() == 28);
        const auto type = [&](const QString& text) {
            for (const QChar character : text)
                QTest::keyClicks(QApplication::activePopupWidget() ? QApplication::activePopupWidget() : field,
                                 character);
        };
        type("spee"_q);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(field->text(), "speed "_q);
        // Six of the file's cables are slower than EDR.
        type("< EDR"_q);
        WAIT_FOR(model.rowCount() == 12);

        type(" and wiat > 10%"_q);
        WAIT_FOR(fixture.text("portsCount"_q) == "Not applied"_q &&
                 fixture.find<QWidget>("filterProblem"_q)->isVisible());
        QCOMPARE(fixture.text("filterProblem"_q), "There is no \"wiat\". Did you mean wait?"_q);
        fixture.screenshot("filter-problem"_q);
        field->clear();
        type("not wait > 10%"_q);
        WAIT_FOR(fixture.text("portsCount"_q) == "0 ports, 28 unknown"_q);
        QVERIFY(!fixture.find<QWidget>("filterProblem"_q)->isVisible());

        field->clear();
        type("leaf2"_q);
        WAIT_FOR(model.rowCount() == 7);
        const QPoint place =
            pointOn(*view, model.index(model.rowOf(fixture.port("leaf2"_q, 8)), model.sectionOf(PortProperty::Link)));
        QContextMenuEvent click(QContextMenuEvent::Mouse, place, view->viewport()->mapToGlobal(place));
        QApplication::sendEvent(view->viewport(), &click);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> entries = menu->actions();
        const auto entry = std::ranges::find(entries, "&Filter by This"_q, &QAction::text);
        QVERIFY(entry != entries.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*entry).center());
        QMenu* conditions = QMenu::menuInAction(*entry);
        WAIT_FOR(conditions->isVisible());
        QTest::mouseClick(conditions, Qt::LeftButton, {},
                          conditions->actionGeometry(conditions->actions().first()).center());
        QCOMPARE(field->text(), "leaf2 and link == 12xQDR"_q);
        WAIT_FOR(model.rowCount() == 1);
    }

    void portsShowTrafficOnceAndTheErrorsOnScreen()
    {
        WindowFixture fixture({"--demo", "--head-start", "20s"});
        QVERIFY(waitForPresent(fixture));
        fixture.showPage("Ports"_q);
        auto* view = fixture.find<PortsView>("portsTable"_q);
        const PortTableModel& model = view->ports();
        QTest::keyClicks(fixture.find<QLineEdit>("portsFilter"_q), "leaf05 and port >= 5 and port <= 6"_q);
        WAIT_FOR(model.rowCount() == 2);
        // The demo's bad cable is in port 5.
        const auto errors = [&](int row) {
            return model.index(row, model.sectionOf(PortProperty::ErrorCounters)).data().toString();
        };
        const auto isMarked = [&](int row) {
            const auto picture = [](const QIcon& icon) { return icon.pixmap(16).toImage(); };
            return picture(model.index(row, 0).data(Qt::DecorationRole).value<QIcon>()) ==
                   picture(theme::severityIcon(Severity::Error));
        };
        WAIT_FOR(errors(0).contains("PortRcvErrors +"_q) && isMarked(0));
        QVERIFY(errors(1).isEmpty() && !isMarked(1));
        QCOMPARE(model.sectionOf(Counter::XmitData), -1);
        const int newErrors = model.sectionOf(Figure::ErrorTotal);
        QVERIFY(view->columnViewportPosition(newErrors) + view->columnWidth(newErrors) <= view->viewport()->width());
        QVERIFY(model.index(0, newErrors).data(Qt::ToolTipRole).toString().contains("PortRcvErrors"_q));
    }

    void theManualIsBuiltInAndItsLinksLead()
    {
        WindowFixture fixture({sourcePath("tests/fixtures/small.topo")});
        fixture.press(Qt::Key_F1, Qt::ShiftModifier);
        auto* text = fixture.find<QTextBrowser>("manualText"_q);
        auto* pages = fixture.find<QListWidget>("manualPages"_q);
        QCOMPARE(text->source().fileName(), "README.md"_q);
        int files = 0;
        for (const auto& file : std::filesystem::recursive_directory_iterator(sourcePath("docs")))
            files += file.path().extension() == ".md" ? 1 : 0;
        QCOMPARE(pages->count(), files);

        QTest::keyClicks(fixture.find<QLineEdit>("manualSearch"_q), "levels of nesting"_q);
        QVERIFY(pages->isRowHidden(0));
        QTest::keyClick(fixture.find<QLineEdit>("manualSearch"_q), Qt::Key_Return);
        QCOMPARE(text->source().fileName(), "filters.md"_q);
        QCOMPARE(text->textCursor().selectedText(), "levels of nesting"_q);

        text->moveCursor(QTextCursor::Start);
        QVERIFY(text->find("a sea"_q));
        QTextCursor link = text->textCursor();
        link.clearSelection();
        text->setTextCursor(link);
        QTest::mouseClick(text->viewport(), Qt::LeftButton, {}, text->cursorRect().center());
        QCOMPARE(text->source().fileName(), "window.md"_q);
        QCOMPARE(text->textCursor().block().text(), "Finding a port"_q);
        QVERIFY(text->cursorRect().top() >= 0 && text->cursorRect().top() < 60);
        QCOMPARE(pages->currentItem()->text(), "The window"_q);
        QTest::mouseClick(fixture.find<QWidget>("manualBack"_q), Qt::LeftButton);
        QCOMPARE(text->source().fileName(), "filters.md"_q);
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

const bool windowTestRegistered = ibscope::test::registerTest<WindowTest>("window");

#include "windowtest.moc"
