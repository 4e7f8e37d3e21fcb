// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/map/linkvalues.h"
#include "gui/map/maplayout.h"

#include <QStringList>

namespace ibscope {

/// What colours the links.
enum class LinkMode : std::uint8_t { Metric, State, Speed, Count };

/// Empty for LinkMode::Metric.
QString titleOf(LinkMode mode);

/// The worse of two findings of one list. Either may be null.
inline const Finding* worseOf(const Finding* one, const Finding* other)
{
    return !one || (other && other < one) ? other : one;
}

/// Some cables taken together.
struct CableSum {
    /// Of the live ones.
    WorstPort worst;
    std::uint32_t live = 0;
    std::uint32_t dead = 0;
    /// The worst, and a port that it names.
    const Finding* finding = nullptr;
    PortIndex faultyPort = noPort;

    void include(const CableSum& other);
};

/// The cables of a box or a group.
struct BoxSum {
    CableSum toSwitches;
    CableSum toHosts;
    /// What it is blamed for. A dead cable counts against its lower end, or against the switch that is missing.
    CableSum faults;

    void include(const BoxSum& other);
};

/// The colours and the findings of one frame, for every link on the map.
struct MapValues {
    MapLayoutPtr layout;
    LinkValues links;
    FindingsPtr findings;
    /// A frame without counters shows LinkMode::State in the place of a metric.
    LinkMode mode = LinkMode::Metric;
    bool lacksCounters = false;
    /// Unless a metric colours the links, they fall into these, and a level is a position here. Later ones stand out.
    QStringList classes;
    /// By PortIndex.
    std::vector<std::uint16_t> classOfPort;
    std::vector<const Finding*> findingOfPort;

    struct Fault {
        const Finding* finding = nullptr;
        /// The first of its ports that the map shows.
        PortIndex port = noPort;
    };
    /// The warnings and errors that are on the map, the worst first.
    std::vector<Fault> faults;

    /// These go by the lists of the layout.
    std::vector<CableSum> bundles;
    std::vector<BoxSum> boxes;
    std::vector<BoxSum> groups;

    CableSum ofCable(PortIndex port) const;
    QString text(const WorstPort& worst) const;
};

using MapValuesPtr = std::shared_ptr<const MapValues>;

/// The frame of `links` has the layout's topology. Takes time in proportion to the number of ports.
MapValuesPtr valuesOf(MapLayoutPtr layout, LinkValues links, LinkMode mode = LinkMode::Metric,
                      FindingsPtr findings = std::make_shared<Findings>());

} // namespace ibscope
