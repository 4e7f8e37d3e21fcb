// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"
#include "history/recording/recording.h"

namespace ibscope {

/// A recorder that judges what it is given, and stores the changes of the findings with it. Each file of a rotation
/// begins with the findings in force.
std::unique_ptr<Recorder> withFindings(std::unique_ptr<Recorder> recorder, ErrorThresholds thresholds);

/// The findings that a recording was made with.
class RecordedFindings {
public:
    RecordedFindings(std::shared_ptr<const Recording> recording, ErrorThresholds thresholds);

    /// Takes in those that have not been read yet, up to `until`. False if the recording has none, has lost some or was
    /// judged by other thresholds: its findings then take a replay.
    bool update(Time until = Time::max());

    const std::shared_ptr<FindingLog>& log() const { return m_log; }

private:
    std::shared_ptr<const Recording> m_recording;
    ErrorThresholds m_thresholds;
    std::shared_ptr<FindingLog> m_log;
    std::size_t m_read = 0;
    /// Where the numbers last began again.
    std::size_t m_first = 0;
    Time m_latest = Time::min();
    bool m_usable = true;
};

} // namespace ibscope
