// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mapplan.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace ibscope {
namespace {

/// Stacks the bands of a tree, and fits each group's members into its frame. It works in pixels, at the zoom from which
/// all that is outside groups has room for its name.
class TreePlanner {
public:
    explicit TreePlanner(MapPlan& plan) : m_plan(plan), m_layout(*plan.layout), m_type(plan.type)
    {
        for (const MapGroup& group : m_layout.groups) {
            std::vector<Need>& needs = m_rowNeeds.emplace_back();
            for (const std::vector<BoxIndex>& row : group.rows)
                needs.push_back(needOf(row));
        }
        for (const MapBand& band : m_layout.bands)
            m_bands.push_back({needOf(band.boxes)});
    }

    void plan()
    {
        while (!fitBands())
            m_zoom *= zoomStep;
        m_plan.blocks.resize(m_bands.size());
        m_plan.frames.resize(m_layout.groups.size());
        const double gap = shareOutHeight();
        double top = m_type.row + 4;
        for (std::uint32_t band = 0; band < m_bands.size(); ++band) {
            placeBand(band, top);
            top += m_bands[band].height + gap;
        }
    }

private:
    static constexpr double zoomStep = 1.08;
    /// Between two cards, and between a frame and its neighbour.
    static constexpr double spacing = 5;
    /// Left of stacked cards, for the lines that lead to one of them.
    static constexpr double widestGutter = 7;

    /// What each of some boxes needs with its name on one line, and on two.
    struct Need {
        std::size_t count = 0;
        QSizeF oneLine{0, 0};
        QSizeF twoLines{0, 0};
        std::size_t mostHosts = 0;
    };

    struct Grid {
        std::size_t columns = 1;
        std::size_t lines = 1;
        double height = 0;
        double leastWidth = 0;
    };

    struct BandFit {
        Need loose;
        std::size_t columns = 1;
        std::size_t lines = 1;
        /// Of its groups, and then of its other boxes.
        std::vector<double> widths;
        double height = 0;
        /// With every group open.
        double openHeight = 0;
    };

    QSizeF extent() const { return m_plan.leastSize * m_zoom; }
    double titleHeight() const { return m_type.row + 3; }
    double leastGap() const { return 3.2 * m_type.row; }
    static std::size_t dividedUp(std::size_t count, std::size_t by) { return (count + by - 1) / by; }

    Need needOf(const std::vector<BoxIndex>& boxes) const
    {
        Need need{boxes.size()};
        for (const BoxIndex index : boxes) {
            const MapBox& box = m_layout.boxes[index];
            need.mostHosts = std::max(need.mostHosts, box.hostPorts.size());
            const double below = spacing + (box.hostPorts.empty() ? 0 : 4);
            for (const bool two : {false, true}) {
                QSizeF& size = two ? need.twoLines : need.oneLine;
                size = size.expandedTo({m_type.cardWidth(box.label, two) + spacing, m_type.cardHeight(two) + below});
            }
        }
        return need;
    }

    /// One line if they fit on one, since each can then have lines of its own. Otherwise the lowest grid.
    static Grid gridFor(const Need& need, double width)
    {
        Grid best{1, need.count, HUGE_VAL};
        for (const QSizeF size : {need.oneLine, need.twoLines}) {
            if (size.width() > width)
                continue;
            const std::size_t lines = dividedUp(need.count, std::size_t(width / size.width()));
            const std::size_t columns = dividedUp(need.count, lines);
            const Grid grid{columns, lines, double(lines) * size.height(), double(columns) * size.width()};
            if (std::pair(grid.lines > 1, grid.height) < std::pair(best.lines > 1, best.height))
                best = grid;
        }
        // One line is worth a slightly smaller font.
        if (best.lines > 1 && double(need.count) * need.oneLine.width() * 0.9 <= width)
            return {need.count, 1, need.oneLine.height(), width};
        return best;
    }

    double openHeightOf(GroupIndex group, double frameWidth) const
    {
        double height = titleHeight() + 2 * m_type.row * double(m_rowNeeds[group].size() - 1);
        for (const Need& need : m_rowNeeds[group])
            height += gridFor(need, frameWidth - 2).height;
        return height;
    }

    double leastWidthOf(GroupIndex group) const
    {
        double width = m_type.cardWidth(m_layout.groups[group].name, true);
        for (const Need& need : m_rowNeeds[group])
            width = std::max(width, need.twoLines.width() + 3);
        return width + spacing;
    }

