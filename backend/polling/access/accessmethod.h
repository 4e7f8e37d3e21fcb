// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/counters/capabilitycache.h"

namespace ibscope {

struct ReadOptions {
    Priority priority = Priority::Normal;
    bool allPorts = false;
    bool ignoreOptionMask = false;
    bool revealKeys = false;
    /// Which sweep must have verified the endport's LID before the reading is published.
    enum class LidCheck : std::uint8_t { None, LastSweep, RunningSweep } lidCheck = LidCheck::None;
    /// The same is asked of many devices, so a key is tried on a few of them first.
    bool ofMany = false;
    /// Becomes Reading::period. Only a collection sets it.
    Duration period{0};
    /// If set, each MAD after the first `paidMads` waits for a turn of it.
    RateLimit* budget = nullptr;
    std::size_t paidMads = 1;

    /// Readings of any other kind would put wrong numbers, or keys, into the history.
    bool isPlain() const { return !allPorts && !ignoreOptionMask && !revealKeys; }
    bool isCollected() const { return period > Duration::zero(); }
};

/// For ReadOptions::ofMany: whether these are of more devices than a person looks at together.
bool areOfManyDevices(const Topology& topology, std::span<const ReadItem> items);

/// Whether a reading of the whole fabric, or of the schedule's shard, includes this one.
bool isPartOfFabric(const PollingContext& context, ReadItem item);

/// Sends one of the MADs of a read, of which `sentBefore` have gone already.
void sendInTurn(PollingContext& context, const ReadOptions& options, std::size_t sentBefore, MadRequest request,
                ReplyHandler handler);

/// One way of asking devices for attributes.
class AccessMethod {
public:
    /// One reading for each block, and never none. An attribute that has facts gives all of them, in the same order,
    /// with each valid reading.
    using Done = std::function<void(Readings, Facts)>;

    virtual ~AccessMethod() = default;

    /// `done` may run at once.
    virtual void read(ReadItem item, const ReadOptions& options, Done done) = 0;

    /// The MADs that a collection should allow for, up to the first block. 0 if it should not read this now.
    virtual std::size_t collectionCost(ReadItem item) const = 0;

    /// What was learnt of a port may belong to another device.
    virtual void forget(PortIndex port) = 0;

    /// The port's link has gone down or come up.
    virtual void noteLinkChange(PortIndex /*port*/) {}
};

/// The method for each attribute of the catalog.
class AccessMethods {
public:
    AccessMethods(PollingContext& context, CapabilityCache& capabilities);

    AccessMethod& of(AttributeId id) const { return *m_byClass.at(attribute(id).madClass); }

    void forget(PortIndex port) const;

private:
    std::map<MadClass, std::unique_ptr<AccessMethod>> m_byClass;
};

std::unique_ptr<AccessMethod> makePerformanceAccess(PollingContext& context, CapabilityCache& capabilities);
std::unique_ptr<AccessMethod> makeCongestionAccess(PollingContext& context, CapabilityCache& capabilities);
std::unique_ptr<AccessMethod> makeSubnetAccess(PollingContext& context, CapabilityCache& capabilities);
std::unique_ptr<AccessMethod> makeRegisterAccess(PollingContext& context, CapabilityCache& capabilities);

} // namespace ibscope
