// SPDX-License-Identifier: GPL-3.0-or-later
// Usage: bench-history [PART...]. Prints Markdown tables. The parts are size, day, scale and sweep.
#include "analysis/findings.h"
#include "bench/figures.h"
#include "bench/tapedtransport.h"
#include "files/export/export.h"
#include "polling/poller.h"
#include "simulator/scenarios/scenarios.h"
#include "support/process.h"

#include <fstream>
#include <future>
#include <map>
#include <random>

namespace {

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

void require(const Result<void>& result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
}

fs::path recordScenario(const ScratchFolder& folder, const std::string& scenario, std::int64_t sweeps)
{
    fs::path path = folder.path() / "bench.ibscope";
    const auto source = makePoller(simulateScenario(scenario, {.fast = true}).value(), {});
    const auto recorder = Recorder::create({.path = path}).value();
    source->submit(Schedule{.period = 1s});
    while (sweeps > 0) {
        if (const auto update = source->next(1s).value()) {
            sweeps -= std::holds_alternative<SweepPtr>(*update) ? 1 : 0;
            require(recorder->append(*update));
        }
    }
    require(recorder->finish());
    return path;
}

std::vector<PortIndex> linkedPorts(const Topology& topology)
{
    std::vector<PortIndex> ports;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (topology.port(port).linked())
            ports.push_back(port);
    }
    return ports;
}

/// Prometheus keeps milliseconds, which is less than a recording does.
double prometheusBytes(const History& history, const ScratchFolder& folder)
{
    const fs::path input = folder.path() / "samples.txt";
    std::ofstream text(input);
    for (const Counter counter : allCounters) {
        for (const PortIndex port : linkedPorts(*history.topologyAt(Time::max()))) {
            for (const auto all = history.samples({port, counter}, {}).value(); const Sample& sample : all) {
                if (hasValue(sample.state))
                    text << fmt::format("{}{{port=\"{}\"}} {} {:.3f}\n", wideField(counter).name, port, sample.value,
                                        toSeconds(sample.time.time_since_epoch()));
            }
        }
    }
    text << "# EOF\n" << std::flush;
    const fs::path blocks = folder.path() / "blocks";
    const auto finished = test::run({{"promtool", "tsdb", "create-blocks-from", "openmetrics", input, blocks}});
    if (finished.status != 0)
        throw std::runtime_error(finished.err);
    double bytes = 0;
    for (const auto& file : fs::recursive_directory_iterator(blocks))
        bytes += file.is_regular_file() ? static_cast<double>(file.file_size()) : 0;
    return bytes;
}

/// The whole file over the samples of its linked ports.
void reportSizeOfBusy(std::int64_t sweeps, bool withPrometheus)
{
    const ScratchFolder folder;
    const fs::path path = recordScenario(folder, "busy", sweeps);
    const auto recording = Recording::open(path).value();
    const auto samples = static_cast<double>(sweeps * std::ssize(linkedPorts(*recording->topologyAt(Time::max()))));
    fmt::print("| `busy`, {} sweeps | {:.2f} | {} |\n", sweeps, static_cast<double>(fs::file_size(path)) / samples,
               withPrometheus ? fmt::format("{:.1f}", prometheusBytes(*recording, folder) / samples) : "");
}

double medianMilliseconds(clockid_t clock, int rounds, const std::function<void()>& work)
{
    std::vector<double> times(static_cast<std::size_t>(rounds));
    std::ranges::generate(times, [&] { return millisecondsFor(clock, work); });
    return quantileOf(times, 0.5);
}

