// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/slices.h"

#include "history/codec/summary.h"
#include "history/derived/readingseries.h"
#include "history/query/readingqueries.h"

#include <cmath>

namespace ibscope::store {
namespace {

using SliceVisitor = std::function<void(const Slice&)>;

TracePoint gapAt(Time time, SampleState state = SampleState::NoReply)
{
    return {time, NAN, NAN, NAN, state};
}

/// Turns the samples and buckets of one series into slices.
class Slicer {
public:
    Slicer(const SliceQuery& query, const SliceVisitor& visit)
        : m_measure(query.measure), m_quantity(query.series.quantity), m_field(fieldOf(m_quantity)), m_visit(visit)
    {
    }

    void addPause(Time resumed)
    {
        if (m_last) {
            // A damaged file can date a reply after the next sweep.
            const Duration half = std::max(resumed - m_last->time, Duration()) / 2;
            TracePoint point = gapAt(m_last->time + half, SampleState::Valid);
            point.unwatched = true;
            // The gap starts one sample spacing after the last sample.
            point.lead = half - std::clamp(m_spacing, Duration(), half);
            m_visit({point});
        }
        m_last.reset();
    }

    void addUnwatched(Time resumed)
    {
        addPause(resumed);
        startAnew();
    }

    void startAnew()
    {
        m_last.reset();
        m_begun = false;
    }

    /// For a sweep that left the port out, as most do while it is down.
    void addSkipped(Time started)
    {
        TracePoint point = gapAt(started, SampleState::Valid);
        point.unwatched = true;
        m_visit({point});
        m_begun = true;
        m_last.reset();
    }

    /// `started` is when its sweep did.
    void addSample(const Sample& sample, Time started, LinkScale link)
    {
        Slice slice{gapAt(sample.time, sample.state)};
        slice.point.lead = sample.time - started;
        m_lastTotal.reset();
        const bool counts = m_field.role == FieldRole::Counter;
        std::optional<double> value;
        if (m_measure == Measure::Raw && hasValue(sample.state)) {
            value = scaledValue(m_field, sample.value);
            slice.weight = 1;
        } else if (m_measure != Measure::Raw && counts && m_last) {
            value = inMeasure(ratePerSecond(*m_last, sample), link);
            slice.weight = toSeconds(sample.time - m_last->time);
        }
        if (value)
            slice.point.minimum = slice.point.mean = slice.point.maximum = *value;
        if (counts && hasValue(sample.state)) {
            slice.grown = m_lastValue ? grownSince(*m_lastValue, sample) : 0;
            if (sample.value < m_lastValue)
                slice.point.state = SampleState::Reset;
            m_lastValue = sample.value;
        }
        // The first sample has no rate, and yet nothing is missing.
        if (!value && m_begun && slice.point.state == SampleState::Valid) {
            slice.point.unwatched = !m_last;
            slice.point.state = m_last ? SampleState::NoReply : SampleState::Valid;
        }
        m_visit(slice);
        m_begun = true;
        m_spacing = m_last ? sample.time - m_last->time : std::chrono::seconds(1);
        m_last = sample;
    }

    /// For a total, the ratio is that of all the intervals from `from` on.
    void addRatio(const FieldRef& field, const FieldReading& sample, Time from)
    {
        Slice slice{gapAt(sample.time, sample.state)};
        const Quotient latest = m_last ? Quotient::between(field, m_lastOfRatio, sample) : Quotient{};
        if (m_lastOfRatio.time >= from)
            m_ratioTotal.add(Quotient::between(field, m_lastOfRatio, sample));
        if (const auto value = (m_measure == Measure::Total ? m_ratioTotal : latest).value()) {
            slice.point.minimum = slice.point.mean = slice.point.maximum = *value;
            slice.weight = latest.divisor;
        }
        // Without bits there is no ratio, as while the link is down.
        slice.point.unwatched = m_last && !latest.value() && sample.state == SampleState::Valid;
        m_visit(slice);
        m_spacing = m_last ? sample.time - m_last->time : std::chrono::seconds(1);
        m_last = static_cast<const Sample&>(sample);
        m_lastOfRatio = hasValue(sample.state) ? sample : m_lastOfRatio;
    }

