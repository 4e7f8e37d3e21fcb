// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/presentfeed.h"

#include "analysis/reanalysis.h"

#include <atomic>

namespace ibscope::attach {

/// A baseline is one window's own, so its findings come from a replay that keeps up with the history.
class PresentFeed::OwnFindings {
public:
    OwnFindings(PresentFeed& feed, const CollectorState& state, Time baseline)
        : m_feed(feed),
          m_baseline(baseline),
          m_reanalysis(
              state.history, std::make_shared<FindingLog>(),
              {std::max(baseline, state.history->span().value_or(HistorySpan()).fullResolutionFrom), Time::max()},
              baseline, state.thresholds)
    {
        m_reanalysis.start([this] {
            m_nearPresent = true;
            m_feed.noteFrameChanged();
        });
    }
    OwnFindings(const OwnFindings&) = delete;
    OwnFindings& operator=(const OwnFindings&) = delete;
    ~OwnFindings() { publishLog(nullptr); }

    /// Null while the replay is still far behind.
    Result<VerdictPtr> verdict(const Changes& changes, const Verdict& collectors, const std::stop_token& stop)
    {
        for (const WithdrawnSamples& withdrawn : changes.withdrawn)
            m_reanalysis.noteWithdrawn(withdrawn);
        if (!m_nearPresent)
            return nullptr;
        if (changes.toFrame || !m_reanalysis.hasCaughtUp()) {
            if (const auto done = m_reanalysis.catchUp([&stop](double) { return !stop.stop_requested(); }); !done)
                return failureOf(done);
            publishLog(m_reanalysis.log());
        }
        if (!topology())
            return nullptr;
        Verdict own = m_reanalysis.analyzer().verdict();
        own.watch.contactLost = collectors.watch.contactLost;
        own.damage = collectors.damage;
        return std::make_shared<const Verdict>(std::move(own));
    }

    const TopologyPtr& topology() const { return m_reanalysis.topology(); }

private:
    void publishLog(FindingLogPtr log)
    {
        const std::lock_guard lock(m_feed.m_mutex);
        m_feed.m_baseline = m_baseline;
        m_feed.m_logSinceBaseline = std::move(log);
    }

    PresentFeed& m_feed;
    Time m_baseline;
    std::atomic<bool> m_nearPresent = false;
    Reanalysis m_reanalysis;
};

void PresentFeed::noteUpdate(const Update& update)
{
    constexpr std::size_t mostWithdrawn = 100'000;
    const auto* withdrawn = std::get_if<WithdrawnSamples>(&update);
    const std::lock_guard lock(m_mutex);
    if (withdrawn && m_changes.withdrawn.size() < mostWithdrawn)
        m_changes.withdrawn.push_back(*withdrawn);
    m_changes.toFrame |= withdrawn || std::holds_alternative<SweepPtr>(update) ||
                         std::holds_alternative<TopologyPtr>(update) || std::holds_alternative<UnmetLinks>(update) ||
                         std::holds_alternative<Event>(update);
    if (!std::exchange(m_changes.any, true))
        m_changed.notify_all();
}

void PresentFeed::noteState()
{
    const std::lock_guard lock(m_mutex);
    m_changes.any = true;
    m_changed.notify_all();
}

void PresentFeed::noteFrameChanged()
{
    const std::lock_guard lock(m_mutex);
    m_changes.any = m_changes.toFrame = true;
    m_changed.notify_all();
}

FindingLogPtr PresentFeed::findingsAt(Time time) const
{
    const CollectorStatePtr state = m_collector.state();
    const std::lock_guard lock(m_mutex);
    return m_logSinceBaseline && time >= m_baseline ? m_logSinceBaseline : state->findingLog;
}

PresentFeed::Changes PresentFeed::awaitChanges(Time notBefore, const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, stop, notBefore - monotonicNow(), [] { return false; });
    m_changed.wait(lock, stop, [this] { return m_changes.any; });
    return std::exchange(m_changes, {.any = false, .toFrame = false});
}

Result<void> PresentFeed::run(const FollowPresent& query, Replier& replier)
{
    constexpr Duration shortestGap = std::chrono::milliseconds(100);
    // A client's present takes at most one part in this of a core.
    constexpr int timeShare = 3;

    const std::lock_guard turn(m_running);
    const std::stop_token& stop = replier.stop;
    std::optional<OwnFindings> own;
    VerdictPtr verdictSent;
    noteFrameChanged();
    // A client that has no frame yet gets the findings alone first, since they are far smaller.
    bool findingsFirst = query.baseline == Time::min();
    for (Time due = monotonicNow();;) {
        const Changes changes = awaitChanges(due, stop);
        if (stop.stop_requested())
            return {};
        const Time started = monotonicNow();
        const CollectorStatePtr state = m_collector.state();
        const History& history = *state->history;
        PresentReply reply{state->status, state->simulated, m_collector.peer(), state->acknowledgements,
                           history.span()};

        auto frame =
            changes.toFrame && !findingsFirst ? history.frameAt(Time::max(), query.baseline, stop) : FramePtr();
        if (!frame && reply.status.problem.empty())
            reply.status.problem = frame.error().message;
        if (query.baseline != Time::min() && !own && frame.value_or(nullptr))
            own.emplace(*this, *state, (*frame)->baseline());
        const auto ownVerdict = own && state->verdict ? own->verdict(changes, *state->verdict, stop) : VerdictPtr();
        if (!ownVerdict)
            return failureOf(ownVerdict);
        reply.findingsPending = query.baseline != Time::min() && !*ownVerdict;
        if (*ownVerdict)
            reply.verdict = replier.packer.pack(**ownVerdict, own->topology());
        else if (state->verdict && std::exchange(verdictSent, state->verdict) != state->verdict)
            reply.verdict = replier.packer.pack(*state->verdict, state->topology);
        if (frame.value_or(nullptr))
            reply.frame = replier.packer.pack(history, *frame, FrameRole::Present, stop);
        frame = nullptr;

        if (auto sent = replier.send(std::move(reply)); !sent)
            return sent;
        if (std::exchange(findingsFirst, false))
            noteFrameChanged();
        else
            due = started + std::max(shortestGap, (monotonicNow() - started) * timeShare);
        replier.queue.waitUntilConsumed(replier.call, stop);
    }
}

} // namespace ibscope::attach
