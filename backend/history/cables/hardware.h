// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/cables/nodehardware.h"
#include "history/history.h"

namespace ibscope {

/// Joins the readings and facts of a stream of updates into cable ends and nodes.
/// A copy is cheap and keeps the values that it was made with, so another thread may read it.
class Hardware {
public:
    /// What an update changed. Each list is sorted and has no repeats.
    struct Changes {
        std::vector<PortIndex> ends;
        std::vector<NodeIndex> nodes;
    };

    Hardware() = default;
    /// Counts start with the first reading from this time on, and not with the first of all.
    explicit Hardware(Time countFrom) : m_countFrom(countFrom) {}

    Changes take(const Update& update);
    /// Counts start anew with the next reading: those of one port, or with noPort of all.
    void restartCounts(PortIndex port = noPort);

    /// Null before the first.
    const TopologyPtr& topology() const { return m_topology; }
    /// Of the latest sweep or reading.
    Time time() const { return m_now; }
    /// Lets time pass without an update.
    void advanceTo(Time time) { m_now = std::max(m_now, time); }

    /// These take any index of topology(), and about a microsecond. What is overdue at time() is left out, but texts
    /// stay until they change.
    CableEnd end(PortIndex port) const;
    NodeHardware node(NodeIndex node) const;

private:
    struct PortRecord;
    struct NodeRecord;
    struct LinkGroups;
    template <typename Record>
    using Records = std::shared_ptr<std::vector<std::shared_ptr<Record>>>;

    void takeReading(const Reading& reading, Changes& changes);
    void takeFact(const Fact& fact, Changes& changes);
    void withdraw(const WithdrawnSamples& withdrawn, Changes& changes);
    void fileAmongLikeLinks(PortIndex port);

    TopologyPtr m_topology;
    Time m_countFrom = Time::min();
    Time m_now;
    Records<PortRecord> m_ports;
    Records<NodeRecord> m_nodes;
    std::shared_ptr<LinkGroups> m_groups;
};

/// The attributes that cable ends are made from, and those for nodes.
std::span<const AttributeId> cableAttributes();
std::span<const AttributeId> nodeAttributes();

/// The hardware as it was at the end of `range`, with the counts from its first reading to its last. It waits for
/// the history. With `ports`, only those, their peers and the nodes of both are filled in, for less.
Result<Hardware> hardwareOver(const History& history, TimeRange range, std::span<const PortIndex> ports = {},
                              const std::stop_token& stop = {});

/// The same for what a frame shows: from its baseline to its time.
Result<Hardware> hardwareOf(const History& history, const Frame& frame, std::span<const PortIndex> ports = {},
                            const std::stop_token& stop = {});

} // namespace ibscope
