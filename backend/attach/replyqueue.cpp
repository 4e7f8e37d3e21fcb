// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/replyqueue.h"

#include "attach/encoding.h"

namespace ibscope::attach {

namespace {

constexpr std::size_t mostOpenCalls = 1024;
constexpr std::size_t mostQueuedBytes = std::size_t{32} << 20;
constexpr std::uint64_t mostUnconsumedOfCall = std::uint64_t{1} << 20;

} // namespace

std::optional<std::stop_token> ReplyQueue::open(CallId call)
{
    const std::lock_guard lock(m_mutex);
    if (m_calls.size() >= mostOpenCalls || m_calls.contains(call))
        return std::nullopt;
    return m_calls[call].dropped.get_token();
}

void ReplyQueue::drop(CallId call)
{
    std::unique_lock lock(m_mutex);
    const auto open = m_calls.extract(call);
    if (!open)
        return;
    for (const std::string& reply : open.mapped().replies)
        m_queuedBytes -= reply.size();
    lock.unlock();
    open.mapped().dropped.request_stop();
    m_changed.notify_all();
}

void ReplyQueue::dropAll()
{
    std::unique_lock lock(m_mutex);
    auto all = std::exchange(m_calls, {});
    m_queuedBytes = 0;
    lock.unlock();
    for (auto& [call, open] : all)
        open.dropped.request_stop();
}

void ReplyQueue::noteConsumed(const Consumed& consumed)
{
    const std::lock_guard lock(m_mutex);
    if (const auto open = m_calls.find(consumed.call); open != m_calls.end())
        open->second.unconsumed -= std::min(open->second.unconsumed, consumed.bytes);
    m_changed.notify_all();
}

std::uint64_t ReplyQueue::unconsumedOf(CallId call) const
{
    const auto open = m_calls.find(call);
    return open != m_calls.end() ? open->second.unconsumed : 0;
}

Result<void> ReplyQueue::send(CallId call, std::string_view reply, const std::stop_token& stop)
{
    if (reply.size() > largestReply)
        return failure("That takes too much memory.");
    std::string compressed = compressReply(reply);
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, stop,
                   [&] { return m_queuedBytes < mostQueuedBytes && unconsumedOf(call) < mostUnconsumedOfCall; });
    const auto open = m_calls.find(call);
    if (stop.stop_requested() || open == m_calls.end())
        return failureOfKind(ErrorKind::Cancelled, "Cancelled.");
    m_queuedBytes += compressed.size();
    open->second.unconsumed += compressed.size();
    open->second.replies.push_back(std::move(compressed));
    m_waker.wake();
    return {};
}

void ReplyQueue::waitUntilConsumed(CallId call, const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, stop, [&] { return unconsumedOf(call) == 0; });
}

void ReplyQueue::end(CallEnded ended)
{
    const std::lock_guard lock(m_mutex);
    if (const auto open = m_calls.find(ended.call); open != m_calls.end())
        open->second.ended = std::move(ended);
    m_waker.wake();
}

std::optional<FromCollector> ReplyQueue::next()
{
    const std::lock_guard lock(m_mutex);
    const auto isReady = [](const auto& entry) { return !entry.second.replies.empty() || entry.second.ended; };
    auto turn = std::find_if(m_calls.upper_bound(m_lastServed), m_calls.end(), isReady);
    if (turn == m_calls.end())
        turn = std::ranges::find_if(m_calls, isReady);
    if (turn == m_calls.end())
        return std::nullopt;
    m_lastServed = turn->first;
    OpenCall& open = turn->second;
    if (open.replies.empty())
        return std::move(*m_calls.extract(turn).mapped().ended);

    const std::string& reply = open.replies.front();
    Piece piece{turn->first, {reply.substr(open.sent, largestPiece)}};
    open.sent += piece.bytes.bytes.size();
    piece.endsReply = open.sent == reply.size();
    if (piece.endsReply) {
        m_queuedBytes -= std::exchange(open.sent, 0);
        open.replies.pop_front();
        m_changed.notify_all();
    }
    return piece;
}

} // namespace ibscope::attach
