// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/alerttracker.h"

#include "support/watchedfabric.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

/// Notes each alert of a simulated fabric as "raised link-down".
struct AlertedFabric {
    explicit AlertedFabric(Duration period = 10s,
                           const sim::FatTree& shape = {.leaves = 4, .spines = 3, .hostsPerLeaf = 4})
        : watched(SimulatedFabric(shape), {}, period)
    {
        watched.fabric.startJobs(0.3);
        watched.afterSweep = [this](const Sweep& sweep) {
            for (const AlertChange& change : tracker.judge(*watched.pipeline.verdict(), sweep.started)) {
                constexpr std::array states{"raised ", "changed ", "cleared "};
                alerts.push_back(states[static_cast<std::size_t>(change.state)] + change.finding.kind);
            }
        };
        watched.watch(2min);
    }

    PortId uplink() const
    {
        const Topology& topology = watched.topology();
        PortIndex port = 0;
        while (!topology.port(port).linked() || !topology.nodeOf(port).isSwitch() ||
               !topology.nodeOf(topology.port(port).peer).isSwitch())
            ++port;
        return topology.idOf(port);
    }

    WatchedFabric watched;
    AlertTracker tracker;
    std::vector<std::string> alerts;
};

TEST(AlertTracker, ADeadSwitchIsOneAlert)
{
    for (const Duration period : {1s, 10s}) {
        // Leaves and spines, but for the one that the fabric is seen through.
        for (std::size_t turn = 1; turn < 7; turn += period == 1s ? 4 : 1) {
            AlertedFabric fabric(period);
            std::vector<Node> switches;
            std::ranges::copy_if(fabric.watched.topology().nodes(), std::back_inserter(switches), &Node::isSwitch);
            fabric.watched.fabric.scheduleIn(turn * 1370ms, sim::Reboot{switches.at(turn).guid, 4min});
            fabric.watched.watch(3min);
            EXPECT_THAT(fabric.alerts, ElementsAre("raised missing-switch")) << switches[turn].name;
            fabric.watched.watch(4min);
            EXPECT_THAT(fabric.alerts, ElementsAre("raised missing-switch", "cleared missing-switch"))
                << switches[turn].name;
        }
    }
}

TEST(AlertTracker, DiscardsAreAnAlertUnlessTheSwitchBeyondTurnsOutToBeDead)
{
    for (const bool dies : {true, false}) {
        AlertedFabric fabric(2s);
        const PortId uplink = fabric.uplink();
        fabric.watched.fabric.scheduleIn(1s, sim::SetCounter{uplink, Counter::XmitDiscards, 500});
        if (dies)
            fabric.watched.fabric.scheduleIn(2500ms, sim::Reboot{fabric.watched.fabric.peerOf(uplink).node, 10min});
        fabric.watched.watch(20s);
        EXPECT_THAT(fabric.alerts, ElementsAre(dies ? "raised missing-switch" : "raised discards"));
    }
}

TEST(AlertTracker, ADeadSpineOfManyLeavesIsOneAlert)
{
    AlertedFabric fabric(10s, sim::FatTree{.leaves = 40, .spines = 4, .hostsPerLeaf = 1});
    const Topology& topology = fabric.watched.topology();
    const Guid spine = topology.nodeOf(topology.port(topology.findPort(fabric.uplink()).value()).peer).guid;
    fabric.watched.fabric.scheduleIn(3s, sim::Reboot{spine, 10min});
    fabric.watched.watch(3min);
    EXPECT_THAT(fabric.alerts, ElementsAre("raised missing-switch"));
}

TEST(AlertTracker, AFlappingLinkDoesNotRepeatItself)
{
    for (const Duration period : {40s, 300s}) {
        AlertedFabric fabric;
        fabric.watched.fabric.apply(sim::Flap{fabric.uplink(), period, period / 2});
        fabric.watched.watch(20min);
        const std::vector<std::string> early = fabric.alerts;
        EXPECT_THAT(early, testing::Contains("raised flapping-link"));
        EXPECT_LE(std::ranges::count(early, "raised link-down"), 2);
        fabric.watched.watch(1h);
        EXPECT_THAT(std::vector(fabric.alerts.begin() + std::ssize(early), fabric.alerts.end()),
                    testing::Each(testing::StartsWith("cleared")));
    }
}

TEST(AlertTracker, NothingClearsWhileTheFabricIsOutOfSight)
{
    AlertedFabric fabric;
    fabric.watched.fabric.apply(sim::Unplug{fabric.uplink()});
    fabric.watched.watch(1min);
    fabric.watched.fabric.apply(sim::Unplug{fabric.watched.topology().idOf(fabric.watched.topology().localPort)});
    fabric.watched.watch(20min);
    EXPECT_THAT(fabric.alerts, ElementsAre("raised link-down", "raised local-port-down"));
}

Verdict verdictWith(std::vector<std::pair<std::string, Severity>> findings)
{
    Verdict verdict{.coverage = {.links = 1}, .watch = {.longEnough = true}};
    for (auto& [id, severity] : findings)
        verdict.findings.push_back(ownFinding(std::move(id), severity, Time(), "", ""));
    return verdict;
}

TEST(AlertTracker, WorseningIsAChangeAtOnceAndEasingOnlyOnceItHasLasted)
{
    using testing::Field;
    AlertTracker tracker;
    const auto at = [&](Duration time, Severity severity) {
        return tracker.judge(verdictWith({{"bad-cable", severity}}), Time(time));
    };
    EXPECT_THAT(at(0s, Severity::Info), IsEmpty());
    EXPECT_THAT(at(10s, Severity::Warning), ElementsAre(Field(&AlertChange::state, AlertState::Raised)));
    EXPECT_THAT(at(20s, Severity::Error), ElementsAre(Field(&AlertChange::state, AlertState::Changed)));
    EXPECT_THAT(at(40s, Severity::Warning), IsEmpty());
    EXPECT_THAT(at(50s, Severity::Warning), ElementsAre(Field(&AlertChange::state, AlertState::Changed)));
    EXPECT_THAT(at(80s, Severity::Info), ElementsAre(Field(&AlertChange::state, AlertState::Cleared)));
}

TEST(AlertTracker, ARestartDoesNotClearABadCableThatItHasYetToSeeAgain)
{
    AlertTracker tracker;
    tracker.restore(ownFinding("bad-cable", Severity::Warning, Time(), "", ""));
    EXPECT_THAT(tracker.judge(verdictWith({}), Time()), IsEmpty());
    EXPECT_THAT(tracker.judge(verdictWith({}), Time(59min)), IsEmpty());
    EXPECT_THAT(tracker.judge(verdictWith({}), Time(60min)), testing::SizeIs(1));
}

} // namespace
} // namespace ibscope::test
