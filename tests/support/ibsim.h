// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"
#include "support/kerneladapter.h"

#include <optional>

namespace ibscope::test {

/// A fabric behind a socket of ibsim's protocol. Programs that use libibumad reach it through ibsim-run, or
/// under tests/kernel/boot through the real ib_umad and an adapter of its own.
class SocketFabric {
public:
    SocketFabric(const SocketFabric&) = delete;
    SocketFabric& operator=(const SocketFabric&) = delete;

    const std::string& socketName() const { return m_socketName; }

    /// Clients run here, and leave files here.
    const ScratchFolder& folder() const { return m_folder; }

    /// `command` on this fabric, for a Process or run(). Under ibsim-run, SIM_HOST picks the node it runs on.
    Launch client(const Arguments& command) const;

    Finished run(const Arguments& command) const { return test::run(client(command)); }
    Finished runCli(const Arguments& arguments) const { return run(joined({programPath("ibscope-cli")}, arguments)); }

    /// Starts opensm, on this host or on the node named, and waits until the subnet is up.
    void startManager(const Arguments& options = {}, const std::string& node = {});

    /// Makes opensm look at the whole fabric again, and waits until the subnet is up.
    void sweepManager();
    void stopManager();

    /// Only on the test kernel.
    KernelAdapter& adapter() { return m_adapter.value(); }
    void pullOutAdapter() { m_adapter.reset(); }
    void plugInAdapter() { m_adapter.emplace(m_socketName); }

protected:
    SocketFabric();
    ~SocketFabric();

    /// Waits until the server has bound its socket.
    void serve(const Arguments& command);
    Process& server() { return *m_server; }
    void refreshAdapter();

private:
    Launch underIbsimRun(const Arguments& command) const;
    std::size_t timesSubnetCameUp() const;

    ScratchFolder m_folder;
    std::string m_socketName;
    std::unique_ptr<Process> m_server;
    std::optional<KernelAdapter> m_adapter;
    std::unique_ptr<Process> m_manager;
};

/// tests/fixtures/small.topo, which says what it holds.
std::filesystem::path smallTopologyPath();

/// Debian's ibsim with a topology file loaded. Clients run on the file's first node.
class Ibsim : public SocketFabric {
public:
    enum class Manager : bool { None, Running };

    explicit Ibsim(const std::filesystem::path& topology = smallTopologyPath(), Manager manager = Manager::Running);

    /// One line for the console. Waits until it has been carried out and gives what it printed.
    std::string console(std::string_view command);

    /// `field` as in "PortCounters.SymbolErrorCounter" or "PortCountersExtended.PortXmitData".
    void setCounter(PortId port, std::string_view field, std::uint64_t value);
    void unlink(PortId port);

    /// "S-0002c90000000100" in quotes, as the console wants a node.
    std::string nameOf(Guid node) const;

private:
    std::string m_topologyText;
};

/// Our own simulator, served by `ibscope-cli simulate --socket`.
class ServedSimulation : public SocketFabric {
public:
    /// As in {"--demo", "--frozen"}.
    explicit ServedSimulation(const Arguments& options);
};

} // namespace ibscope::test
