// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/selection.h"
#include "gui/map/mapplan.h"
#include "gui/map/mapvalues.h"

#include <QPolygonF>
#include <QSet>

namespace ibscope {

enum class MapMark : std::uint8_t { None, Faded, Near, Chosen };

/// What the user has picked out. The lists are in rising order.
struct MapMarks {
    std::vector<NodeIndex> nodes;
    std::vector<PortIndex> ports;
    std::vector<PortIndex> route;
    std::vector<NodeIndex> matches;
    /// The names of the groups that stay folded even where they could be open.
    QSet<QString> folded;
    /// The id of the finding that the selection stands for, if it was reached by stepping through the faults.
    std::string fault;

    MapMark ofBox(const MapBox& box) const;
    /// `port` is the switch's end of the cable.
    MapMark ofHost(const Topology& topology, PortIndex port) const;
    MapMark ofBundle(const MapLayout& layout, const MapBundle& bundle) const;
};

/// The map as one view shows it, in pixels. Painting and picking both read this.
struct MapScene {
    using Mark = MapMark;

    /// Cables between two switches, or between sets of them.
    struct Link {
        CableSum sum;
        /// Null where it stands for the cables of several switches.
        const MapBundle* bundle = nullptr;
        Mark mark = Mark::None;
    };

    struct Stroke : Link {
        QPolygonF path;
        /// If not empty, it is drawn in place of the path. Its two edges span the switches that it joins.
        QPolygonF ribbon;
        /// So many ribbons lie between the same two tiers.
        std::size_t overlapping = 1;
        /// It leads to a switch that is missing.
        bool toAbsent = false;
        /// What it leads to, if that is folded or out of view, and where to say so.
        QString farName;
        QPointF exit;
    };

    /// Of a matrix. It has a pair of switches' live cables and their dead ones.
    struct Cell : Link {
        QRectF area;
    };

    /// A box, or a group that is folded.
    struct Card {
        const MapBox* box = nullptr;
        GroupIndex group = noGroup;
        const BoxSum* sum = nullptr;
        QRectF area;
        /// Where its hosts are while they are folded; otherwise empty.
        QRectF folded;
        Mark mark = Mark::None;
        bool holdsMarkedHost = false;
        /// It has no lines of its own, so it shows their colour itself.
        bool sharesLines = false;
        /// For a group: the members that are selected, and then those at fault, the worst first.
        std::vector<BoxIndex> singledOut;
    };

    /// An open group, or a band.
    struct Frame {
        GroupIndex group = noGroup;
        QString title;
        /// Empty for a band on one line.
        QRectF area;
        QRectF titleArea;
    };

    struct Host {
        /// The switch's end of the cable.
        PortIndex port = noPort;
        QRectF area;
        CableSum sum;
        bool named = false;
        Mark mark = Mark::None;
    };

    /// The name of a matrix's row or column.
    struct Heading {
        BoxIndex box = noBox;
        bool ofRow = false;
        QRectF area;
        /// The row or the column.
        QRectF stripe;
        /// For a row its switch's, and for a column those of its cells too.
        CableSum faults;
        Mark mark = Mark::None;
    };

    MapValuesPtr values;
    MapPlanPtr plan;
    MapCamera camera;
    QTransform transform;
    /// Each is in the order to draw it.
    std::vector<Frame> frames;
    std::vector<Stroke> strokes;
    std::vector<Card> cards;
    std::vector<Host> hosts;
    std::vector<Cell> cells;
    std::vector<Heading> headings;
    /// The number of cables in most lines, which therefore need no label. 0 if no number prevails.
    std::uint32_t usualCount = 0;
    /// The worst that the selection has, or null.
    const Finding* selectedFinding = nullptr;

    struct Pick {
        Selection selection;
        /// Plain text.
        QString description;
        /// A click opens or folds it.
        GroupIndex group = noGroup;
    };
    Pick pick(QPointF position) const;
};

using MapScenePtr = std::shared_ptr<const MapScene>;

/// `values` and `plan` are of one layout.
MapScenePtr composeScene(MapValuesPtr values, MapPlanPtr plan, const MapCamera& camera, const MapMarks& marks);

bool isOpen(const MapPlan& plan, GroupIndex group, const MapCamera& camera, const MapMarks& marks);

// The parts of composeScene().

/// `cards` goes by box, and has a folded group's card for each of its members.
void composeStrokes(MapScene& scene, const MapMarks& marks, const std::vector<QRectF>& cards);
void composeMatrix(MapScene& scene, const MapMarks& marks);

/// Puts what is marked, at fault or of a high level last, so that it is drawn on top.
template <std::derived_from<MapScene::Link> Link>
void sortForDrawing(std::vector<Link>& links)
{
    std::ranges::stable_sort(links, {}, [](const MapScene::Link& link) {
        return std::tuple(link.mark == MapMark::Chosen, link.sum.dead > 0, link.sum.finding != nullptr, link.mark,
                          std::abs(link.sum.worst.shownLevel().value_or(1e-30)));
    });
}

} // namespace ibscope
