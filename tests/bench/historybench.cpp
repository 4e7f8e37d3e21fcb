// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export.h"
#include "polling/poller.h"
#include "simulator/scenarios.h"
#include "support/process.h"

#include <benchmark/benchmark.h>

#include <unistd.h>

#include <fstream>
#include <random>

namespace {

using namespace ibscope;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

void require(const Result<void>& result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
}

fs::path recordScenario(const test::ScratchFolder& folder, const std::string& scenario, std::int64_t sweeps)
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
double prometheusBytes(const History& history, const test::ScratchFolder& folder)
{
    const fs::path input = folder.path() / "samples.txt";
    std::ofstream text(input);
    for (const Counter counter : allCounters) {
        for (const PortIndex port : linkedPorts(*history.topologyAt(Time::max()))) {
            for (const Sample& sample : history.samples({port, counter}, {})) {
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

/// The whole file over the samples of its linked ports, with and without Prometheus beside it.
void sizeOfBusy(benchmark::State& state)
{
    for ([[maybe_unused]] const auto run : state) {
        const test::ScratchFolder folder;
        const fs::path path = recordScenario(folder, "busy", state.range(0));
        const auto recording = Recording::open(path).value();
        const auto samples =
            static_cast<double>(state.range(0) * std::ssize(linkedPorts(*recording->topologyAt(Time::max()))));
        state.counters["bytes_per_port_sample"] = static_cast<double>(fs::file_size(path)) / samples;
        if (state.range(1) != 0)
            state.counters["prometheus"] = prometheusBytes(*recording, folder) / samples;
    }
}

const fs::path& dayOfTheDemo()
{
    static const test::ScratchFolder folder;
    static const fs::path path = recordScenario(folder, "demo", 86400);
    return path;
}

/// Up to what the window first shows.
void openDay(benchmark::State& state)
{
    const fs::path& path = dayOfTheDemo();
    for ([[maybe_unused]] const auto run : state)
        benchmark::DoNotOptimize(Recording::open(path).value()->frameAt(Time::max(), Time::min()));
    state.counters["file_bytes"] = static_cast<double>(fs::file_size(path));
}

void traceSixteenSeriesOfADay(benchmark::State& state)
{
    const auto recording = Recording::open(dayOfTheDemo()).value();
    const std::vector<PortIndex> ports = linkedPorts(*recording->topologyAt(Time::max()));
    for ([[maybe_unused]] const auto run : state) {
        for (std::size_t i = 0; i < 16; ++i)
            benchmark::DoNotOptimize(
                recording->trace({ports[i * ports.size() / 16], Counter::XmitData}, Measure::Rate, {}, 2600));
    }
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

void sizeOfIdle(benchmark::State& state)
{
    constexpr int ports = 400;
    constexpr int sweeps = 3600;
    for ([[maybe_unused]] const auto run : state) {
        const test::ScratchFolder folder;
        MadeUpSweeps idle(ports, false);
        const auto recorder = Recorder::create({.path = folder.path() / "idle"}).value();
        for (int i = 0; i < sweeps; ++i)
            require(recorder->append(idle.next()));
        require(recorder->finish());
        state.counters["bytes_per_port_sample"] = static_cast<double>(fs::file_size(recorder->path())) / ports / sweeps;
    }
}

double residentMebibytes()
{
    double size = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident * getpagesize() / (1 << 20);
}

/// One iteration stores a sweep and takes its frame. The process's memory is sampled all along.
void storeSweeps(benchmark::State& state)
{
    MadeUpSweeps sweeps(state.range(0), true);
    const auto history = LiveHistory::create();
    std::array<double, 2> peakOfHalf{};
    for ([[maybe_unused]] const auto run : state) {
        state.PauseTiming();
        const SweepPtr sweep = sweeps.next();
        double& peak =
            peakOfHalf[history->span() && sweep->started - history->span()->range.from > state.max_iterations / 2 * 1s
                           ? 1
                           : 0];
        peak = std::max(peak, residentMebibytes());
        state.ResumeTiming();
        history->append(sweep);
        benchmark::DoNotOptimize(history->frameAt(Time::max(), Time::min()));
    }
    state.counters["first_half_MiB"] = peakOfHalf[0];
    state.counters["second_half_MiB"] = peakOfHalf[1];
    state.counters["counted_MiB"] = static_cast<double>(history->bytesUsed()) / (1 << 20);
    state.counters["seconds_in_full"] = toSeconds(history->span()->range.to - history->span()->fullResolutionFrom);
}

std::shared_ptr<LiveHistory> historyOf(std::int64_t ports, int count)
{
    MadeUpSweeps sweeps(ports, true);
    auto history = LiveHistory::create();
    for (int i = 0; i < count; ++i)
        history->append(sweeps.next());
    return history;
}

void scrubOneStep(benchmark::State& state)
{
    const auto history = historyOf(state.range(0), 17);
    Time time = Time::max();
    for ([[maybe_unused]] const auto run : state) {
        time = history->sweepBefore(time).value_or(Time::max());
        benchmark::DoNotOptimize(history->frameAt(time, Time::min()));
    }
}

void exportCsv(benchmark::State& state)
{
    const auto history = historyOf(state.range(0), 4);
    std::int64_t bytes = 0;
    const TextSink count = [&](std::string_view text) {
        bytes += std::ssize(text);
        return Result<void>();
    };
    for ([[maybe_unused]] const auto run : state)
        require(exportCounters(*history, {}, count, {}));
    state.SetBytesProcessed(bytes);
    state.SetItemsProcessed(static_cast<std::int64_t>(state.iterations()) * 4 * state.range(0));
}

BENCHMARK(sizeOfBusy)->Args({600, 1})->Args({3600, 0})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(sizeOfIdle)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(openDay)->Unit(benchmark::kMillisecond);
BENCHMARK(traceSixteenSeriesOfADay)->Unit(benchmark::kMillisecond);
BENCHMARK(storeSweeps)->Arg(100'000)->Iterations(600)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(storeSweeps)
    ->Name("storeSweepsForLong")
    ->Arg(100'000)
    ->Iterations(6000)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(scrubOneStep)
    ->Arg(1000)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Iterations(16)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(exportCsv)->Arg(1000)->Arg(10'000)->Arg(100'000)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

} // namespace

BENCHMARK_MAIN();
