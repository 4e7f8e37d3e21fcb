// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/text/format.h"
#include "gui/map/mappainter.h"

#include <QCoreApplication>

#include <cmath>
#include <set>

namespace ibscope {
namespace {

class MapOverlay : MapPen {
    Q_DECLARE_TR_FUNCTIONS(MapOverlay)

public:
    using MapPen::MapPen;

    void paint(const MapCamera& camera)
    {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        if (m_plan.matrix)
            paintHeadings();
        if (camera.isZoomed())
            paintOverview(camera);
        paintLegend();
    }

private:
    void paintHeadings()
    {
        const QRectF& area = m_plan.area;
        const QSizeF size = m_plan.size;
        for (const QRectF& margin :
             {QRectF(0, 0, size.width(), area.top() - 1), QRectF(0, 0, area.left() - 1, size.height()),
              QRectF(area.topRight(), size), QRectF(area.bottomLeft(), size)})
            m_painter.fillRect(margin, paper());
        m_painter.setPen(ink(0.7));
        for (const MapScene::Frame& frame : m_scene.frames) {
            if (widthOf(frame.title) * 0.85 < frame.titleArea.width())
                paintName(frame.titleArea, frame.title);
        }
        for (const MapScene::Heading& heading : m_scene.headings) {
            const QPointF middle = heading.stripe.center();
            if (heading.ofRow ? middle.y() > area.top() && middle.y() < area.bottom()
                              : middle.x() > area.left() && middle.x() < area.right())
                paintHeading(heading);
        }
    }

    void paintHeading(const MapScene::Heading& heading)
    {
        const MapBox& box = m_layout.boxes[heading.box];
        const CableSum& faults = heading.faults;
        const QPointF middle = heading.stripe.center();
        const QPointF foot =
            heading.ofRow ? QPointF(m_plan.area.left() - 1, middle.y()) : QPointF(middle.x(), m_plan.area.top() - 1);
        m_painter.setPen(ink(0.5));
        m_painter.drawLine(foot, foot - (heading.ofRow ? QPointF(3, 0) : QPointF(0, 3)));
        const bool chosen = heading.mark != MapMark::None;
        if (chosen)
            m_painter.fillRect(heading.area, ink(1));
        const double badgeRoom = 3.3 * m_plan.type.row;
        if (heading.ofRow)
            paintBadge({heading.area.left() + badgeRoom, heading.area.center().y()}, faults);
        else if (box.group == noGroup)
            paintBadge({middle.x() + m_plan.type.row * (faults.dead > 0 ? 1.3 : 0.6), heading.area.top() - 8}, faults);
        m_painter.setPen(chosen ? paper() : faults.finding ? colorOf(faults.finding) : ink(1));
        if (heading.ofRow)
            paintName(heading.area.adjusted(faults.finding ? badgeRoom : 0, 0, 0, 0), box.name, Qt::AlignRight);
        else
            paintName(heading.area, box.label);
    }

    /// The whole map with its faults, and the part that is in view.
    void paintOverview(const MapCamera& camera)
    {
        const QRectF area = m_plan.overviewArea();
        const QTransform shrink = QTransform::fromTranslate(area.left(), area.top()).scale(area.width(), area.height());
        m_painter.setPen(ink(0.5));
        m_painter.setBrush(paper());
        m_painter.drawRect(area.adjusted(-3, -3, 2, 2));
        for (const MapPlan::Frame& frame : m_plan.frames)
            m_painter.fillRect(shrink.mapRect(frame.area).adjusted(0, 0, -0.5, -0.5), ink(0.25));
        for (BoxIndex box = 0; box < m_layout.boxes.size() && !m_plan.matrix; ++box) {
            if (m_layout.boxes[box].group == noGroup)
                m_painter.fillRect(shrink.mapRect(m_plan.places[box].room), ink(0.25));
        }
        for (BoxIndex box = 0; box < m_layout.boxes.size(); ++box) {
            const QRectF& room = m_plan.places[box].room;
            if (const Finding* finding = m_values.boxes[box].faults.finding; finding && !room.isEmpty())
                m_painter.fillRect(QRectF(shrink.map(room.center()) - QPointF(2, 2), QSizeF(4, 4)), colorOf(finding));
        }
        m_painter.setPen(QPen(ink(1), 1.5));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(shrink.mapRect(camera.transform(m_plan).inverted().mapRect(m_plan.area)) & area);
    }

