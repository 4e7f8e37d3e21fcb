// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <infiniband/umad.h>

#include <atomic>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace ibscope::test {

/// The host that this program's own definitions of libibumad's device functions and of open() show. It has the kinds of
/// port and the failures that ibsim lacks. Buffers are still built and read by the real library.
struct FakeHost {
    struct Port {
        std::string adapter;
        std::string linkLayer = "InfiniBand";
        bool active = true;
        std::uint64_t guid = 0;
        std::uint32_t capabilityMask = 0;
        std::vector<std::uint16_t> pKeys{0xffff};
        bool describable = true;
        bool hasQueuePair0 = true;
        bool needsGlobalRoute = false;
        int openError = 0;
        /// With what the kernel refuses to send an SMP.
        int smpError = 0;
        unsigned lid = 0;
        /// The N of its umadN; by default its place in the list.
        int deviceNumber = -1;
    };

    struct Sent {
        std::string adapter;
        ib_mad_addr_t address;
        int timeoutMs;
    };

    struct Registration {
        int madClass;
        int version;
        int rmppVersion;

        bool operator==(const Registration&) const = default;
    };

    FakeHost();
    ~FakeHost();

    /// Queues a packet on the port opened first.
    void deliver(std::vector<std::uint8_t> mad, int status = 0);
    /// From now on poll reports an error.
    void removeDevice();

    std::vector<Port> ports;
    /// These two may be used while another thread uses the host.
    std::atomic<bool> driverLoaded = true;
    std::atomic<int> openCount = 0;
    bool moduleLoaded = true;
    /// libibumad looks for the module once.
    bool libraryMissedModule = false;
    /// Calls of umad_get_ca(), which reads all of an adapter's files, and single files read.
    std::atomic<int> fullReads = 0;
    std::atomic<int> fileReads = 0;
    std::vector<Sent> sent;
    std::vector<Registration> registrations;

    struct Descriptor {
        int readEnd;
        int writeEnd;
        std::size_t port;
    };
    std::vector<Descriptor> open;
    std::deque<std::pair<std::vector<std::uint8_t>, int>> incoming;
};

} // namespace ibscope::test
