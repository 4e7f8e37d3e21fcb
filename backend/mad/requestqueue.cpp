// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/requestqueue.h"

#include "mad/wire.h"

#include <limits>

namespace ibscope {

RequestQueue::NodeQueue& RequestQueue::queueOf(Guid guid)
{
    if (m_lastReleased.second && m_lastReleased.first == guid)
        return *m_lastReleased.second;
    const auto [place, isNew] = m_nodes.try_emplace(guid);
    if (isNew)
        place->second.room = guid == 0 ? std::numeric_limits<std::size_t>::max() : m_limits.nodeWindow;
    return place->second;
}

void RequestQueue::push(MadRequest request, ReplyHandler handler)
{
    NodeQueue& node = queueOf(request.node);
    const std::size_t line = (isSmp(request.madClass) ? 0 : priorityCount) + static_cast<std::size_t>(request.priority);
    if (m_spare.empty())
        m_spare.emplace_back();
    m_spare.front() = {std::move(request), std::move(handler), &node};
    node.waiting[line].splice(node.waiting[line].end(), m_spare, m_spare.begin());
    ++m_waiting;
    lineUp(node, line);
}

std::optional<RequestQueue::Entry> RequestQueue::take(Time now)
{
    for (std::size_t line = 0; line < lineCount; ++line) {
        const bool smp = line < priorityCount;
        std::size_t& inFlight = smp ? m_smpsInFlight : m_othersInFlight;
        if (inFlight >= (smp ? m_limits.smpWindow : m_limits.generalWindow) ||
            (line == backgroundSmpLine && now < m_backgroundTurn))
            continue;
        if (auto entry = takeFrom(line)) {
            ++inFlight;
            if (smp)
                m_backgroundTurn = now + m_limits.backgroundSmpGap;
            return entry;
        }
    }
    return std::nullopt;
}

void RequestQueue::release(const Entry& entry)
{
    --(isSmp(entry.request.madClass) ? m_smpsInFlight : m_othersInFlight);
    ++entry.node->room;
    m_lastReleased = {entry.request.node, entry.node};
    for (std::size_t line = 0; line < lineCount; ++line)
        lineUp(*entry.node, line);
}

Time RequestQueue::nextBackgroundTurn() const
{
    return !m_lines[backgroundSmpLine].empty() && m_smpsInFlight < m_limits.smpWindow ? m_backgroundTurn : Time::max();
}

std::list<RequestQueue::Entry> RequestQueue::takeAll()
{
    std::list<Entry> all;
    for (auto& [guid, node] : m_nodes) {
        for (auto& waiting : node.waiting)
            all.splice(all.end(), waiting);
        node.inLine = {};
    }
    for (auto& line : m_lines)
        line.clear();
    m_waiting = 0;
    return all;
}

void RequestQueue::lineUp(NodeQueue& node, std::size_t line)
{
    if (node.room > 0 && !node.inLine[line] && !node.waiting[line].empty()) {
        node.inLine[line] = true;
        m_lines[line].push_back(&node);
    }
}

std::optional<RequestQueue::Entry> RequestQueue::takeFrom(std::size_t line)
{
    // With thousands of nodes taking turns, each has left the cache by the time its turn comes again.
    constexpr std::size_t ahead = 4;
    if (const auto& turns = m_lines[line]; turns.size() > 2 * ahead) {
        __builtin_prefetch(&turns[2 * ahead]->waiting[line]);
        __builtin_prefetch(&turns[2 * ahead]->room);
        const Entry& coming = turns[ahead]->waiting[line].front();
        __builtin_prefetch(&coming.request);
        __builtin_prefetch(&coming.handler);
    }
    while (!m_lines[line].empty()) {
        NodeQueue& node = *m_lines[line].front();
        m_lines[line].pop_front();
        node.inLine[line] = false;
        if (node.room == 0)
            continue;
        std::optional<Entry> entry = std::move(node.waiting[line].front());
        m_spare.splice(m_spare.begin(), node.waiting[line], node.waiting[line].begin());
        --node.room;
        --m_waiting;
        lineUp(node, line);
        return entry;
    }
    return std::nullopt;
}

} // namespace ibscope
