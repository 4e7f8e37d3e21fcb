// SPDX-License-Identifier: GPL-3.0-or-later
#include "fuzz/target.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>

namespace ibscope::fuzz {
namespace {

constexpr std::string_view pieceMark = "\xf7<>\xf7";

FuzzTarget chosenTarget;

std::vector<FuzzTarget> allTargets()
{
    std::vector<FuzzTarget> all;
    for (const auto& some : {madTargets(), agentTargets(), attachTargets(), recordingTargets(), textTargets()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

void writeSeeds(const std::filesystem::path& folder)
{
    std::filesystem::create_directories(folder);
    int number = 0;
    for (const std::string& seed : chosenTarget.seeds())
        std::ofstream(folder / ("seed" + std::to_string(++number)), std::ios::binary) << seed;
}

/// libFuzzer leaves options with two dashes to the program.
std::string_view optionIn(std::span<char*> arguments, std::string_view prefix)
{
    const auto found = std::ranges::find_if(arguments, [&](std::string_view each) { return each.starts_with(prefix); });
    return found == arguments.end() ? "" : std::string_view(*found).substr(prefix.size());
}

void choose(std::span<char*> arguments)
{
    const std::vector<FuzzTarget> targets = allTargets();
    const auto found = std::ranges::find(targets, optionIn(arguments, "--target="), &FuzzTarget::name);
    if (found == targets.end()) {
        std::cerr << "Usage: ibscope-fuzz --target=NAME [--seeds=FOLDER] [LIBFUZZER OPTION...] [INPUT...]\n";
        std::exit(2);
    }
    chosenTarget = *found;
    if (const std::string_view folder = optionIn(arguments, "--seeds="); !folder.empty())
        writeSeeds(folder);
}

} // namespace

void require(bool holds, std::string_view what)
{
    if (holds)
        return;
    std::cerr << "ERROR: this does not hold: " << what << '\n';
    std::abort();
}

std::vector<std::string_view> splitPieces(std::string_view input)
{
    std::vector<std::string_view> pieces;
    while (!input.empty()) {
        pieces.push_back(input.substr(0, input.find(pieceMark)));
        input.remove_prefix(std::min(input.size(), pieces.back().size() + pieceMark.size()));
    }
    return pieces;
}

void appendPiece(std::string& input, std::string_view piece)
{
    input.append(piece).append(pieceMark);
}

} // namespace ibscope::fuzz

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    ibscope::fuzz::choose({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    ibscope::fuzz::chosenTarget.run({bytes, size});
    return 0;
}
