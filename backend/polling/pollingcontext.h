// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/outbox.h"
#include "polling/pacing.h"
#include "polling/poller.h"
#include "polling/requests/readinggate.h"

namespace ibscope {

/// What the parts of the poller share.
struct PollingContext {
    PollingContext(Transport& transport, PollerSettings settings);

    Time now() const { return engine.transport().now(); }
    const Topology& topology() const { return explorer.topology(); }

    /// A Get of one attribute, addressed to the port's endport.
    MadRequest requestFor(PortIndex port, AttributeId id) const;

    /// Whether this is the subnet manager's port behind ibsim-run.
    bool hostsManagerUnderIbsim(PortIndex endport) const;

    /// ibsim hands what it does not implement to the subnet manager on that port, and opensm dies of it. Needs the
    /// endport's capabilities, which tell ibsim from other servers of its socket.
    bool wouldCrashManager(PortIndex endport, AttributeId id) const;

    EngineLimits limits;
    bool vendorReads;
    Engine engine;
    Explorer explorer;
    Outbox outbox;
    Timers timers;
    ReadingGate readingGate;
    Schedule schedule{.activity = Schedule::Activity::Requests};
};

/// PortSelect for every port of a node at once.
constexpr std::uint8_t allPortsSelect = 0xff;

/// Whether a reply is about the port that was asked for. Some endports leave PortSelect 0.
bool echoesPort(const MadReply& reply, std::uint8_t portSelect);

/// Set by a Cancel, and looked at between the steps of a request.
using CancelFlag = std::shared_ptr<bool>;
using Respond = std::function<void(Response)>;

} // namespace ibscope
