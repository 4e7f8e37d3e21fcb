// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/collectorchannels.h"

namespace ibscope {

void Audience::listen(ClientId client, ServedCollector::Listener listener)
{
    const std::scoped_lock lock(m_listening);
    if (listener.updated || listener.stateChanged)
        m_listeners[client] = std::move(listener);
    else
        m_listeners.erase(client);
}

void Audience::tell(const Update& update, std::optional<ClientId> only)
{
    const std::scoped_lock lock(m_listening);
    for (const auto& [client, listener] : m_listeners) {
        if (listener.updated && only.value_or(client) == client)
            listener.updated(update);
    }
}

void Audience::publish(CollectorStatePtr state)
{
    {
        const std::scoped_lock lock(m_publishing);
        m_state.swap(state);
    }
    const std::scoped_lock lock(m_listening);
    for (const auto& [client, listener] : m_listeners) {
        if (listener.stateChanged)
            listener.stateChanged();
    }
}

CollectorStatePtr Audience::state() const
{
    const std::scoped_lock lock(m_publishing);
    return m_state;
}

bool CollectorChannels::takeTurnToSay(uid_t user)
{
    const std::scoped_lock lock(turnsMutex);
    return turnsToSay.try_emplace(user, std::chrono::seconds(10), 1000).first->second.take(monotonicNow());
}

} // namespace ibscope
