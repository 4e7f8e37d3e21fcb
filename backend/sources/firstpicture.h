// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <filesystem>

namespace ibscope {

struct FirstPictureSettings {
    /// Where a fabric that takes long to discover is kept for the next run. It may be empty.
    std::filesystem::path folder;
    /// For the remembered fabric.
    NameMap names;
    /// Gets the topologies and sweeps of a first discovery that takes long, on top of the remembered fabric. They have
    /// the source's indices, but are not the whole truth, so they are neither to be stored nor judged.
    std::function<void(Update)> preview;
};

/// The source with Schedule::sweepsEarly until it has discovered the fabric. Its updates have none of the early ones,
/// and its status says what the preview is. Requests and watches wait for the end of discovery.
std::unique_ptr<Source> withFirstPicture(std::unique_ptr<Source> source, FirstPictureSettings settings);

} // namespace ibscope
