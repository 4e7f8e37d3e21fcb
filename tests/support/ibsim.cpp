// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/ibsim.h"

#include <fmt/format.h>

#include <csignal>
#include <cstdlib>

namespace ibscope::test {
namespace {

constexpr std::string_view consolePrompt = "sim> ";

std::size_t occurrences(std::string_view text, std::string_view part)
{
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + part.size()))
        ++count;
    return count;
}

} // namespace

SocketFabric::SocketFabric() : m_socketName(m_folder.path().filename()) {}

SocketFabric::~SocketFabric() = default;

void SocketFabric::serve(const Arguments& command)
{
    m_server = std::make_unique<Process>(Launch{command, {{"IBSIM_SOCKNAME", m_socketName}}, m_folder.path()});
    m_server->waitUntil([&] { return occurrences(readFile("/proc/net/unix"), "@" + m_socketName + ":ctl") > 0; },
                        "open its socket");
    if (onTestKernel())
        plugInAdapter();
}

void SocketFabric::refreshAdapter()
{
    if (m_adapter)
        m_adapter->refresh();
}

Launch SocketFabric::client(const Arguments& command) const
{
    Launch launch = underIbsimRun(command);
    if (m_adapter) {
        launch.command = command;
        if (!m_adapter->isFirst())
            launch.command.insert(launch.command.begin() + 1, {"-C", m_adapter->name()});
    }
    return launch;
}

Launch SocketFabric::underIbsimRun(const Arguments& command) const
{
    // The preloaded library comes ahead of a sanitizer's, and never frees what it takes.
    const char* sanitizer = std::getenv("ASAN_OPTIONS");
    const char* path = std::getenv("PATH");
    return {joined({"ibsim-run"}, command),
            {{"IBSIM_SOCKNAME", m_socketName},
             {"PATH", fmt::format("{}:/usr/sbin", path ? path : "/usr/bin")},
             {"OSM_CACHE_DIR", m_folder.path()},
             {"OSM_TMP_DIR", m_folder.path()},
             {"XDG_STATE_HOME", m_folder.path() / "state"},
             {"ASAN_OPTIONS", fmt::format("{}:verify_asan_link_order=0:detect_leaks=0", sanitizer ? sanitizer : "")}},
            m_folder.path()};
}

std::size_t SocketFabric::timesSubnetCameUp() const
{
    return occurrences(readFile(m_folder.path() / "opensm.log"), "SUBNET UP");
}

void SocketFabric::startManager(const Arguments& options, const std::string& node)
{
    const std::size_t before = timesSubnetCameUp();
    // -d2 writes each line of the log at once. The empty configuration keeps the host's own out.
    const Arguments command = joined(
        {"opensm", "-F", m_folder.write("opensm.conf", ""), "-d2", "-f", m_folder.path() / "opensm.log", "-t", "2000"},
        options);
    Launch launch = node.empty() ? client(command) : underIbsimRun(command);
    if (!node.empty())
        launch.environment["SIM_HOST"] = node;
    m_manager = std::make_unique<Process>(launch);
    m_manager->waitUntil([&] { return timesSubnetCameUp() > before; }, "bring the subnet up");
    refreshAdapter();
}

void SocketFabric::sweepManager()
{
    const std::size_t before = timesSubnetCameUp();
    m_manager->sendSignal(SIGHUP);
    m_manager->waitUntil([&] { return timesSubnetCameUp() > before; }, "sweep");
    refreshAdapter();
}

void SocketFabric::stopManager()
{
    m_manager.reset();
}

std::filesystem::path smallTopologyPath()
{
    return sourcePath("tests/fixtures/small.topo");
}

Ibsim::Ibsim(const std::filesystem::path& topology, Manager manager) : m_topologyText(readFile(topology))
{
    serve({"ibsim", "-s", "-N", "8192", "-S", "1024", "-P", "65536", std::filesystem::absolute(topology)});
    server().waitForOutput(consolePrompt);
    if (manager == Manager::Running)
        startManager();
}

std::string Ibsim::console(std::string_view command)
{
    const std::size_t start = server().out().size();
    server().write(fmt::format("{}\n", command));
    std::string printed;
    server().waitUntil(
        [&] {
            printed = server().out().substr(start);
            return occurrences(printed, consolePrompt) > 0;
        },
        fmt::format("carry out `{}`", command));
    refreshAdapter();
    return printed.substr(0, printed.find(consolePrompt));
}

void Ibsim::setCounter(PortId port, std::string_view field, std::uint64_t value)
{
    const std::string printed =
        console(fmt::format("PerformanceSet {}[{}] {}={}", nameOf(port.node), port.number, field, value));
    if (occurrences(printed, "has been set") == 0)
        throw std::runtime_error(fmt::format("ibsim did not set {}: {}", field, printed));
}

void Ibsim::unlink(PortId port)
{
    console(fmt::format("Unlink {}[{}]", nameOf(port.node), port.number));
}

std::string Ibsim::nameOf(Guid node) const
{
    for (const char type : {'S', 'H', 'R'}) {
        if (std::string name = fmt::format("\"{}-{:016x}\"", type, node);
            m_topologyText.find(name) != std::string::npos)
            return name;
    }
    throw std::runtime_error("the topology has no node " + formatGuid(node));
}

ServedSimulation::ServedSimulation(const Arguments& options)
{
    serve(joined({programPath("ibscope-cli"), "simulate", "--socket", socketName()}, options));
}

} // namespace ibscope::test
