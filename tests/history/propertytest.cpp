// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "support/paths.h"

#include <rapidcheck.h>

#include <cmath>

namespace ibscope::test {
namespace {

/// Mostly as counters behave, and now and then anything at all.
void disturb(PortSample& sample, Time started, std::mt19937_64& random, unsigned wildness)
{
    const auto wild = [&] { return random() % 100 < wildness; };
    for (std::size_t i = 0; i < counterCount; ++i) {
        const std::array<std::uint64_t, 4> extremes{0, allOnes(64), random(), random() >> (random() % 64)};
        sample.values[i] = wild() ? extremes[random() % 4] : sample.values[i] + (i < 6 ? random() % 5000 : 0);
        if (wild())
            sample.states[i] = static_cast<SampleState>(random() % 7);
        if (!hasValue(sample.states[i]))
            sample.values[i] = 0;
    }
    if (wild())
        sample.widthsDiffer = static_cast<std::uint16_t>(random() % 3 * 0x1001);
    sample.trafficTime = started + Duration(wild() ? static_cast<std::int32_t>(random()) : 100);
    sample.errorTime = sample.trafficTime + Duration(wild() ? static_cast<std::int16_t>(random()) : 0);
}

TEST(Codec, RoundTripsAnySeries)
{
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        std::mt19937_64 random(seed);
        const auto wildness = *rc::gen::element(0U, 2U, 30U, 100U);
        const auto count = *rc::gen::inRange(1, 300);
        MadeUpFabric fabric(1);
        const auto history = LiveHistory::create();
        std::vector<SweepPtr> sweeps;
        for (int i = 0; i < count; ++i) {
            auto sweep = std::make_shared<Sweep>(*fabric.sweep(Duration(1 + random() % 3'000'000)));
            const PortIndex port = 1 + random() % 3;
            if (!sweeps.empty())
                sweep->ports[port] = sweeps.back()->ports[port];
            disturb(sweep->ports[port], sweep->started, random, wildness);
            sweeps.push_back(sweep);
            history->append(sweeps.back());
        }
        const std::vector<SweepPtr> back = sweepsOf(*history);
        RC_ASSERT(back.size() == sweeps.size());
        for (std::size_t i = 0; i < back.size(); ++i)
            RC_ASSERT(bool(back[i]->ports == sweeps[i]->ports));
        const SweepPtr any = sweeps[random() % sweeps.size()];
        RC_ASSERT(bool(history->frameAt(any->started, Time::min()).value()->sweep()->ports == any->ports));
    }));
}

/// Long runs of plain records, and predictions that are exact for a while, are coded more briefly.
TEST(Codec, RoundTripsSteadySeriesWithRareChanges)
{
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        std::mt19937_64 random(seed);
        const auto rarely = [&] { return random() % 60 == 0; };
        const std::uint64_t jitter = random() % 2 == 0 ? 1 : 1 + random() % 200;
        MadeUpFabric fabric(1);
        const auto history = LiveHistory::create();
        std::vector<SweepPtr> sweeps;
        for (int i = 0; i < 150; ++i) {
            const std::uint64_t packets = 1000 + random() % 100;
            fabric.grow(1, Counter::XmitPkts, packets);
            fabric.grow(1, Counter::UnicastXmitPkts, packets - (rarely() ? 1 : 0));
            fabric.grow(1, Counter::SymbolErrors, rarely() ? 1 : 0);
            if (rarely())
                fabric.silence(1);
            auto sweep = std::make_shared<Sweep>(*fabric.sweep());
            if (PortSample& sample = sweep->ports[1]; sample.answered())
                sample.errorTime = sample.trafficTime += Duration(rarely() ? 900'000 : random() % jitter);
            history->append(sweeps.emplace_back(sweep));
        }
        RC_ASSERT(std::ranges::equal(sweepsOf(*history), sweeps, {}, &Sweep::ports, &Sweep::ports));
    }));
}

