// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"

namespace ibscope {

/// What a recording holds for one change of the findings.
struct FindingRecord {
    /// Counts from 0 in each file, so that a lost record is noticed.
    std::uint64_t number = 0;
    ErrorThresholds thresholds;
    FindingChanges changes;
};

std::string encodeFindingRecord(const FindingRecord& record);

/// Nothing if the bytes are not sound, or need a later version to be understood.
std::optional<FindingRecord> decodeFindingRecord(std::string_view bytes);

/// A log that reads what it has forgotten from the records that `stored` gives by their numbers.
std::shared_ptr<FindingLog> logOfStoredFindings(std::function<std::optional<std::string>(std::size_t)> stored);

} // namespace ibscope
