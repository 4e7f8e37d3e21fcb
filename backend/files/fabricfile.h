// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <filesystem>

namespace ibscope {

/// A fabric at one instant, from a file of the diagnostics.
struct FabricFile {
    TopologyPtr topology;
    /// Null unless the file holds counters.
    SweepPtr sweep;
    Readings readings;
    /// One for each line that could not be read, with its number.
    std::vector<std::string> warnings;
};

/// Output of ibnetdiscover in any form, or an ibdiagnet2.db_csv, told apart by content.
Result<FabricFile> readFabricFile(const std::filesystem::path& path);

/// The same for text in memory. `name` is for messages; `written` dates counters if the text does not.
Result<FabricFile> parseFabricText(std::string_view text, std::string_view name = "text", Time written = {});

} // namespace ibscope
