// SPDX-License-Identifier: GPL-3.0-or-later

// Times sweeps and discovery through libibumad, beside opensm's PerfMgr and the diagnostics. This program serves the
// fabric itself, so one observer times every contestant by the replies that it gets.
// Usage: bench-wire [--quick]

#include "mad/adapters.h"
#include "mad/wire.h"
#include "simulator/socketserver.h"
#include "support/process.h"

#include <algorithm>
#include <future>
#include <iostream>
#include <mutex>
#include <thread>

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using test::Arguments;

constexpr unsigned benchHosts = 2048;
constexpr std::size_t benchPorts = 8192;
constexpr std::size_t timedSweeps = 7;

struct Case {
    const char* name;
    Duration replyTime = 200us;
    bool oneMad = false;
    bool silentNodes = false;
};

void insist(const Result<void>& result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

class Testbed {
public:
    explicit Testbed(const Case& setting) : m_fabric(shapeFor(setting), {}), m_setting(setting)
    {
        m_fabric.startJobs();
        m_fabric.apply(sim::SetAgent{.serviceTime = setting.replyTime});
        m_fabric.apply(sim::Intercept{[this](Guid, MadBytes& reply) {
            if (reply[1] == 0x04 && (reply[17] == 0x12 || reply[17] == 0x1d)) {
                const std::lock_guard lock(m_mutex);
                m_replies.push_back(monotonicNow());
            }
            return true;
        }});
        std::promise<void> ready;
        m_server = std::jthread([&](const std::stop_token& stop) {
            insist(serveOnSocket(m_fabric, {.name = m_socket,
                                            .wideErrors = true,
                                            .ready = [&] { ready.set_value(); },
                                            .shouldStop = [&] { return stop.stop_requested(); }}));
        });
        ready.get_future().wait();
    }

    /// From the first reply of a sweep to its last; PerfMgr waits for timeouts beyond that.
    double timePerfMgr()
    {
        const auto options = m_folder.write("opensm.conf", "perfmgr_query_cpi TRUE\n");
        test::Process opensm(client({"opensm", "-F", options, "-f", m_folder.path() / "opensm.log", "-t", "250",
                                     "--perfmgr", "--perfmgr_sweep_time_s", "3"}));
        opensm.waitUntil([&] { return bursts().size() > 1; }, "start sweeping");
        silence();
        opensm.waitUntil([&] { return bursts().size() > timedSweeps; }, "sweep");
        std::vector<double> times = bursts();
        times.pop_back();
        m_perfMgrStatistics = m_fabric.statistics();
        return median(times);
    }

    /// The whole cycle, storing included, over as many sweeps as fit between the first and the last.
    double timeIbscope()
    {
        constexpr std::size_t sweeps = 30;
        silence();
        run({test::programPath("ibscope-cli"), "record", "--force", "--interval", "0", "--sweeps",
             std::to_string(sweeps), m_folder.path() / "bench.ibscope"});
        const std::lock_guard lock(m_mutex);
        const std::size_t perSweep = m_replies.size() / sweeps;
        return toSeconds(m_replies[(sweeps - 1) * perSweep] - m_replies[2 * perSweep]) / (sweeps - 3);
    }

    double timeBareLoop()
    {
        const Topology topology = m_fabric.topology();
        std::string targets;
        for (std::uint8_t number = 1; number <= 64; ++number) {
            for (const Node& node : topology.nodes()) {
                if (number <= node.portCount() && topology.port(node.ports[number]).linked())
                    targets += fmt::format("{} {}\n", topology.port(topology.agentOf(node.ports[number])).lid, number);
            }
        }
        return std::stod(test::run(client({test::programPath("bench-wire"), "--bare-loop"}), targets).out);
    }

    double run(const Arguments& command)
    {
        m_fabric.resetStatistics();
        const Time start = monotonicNow();
        const test::Finished finished = test::run(client(command));
        if (finished.status > 1)
            throw std::runtime_error(command.front() + " failed: " + finished.err);
        return toSeconds(monotonicNow() - start);
    }

    sim::MadStatistics statistics() const { return m_fabric.statistics(); }
    const sim::MadStatistics& perfMgrStatistics() const { return m_perfMgrStatistics; }

private:
    static sim::FatTree shapeFor(const Case& setting)
    {
        sim::FatTree shape = sim::fatTreeFor(benchHosts);
        shape.rate = {4, LinkSpeed::Edr};
        shape.switches = setting.oneMad ? sim::Device::SwitchIb : sim::Device::SwitchX;
        shape.adapters = setting.oneMad ? sim::Device::ConnectX6 : sim::Device::ConnectX4;
        return shape;
    }

    test::Launch client(const Arguments& command) const
    {
        return {test::joined({"ibsim-run"}, command),
                {{"IBSIM_SOCKNAME", m_socket},
                 {"PATH", "/usr/sbin:/usr/bin"},
                 {"OSM_CACHE_DIR", m_folder.path()},
                 {"OSM_TMP_DIR", m_folder.path()}},
                m_folder.path()};
    }

    /// Also starts the observation afresh.
    void silence()
    {
        for (unsigned i = 0; m_setting.silentNodes && i < 22; ++i) {
            const std::string name = i < 2 ? fmt::format("leaf{:02}", 10 + 30 * i) : fmt::format("node{:04}", 90 * i);
            m_fabric.apply(
                sim::SetAgent{.node = m_fabric.node(name), .serviceTime = m_setting.replyTime, .silent = true});
        }
        m_fabric.resetStatistics();
        const std::lock_guard lock(m_mutex);
        m_replies.clear();
    }

    /// How long each run of replies took that holds most of a sweep.
    std::vector<double> bursts()
    {
        const std::lock_guard lock(m_mutex);
        std::vector<double> lengths;
        for (std::size_t first = 0, next = 1; next <= m_replies.size(); ++next) {
            if (next < m_replies.size() && m_replies[next] - m_replies[next - 1] < 1100ms)
                continue;
            if (next - first > benchPorts * 9 / 10)
                lengths.push_back(toSeconds(m_replies[next - 1] - m_replies[first]));
            first = next;
        }
        return lengths;
    }

    test::ScratchFolder m_folder;
    std::string m_socket = m_folder.path().filename();
    SimulatedFabric m_fabric;
    Case m_setting;
    std::mutex m_mutex;
    std::vector<Time> m_replies;
    sim::MadStatistics m_perfMgrStatistics;
    std::jthread m_server;
};

/// The floor: sends both counter queries to each "LID PORT" on stdin, 128 at a time, and throws the replies away.
int runBareLoop()
{
    std::vector<std::pair<Address, MadBytes>> queries;
    for (unsigned lid = 0, port = 0; std::cin >> lid >> port;) {
        for (const std::uint16_t id : {0x12, 0x1d})
            queries.emplace_back(Address{.lid = static_cast<Lid>(lid)},
                                 encodeRequest({.attributeId = id, .portSelect = static_cast<std::uint8_t>(port)},
                                               static_cast<std::uint32_t>(queries.size() + 1), 0));
    }
    const auto transport = openAdapter({}).value();
    std::vector<double> times;
    while (times.size() < timedSweeps) {
        const Time start = monotonicNow();
        for (std::size_t sent = 0, received = 0; received < queries.size();) {
            for (; sent < queries.size() && sent - received < 128; ++sent)
                insist(transport->send(queries[sent].first, queries[sent].second, 500ms));
            received += transport->receive(Time::max()).value() ? 1 : 0;
        }
        times.push_back(toSeconds(monotonicNow() - start));
    }
    fmt::print("{}\n", median(times));
    return 0;
}

void compareSweeps(const Case& setting)
{
    Testbed theirs(setting);
    const double perfMgr = theirs.timePerfMgr();
    Testbed ours(setting);
    const double ibscope = ours.timeIbscope();
    fmt::print("| {} | {:.3f} s | {} and {} | {:.3f} s | {} and {} | {:.1f}x |\n", setting.name, perfMgr,
               theirs.perfMgrStatistics().mostOthersInFlight, theirs.perfMgrStatistics().mostInFlightToOneNode, ibscope,
               ours.statistics().mostOthersInFlight, ours.statistics().mostInFlightToOneNode, perfMgr / ibscope);
    std::fflush(stdout);
}

void compareCommands(Duration replyTime, bool withCounters)
{
    Testbed testbed({"", replyTime});
    const std::string cli = test::programPath("ibscope-cli");
    std::vector<std::pair<const char*, Arguments>> commands{{"ibnetdiscover", {"ibnetdiscover"}},
                                                            {"ibnetdiscover -o 4", {"ibnetdiscover", "-o", "4"}},
                                                            {"ibscope-cli topology", {cli, "topology"}}};
    if (withCounters)
        commands.insert(commands.end(), {{"ibqueryerrors --counters", {"ibqueryerrors", "--counters"}},
                                         {"ibscope-cli counters", {cli, "counters", "--format", "csv"}}});
    for (const auto& [name, command] : commands) {
        const double seconds = median({testbed.run(command), testbed.run(command), testbed.run(command)});
        fmt::print("| {} µs | `{}` | {:.2f} s | {} | {} |\n", replyTime.count(), name, seconds,
                   testbed.statistics().smps, testbed.statistics().performance);
        std::fflush(stdout);
    }
    if (withCounters)
        fmt::print("| {} µs | a bare send and receive loop | {:.3f} s | 0 | {} |\n", replyTime.count(),
                   testbed.timeBareLoop(), 2 * benchPorts);
}

} // namespace
} // namespace ibscope

int main(int argc, char** argv)
{
    using namespace ibscope;
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if (mode == "--bare-loop")
        return runBareLoop();
    const bool quick = mode == "--quick";

    fmt::print(
        "| Sweep | PerfMgr | Most in flight, and to one node | ibscope | Most in flight, and to one node | Ratio |\n"
        "|---|---|---|---|---|---|\n");
    compareSweeps({"200 µs"});
    if (!quick) {
        compareSweeps({.name = "200 µs, 2 switches and 20 hosts silent", .silentNodes = true});
        compareSweeps({.name = "200 µs, 64-bit error counters", .oneMad = true});
        compareSweeps({"50 µs", 50us});
        compareSweeps({"1 ms", 1ms});
    }
    fmt::print("\n| Reply time | Command | Time | SMPs | Counter MADs |\n|---|---|---|---|---|\n");
    compareCommands(200us, true);
    if (!quick) {
        compareCommands(50us, false);
        compareCommands(1ms, false);
    }
}
