// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ibscope::fuzz {

using Seeds = std::vector<std::string>;

/// One thing that ibscope parses.
struct FuzzTarget {
    std::string_view name;
    void (*run)(std::string_view input);
    /// Sound inputs to start from.
    Seeds (*seeds)();
};

std::vector<FuzzTarget> madTargets();
std::vector<FuzzTarget> agentTargets();
std::vector<FuzzTarget> attachTargets();
std::vector<FuzzTarget> recordingTargets();
std::vector<FuzzTarget> textTargets();

/// Ends the run as a crash would, so that the fuzzer keeps the input.
void require(bool holds, std::string_view what);

// Inputs of several pieces have a mark between them, not lengths, so that a piece can grow without spoiling the rest.
std::vector<std::string_view> splitPieces(std::string_view input);
void appendPiece(std::string& input, std::string_view piece);

} // namespace ibscope::fuzz
