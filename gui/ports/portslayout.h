// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/models/portcolumns.h"

namespace ibscope {

/// The columns of the Ports table from left to right, and its order, as they are kept across runs.
struct PortsLayout {
    struct Column {
        PortColumn column;
        /// In pixels; 0 for what suits it.
        int width = 0;
    };

    std::vector<Column> columns;
    PortColumn sortColumn;
    bool descending = false;

    static PortsLayout standard();
    /// The standard one if none was saved. Columns that this version does not know are left out.
    static PortsLayout load();
    void save() const;

    bool has(PortColumn column) const;
    /// After the last column that ranks before it.
    void add(PortColumn column);
    void remove(PortColumn column);
};

} // namespace ibscope
