// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/history.h"
#include "history/rates.h"
#include "polling/poller.h"
#include "simulator/simulatedfabric.h"
#include "support/endurance.h"

#include <gtest/gtest.h>

#include <random>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

/// Each port holds a number of its own here, so a sample under the wrong port, or a gap shown as 0, gives itself away.
constexpr Counter signatureCounter = Counter::RcvConstraintErrors;
/// By then a survey has found any LID that moved, and the samples it spoilt are withdrawn.
constexpr Duration settlingTime = 4min;

class Chaos : public testing::Test {
protected:
    void SetUp() override
    {
        const Topology truth = fabric.topology();
        for (PortIndex index = 0; index < truth.ports().size(); ++index) {
            if (!truth.port(index).linked())
                continue;
            const PortId id = truth.idOf(index);
            signatures[id] = signatures.size() + 1;
            fabric.apply(sim::SetCounter{id, signatureCounter, signatures[id]});
            if (index != truth.localPort && truth.port(index).peer != truth.localPort)
                (truth.nodeOf(index).isSwitch() ? switchPorts : hostPorts).push_back(id);
        }
        fabric.startJobs(0.9);
        fabric.apply(sim::SetMadBehaviour{.jitter = 2ms,
                                          .lostShare = 0.02,
                                          .busyShare = 0.01,
                                          .duplicateShare = 0.01,
                                          .lateShare = 0.005,
                                          .shortShare = 0.005,
                                          .corruptShare = 0.005});
        poller->submit(Schedule{});
    }

    PortId anyOf(const std::vector<PortId>& ports) { return ports[random() % ports.size()]; }

    void causeTrouble()
    {
        const Duration soon = std::chrono::milliseconds(random() % 1000);
        const Duration lasting = std::chrono::seconds(1 + random() % 15);
        switch (random() % 10) {
        case 0:
            fabric.scheduleIn(soon, sim::SwapLids{anyOf(hostPorts), anyOf(hostPorts)});
            break;
        case 1:
            fabric.scheduleIn(soon, sim::SetLid{anyOf(hostPorts), nextFreeLid++});
            break;
        case 2:
            fabric.scheduleIn(soon, sim::RunManager{false});
            fabric.scheduleIn(soon + lasting, sim::RunManager{true});
            break;
        case 3:
            fabric.scheduleIn(soon, sim::LoseAdapter{true});
            fabric.scheduleIn(soon + lasting, sim::LoseAdapter{false});
            break;
        case 4:
        case 5:
            fabric.scheduleIn(soon,
                              sim::Flap{anyOf(switchPorts), 5s, std::chrono::milliseconds(100 + random() % 3000), 2});
            break;
        default:
            fabric.scheduleIn(soon, sim::ClearCounters{anyOf(switchPorts), {Counter::XmitData, Counter::XmitPkts}});
        }
    }

    void runFor(Duration duration)
    {
        for (const Time end = fabric.now() + duration; fabric.now() < end;) {
            if (const auto update = poller->next(1s).value())
                history->append(*update);
        }
    }

    void check(TimeRange range)
    {
        const TopologyPtr topology = history->topologyAt(Time::max());
        const double mostWordsPerSecond = payloadBitsPerSecond(sim::FatTree{}.rate).value() / 32;
        for (const auto& [id, signature] : signatures) {
            const PortIndex port = topology->findPort(id).value();
            for (const auto all = history->samples({port, signatureCounter}, range).value();
                 const Sample& sample : all) {
                ++samplesSeen;
                samplesWithValue += hasValue(sample.state) ? 1 : 0;
                ASSERT_EQ(sample.value, hasValue(sample.state) ? signature : 0)
                    << describePort(*topology, port) << " at " << formatTime(sample.time);
            }
            for (const auto all = history->trace({port, Counter::XmitData}, Measure::Rate, range, 1000).value();
                 const TracePoint& point : all) {
                if (!range.contains(point.time) || std::isnan(point.maximum))
                    continue;
                ASSERT_GE(point.minimum, 0) << describePort(*topology, port) << " at " << formatTime(point.time);
                ASSERT_LE(point.maximum, mostWordsPerSecond)
                    << describePort(*topology, port) << " at " << formatTime(point.time);
            }
        }
    }

    static constexpr std::size_t budget = 16 << 20;
    SimulatedFabric fabric{sim::FatTree{.leaves = 4, .spines = 2, .hostsPerLeaf = 4}};
    std::unique_ptr<Source> poller = makePoller(fabric.attach());
    std::shared_ptr<LiveHistory> history = LiveHistory::create(budget);
    std::mt19937_64 random{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
    std::map<PortId, std::uint64_t> signatures;
    std::vector<PortId> switchPorts;
    std::vector<PortId> hostPorts;
    Lid nextFreeLid = 1000;
    std::uint64_t samplesSeen = 0;
    std::uint64_t samplesWithValue = 0;
};

TEST_F(Chaos, ADayOfItShowsNoWrongNumberAndLeaksNothing)
{
    constexpr Duration step = 20s;
    const std::ptrdiff_t descriptors = test::descriptorsOpen();
    const auto heapBesideHistory = [&] {
        return static_cast<double>(test::heapInUse()) - static_cast<double>(history->bytesUsed());
    };
    double heapAfterAnHour = 0;
    Time checked = fabric.now();
    for (Duration elapsed{0}; elapsed < 24h && !HasFailure(); elapsed += step) {
        causeTrouble();
        runFor(step);
        if (const Time settled = fabric.now() - settlingTime; settled - checked > 5min)
            check({std::exchange(checked, settled) + 1us, settled});
        if (elapsed == 1h)
            heapAfterAnHour = heapBesideHistory();
    }
    EXPECT_GT(samplesWithValue, samplesSeen * 3 / 4);
    EXPECT_GT(samplesSeen, signatures.size() * 70000);
    EXPECT_EQ(fabric.statistics().sets, 0U);
    EXPECT_LE(history->bytesUsed(), budget);
    EXPECT_LT(heapBesideHistory() - heapAfterAnHour, budget / 4);
    EXPECT_EQ(test::descriptorsOpen(), descriptors);
    std::cout << samplesWithValue << " of " << samplesSeen << " samples had a value\n";
}

} // namespace
} // namespace ibscope
