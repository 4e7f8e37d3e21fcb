// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/slurmjobs.h"
#include "fabric/structure/descriptions.h"

namespace ibscope {

/// Present nodes named exactly: by a Slurm host list, a whole name, a node or port GUID, or a LID. A host name gives
/// all its adapters. An entry that names nothing goes to `unmatched`.
struct NodeSelection {
    std::vector<NodeIndex> nodes;
    std::vector<std::string> unmatched;
};
Result<NodeSelection> selectNodes(const Topology& topology, std::string_view list);

/// The same for the hosts of each job. A list that cannot be read is unmatched as a whole.
std::vector<NodeSelection> selectHostsOfJobs(const Topology& topology, std::span<const SlurmJob> jobs);

/// For a search box: as selectNodes(), and also by any part of a name or GUID, ignoring case. Exact matches come first.
Result<std::vector<NodeIndex>> searchNodes(const Topology& topology, std::string_view query);

} // namespace ibscope