    void write(const QString& text, double gap)
    {
        m_painter.setPen(ink(0.8));
        m_painter.drawText(QRectF(m_legend).translated(m_x - m_legend.left(), 0), Qt::AlignVCenter, text);
        m_x += widthOf(text) + gap;
    }

    void paintLegend()
    {
        m_legend = QRect(8, m_plan.size.height() - 26, m_plan.size.width() - 16, 26);
        m_painter.fillRect(m_legend.adjusted(-8, 0, 8, 0), paper());
        m_x = m_legend.left();
        if (m_values.mode == LinkMode::Metric)
            m_x = m_colors.metric.drawLegend(m_painter, m_legend, m_values.links.scale);
        else
            paintClasses();
        if (const Finding* finding = m_scene.selectedFinding) {
            // The sentence matters more than the end of the scale.
            const QString text =
                m_painter.fontMetrics().elidedText(toQString(finding->summary), Qt::ElideRight, m_legend.width() - 30);
            m_x = std::min(m_x, m_legend.right() - widthOf(text) - 26);
            m_painter.fillRect(QRectF(m_legend).translated(m_x - m_legend.left() - 4, 0), paper());
            return paintKey(finding->severity, text);
        }
        paintFaultKeys();
        const auto fits = [this](const QString& text) { return m_x + widthOf(text) <= m_legend.right(); };
        if (const QString usual = tr("Most lines: ×%1").arg(countText(m_scene.usualCount));
            m_scene.usualCount > 1 && fits(usual))
            write(usual, 16);
        if (const QString size =
                tr("Switches: %1   Adapters: %2").arg(countText(m_layout.switchCount), countText(m_layout.hostCount));
            fits(size)) {
            m_x = m_legend.right() - widthOf(size);
            write(size, 0);
        }
    }

    void paintClasses()
    {
        write(m_values.lacksCounters ? tr("No counters here, so colours show the link state") : titleOf(m_values.mode),
              12);
        for (qsizetype index = 0; index < m_values.classes.size(); ++index) {
            m_painter.fillRect(QRectF(std::exchange(m_x, m_x + 18), m_legend.center().y() - 4, 14, 10),
                               colorOf(double(index)));
            write(m_values.classes[index], 14);
        }
    }

    void paintKey(Severity severity, const QString& text)
    {
        paintSign({std::exchange(m_x, m_x + 20) + 8, m_legend.center().y() + 1.0}, severity);
        write(text, 12);
    }

    void paintFaultKeys()
    {
        std::set<Severity, std::greater<>> severities;
        const Finding* ofDeadCables = nullptr;
        for (const BoxSum& box : m_values.boxes) {
            if (box.faults.finding && isFault(*box.faults.finding))
                severities.insert(box.faults.finding->severity);
            if (box.faults.dead > 0)
                ofDeadCables = worseOf(ofDeadCables, box.faults.finding);
        }
        for (const Severity severity : severities)
            paintKey(severity, severityText(severity));
        if (!ofDeadCables)
            return;
        const double y = m_legend.center().y() + 1;
        if (m_plan.matrix) {
            paintTile({m_x + 8, y - 6, 12, 12}, {.dead = 1, .finding = ofDeadCables});
        } else {
            m_painter.setPen(QPen(colorOf(ofDeadCables), 2, Qt::DashLine, Qt::FlatCap));
            m_painter.drawLine(QLineF(m_x, y, m_x + 20, y));
        }
        m_x += 25;
        write(tr("Down or missing"), 16);
    }

    QRect m_legend;
    double m_x = 0;
};

} // namespace

void paintMapOverlay(QPainter& painter, const MapScene& scene, const MapCamera& camera, const MapColors& colors)
{
    MapOverlay(painter, scene, colors).paint(camera);
}

} // namespace ibscope