TEST(Codec, RoundTripsAnyReadings)
{
    EXPECT_TRUE(rc::check([](const std::vector<std::pair<std::uint64_t, std::uint8_t>>& steps) {
        const auto history = LiveHistory::create(4 << 20);
        history->append(MadeUpFabric().topology());
        Readings all;
        for (const auto& [value, kind] : steps) {
            Reading reading = readingOf(1, AttributeId::CongestionControlTable, epoch + all.size() * 10ms, "CCTI_Limit",
                                        kind % 3 == 0 ? ~value : value);
            reading.block = kind % 11;
            reading.states.back() = static_cast<SampleState>(kind % 5);
            all.push_back(kind % 7 == 0 ? Reading{1, reading.attribute, 0, reading.time, SampleState::Unsupported}
                                        : reading);
            history->append(Readings{all.back()});
        }
        RC_ASSERT(bool(history->readings({1, AttributeId::CongestionControlTable}, {}).value() == all));
    }));
}

struct Extremes {
    double least = INFINITY;
    double most = 0;

    void add(double low, double high)
    {
        least = std::fmin(least, low);
        most = std::fmax(most, high);
    }
};

Extremes extremesOf(const Trace& trace)
{
    Extremes extremes;
    for (const TracePoint& point : trace)
        extremes.add(point.minimum, point.maximum);
    return extremes;
}

TEST(Buckets, NeverLoseAPeak)
{
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        std::mt19937_64 random(seed);
        MadeUpFabric fabric(1);
        const auto history = LiveHistory::create(2'000 + random() % 14'000);
        Extremes rates;
        Extremes values;
        Sample last;
        for (int i = 0; i < 400; ++i) {
            const SweepPtr sweep = fabric.noisySweep(random);
            history->append(sweep);
            const Sample sample = sweep->ports[1][Counter::XmitData];
            if (hasValue(last.state) && sample.state == SampleState::Valid)
                rates.add(double(sample.value - last.value), double(sample.value - last.value));
            if (hasValue(sample.state))
                values.add(double(sample.value), double(sample.value));
            last = sample;
        }
        RC_ASSERT(history->span()->fullResolutionFrom > epoch);
        const std::size_t points = 1 + random() % 500;
        const Trace trace = history->trace({1, Counter::XmitData}, Measure::Rate, {}, points).value();
        RC_ASSERT(trace.size() <= points + 2);
        const Extremes drawn = extremesOf(trace);
        RC_ASSERT(drawn.most >= rates.most && drawn.most <= rates.most * (1 + 1e-6));
        RC_ASSERT(drawn.least <= rates.least && drawn.least >= rates.least * (1 - 1e-6));
        const Extremes raw = extremesOf(history->trace({1, Counter::XmitData}, Measure::Raw, {}, points).value());
        RC_ASSERT(raw.most == values.most && raw.least == values.least);
    }));
}

/// A recording bundles eight buckets of 128 sweeps, and a chart of few points is drawn from them alone.
TEST(Buckets, OfARecordingGiveThePeaksOfTheirSamples)
{
    std::mt19937_64 random(1);
    MadeUpFabric fabric(1);
    const ScratchFolder folder;
    const auto recorder = Recorder::create({.path = folder.path() / "long"}).value();
    std::vector<Extremes> rates(11);
    Sample last;
    for (std::size_t i = 0; i < 128 * rates.size(); ++i) {
        const SweepPtr sweep = fabric.noisySweep(random);
        ASSERT_TRUE(recorder->append(sweep));
        const Sample sample = sweep->ports[1][Counter::XmitData];
        if (hasValue(last.state) && sample.state == SampleState::Valid)
            rates[i / 128].add(double(sample.value - last.value), double(sample.value - last.value));
        last = sample;
    }
    ASSERT_TRUE(recorder->finish());
    const auto recording = Recording::open(recorder->path()).value();
    const Trace trace = recording->trace({1, Counter::XmitData}, Measure::Rate, {}, 20).value();
    ASSERT_EQ(trace.size(), rates.size());
    for (std::size_t bucket = 0; bucket < rates.size(); ++bucket) {
        EXPECT_FLOAT_EQ(float(trace[bucket].minimum), float(rates[bucket].least)) << bucket;
        EXPECT_FLOAT_EQ(float(trace[bucket].maximum), float(rates[bucket].most)) << bucket;
    }
}

} // namespace
} // namespace ibscope::test