    /// False if they do not fit even with every group folded.
    bool fitBands()
    {
        double height = m_type.row + 6 + leastGap() * double(m_bands.size() - 1);
        for (std::size_t index = 0; index < m_bands.size(); ++index) {
            BandFit& fit = m_bands[index];
            const std::vector<GroupIndex>& groups = m_layout.bands[index].groups;
            if (!fitWidths(fit, groups))
                return false;
            const bool oneLine = fit.loose.count == 0 || fit.widths.back() >= fit.loose.oneLine.width();
            double cell = std::max((oneLine ? fit.loose.oneLine : fit.loose.twoLines).height(),
                                   groups.empty() ? 0 : 3 * m_type.row + 2 * spacing);
            height += fit.height = cell * double(fit.lines);
            for (std::size_t place = 0; place < groups.size(); ++place)
                cell = std::max(cell, openHeightOf(groups[place], fit.widths[place] - spacing) + spacing + 0.1);
            fit.openHeight = cell * double(fit.lines);
        }
        return height <= extent().height();
    }

    bool fitWidths(BandFit& fit, const std::vector<GroupIndex>& groups) const
    {
        const double width = extent().width();
        std::vector<double> weights;
        fit.widths.clear();
        for (const GroupIndex group : groups) {
            fit.widths.push_back(leastWidthOf(group));
            weights.push_back(double(std::ranges::max(m_rowNeeds[group], {}, &Need::count).count));
        }
        const std::size_t count = groups.size() + fit.loose.count;
        fit.widths.resize(count, fit.loose.twoLines.width());
        weights.resize(count, 1);
        if (const double spare = width - std::reduce(fit.widths.begin(), fit.widths.end()); spare >= 0) {
            const double allWeights = std::reduce(weights.begin(), weights.end());
            for (std::size_t index = 0; index < count; ++index)
                fit.widths[index] += spare * weights[index] / allWeights;
            fit.columns = count;
            fit.lines = 1;
            return true;
        }
        const double widest = std::ranges::max(fit.widths);
        if (widest > width)
            return false;
        fit.lines = dividedUp(count, std::size_t(width / widest));
        fit.columns = dividedUp(count, fit.lines);
        fit.widths.assign(count, width / double(fit.columns));
        return true;
    }

    /// The least and the most height of a band with which each of its groups, once it is open, fits into the view.
    std::pair<double, double> heightsToOpenInView(std::size_t band) const
    {
        const QSizeF view = m_plan.leastSize * 0.97;
        const BandFit& fit = m_bands[band];
        const std::vector<GroupIndex>& groups = m_layout.bands[band].groups;
        double least = 0;
        double most = HUGE_VAL;
        for (std::size_t place = 0; place < groups.size(); ++place) {
            const double width = fit.widths[place] - spacing;
            const double widest = openHeightOf(groups[place], view.width());
            if (width > view.width() || widest > view.height())
                continue;
            least = std::max(least, widest * width / view.width());
            double scale = 1;
            while (openHeightOf(groups[place], width * scale) > view.height())
                scale *= zoomStep;
            most = std::min(most, view.height() / scale);
        }
        return {(least + spacing) * double(fit.lines), (std::max(least, most) + spacing) * double(fit.lines)};
    }

    /// The height of the lowest band with a cell of this size for each host; infinite if a switch is narrower than
    /// that.
    double heightWithHosts(QSizeF cell) const
    {
        const BandFit& fit = m_bands.back();
        const std::vector<GroupIndex>& groups = m_layout.bands.back().groups;
        const auto heightOf = [&](const Need& need, double width) {
            const double columns = std::floor(std::min(width - spacing, 900.0) / cell.width());
            return columns < 1 ? HUGE_VAL : std::ceil(double(need.mostHosts) / columns) * cell.height() + m_type.row;
        };
        double extra = fit.loose.count > 0 ? heightOf(fit.loose, fit.widths.back()) : 0;
        for (std::size_t place = 0; place < groups.size(); ++place) {
            const std::vector<Need>& rows = m_rowNeeds[groups[place]];
            const double width = fit.widths[place] - spacing - 2;
            const Grid grid = gridFor(rows.back(), width);
            const double each = (width - (grid.lines > 1 ? widestGutter : 0)) / double(grid.columns);
            // A group of several tiers gives half of its spare height to the lines between them.
            extra = std::max(extra, heightOf(rows.back(), each) * double(grid.lines) * (rows.size() > 1 ? 2 : 1));
        }
        return fit.openHeight + extra * double(fit.lines);
    }

    /// Spare height opens groups first, then spreads the lines, and then shows hosts. Returns the gap between bands.
    double shareOutHeight()
    {
        const double whole = extent().height();
        const double gaps = double(m_bands.size() - 1);
        double between = leastGap() * gaps;
        double spare = whole - m_type.row - 6 - between;
        for (const BandFit& fit : m_bands)
            spare -= fit.height;
        const auto grow = [&spare](double& length, double wanted) {
            const double more = std::clamp(wanted - length, 0.0, std::max(spare, 0.0));
            length += more;
            spare -= more;
        };
        for (BandFit& fit : std::views::reverse(m_bands)) {
            if (fit.openHeight - fit.height <= spare)
                grow(fit.height, fit.openHeight);
        }
        std::vector<double> most;
        for (std::size_t band = 0; band < m_bands.size(); ++band) {
            const auto heights = heightsToOpenInView(band);
            grow(m_bands[band].height, std::min(heights.first, m_bands[band].openHeight));
            most.push_back(heights.second);
        }
        grow(between, whole * 0.18 * gaps);
        for (std::size_t band = 0; band < m_bands.size(); ++band)
            grow(m_bands[band].height, std::min({m_bands[band].openHeight, whole * 0.22, most[band]}));
        double& lowest = m_bands.back().height;
        if (const double named = heightWithHosts(m_type.hostSize()); named - lowest <= spare)
            grow(lowest, named);
        else
            grow(lowest, std::min({std::max(heightWithHosts({16, 16}), whole * 0.4), whole * (gaps > 1 ? 0.36 : 0.56),
                                   most.back()}));
        grow(gaps > 0 ? between : lowest, HUGE_VAL);
        return between / std::max(gaps, 1.0);
    }

