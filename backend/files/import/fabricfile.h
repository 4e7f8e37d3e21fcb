// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/import/inputfile.h"
#include "polling/source.h"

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
    /// Its nodes go by name alone, and their GUIDs are made up.
    bool namesOnly = false;
    /// One for each kind of trouble, with the numbers of its lines.
    std::vector<std::string> warnings;
};

/// What ibnetdiscover, iblinkinfo, ibdiagnet and opensm write, and ibsim's net files, told apart by content. The
/// .cables file beside a dump is read with it. For what `path` may be, see readInputFile().
Result<FabricFile> readFabricFile(const std::filesystem::path& path);
Result<FabricFile> parseFabricFile(const InputFile& file);

/// Whether the text has a line by which one of those formats is known.
bool describesFabric(std::string_view text);

/// Whether the path is for Recording::open(), and not for readFabricFile().
bool holdsRecording(const std::filesystem::path& path);

/// The same for text in memory. `name` is for messages; `written` dates counters if the text does not.
Result<FabricFile> parseFabricText(std::string_view text, std::string_view name = "text", Time written = {});

} // namespace ibscope
