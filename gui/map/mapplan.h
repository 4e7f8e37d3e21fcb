// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/map/maplayout.h"

#include <QRectF>
#include <QTransform>

class QFont;

namespace ibscope {

/// The size of the map's text, in pixels.
struct MapType {
    double row = 15;
    /// A digit's width. Measuring thousands of names one by one would be slow.
    double digit = 7;

    static MapType of(const QFont& font);
    double cardHeight(bool twoLines) const { return twoLines ? 2 * row + 3 : row + 4; }
    /// That a host needs to show its name.
    QSizeF hostSize() const { return {14 * digit, row + 1}; }
    /// That a card needs for the name.
    double cardWidth(const QString& name, bool twoLines) const;
};

/// Where the second line of a name starts: at the dots of a range, or after the separator nearest to its middle. Its
/// length if it has none.
qsizetype lineBreakIn(const QString& name);

/// The tiers of a matrix's rows and of its columns.
using TierPair = std::pair<std::uint8_t, std::uint8_t>;

/// Where everything is in a view of one size. Neither zooming nor folding moves anything, so one keeps one's bearings.
/// Rectangles are on a map of 1 by 1.
struct MapPlan {
    /// The members of a band, or of one tier of a group.
    struct Block {
        QRectF area;
        /// They take several lines, so straight lines to them would pass behind each other.
        bool wrapped = false;
        /// In pixels: what the longest name needs on one line.
        double nameWidth = 0;
    };

    struct Frame {
        QRectF area;
        /// The zoom from which the names of its members fit. Until then it is folded.
        double opensAt = 1;
        /// The lines between its tiers would merge into one blot.
        bool dense = false;
    };

    struct Place {
        /// What the box and its hosts have to themselves. In a matrix it is a row or a column, or empty.
        QRectF room;
        /// Positions in `blocks`.
        std::uint32_t block = 0;
        std::uint32_t band = 0;
        /// The x of the gap on its left, along which a line passes the boxes above it.
        double lane = 0;
    };

    MapLayoutPtr layout;
    MapType type;
    std::optional<TierPair> matrix;
    QSize size;
    /// In pixels: the part of the view that is not legend or headings.
    QRectF area;
    /// In pixels: the whole map without zoom, and the most that it grows to.
    QSizeF leastSize{1, 1};
    QSizeF mostSize{1, 1};

    /// By box.
    std::vector<Place> places;
    /// By group.
    std::vector<Frame> frames;
    /// The bands come first, in their order.
    std::vector<Block> blocks;
    std::vector<BoxIndex> matrixRows;
    std::vector<BoxIndex> matrixColumns;

    /// In pixels: where the overview goes while the view is zoomed in.
    QRectF overviewArea() const;
};

using MapPlanPtr = std::shared_ptr<const MapPlan>;

/// Takes time in proportion to the number of switches. A matrix of tiers that no cable joins gives the map.
MapPlanPtr planMap(MapLayoutPtr layout, QSize size, MapType type, std::optional<TierPair> matrix = std::nullopt);

/// The part of planMap() for trees.
void planTree(MapPlan& plan);

/// Which part of the map is on show.
struct MapCamera {
    double zoom = 1;
    /// On the map of 1 by 1.
    QPointF centre{0.5, 0.5};

    /// From the map to the pixels of a view.
    QTransform transform(const MapPlan& plan) const;
    /// The nearest that stays on the map, and no closer than names need.
    MapCamera confined(const MapPlan& plan) const;
    bool isZoomed() const { return zoom > 1.02; }
    bool operator==(const MapCamera&) const = default;
};

} // namespace ibscope
