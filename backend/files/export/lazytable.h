// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"

namespace ibscope {

/// A table whose rows are made as they are written, so that a long one takes no memory.
struct LazyTable {
    std::vector<std::string> columns;
    std::size_t rowCount = 0;
    std::function<std::vector<Cell>(std::size_t)> row;
};

Result<void> exportTable(const LazyTable& table, ExportFormat format, const TextSink& sink, const Progress& progress);

} // namespace ibscope
