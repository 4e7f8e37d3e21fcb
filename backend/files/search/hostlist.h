// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <vector>

namespace ibscope {

/// Far more hosts than one subnet has LIDs for.
constexpr std::size_t mostHostsInAList = 200'000;

/// The pieces between any of `separators` outside brackets, without outer blanks. Empty ones are left out.
std::vector<std::string_view> splitHostList(std::string_view list, std::string_view separators);

/// One entry of a Slurm host list, such as rack[1-2]n[001-064,070], as the names it stands for.
Result<std::vector<std::string>> expandHostPattern(std::string_view pattern, std::size_t most = mostHostsInAList);

} // namespace ibscope
