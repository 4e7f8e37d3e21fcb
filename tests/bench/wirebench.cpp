// SPDX-License-Identifier: GPL-3.0-or-later

// Times sweeps and discovery through libibumad, beside opensm's PerfMgr and the diagnostics. This program serves the
// fabric itself, so one observer times every contestant by the replies that it gets.
// Usage: bench-wire [PART...]. The parts are 200us, silent, wide-errors, 50us, 1ms and discovery; all by default.

#include "bench/figures.h"
#include "mad/adapters.h"
#include "mad/wire.h"
#include "simulator/socket/socketserver.h"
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
constexpr std::size_t recordedSweeps = 30;

struct Case {
    std::string_view part;
    const char* name = "";
    Duration replyTime = 200us;
    bool wideErrors = false;
    bool silentNodes = false;
};

void insist(const Result<void>& result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
}

double median(std::vector<double> values)
{
    return test::quantileOf(std::move(values), 0.5);
}

/// Of the children that have ended: in their own code and its libraries, and in the kernel.
std::pair<double, double> childCpuSeconds()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; };
    return {seconds(usage.ru_utime), seconds(usage.ru_stime)};
}

class Testbed {
public:
    explicit Testbed(const Case& setting) : m_fabric(shapeFor(setting), {}), m_setting(setting)
    {
        m_fabric.startJobs();
        m_fabric.apply(sim::SetMadBehaviour{.serviceTime = setting.replyTime});
        m_fabric.apply(sim::Intercept{[this, marker = m_fabric.node("node0001")](Guid node, MadBytes& reply) {
            if (reply[1] == 0x04 && (reply[17] == 0x12 || reply[17] == 0x1d)) {
                const std::lock_guard lock(m_mutex);
                if (node == marker && reply[17] == 0x1d)
                    m_marks.push_back(m_replies.size());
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

    /// The whole cycle, with storing and with the reads that take turns. The first sweeps read more, and are left out.
    double timeIbscope()
    {
        constexpr std::size_t sweeps = recordedSweeps;
        silence();
        run({test::programPath("ibscope-cli"), "record", "--force", "--interval", "0", "--sweeps",
             std::to_string(sweeps), m_folder.path() / "bench.ibscope"});
        const std::lock_guard lock(m_mutex);
        const std::size_t first = m_marks.at(2);
        const std::size_t last = m_marks.at(sweeps - 1);
        m_repliesPerSweep = (last - first) / (sweeps - 3);
        return toSeconds(m_replies[last] - m_replies[first]) / (sweeps - 3);
    }

    std::size_t repliesPerSweep() const { return m_repliesPerSweep; }

    double timeBareLoop()
    {
        const Topology topology = m_fabric.topology();
        std::string targets;
        for (std::uint8_t number = 1; number <= 64; ++number) {
            for (const Node& node : topology.nodes()) {
                if (number <= node.portCount() && topology.port(node.ports[number]).linked())
                    targets += fmt::format("{} {} {}\n", topology.port(topology.endportOf(node.ports[number])).lid,
                                           number, m_setting.wideErrors && node.isSwitch() ? 1 : 2);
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
        shape.switches = setting.wideErrors ? sim::Device::SwitchIb : sim::Device::SwitchX;
        shape.adapters = setting.wideErrors ? sim::Device::ConnectX6 : sim::Device::ConnectX4;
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
                sim::SetMadBehaviour{.node = m_fabric.node(name), .serviceTime = m_setting.replyTime, .silent = true});
        }
        m_fabric.resetStatistics();
        const std::lock_guard lock(m_mutex);
        m_replies.clear();
        m_marks.clear();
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
    /// Where among them the one reply stands that every sweep gets exactly once.
    std::vector<std::size_t> m_marks;
    std::size_t m_repliesPerSweep = 0;
    sim::MadStatistics m_perfMgrStatistics;
    std::jthread m_server;
};

/// The floor: sends the counter queries for each "LID PORT MADS" on stdin, 128 at a time, and throws the replies away.
int runBareLoop()
{
    std::vector<std::pair<Address, MadBytes>> queries;
    for (unsigned lid = 0, port = 0, mads = 0; std::cin >> lid >> port >> mads;) {
        constexpr std::array<std::uint16_t, 2> attributes{0x1d, 0x12};
        for (const std::uint16_t id : std::span(attributes).first(mads))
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
    // Before any node is silenced, since it would wait for them.
    const double bareLoop = ours.timeBareLoop();
    const auto [userBefore, systemBefore] = childCpuSeconds();
    const std::vector<double> runs{ours.timeIbscope(), ours.timeIbscope(), ours.timeIbscope()};
    const auto [user, system] = childCpuSeconds();
    const double perSweep = 1e3 / double(runs.size() * recordedSweeps);
    fmt::print("| {} | {:.3f} s | {:.3f} s | {:.1f}x | {} | {:.3f} s | {:.0f} + {:.0f} ms | {} / {} | {} / {} |\n",
               setting.name, perfMgr, median(runs), perfMgr / median(runs), fmt::group_digits(ours.repliesPerSweep()),
               bareLoop, (user - userBefore) * perSweep, (system - systemBefore) * perSweep,
               theirs.perfMgrStatistics().mostOthersInFlight, ours.statistics().mostOthersInFlight,
               theirs.perfMgrStatistics().mostInFlightToOneNode, ours.statistics().mostInFlightToOneNode);
}

void compareCommands()
{
    const std::string cli = test::programPath("ibscope-cli");
    const std::vector<std::pair<const char*, Arguments>> commands{
        {"ibnetdiscover", {"ibnetdiscover"}},
        {"ibnetdiscover -o 4", {"ibnetdiscover", "-o", "4"}},
        {"ibscope-cli topology", {cli, "topology"}},
        {"ibqueryerrors --counters", {"ibqueryerrors", "--counters"}},
        {"ibscope-cli counters", {cli, "counters", "--format", "csv"}}};
    std::array testbeds{Testbed({.replyTime = 50us}), Testbed({.replyTime = 200us}), Testbed({.replyTime = 1ms})};
    test::startTable({"Whole command", "50 µs", "200 µs", "1 ms", "SMPs"});
    for (const auto& [name, command] : commands) {
        fmt::print("| `{}` |", name);
        for (Testbed& testbed : testbeds) {
            // A long run is all waiting, which does not vary.
            const double first = testbed.run(command);
            fmt::print(" {:.2f} s |", first > 4 ? first : median({first, testbed.run(command), testbed.run(command)}));
        }
        fmt::print(" {} |\n", fmt::group_digits(testbeds[1].statistics().smps));
    }
}

} // namespace
} // namespace ibscope

int main(int argc, char** argv)
{
    using namespace ibscope;
    const std::vector<std::string_view> parts(argv + 1, argv + argc);
    if (!parts.empty() && parts.front() == "--bare-loop")
        return runBareLoop();
    const auto wanted = [&](std::string_view part) { return parts.empty() || std::ranges::count(parts, part) > 0; };
    std::setvbuf(stdout, nullptr, _IOLBF, 0);

    test::startTable({"One sweep", "PerfMgr", "ibscope", "Faster by", "Replies to ibscope", "Bare loop",
                      "ibscope's CPU, user + system", "In flight, PerfMgr / ibscope", "At one node"});
    for (const Case& setting :
         {Case{"200us", "200 µs"},
          {.part = "silent", .name = "200 µs, 2 switches and 20 hosts silent", .silentNodes = true},
          {.part = "wide-errors", .name = "200 µs, 64-bit error counters", .wideErrors = true},
          {"50us", "50 µs", 50us},
          {"1ms", "1 ms", 1ms}}) {
        if (wanted(setting.part))
            compareSweeps(setting);
    }
    if (wanted("discovery"))
        compareCommands();
}
