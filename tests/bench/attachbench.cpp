// SPDX-License-Identifier: GPL-3.0-or-later
// Attaching over ssh beside connecting with discovery, and browsing over a slow link.
// Usage: bench-attach [PART [SCENARIO]]. The parts are picture, silent and attach; all by default.
#include "analysis/remoteanalysis.h"
#include "attach/attachment.h"
#include "bench/figures.h"
#include "bench/slowlink.h"
#include "fabric/structure/structure.h"
#include "pipeline/pipeline.h"
#include "sources/firstpicture.h"
#include "sources/sourcespec.h"
#include "support/servedfabric.h"
#include "support/sshserver.h"

#include <future>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

namespace {

constexpr int sweepsToBrowse = 6;

double secondsSince(Time start)
{
    return toSeconds(monotonicNow() - start);
}

/// A fabric without a collector, which is visited over ssh as the window does it.
class PolledFabric {
public:
    explicit PolledFabric(const std::string& scenario) : m_fabric(SimulatedFabric::fromScenario(scenario, {}).value())
    {
        startTable({"Over ssh, with no collector", "First picture", "Its nodes", "First counters", "Findings"});
    }

    void silenceOneHostIn(NodeIndex spacing)
    {
        const Topology topology = m_fabric.topology();
        std::vector<sim::Change> silences;
        for (NodeIndex index = 0; index < topology.nodes().size(); index += spacing) {
            if (const Node& node = topology.node(index);
                !node.isSwitch() && index != topology.port(topology.localPort).node)
                silences.emplace_back(sim::SetMadBehaviour{.node = node.guid, .silent = true, .silentToSmps = true});
        }
        m_fabric.applyTogether(silences);
    }

    /// Logs in, discovers, sweeps and judges. Prints a row, and gives the seconds that it took.
    double visit(const char* name, bool showsFirstPicture)
    {
        const Time start = monotonicNow();
        auto source = openSource({.kind = SourceSpec::Kind::Agent,
                                  .sshHost = SshServer::host,
                                  .agentCommand = "PATH=/usr/bin " + m_agent.command(),
                                  .stateFolder = m_state.path()})
                          .value()
                          .source;
        double toPicture = 0;
        std::size_t nodesInPicture = 0;
        double toCounters = 0;
        const auto show = [&](const Update& update) {
            if (const auto* topology = std::get_if<TopologyPtr>(&update); topology && toPicture == 0) {
                structureOf(**topology);
                toPicture = secondsSince(start);
                nodesInPicture = (*topology)->nodes().size();
            }
            if (const auto* sweep = std::get_if<SweepPtr>(&update);
                sweep && (*sweep)->portsAnswered > 0 && toCounters == 0)
                toCounters = secondsSince(start);
        };
        if (showsFirstPicture)
            source = withFirstPicture(std::move(source), {m_state.path(), {}, show});
        Pipeline pipeline({.passOn = show});
        source->submit(Schedule{});
        while (!pipeline.analyzer().watch().since) {
            if (auto update = source->next(100ms).value())
                pipeline.take(std::move(*update));
        }
        pipeline.verdict().value();
        const double toFindings = secondsSince(start);
        fmt::print("| {} | {:.2f} s | {} | {:.2f} s | {:.2f} s |\n", name, toPicture, nodesInPicture, toCounters,
                   toFindings);
        return toFindings;
    }

private:
    SimulatedFabric m_fabric;
    ServedFabric m_served{m_fabric};
    AgentOnFabric m_agent{m_served};
    ScratchFolder m_state;
};

/// A client that follows the present, as a window does.
struct Viewer {
    Viewer(const std::string& host, const std::filesystem::path& folder)
    {
        const Time start = monotonicNow();
        attachment =
            openSource({.kind = SourceSpec::Kind::Agent, .sshHost = host, .usualCollector = folder}).value().attachment;
        attachment->follow([this, start](const CollectorPresent& present) {
            if (present.verdict && present.verdict->watch.since && toFindings == 0)
                toFindings = secondsSince(start);
            if (present.frame && present.frame->sweep() && toCounters == 0) {
                toCounters = secondsSince(start);
                whole.set_value();
            }
        });
        whole.get_future().wait();
    }
    Viewer(const Viewer&) = delete;
    Viewer& operator=(const Viewer&) = delete;
    ~Viewer() { attachment->close(); }

