// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/watchedfabric.h"

#include <span>

namespace ibscope::test {

/// A random fat tree under heavy traffic, with all that is harmless going on, and at most one fault.
struct FaultCase {
    SimulatedFabric fabric;
    /// Empty for a healthy fabric.
    std::string_view fault;
    /// The kind of finding that describes it.
    std::string_view expectedKind;
    /// To name any of these is to name the fault. Port 0 stands for any port of the node.
    std::vector<PortId> culprits;
    Duration length{0};
};

std::span<const std::string_view> faultNames();

/// All that will happen is scheduled. With `realTime`, the clock runs fast to the case's end and then keeps pace.
FaultCase makeFaultCase(std::string_view fault, std::uint64_t seed, bool realTime = false);

struct FaultVerdict {
    /// The first finding is a warning or worse and names the culprit, among at most two ports or on one node.
    bool named = false;
    bool rightKind = false;
    std::string firstFinding;
    /// The summaries of all warnings and errors raised at any time.
    std::vector<std::string> raised;
};

FaultVerdict judgeFaultCase(const FaultCase& faultCase);

} // namespace ibscope::test
