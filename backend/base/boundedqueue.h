// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

namespace ibscope {

/// Hands items from thread to thread in order. A full queue holds the sender up; nothing is dropped until close().
template <typename Item>
class BoundedQueue {
public:
    explicit BoundedQueue(std::size_t capacity) : m_capacity(capacity) {}

    /// Waits for room for `weight`; an empty queue takes anything. False once closed.
    bool push(Item item, std::size_t weight = 1)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_closed || fits(weight); });
        if (m_closed)
            return false;
        m_items.emplace_back(std::move(item), weight);
        m_load += weight;
        lock.unlock();
        m_changed.notify_all();
        return true;
    }

    /// Nothing if `patience` runs out, or if the queue is closed and empty.
    std::optional<Item> pop(std::chrono::microseconds patience)
    {
        std::unique_lock lock(m_mutex);
        if (patience.count() > 0)
            m_changed.wait_for(lock, patience, [&] { return m_closed || !m_items.empty(); });
        if (m_items.empty())
            return std::nullopt;
        std::optional<Item> item(std::move(m_items.front().first));
        m_load -= m_items.front().second;
        m_items.pop_front();
        lock.unlock();
        m_changed.notify_all();
        return item;
    }

    /// What is queued can still be taken.
    void close()
    {
        const std::lock_guard lock(m_mutex);
        m_closed = true;
        m_changed.notify_all();
    }

    bool exhausted() const
    {
        const std::lock_guard lock(m_mutex);
        return m_closed && m_items.empty();
    }

    /// The weight of all that is queued.
    std::size_t load() const
    {
        const std::lock_guard lock(m_mutex);
        return m_load;
    }

    /// Whether push() would not wait.
    bool hasRoomFor(std::size_t weight) const
    {
        const std::lock_guard lock(m_mutex);
        return m_closed || fits(weight);
    }

private:
    bool fits(std::size_t weight) const { return weight == 0 || m_load == 0 || m_load + weight <= m_capacity; }

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::pair<Item, std::size_t>> m_items;
    std::size_t m_capacity;
    std::size_t m_load = 0;
    bool m_closed = false;
};

} // namespace ibscope