    void addBucket(const Segment& bucket, const PortSummary& summary, Counter counter, bool down)
    {
        if (bucket.standsAlone)
            addPause(bucket.from);
        const PortPeaks& peaks = summary.peaks;
        Slice slice{gapAt(bucket.from + (bucket.to - bucket.from) / 2, peaks.mark(counter))};
        slice.summarises = {bucket.from, bucket.to};
        slice.point.lead = slice.point.time - bucket.from;
        if (m_measure == Measure::Raw && peaks.hasValues(counter)) {
            const auto lowest = static_cast<double>(peaks[counter].lowest);
            const auto highest = static_cast<double>(peaks[counter].highest);
            slice.point = {slice.point.time, lowest, (lowest + highest) / 2, highest, slice.point.state};
            slice.weight = std::max(1.0, toSeconds(bucket.to - bucket.from));
        } else if (const auto bounds = peaks.rateBounds(counter); bounds && m_measure != Measure::Raw) {
            const LinkScale link = peaks.link().value_or(LinkScale{});
            slice.point.minimum = inMeasure(bounds->least, link).value_or(NAN);
            slice.point.maximum = inMeasure(bounds->most, link).value_or(NAN);
            slice.point.mean = inMeasure(peaks.meanRate(counter), link).value_or(slice.point.maximum);
            slice.weight = peaks.ratedSeconds(counter);
        }
        if (std::isnan(slice.point.mean) && slice.point.state == SampleState::Valid)
            slice.point.state = SampleState::NoReply;
        if (down && slice.point.state == SampleState::NoReply) {
            slice.point.state = SampleState::Valid;
            slice.point.unwatched = true;
        }
        slice.point.unwatched |= bucket.holdsPause;
        slice.point.thinned = true;
        // The totals also have what was counted in gaps and before resets.
        const std::uint64_t total = summary.end.totals.grown[indexOf(counter)];
        const bool sound = peaks.hasValues(counter) && hasValue(summary.end[counter].state);
        if (peaks.hasValues(counter))
            slice.grown = sound && m_lastTotal && total >= *m_lastTotal ? total - *m_lastTotal : peaks[counter].grown;
        if (peaks.hasValues(counter))
            m_lastTotal = sound ? std::optional(total) : std::nullopt;
        m_visit(slice);
        m_begun = true;
        m_last = peaks.hasValues(counter) ? summary.end[counter] : Sample{bucket.to};
        m_lastValue = hasValue(m_last->state) ? std::optional(m_last->value) : std::nullopt;
    }

private:
    std::uint64_t grownSince(std::uint64_t last, const Sample& sample) const
    {
        const auto* field = std::get_if<FieldRef>(&m_quantity);
        return field ? fieldGrowthAtLeast(*field, last, sample) : leastGrowth(last, sample.value, sample.state);
    }

    std::optional<double> inMeasure(std::optional<double> perSecond, LinkScale link) const
    {
        return perSecond && m_measure == Measure::Share ? link.share(*perSecond, m_field.unit) : perSecond;
    }

    Measure m_measure;
    Quantity m_quantity;
    const Field& m_field;
    const SliceVisitor& m_visit;
    std::optional<Sample> m_last;
    std::optional<std::uint64_t> m_lastValue;
    FieldReading m_lastOfRatio;
    Quotient m_ratioTotal;
    /// At the end of the last bucket.
    std::optional<std::uint64_t> m_lastTotal;
    Duration m_spacing{0};
    bool m_begun = false;
};

/// Three sweeps before the range give the neighbour its rate, even where a reply came after the range began.
TimeRange withNeighbours(const Store& store, TimeRange range)
{
    for (int step = 0; step < 3; ++step)
        range.from = store.sweepBefore(range.from).value_or(range.from);
    range.to = store.sweepAfter(range.to).value_or(range.to);
    return range;
}

/// One port's link in one topology after another.
class LinkLookup {
public:
    LinkLookup(const TopologyCache& topologies, PortIndex port) : m_topologies(topologies), m_port(port) {}

