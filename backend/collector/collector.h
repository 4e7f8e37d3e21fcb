// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "alerts/receiver.h"
#include "analysis/findings.h"
#include "history/archive/archive.h"
#include "sources/sourcespec.h"

namespace ibscope {

struct CollectorSettings {
    ArchiveSettings archive;
    /// What is polled while no client asks for more. Without a period it is 10 s, or more on a large fabric.
    Schedule schedule;
    std::optional<std::uint64_t> sweeps;
    ErrorThresholds thresholds;
    /// Who may accept changes and, if the schedule allows writes, write. Root and the collector's user always may.
    std::optional<gid_t> operators;
    /// Beside the journal.
    std::vector<Receiver> receivers;
    JournalWriter journal;

    /// Both are called on one thread of the collector's. Its own troubles are among the findings.
    std::function<void(const Update&)> passOn = [](const Update&) {};
    std::function<void(const FindingChanges&)> findingsChanged = [](const FindingChanges&) {};
};

/// Polls on the calling thread until `stop` says so, and serves the socket in the archive's folder. It fails if the
/// folder has another collector or another fabric, or when the source does.
Result<void> runCollector(CollectorSettings settings, OpenedSource source, const std::function<bool()>& stop);

} // namespace ibscope
