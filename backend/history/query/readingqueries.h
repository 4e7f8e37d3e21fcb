// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/store.h"
#include "polling/pauses.h"

namespace ibscope::store {

/// Which readings to look at.
struct ReadingQuery {
    /// Absent for all.
    std::optional<AttributeId> attribute;
    /// noPort for all.
    PortIndex port = noPort;
    std::optional<std::uint16_t> block;

    static ReadingQuery of(const ReadItem& item) { return {item.attribute, item.port}; }
    bool matches(const ReadingKey& key) const;
};

/// The readings that may lie in a range, in batches that follow each other in time.
class ReadingBatches {
public:
    /// `withNeighbours` adds a segment on each side.
    ReadingBatches(const Store& store, const ReadingQuery& query, TimeRange range, bool withNeighbours);

    std::size_t size() const { return m_segments.size() + 1; }
    bool thinned(std::size_t batch) const { return batch < m_segments.size() && m_segments[batch].thinned; }
    /// None of the batch's readings is later.
    Time end(std::size_t batch) const { return batch < m_segments.size() ? m_segments[batch].to : m_rangeEnd; }

    /// In order of time, with withdrawn ones missing. `wanted`, if given, narrows the query.
    Readings load(std::size_t batch, const KeyFilter& wanted = {}) const;

private:
    const Store& m_store;
    ReadingQuery m_query;
    Time m_rangeEnd;
    std::vector<Segment> m_segments;
    Readings m_open;
    /// Format 1 did not store Reading::afterPause, so it is worked out while batches are loaded in order.
    mutable PauseDetector m_pauses;
    mutable std::size_t m_nextBatch = 0;
};

Readings readingsIn(const Store& store, const ReadingQuery& query, TimeRange range);

/// The latest by `time` of each series.
Readings latestReadings(const Store& store, const ReadingQuery& query, Time time);

} // namespace ibscope::store
