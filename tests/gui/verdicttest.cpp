// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/findingspanel.h"
#include "pipeline/recordedfindings.h"
#include "support/process.h"
#include "support/watchedfabric.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QLabel>
#include <QListView>
#include <QToolButton>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

namespace {

WatchedFabric watchedTree()
{
    return WatchedFabric(SimulatedFabric(sim::FatTree{.leaves = 3, .spines = 2, .hostsPerLeaf = 3}));
}

std::string saved(const History& history, const std::filesystem::path& path, bool withItsFindings)
{
    auto recorder = Recorder::create({.path = path}).value();
    if (withItsFindings)
        recorder = withFindings(std::move(recorder), {});
    if (!history.replay({}, [&](const Update& update) { return recorder->append(update).has_value(); }) ||
        !recorder->finish())
        throw std::runtime_error("The recording was not written.");
    return path;
}

bool showsTheTick(WindowFixture& fixture)
{
    const auto* icon = fixture.find<QLabel>("verdictIcon"_q);
    return icon->pixmap().toImage() ==
           theme::icon(theme::Icon::Good).pixmap(icon->size(), icon->devicePixelRatioF()).toImage();
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordingHasTheVerdictOfCheckAtEveryTime()
    {
        WatchedFabric watched = watchedTree();
        const PortId port = watched.fabric.port("leaf02", 4);
        watched.history = LiveHistory::create();
        const Time start = watched.fabric.now();
        watched.watch(20s);
        watched.fabric.apply(sim::SetCounter{port, Counter::SymbolErrors, 30'000});
        watched.watch(3s);
        watched.fabric.apply(sim::ClearCounters{port, {}});
        watched.watch(130s);

        const ScratchFolder folder;
        for (const bool recorded : {true, false}) {
            const std::string file = saved(*watched.history, folder.path() / (recorded ? "a" : "b"), recorded);
            WindowFixture fixture({"--open", file});
            WAIT_FOR(fixture.text("verdict"_q) == "1 error"_q);
            const Finding finding = fixture.workspace().findings()->at(0);
            const std::string printed = runCli({"check", "--open", file}).out;
            QVERIFY2(printed.starts_with("[error] " + finding.summary + "\n    " + finding.evidence.at(0)),
                     printed.c_str());
            QVERIFY(printed.find("Since: " + formatTime(finding.since)) != std::string::npos);

            fixture.workspace().setCursor(start + 15s);
            WAIT_FOR(fixture.text("verdict"_q) == "No problems found"_q);
            QVERIFY(showsTheTick(fixture));
            fixture.workspace().setCursor(start + 5s);
            WAIT_FOR(fixture.text("verdict"_q) == "No problems in what was seen"_q);
            QVERIFY(!showsTheTick(fixture) && fixture.text("coverage"_q).contains(u"too short"));
            fixture.workspace().setCursor(start + 140s);
            WAIT_FOR(fixture.text("verdict"_q) == "1 error"_q);

            QTest::mouseClick(fixture.find<QToolButton>("Acknowledge"_q), Qt::LeftButton);
            QCOMPARE(fixture.text("verdict"_q), "1 error (1 acknowledged)"_q);
            QVERIFY(!showsTheTick(fixture));
        }
    }

    void aHostListWithAHostThatIsGoneGetsNoTick()
    {
        WatchedFabric watched = watchedTree();
        watched.history = LiveHistory::create();
        watched.watch(20s);

        const ScratchFolder folder;
        WindowFixture fixture({"--open", saved(*watched.history, folder.path() / "a", true)});
        WAIT_FOR(fixture.text("verdict"_q) == "No problems found"_q);
        fixture.workspace().narrowTo("node[0009-0010]"_q);
        WAIT_FOR(fixture.text("verdict"_q) == "No problems in what was seen"_q);
        QVERIFY(!showsTheTick(fixture) && fixture.text("coverage"_q).contains(u"node0010"));
    }

    void aBaselineInARecordingEndsErrorsButNotALostLink()
    {
        WatchedFabric watched = watchedTree();
        watched.history = LiveHistory::create();
        watched.watch(5s);
        watched.fabric.apply(sim::SetCounter{watched.fabric.port("leaf02", 4), Counter::SymbolErrors, 30'000});
        watched.fabric.apply(sim::Unplug{watched.fabric.port("leaf03", 5)});
        watched.watch(60s);

        const ScratchFolder folder;
        for (const bool recorded : {true, false}) {
            WindowFixture fixture(
                {"--open", saved(*watched.history, folder.path() / (recorded ? "a" : "b"), recorded)});
            WAIT_FOR(fixture.text("verdict"_q) == "1 error, 1 warning"_q);
            fixture.workspace().session()->setBaseline(watched.fabric.now() - 20s);
            WAIT_FOR(fixture.text("verdict"_q) == "1 warning"_q);
            QCOMPARE(fixture.workspace().findings()->at(0).kind, "link-down");
            fixture.workspace().session()->setBaseline(Time::min());
            WAIT_FOR(fixture.text("verdict"_q) == "1 error, 1 warning"_q);
        }
    }

    void thisHostsOwnCableIsNoAllClear()
    {
        WatchedFabric watched = watchedTree();
        watched.history = LiveHistory::create();
        watched.watch(15s);
        watched.fabric.apply(sim::Unplug{watched.fabric.port("node0001")});
        watched.watch(15s);
        const ScratchFolder folder;
        WindowFixture fixture({"--open", saved(*watched.history, folder.path() / "a", true)});
        WAIT_FOR(fixture.text("verdict"_q) == "No fabric in sight, 1 error"_q);
        QVERIFY(fixture.text("coverage"_q).contains(u"own link is down"));
    }

    void stoppingThePollingTakesTheTickAway()
    {
        WindowFixture fixture(smallSimulation());
        WAIT_FOR(showsTheTick(fixture));
        fixture.workspace().setSchedule({.activity = Schedule::Activity::Requests});
        WAIT_FOR(!showsTheTick(fixture) && fixture.text("coverage"_q).contains(u"stopped"));
    }

    void aBaselineForOneCableLeavesTheOtherFindings()
    {
        WindowFixture fixture({"--demo", "--head-start", "20s"});
        QVERIFY(waitForPresent(fixture));
        const auto sinceOf = [&](std::string_view kind) {
            const Findings& findings = *fixture.workspace().findings();
            const auto found = std::ranges::find(findings, kind, &Finding::kind);
            return found == findings.end() ? Time::max() : found->since;
        };
        auto* button = fixture.find<QToolButton>("Baseline"_q);
        auto* list = fixture.find<QListView>("Findings"_q);
        const Time before = fixture.workspace().present() - 5s;
        WAIT_FOR(sinceOf("bad-cable") < before && button->isVisible());
        list->setFocus();
        const PortIndex cable = fixture.workspace().findings()->front().ports.front();
        QTest::keyClick(list, Qt::Key_B);
        QVERIFY(fixture.workspace().selection() == Selection::ofPort(cable));
        QVERIFY(fixture.text("noticeBar"_q).contains(u"Counting from now"));
        WAIT_FOR(sinceOf("bad-cable") > before);
        QVERIFY(sinceOf("slow-link") < before);
    }
};

const bool verdictTestRegistered = ibscope::test::registerTest<VerdictTest>("verdict");

#include "verdicttest.moc"
