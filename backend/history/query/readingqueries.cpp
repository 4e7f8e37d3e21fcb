// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/readingqueries.h"

#include "history/derived/readingseries.h"

#include <ranges>

namespace ibscope::store {

bool ReadingQuery::matches(const ReadingKey& key) const
{
    return (!attribute || attribute == key.attribute) && (port == noPort || port == key.port) &&
           (!block || block == key.block);
}

ReadingBatches::ReadingBatches(const Store& store, const ReadingQuery& query, TimeRange range, bool withNeighbours)
    : m_store(store), m_query(query), m_rangeEnd(range.to)
{
    store.read([&](const Contents& contents) {
        const Segment* before = nullptr;
        bool afterWanted = withNeighbours;
        // Readings arrive only roughly in order, so segments may overlap and cannot be bisected.
        for (const Segment& segment : contents.readings) {
            if (query.attribute && std::ranges::count(segment.attributes, *query.attribute) == 0)
                continue;
            if (segment.to < range.from)
                before = &segment;
            else if (segment.from <= range.to || std::exchange(afterWanted, false))
                m_segments.push_back(segment);
        }
        if (before && withNeighbours)
            m_segments.insert(m_segments.begin(), *before);
        for (const Reading& reading : contents.openReadings) {
            if (query.matches(ReadingKey::of(reading)))
                m_open.push_back(reading);
        }
    });
}

Readings ReadingBatches::load(std::size_t batch, const KeyFilter& wanted) const
{
    if (m_store.stopped())
        return {};
    const auto matches = [&](const ReadingKey& key) { return m_query.matches(key) && (!wanted || wanted(key)); };
    Readings readings;
    if (batch < m_segments.size()) {
        MemoryUse memory(m_store.memoryLimit());
        bool damaged = false;
        readings = unpackReadings(m_segments[batch], matches, memory, m_store.fileFormat(), &damaged);
        // Of rotated files, each begins with readings that the one before has too.
        std::erase_if(readings, [&](const Reading& reading) { return reading.time < m_segments[batch].from; });
        if (damaged)
            m_store.noteDamage();
    } else {
        std::ranges::copy_if(m_open, std::back_inserter(readings),
                             [&](const Reading& reading) { return matches(ReadingKey::of(reading)); });
    }
    sortByTime(readings);
    if (m_store.fileFormat() == 1 && batch == m_nextBatch) {
        ++m_nextBatch;
        for (Reading& reading : readings)
            m_pauses.mark(reading);
    }
    m_store.read([&](const Contents& contents) { applyWithdrawals(readings, contents.withdrawals); });
    return readings;
}

Readings readingsIn(const Store& store, const ReadingQuery& query, TimeRange range)
{
    Readings found;
    MemoryUse memory(store.memoryLimit());
    const ReadingBatches batches(store, query, range, false);
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
        for (Reading& reading : batches.load(batch)) {
            if (range.contains(reading.time) && memory.add(readingBytes(reading.values.size())))
                found.push_back(std::move(reading));
        }
    }
    sortByTime(found);
    return found;
}

namespace {

/// Collections come round to every port, so of an attribute that they read nothing from before this is still current.
/// Without it, asking for a port that has no such readings would search the whole history.
Time oldestCurrentReading(const Store& store, AttributeId id, Time time)
{
    constexpr std::size_t batchesTried = 4;
    const Time end = store.read([](const Contents& contents) { return contents.range.value_or(TimeRange{}).to; });
    const ReadingBatches batches(store, {id}, {Time::min(), time}, false);
    for (std::size_t back = 1; back <= std::min(batchesTried, batches.size()); ++back) {
        std::size_t seriesLeft = 8;
        const auto firstFew = [&](const ReadingKey&) {
            return std::exchange(seriesLeft, seriesLeft > 0 ? seriesLeft - 1 : 0) > 0;
        };
        for (const Reading& reading : batches.load(batches.size() - back, firstFew)) {
            if (reading.isCollected() && reading.time <= time)
                return std::min(time, end) - staleAfter(reading.period);
        }
    }
    return Time::min();
}

} // namespace

Readings latestReadings(const Store& store, const ReadingQuery& query, Time time)
{
    std::map<ReadingKey, Reading> latest;
    MemoryUse memory(store.memoryLimit());
    const Time oldest = query.attribute ? oldestCurrentReading(store, *query.attribute, time) : Time::min();
    const ReadingBatches batches(store, query, {oldest, time}, false);
    // Only the tables of congestion control have several blocks, and they are read together.
    const bool oneSeries =
        query.attribute && query.port != noPort && (query.block || attribute(*query.attribute).perPort);
    const bool onePort = query.attribute && query.port != noPort;
    for (std::size_t batch = batches.size(); batch-- > 0;) {
        if (onePort && !latest.empty() &&
            (oneSeries || latest.begin()->second.time - batches.end(batch) > staleAfter({})))
            break;
        Readings readings = batches.load(batch, [&](const ReadingKey& key) { return !latest.contains(key); });
        for (Reading& reading : std::views::reverse(readings)) {
            const std::size_t bytes = readingBytes(reading.values.size());
            if (reading.time >= oldest && reading.time <= time &&
                latest.try_emplace(ReadingKey::of(reading), std::move(reading)).second && !memory.add(bytes))
                return {};
        }
    }
    Readings found;
    found.reserve(latest.size());
    for (auto& [key, reading] : latest)
        found.push_back(std::move(reading));
    return found;
}

} // namespace ibscope::store
