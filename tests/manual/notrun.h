// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>

namespace ibscope::test {

/// If the command is on the list of those that no test can run, checks that all it names exists, and gives true.
bool checkWithoutRunning(const std::string& command);

} // namespace ibscope::test
