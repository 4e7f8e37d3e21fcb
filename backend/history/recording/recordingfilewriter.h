// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/recording.h"
#include "history/recording/rowencoder.h"

namespace ibscope::store {

/// Writes one file of a recording.
class RecordingFileWriter {
public:
    /// `path` is an empty file, which messages call by the path in `settings`.
    static Result<std::unique_ptr<RecordingFileWriter>> create(const std::filesystem::path& path,
                                                               const RecorderSettings& settings);

    RecordingFileWriter(std::shared_ptr<Database> database, bool withJobNames);

    void append(const Update& update);
    void appendPeaks(const Segment& peaks);
    void appendFindings(std::string bytes);

    Result<void> flushIfDue();

    /// Afterwards it takes nothing but withdrawals, and another finish() writes those.
    Result<void> finish();

    bool isLockedOut() const { return m_loader.database().hasPendingRows(); }

    /// About what the file will take.
    std::uint64_t bytes() const { return m_encoder.bytes(); }

private:
    void noteChange();
    Result<void> flush();

    /// The recent past, which a withdrawal makes the writer read again.
    Store m_store;
    PartCache m_noCache{0};
    PartLoader m_loader;
    RowEncoder m_encoder;
    std::optional<Time> m_due;
};

} // namespace ibscope::store
