// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/map/linkvalues.h"
#include "gui/map/maplayout.h"

#include <QPolygonF>
#include <QRectF>
#include <QTransform>

namespace ibscope {

/// Which part of the map is on show.
struct MapCamera {
    double zoom = 1;
    /// On the map of 1 by 1.
    QPointF centre{0.5, 0.5};

    /// From the map to the pixels of a view.
    QTransform transform(const MapLayout& layout, QSize size) const;
    /// The nearest that stays on the map, and no closer than names need.
    MapCamera confined(const MapLayout& layout, QSize size) const;
    bool operator==(const MapCamera&) const = default;
};

/// The part of a view that is not legend or tier names.
QRectF mapAreaOf(const MapLayout& layout, QSize size);

/// One metric of one frame, for every link on the map.
struct MapValues {
    MapLayoutPtr layout;
    LinkValues links;
    std::vector<WorstPort> bundles;
    /// By box: over its hosts' cables.
    std::vector<WorstPort> hosts;
};

using MapValuesPtr = std::shared_ptr<const MapValues>;

/// The frame of `links` has the layout's topology. Takes time in proportion to the number of ports.
MapValuesPtr valuesOf(MapLayoutPtr layout, LinkValues links);

/// What stands out: each is in rising order.
struct MapMarks {
    std::vector<NodeIndex> nodes;
    std::vector<PortIndex> ports;
    std::vector<PortIndex> route;
    std::vector<NodeIndex> matches;
};

/// The map as one view shows it, in pixels. Painting and picking both read this.
struct MapScene {
    enum class Mark : std::uint8_t { None, Faded, Near, Chosen };

    struct Stroke {
        QPolygonF path;
        WorstPort worst;
        std::uint32_t cables = 0;
        /// Null where it stands for the cables of several switches.
        const MapBundle* bundle = nullptr;
        Mark mark = Mark::None;
    };

    struct Card {
        const MapBox* box = nullptr;
        QRectF area;
        /// Where its hosts are while they are folded; otherwise empty.
        QRectF folded;
        WorstPort hosts;
        Mark mark = Mark::None;
        bool holdsMarkedHost = false;
    };

    struct Host {
        /// The switch's end of the cable.
        PortIndex port = noPort;
        QRectF area;
        WorstPort worst;
        bool named = false;
        Mark mark = Mark::None;
    };

    MapValuesPtr values;
    QSize size;
    QTransform transform;
    /// In the order to draw them.
    std::vector<Stroke> strokes;
    std::vector<Card> cards;
    std::vector<Host> hosts;

    struct Pick {
        Selection selection;
        /// Plain text.
        QString description;
    };
    Pick pick(QPointF position) const;
};

using MapScenePtr = std::shared_ptr<const MapScene>;

MapScenePtr composeScene(MapValuesPtr values, const MapCamera& camera, QSize size, const MapMarks& marks,
                         int textHeight);

} // namespace ibscope
