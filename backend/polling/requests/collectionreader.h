// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/requests/reader.h"

#include <set>

namespace ibscope {

/// Reads the collections of the schedule: each in rounds, port by port, spread evenly over its period.
class CollectionReader {
public:
    CollectionReader(PollingContext& context, CapabilityCache& capabilities, const AccessMethods& methods,
                     Reader& reader);

    /// Call it after each sweep. Reading starts here, when it is known who answers.
    void swept(const Sweep& sweep);

    /// Reads what a change of link may have changed, ahead of its round.
    void readSoon(PortIndex port);

    /// Until the next swept(). The rounds then go on where they were.
    void stop() { m_running = false; }

    /// Whatever else reads in the background spends from this too.
    RateLimit& budget() { return m_budget; }

private:
    struct Round {
        Collection collection;
        /// The port to look at next, and when.
        PortIndex next = 0;
        Time due = Time::min();
        /// As stretched.
        Duration period{0};
        /// From one port to the next; 0 if there are none.
        Duration step{0};
        /// The most that one read has taken.
        std::size_t blocks = 1;
        /// Endports with a read under way, and those that left one unanswered in this round.
        std::set<PortIndex> asked;
        std::set<PortIndex> unanswered;
        /// The first round takes what the others leave of the budget, since nothing is known until it ends.
        bool hurried = false;
        /// Ports to read out of turn, and when the next may be.
        std::set<PortIndex> changed;
        Time changedDue = Time::min();

        Time nextDue() const { return changed.empty() ? due : std::min(due, changedDue); }
    };
    using RoundPtr = std::shared_ptr<Round>;

    bool followSchedule();
    void followLinks(const Sweep& sweep);
    void plan();
    bool covers(const Collection& collection, PortIndex port) const;
    std::size_t costOf(const Round& round, PortIndex port) const;
    void wakeAt(Time time);
    void work();
    /// False if the round has to wait for a reply.
    bool advance(const RoundPtr& round);
    /// Gives the MADs that it allowed for.
    std::size_t read(const RoundPtr& round, PortIndex port);

    PollingContext& m_context;
    CapabilityCache& m_capabilities;
    const AccessMethods& m_methods;
    Reader& m_reader;
    std::vector<Collection> m_collections;
    std::vector<RoundPtr> m_rounds;
    /// 450 MADs a second, which leaves room for retries.
    RateLimit m_budget{Duration(2222), 10};
    /// By port: a digest of its link in the last sweep.
    std::vector<std::uint8_t> m_links;
    std::size_t m_reads = 0;
    bool m_running = false;
    Time m_wakesAt = Time::max();
    Time m_plannedAt = Time::min();
    Time m_announcedAt = Time::min();
    std::uint64_t m_plannedVersion = 0;
    Shard m_plannedShard;
};

} // namespace ibscope
