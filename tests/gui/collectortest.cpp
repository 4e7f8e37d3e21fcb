// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/attachment.h"
#include "gui/cables/hardwarefeed.h"
#include "gui/charts/timeplot.h"
#include "gui/overview/findingspanel.h"
#include "gui/overview/heatplot.h"
#include "gui/window/desktopalerts.h"
#include "support/process.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QLineEdit>
#include <QWindow>

#include <csignal>

using namespace ibscope;
using namespace ibscope::test;

/// dunst, with a message bus and a display of its own.
class NotificationDaemon {
public:
    NotificationDaemon()
    {
        m_bus.waitForOutput("\n");
        m_display.waitForOutput("\n");
        m_dunst.emplace(Launch{{"stdbuf", "-oL", "dunst", "-print", "-config", "/dev/null"},
                               {{"DBUS_SESSION_BUS_ADDRESS", m_address},
                                {"DISPLAY", ':' + std::string(trimmed(m_display.out()))},
                                {"WAYLAND_DISPLAY", "none"}}});
        m_dunst->waitUntil(
            [this] {
                return run({{"dbus-send", "--bus=" + m_address, "--print-reply", "--dest=org.freedesktop.DBus", "/",
                             "org.freedesktop.DBus.GetNameOwner", "string:org.freedesktop.Notifications"}})
                           .status == 0;
            },
            "name on the bus");
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_address.c_str());
    }

    QString shown() const { return QString::fromStdString(m_dunst->out()); }