    bool isDownIn(std::uint64_t serial)
    {
        if (std::exchange(m_serial, serial) != serial) {
            const TopologyPtr topology = m_topologies.version(serial);
            m_down = topology && m_port < topology->ports().size() && !topology->port(m_port).linked();
        }
        return m_down;
    }

private:
    const TopologyCache& m_topologies;
    PortIndex m_port;
    std::optional<std::uint64_t> m_serial;
    bool m_down = false;
};

void sliceCounter(const Store& store, const TopologyCache& topologies, const SliceQuery& query, Counter counter,
                  Slicer& slicer)
{
    const PortIndex port = query.series.port;
    const TimeRange wide = withNeighbours(store, query.range);
    const SweepSegments segments = store.sweepsIn(wide);
    const std::vector<Withdrawal> withdrawals = store.withdrawalsOf(port);
    Time next = wide.from;
    bool samplesDue = true;
    LinkLookup link(topologies, port);
    SummaryReader summaries(port);
    const auto sliceSamplesUpTo = [&](Time end, const Segments& runs) {
        visitCheckpoints(runs, port, {next, end}, [&](const SweepHead& head, const PortCheckpoint& checkpoint) {
            if (head.afterPause)
                slicer.addPause(head.started);
            const Sample sample = unlessWithdrawn(checkpoint[counter], withdrawals, head.started);
            // A dump asks nothing, and gives only some counters for the start of its run.
            const bool partlyGiven =
                head.madsSent == 0 && checkpoint.valued != 0 && checkpoint[counter].state == SampleState::NoReply;
            if (partlyGiven || (sample.state == SampleState::NoReply && link.isDownIn(head.topologySerial)))
                slicer.addSkipped(head.started);
            else
                slicer.addSample(sample, head.started, checkpoint.link);
            return !store.stopped();
        });
    };
    for (const Segment& bucket : segments.buckets) {
        if (store.stopped())
            return;
        if (bucket.to < wide.from || bucket.from > wide.to)
            continue;
        const bool detailed = bucket.from >= segments.detailFrom;
        const bool inside = query.range.contains(bucket.from) && query.range.contains(bucket.to);
        if (detailed && (!inside || bucket.to - bucket.from >= query.coarsest)) {
            samplesDue = true;
            continue;
        }
        if (!detailed && !segments.spared.empty() && bucket.to - bucket.from >= query.coarsest) {
            const TimeRange shown{std::max(bucket.from, query.range.from), std::min(bucket.to, query.range.to)};
            if (const Segments spared = sparedThroughout(segments.spared, port, shown); !spared.empty()) {
                // No rate may span the samples that have gone, since a pause or a reset may have gone with them.
                if (spared.front().from > bucket.from)
                    slicer.startAnew();
                sliceSamplesUpTo(bucket.to, spared);
                if (spared.back().to < bucket.to)
                    slicer.startAnew();
                next = bucket.to + Duration(1);
                continue;
            }
        }
        PortSummary summary = summaries.read(bucket);
        const bool affected = isAffected(withdrawals, bucket);
        if (detailed &&
            (affected || summaries.damaged() || (query.measure == Measure::Share && !summary.peaks.link()))) {
            samplesDue = true;
            continue;
        }
        if (affected)
            summary.peaks.discard();
        if (std::exchange(samplesDue, false) && detailed)
            sliceSamplesUpTo(bucket.from - Duration(1), segments.runs);
        const bool gaps = summary.peaks.mark(counter) == SampleState::NoReply;
        slicer.addBucket(bucket, summary, counter, gaps && link.isDownIn(topologies.serialAt(bucket.to)));
        next = bucket.to + Duration(1);
    }
    sliceSamplesUpTo(wide.to, segments.runs);
}

ReadingQuery queryOf(PortIndex port, const FieldRef& field)
{
    return {field.attribute, port, field.block};
}

void sliceField(const Store& store, const TopologyCache& topologies, const SliceQuery& query, const FieldRef& field,
                Slicer& slicer)
{
    const PortIndex port = query.series.port;
    const ReadingBatches batches(store, queryOf(port, field), query.range, true);
    std::uint64_t serial = 0;
    LinkScale link;
    std::optional<Time> last;
    Duration spacing{0};
    const auto isOverdue = [&](Time time) { return last && time - *last > staleAfter(spacing); };
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
        for (const Reading& reading : batches.load(batch)) {
            if (reading.afterPause)
                slicer.addUnwatched(reading.time);
            spacing = std::max(reading.period, last && !reading.afterPause ? reading.time - *last : Duration());
            last = reading.time;
            if (query.measure == Measure::Share && serial != topologies.serialAt(reading.time)) {
                serial = topologies.serialAt(reading.time);
                const TopologyPtr topology = topologies.version(serial);
                link = topology && port < topology->ports().size() ? LinkScale::of(*topology, port) : LinkScale{};
            }
            if (field.per)
                slicer.addRatio(field, FieldReading::of(reading, field), query.range.from);
            else
                slicer.addSample(fieldSample(reading, field), reading.time, link);
        }
    }
    const auto held = store.read([](const Contents& contents) { return contents.range; });
    if (const Time end = held ? std::min(held->to, query.range.to) : Time::min(); held && isOverdue(end))
        slicer.addUnwatched(end);
}

} // namespace

