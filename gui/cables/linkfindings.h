// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/finding.h"
#include "history/cables/cablelist.h"

#include <map>

namespace ibscope {

/// The warnings about links that one look at their registers does not show, such as flaps, as notes on their ends.
class LinkFindings {
public:
    LinkFindings() = default;
    explicit LinkFindings(const Findings& findings);

    /// That of the worst finding; null if there is none.
    const HardwareNote* noteOn(PortIndex port) const;
    /// `own` are the cable's own notes. The heaviest comes first.
    std::vector<HardwareNote> addedTo(std::vector<HardwareNote> own, PortIndex port) const;

    bool operator==(const LinkFindings&) const = default;

private:
    std::map<PortIndex, HardwareNote> m_notes;
};

/// The finding behind LinkFindings::noteOn().
const Finding* linkFindingAt(const Findings& findings, PortIndex port);

} // namespace ibscope
