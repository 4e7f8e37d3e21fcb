// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pollingcontext.h"

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace ibscope {

/// What each agent can do, asked once, and which agents have fallen silent.
class AgentBook {
public:
    enum class Fact : std::uint8_t {
        Capabilities,    ///< The performance agent's ClassPortInfo
        Options,         ///< OptionMask and Tick; needs Capabilities first
        CongestionAgent, ///< Whether there is one
    };
    /// Valid, Unsupported or NoReply.
    using Done = std::function<void(SampleState)>;

    explicit AgentBook(PollingContext& context) : m_context(context) {}

    /// Asks unless the answer is known, or the agent is silent and it is too soon to try again. Urgent requests try
    /// anyway. What is learnt goes into the topology. `done` may run at once.
    void learn(PortIndex agent, Fact fact, Priority priority, Done done);

    /// Capabilities and then options; the state is that of the capabilities.
    void learnAllOfPma(PortIndex agent, Priority priority, Done done);

    bool knows(PortIndex agent, Fact fact) const;
    bool isSilent(PortIndex agent) const;

    /// The agent has stopped answering: leave it alone for a while, and learn it anew when it is back.
    void backOff(PortIndex agent);

    /// There is reason to think that the agent is back, or is a different device.
    void tryAgainSoon(PortIndex agent);

    /// The same for all, since the local port can reach others than before.
    void tryAllAgain();

    /// Called when an agent falls silent or comes back.
    std::function<void(PortIndex agent)> onChange;

private:
    struct Knowledge {
        std::optional<SampleState> state;
        std::vector<Done> waiting;
        Time notBefore = Time::min();
        std::uint8_t failures = 0;
        /// It waits for its turn to be probed.
        bool queued = false;
        /// An event is about to say, or has said, that it is silent.
        bool reportDue = false;
        bool reported = false;
    };
    using AgentFacts = std::array<Knowledge, 3>;

    Knowledge& knowledgeOf(PortIndex agent, Fact fact) { return m_agents[agent][static_cast<std::size_t>(fact)]; }
    const Knowledge* findKnowledge(PortIndex agent, Fact fact) const;
    void sendProbes();
    void ask(PortIndex agent, Fact fact, Priority priority, bool probe);
    /// Whether the local port is a limited member, and the agent has not shown itself to be a full one.
    bool isShutOut(PortIndex agent) const;
    bool isSilenceNews(PortIndex agent) const;
    void noteFailure(PortIndex agent, Fact fact);
    void accept(PortIndex agent, Fact fact, Priority priority, const MadReply& reply);
    void store(PortIndex agent, Fact fact, Priority priority, const MadReply& reply);

    PollingContext& m_context;
    std::unordered_map<PortIndex, AgentFacts> m_agents;
    std::unordered_set<PortIndex> m_fullMembers;
    std::deque<std::pair<PortIndex, Fact>> m_probeQueue;
    std::size_t m_probes = 0;
};

} // namespace ibscope
