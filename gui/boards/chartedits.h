// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/boardmodel.h"

// What can be done to the current chart of a board. Each is one step to undo. Those that deal in single ports turn a
// filter into the list of the ports on show.
namespace ibscope {

/// With these ports in the place of its own, or of its filter.
BoardChart withPorts(BoardChart chart, const Topology& topology, const std::vector<PortIndex>& ports);

/// A chart that follows a filter stays, and the ports get a chart like it.
void addPortsToChart(BoardModel& model, const Topology& topology, const std::vector<PortIndex>& ports);

/// On the unnamed board, in the current chart and in the others of the same ports. One port joins those that are there.
void comparePorts(BoardModel& model, const Topology& topology, const std::vector<PortIndex>& ports, bool mayJoin);

/// An empty one keeps the ports that are on show.
void followFilter(BoardModel& model, const Filter& filter);
/// Keeps the measure where the metric has it.
void setChartMetric(BoardModel& model, const Metric& metric);
void removeEntry(BoardModel& model, std::size_t entry);

// These also change the other charts of the same ports.

/// Lays what came before `time` over what came after it, and shows that stretch.
void compareAround(BoardModel& model, Workspace& workspace, Time time);
/// Adds each port again, with its times moved by `shift`.
void compareWithShift(BoardModel& model, Duration shift);
/// Adds each port again, as a recording has it.
void compareWithRecording(BoardModel& model, const std::string& path);
void shiftEntry(BoardModel& model, std::size_t entry, Duration shift);

} // namespace ibscope
