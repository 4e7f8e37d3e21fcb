// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pollingcontext.h"

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace ibscope {

/// What each endport can do, asked once, and which endports have fallen silent.
class CapabilityCache {
public:
    enum class Fact : std::uint8_t {
        Capabilities,    ///< The performance agent's ClassPortInfo
        Options,         ///< OptionMask and Tick; needs Capabilities first
        CongestionAgent, ///< Whether there is one
    };
    /// Valid, Unsupported or NoReply.
    using Done = std::function<void(SampleState)>;

    explicit CapabilityCache(PollingContext& context) : m_context(context) {}

    /// Asks unless the answer is known, or the endport is silent and it is too soon to try again. Urgent requests try
    /// anyway. What is learnt goes into the topology. `done` may run at once.
    void learn(PortIndex endport, Fact fact, Priority priority, Done done);

    /// Capabilities and then options; the state is that of the capabilities.
    void learnAllOfPma(PortIndex endport, Priority priority, Done done);

    bool knows(PortIndex endport, Fact fact) const;
    bool isSilent(PortIndex endport) const;

    /// The endport has stopped answering: leave it alone for a while, and learn it anew when it is back.
    void backOff(PortIndex endport);

    /// There is reason to think that the endport is back, or is a different device.
    void tryAgainSoon(PortIndex endport);

    /// The same for all, since the local port can reach others than before.
    void tryAllAgain();

    /// Called when an endport falls silent or comes back.
    std::function<void(PortIndex endport)> onChange;

private:
    struct Knowledge {
        std::optional<SampleState> state;
        std::vector<Done> waiting;
        Time notBefore = Time::min();
        std::uint8_t failures = 0;
        /// It waits for its turn to be probed.
        bool queued = false;
        /// Whether an event on its silence is about to be published, and whether one has been.
        bool reportDue = false;
        bool reported = false;
    };
    using EndportFacts = std::array<Knowledge, 3>;

    Knowledge& knowledgeOf(PortIndex endport, Fact fact) { return m_endports[endport][static_cast<std::size_t>(fact)]; }
    const Knowledge* findKnowledge(PortIndex endport, Fact fact) const;
    void sendProbes();
    void ask(PortIndex endport, Fact fact, Priority priority, bool probe);
    /// Whether the local port is a limited member, and the endport has not shown itself to be a full one.
    bool isShutOut(PortIndex endport) const;
    bool isSilenceNews(PortIndex endport) const;
    void noteFailure(PortIndex endport, Fact fact);
    void accept(PortIndex endport, Fact fact, Priority priority, const MadReply& reply);
    void store(PortIndex endport, Fact fact, Priority priority, const MadReply& reply);

    PollingContext& m_context;
    std::unordered_map<PortIndex, EndportFacts> m_endports;
    std::unordered_set<PortIndex> m_fullMembers;
    std::deque<std::pair<PortIndex, Fact>> m_probeQueue;
    std::size_t m_probes = 0;
};

} // namespace ibscope
