// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/hostports.h"

#include <fmt/ranges.h>
#include <infiniband/umad.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <unistd.h>

namespace ibscope {
namespace {

constexpr unsigned physicalLinkUp = 5;
constexpr unsigned logicalActive = 4;
constexpr std::uint32_t isSmDisabled = 1U << 10;

std::string nameOfPort(const LocalPort& port)
{
    return localized("{} port {}", port.adapter, port.number);
}

bool isOmniPath(const std::string& adapter)
{
    std::error_code ignored;
    const auto driver = std::filesystem::path(SYS_INFINIBAND) / adapter / "device/driver";
    return adapter.starts_with("hfi1") || std::filesystem::read_symlink(driver, ignored).filename() == "hfi1";
}

/// Looks without opening, since the poller may be using the library on another thread.
bool isForbidden(const LocalPort& port)
{
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(SYS_INFINIBAND_MAD, ignored)) {
        std::string adapter;
        int number = -1;
        std::ifstream(entry.path() / SYS_IB_MAD_DEV) >> adapter;
        std::ifstream(entry.path() / SYS_IB_MAD_PORT) >> number;
        const std::string device = entry.path().filename();
        if (device.starts_with("umad") && adapter == port.adapter && number == port.number)
            return access(("/dev/infiniband/" + device).c_str(), R_OK | W_OK) != 0 && errno == EACCES;
    }
    return false;
}

HostPort describeHostPort(const std::string& name, const umad_ca_t& adapter, const umad_port_t& port)
{
    HostPort result{.local = {.adapter = name,
                              .number = static_cast<std::uint8_t>(port.portnum),
                              .nodeGuid = be64toh(adapter.node_guid),
                              .portGuid = be64toh(port.port_guid),
                              .subnetPrefix = be64toh(port.gid_prefix),
                              .lid = static_cast<Lid>(port.base_lid),
                              .managerLid = static_cast<Lid>(port.sm_lid),
                              .managerServiceLevel = static_cast<std::uint8_t>(port.sm_sl),
                              .linkUp = port.phys_state == physicalLinkUp,
                              .active = port.state == logicalActive},
                    .pKeys = {port.pkeys, port.pkeys + port.pkeys_size},
                    .managementDisabled = (be32toh(port.capmask) & isSmDisabled) != 0};
    const std::string_view linkLayer = port.link_layer;
    if (linkLayer != "InfiniBand" && linkLayer != "IB")
        result.obstacle = {localized("{} runs {}, not InfiniBand.", nameOfPort(result.local), printable(linkLayer))};
    else if (isOmniPath(name))
        result.obstacle = {localized("{} is Omni-Path, not InfiniBand.", nameOfPort(result.local))};
    else
        result.infiniBand = true;
    return result;
}

bool isManagementSideOf(const HostPort& port, const HostPort& data)
{
    return data.managementDisabled && !port.managementDisabled && port.infiniBand &&
           port.local.portGuid == data.local.portGuid && port.local.adapter != data.local.adapter;
}

std::vector<HostPort> readAllHostPorts()
{
    umad_device_node* devices = umad_get_ca_device_list();
    std::vector<std::string> names;
    for (const umad_device_node* device = devices; device; device = device->next)
        names.emplace_back(device->ca_name);
    umad_free_ca_device_list(devices);
    std::ranges::sort(names);

    std::vector<HostPort> ports;
    for (const std::string& name : names) {
        auto found = readHostPorts(name);
        if (found.empty())
            found.push_back({.local = {.adapter = name},
                             .obstacle = Error{localized("{} does not describe its ports in sysfs.", name)}});
        ports.insert(ports.end(), found.begin(), found.end());
    }
    for (HostPort& port : ports) {
        const auto data = std::ranges::find_if(ports, [&](auto& other) { return isManagementSideOf(port, other); });
        if (data != ports.end())
            port.obstacle = {localized("{} only carries the management packets of {}. Choose that.",
                                       nameOfPort(port.local), data->local.adapter)};
        else if (!port.obstacle && isForbidden(port.local))
            port.obstacle = describeOpenFailure(port.local, EACCES);
    }
    return ports;
}

Error explainNoMatch(const std::vector<HostPort>& ports, const AdapterChoice& choice)
{
    std::vector<std::string> names;
    names.reserve(ports.size());
    for (const HostPort& port : ports)
        names.push_back(nameOfPort(port.local));
    if (choice.adapter.empty() && !choice.port)
        return {localized("This host has no InfiniBand adapter. Use --ssh HOST to reach one, or --demo to try a "
                          "simulated fabric."),
                ErrorKind::NoAdapter};
    const std::string adapter = printable(choice.adapter);
    const std::string wanted = !choice.port      ? adapter
                               : adapter.empty() ? localized("adapter port {}", *choice.port)
                                                 : localized("{} port {}", adapter, *choice.port);
    if (names.empty())
        return {localized("There is no {}: this host has no RDMA device.", wanted)};
    return {localized("There is no {}. This host has: {}.", wanted, fmt::to_string(fmt::join(names, ", ")))};
}

} // namespace

