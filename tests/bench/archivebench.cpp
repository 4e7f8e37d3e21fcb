// SPDX-License-Identifier: GPL-3.0-or-later
// Usage: bench-archive [PART...]. Prints Markdown tables. The parts are size, year and victoria; the last needs
// Debian's victoria-metrics.
#include "analysis/activity.h"
#include "analysis/remoteanalysis.h"
#include "analysis/stretch.h"
#include "bench/figures.h"
#include "history/archive/archive.h"
#include "history/archive/reach.h"
#include "history/recording/contentsreader.h"
#include "history/recording/recording.h"
#include "history/recording/rowencoder.h"
#include "history/store/joining.h"
#include "support/endurance.h"
#include "support/process.h"

#include <nlohmann/json.hpp>

#include <netinet/in.h>

#include <random>

namespace {

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

constexpr Time start = std::chrono::sys_days(std::chrono::year(2026) / 1 / 1);

void require(bool condition, std::string_view what)
{
    if (!condition)
        throw std::runtime_error(fmt::format("Not so: {}", what));
}

/// HDR ports whose traffic varies by 10% from sweep to sweep, as in `busy`, without the cost of simulating them.
class BusyPorts {
public:
    BusyPorts(std::size_t ports, Duration period) : m_period(period)
    {
        auto topology = std::make_shared<Topology>();
        for (Guid guid = 1; topology->ports().size() < ports; ++guid)
            topology->addNode(guid, NodeType::Adapter, 2);
        for (PortIndex port = 0; port < ports; ++port) {
            topology->port(port).rate = {4, LinkSpeed::Hdr};
            topology->connect(port, port ^ 1);
        }
        PortSample sample;
        sample.states.fill(SampleState::Valid);
        std::fill_n(sample.values.begin(), 6, std::uint64_t{1} << 44);
        sweep = {start - period, {}, topology, std::vector(ports, sample)};
        std::normal_distribution<double> normal;
        std::ranges::generate(m_noise, [&] { return normal(m_random); });
    }

