// SPDX-License-Identifier: GPL-3.0-or-later
#include "bench/figures.h"
#include "gui/charts/chartdata.h"
#include "gui/charts/plotstyle.h"
#include "gui/charts/timeplot.h"
#include "gui/core/style/theme.h"
#include "gui/map/mappainter.h"
#include "tests/gui/knownfabric.h"

#include <benchmark/benchmark.h>

#include <random>

using namespace ibscope;

namespace {

constexpr int benchSeries = 16;
constexpr int secondsInDay = 86'400;
constexpr QSize benchSize(1200, 500);
const TimeRange benchDay{test::knownTime(0), test::knownTime(secondsInDay)};

/// Sixteen ports at different loads with 10% noise, each with one sample far above all the rest.
struct NoisyDay {
    NoisyDay()
    {
        const auto topology = std::make_shared<const Topology>(test::FabricSketch::torus({4}, 1).topology);
        for (PortIndex port = 0; port < topology->ports().size(); ++port) {
            if (topology->port(port).linked() && query.series.size() < benchSeries)
                query.series.push_back({{port, Counter::XmitData}});
        }
        history->append(topology);
        // NOLINTNEXTLINE(bugprone-random-generator-seed): every run must draw the same day.
        std::mt19937 random(secondsInDay);
        std::normal_distribution noise(1.0, 0.1);
        std::vector<PortSample> samples(topology->ports().size());
        for (int second = 0; second <= secondsInDay; ++second) {
            const Time time = test::knownTime(second);
            for (int index = 0; index < benchSeries; ++index) {
                const double rate =
                    std::round(second == peakSecond(index) ? peakRate : (index + 2) * 1e8 * noise(random));
                PortSample& sample = samples[query.series[std::size_t(index)].key.port];
                sample.trafficTime = sample.errorTime = time;
                sample.states.fill(SampleState::Valid);
                sample.values[indexOf(Counter::XmitData)] += std::uint64_t(rate);
                everyPoint[std::size_t(index)].append({plotKey(time), rate});
            }
            history->append(std::make_shared<const Sweep>(Sweep{time, time, topology, samples}));
        }
    }

    static const NoisyDay& instance()
    {
        static const NoisyDay day;
        return day;
    }
    static int peakSecond(int index) { return 3000 + index * 5003; }

    PlotData fetch(std::int64_t ratio) const
    {
        ChartQuery sized = query;
        sized.points = std::size_t(2 * benchSize.width() * ratio);
        return fetchPlotData(sized);
    }