std::vector<HostPort> readHostPorts(const std::string& adapter)
{
    umad_ca_t described{};
    if (umad_get_ca(adapter.c_str(), &described) < 0)
        return {};
    std::vector<HostPort> ports;
    for (const umad_port_t* port : described.ports) {
        if (port)
            ports.push_back(describeHostPort(adapter, described, *port));
    }
    umad_release_ca(&described);
    return ports;
}

std::vector<AdapterPort> listAdapterPorts()
{
    std::vector<AdapterPort> list;
    for (const HostPort& port : readAllHostPorts()) {
        const LocalPort& local = port.local;
        list.push_back({local.adapter, local.number, local.portGuid, local.linkUp, local.active, port.obstacle});
    }
    return list;
}

Result<ChosenPorts> chooseHostPorts(const AdapterChoice& choice)
{
    const std::vector<HostPort> all = readAllHostPorts();
    // Port 0 stands for any, as it does for the diagnostics.
    std::vector<HostPort> matching;
    std::ranges::copy_if(all, std::back_inserter(matching), [&](const HostPort& port) {
        return (choice.adapter.empty() || choice.adapter == port.local.adapter) &&
               (choice.port.value_or(0) == 0 || choice.port == port.local.number);
    });
    if (matching.empty())
        return tl::unexpected(explainNoMatch(all, choice));

    const auto fitness = [](const HostPort& port) {
        return std::tuple(port.infiniBand, port.local.active, port.local.linkUp, !port.obstacle);
    };
    const HostPort& best = *std::ranges::max_element(matching, {}, fitness);
    if (!best.infiniBand && choice.adapter.empty() && !choice.port)
        return failureOfKind(ErrorKind::NoAdapter, "{} {}", best.obstacle->message, explainNoMatch(all, {}).message);
    if (best.obstacle)
        return tl::unexpected(*best.obstacle);

    ChosenPorts chosen{best, std::nullopt};
    for (const HostPort& port : all) {
        if (isManagementSideOf(port, best) && (!chosen.management || fitness(port) > fitness(*chosen.management)))
            chosen.management = port;
    }
    return chosen;
}

Error describeOpenFailure(const LocalPort& port, int cause)
{
    if (cause == EACCES || cause == EPERM)
        return {localized("No permission to use {}: /dev/infiniband/umad* is for root by default. Add "
                          "--agent-command 'sudo -n ibscope-agent', or give your group access with a udev rule.",
                          nameOfPort(port)),
                ErrorKind::NoPermission};
    return {localized("Cannot open {}: {}. Check that the module is loaded: modprobe ib_umad.", nameOfPort(port),
                      std::generic_category().message(cause))};
}

} // namespace ibscope
