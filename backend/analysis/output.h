// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/diff.h"
#include "analysis/findings.h"
#include "analysis/path.h"
#include "analysis/stretch.h"

namespace ibscope {

/// Summary, evidence and next step of each, for people.
std::string findingsAsText(const Findings& findings, const Topology& topology, bool withLastSeen = false);
std::string topListsAsText(const TopLists& lists, const Topology& topology);
/// The counts of the findings, what was looked at, and what could not be.
std::string describeVerdict(const Verdict& verdict);
std::string verdictAsJson(const Verdict& verdict, const Topology& topology, const std::optional<TopLists>& top = {});
/// One element of its `findings`.
std::string findingAsJson(const Finding& finding, const Topology& topology);

std::string hopsAsText(const std::vector<Hop>& hops, const Topology& topology);
std::string hopsAsJson(const std::vector<Hop>& hops, const Topology& topology);

std::string differencesAsText(const std::vector<Difference>& differences);
std::string differencesAsJson(const std::vector<Difference>& differences);

} // namespace ibscope
