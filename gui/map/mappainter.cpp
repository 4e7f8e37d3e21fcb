// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mappainter.h"

#include "files/search/nodesearch.h"
#include "gui/charts/plotstyle.h"
#include "gui/core/style/metrichue.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace ibscope {
namespace {

class MapPainter {
    Q_DECLARE_TR_FUNCTIONS(MapPainter)

public:
    MapPainter(QPainter& painter, const MapScene& scene, const MetricColors& colors)
        : m_painter(painter),
          m_scene(scene),
          m_colors(colors),
          m_palette(colors.palette()),
          m_layout(*scene.values->layout),
          m_links(scene.values->links),
          m_counted(m_links.frame->sweep() != nullptr)
    {
    }

    void paintMap()
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const MapScene::Stroke& stroke : m_scene.strokes)
            paintStroke(stroke);
        for (const MapScene::Stroke& stroke : m_scene.strokes)
            paintCableCount(stroke);
        for (const MapScene::Card& card : m_scene.cards)
            paintCard(card);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (const MapScene::Host& host : m_scene.hosts)
            paintHost(host);
    }

    void paintFrame(QSize size)
    {
        const QRect area = mapAreaOf(m_layout, size).toRect();
        m_painter.fillRect(0, 0, area.left(), size.height(), m_palette.base());
        m_painter.setPen(inkOf(m_palette, 0.6));
        for (std::uint8_t tier = 1; m_layout.isTree && tier <= m_layout.highestTier; ++tier) {
            const auto box = std::ranges::find(m_layout.boxes, tier, &MapBox::tier);
            if (box != m_layout.boxes.end() && m_layout.highestTier > 1)
                paintUpright(QRectF(0, box->centre.y() * area.height() - 50, area.left(), 100), tierName(tier));
        }
        const QRect row(8, area.bottom() + 1, size.width() - 16, size.height() - area.height());
        m_painter.fillRect(row.adjusted(-8, 0, 8, 0), m_palette.base());
        const int used = m_counted ? m_colors.drawLegend(m_painter, row, m_links.scale) : row.left();
        const QString note = !m_counted                 ? tr("No counters here, so links have no colour")
                             : m_links.scale.needsFit() ? tr("Shared lines show the cable that stands out most")
                                                        : tr("Shared lines show their highest cable");
        m_painter.setPen(inkOf(m_palette, 0.6));
        if (used + m_painter.fontMetrics().horizontalAdvance(note) < row.right())
            m_painter.drawText(row, Qt::AlignVCenter | (m_counted ? Qt::AlignRight : Qt::AlignLeft), note);
    }

