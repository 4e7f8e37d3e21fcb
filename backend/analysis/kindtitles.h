// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"

namespace ibscope {

/// What people call the findings of a FindingFacts::kind: "Slow links" for "slow-link".
Phrase titleOfKind(std::string_view kind);

/// Whether findings of the kind send someone to a cable.
bool isCableWork(std::string_view kind);

} // namespace ibscope
