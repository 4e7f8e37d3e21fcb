// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/detectors/observations.h"

#include <functional>

namespace ibscope::detection {

/// Of two findings with one severity, the earlier kind comes first: causes before what they cause.
enum class Kind : std::uint8_t {
    LocalPortDown,
    DuplicateGuid,
    DuplicateLid,
    MissingSwitch,
    BadCable,
    FlappingLink,
    Discards,
    OtherErrors,
    LinkDown,
    DownPort,
    NoSubnetManager,
    MissingLid,
    InactiveLink,
    SlowLink,
    LimitedMember,
    SilentNode,
    SlowReceiver,
    Incast,
    OversubscribedLink,
    SaturatedCounter,
    UnevenUplinks,
    OddSettings,
    PassedErrors,
    UnexplainedStalls,
    OldErrors,
    UnevenLoad,
    HostDown,
    UnusedPorts,
    Reboots,
};

/// Collects what the detectors have to say, and puts only the worst of each kind into words.
class Report {
public:
    struct Entry {
        Kind kind{};
        Severity severity = Severity::Info;
        /// With the kind, it makes the finding's id. noPort for the fabric as a whole.
        PortIndex subject = noPort;
        /// Orders findings of one kind, in steps of a factor of two so that noise does not shuffle them.
        double weight = 0;
    };

    explicit Report(const Observations& seen) : m_seen(seen) {}

    /// `describe` fills in the words, ports and chart; the times default to the start and now.
    void add(const Entry& entry, std::function<void(Finding&)> describe);
    Findings finish(std::size_t perKind);

private:
    struct Pending {
        Entry entry;
        std::function<void(Finding&)> describe;
    };

    Finding complete(const Pending& pending) const;

    const Observations& m_seen;
    std::vector<Pending> m_pending;
};

/// "between leaf07 port 33 and spine02 port 7", or "at leaf07 port 33" if the far end is unknown.
std::string describeCable(const Observations& seen, PortIndex port);

/// "leaf07 port 33: SymbolErrorCounter grew by 12 in 40 s."
std::string describeGrowth(const Observations& seen, PortIndex port, Counter counter, const GrowthLog& log);

/// Names the first few and counts the rest.
std::string describePorts(const Topology& topology, const std::vector<PortIndex>& ports);

/// "97%".
std::string describeShare(double share);

} // namespace ibscope::detection