void reportDayOfTheDemo(const fs::path& path)
{
    startTable({fmt::format("A day of the demo at 1 s ({} MiB)", fs::file_size(path) >> 20), "Time"});
    const auto open = [&] { Recording::open(path).value()->frameAt(Time::max(), Time::min()).value(); };
    fmt::print("| Open, up to the first frame | {:.1f} ms |\n", medianMilliseconds(CLOCK_MONOTONIC, 5, open));

    const auto recording = Recording::open(path).value();
    const std::vector<PortIndex> ports = linkedPorts(*recording->topologyAt(Time::max()));
    const auto trace = [&] {
        for (std::size_t i = 0; i < 16; ++i)
            recording->trace({ports[i * ports.size() / 16], Counter::XmitData}, Measure::Rate, {}, 2600).value();
    };
    fmt::print("| Read 16 series of the whole day | {:.1f} ms |\n", medianMilliseconds(CLOCK_MONOTONIC, 5, trace));
}

/// Decoding is all that the poller does: making requests, matching replies and reading them.
void reportSweepCost(const std::string& scenario)
{
    constexpr int sweeps = 17;
    const auto follow = [](std::unique_ptr<Transport> transport, const std::function<void(const Update&)>& take) {
        const auto source = makePoller(std::move(transport), {});
        source->submit(Schedule{.period = 1s});
        for (int taken = 0; taken < sweeps;) {
            if (const auto update = source->next(1s).value()) {
                take(*update);
                taken += std::holds_alternative<SweepPtr>(*update) ? 1 : 0;
            }
        }
    };
    Tape tape;
    follow(std::make_unique<TapedTransport>(tape, simulateScenario(scenario, {.fast = true}).value()),
           [](const Update&) {});

    const auto history = LiveHistory::create();
    Analyzer analyzer;
    double storing = 0;
    double analysing = 0;
    std::optional<double> start;
    std::uint32_t answered = 0;
    follow(std::make_unique<TapedTransport>(tape), [&](const Update& update) {
        const auto* sweep = std::get_if<SweepPtr>(&update);
        storing += millisecondsFor(CLOCK_PROCESS_CPUTIME_ID, [&] {
            history->append(update);
            if (sweep)
                history->frameAt(Time::max(), Time::min()).value();
        });
        analysing += millisecondsFor(CLOCK_PROCESS_CPUTIME_ID, [&] {
            analyzer.observe(update);
            if (sweep)
                analyzer.findings();
        });
        answered = sweep ? (*sweep)->portsAnswered : answered;
        // The first sweep comes with discovery.
        if (sweep && !start) {
            storing = analysing = 0;
            start = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
        }
    });
    const double all = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - start.value();
    const auto mean = [](double sum) { return sum / (sweeps - 1); };
    fmt::print("| {} ports | {:.1f} ms | {:.1f} ms | {:.1f} ms | {:.1f} ms |\n", answered,
               mean(all - storing - analysing), mean(storing), mean(analysing), mean(all));
}

void reportSweepCosts()
{
    startTable({"CPU time for one sweep", "Decode", "Store", "Analyse", "In all"});
    for (const char* scenario : {"fat-tree:256", "fat-tree:2048", "fat-tree:16384"})
        reportSweepCost(scenario);
}

/// Sweeps like those of `busy`, or idle ones, for any number of ports and without the cost of simulating them.
class MadeUpSweeps {
public:
    MadeUpSweeps(std::int64_t ports, bool busy) : m_busy(busy)
    {
        auto topology = std::make_shared<Topology>();
        for (Guid guid = 1; std::ssize(topology->ports()) < ports; ++guid)
            topology->addNode(guid, NodeType::Adapter, 2);
        for (PortIndex port = 0; port < topology->ports().size(); port += 2)
            topology->connect(port, port + 1);
        PortSample sample;
        sample.states.fill(SampleState::Valid);
        std::fill_n(sample.values.begin(), 6, std::uint64_t{1} << 44);
        m_sweep = {monotonicNow(), {}, topology, std::vector(topology->ports().size(), sample)};
        std::normal_distribution<double> normal;
        std::ranges::generate(m_noise, [&] { return normal(m_random); });
    }

