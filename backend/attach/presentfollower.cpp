// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/presentfollower.h"

#include "attach/framecodec.h"

namespace ibscope::attach {

void PresentFollower::start(std::function<void(const CollectorPresent&)> publish)
{
    m_publish = std::move(publish);
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void PresentFollower::startAgain(std::optional<Time> baseline)
{
    const std::lock_guard lock(m_mutex);
    m_baseline = baseline.value_or(m_baseline);
    m_outdated.request_stop();
}

void PresentFollower::stop()
{
    m_thread.request_stop();
    startAgain();
    m_thread = {};
}

void PresentFollower::run(const std::stop_token& stop)
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_outdated = {};
        const std::stop_token outdated = m_outdated.get_token();
        const Time baseline = m_baseline;
        lock.unlock();
        const Link::State before = m_caller.link().state();
        if (stop.stop_requested() || before.closed)
            return;
        m_present.connections = before.connections;
        const Error ended = followOneCall(baseline, outdated);
        const Link::State link = m_caller.link().state();
        if (outdated.stop_requested() || link.closed)
            continue;
        showTrouble(link.trouble.value_or(ended));
        // With the link up, it was the collector that could not go on.
        if (link.trouble || link.connections == before.connections)
            m_caller.link().awaitChange(link, outdated,
                                        link.trouble ? Duration(std::chrono::years(1)) : 5 * firstRetryDelay);
    }
}

Error PresentFollower::followOneCall(Time baseline, const std::stop_token& stop)
{
    Unpacker unpacker(m_caller.fabric());
    Link::OpenCall call(m_caller.link(), unpacker.heldIds(), FollowPresent{baseline});
    for (;;) {
        const auto bytes = call.next(stop);
        if (!bytes)
            return bytes.error();
        auto reply = *bytes ? decodeReply<PresentReply>(**bytes) : malformedReply();
        const auto taken = !reply   ? failureOf(reply)
                           : *reply ? take(std::move(**reply), unpacker)
                                    : failure("The collector's answer needs a later version of ibscope.");
        if (!taken) {
            m_caller.link().fail(taken.error());
            return taken.error();
        }
    }
}

Result<void> PresentFollower::take(PresentReply reply, Unpacker& unpacker)
{
    // A collector that has restarted counts its editions anew.
    if (reply.span)
        reply.span->eventsEdition += m_present.connections << 48;
    if (reply.verdict) {
        auto judged = unpacker.unpack(std::move(*reply.verdict));
        if (!judged)
            return failureOf(judged);
        m_present.verdict = std::make_shared<const Verdict>(std::move(judged->verdict));
        // No finding may name a port that the frame lacks.
        const FramePtr& shown = m_present.frame;
        if (!reply.frame && (!shown || shown->topology()->ports().size() < judged->topology->ports().size()))
            m_present.frame = frameWithoutSweep(judged->topology, reply.span ? reply.span->range.to : Time());
    }
    if (reply.frame) {
        const auto frame = unpacker.unpack(std::move(*reply.frame), FrameRole::Present);
        if (!frame)
            return failureOf(frame);
        m_present.frame = *frame;
    }
    m_present.status = m_caller.ownStatus(std::move(reply.status));
    m_present.simulated = reply.simulated;
    m_present.peer = std::move(reply.peer);
    m_present.acknowledgements = std::move(reply.acknowledgements);
    m_present.span = std::move(reply.span);
    m_present.findingsPending = reply.findingsPending;
    m_history.notePresent(m_present.span, m_present.frame ? m_present.frame->topology() : nullptr);
    m_publish(m_present);
    return {};
}

void PresentFollower::showTrouble(const Error& trouble)
{
    m_present.status = m_caller.interruptedStatus(trouble);
    if (m_present.verdict)
        m_present.verdict = withContactLost(*m_present.verdict);
    m_publish(m_present);
}

} // namespace ibscope::attach
