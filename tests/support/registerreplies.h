// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>

namespace ibscope::test {

/// Reads every attribute of NVIDIA's class twice from a device whose replies are made of `input`, which is not empty.
/// Gives the first rule that the reading broke, or nothing.
std::string flawWithRegisterReplies(std::string_view input);

} // namespace ibscope::test
