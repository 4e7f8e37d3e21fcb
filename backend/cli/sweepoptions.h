// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cli/stretchoptions.h"
#include "files/export/export.h"

namespace ibscope {

/// What `counters` and `record` both ask: which sweeps, of which ports.
struct SweepOptions : StretchOptions {
    std::optional<std::uint64_t> sweeps;
    std::optional<Duration> interval;
    std::vector<AttributeId> groups;

    /// The options fill this in, so it must outlive them.
    std::vector<Option> options();

    /// As resolve(), and it also refuses an interval for a file.
    Result<void> check(const SourceSpec& spec, const SourceClient& client);
};

/// Where a group is read for `ports`, or for all if there are none: the linked ones that it applies to, or their
/// endports.
std::vector<PortIndex> portsWithGroup(const Topology& topology, const std::vector<PortIndex>& ports, AttributeId group);

} // namespace ibscope
