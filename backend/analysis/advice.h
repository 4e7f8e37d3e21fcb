// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/finding.h"

// The next steps that name a command, which is of use to someone at a shell only.
namespace ibscope {

/// Adds that the finding can be accepted, and with an id, by which command.
Phrase withAdviceToAccept(Phrase nextStep, std::string_view id = {});

/// For the finding that stands for those of its kind that are not listed.
Phrase adviceOnUnlisted();

/// The same next step for the window and for reports.
Phrase withoutCommands(const Phrase& nextStep);
Finding withoutCommands(const Finding& finding, const Topology& topology);

} // namespace ibscope
