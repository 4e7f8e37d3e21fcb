// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/finding.h"
#include "fabric/structure/structure.h"
#include "history/history.h"

#include <QString>

namespace ibscope {

struct DeadCable {
    /// On a switch that is present.
    PortIndex port = noPort;
    /// On another such switch; noPort where the cable led to a host, or nobody knows where.
    PortIndex farEnd = noPort;

    bool operator==(const DeadCable&) const = default;
};

struct AbsentSwitch {
    /// Set if the source has seen it.
    std::optional<NodeIndex> node;
    std::string findingId;
    QString label;
    std::uint8_t tier = 1;
    GroupIndex pod = noGroup;
    GroupIndex rail = noGroup;
    GroupIndex chassis = noGroup;
    /// The ports of other switches that should lead to it.
    std::vector<PortIndex> vacantPorts;

    bool operator==(const AbsentSwitch&) const = default;
};

/// What a topology lacks, according to the findings.
struct FabricGaps {
    std::vector<DeadCable> cables;
    std::vector<AbsentSwitch> switches;

    bool operator==(const FabricGaps&) const = default;
};

/// Warnings and errors. Notes would bury them.
inline bool isFault(const Finding& finding)
{
    return finding.severity != Severity::Info;
}

/// Whether the map draws the ports of this finding that are down.
bool marksDeadPorts(const Finding& finding);

/// Waits for `history`, which may be null, to learn where a switch that has left used to be. Unless `part` is
/// null, only the findings that concern it count.
FabricGaps findGaps(const Topology& topology, const Findings& findings, const History* history, const FabricPart* part);

} // namespace ibscope
