// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/finding.h"
#include "history/frame.h"

#include <QString>

namespace ibscope {

/// A row of the tree that leads from each root of congestion back to the ports that it holds up.
struct StallRow {
    /// Tells it from every other row, and stays the same from sweep to sweep.
    QString key;
    QString text;
    /// The port that sends; noPort for a row that only has a sentence.
    PortIndex port = noPort;
    /// Set for a finding's own row.
    std::optional<Severity> severity;
    /// Plain text.
    QString detail;
    std::vector<StallRow> children;
};

/// A row for each finding of congestion. Under it is the root, and under each port those that wait to send into its
/// switch. Beyond `mostRows` in all, the victims that are furthest from their roots are only counted.
std::vector<StallRow> stallRowsOf(const Findings& findings, const Topology& topology, const FabricPart* part = nullptr,
                                  std::size_t mostRows = 1000);

} // namespace ibscope
