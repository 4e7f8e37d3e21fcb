// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cli/sourceclient.h"
#include "files/filter/filter.h"
#include "history/derived/metricfollower.h"

namespace ibscope {

/// --where: judges ports by a filter, as a stream of updates goes by.
class WhereOption {
public:
    /// The option fills this in, so it must outlive it.
    Option option();
    bool given() const { return !m_filter.empty(); }
    /// Whether the first sweep only serves as the start of a rate or a total.
    bool needsTwoSweeps() const;

    /// Reads from a live fabric what the filter needs and sweeps do not carry. Gives what keeps that current.
    Result<std::vector<Collection>> readFabric(SourceClient& client, const SourceSpec& spec);
    /// Takes readings and thinned time from here, since a replay lacks those from before its range.
    void useHistory(const History& history, Time baseline);
    void take(const Update& update);

    /// Those of `ports` that match after the updates taken, in their order or by rank. `thinnedAt` is for time that has
    /// no sweeps.
    Result<std::vector<PortIndex>> choose(const TopologyPtr& topology, std::span<const PortIndex> ports,
                                          std::optional<Time> thinnedAt = {});
    /// The same for `ports`, or for all if there are none: now, or at the end of `range` in the history.
    Result<std::vector<PortIndex>> chooseOnce(SourceClient& client, const SourceSpec& spec, TimeRange range,
                                              std::vector<PortIndex> ports);

    bool hasJudged() const { return m_judged > 0; }
    /// Says on stderr what is left out for want of a value. It fails if that is everything.
    Result<void> report() const;

private:
    Result<std::vector<PortIndex>> match(const FilterInput& input, std::span<const PortIndex> ports);
    Result<std::vector<PortIndex>> matchInHistory(Time time, std::span<const PortIndex> ports);
    Result<void> takeSweeps(SourceClient& client, bool live);

    Filter m_filter;
    MetricFollower m_follower;
    std::shared_ptr<Facts> m_facts = std::make_shared<Facts>();
    /// Merged only when they are needed, as they come a few at a time.
    Facts m_newFacts;
    const History* m_history = nullptr;
    Time m_baseline;
    Time m_sweepFinished;
    std::uint64_t m_judged = 0;
    std::uint64_t m_matched = 0;
    std::uint64_t m_unknown = 0;
};

} // namespace ibscope
