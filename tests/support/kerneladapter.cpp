// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/kerneladapter.h"

#include "kernel/wire.h"

#include <sstream>

namespace ibscope::test {
namespace {

std::string kernelAdapterName(unsigned number)
{
    return "wire_" + std::to_string(number);
}

/// The kernel gives the lowest free number.
std::string nextKernelAdapterName()
{
    unsigned number = 0;
    while (std::filesystem::exists("/sys/class/infiniband/" + kernelAdapterName(number)))
        ++number;
    return kernelAdapterName(number);
}

} // namespace

bool onTestKernel()
{
    return std::filesystem::exists("/dev/" WIRE_DEVICE);
}

KernelAdapter::KernelAdapter(const std::string& socketName)
    : m_name(nextKernelAdapterName()), m_cable(Launch{{programPath("ibscope-cable"), socketName}})
{
    awaitReport();
}

bool KernelAdapter::isFirst() const
{
    return m_name == kernelAdapterName(0);
}

KernelAdapter::AdministratorTraffic KernelAdapter::refresh()
{
    m_cable.write("\n");
    return awaitReport();
}

KernelAdapter::AdministratorTraffic KernelAdapter::awaitReport()
{
    std::string line;
    m_cable.waitUntil([&] { return (line = m_cable.out().substr(m_reported)).ends_with('\n'); }, "report its port");
    m_reported += line.size();
    AdministratorTraffic traffic;
    std::istringstream(line) >> traffic.requests >> traffic.rmppSegments;
    return traffic;
}

} // namespace ibscope::test
