// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mapscene.h"

#include <map>
#include <unordered_map>

namespace ibscope {
namespace {

class MatrixComposer {
public:
    MatrixComposer(MapScene& scene, const MapMarks& marks)
        : m_scene(scene),
          m_plan(*scene.plan),
          m_layout(*m_plan.layout),
          m_marks(marks),
          m_rows(stripesOf(m_plan.matrixRows, true)),
          m_columns(stripesOf(m_plan.matrixColumns, false))
    {
    }

    void compose()
    {
        // Dead bundles come last in a layout, so going backwards finds them before the live ones of their cells.
        for (std::size_t index = m_layout.bundles.size(); index-- > 0;) {
            const MapBundle& bundle = m_layout.bundles[index];
            addCell(index, bundle.from, bundle.to);
            if (bundle.from != bundle.to)
                addCell(index, bundle.to, bundle.from);
        }
        sortForDrawing(m_scene.cells);
        addGroups(m_rows, true);
        addGroups(m_columns, false);
        addHeadings(m_rows, true);
        addHeadings(m_columns, false);
    }

private:
    /// A row or a column.
    struct Stripe {
        /// Empty if the box has none in view.
        QRectF area;
        /// Of its cells that are at fault.
        CableSum faults;
        MapMark mark = MapMark::None;
    };

    /// By box.
    std::vector<Stripe> stripesOf(const std::vector<BoxIndex>& boxes, bool rows) const
    {
        std::vector<Stripe> stripes(m_layout.boxes.size());
        const double share = 1 / double(boxes.size());
        for (std::size_t place = 0; place < boxes.size(); ++place) {
            const QRectF onMap(0, double(place) * share, 1, share);
            const QRectF area = m_scene.transform.mapRect(rows ? onMap : QRectF(onMap.top(), 0, share, 1));
            if (area.intersects(m_plan.area))
                stripes[boxes[place]] = {area, {}, m_marks.ofBox(m_layout.boxes[boxes[place]])};
        }
        return stripes;
    }

    void addCell(std::size_t index, BoxIndex rowBox, BoxIndex columnBox)
    {
        Stripe& row = m_rows[rowBox];
        Stripe& column = m_columns[columnBox];
        if (row.area.isEmpty() || column.area.isEmpty())
            return;
        const MapBundle& bundle = m_layout.bundles[index];
        const CableSum& sum = m_scene.values->bundles[index];
        const MapMark mark = m_marks.ofBundle(m_layout, bundle) == MapMark::Chosen ? MapMark::Chosen : MapMark::None;
        for (Stripe* stripe : {&row, &column}) {
            if (sum.finding)
                stripe->faults.include(sum);
            stripe->mark = std::max(stripe->mark, std::min(mark, MapMark::Near));
        }
        const std::uint64_t key = std::uint64_t{rowBox} << 32 | columnBox;
        if (const auto dead = m_deadCells.find(key); dead != m_deadCells.end()) {
            MapScene::Cell& cell = m_scene.cells[dead->second];
            cell.sum.include(sum);
            cell.mark = std::max(cell.mark, mark);
            return;
        }
        if (bundle.dead)
            m_deadCells[key] = m_scene.cells.size();
        m_scene.cells.push_back({{sum, &bundle, mark}, row.area & column.area});
    }

    void addGroups(const std::vector<Stripe>& stripes, bool rows)
    {
        std::map<GroupIndex, QRectF> areas;
        for (BoxIndex box = 0; box < stripes.size(); ++box) {
            if (m_layout.boxes[box].group != noGroup && !stripes[box].area.isEmpty())
                areas[m_layout.boxes[box].group] |= stripes[box].area;
        }
        for (const auto& [group, area] : areas) {
            const QRectF seen = area & m_plan.area;
            m_scene.frames.push_back({noGroup, m_layout.groups[group].name, area,
                                      rows ? QRectF() : QRectF(seen.left(), 2, seen.width(), m_plan.type.row)});
        }
    }

    /// Where not all names fit, those that are selected or at fault are placed first.
    void addHeadings(const std::vector<Stripe>& stripes, bool rows)
    {
        std::vector<BoxIndex> boxes = rows ? m_plan.matrixRows : m_plan.matrixColumns;
        std::erase_if(boxes, [&stripes](BoxIndex box) { return stripes[box].area.isEmpty(); });
        std::ranges::stable_sort(boxes, std::greater(), [&](BoxIndex box) {
            return std::tuple(stripes[box].mark, m_scene.values->boxes[box].faults.finding != nullptr,
                              stripes[box].faults.finding != nullptr);
        });
        const double line = m_plan.type.row;
        std::map<double, double> taken;
        for (const BoxIndex box : boxes) {
            const QRectF& stripe = stripes[box].area;
            const double length =
                rows ? std::max(stripe.height(), line - 3)
                     : std::max(stripe.width(), m_plan.type.cardWidth(m_layout.boxes[box].label, true) - 4);
            const double end = rows ? m_plan.area.bottom() : m_plan.size.width();
            const double middle = rows ? stripe.center().y() : stripe.center().x();
            // The last name moves in, or the edge would cut it.
            const double start = middle < end ? std::min(middle - length / 2, end - length) : middle - length / 2;
            const auto next = taken.lower_bound(start);
            if ((next != taken.end() && next->first < start + length - 0.01) ||
                (next != taken.begin() && std::prev(next)->second > start + 0.01))
                continue;
            taken[start] = start + length;
            const QRectF area =
                rows ? QRectF(2, start, m_plan.area.left() - 6, length) : QRectF(start, line + 3, length, 2 * line);
            const CableSum& own = m_scene.values->boxes[box].faults;
            CableSum faults = rows ? own : stripes[box].faults;
            faults.finding = worseOf(faults.finding, own.finding);
            m_scene.headings.push_back({box, rows, area, stripe, faults, stripes[box].mark});
        }
    }

    MapScene& m_scene;
    const MapPlan& m_plan;
    const MapLayout& m_layout;
    const MapMarks& m_marks;
    std::vector<Stripe> m_rows;
    std::vector<Stripe> m_columns;
    std::unordered_map<std::uint64_t, std::size_t> m_deadCells;
};

} // namespace

void composeMatrix(MapScene& scene, const MapMarks& marks)
{
    MatrixComposer(scene, marks).compose();
}

} // namespace ibscope
