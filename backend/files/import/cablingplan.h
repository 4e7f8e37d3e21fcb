// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/import/fabricfile.h"

#include <array>

namespace ibscope {

/// Its texts are outside text, already passed through printable().
struct PlannedEnd {
    std::string node;
    /// An adapter of the host, where the plan has a column for that.
    std::string adapter;
    /// A number, a label or an adapter, as it was written. It may be empty.
    std::string port;
    /// Each is 0 where the plan does not say.
    Guid guid = 0;
    Guid portGuid = 0;
    /// The end in FabricFile::topology; noPort in a table.
    PortIndex original = noPort;
};

struct PlannedCable {
    std::array<PlannedEnd, 2> ends;
    LinkRate rate;
    /// What a table calls the cable, and its line there. Empty and 0 in a topology.
    std::string label;
    std::size_t line = 0;
};

/// How a fabric should be cabled.
struct CablingPlan {
    /// For messages.
    std::string name;
    std::vector<PlannedCable> cables;
    /// Null for a table, which may leave out parts of the fabric.
    TopologyPtr topology;
    std::uint32_t unreadLines = 0;
    std::vector<std::string> warnings;
};

/// Any file that readFabricFile() takes, or a spreadsheet's table with a row for each cable.
Result<CablingPlan> readCablingPlan(const std::filesystem::path& path);
Result<CablingPlan> parseCablingPlan(const InputFile& file);

} // namespace ibscope