    static constexpr double peakRate = 3e9;
    std::shared_ptr<LiveHistory> history = LiveHistory::create();
    ChartQuery query{history, {}, Measure::Rate, benchDay};
    std::array<QList<QCPGraphData>, benchSeries> everyPoint;
};

/// The median of replot() into the widget's own buffers, as the screen gets it.
double timeRedraw(QCustomPlot& plot, int ratio)
{
    plot.setBufferDevicePixelRatio(ratio);
    plot.resize(benchSize);
    plot.setViewport({{}, benchSize});
    std::vector<double> times(41);
    std::ranges::generate(times, [&] { return test::millisecondsFor(CLOCK_MONOTONIC, [&] { plot.replot(); }); });
    return test::quantileOf(times, 0.5);
}

int countPeaks(QCustomPlot& plot)
{
    const double ratio = plot.bufferDevicePixelRatio();
    const QImage image = plot.toPixmap(0, 0, ratio).toImage();
    const int row = int(plot.yAxis->coordToPixel(NoisyDay::peakRate * 0.97) * ratio);
    int peaks = 0;
    for (int index = 0; index < benchSeries; ++index) {
        const int column = int(plot.xAxis->coordToPixel(plotKey(test::knownTime(NoisyDay::peakSecond(index)))) * ratio);
        bool found = false;
        for (int x = column - 2; x <= column + 2; ++x)
            found = found || image.pixelColor(x, row).hsvSaturation() > 40 || image.pixelColor(x, row).value() < 170;
        peaks += found ? 1 : 0;
    }
    return peaks;
}

/// With hairlines and no antialiasing, which is its quickest.
double timeEveryPointInQCustomPlot(int ratio)
{
    QCustomPlot plot;
    for (std::size_t index = 0; index < benchSeries; ++index) {
        QCPGraph* graph = plot.addGraph();
        graph->setPen(QPen(theme::seriesColor(index), 0));
        graph->setAntialiased(false);
        graph->data()->set(NoisyDay::instance().everyPoint[index], true);
    }
    plot.rescaleAxes();
    return timeRedraw(plot, ratio);
}

void compareRedraws()
{
    test::startTable({"Redraw 16 series of a day at 1 s", "ibscope", "QCustomPlot", "Faster by", "Peaks drawn"});
    for (const int ratio : {1, 2}) {
        TimePlot plot;
        plot.setRange(benchDay);
        plot.setData(NoisyDay::instance().fetch(ratio));
        const double ours = timeRedraw(plot, ratio);
        const double theirs = timeEveryPointInQCustomPlot(ratio);
        fmt::print("| Pixel ratio {} | {:.1f} ms | {:.1f} ms | {:.1f}x | {} of {} |\n", ratio, ours, theirs,
                   theirs / ours, countPeaks(plot), benchSeries);
    }
    fmt::print("\n");
}

/// What a change of range costs before the redraw, off the GUI thread.
void fetchTraces(benchmark::State& state)
{
    const NoisyDay& day = NoisyDay::instance();
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(day.fetch(state.range(0)));
}

TopologyPtr benchFabric(benchmark::State& state, const test::FabricSketch& sketch)
{
    state.counters["ports"] = double(std::ranges::count_if(sketch.topology.ports(), &Port::linked));
    return std::make_shared<const Topology>(sketch.topology);
}

test::FabricSketch benchTree(std::int64_t width)
{
    return test::FabricSketch::fatTree(unsigned(width / 2), unsigned(width));
}

test::FabricSketch benchTorus(std::int64_t length)
{
    return test::FabricSketch::torus(std::vector(3, unsigned(length)), 12);
}

test::FabricSketch benchDragonfly(std::int64_t groupSize)
{
    return test::FabricSketch::dragonfly(unsigned(groupSize), unsigned(groupSize));
}

void layOutTheMap(benchmark::State& state, test::FabricSketch (*make)(std::int64_t))
{
    const TopologyPtr topology = benchFabric(state, make(state.range(0)));
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(layOutMap(topology, nullptr));
}

/// What each step of a pan or a zoom costs, off the GUI thread.
void paintTheMap(benchmark::State& state, std::optional<TierPair> matrix)
{
    const TopologyPtr topology = benchFabric(state, benchTree(32));
    const auto history = LiveHistory::create();
    history->append(topology);
    const MapValuesPtr values =
        valuesOf(layOutMap(topology, nullptr), LinkValues::of(history->frameAt(Time::max(), Time::min()).value(),
                                                              Measurement::of(metricOf(Figure::XmitLoad)), nullptr));
    const MapColors colors(metricOf(Figure::XmitLoad), QPalette());
    QImage image(benchSize, QImage::Format_RGB32);
    for ([[maybe_unused]] auto round : state) {
        QPainter painter(&image);
        paintMap(painter,
                 *composeScene(values, planMap(values->layout, benchSize, {}, matrix), {double(state.range(0))}, {}),
                 colors);
    }
}

} // namespace

BENCHMARK(fetchTraces)->ArgName("ratio")->Arg(1)->Arg(2);
BENCHMARK_CAPTURE(layOutTheMap, tree, benchTree)->Arg(8)->Arg(16)->Arg(32);
BENCHMARK_CAPTURE(layOutTheMap, torus, benchTorus)->Arg(3)->Arg(7)->Arg(15);
BENCHMARK_CAPTURE(layOutTheMap, dragonfly, benchDragonfly)->Arg(7)->Arg(15)->Arg(32);
BENCHMARK_CAPTURE(paintTheMap, map, std::nullopt)->ArgName("zoom")->Arg(1)->Arg(8)->Arg(64);
BENCHMARK_CAPTURE(paintTheMap, matrix, TierPair(1, 2))->ArgName("zoom")->Arg(1)->Arg(8);

int main(int count, char** arguments)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, arguments);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&count, arguments);
    compareRedraws();
    benchmark::RunSpecifiedBenchmarks();
}
