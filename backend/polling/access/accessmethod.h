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

    /// Readings of any other kind would put wrong numbers, or keys, into the history.
    bool isPlain() const { return !allPorts && !ignoreOptionMask && !revealKeys; }
    bool isCollected() const { return period > Duration::zero(); }
};

/// For ReadOptions::ofMany: whether these are of more devices than a person looks at together.
bool areOfManyDevices(const Topology& topology, std::span<const ReadItem> items);

/// One way of asking devices for attributes.
class AccessMethod {
public:
    struct Prepared {
        /// Valid if the attribute may be asked for; otherwise Unsupported or NoReply.
        SampleState state = SampleState::NoReply;
        /// The layout that the reply will have.
        AttributeId layout{};
        /// If set, it must be told how the read ended.
        std::function<void(SampleState)> ended;
    };
    using PrepareDone = std::function<void(Prepared)>;

    virtual ~AccessMethod() = default;

    /// Finds out whether the attribute applies to the device, which may take MADs. `done` may run at once.
    virtual void prepare(ReadItem item, const ReadOptions& options, PrepareDone done) = 0;

    virtual MadRequest encode(ReadItem item, std::uint16_t block, const ReadOptions& options) const = 0;

    /// Fills in a reading that already names its port and attribute. False if the reply is about something else.
    virtual bool decode(Reading& reading, const MadReply& reply, const ReadOptions& options) const = 0;

    virtual std::size_t blockCount(const Reading& /*first*/) const { return 1; }

    /// The MADs that a collection should allow for, up to the first block. 0 if it should not read this now.
    virtual std::size_t collectionCost(ReadItem item) const = 0;
};

/// The method for each attribute of the catalog.
class AccessMethods {
public:
    AccessMethods(PollingContext& context, CapabilityCache& capabilities);

    AccessMethod& of(AttributeId id) const { return *m_byClass.at(attribute(id).madClass); }

private:
    std::map<MadClass, std::unique_ptr<AccessMethod>> m_byClass;
};

std::unique_ptr<AccessMethod> makePerformanceAccess(PollingContext& context, CapabilityCache& capabilities);
std::unique_ptr<AccessMethod> makeCongestionAccess(PollingContext& context, CapabilityCache& capabilities);

} // namespace ibscope
