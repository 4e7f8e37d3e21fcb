// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/search/portsearch.h"
#include "history/history.h"

// Filter expressions, such as "uplink and wait > 10% top 10 by wait". docs/reference/filters.md has the language.
namespace ibscope {

namespace filtering {
struct Expression;
}

/// In bytes. A pasted host list can be long.
constexpr std::size_t longestFilter = 1 << 20;
constexpr std::size_t mostFilterConditions = 64;
/// Of parentheses and "not".
constexpr std::size_t deepestFilter = 32;

/// What is wrong with a filter, and at which bytes of its text.
struct FilterProblem {
    std::string message;
    std::size_t from = 0;
    std::size_t to = 0;
};

/// What a filter is asked about.
struct FilterInput {
    TopologyPtr topology;
    std::function<MetricValue(PortIndex, const Measurement&)> value;
    /// Called at most once, and only if they are needed. Without it every fact is unknown.
    FactSource facts;
};

struct FilterMatches {
    /// In the order given or, after "top" or "bottom", by rank.
    std::vector<PortIndex> ports;
    /// Those that are left out only because a value is missing.
    std::vector<PortIndex> unknown;
};

/// Immutable and cheap to copy; any thread may use it. The default one matches every port.
class Filter {
public:
    static tl::expected<Filter, FilterProblem> parse(std::string_view text);

    /// Without outer blanks.
    const std::string& text() const;
    bool empty() const { return !m_expression; }
    /// It is only a name, a GUID, a host list or the like, as the search box takes them.
    bool isPlain() const;
    /// It ends with "top" or "bottom".
    bool ranks() const;
    /// Each once. Have those that are not swept collected: see Workspace::setShownMetrics().
    std::span<const Measurement> measurements() const;
    bool usesFacts() const;
    /// What must be read, beside sweeps, for its measurements and the facts that it names.
    std::vector<AttributeId> attributes() const;
    /// It names the state of links, so it should also be asked about ports that are down.
    bool usesLinkState() const;

    /// It fails if it is stopped, the facts cannot be read, or plain words are a faulty host list.
    Result<FilterMatches> match(const FilterInput& input, std::span<const PortIndex> among,
                                const std::stop_token& stop = {}) const;

    bool operator==(const Filter& other) const { return text() == other.text(); }

private:
    std::shared_ptr<const filtering::Expression> m_expression;
};

/// Those in force at `time`, fetched at each call. Empty without a history.
FactSource factsOf(const HistoryPtr& history, Time time, const std::stop_token& stop = {});

/// The frame, with the readings and facts that the filter needs. It waits for `history`, which may be null.
FilterInput filterInputOf(const Filter& filter, FramePtr frame, const HistoryPtr& history,
                          const std::stop_token& stop = {});

/// The ports that a filter is usually asked about: the linked ones, or all if it names their state.
std::vector<PortIndex> portsToFilter(const Filter& filter, const Topology& topology);

/// The three steps above in one, for a background job.
Result<FilterMatches> matchPorts(const Filter& filter, const FramePtr& frame, const HistoryPtr& history,
                                 const std::stop_token& stop = {});

} // namespace ibscope