    /// Reply times are whole milliseconds if `coarse`, since VictoriaMetrics keeps no more.
    SweepPtr next(bool coarse = false)
    {
        sweep.started += m_period;
        sweep.finished = sweep.started + 500ms;
        const double seconds = toSeconds(m_period);
        for (std::size_t port = 0; port < sweep.ports.size(); ++port) {
            PortSample& sample = sweep.ports[port];
            const Duration delay(static_cast<int>(noisy(coarse ? 20'000 : 200, 0.1)));
            sample.trafficTime = sample.errorTime = sweep.started + delay - (coarse ? delay % 1ms : 0us);
            for (std::size_t way = 0; way < 2; ++way) {
                const double words = seconds * noisy(5e8 * static_cast<double>(1 + port % 8), 0.1);
                sample.values[way] += static_cast<std::uint64_t>(words);
                sample.values[way + 4] = sample.values[way + 2] += static_cast<std::uint64_t>(words / noisy(500, 0.02));
            }
            sample.values[indexOf(Counter::XmitWait)] += static_cast<std::uint64_t>(seconds * noisy(1e6, 0.1));
        }
        return std::make_shared<Sweep>(sweep);
    }

    void add(PortIndex port, Counter counter, std::uint64_t amount)
    {
        sweep.ports[port].values[indexOf(counter)] += amount;
    }

    Sweep sweep;

private:
    double noisy(double mean, double deviation)
    {
        return mean * (1 + deviation * m_noise[m_random() % m_noise.size()]);
    }

    Duration m_period;
    std::minstd_rand m_random{1};
    std::array<double, 4096> m_noise{};
};

std::shared_ptr<Archive> openArchive(const fs::path& folder, std::uint64_t budget, Duration period)
{
    return Archive::open({.folder = folder, .budgetBytes = budget, .period = period, .sourceCanWait = true}).value();
}

double fileBytes(const fs::path& folder)
{
    double bytes = 0;
    for (const auto& file : fs::directory_iterator(folder)) {
        std::error_code gone;
        const auto size = file.file_size(gone);
        bytes += gone ? 0 : static_cast<double>(size);
    }
    return bytes;
}

/// Six hours are stored whole, and then thinned to each step. The bytes are those of SQLite's pages.
void reportSizes()
{
    using namespace store;
    constexpr std::size_t ports = 8192;
    constexpr int sweeps = 6 * 360;
    const ScratchFolder folder;
    BusyPorts fabric(ports, 10s);
    const auto archive = openArchive(folder.path(), ArchiveSettings().budgetBytes, 10s);
    for (int sweep = 0; sweep < sweeps; ++sweep)
        archive->append(fabric.next());
    require(archive->close().has_value(), "the archive is written");
    startTable({"8,192 busy ports at 10 s", "Bytes a port and step", "A day"});
    const auto report = [](std::string_view name, double bytes, double steps) {
        fmt::print("| {} | {:.1f} | {:.1f} MiB |\n", name, bytes / ports / steps, 4 * bytes / (1 << 20));
    };
    report("Every sample", fileBytes(folder.path()), sweeps);

    Store held;
    PartCache cache;
    PartLoader loader(Database::open(folder.path() / archiveFileName).value(), {}, held, cache);
    ContentsReader(loader, held).refresh().value();
    const auto buckets =
        held.read([](const Contents& all) { return std::vector(all.buckets.begin(), all.buckets.end()); });
    for (const Duration step : std::initializer_list<Duration>{10min, 1h}) {
        const ScratchFolder scratch;
        const auto database = Database::openArchive(scratch.write("steps", "")).value();
        const auto empty = static_cast<double>(database->size().used);
        const std::size_t inBundle = step == 1h ? 36 : 6;
        for (std::size_t first = 0; first < buckets.size(); first += inBundle) {
            Segment bundle = bundleBuckets(held, std::span(buckets).subspan(first, inBundle), step, Time::max());
            bundle.entry = firstThinnedEntry + 1 + static_cast<std::int64_t>(first);
            std::vector<Row> rows;
            addRowsOf(bundle, rows);
            database->replace({}, rows).value();
        }
        report(wordsOf(nameStep(step)), static_cast<double>(database->size().used) - empty,
               toSeconds(6h) / toSeconds(step));
    }
    fmt::print("\n{}\n", archive->describeReach(*fabric.sweep.topology).back());
}

void reportYear()
{
    constexpr std::size_t ports = 64;
    constexpr std::uint64_t burst = 200'000'000'000;
    const std::uint64_t budget = ArchiveSettings().budgetBytes / 8192 * ports;
    const ScratchFolder folder;
    BusyPorts fabric(ports, 10s);
    const auto archive = openArchive(folder.path(), budget, 10s);
    std::vector<std::tuple<PortIndex, Time, double>> injected;
    double most = 0;
    startTable({"64 ports at 10 s, after", fmt::format("Most on the disk, of {} MiB", budget >> 20), "Heap"});
    for (int day = 1; day <= 371; ++day) {
        const auto port = static_cast<PortIndex>(day % ports);
        for (int sweep = 0; sweep < 8640; ++sweep) {
            const Sample before = fabric.sweep.ports[port][Counter::XmitData];
            const bool injects = sweep == 1 + day * 23;
            fabric.add(port, Counter::XmitData, injects ? burst : 0);
            fabric.add(port, Counter::SymbolErrors, injects ? 1 : 0);
            archive->append(fabric.next());
            if (injects) {
                const Sample after = fabric.sweep.ports[port][Counter::XmitData];
                injected.emplace_back(port, fabric.sweep.started,
                                      static_cast<double>(after.value - before.value) /
                                          toSeconds(after.time - before.time));
                archive->keepWhole(std::array{port}, fabric.sweep.started);
            }
            most = sweep % 100 == 0 ? std::max(most, fileBytes(folder.path())) : most;
        }
        if (day % 91 == 7)
            fmt::print("| {} days | {:.1f} MiB | {:.1f} MiB |\n", day, most / (1 << 20),
                       static_cast<double>(heapInUse()) / (1 << 20));
    }
    require(archive->close().has_value(), "the archive is written");
    require(most <= static_cast<double>(budget), "the archive stays within its budget");
    const auto history = Recording::open(folder.path()).value();
    std::size_t whole = 0;
    for (const auto& [port, time, rate] : injected) {
        const auto peak = [&, port = port, time = time](Counter counter) {
            return history->statistics({port, counter}, Measure::Rate, {time - 1s, time + 1s}).value().maximum.value();
        };
        require(std::abs(peak(Counter::XmitData) / rate - 1) < 1e-6, "each peak is there");
        require(peak(Counter::SymbolErrors) > 0, "each error is there");
        whole += history->samples({port, Counter::XmitData}, {time - 5min, time + 5min}).value().size() >= 59 ? 1 : 0;
    }
    const FramePtr last = history->frameAt(Time::max(), Time::min()).value();
    std::uint64_t errors = 0;
    for (PortIndex port = 0; port < ports; ++port)
        errors += last->errorTotal(port)->value;
    require(errors == injected.size(), "the errors add up");
    fmt::print("\nAll {} peaks and errors are there, {} with the samples around them. It holds {}.\n", injected.size(),
               whole, wordsOf(reachOf(*history->span())));
}

struct Timing {
    double first = 0;
    /// The median of the later runs.
    double again = 0;
};

Timing timingOf(const std::vector<double>& times)
{
    return {times.front(), quantileOf({times.begin() + 1, times.end()}, 0.5)};
}

/// On loopback, with a folder of its own.
class Victoria {
public:
    Victoria()
        : m_url(fmt::format("127.0.0.1:{}", unusedPort())),
          m_process({{"victoria-metrics", "-httpListenAddr=" + m_url,
                      "-storageDataPath=" + m_folder.path().string() + "/data", "-retentionPeriod=100y",
                      "-search.maxQueryDuration=5m", "-loggerLevel=ERROR"}})
    {
        m_process.waitUntil([&] { return curl("/health", {}).status == 0; }, "VictoriaMetrics");
    }

    Finished curl(const std::string& path, const Arguments& more) const
    {
        return run({joined({"curl", "-fsS", "--noproxy", "*", "http://" + m_url + path}, more)});
    }

    void import(const std::string& lines)
    {
        require(curl("/api/v1/import", {"-X", "POST", "-T", m_folder.write("lines", lines)}).status == 0, "it imports");
    }

    /// Six times, by curl's own clock. Its cache of answers is off, as ibscope has none.
    std::pair<Timing, nlohmann::json> ask(const std::string& query, TimeRange range, Duration step) const
    {
        const fs::path answer = m_folder.path() / "answer";
        std::vector<double> times;
        for (int round = 0; round < 6; ++round) {
            const Finished done =
                curl("/api/v1/query_range",
                     {"--data-urlencode", "query=" + query, "-d",
                      fmt::format("nocache=1&start={:.3f}&end={:.3f}&step={}", toSeconds(range.from.time_since_epoch()),
                                  toSeconds(range.to.time_since_epoch()), toSeconds(step)),
                      "-o", answer, "-w", "%{time_total}"});
            require(done.status == 0, done.err);
            times.push_back(1000 * std::stod(done.out));
        }
        return {timingOf(times), nlohmann::json::parse(readFile(answer))["data"]["result"]};
    }

private:
    static int unusedPort()
    {
        const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        require(bind(descriptor, generic, size) == 0 && getsockname(descriptor, generic, &size) == 0, "a port is free");
        close(descriptor);
        return ntohs(address.sin_port);
    }

    ScratchFolder m_folder;
    std::string m_url;
    Process m_process;
};

constexpr PortIndex comparedPorts = 1024;
constexpr TimeRange month{start, start + std::chrono::days(30)};

/// The archive gets all 22 counters. VictoriaMetrics gets the symbol errors, and of the traffic only what is asked for.
void fillBoth(const fs::path& folder, Victoria& victoria)
{
    BusyPorts fabric(comparedPorts, 60s);
    const auto archive = openArchive(folder, ArchiveSettings().budgetBytes, 60s);
    for (int day = 0; day < 30; ++day) {
        std::vector<std::array<std::string, 3>> lists(comparedPorts);
        const auto sendsTraffic = [&](PortIndex port) { return port % 64 == 0 || day >= 28; };
        for (int minute = 0; minute < 1440; ++minute) {
            const auto unlucky = static_cast<PortIndex>((day * 1440 + minute) % 97 * 10);
            fabric.add(unlucky, Counter::SymbolErrors, minute % 7 == 3 ? unlucky : 0);
            archive->append(fabric.next(true));
            for (PortIndex port = 0; port < comparedPorts; ++port) {
                const PortSample& sample = fabric.sweep.ports[port];
                const auto list = [&](std::size_t which, std::uint64_t number) {
                    lists[port][which].append(minute > 0 ? "," : "").append(fmt::format_int(number).c_str());
                };
                list(0, static_cast<std::uint64_t>(sample.trafficTime.time_since_epoch() / 1ms));
                list(1, sample[Counter::SymbolErrors].value);
                if (sendsTraffic(port))
                    list(2, sample[Counter::XmitData].value);
            }
        }
        std::string lines;
        for (PortIndex port = 0; port < comparedPorts; ++port) {
            for (std::size_t which = 1; which <= (sendsTraffic(port) ? 2U : 1U); ++which) {
                lines += fmt::format(R"({{"metric":{{"__name__":"{}","port":"{}"}},"timestamps":[{}],"values":[{}]}})"
                                     "\n",
                                     which == 1 ? "errors" : "sent", port, lists[port][0], lists[port][which]);
            }
        }
        victoria.import(lines);
    }
    require(archive->close().has_value(), "the archive is written");
    victoria.curl("/internal/force_flush", {});
    // It merges what it was given, and is timed only once it is at rest.
    waitUntil([&] {
        const std::string metrics = victoria.curl("/metrics", {}).out;
        return metrics.find("vm_active_merges{type=\"storage/small\"} 0") != std::string::npos &&
               metrics.find("vm_active_merges{type=\"storage/big\"} 0") != std::string::npos;
    });
}

void reportVictoria()
{
    const ScratchFolder folder;
    Victoria victoria;
    fillBoth(folder.path(), victoria);
    startTable({"30 days of 1,024 ports at 60 s", "VictoriaMetrics", "ibscope", "Faster by", "The first time",
                "Equal values"});
    const auto timeOurs = [&](const std::function<void(const HistoryPtr&)>& query) {
        const HistoryPtr history = Recording::open(folder.path()).value();
        std::vector<double> times(6);
        std::ranges::generate(times, [&] { return millisecondsFor(CLOCK_MONOTONIC, [&] { query(history); }); });
        return timingOf(times);
    };
    std::size_t compared = 0;
    std::size_t equal = 0;
    bool allEqual = true;
    const auto compare = [&](bool same) {
        ++compared;
        equal += same ? 1 : 0;
    };
    const auto report = [&](std::string_view name, Timing theirs, Timing ours) {
        fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.1f}x | {:.0f} ms and {:.0f} ms | {} of {} |\n", name,
                   theirs.again, ours.again, theirs.again / ours.again, theirs.first, ours.first, equal, compared);
        std::fflush(stdout);
        allEqual = allEqual && compared > 0 && equal == compared;
        compared = equal = 0;
    };
    const auto portOf = [](const nlohmann::json& series) {
        return PortIndex(std::stoul(series["metric"]["port"].get<std::string>()));
    };
    const auto numberOf = [](const nlohmann::json& point) { return std::stod(point[1].get<std::string>()); };

    std::vector<PortIndex> charted;
    for (PortIndex port = 0; port < comparedPorts; port += 64)
        charted.push_back(port);
    std::vector<Trace> traces(charted.size());
    auto ours = timeOurs([&](const HistoryPtr& history) {
        // As a chart fetches its lines.
        forEachQuery(history.get(), charted.size(), [&](std::size_t line) {
            traces[line] = history->trace({charted[line], Counter::XmitData}, Measure::Rate, month, 1440).value();
        });
    });
    // It dates a rate by the earlier of its two samples, and lacks the later one for its last step.
    auto [theirs, answer] = victoria.ask(fmt::format(R"(rollup_rate(sent{{port=~"{}"}}[1h]))", fmt::join(charted, "|")),
                                         {month.from + 59min, month.to + 59min}, 1h);
    for (const auto& series : answer) {
        const std::string kind = series["metric"]["rollup"];
        for (std::size_t hour = 0; hour < 720; ++hour) {
            const TracePoint& point = traces.at(portOf(series) / 64).at(hour);
            const double own = kind == "min" ? point.minimum : kind == "max" ? point.maximum : point.mean;
            compare(std::abs(numberOf(series["values"].at(hour)) / own - 1) < 1e-4);
        }
    }
    report("16 series of the month, as hourly minimum, mean and maximum", theirs, ours);

    std::vector<std::pair<std::uint64_t, PortIndex>> top;
    ours = timeOurs([&](const HistoryPtr& history) {
        const FramePtr means = meansOver(*history, month).value();
        top.clear();
        for (PortIndex port = 0; port < comparedPorts; ++port)
            top.emplace_back(means->errorTotal(port)->value, port);
        std::ranges::partial_sort(top, top.begin() + 20, std::greater());
        top.resize(20);
    });
    std::tie(theirs, answer) = victoria.ask("topk(20, increase(errors[30d]))", {month.to, month.to}, 1h);
    for (const auto& series : answer)
        compare(std::ranges::count(top, std::pair(std::uint64_t(numberOf(series["values"][0])), portOf(series))) == 1);
    report("The top 20 ports by errors in it", theirs, ours);

    const TimeRange day{month.to - 25h, month.to - 1h};
    std::optional<ActivityTimeline> timeline;
    ours = timeOurs(
        [&](const HistoryPtr& history) { timeline.emplace(history, nullptr).cover(day, [] { return true; }); });
    const HeatSlices heat = timeline->heat(Measurement::of(metricOf(Figure::XmitLoad)));
    std::tie(theirs, answer) = victoria.ask(fmt::format("rate(sent[{}s])", heat.step / 1s),
                                            {day.from + heat.step + 1s, day.to + 1s}, heat.step);
    for (const auto& series : answer) {
        auto slice = heat.slices.begin();
        for (const auto& point : series["values"]) {
            const Heat expected = heat.scale.heatOf(shareOfLink(numberOf(point), {4, LinkSpeed::Hdr}));
            require(slice != heat.slices.end(), "the heat map has every slice");
            compare(slice->second[portOf(series)] == expected);
            ++slice;
        }
    }
    report("A day's heat map", theirs, ours);
    require(allEqual, "the answers are equal");
}

} // namespace

int main(int count, char** arguments)
try {
    const std::vector<std::string_view> asked(arguments + 1, arguments + count);
    for (const auto& [name, report] :
         {std::pair{"size", &reportSizes}, {"year", &reportYear}, {"victoria", &reportVictoria}}) {
        if (asked.empty() || std::ranges::count(asked, name) > 0)
            report();
        std::fflush(stdout);
    }
} catch (const std::exception& error) {
    // Uncaught, it would leave gigabytes of scratch files behind.
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