void visitSlices(const Store& store, const TopologyCache& topologies, const SliceQuery& query,
                 const std::function<void(const Slice&)>& visit)
{
    if (query.series.port == noPort)
        return;
    Slicer slicer(query, visit);
    if (const auto* counter = std::get_if<Counter>(&query.series.quantity))
        sliceCounter(store, topologies, query, *counter, slicer);
    else
        sliceField(store, topologies, query, std::get<FieldRef>(query.series.quantity), slicer);
}

std::vector<Sample> storedSamples(const Store& store, const SeriesKey& series, TimeRange range)
{
    std::vector<Sample> samples;
    const auto add = [&](const Sample& sample) {
        if (range.contains(sample.time))
            samples.push_back(sample);
    };
    if (series.port == noPort || std::holds_alternative<ErrorSum>(series.quantity))
        return samples;
    if (const auto* field = std::get_if<FieldRef>(&series.quantity)) {
        const ReadingBatches batches(store, queryOf(series.port, *field), range, false);
        for (std::size_t batch = 0; batch < batches.size(); ++batch) {
            for (const Reading& reading : batches.thinned(batch) ? Readings() : batches.load(batch))
                add(fieldSample(reading, *field));
        }
        return samples;
    }
    const std::vector<Withdrawal> withdrawals = store.withdrawalsOf(series.port);
    const TimeRange starts{store.sweepBefore(range.from).value_or(range.from), range.to};
    SweepSegments held = store.sweepsIn(starts);
    std::erase_if(held.spared, [&](const Segment& run) { return !std::ranges::binary_search(run.ports, series.port); });
    held.runs.insert(held.runs.begin(), held.spared.begin(), held.spared.end());
    visitCheckpoints(held.runs, series.port, starts, [&](const SweepHead& head, const PortCheckpoint& checkpoint) {
        add(unlessWithdrawn(checkpoint[std::get<Counter>(series.quantity)], withdrawals, head.started));
        return !store.stopped();
    });
    return samples;
}

} // namespace ibscope::store
