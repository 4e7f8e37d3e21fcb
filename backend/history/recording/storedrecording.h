// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/recording.h"
#include "history/store/storedhistory.h"

namespace ibscope::store {

/// What one file and a folder of them have in common.
class StoredRecording : public StoredHistory<Recording> {
public:
    void verify(const Progress& progress) const override;

protected:
    StoredRecording() : StoredHistory(TopologyCache::Unmapped::Kept) {}
};

/// Opens the recordings in a folder as one history.
Result<std::shared_ptr<Recording>> openRotatedFiles(const std::filesystem::path& folder);

} // namespace ibscope::store