    SweepPtr next()
    {
        m_sweep.started += 1s;
        m_sweep.finished = m_sweep.started + 100ms;
        for (PortSample& sample : m_sweep.ports) {
            sample.trafficTime = sample.errorTime = m_sweep.started + Duration(static_cast<int>(noisy(200, 0.1)));
            for (std::size_t way = 0; m_busy && way < 2; ++way) {
                const double words = noisy(1e9, 0.1);
                const auto packets = static_cast<std::uint64_t>(words / noisy(500, 0.02));
                sample.values[way] += static_cast<std::uint64_t>(words);
                sample.values[way + 4] = sample.values[way + 2] += packets;
            }
            sample.values[indexOf(Counter::XmitWait)] += m_busy ? static_cast<std::uint64_t>(noisy(1e6, 0.1)) : 0;
        }
        return std::make_shared<Sweep>(m_sweep);
    }

private:
    double noisy(double mean, double deviation)
    {
        return mean * (1 + deviation * m_noise[m_random() % m_noise.size()]);
    }

    bool m_busy;
    Sweep m_sweep;
    std::minstd_rand m_random{1};
    std::array<double, 4096> m_noise{};
};

void reportSizeOfMadeUp(int ports, bool busy, int sweeps)
{
    const ScratchFolder folder;
    MadeUpSweeps fabric(ports, busy);
    const auto recorder = Recorder::create({.path = folder.path() / "made-up"}).value();
    for (int i = 0; i < sweeps; ++i)
        require(recorder->append(fabric.next()));
    require(recorder->finish());
    fmt::print("| {} {} ports, {} sweeps | {:.2f} | |\n", ports, busy ? "busy" : "idle", sweeps,
               static_cast<double>(fs::file_size(recorder->path())) / ports / sweeps);
}

void reportSizes()
{
    startTable({"Bytes for each port and sweep", "Recording", "Prometheus"});
    reportSizeOfBusy(600, true);
    reportSizeOfBusy(3600, false);

    reportSizeOfMadeUp(320, true, 1024);
    reportSizeOfMadeUp(8192, true, 1024);
    reportSizeOfMadeUp(400, false, 3600);
}

void reportScaling()
{
    startTable({"Busy ports", "Decode a past sweep", "Its CPU time", "Export a sweep as CSV"});
    for (const std::int64_t ports : {1000, 10'000, 100'000}) {
        MadeUpSweeps sweeps(ports, true);
        const auto history = LiveHistory::create();
        for (int i = 0; i < 17; ++i)
            history->append(sweeps.next());
        Time time = history->sweepBefore(Time::max()).value();
        const auto step = [&] {
            time = history->sweepBefore(time).value();
            history->frameAt(time, Time::min()).value();
        };
        const double waited = medianMilliseconds(CLOCK_MONOTONIC, 16, step);
        time = history->sweepBefore(Time::max()).value();
        const double worked = medianMilliseconds(CLOCK_PROCESS_CPUTIME_ID, 16, step);
        const TextSink discard = [](std::string_view) { return Result<void>(); };
        const CounterExport what{.range = {time, time + 3s}};
        const auto write = [&] { require(exportCounters(*history, what, discard, {})); };
        fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.1f} ms |\n", ports, waited, worked,
                   medianMilliseconds(CLOCK_MONOTONIC, 3, write) / 4);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const ScratchFolder folder;
    std::shared_future<fs::path> day;
    const std::map<std::string_view, std::function<void()>> parts{{"sweep", reportSweepCosts},
                                                                  {"scale", reportScaling},
                                                                  {"size", reportSizes},
                                                                  {"day", [&] { reportDayOfTheDemo(day.get()); }}};
    std::vector<std::string_view> wanted(argv + 1, argv + argc);
    // The day is recorded beside the parts that are not timed.
    if (wanted.empty())
        wanted = {"size", "day", "scale", "sweep"};
    if (!std::ranges::all_of(wanted, [&](std::string_view name) { return parts.contains(name); })) {
        fmt::print(stderr, "Usage: bench-history [scale|sweep|size|day]...\n");
        return 2;
    }
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    if (std::ranges::count(wanted, "day") > 0)
        day = std::async(std::launch::async, [&] { return recordScenario(folder, "demo", 86400); });
    for (const std::string_view name : wanted)
        parts.at(name)();
}
