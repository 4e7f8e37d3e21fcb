// SPDX-License-Identifier: GPL-3.0-or-later
// Usage: bench-day [HOSTS [MINUTES]]. Runs the real window on fat-tree:HOSTS through a simulated day, or so many
// minutes, at the default period, and prints its memory as a Markdown table. It needs no quiet machine.
#include "bench/figures.h"
#include "bench/gui/eventloop.h"
#include "gui/windowsteps.h"

#include <QTabWidget>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

namespace {

void reportMemory(const std::string& scenario, Duration length)
{
    constexpr int rows = 4;
    WindowFixture fixture({"--simulate", scenario, "--fast"});
    Workspace& workspace = fixture.workspace();
    const auto held = [&] { return workspace.state()->span.value_or(HistorySpan{{Time(), Time()}}); };
    const auto printRow = [&](std::string_view after) {
        fmt::print("| {} | {:.0f} MiB | {:.0f} MiB | {:.0f} min |\n", after, residentMebibytes(),
                   peakResidentMebibytes(), toSeconds(held().range.to - held().fullResolutionFrom) / 60);
    };
    startTable({"The window's memory, with the simulator's", "Resident", "Peak so far", "Held at full resolution"});
    for (int row = 1; row <= rows; ++row) {
        while (held().range.to - held().range.from < length * row / rows)
            runFor(1s);
        printRow(fmt::format("After {:g} h", toSeconds(length * row / rows) / 3600));
    }
    auto* pages = fixture.find<QTabWidget>("pages"_q);
    workspace.select(Selection::ofPort(workspace.topology()->localPort));
    for (int page = pages->count(); page-- > 0;) {
        pages->setCurrentIndex(page);
        runFor(3s);
    }
    printRow("After visiting every page");
    fixture.showPage("Ports"_q);
    for (int step = 0; step < 8; ++step) {
        workspace.step(-1);
        runFor(step % 4 == 3 ? 3s : 400ms);
    }
    printRow("After scrubbing");
    workspace.goLive();
    runFor(4s);
    printRow("Back in the present");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    std::vector<std::string> arguments(argv + 1, argv + argc);
    arguments.resize(2);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    reportMemory(fmt::format("fat-tree:{}", parseUnsigned(arguments[0]).value_or(16384)),
                 std::chrono::minutes(parseUnsigned(arguments[1]).value_or(24 * 60)));
}
