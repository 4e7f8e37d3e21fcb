// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/engine.h"

#include <array>
#include <deque>
#include <list>
#include <unordered_map>

namespace ibscope {

/// Decides which waiting request goes next: by priority, in turn across nodes, and within the windows.
class RequestQueue {
    struct NodeQueue;

public:
    struct Entry {
        MadRequest request;
        ReplyHandler handler;
        NodeQueue* node = nullptr;
    };

    explicit RequestQueue(const EngineLimits& limits) : m_limits(limits) {}

    void push(MadRequest request, ReplyHandler handler);

    /// The next request that may go at `now`. It holds a slot until release().
    std::optional<Entry> take(Time now);
    void release(const Entry& entry);

    /// When the background rate lets the next SMP go; Time::max() if none waits for just that.
    Time nextBackgroundTurn() const;

    /// Everything that waits, for ending it.
    std::list<Entry> takeAll();
    bool empty() const { return m_waiting == 0; }

private:
    /// One line for each priority, for SMPs and then for the other MADs.
    static constexpr std::size_t priorityCount = 3;
    static constexpr std::size_t lineCount = 2 * priorityCount;
    static constexpr std::size_t backgroundSmpLine = static_cast<std::size_t>(Priority::Background);

    struct NodeQueue {
        std::array<std::list<Entry>, lineCount> waiting;
        std::array<bool, lineCount> inLine{};
        std::size_t room = 0;
    };

    NodeQueue& queueOf(Guid guid);
    void lineUp(NodeQueue& node, std::size_t line);
    std::optional<Entry> takeFrom(std::size_t line);

    EngineLimits m_limits;
    std::unordered_map<Guid, NodeQueue> m_nodes;
    /// A reply usually leads to the next request to the same node, which then needs no search.
    std::pair<Guid, NodeQueue*> m_lastReleased{};
    std::array<std::deque<NodeQueue*>, lineCount> m_lines;
    /// The places of requests that have gone, which saves allocating one for each.
    std::list<Entry> m_spare;
    std::size_t m_smpsInFlight = 0;
    std::size_t m_othersInFlight = 0;
    std::size_t m_waiting = 0;
    Time m_backgroundTurn = Time::min();
};

} // namespace ibscope
