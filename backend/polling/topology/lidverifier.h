// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/topology/refresher.h"

#include <unordered_map>

namespace ibscope {

/// Once a sweep's replies are in, asks who is behind the LIDs that there is reason to doubt. A counter reply carries no
/// GUID, and what has been published cannot always be taken back.
class LidVerifier {
public:
    enum class Grounds : std::uint8_t {
        None,
        Slight, ///< Worth a question if there is room for one
        Strong, ///< Nothing is published until the answer has come
    };

    LidVerifier(PollingContext& context, TopologyRefresher& refresher) : m_context(context), m_refresher(refresher) {}

    /// The agent has replied in this sweep.
    void noteReplies(PortIndex agent, Grounds grounds);

    /// Discovery has found that the agent's LID is not what it was.
    void noteMove(PortIndex agent);

    /// Sends this sweep's questions.
    void ask();
    bool waiting() const { return m_awaited > 0; }

    /// After this time it is not worth waiting for the answers.
    Time patientUntil() const;

    /// Whether the agent's replies in this sweep are its own. Ask once for each.
    bool vouchFor(PortIndex agent);

    void endSweep();

private:
    struct Agent {
        /// A question settles only the doubts that came before it.
        std::uint32_t doubts = 0;
        std::uint32_t settled = 0;
        std::uint8_t moves = 0;
        /// Sweeps in a row that were held back for lack of an answer.
        std::uint8_t sweepsHeld = 0;
        Time askedAt = Time::min();
        bool replied = false;
        bool slightlyDoubted = false;
        bool asking = false;
        bool awaited = false;
        /// Another port answers at its LID.
        bool refuted = false;

        bool isDoubted() const { return refuted || settled != doubts; }
        bool neverAnswers() const;
    };

    void doubtAll();
    void watchLocalPort();
    void askAll();
    void askIfDoubted(PortIndex index);
    void accept(PortIndex index, const Agent& asked, const Result<void>& answer);

    PollingContext& m_context;
    TopologyRefresher& m_refresher;
    std::unordered_map<PortIndex, Agent> m_agents;
    std::vector<PortIndex> m_replied;
    /// The local port's and the manager's.
    std::optional<std::pair<Lid, Lid>> m_localLids;
    RateLimit m_spotChecks{std::chrono::milliseconds(20), 64};
    Time m_openedAt;
    Time m_lastAnswer;
    std::size_t m_awaited = 0;
    /// Between ask() and endSweep().
    bool m_open = false;
    bool m_moveFound = false;
};

} // namespace ibscope
