// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/finding.h"
#include "fabric/expected/expectedfabric.h"

#include <span>

namespace ibscope {

/// Whether findings of the kind are about how the fabric is built or set up, and so may be intended.
bool canBeAccepted(std::string_view kind);

/// Fails for an id that no finding of such a kind can have.
Result<void> checkAcceptable(std::string_view id);

struct AcceptChoice {
    /// For RememberingSource::accept().
    AcceptRequest request;
    /// The findings that it ends.
    Findings findings;
};

namespace detection {

class Observations;
class Report;

/// As Analyzer::chooseToAccept().
Result<AcceptChoice> chooseToAccept(const Observations& seen, const Report& report, std::span<const std::string> ids);

/// Whether the finding is no worse than it was when it was accepted. `extent` is its weight as its detector gave it.
bool isCoveredBy(const Acceptance& acceptance, const FindingData& finding, double extent, const Topology& topology);

} // namespace detection
} // namespace ibscope
