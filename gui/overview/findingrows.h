// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/overview/acknowledgements.h"
#include "gui/overview/findingsmodel.h"

#include <set>

namespace ibscope {

/// The findings of the workspace's scope as the window words them, worst first, with the acknowledged ones last.
std::vector<FindingRow> findingsInScope(const Workspace& workspace, const Acknowledgements& acknowledgements);

/// Those that have each word of `filter` in their text, their severity or the title of their kind.
std::vector<FindingRow> filterFindings(std::vector<FindingRow> rows, const QString& filter);

/// Keeps a list readable: of many findings of one kind only the first few show, and beside faults the notes take one
/// row. `open` has the ids of the folds that are open. The chosen finding always shows.
std::vector<FindingRow> foldFindings(const std::vector<FindingRow>& rows, const std::set<std::string>& open,
                                     const std::string& chosenId);

} // namespace ibscope