    std::shared_ptr<Attachment> attachment;
    std::promise<void> whole;
    double toFindings = 0;
    double toCounters = 0;
};

using Timings = std::vector<std::pair<std::string, double>>;

Timings browse(const Viewer& viewer)
{
    const HistoryPtr history = viewer.attachment->history();
    const TopologyPtr topology = history->topologyAt(Time::max());
    const TimeRange range = history->span()->range;
    std::vector<PortIndex> linked = orderPorts(topology, nullptr).ports;
    Timings timings{{"Log in, and show the findings", viewer.toFindings},
                    {"Log in, and show every port's counters", viewer.toCounters}};
    const auto time = [&](const char* name, const std::function<void()>& work) {
        const Time start = monotonicNow();
        work();
        timings.emplace_back(name, secondsSince(start));
    };
    const auto chart = [&](std::size_t first) {
        forEachQuery(history.get(), 16, [&](std::size_t i) {
            history->trace({linked[first + i], Counter::XmitData}, Measure::Rate, range, 1200).value();
        });
    };
    time("Chart 16 series", [&] { chart(0); });
    time("The heat map of all ports", [&] {
        ActivityMapper mapper;
        while (
            mapper.mapActivity(history, {{.hottest = false, .rows = 30}, range, nullptr, topology}, {}).value().done <
            1) {
        }
    });
    time("The 16 ports that sent most",
         [&] { leadingPorts(*history, {linked, {Counter::XmitData}, 16, range, {}}, {}).value(); });
    const Time past = history->sweepAway(range.from, 3);
    time("The findings of an earlier time", [&] { viewer.attachment->verdictAt(past, 50).value(); });
    time("Go to an earlier time, with every port's counters", [&] { history->frameAt(past, Time::min()).value(); });
    time("Step to the next sweep", [&] { history->frameAt(history->sweepAway(past, 1), Time::min()).value(); });
    const std::jthread jump([&] { history->frameAt(history->sweepAway(past, -2), Time::min()).value(); });
    std::this_thread::sleep_for(700ms);
    time("Chart 16 series while another time is loading", [&] { chart(16); });
    return timings;
}

void compareAttaching(const std::string& scenario)
{
    const double polling = PolledFabric(scenario).visit("Waiting for all of discovery", false);
    const ScratchFolder folder;
    Process collector({{programPath("ibscope-cli"), "collect", folder.path() / "archive", "--simulate", scenario,
                        "--interval", "5"}});
    collector.waitUntil(
        [&] {
            const auto attached = Attachment::open({folder.path() / "archive"}, [] { return false; });
            const History* history = attached ? (*attached)->history().get() : nullptr;
            std::this_thread::sleep_for(1s);
            return history && history->sweepAfter(history->sweepAway(Time::min(), sweepsToBrowse - 1));
        },
        "enough sweeps");
    const Timings fast = browse(Viewer(SshServer::host, folder.path() / "archive"));
    const Timings slow = browse(Viewer("slow", folder.path() / "archive"));

    fmt::print("\nWithout a collector, findings take {:.2f} s: {:.1f} times as long as with one.\n", polling,
               polling / fast.front().second);
    startTable({"Attached over ssh", "Loopback", "10 Mbit/s, 50 ms"});
    for (std::size_t row = 0; row < fast.size(); ++row)
        fmt::print("| {} | {:.2f} s | {:.2f} s |\n", fast[row].first, fast[row].second, slow[row].second);
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 2 && arguments.front() == "--slow-link")
        return passSlowly(std::stoi(arguments.back()), 10e6, 25ms);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const auto wanted = [&](std::string_view part) { return arguments.empty() || arguments.front() == part; };
    const std::string scenario = arguments.size() < 2 ? "fat-tree:16384" : arguments[1];
    const SshServer server;
    server.install("ibscope-agent", fmt::format("exec '{}' \"$@\"", programPath("ibscope-agent-static")));
    server.addHost("slow", fmt::format("ProxyCommand '{}' --slow-link %p", programPath("bench-attach")));
    if (wanted("picture")) {
        PolledFabric fabric(scenario);
        fabric.visit("Waiting for all of discovery", false);
        fabric.visit("A first visit", true);
        fabric.visit("The next visit", true);
    }
    if (wanted("silent")) {
        PolledFabric fabric(scenario);
        fabric.silenceOneHostIn(100);
        fabric.visit("A first visit, with one host in a hundred silent", true);
    }
    if (wanted("attach"))
        compareAttaching(scenario);
}
