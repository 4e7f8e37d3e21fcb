// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/joinedhistory.h"

#include "polling/poller.h"
#include "simulator/simulatedfabric.h"
#include "sources/renumbering.h"

#include <gmock/gmock.h>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

SweepPtr nextSweepOf(Source& source, const std::function<void(const Update&)>& take = [](const Update&) {})
{
    for (;;) {
        const auto update = source.next(1s).value();
        if (update)
            take(*update);
        if (update && std::holds_alternative<SweepPtr>(*update))
            return std::get<SweepPtr>(*update);
    }
}

/// 100 sweeps. The archive has the first 50 and then every tenth, and the joined history must answer as one with all.
class JoinedHistory : public testing::Test {
protected:
    JoinedHistory()
    {
        SimulatedFabric fabric{sim::FatTree{}};
        fabric.startJobs();
        const auto source = makePoller(fabric.attach(), {});
        source->submit(Schedule{});
        const auto archive = LiveHistory::create();
        const auto recent = LiveHistory::create();
        for (std::size_t number = 0; number < 100; ++number) {
            const SweepPtr sweep = nextSweepOf(*source);
            for (const Update& update : {Update(sweep->topology), Update(sweep)}) {
                m_whole->append(update);
                if (number < 50 || number % 10 == 0)
                    archive->append(update);
                if (number >= 50)
                    recent->append(update);
            }
            m_starts.push_back(sweep->started);
            m_series = {sweep->topology->localPort, Counter::XmitData};
        }
        m_joined = joinHistories(archive, recent, m_starts[50]);
    }

    std::shared_ptr<LiveHistory> m_whole = LiveHistory::create();
    HistoryPtr m_joined;
    std::vector<Time> m_starts;
    SeriesKey m_series;
};

TEST_F(JoinedHistory, HasEverySweepOnce)
{
    std::vector<Time> stepped;
    for (auto time = m_joined->sweepAfter(Time::min()); time; time = m_joined->sweepAfter(*time))
        stepped.push_back(*time);
    EXPECT_EQ(stepped, m_starts);
    EXPECT_EQ(m_joined->sweepAway(Time::max(), -73), m_starts[26]);
    std::vector<Time> replayed;
    ASSERT_TRUE(m_joined->replay({}, [&](const Update& update) {
        if (const auto* sweep = std::get_if<SweepPtr>(&update))
            replayed.push_back((*sweep)->started);
        return true;
    }));
    EXPECT_EQ(replayed, m_starts);
    EXPECT_EQ(m_joined->samples(m_series, {}).value(), m_whole->samples(m_series, {}).value());
    EXPECT_EQ(m_joined->span()->range, m_whole->span()->range);
}

TEST_F(JoinedHistory, CountsTotalsAcrossTheSeam)
{
    for (const std::size_t baseline : {0, 20, 50, 63}) {
        for (const std::size_t time : {63, 99}) {
            const FramePtr frame = m_joined->frameAt(m_starts[time], m_starts[baseline]).value();
            const FramePtr then = m_whole->frameAt(m_starts[baseline], Time::min()).value();
            const auto total = frame->total(m_series.port, Counter::XmitData);
            EXPECT_EQ(total->value, frame->sample(m_series.port, Counter::XmitData).value -
                                        then->sample(m_series.port, Counter::XmitData).value);
            EXPECT_FALSE(total->lowerBound);
            EXPECT_EQ(frame->baseline(), m_starts[baseline]);
        }
    }
    const TimeRange range{m_starts[10], m_starts[95]};
    const Statistics joined = m_joined->statistics(m_series, Measure::Rate, range).value();
    const Statistics whole = m_whole->statistics(m_series, Measure::Rate, range).value();
    EXPECT_EQ(joined.total, whole.total);
    EXPECT_EQ(joined.maximum, whole.maximum);
}

TEST_F(JoinedHistory, DrawsOneLineAcrossTheSeam)
{
    for (const Measure measure : {Measure::Raw, Measure::Rate, Measure::Total}) {
        const auto pointsOf = [&](const History& history) {
            std::vector<std::pair<Time, double>> points;
            const Trace trace = history.trace(m_series, measure, {m_starts[10], m_starts[95]}, 1000).value();
            for (const TracePoint& point : trace)
                points.emplace_back(point.time, point.maximum);
            return points;
        };
        EXPECT_EQ(pointsOf(*m_joined), pointsOf(*m_whole));
    }
}

TEST(Renumbering, APortKeepsItsIndexWhenTheFabricIsFoundInAnotherOrderWithoutAHost)
{
    SimulatedFabric fabric{sim::FatTree{.leaves = 3, .hostsPerLeaf = 3}};
    auto source = makePoller(fabric.attach(), {});
    source->submit(Schedule{});
    const TopologyPtr earlier = nextSweepOf(*source)->topology;
    std::vector<PortIndex> hosts;
    for (PortIndex port = 0; port < earlier->ports().size(); ++port) {
        if (earlier->port(port).linked()) {
            fabric.apply(sim::SetCounter{earlier->idOf(port), Counter::SymbolErrors, port});
            if (!earlier->nodeOf(port).isSwitch())
                hosts.push_back(port);
        }
    }
    const PortIndex gone = hosts[2];
    fabric.apply(sim::Unplug{earlier->idOf(gone)});

    source = continuingIndices(makePoller(fabric.attach(earlier->idOf(hosts.back())), {}), Renumbering(earlier));
    source->submit(Schedule{});
    const SweepPtr sweep = nextSweepOf(*source);
    const Topology& later = *sweep->topology;
    ASSERT_EQ(later.ports().size(), earlier->ports().size());
    EXPECT_GT(later.version, earlier->version);
    EXPECT_EQ(later.localPort, hosts.back());
    EXPECT_FALSE(later.nodeOf(gone).present);
    EXPECT_FALSE(sweep->ports[gone].answered());
    for (PortIndex port = 0; port < later.ports().size(); ++port) {
        EXPECT_EQ(later.idOf(port), earlier->idOf(port));
        if (earlier->port(port).linked() && port != gone && port != earlier->port(gone).peer) {
            EXPECT_EQ(later.port(port).peer, earlier->port(port).peer);
            EXPECT_EQ(sweep->ports[port][Counter::SymbolErrors].value, port);
        }
    }

    source->submit(Request{7, RouteRequest{hosts[0], hosts[4]}});
    std::vector<PortIndex> route;
    while (route.empty()) {
        nextSweepOf(*source, [&](const Update& update) {
            if (const auto* response = std::get_if<Response>(&update))
                route = response->error ? std::vector{noPort} : response->ports;
        });
    }
    EXPECT_EQ(route.front(), hosts[0]);
}

} // namespace
} // namespace ibscope
