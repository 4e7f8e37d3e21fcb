// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/ibsim.h"

#include <gtest/gtest.h>

namespace ibscope::test {

/// Elsewhere, these tests would reach the host's real adapter.
class OnTestKernel : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(onTestKernel()) << "Run this under tests/kernel/boot."; }
};

/// Of tests/fixtures/small.topo.
namespace small {
constexpr PortId localPort{0x0002c90000001000, 1};
constexpr PortId uplink{0x0002c90000000100, 7};
constexpr Guid gpu001 = 0x0002c90000001100;
constexpr Lid gpu001Lid = 11;
constexpr const char* gpu002 = "H-0002c90000001200";
} // namespace small

/// small.topo with its subnet manager on another host, and so many symbol errors on the uplink.
class ManagedIbsim : public Ibsim {
public:
    explicit ManagedIbsim(std::uint64_t symbolErrors, const Arguments& managerOptions = {})
        : Ibsim(smallTopologyPath(), Manager::None)
    {
        startManager(managerOptions, small::gpu002);
        setSymbolErrors(symbolErrors);
    }

    void setSymbolErrors(std::uint64_t count) { setCounter(small::uplink, "PortCounters.SymbolErrorCounter", count); }
};

} // namespace ibscope::test
