// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/htmlreport/htmlreport.h"
#include "cli/sourceclient.h"

namespace ibscope {

/// What `report` does beyond `check`.
class ReportFile {
public:
    /// It fills this in, so this must outlive it.
    Option jobNamesOption();

    /// Before the fabric is watched, so that a wrong name costs no wait.
    Result<void> choose(std::span<const std::string> operands);

    /// Asks a live fabric for the inventory, whose updates go to `take`.
    static Result<void> readInventory(SourceClient& client, const SourceSpec& spec,
                                      const SourceClient::UpdateTaker& take);

    /// `content` has the verdict with its topology, history and range.
    Result<void> write(ReportContent content, const SourceSpec& spec, const SourceClient& client) const;

private:
    std::filesystem::path m_path;
    bool m_withJobNames = false;
};

} // namespace ibscope