private:
    ScratchFolder m_folder;
    std::string m_address = "unix:path=" + (m_folder.path() / "bus").string();
    Process m_bus{{{"dbus-daemon", "--session", "--nofork", "--print-address", "--address=" + m_address}}};
    Process m_display{{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp"}}};
    std::optional<Process> m_dunst;
};

/// `ibscope-cli collect` on the demo.
class DemoCollector {
public:
    DemoCollector()
    {
        start();
        m_process->waitForOutput("raised slow-link");
    }

    void start()
    {
        m_process.emplace(Launch{{programPath("ibscope-cli"), "collect", folder(), "--demo", "--interval", "1"}});
        m_process->waitForOutput("Collecting into");
    }

    void kill()
    {
        m_process->sendSignal(SIGKILL);
        m_process->wait();
    }

    std::string folder() const { return m_scratch.path() / "archive"; }
    std::string journal() const { return m_process->err(); }

private:
    ScratchFolder m_scratch;
    std::optional<Process> m_process;
};

/// Without Enter, which the list of findings would take if the dialog has yet to get the focus.
static void writeNote(WindowFixture& fixture, const QString& text)
{
    fixture.answerDialog([text](QDialog& dialog) {
        dialog.findChild<QLineEdit*>()->setText(text);
        dialog.accept();
    });
}

class CollectorTest : public QObject {
    Q_OBJECT

private slots:
    void whatOneWindowSaysIsThereForTheNext()
    {
        const DemoCollector collector;
        WindowFixture fixture({"--attach", collector.folder()});
        const auto rows = [&] { return fixture.window().findChild<FindingsPanel*>()->rows(); };
        WAIT_FOR(!rows().empty() && fixture.workspace().frame()->sweep());
        auto* list = fixture.window().findChild<FindingsPanel*>()->findChild<QAbstractItemView*>();
        list->setFocus();
        writeNote(fixture, "ticket 17"_q);
        fixture.press(Qt::Key_Delete);
        WAIT_FOR(rows().back().acknowledged);
        const std::string id = rows().back().finding->id;
        writeNote(fixture, "cable ordered"_q);
        fixture.press(Qt::Key_M, Qt::ControlModifier);
        const auto hasMarker = [&] {
            return std::ranges::any_of(fixture.workspace().history()->events({}).value(),
                                       [](const Event& event) { return event.detail.starts_with("cable ordered ("); });
        };
        WAIT_FOR(hasMarker());

        fixture.restart({"--attach", collector.folder()});
        WAIT_FOR(!rows().empty() && rows().back().shared);
        QCOMPARE(rows().back().finding->id, id);
        QCOMPARE(rows().back().shared->note, "ticket 17");
        QVERIFY(hasMarker());
        QVERIFY(toQString(collector.journal()).contains(toQString("acknowledges " + id)));
    }

    void givesNoVerdictWhileTheCollectorIsAwayAndThenHasBothItsRuns()
    {
        DemoCollector collector;
        WindowFixture fixture({"--attach", collector.folder()});
        Workspace& workspace = fixture.workspace();
        QStringList notices;
        connect(&workspace, &Workspace::noticeRaised, this, [&](const QString& text) { notices << text; });
        QVERIFY(fixture.waitForFrames(3));
        const auto stored = [&] { return Recording::open(collector.folder()).value()->sweepBefore(Time::max()); };
        const Time before = workspace.frame()->time();
        WAIT_FOR(stored() > before);
        const PortIndex port = fixture.selectPort("leaf05"_q, 5);

        collector.kill();
        WAIT_FOR(fixture.text("statusActivity"_q).startsWith(u"Interrupted"));
        QVERIFY(workspace.verdict()->outcome() == Verdict::Outcome::Blind);
        const Time restarted = monotonicNow();
        collector.start();
        WAIT_FOR(workspace.frame()->time() > restarted && workspace.verdict()->fabricInSight());
        QCOMPARE(fixture.port("leaf05"_q, 5), port);

        notices.clear();
        workspace.setCursor(before);
        WAIT_FOR(workspace.frame()->time() <= before && workspace.frame()->sweep());
        WAIT_FOR(std::ranges::count(*workspace.findings(), "slow-link", &Finding::kind) > 0);
        fixture.showPanel("Charts"_q);
        auto* chart = fixture.find<TimeChart>("trafficChart"_q);
        WAIT_FOR(chart->isLoaded() && chart->pointCount() > 0);
        QCOMPARE(notices, QStringList());
    }

    void pagesSayWhyTheyAreEmptyWhileTheCollectorIsAway()
    {
        DemoCollector collector;
        WindowFixture fixture({"--attach", collector.folder()});
        Workspace& workspace = fixture.workspace();
        QVERIFY(fixture.waitForFrames(3));
        const Time before = workspace.frame()->time();
        QVERIFY(fixture.waitForFrames(2));
        workspace.setCursor(before);
        WAIT_FOR(workspace.frame()->time() <= before);
        collector.kill();
        WAIT_FOR(workspace.state()->status.phase == SourceStatus::Phase::Interrupted);
        const auto namesTheTrouble = [&](const QString& text) {
            return !text.isEmpty() && toQString(workspace.state()->status.problem).contains(text);
        };

        const auto* heat = fixture.find<HeatPlot>("Heat map"_q);
        QTest::keyClick(fixture.find<QComboBox>("Heat map rows"_q), Qt::Key_End);
        WAIT_FOR(namesTheTrouble(heat->view().problem));
        WAIT_FOR(namesTheTrouble(fixture.find<TimeChart>("throughputChart"_q)->plot().message()));

        workspace.select(Selection::ofNode(fixture.node("leaf05"_q)));
        fixture.showPanel("Charts"_q);
        WAIT_FOR(namesTheTrouble(fixture.find<TimeChart>("trafficChart"_q)->plot().message()));

        const auto* feed = fixture.showPage("Cables"_q)->findChild<HardwareFeed*>();
        QVERIFY(feed != nullptr);
        WAIT_FOR(!feed->absence().startsWith(u"Loading"));

        fixture.showPage("Overview"_q);
        collector.start();
        WAIT_FOR(heat->view().problem.isEmpty());
    }

    void notifiesAndMarksTheTitleOnlyWhileNotInFront()
    {
        const NotificationDaemon daemon;
        WindowFixture fixture({"--simulate", "fat-tree:8"});
        DesktopAlerts alerts(fixture.window(), fixture.workspace());
        const auto showsSlowLink = [&] {
            return std::ranges::count(*fixture.workspace().findings(), "slow-link", &Finding::kind) > 0;
        };
        const SessionSettings faulty{.source = {.kind = SourceSpec::Kind::Simulation, .simulate = "demo"}};

        fixture.workspace().open(faulty);
        QVERIFY(waitUntil(showsSlowLink));
        QVERIFY(fixture.window().windowTitle().startsWith(u"SIMULATED"));

        // It is no widget, so it stands for another program's window.
        QWindow another;
        another.show();
        another.requestActivate();
        QVERIFY(waitUntil([] { return QApplication::activeWindow() == nullptr; }));
        QCOMPARE(daemon.shown(), QString());
        fixture.workspace().open(faulty);
        QVERIFY(waitUntil([&] { return daemon.shown().contains(u"urgency: "); }));
        QVERIFY(daemon.shown().contains(u"summary: 'SIMULATED"));
        QVERIFY(daemon.shown().contains(QString::fromStdString(fixture.workspace().findings()->front().summary)));
        QVERIFY(fixture.window().windowTitle().contains(QRegularExpression(R"(^\(\d+\) SIMULATED)"_q)));

        fixture.window().activateWindow();
        QVERIFY(waitUntil([&] { return fixture.window().windowTitle().startsWith(u"SIMULATED"); }));
    }
};

const bool collectorTestRegistered = ibscope::test::registerTest<CollectorTest>("collector");

#include "collectortest.moc"
