// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cli/stretchoptions.h"
#include "history/cables/hardware.h"

namespace ibscope {

/// What to ask a live fabric for.
struct HardwareQuestions {
    std::vector<AttributeId> attributes;
    /// Leave the ports alone that are neither chosen nor a peer of one.
    bool chosenOnly = false;
    /// Read the counters a second time, this much later. 0 reads them once.
    Duration counting{0};
};

struct ChosenHardware {
    /// It has a topology.
    Hardware hardware;
    /// Empty if all are meant.
    std::vector<PortIndex> ports;
};

/// From a live fabric, a file, or the chosen stretch of a history.
Result<ChosenHardware> readHardware(const SourceSpec& spec, StretchOptions& stretch,
                                    const HardwareQuestions& questions);

/// For people. The first row is the heading, and a column that is empty in all others is left out.
Result<void> printColumns(const std::vector<std::vector<std::string>>& rows);

} // namespace ibscope
