// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/topology/topologyrefresher.h"

namespace ibscope {

/// Once a sweep's replies are in, asks who owns each LID that may have moved. A counter reply carries no
/// GUID, and what has been published cannot always be taken back.
class LidVerifier {
public:
    enum class Verification : std::uint8_t {
        None,
        SpotCheck, ///< Asked only if the rate limit allows
        Required,  ///< Nothing is published until the answer has come
    };

    LidVerifier(PollingContext& context, TopologyRefresher& refresher) : m_context(context), m_refresher(refresher) {}

    /// The endport has replied in this sweep.
    void noteReplies(PortIndex endport, Verification verification);

    /// Discovery has found that the endport's LID is not what it was.
    void noteMove(PortIndex endport);

    /// Sends this sweep's questions.
    void ask();
    bool waiting() const { return m_awaited > 0; }

    /// After this time it is not worth waiting for the answers.
    Time deadline() const;

    /// Whether the endport's replies in this sweep are its own. Ask once for each.
    bool confirmReplies(PortIndex endport);

    void endSweep();

private:
    struct Endport {
        /// These are counts, because an answer covers only the checks that were required before its question was sent.
        std::uint32_t checksRequired = 0;
        std::uint32_t checksPassed = 0;
        std::uint8_t moves = 0;
        /// Sweeps in a row that were held back for lack of an answer.
        std::uint8_t sweepsHeld = 0;
        Time askedAt = Time::min();
        bool replied = false;
        bool wantsSpotCheck = false;
        bool asking = false;
        bool awaited = false;
        /// Another port answers at its LID.
        bool refuted = false;

        bool isUnverified() const { return refuted || checksPassed != checksRequired; }
        bool neverAnswers() const;
    };

    Endport& stateOf(PortIndex index);
    void requireAll();
    void watchLocalPort();
    void askAll();
    void askIfNeeded(PortIndex index);
    void accept(PortIndex index, const Endport& asked, const Result<void>& answer);

    PollingContext& m_context;
    TopologyRefresher& m_refresher;
    /// By PortIndex; absent for a port that is no endport, or has not been heard of.
    std::vector<std::optional<Endport>> m_endports;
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
