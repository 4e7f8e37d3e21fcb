// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/search/nodesearch.h"
#include "sources/options.h"

namespace ibscope {

/// --nodes. Given several times, its lists add up.
Option nodesOption(const char* help, std::optional<std::string>& list);

/// For --nodes. Fails if the list names no node; names that match nothing are reported on stderr.
Result<std::vector<NodeIndex>> chooseNodes(const Topology& topology, std::string_view list);

/// The same, but leaves it to the caller to tell of the entries that name nothing.
Result<NodeSelection> selectSomeNodes(const Topology& topology, std::string_view list);

} // namespace ibscope
