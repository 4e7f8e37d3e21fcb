// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/ibsim.h"

#include <gtest/gtest.h>

namespace ibscope::test {

/// "a b c" as three arguments.
Arguments words(std::string_view line);

/// The command succeeds in both, and they print the same. ibsim-run passes on only 224 bytes of a reply and leaves
/// junk in the rest, so for longer attributes give the number of `lines` that lie within those. On the test
/// kernel, all lines are compared.
testing::AssertionResult printsAsTheRealTool(const SocketFabric& fabric, std::string_view line,
                                             std::optional<std::size_t> lines = {});

/// What follows "Name:....." in the first line that has it; empty if none does.
std::string printedValue(const std::string& text, std::string_view name);

/// The demo's six lowest LIDs of one kind, whose devices support everything.
std::vector<Lid> comparisonLids(NodeType type);

/// Every flag of perfquery that names a group of counters, and "" for PortCounters.
const std::vector<std::string>& groupFlags();

} // namespace ibscope::test