    QRectF onMap(const QRectF& pixels) const
    {
        return QTransform::fromScale(1 / extent().width(), 1 / extent().height()).mapRect(pixels);
    }

    void placeBand(std::uint32_t index, double top)
    {
        const MapBand& band = m_layout.bands[index];
        const BandFit& fit = m_bands[index];
        m_plan.blocks[index] = {onMap({0, top, extent().width(), fit.height}), fit.lines > 1,
                                fit.loose.oneLine.width() - spacing};
        const double height = fit.height / double(fit.lines);
        double left = 0;
        for (std::size_t place = 0; place < fit.widths.size(); ++place) {
            const std::size_t line = place / fit.columns;
            left = place % fit.columns == 0 ? 0 : left + fit.widths[place - 1];
            const QRectF cell(left, top + double(line) * height, fit.widths[place], height);
            if (place < band.groups.size())
                placeGroup(band.groups[place], index, cell.marginsRemoved(QMarginsF(1, 1, 1, 1) * spacing / 2));
            else
                placeBox(band.boxes[place - band.groups.size()], cell, 1,
                         {.block = index, .band = index, .lane = left});
        }
    }

    void placeBox(BoxIndex box, const QRectF& cell, double scale, MapPlan::Place place)
    {
        place.room = onMap(cell.marginsRemoved(QMarginsF(1, 1, 1, 1) * spacing / 2 / scale));
        place.lane /= extent().width();
        m_plan.places[box] = place;
    }

    void placeGroup(GroupIndex group, std::uint32_t band, const QRectF& frame)
    {
        double scale = 1;
        while (openHeightOf(group, frame.width() * scale) > frame.height() * scale)
            scale *= 1.025;
        constexpr std::size_t mostInnerLines = 200;
        const std::vector<std::vector<BoxIndex>>& rows = m_layout.groups[group].rows;
        m_plan.frames[group] = {onMap(frame), m_zoom * scale,
                                rows.size() > 1 && rows[0].size() * rows[1].size() > mostInnerLines};

        const double spare = frame.height() - openHeightOf(group, frame.width() * scale) / scale;
        const double spareBetween = rows.size() > 1 ? spare / 2 : 0;
        double top = frame.top() + titleHeight() / scale;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const Need& need = m_rowNeeds[group][row];
            const Grid grid = gridFor(need, frame.width() * scale - 2);
            const double gutter =
                grid.lines > 1 ? std::min(frame.width() * scale - 2 - grid.leastWidth, widestGutter) : 0;
            const QRectF area(frame.left() + (1 + gutter) / scale, top, frame.width() - (2 + gutter) / scale,
                              grid.height / scale + (row + 1 == rows.size() ? spare - spareBetween : 0));
            const QSizeF cell(area.width() / double(grid.columns), area.height() / double(grid.lines));
            for (std::size_t place = 0; place < need.count; ++place) {
                const std::size_t line = place / grid.columns;
                const QPointF corner(double(place % grid.columns) * cell.width(), double(line) * cell.height());
                // In a band of several lines the gap must lead past other groups too.
                const double lane = m_plan.blocks[band].wrapped && corner.x() == 0
                                        ? frame.left() - spacing / 2
                                        : area.left() + (corner.x() == 0 ? -gutter / 3 / scale : corner.x());
                placeBox(rows[row][place], {area.topLeft() + corner, cell}, scale,
                         {.block = std::uint32_t(m_plan.blocks.size()), .band = band, .lane = lane});
            }
            m_plan.blocks.push_back({onMap(area), grid.lines > 1, need.oneLine.width() - spacing});
            top = area.bottom() + 2 * m_type.row / scale + spareBetween / std::max(double(rows.size() - 1), 1.0);
        }
    }

    MapPlan& m_plan;
    const MapLayout& m_layout;
    MapType m_type;
    double m_zoom = 1;
    /// By group and row.
    std::vector<std::vector<Need>> m_rowNeeds;
    std::vector<BandFit> m_bands;
};

} // namespace

void planTree(MapPlan& plan)
{
    TreePlanner(plan).plan();
}

} // namespace ibscope
