// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/ibsim.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace ibscope::test {
namespace {

std::vector<std::string> piecesOf(const std::string& text, char separator)
{
    std::vector<std::string> pieces;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, separator);)
        pieces.push_back(piece);
    return pieces;
}

TEST(ANewManager, ThatDealsOutOtherLidsPutsNoErrorsUnderAnotherPort)
{
    const std::map<PortId, std::uint64_t> errors{{{0x0002c90000001000, 1}, 100}, {{0x0002c90000001100, 1}, 200},
                                                 {{0x0002c90000001200, 1}, 300}, {{0x0002c90000001300, 1}, 400},
                                                 {{0x0002c90000001400, 1}, 500}, {{0x0002c90000001600, 1}, 600}};
    Ibsim ibsim(smallTopologyPath(), Ibsim::Manager::None);
    ibsim.startManager({"--reassign_lids"});
    for (const auto& [port, count] : errors)
        ibsim.setCounter(port, "PortCounters.SymbolErrorCounter", count);
    const std::string lidsBefore = ibsim.run({"ibnetdiscover", "--ports"}).out;

    Process counters(ibsim.client(
        {programPath("ibscope-cli"), "counters", "--interval", "0.05", "--sweeps", "100000", "--format", "csv"}));
    counters.waitForOutput(",600,");
    ibsim.stopManager();
    ibsim.startManager({"--reassign_lids"}, "H-0002c90000001200");
    ASSERT_NE(ibsim.run({"ibnetdiscover", "--ports"}).out, lidsBefore);
    const std::size_t moved = counters.out().size();
    counters.waitUntil(
        [&] {
            const std::string since = counters.out().substr(moved);
            return piecesOf(since, '\n').size() > 200 && std::ranges::all_of(errors, [&](const auto& entry) {
                       return since.find(fmt::format(",{},0,0,", entry.second)) != std::string::npos;
                   });
        },
        "read every host again");

    const std::vector<std::string> lines = piecesOf(counters.stop().out, '\n');
    const std::vector<std::string> header = piecesOf(lines.at(0), ',');
    const auto column = static_cast<std::size_t>(std::ranges::find(header, "SymbolErrorCounter") - header.begin());
    for (const std::string& line : std::span(lines).subspan(1)) {
        const std::vector<std::string> cells = piecesOf(line, ',');
        if (column >= cells.size() || cells[column].empty())
            continue;
        const auto own =
            errors.find({std::stoull(cells[1], nullptr, 16), static_cast<std::uint8_t>(std::stoi(cells[2]))});
        ASSERT_EQ(std::stoull(cells[column]), own == errors.end() ? 0 : own->second) << line;
    }
}

} // namespace
} // namespace ibscope::test
