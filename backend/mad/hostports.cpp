// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/hostports.h"

#include <fmt/ranges.h>
#include <infiniband/umad.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <unistd.h>

namespace ibscope {
namespace {

constexpr unsigned physicalLinkUp = 5;
constexpr unsigned logicalInit = 2;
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

/// The first line of a file. It uses open(), as libibumad does, since ibsim-run redirects that and not fopen().
std::optional<std::string> readSysfs(const std::string& path)
{
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return std::nullopt;
    std::array<char, 64> text{};
    const auto length = read(descriptor, text.data(), text.size() - 1);
    close(descriptor);
    if (length <= 0)
        return std::nullopt;
    return std::string(text.begin(), std::ranges::find(text.begin(), text.begin() + length, '\n'));
}

/// Such files start with the number, as in "0x1f" and "4: ACTIVE".
std::optional<unsigned> readSysfsNumber(const std::string& path)
{
    const auto text = readSysfs(path);
    return text ? std::optional(static_cast<unsigned>(std::strtoul(text->c_str(), nullptr, 0))) : std::nullopt;
}

std::optional<unsigned> readPortFile(const LocalPort& port, std::string_view name)
{
    return readSysfsNumber(fmt::format("{}/{}/ports/{}/{}", SYS_INFINIBAND, port.adapter, port.number, name));
}

/// The N of the port's /dev/infiniband/umadN.
std::optional<int> deviceNumberOf(const LocalPort& port)
{
    constexpr int mostDevices = 1024;
    for (int number = 0; number < mostDevices; ++number) {
        const std::string folder = fmt::format("{}/umad{}/", SYS_INFINIBAND_MAD, number);
        if (readSysfs(folder + SYS_IB_MAD_DEV) == port.adapter &&
            readSysfsNumber(folder + SYS_IB_MAD_PORT) == port.number)
            return number;
    }
    return std::nullopt;
}

std::string devicePath(int number)
{
    return fmt::format("/dev/infiniband/umad{}", number);
}

/// Looks without opening, since the poller may be using the library on another thread.
bool isForbidden(const LocalPort& port)
{
    const auto number = deviceNumberOf(port);
    return number && access(devicePath(*number).c_str(), R_OK | W_OK) != 0 && errno == EACCES;
}

/// A link that retrains for a moment keeps its logical state.
bool isLinkUp(unsigned state, unsigned physicalState)
{
    return physicalState == physicalLinkUp || state >= logicalInit;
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
                              .linkUp = isLinkUp(port.state, port.phys_state),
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

std::vector<std::string> adapterNames()
{
    umad_device_node* devices = umad_get_ca_device_list();
    std::vector<std::string> names;
    for (const umad_device_node* device = devices; device; device = device->next)
        names.emplace_back(device->ca_name);
    umad_free_ca_device_list(devices);
    std::ranges::sort(names);
    return names;
}

/// Port 0 stands for any, as it does for the diagnostics.
bool isAllowedBy(const AdapterChoice& choice, const LocalPort& port)
{
    return (choice.adapter.empty() || choice.adapter == port.adapter) &&
           (choice.port.value_or(0) == 0 || choice.port == port.number);
}

std::vector<HostPort> readAllHostPorts()
{
    std::vector<HostPort> ports;
    for (const std::string& name : adapterNames()) {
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

bool isUnchanged(const HostPort& port, std::size_t pKeyIndex)
{
    const LocalPort& local = port.local;
    const auto state = readPortFile(local, SYS_PORT_STATE);
    if (!state || local.active != (*state == logicalActive))
        return false;
    return (local.active || local.linkUp == isLinkUp(*state, readPortFile(local, SYS_PORT_PHY_STATE).value_or(0))) &&
           readPortFile(local, SYS_PORT_LID) == local.lid && readPortFile(local, SYS_PORT_SMLID) == local.managerLid &&
           (pKeyIndex >= port.pKeys.size() ||
            readPortFile(local, fmt::format("pkeys/{}", pKeyIndex)) == port.pKeys[pKeyIndex]);
}

std::vector<std::string> portsWithLink(const AdapterChoice& choice)
{
    std::vector<std::string> found;
    for (const std::string& name : adapterNames()) {
        for (LocalPort port{.adapter = name, .number = 1}; port.number < UMAD_CA_MAX_PORTS; ++port.number) {
            if (isAllowedBy(choice, port) && readPortFile(port, SYS_PORT_PHY_STATE) == physicalLinkUp)
                found.push_back(nameOfPort(port));
        }
    }
    return found;
}

Result<void> checkModuleLoaded(const LocalPort& port)
{
    if (!readSysfs(IB_UMAD_ABI_DIR "/" IB_UMAD_ABI_FILE))
        return failure("Cannot open {}: its kernel module is not loaded. Run modprobe ib_umad.", nameOfPort(port));
    return {};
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
    std::vector<HostPort> matching;
    std::ranges::copy_if(all, std::back_inserter(matching),
                         [&](const HostPort& port) { return isAllowedBy(choice, port.local); });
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
    chosen.onePlane = std::ranges::count_if(all, [&](auto& port) { return isManagementSideOf(port, best); }) > 1;
    return chosen;
}

Error describeOpenFailure(const LocalPort& port, int cause)
{
    if (cause == EACCES || cause == EPERM)
        return {localized("No permission to use {}: /dev/infiniband/umad* is for root by default. Add "
                          "--agent-command 'sudo -n ibscope-agent', or give your group access with a udev rule.",
                          nameOfPort(port)),
                ErrorKind::NoPermission};
    const auto number = deviceNumberOf(port);
    if (!number)
        return {localized("Cannot open {}: the kernel has no management device for it in {}.", nameOfPort(port),
                          SYS_INFINIBAND_MAD)};
    if (cause == ENOENT)
        return {localized("Cannot open {}: {} does not exist. In a container, pass that device in.", nameOfPort(port),
                          devicePath(*number))};
    if (cause == EINVAL && *number >= UMAD_MAX_PORTS)
        return {localized("Cannot open {}: its device is {}, and libibumad reaches only the first {}. Choose another "
                          "port with -C and -P, or install a newer rdma-core.",
                          nameOfPort(port), devicePath(*number), UMAD_MAX_PORTS)};
    return {localized("Cannot open {}: {}.", nameOfPort(port), std::generic_category().message(cause))};
}

} // namespace ibscope
