// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <filesystem>
#include <map>

namespace ibscope {

/// A fabric at one instant, from a file of the diagnostics.
struct FabricFile {
    TopologyPtr topology;
    /// Null unless the file holds counters.
    SweepPtr sweep;
    /// The error counters as they were when the dump's run began. Null unless it says how much they grew.
    SweepPtr earlierSweep;
    /// `sweep` as PortCounters alone has it, and as PortCountersExtended has it.
    std::map<AttributeId, SweepPtr> sweepByWidth;
    Readings readings;
    Facts facts;
    /// One for each kind of trouble, with the numbers of its lines.
    std::vector<std::string> warnings;
};

/// Output of ibnetdiscover in any form, or an ibdiagnet2.db_csv, told apart by content. The .cables file
/// beside a dump is read with it.
Result<FabricFile> readFabricFile(const std::filesystem::path& path);

/// The same for text in memory. `name` is for messages; `written` dates counters if the text does not.
Result<FabricFile> parseFabricText(std::string_view text, std::string_view name = "text", Time written = {});

} // namespace ibscope
