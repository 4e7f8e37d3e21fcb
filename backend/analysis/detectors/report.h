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
    FailedFan,
    HotDevice,
    HotModule,
    WeakLane,
    DegradingCable,
    ModuleVoltage,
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
    WrongRail,
    MissingAdapter,
    OddSettings,
    Threshold,
    PassedErrors,
    UnexplainedStalls,
    OldErrors,
    MixedFirmware,
    UnreliableCounter,
    UnevenLoad,
    HostDown,
    UnusedPorts,
    IdleModules,
    HandledLinks,
    SharedSpeeds,
    FactoryNames,
    DuplicateNames,
    Reboots,
};

/// "link-down" and so on: FindingFacts::kind.
std::string_view kindName(Kind kind);
std::optional<Kind> findKind(std::string_view name);

/// In the log of findings, FindingFacts::lastSeen of what was still going on.
constexpr Time ongoing = Time::max();

/// Collects what the detectors have to say. Most of it is never shown, so the details are filled in on demand.
class Report {
public:
    struct Entry {
        Kind kind{};
        Severity severity = Severity::Info;
        /// With the kind and the qualifier, it makes the finding's id. noPort for the fabric as a whole.
        PortIndex subject = noPort;
        /// Orders findings of one kind, in steps of a factor of two so that noise does not shuffle them.
        double weight = 0;
        /// It is too early to tell, which makes it a note whatever `severity` says.
        bool needsLonger = false;
        /// Tells apart the findings of one kind and subject.
        std::string qualifier;
        /// When it changes, the finding is recorded anew at once.
        unsigned edition = 0;
    };

    struct Draft {
        Entry entry;
        std::function<void(FindingData&)> describe;
        /// The weight before it was rounded.
        double extent = 0;
    };

    explicit Report(const Observations& seen) : m_seen(seen) {}

    /// `describe` fills in the phrases, ports and chart; the times default to the start and now. What a person has
    /// accepted is left out.
    void add(Entry entry, std::function<void(FindingData&)> describe);

    Time now() const { return m_seen.now(); }
    const std::vector<Draft>& drafts() const { return m_drafts; }
    std::string idOf(const Entry& entry) const;
    FindingData complete(const Draft& draft) const;
    /// As Analyzer::findings().
    Findings list(std::size_t perKind) const;

private:
    bool isAccepted(const Draft& draft) const;

    const Observations& m_seen;
    std::vector<Draft> m_drafts;
};

/// The same list from findings that were kept, as of `now`.
Findings listFindings(const std::vector<FindingDataPtr>& kept, Time now, const Topology& topology, std::size_t perKind);

/// "between leaf07 port 33 and spine02 port 7", or "at leaf07 port 33" if the far end is unknown.
Phrase describeCable(const Observations& seen, PortIndex port);

/// "leaf07 port 33: SymbolErrorCounter grew by 12 in 40 s."
Phrase describeGrowth(const Observations& seen, PortIndex port, Counter counter, const GrowthLog& log);

/// "leaf07 port 33: SymbolErrorCounter 12, LinkDownedCounter 3."
Phrase describeTotals(const Observations& seen, PortIndex port, const std::vector<Counter>& counters);

/// Adds "leaf07 port 33 is in the state Polling." to the evidence, unless the source does not say.
void addPhysicalState(FindingData& finding, const Topology& topology, PortIndex port);

/// Adds why the port's link last went down and what its device finds wrong, as far as the device says.
void addDeviceAccount(FindingData& finding, const Observations& seen, PortIndex port);

/// The port that stands for a node in a finding: port 0 of a switch, or an adapter's first that is linked.
PortIndex portFor(const Topology& topology, NodeIndex node);

/// "97%".
Phrase describeShare(double share);

} // namespace ibscope::detection
