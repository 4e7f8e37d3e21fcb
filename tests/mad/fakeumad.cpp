// SPDX-License-Identifier: GPL-3.0-or-later
#include "fakeumad.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <map>
#include <utility>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

using ibscope::test::FakeHost;

namespace {

FakeHost* fakeHost = nullptr;

int failWith(int cause, int result)
{
    errno = cause;
    return -result;
}

auto findFakeDescriptor(int descriptor)
{
    return std::ranges::find(fakeHost->open, descriptor, &FakeHost::Descriptor::readEnd);
}

auto findFakePort(const char* adapter)
{
    return std::ranges::find(fakeHost->ports, adapter, &FakeHost::Port::adapter);
}

std::map<std::string, std::string> fakeSysfs()
{
    std::map<std::string, std::string> files;
    if (fakeHost->moduleLoaded)
        files["/sys/class/infiniband_mad/abi_version"] = "5";
    int place = 0;
    for (const FakeHost::Port& port : fakeHost->ports) {
        const int number = port.deviceNumber < 0 ? place++ : port.deviceNumber;
        if (!port.describable || !fakeHost->driverLoaded)
            continue;
        const std::string folder = "/sys/class/infiniband/" + port.adapter + "/ports/1/";
        files[folder + "state"] = port.active ? "4: ACTIVE" : "1: DOWN";
        files[folder + "phys_state"] = port.active ? "5: LinkUp" : "2: Polling";
        files[folder + "lid"] = std::to_string(port.lid);
        files[folder + "sm_lid"] = "0x0";
        for (std::size_t index = 0; index < port.pKeys.size(); ++index)
            files[folder + "pkeys/" + std::to_string(index)] = std::to_string(port.pKeys[index]);
        const std::string device = "/sys/class/infiniband_mad/umad" + std::to_string(number);
        files[device + "/ibdev"] = port.adapter;
        files[device + "/port"] = "1";
    }
    return files;
}

} // namespace

// Under another name, since the C library's header may define open() inline.
extern "C" int openOnFakeHost(const char* path, int flags, mode_t mode) __asm__("open");

int openOnFakeHost(const char* path, int flags, mode_t mode)
{
    if (!std::string_view(path).starts_with("/sys/class/infiniband") || !fakeHost)
        return openat(AT_FDCWD, path, flags, mode);
    const auto files = fakeSysfs();
    const auto file = files.find(path);
    if (file == files.end())
        return failWith(ENOENT, 1);
    ++fakeHost->fileReads;
    const std::string line = file->second + "\n";
    const int descriptor = memfd_create("sysfs", 0);
    return pwrite(descriptor, line.data(), line.size(), 0) > 0 ? descriptor : -1;
}

FakeHost::FakeHost()
{
    fakeHost = this;
}

FakeHost::~FakeHost()
{
    fakeHost = nullptr;
}

void FakeHost::deliver(std::vector<std::uint8_t> mad, int status)
{
    if (write(open.front().writeEnd, "x", 1) == 1)
        incoming.emplace_back(std::move(mad), status);
}

void FakeHost::removeDevice()
{
    close(std::exchange(open.front().writeEnd, -1));
}

umad_device_node* umad_get_ca_device_list()
{
    umad_device_node* head = nullptr;
    for (const FakeHost::Port& port : fakeHost->ports)
        head = new umad_device_node{head, port.adapter.c_str()};
    return head;
}

void umad_free_ca_device_list(umad_device_node* head)
{
    while (head)
        delete std::exchange(head, head->next);
}

int umad_get_ca(const char* ca_name, umad_ca_t* ca)
{
    const auto found = findFakePort(ca_name);
    if (found == fakeHost->ports.end() || !found->describable || !fakeHost->driverLoaded)
        return -ENODEV;
    ++fakeHost->fullReads;
    ca->ports[1] = new umad_port_t{.portnum = 1,
                                   .base_lid = found->lid,
                                   .state = found->active ? 4U : 1U,
                                   .phys_state = found->active ? 5U : 2U,
                                   .capmask = htobe32(found->capabilityMask),
                                   .port_guid = htobe64(found->guid),
                                   .pkeys_size = static_cast<unsigned>(found->pKeys.size()),
                                   .pkeys = found->pKeys.data()};
    found->linkLayer.copy(ca->ports[1]->link_layer, UMAD_CA_NAME_LEN - 1);
    return 0;
}

int umad_release_ca(umad_ca_t* ca)
{
    delete ca->ports[1];
    return 0;
}

int umad_open_port(const char* ca_name, int /*portnum*/)
{
    const auto port = findFakePort(ca_name);
    fakeHost->libraryMissedModule |= !fakeHost->moduleLoaded;
    if (fakeHost->libraryMissedModule)
        return -EOPNOTSUPP;
    if (port->deviceNumber >= UMAD_MAX_PORTS)
        return -EINVAL;
    std::array<int, 2> ends{};
    if (port->openError != 0 || pipe(ends.data()) != 0)
        return failWith(port->openError, EIO);
    fakeHost->open.push_back({ends[0], ends[1], static_cast<std::size_t>(port - fakeHost->ports.begin())});
    ++fakeHost->openCount;
    return ends[0];
}

int umad_close_port(int portid)
{
    const auto descriptor = findFakeDescriptor(portid);
    close(descriptor->readEnd);
    close(descriptor->writeEnd);
    fakeHost->open.erase(descriptor);
    --fakeHost->openCount;
    return 0;
}

size_t umad_size()
{
    return sizeof(ib_user_mad_t);
}

void* umad_get_mad(void* umad)
{
    return static_cast<std::uint8_t*>(umad) + umad_size();
}

int umad_set_pkey(void* umad, int pkey_index)
{
    static_cast<ib_user_mad_t*>(umad)->addr.pkey_index = static_cast<std::uint16_t>(pkey_index);
    return 0;
}

int umad_register(int portid, int mgmt_class, int mgmt_version, uint8_t rmpp_version,
                  long method_mask[16 / sizeof(long)])
{
    if (method_mask)
        return failWith(EINVAL, EPERM);
    if ((mgmt_class & 0x7f) == 1 && !fakeHost->ports[findFakeDescriptor(portid)->port].hasQueuePair0)
        return failWith(EPROTONOSUPPORT, EPERM);
    fakeHost->registrations.push_back({mgmt_class, mgmt_version, rmpp_version});
    return static_cast<int>(fakeHost->registrations.size() - 1);
}

int umad_send(int portid, int /*agentid*/, void* umad, int /*length*/, int timeout_ms, int /*retries*/)
{
    const FakeHost::Port& port = fakeHost->ports[findFakeDescriptor(portid)->port];
    const ib_mad_addr_t& address = static_cast<ib_user_mad_t*>(umad)->addr;
    if (port.smpError != 0 && address.qpn == 0)
        return failWith(port.smpError, EIO);
    if (port.needsGlobalRoute && address.grh_present == 0)
        return failWith(EINVAL, EIO);
    fakeHost->sent.push_back({port.adapter, address, timeout_ms});
    return 0;
}

int umad_recv(int portid, void* umad, int* length, int /*timeout_ms*/)
{
    const auto& [mad, status] = fakeHost->incoming.front();
    if (std::cmp_less(std::exchange(*length, static_cast<int>(mad.size())), mad.size()))
        return failWith(ENOSPC, ENOSPC);
    static_cast<ib_user_mad_t*>(umad)->status = status;
    std::memcpy(umad_get_mad(umad), mad.data(), mad.size());
    fakeHost->incoming.pop_front();
    char token = 0;
    return read(portid, &token, 1) == 1 ? 0 : -EIO;
}
