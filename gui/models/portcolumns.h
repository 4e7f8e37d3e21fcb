// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/lazytable.h"

#include <QString>

namespace ibscope {

/// The columns of the Ports table. One for each counter follows the last.
enum PortColumn : int {
    NodeColumn,
    NumberColumn,
    StateColumn,
    RateColumn,
    PeerPortColumn,
    LidColumn,
    GuidColumn,
    XmitLoadColumn,
    RcvLoadColumn,
    WaitColumn,
    ErrorsColumn,
    FirstCounterColumn,
};

constexpr int portColumnCount = FirstCounterColumn + static_cast<int>(counterCount);

constexpr int columnOf(Counter counter)
{
    return FirstCounterColumn + static_cast<int>(counter);
}

constexpr Counter counterOf(int column)
{
    return static_cast<Counter>(column - FirstCounterColumn);
}

/// What the counter columns show.
enum class PortValues : std::uint8_t { Rates, Totals, Raw };

QString portColumnTitle(int column);
QString portColumnToolTip(int column);

QString portCellText(const Frame& frame, PortIndex port, int column, PortValues values);
/// Exact, and the same in any language. Rates are in the counter's own unit.
Cell portCellValue(const Frame& frame, PortIndex port, int column, PortValues values);

/// With the time, each port's identity and a note on every value that is not simply valid, whatever `columns` holds.
LazyTable tabulatePorts(FramePtr frame, std::vector<PortIndex> ports, std::span<const int> columns, PortValues values);

} // namespace ibscope
