// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pollingcontext.h"

namespace ibscope {

/// Remembers what was last read, to tell resets of counters, and changes of settings and facts.
class ReadingTracker {
public:
    explicit ReadingTracker(Outbox& outbox) : m_outbox(outbox) {}

    /// Marks the resets in a valid reading, and publishes an event if a setting has changed.
    void track(Reading& reading);

    /// Publishes the facts that came with a reading, if they are not those of the last time.
    void track(const Reading& reading, Facts facts);

    /// Takes back the port's facts too.
    void forget(PortIndex port);

private:
    using Values = std::shared_ptr<const std::vector<std::uint64_t>>;

    struct Changes {
        Time until = Time::min();
        std::size_t count = 0;
    };

    struct KnownFacts {
        PortId owner;
        std::size_t hash = 0;
    };

    Values share(const Reading& reading);
    void followSerial(const Reading& reading, const Facts& facts);
    void publishChange(const Reading& reading, std::string change);

    Outbox& m_outbox;
    /// By port, attribute and block.
    std::map<std::tuple<PortIndex, AttributeId, std::uint16_t>, Values> m_last;
    /// Most devices answer like the one before, and then share its values.
    std::map<std::pair<AttributeId, std::uint16_t>, Values> m_newest;
    std::map<ReadItem, KnownFacts> m_facts;
    std::map<AttributeId, Facts> m_factNames;
    /// Of the last module that each port held, however long its cage has been empty.
    std::map<PortIndex, std::string> m_serials;
    /// Those that a collection has found in its present round.
    std::map<AttributeId, Changes> m_changes;
};

} // namespace ibscope
