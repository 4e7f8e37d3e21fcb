// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pollingcontext.h"

namespace ibscope {

/// Remembers what was last read, to tell resets of counters and changes of settings.
class ReadingTracker {
public:
    explicit ReadingTracker(Outbox& outbox) : m_outbox(outbox) {}

    /// Marks the resets in a valid reading, and publishes an event if a setting has changed.
    void track(Reading& reading);

    /// The device has said that it does not know the attribute.
    void noteRefusal(ReadItem item) { m_last[{item.port, item.attribute, 0}] = nullptr; }
    bool wasRefused(ReadItem item) const;

    void forget(PortIndex port);

private:
    using Values = std::shared_ptr<const std::vector<std::uint64_t>>;

    struct Changes {
        Time until = Time::min();
        std::size_t count = 0;
    };

    Values share(const Reading& reading);
    void publishChange(const Reading& reading, std::string change);

    Outbox& m_outbox;
    /// By port, attribute and block. Null for a refusal.
    std::map<std::tuple<PortIndex, AttributeId, std::uint16_t>, Values> m_last;
    /// Most devices answer like the one before, and then share its values.
    std::map<std::pair<AttributeId, std::uint16_t>, Values> m_newest;
    /// Those that a collection has found in its present round.
    std::map<AttributeId, Changes> m_changes;
};

} // namespace ibscope
