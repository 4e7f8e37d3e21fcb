// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"
#include "history/archive/archive.h"

namespace ibscope {

/// The findings of all of a collector's runs: it reads those of the earlier ones, and stores this one's.
class ArchivedFindings {
public:
    ArchivedFindings(const std::shared_ptr<Archive>& archive, ErrorThresholds thresholds);

    void take(FindingChanges changes);

    FindingLogPtr log() const { return m_log; }
    /// Null unless this run has it now.
    const FindingData* find(const std::string& id) const;

private:
    void store(FindingChanges changes);

    Archive& m_archive;
    const ErrorThresholds m_thresholds;
    const std::shared_ptr<FindingLog> m_log;
    std::map<std::string, FindingDataPtr> m_inForce;
    /// Marks the time since the run before. It is stored once the fabric has proved to be the archive's.
    std::optional<FindingChanges> m_gap;
    Time m_latest = Time::min();
    /// The records of earlier runs, and of this one.
    std::size_t m_earlier = 0;
    std::uint64_t m_number = 0;
};

} // namespace ibscope
