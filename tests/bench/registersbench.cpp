// SPDX-License-Identifier: GPL-3.0-or-later

// Times the reading of NVIDIA's registers on 8,192 ports: all at once beside a loop of mstlink, and in the background
// beside the sweeps.
// Usage: bench-registers [FOLDER]. FOLDER is where tests/mstflint/prepare keeps mstlink; build/mstflint by default.

#include "bench/figures.h"
#include "polling/poller.h"
#include "simulator/simulatedfabric.h"
#include "support/ibsim.h"

#include <iostream>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

constexpr unsigned benchHosts = 2048;
constexpr std::size_t benchPorts = 8192;

test::Finished finished(const test::Launch& launch)
{
    test::Finished result = test::run(launch);
    if (result.status != 0)
        throw std::runtime_error(launch.command.front() + " failed: " + result.out + result.err);
    return result;
}

template <typename Work>
double secondsFor(const Work& work)
{
    return test::millisecondsFor(CLOCK_MONOTONIC, work) / 1000;
}

void timeFullReading(const std::filesystem::path& mstflint)
{
    finished({{test::sourcePath("tests/mstflint/prepare"), mstflint}});
    const test::ServedSimulation served({"--simulate", fmt::format("fat-tree:{}", benchHosts)});
    std::vector<double> samples;
    for (unsigned lid = 1; lid <= 16; ++lid) {
        samples.push_back(secondsFor([&] {
            const std::string out = finished({{test::sourcePath("tests/mstflint/run"), mstflint, "mstlink", "-d",
                                               fmt::format("lid-{}", lid), "-p", "3/2", "-m", "-c"},
                                              {{"IBSIM_SOCKNAME", served.socketName()}},
                                              served.folder().path()})
                                        .out;
            if (out.find("Vendor Serial Number") == std::string::npos)
                throw std::runtime_error("mstlink read no module: " + out);
        }));
    }
    const double ours = secondsFor([&] {
        const std::string cli = test::programPath("ibscope-cli");
        const std::string cables = finished(served.client({cli, "cables", "--duration", "0"})).out;
        if (cables.find(fmt::format("modules read: {0}, ends with a BER: {0}", benchPorts)) == std::string::npos)
            throw std::runtime_error("cables did not read every port");
    });
    const double perPort = test::quantileOf(samples, 0.5);
    test::startTable({"Ports", "mstlink, one port", "mstlink, all", "`cables`", "Faster by"});
    fmt::print("| {} | {:.2f} s | {:.0f} s | {:.1f} s | {:.0f}x |\n", benchPorts, perPort, perPort * benchPorts, ours,
               perPort * benchPorts / ours);
}

/// In milliseconds. The first round of the collections takes all of their budget, and outlasts this.
double meanSweep(bool collect, Duration registerTime, bool realTime)
{
    SimulatedFabric fabric(sim::fatTreeFor(benchHosts), {.fast = !realTime});
    fabric.apply(sim::SetVendorBehaviour{.extraTime = registerTime});
    const auto poller = makePoller(fabric.attach());
    poller->submit(Schedule{.period = realTime ? 200ms : 1010ms,
                            .collections = collect ? defaultCollections() : std::vector<Collection>()});
    // The first sweeps read more.
    constexpr int leftOut = 2;
    const int timed = realTime ? 40 : 100;
    Duration sum{0};
    for (int sweeps = 0; sweeps < leftOut + timed;) {
        const auto update = poller->next(1s).value();
        if (const auto* sweep = update ? std::get_if<SweepPtr>(&*update) : nullptr; sweep && ++sweeps > leftOut)
            sum += (*sweep)->finished - (*sweep)->started;
    }
    if (collect && fabric.statistics().vendor == 0)
        throw std::runtime_error("no register was read");
    return toSeconds(sum) * 1000 / timed;
}

void timeSweeps()
{
    test::startTable({"Clock", "A register takes", "Sweep alone", "Beside all collections", "Longer by"});
    for (const bool realTime : {false, true}) {
        const double alone = meanSweep(false, 0ms, realTime);
        for (const Duration extra : {0ms, 2ms, 10ms}) {
            if (realTime && extra > 0ms)
                continue;
            const double beside = meanSweep(true, extra, realTime);
            fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.1f} ms | {:.1f}% |\n", realTime ? "Real" : "Simulated",
                       toSeconds(extra + sim::SetMadBehaviour().serviceTime) * 1000, alone, beside,
                       (beside / alone - 1) * 100);
        }
    }
}

} // namespace
} // namespace ibscope

int main(int argc, char** argv)
try {
    ibscope::timeSweeps();
    ibscope::timeFullReading(std::filesystem::absolute(argc > 1 ? argv[1] : "build/mstflint"));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
