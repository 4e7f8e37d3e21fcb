// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/remoteanalysis.h"
#include "analysis/stretch.h"
#include "attach/encoding.h"
#include "collector/joinedhistory.h"
#include "files/export/export.h"
#include "history/archive/archive.h"
#include "sameness.h"

#include <random>

using namespace ibscope;
using namespace ibscope::test;

namespace {

/// What has no operator of its own is compared by its encoding, which has every member.
template <typename Value>
std::string bytesOf(const Result<Value>& value)
{
    return attach::encodeReply(value.value());
}

class RemoteHistoryTest : public testing::Test {
protected:
    static void SetUpTestSuite()
    {
        collector = std::make_unique<SteppedCollector>();
        collector->sweep(150);
    }
    static void TearDownTestSuite() { collector.reset(); }

    static inline std::unique_ptr<SteppedCollector> collector;
    const History& own = collector->history();
    std::shared_ptr<Attachment> attachment = collector->attach();
    const History& remote = *attachment->history();
    TimeRange range = own.span()->range;
    TopologyPtr topology = own.topologyAt(Time::max());
};

TEST_F(RemoteHistoryTest, GivesFramesExactlyInAnyOrderAndFromAnyBaseline)
{
    std::mt19937_64 random(1);
    const auto anyTime = [&] { return range.from + 2s + Duration(random() % (range.to - range.from - 2s).count()); };
    Time time = range.to;
    for (int round = 0; round < 24; ++round) {
        time = round % 3 == 0 ? anyTime() : own.sweepAway(time, round % 2 == 0 ? 1 : -1);
        const Time baseline = round % 4 == 3 ? anyTime() : Time::min();
        ASSERT_TRUE(isSameFrame(remote.frameAt(time, baseline).value(), own.frameAt(time, baseline).value())) << round;
    }
}

TEST_F(RemoteHistoryTest, AnswersAsTheHistoryItself)
{
    const Time middle = range.from + 70s;
    EXPECT_EQ(attach::encodeReply(remote.span()), attach::encodeReply(own.span()));
    for (const Time time : {Time::min(), middle, *own.sweepBefore(middle), Time::max()}) {
        EXPECT_EQ(remote.sweepBefore(time), own.sweepBefore(time));
        EXPECT_EQ(remote.sweepAfter(time), own.sweepAfter(time));
        EXPECT_EQ(*remote.topologyAt(time), *own.topologyAt(time));
    }
    EXPECT_EQ(remote.sweepAway(middle, -7), own.sweepAway(middle, -7));
    ASSERT_THAT(own.events({}).value(), testing::Not(testing::IsEmpty()));
    EXPECT_EQ(remote.events({}).value(), own.events({}).value());
    ASSERT_THAT(own.factsAt(Time::max(), {})->list, testing::Not(testing::IsEmpty()));
    EXPECT_EQ(bytesOf(remote.factsAt(Time::max(), {})), bytesOf(own.factsAt(Time::max(), {})));
    ASSERT_THAT(own.jobs({})->list, testing::Not(testing::IsEmpty()));
    EXPECT_EQ(bytesOf(remote.jobs({})), bytesOf(own.jobs({})));
    const std::array<Lid, 1> lids{5};
    ASSERT_THAT(own.forwardingAt(Time::max(), lids)->blocks, testing::Not(testing::IsEmpty()));
    EXPECT_EQ(bytesOf(remote.forwardingAt(Time::max(), lids)), bytesOf(own.forwardingAt(Time::max(), lids)));

    const SeriesKey sent{topology->port(topology->localPort).peer, Counter::XmitData};
    EXPECT_EQ(remote.samples(sent, range).value(), own.samples(sent, range).value());
    EXPECT_EQ(bytesOf(remote.trace(sent, Measure::Share, range, 40)),
              bytesOf(own.trace(sent, Measure::Share, range, 40)));
    EXPECT_EQ(bytesOf(remote.statistics(sent, Measure::Rate, {})), bytesOf(own.statistics(sent, Measure::Rate, {})));
}

TEST_F(RemoteHistoryTest, CarriesEveryMetricThatWasRead)
{
    std::size_t withValues = 0;
    std::set<AttributeId> seen;
    for (const Metric& metric : allMetrics()) {
        const auto* field = std::get_if<FieldRef>(&metric.quantity);
        if (!field || !metric.listed || (!seen.insert(field->attribute).second && !field->per))
            continue;
        const Readings latest = own.readingsAt({noPort, field->attribute}, Time::max()).value();
        if (latest.empty())
            continue;
        SCOPED_TRACE(metric.key);
        ++withValues;
        const ReadItem item{latest.front().port, field->attribute};
        const SeriesKey key = seriesKeyOf(metric, *topology, item.port);
        const Measurement measurement = Measurement::of(metric);
        EXPECT_EQ(remote.readingsAt({noPort, item.attribute}, Time::max()).value(), latest);
        EXPECT_EQ(remote.readings({noPort, item.attribute}, {}).value(),
                  own.readings({noPort, item.attribute}, {}).value());
        EXPECT_EQ(remote.readings(item, range).value(), own.readings(item, range).value());
        EXPECT_EQ(bytesOf(remote.trace(key, measurement.measure, range, 50)),
                  bytesOf(own.trace(key, measurement.measure, range, 50)));
        // The second time, the client holds the reply.
        for (int round = 0; round < 2; ++round)
            EXPECT_EQ(remote.column(measurement, range.to, range.from)->values,
                      own.column(measurement, range.to, range.from)->values);
    }
    EXPECT_GE(withValues, 5U);
}

TEST_F(RemoteHistoryTest, SavesTheSameRecording)
{
    const ScratchFolder folder;
    const TimeRange part{range.from + 20s, range.from + 50s};
    const auto saved = [&](const History& history, const char* name) {
        EXPECT_TRUE(saveExcerpt(history, part, {}, {.path = folder.path() / name}, {}));
        return Recording::open(folder.path() / name).value();
    };
    const auto ours = saved(own, "own");
    const auto theirs = saved(remote, "remote");
    EXPECT_EQ(theirs->span()->range, ours->span()->range);
    EXPECT_EQ(theirs->events({}).value(), ours->events({}).value());
    EXPECT_TRUE(isSameFrame(theirs->frameAt(Time::max(), Time::min()).value(),
                            ours->frameAt(Time::max(), Time::min()).value()));
}

TEST_F(RemoteHistoryTest, HasTheCollectorWorkOutHeatAndLeaders)
{
    auto half = std::make_shared<std::vector<bool>>(topology->ports().size());
    std::fill_n(half->begin(), half->size() / 2, true);
    for (const ActivityQuery& query : {ActivityQuery{{.rows = 12}, range, nullptr, topology},
                                       ActivityQuery{{.hottest = false, .rows = 8}, range, half, topology}}) {
        const auto mapOf = [&](const HistoryPtr& history) {
            ActivityMapper mapper;
            ActivityMap map{.done = 0};
            while (map.done < 1)
                map = mapper.mapActivity(history, query, {}).value();
            return map;
        };
        const ActivityMap expected = mapOf(collector->state()->history);
        const ActivityMap got = mapOf(attachment->history());
        ASSERT_GT(expected.grid.cells.size(), 100U);
        EXPECT_EQ(got.grid.ports, expected.grid.ports);
        EXPECT_TRUE(std::ranges::equal(got.grid.cells, expected.grid.cells, [](const auto& a, const auto& b) {
            return a.heat == b.heat && a.port == b.port;
        }));
        EXPECT_EQ(got.tiers, expected.tiers);
        EXPECT_EQ(attach::encodeReply(got.throughput), attach::encodeReply(expected.throughput));
    }
    RankingQuery ranking{std::vector<PortIndex>(topology->ports().size()), {Counter::XmitWait}, 5, range, {}};
    std::iota(ranking.ports.begin(), ranking.ports.end(), 0);
    EXPECT_EQ(leadingPorts(remote, ranking, {}).value(), leadingPorts(own, ranking, {}).value());
    const CombinedQuery mean{ranking.ports, Measurement::of(metricOf(Counter::XmitData)), Combination::Mean, range, 40};
    ASSERT_GT(combinedTrace(own, mean)->back().mean, 0);
    EXPECT_EQ(bytesOf(combinedTrace(remote, mean)), bytesOf(combinedTrace(own, mean)));
    const SlurmJob job = own.jobs({})->list.front();
    EXPECT_EQ(bytesOf(measureJob(remote, nullptr, job)),
              bytesOf(measureJob(own, collector->state()->findingLog.get(), job)));
}

TEST_F(RemoteHistoryTest, HasTheHeatAndThroughputAroundASweepThatWasMissed)
{
    SteppedCollector late;
    int sweeps = 0;
    const auto allButOne = [&](const Update& update) {
        if (!std::holds_alternative<SweepPtr>(update) || ++sweeps != 5)
            late.take(update);
        return sweeps < 10;
    };
    ASSERT_TRUE(own.replay(range, allButOne));
    const auto throughputOf = [&](const HistoryPtr& history) {
        ActivityMapper mapper;
        ActivityMap map{.done = 0};
        while (map.done < 1)
            map = mapper.mapActivity(history, {{.rows = 4}, {}, nullptr, history->topologyAt(Time::max())}, {}).value();
        return map.throughput;
    };
    const Trace expected = throughputOf(late.state()->history);
    ASSERT_LT(std::ranges::min(expected, {}, &TracePoint::lead).lead, 0s);
    EXPECT_EQ(attach::encodeReply(throughputOf(late.attach()->history())), attach::encodeReply(expected));
}

TEST_F(RemoteHistoryTest, HasTheCollectorsFindingsOfAnyTime)
{
    const CollectorStatePtr state = collector->state();
    ASSERT_GE(state->verdict->findings.size(), 3U);
    EXPECT_EQ(linesOf(attachment->verdictAt(Time::max(), 50).value().first), linesOf(*state->verdict));

    const FramePtr then = own.frameAt(range.from + 30s, Time::min()).value();
    const auto verdictThen = [&](const PastFindings& past) {
        return linesOf(past.verdictAt(then->time(), *then->topology(), then->sweep().get()).value());
    };
    EXPECT_EQ(verdictThen(*attachment->pastFindings()), verdictThen(*state->findingLog));

    const TimeRange stretch{range.from + 30s, range.from + 100s};
    const auto judged = [&](const History& history, const PastFindings& past) {
        return linesOf(judgeStretch(history, past, *meansOver(history, stretch).value(), stretch).value());
    };
    EXPECT_EQ(judged(remote, *attachment->pastFindings()), judged(own, *state->findingLog));
}

TEST_F(RemoteHistoryTest, PutsTheClientsNamesOverTheCollectors)
{
    attachment->setNames({{topology->node(0).guid, "mine"}});
    const TopologyPtr named = remote.topologyAt(Time::max());
    EXPECT_EQ(named->node(0).name, "mine");
    EXPECT_EQ(named->node(1).name, topology->node(1).name);
}

TEST_F(RemoteHistoryTest, ACancelledQueryLeavesTheOthersAlone)
{
    const std::stop_source stop;
    int given = 0;
    const auto stopSoon = [&](const Update&) { return ++given < 5 || stop.request_stop(); };
    EXPECT_EQ(remote.replay({}, stopSoon, stop.get_token()).error().kind, ErrorKind::Cancelled);
    EXPECT_TRUE(isSameFrame(remote.frameAt(range.to, Time::min()).value(), own.frameAt(range.to, Time::min()).value()));
}

TEST(RemoteThinnedHistory, GivesTheMeansOfThinnedTimeAndTopologiesThatHadFewerPorts)
{
    SteppedCollector collector(LiveHistory::create(std::size_t{256} << 10));
    collector.sweep(200, "fat-tree:16");
    const History& own = collector.history();
    auto grown = std::make_shared<Topology>(*own.topologyAt(Time::max()));
    grown->addNode(0x77, NodeType::Adapter, 1);
    ++grown->version;
    collector.take(TopologyPtr(grown));
    const HistorySpan span = own.span().value();
    ASSERT_GT(span.fullResolutionFrom, span.range.from + 20s);

    const auto attachment = collector.attach();
    for (const Time time : {Time::max(), span.fullResolutionFrom - 5s, span.fullResolutionFrom + 1s}) {
        EXPECT_TRUE(isSameFrame(attachment->history()->frameAt(time, Time::min()).value(),
                                own.frameAt(time, Time::min()).value()));
    }
}

TEST(RemoteThinnedHistory, ExportsThePeaksOfAnArchive)
{
    const ScratchFolder folder;
    const auto archive =
        Archive::open({folder.path() / "archive", Archive::smallestBudget, 1s, "test", true, true}).value();
    SteppedCollector collector(archive);
    while (collector.history().span().value_or(HistorySpan()).thinned.empty())
        collector.sweep(100, "busy");
    // Otherwise it would go on thinning between the exports.
    ASSERT_TRUE(archive->close());
    const TimeRange thinned{Time::min(), collector.history().span()->fullResolutionFrom - 1s};
    const auto exported = [&](const History& history) {
        std::string text;
        const auto append = [&](std::string_view more) {
            text += more;
            return Result<void>();
        };
        EXPECT_TRUE(exportCounters(history, {.ports = {1, 2}, .range = thinned, .rates = true}, append, {}));
        return text;
    };
    const auto attachment = collector.attach();
    const std::string got = exported(*attachment->history());
    EXPECT_THAT(got, testing::HasSubstr("thinned maximum"));
    EXPECT_EQ(got, exported(collector.history()));
    // A real collector serves its archive joined with the latest sweeps.
    EXPECT_EQ(got, exported(*joinHistories(archive, archive, archive->sweepBefore(Time::max()).value())));
}

} // namespace