private:
    using Mark = MapScene::Mark;

    QString tierName(std::uint8_t tier) const
    {
        return tier == 1                      ? tr("Leaves")
               : tier == 2                    ? tr("Spines")
               : tier == m_layout.highestTier ? tr("Cores")
                                              : tr("Tier %1").arg(tier);
    }

    void paintStroke(const MapScene::Stroke& stroke)
    {
        constexpr std::size_t mostWideLines = 350;
        const auto level = stroke.worst.shownLevel();
        QColor color = m_counted
                           ? m_colors.color(level)
                           : inkOf(m_palette, stroke.mark == Mark::None && m_scene.strokes.size() > 150 ? 0.25 : 0.45);
        if (stroke.mark == Mark::Faded)
            color = theme::blend(m_palette.color(QPalette::Base), color, 0.22);
        // Wide pens are slow, and in a crowd they only hide each other; the worst, which come last, keep theirs.
        const auto fromTop = std::size_t(&m_scene.strokes.back() - &stroke);
        const Metric& metric = *m_links.scale.measurement.metric;
        const bool normallyZero = metric.kind != MetricKind::Gauge && theme::hueOf(metric) != theme::Scale::Load;
        const bool severe = std::abs(level.value_or(0)) > (normallyZero ? 0 : 0.85);
        double width = 0;
        if (m_scene.strokes.size() <= mostWideLines || stroke.mark >= Mark::Near || (severe && fromTop < 40))
            width = std::min(1.2 + 0.7 * std::log2(stroke.cables), m_scene.strokes.size() > 100 ? 1.3 : 4.5) +
                    (severe ? 0.8 : 0);
        if (stroke.mark == Mark::Chosen) {
            width += 1;
            for (const auto& [rim, extra] : {std::pair(m_colors.accent(), 5), {m_palette.color(QPalette::Base), 2}}) {
                m_painter.setPen(QPen(rim, width + extra));
                m_painter.drawPolyline(stroke.path);
            }
        }
        m_painter.setPen(QPen(color, width, level || !m_counted ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
        m_painter.drawPolyline(stroke.path);
    }

    void paintCableCount(const MapScene::Stroke& stroke)
    {
        const bool uncrowded = m_scene.strokes.size() <= 40 && stroke.mark != Mark::Faded;
        if (stroke.cables < 2 || !(uncrowded || stroke.mark == Mark::Chosen))
            return;
        const QPolygonF& path = stroke.path;
        const bool downwards = path.first().y() < path.last().y();
        // Towards the lower end, since the middles of a tree's links coincide.
        const double share = !m_layout.isTree ? 0.5 : downwards ? 0.78 : 0.22;
        const QString text = QStringLiteral("×%1").arg(stroke.cables);
        QRectF label(QPointF(), m_painter.fontMetrics().size(0, text) + QSize(2, -2));
        label.moveCenter(path.size() > 2 ? path[path.size() / 2] : path.first() + (path.last() - path.first()) * share);
        if (std::ranges::any_of(m_labels, [&label](const QRectF& other) { return other.intersects(label); }))
            return;
        m_labels.push_back(label);
        m_painter.fillRect(label, m_palette.base());
        m_painter.setPen(inkOf(m_palette, 0.75));
        m_painter.drawText(label, Qt::AlignCenter, text);
    }

    void paintCard(const MapScene::Card& card)
    {
        const bool tiny = std::min(card.area.width(), card.area.height()) < 6;
        const bool chosen = card.mark == Mark::Chosen;
        m_painter.setPen(tiny ? QPen(Qt::NoPen) : QPen(inkOf(m_palette, 0.5), 0));
        const PortIndex endport = m_layout.topology->node(card.box->node).ports.front();
        const double level =
            m_links.scale.measurement.metric->ofNode && endport != noPort ? m_links.ofPort(endport).level : 0;
        const QColor fill = level == 0 ? inkOf(m_palette, tiny ? 0.5 : 0.07) : m_colors.color(level);
        m_painter.setBrush(chosen ? m_colors.accent() : fill);
        m_painter.drawRoundedRect(card.area, 2, 2);
        paintOutline(card.area, card.mark);
        m_painter.setPen(chosen || level == 0 ? m_palette.color(chosen ? QPalette::Base : QPalette::Text)
                                              : theme::textOn(fill));
        if (m_layout.isTree && card.area.height() > card.area.width() * 2)
            paintUpright(card.area, card.box->label);
        else
            paintFitting(card.area, card.box->label, Qt::AlignCenter);
        if (card.folded.isEmpty())
            return;
        paintTile(card.folded, card.hosts);
        const QString count = QString::number(card.box->hostPorts.size());
        const QString words = tr("%n host(s)", nullptr, int(card.box->hostPorts.size()));
        const bool roomy = m_painter.fontMetrics().horizontalAdvance(words) + 6 < card.folded.width();
        paintFitting(card.folded, roomy && card.box->hostPorts.size() > 1 ? words : count, Qt::AlignCenter);
        paintOutline(card.folded, card.holdsMarkedHost ? Mark::Chosen : Mark::None);
    }

    static QString hostLabel(const Node& node)
    {
        const QString name = toQString(node.name);
        return hostNameOf(node).empty() ? labelWithGuid(name, node.guid) : name;
    }

    void paintHost(const MapScene::Host& host)
    {
        paintTile(host.area, host.worst);
        if (host.named) {
            const Topology& topology = *m_layout.topology;
            const QString value = m_counted && host.area.width() > 150 ? m_links.text(host.worst) : QString();
            m_painter.drawText(host.area.adjusted(0, -2, -3, 2), Qt::AlignRight | Qt::AlignVCenter, value);
            paintFitting(host.area.adjusted(2, 0, -m_painter.fontMetrics().horizontalAdvance(value), 0),
                         hostLabel(topology.nodeOf(topology.port(host.port).peer)), Qt::AlignVCenter);
        }
        paintOutline(host.area, host.mark);
    }

    /// Sets the pen to a colour that is legible on the tile.
    void paintTile(const QRectF& area, const WorstPort& worst)
    {
        const auto level = m_counted ? worst.shownLevel() : 0.0;
        m_colors.fill(m_painter, area, level);
        m_painter.setPen(theme::textOn(level ? m_colors.color(level) : m_palette.color(QPalette::Base)));
    }

    void paintOutline(const QRectF& area, Mark mark)
    {
        if (mark < Mark::Near)
            return;
        m_painter.save();
        m_painter.setPen(
            QPen(m_colors.accent(), 2, mark == Mark::Near ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(area.adjusted(-1, -1, 1, 1));
        m_painter.restore();
    }

    /// Paints nothing where too little of the text would fit to be useful.
    void paintFitting(const QRectF& area, const QString& text, Qt::Alignment alignment)
    {
        const QFontMetrics metrics = m_painter.fontMetrics();
        if (area.height() < metrics.ascent() - 2)
            return;
        const bool narrow = area.width() < 9 * metrics.averageCharWidth();
        const QString fitted =
            metrics.elidedText(text, narrow ? Qt::ElideLeft : Qt::ElideMiddle, int(area.width()) - 2);
        if (fitted == text || fitted.size() > 3)
            m_painter.drawText(area, int(alignment) | Qt::TextDontClip, fitted);
    }

    void paintUpright(const QRectF& area, const QString& text)
    {
        m_painter.save();
        m_painter.translate(area.bottomLeft());
        m_painter.rotate(-90);
        paintFitting(QRectF(QPointF(), area.size().transposed()), text, Qt::AlignCenter);
        m_painter.restore();
    }

    QPainter& m_painter;
    const MapScene& m_scene;
    const MetricColors& m_colors;
    const QPalette& m_palette;
    const MapLayout& m_layout;
    const LinkValues& m_links;
    bool m_counted;
    std::vector<QRectF> m_labels;
};

} // namespace

void paintMap(QPainter& painter, const MapScene& scene, const MetricColors& colors)
{
    MapPainter(painter, scene, colors).paintMap();
}

void paintMapFrame(QPainter& painter, const MapScene& scene, QSize size, const MetricColors& colors)
{
    MapPainter(painter, scene, colors).paintFrame(size);
}

} // namespace ibscope
