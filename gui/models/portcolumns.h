// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "files/export/lazytable.h"

#include <QString>

namespace ibscope {

/// What is said of a port beside its metrics.
enum class PortProperty : std::uint8_t { Node, Number, State, Link, Peer, Lid, NodeGuid, ErrorCounters };

/// A column of a table of ports.
class PortColumn {
public:
    PortColumn(PortProperty property = PortProperty::Node) : m_property(property) {}
    PortColumn(const Metric& metric) : m_metric(&metric) {}
    PortColumn(Figure figure) : PortColumn(metricOf(figure)) {}
    PortColumn(Counter counter) : PortColumn(metricOf(counter)) {}

    static std::optional<PortColumn> find(std::string_view key);

    /// Null for a property.
    const Metric* metric() const { return m_metric; }
    /// Only without a metric.
    PortProperty property() const { return m_property; }
    /// English and stable.
    std::string key() const;
    Phrase heading() const;
    QString title() const;
    QString toolTip() const;
    /// Where it belongs among others: properties, figures, swept counters, then what comes from readings.
    std::size_t rank() const;

    bool operator==(const PortColumn&) const = default;

private:
    PortProperty m_property = PortProperty::Node;
    const Metric* m_metric = nullptr;
};

/// The properties and all that sweeps carry, by rank.
std::vector<PortColumn> sweptPortColumns();
std::vector<PortColumn> defaultPortColumns();
/// What an export has in their place: numbers, where the screen has no room for them.
std::vector<PortColumn> defaultExportedPortColumns();

// In what follows, `counters` is the measure in which counters are shown. Other metrics have only one.

/// Those of the columns that come from readings, which a frame must be given: see columnsFor().
std::vector<Measurement> readingsAmong(std::span<const PortColumn> columns, Measure counters);

/// The conditions for "Filter by This".
std::vector<std::string> conditionsForCell(const FramePtr& frame, PortIndex port, PortColumn column, Measure counters);

QString portCellText(const Frame& frame, PortIndex port, PortColumn column, Measure counters);
/// Exact, the same in any language, and in the unit of exports.
Cell portCellValue(const Frame& frame, PortIndex port, PortColumn column, Measure counters);
/// Whether the column is a swept counter on which the device's two widths disagree.
bool widthsDifferIn(const Frame& frame, PortIndex port, PortColumn column);

/// With the time, each port's identity and a note on every value that is not simply valid, whatever `columns` holds.
LazyTable tabulatePorts(FramePtr frame, std::vector<PortIndex> ports, std::span<const PortColumn> columns,
                        Measure counters);

} // namespace ibscope
