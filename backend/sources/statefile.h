// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/expected/expectedstate.h"

#include <filesystem>

namespace ibscope {

/// JSON with a version. Members that are not known are ignored, so the version grows only if a meaning changes.
Result<ExpectedState> readStateFile(const std::filesystem::path& path);

std::string stateAsJson(const ExpectedState& state);

} // namespace ibscope
