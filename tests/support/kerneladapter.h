// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/process.h"

namespace ibscope::test {

/// Whether this runs under tests/kernel/boot.
bool onTestKernel();

/// An adapter of that kernel, cabled to the simulator with this socket. It is pulled out when this goes.
class KernelAdapter {
public:
    explicit KernelAdapter(const std::string& socketName);

    const std::string& name() const { return m_name; }

    /// Programs take the first adapter unless they are told otherwise.
    bool isFirst() const;

    /// What has passed between programs and a subnet manager that runs on this adapter.
    struct AdministratorTraffic {
        std::size_t requests = 0;
        std::size_t rmppSegments = 0;
    };

    /// Gives the adapter the link state, LIDs and P_Keys that its simulated port has now.
    AdministratorTraffic refresh();

private:
    AdministratorTraffic awaitReport();

    std::string m_name;
    Process m_cable;
    std::size_t m_reported = 0;
};

} // namespace ibscope::test
