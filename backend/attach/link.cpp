// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/link.h"

#include "attach/encoding.h"

namespace ibscope::attach {

namespace {

constexpr Duration linkPatience = std::chrono::milliseconds(100);

Error closedLink()
{
    return {localized("The connection to the collector has been closed."), ErrorKind::Cancelled};
}

} // namespace

Link::OpenCall::OpenCall(Link& link, std::vector<HeldId> held, Query query) : m_link(link)
{
    const std::lock_guard lock(link.m_mutex);
    m_id = ++link.m_lastCall;
    const std::string frame = frameFor(ToCollector(Call{m_id, std::move(held), std::move(query)}));
    if (link.m_state.trouble || frame.size() > largestFrameToCollector) {
        m_ended = {m_id, link.m_state.trouble.value_or(Error{localized("That takes too much memory.")})};
        return;
    }
    link.m_calls[m_id] = this;
    link.m_unsent += frame;
    link.m_waker.wake();
}

Link::OpenCall::~OpenCall()
{
    const std::lock_guard lock(m_link.m_mutex);
    if (m_link.m_calls.erase(m_id) > 0)
        m_link.post(DropCall{m_id});
}

Result<std::optional<std::string>> Link::OpenCall::next(const std::stop_token& stop, Duration patience)
{
    constexpr std::size_t reportedAtOnce = std::size_t{128} << 10;
    std::unique_lock lock(m_link.m_mutex);
    // A reply counts as dealt with when the next is asked for.
    if (!m_ended && m_bytesConsumed > 0 && (m_replies.empty() || m_bytesConsumed >= reportedAtOnce))
        m_link.post(Consumed{m_id, std::exchange(m_bytesConsumed, 0)});
    m_link.m_changed.wait_for(lock, stop, patience, [this] { return !m_replies.empty() || m_ended; });
    if (stop.stop_requested())
        return failureOfKind(ErrorKind::Cancelled, "Cancelled.");
    if (m_replies.empty()) {
        if (m_ended && m_ended->error)
            return tl::unexpected(*m_ended->error);
        return std::nullopt;
    }
    std::string reply = std::move(m_replies.front());
    m_replies.pop_front();
    m_bytesHeld -= reply.size();
    m_bytesConsumed += reply.size();
    return reply;
}

void Link::OpenCall::send(Command command)
{
    const std::lock_guard lock(m_link.m_mutex);
    if (!m_ended)
        m_link.post(std::move(command));
}

Link::Link(CollectorAddress address, Wire wire, std::function<bool()> givesUp)
    : m_address(std::move(address)),
      m_givesUp(std::move(givesUp)),
      m_thread([this, wire = std::move(wire)](const std::stop_token& stop) mutable { run(std::move(wire), stop); })
{
}

Link::State Link::state() const
{
    const std::lock_guard lock(m_mutex);
    return m_state;
}

Link::State Link::awaitChange(const State& known, const std::stop_token& stop, Duration patience)
{
    const auto essence = [](const State& state) {
        return std::tuple(state.connections, state.closed, state.trouble.value_or(Error()).message);
    };
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, stop, patience, [&] { return essence(m_state) != essence(known); });
    return m_state;
}

void Link::fail(Error reason)
{
    lose({std::move(reason), true});
    m_waker.wake();
}

void Link::close()
{
    lose({closedLink(), true}, true);
    m_waker.wake();
    m_thread = {};
}

void Link::post(const ToCollector& message)
{
    m_unsent += frameFor(message);
    m_waker.wake();
}

void Link::run(Wire wire, const std::stop_token& stop)
{
    const auto givesUp = [&] { return stop.stop_requested() || m_givesUp() || state().closed; };
    Duration delay = firstRetryDelay;
    for (LinkResult<Wire> opened = std::move(wire);; opened = Wire::open(m_address, false, givesUp)) {
        const Time began = monotonicNow();
        const LinkFailure lost = opened ? converse(*opened, stop) : opened.error();
        lose(lost, m_givesUp());
        opened = tl::unexpected(lost);
        if (monotonicNow() - began > silencePatience)
            delay = firstRetryDelay;
        for (const Time retryAt = monotonicNow() + delay; monotonicNow() < retryAt && !givesUp();)
            std::this_thread::sleep_for(linkPatience / 5);
        if (givesUp())
            return lose({closedLink(), true}, true);
        delay = std::min(2 * delay, longestRetryDelay);
    }
}

LinkFailure Link::converse(Wire& wire, const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    if (m_state.trouble && !m_state.closed)
        m_state = {m_state.connections + 1};
    m_changed.notify_all();
    while (!m_state.closed && !stop.stop_requested() && !m_givesUp()) {
        m_waker.reset();
        const std::string unsent = std::exchange(m_unsent, {});
        lock.unlock();
        wire.send(unsent);
        auto messages = wire.receive(linkPatience, m_waker.descriptor());
        if (!messages)
            return messages.error();
        lock.lock();
        if (const auto taken = take(std::move(*messages)); !taken)
            return {taken.error(), true};
    }
    return {closedLink(), true};
}

Result<void> Link::take(std::vector<FromCollector> messages)
{
    Arrived arrived;
    bool news = false;
    for (FromCollector& message : messages) {
        if (auto* ended = std::get_if<CallEnded>(&message)) {
            if (const auto call = m_calls.extract(ended->call))
                call.mapped()->m_ended = std::move(*ended);
            news = true;
        }
        const auto* piece = std::get_if<Piece>(&message);
        const auto found = piece ? m_calls.find(piece->call) : m_calls.end();
        arrived.bytes += piece ? piece->bytes.bytes.size() : 0;
        if (found == m_calls.end())
            continue;
        OpenCall& call = *found->second;
        call.m_partial += piece->bytes.bytes;
        call.m_bytesHeld += piece->bytes.bytes.size();
        if (call.m_bytesHeld > 2 * largestReply || piece->bytes.bytes.empty())
            return malformedReply();
        if (piece->endsReply)
            call.m_replies.push_back(std::exchange(call.m_partial, {}));
        news = news || piece->endsReply;
    }
    if (!messages.empty())
        post(arrived);
    if (news)
        m_changed.notify_all();
    return {};
}

void Link::lose(const LinkFailure& lost, bool leaving)
{
    const std::lock_guard lock(m_mutex);
    if (m_state.closed)
        return;
    m_state.trouble = lost.error;
    m_state.closed = lost.permanent || leaving;
    m_state.left = leaving;
    for (const auto& [id, call] : std::exchange(m_calls, {}))
        call->m_ended = {id, lost.error};
    m_unsent.clear();
    m_changed.notify_all();
}

} // namespace ibscope::attach
