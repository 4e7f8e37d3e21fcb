// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/style/theme.h"

#include "gui/core/text/format.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <array>

namespace ibscope::theme {
namespace {

/// SVG on a 16 by 16 grid, in the order of Icon. Lines take the icon's colour; %1 stands for it and %2 for the paper.
constexpr std::array iconShapes{
    R"(<rect x="1.5" y="4.5" width="13" height="7" rx="1"/><path d="M4 8h.5M6.5 8h.5M9 8h.5M11.5 8h.5"/>)",
    R"(<rect x="3.5" y="1.5" width="9" height="13" rx="1"/><path d="M6 4.5h4M6 7.5h4M8 11.5v.1"/>)",
    R"(<circle cx="8" cy="8" r="6.5"/><path d="M5 6.5h6L9.5 5M11 9.5H5L6.5 11"/>)",
    R"(<circle cx="8" cy="8" r="3" fill="%1"/>)",
    R"(<circle cx="8" cy="8" r="3.2"/>)",
    R"(<circle cx="8" cy="8" r="3.8"/><path d="M8 4.2a3.8 3.8 0 0 0 0 7.6z" fill="%1"/>)",
    R"(<circle cx="8" cy="8" r="6.3" fill="%1"/><path d="M8 7.5v4M8 4.7v.1" stroke="%2" stroke-width="1.8"/>)",
    R"(<path d="M8 1.8l6.7 12H1.3z" fill="%1"/><path d="M8 6v3.5M8 12v.1" stroke="%2" stroke-width="1.7"/>)",
    R"(<path d="M5.3 1.5h5.4l3.8 3.8v5.4l-3.8 3.8H5.3L1.5 10.7V5.3z" fill="%1"/>)"
    R"(<path d="M5.5 5.5l5 5M10.5 5.5l-5 5" stroke="%2" stroke-width="1.7"/>)",
    R"(<circle cx="8" cy="8" r="6.3" fill="%1"/><path d="M5 8.3l2.2 2.2L11 6" stroke="%2" stroke-width="1.7"/>)",
    R"(<path d="M4.5 3l8 5-8 5z" fill="%1"/>)",
    R"(<path d="M4.5 3.5h2v9h-2zM9.5 3.5h2v9h-2z" fill="%1"/>)",
    R"(<circle cx="8" cy="8" r="4.5" fill="%1"/>)",
    R"(<rect x="4" y="4" width="8" height="8" fill="%1"/>)",
    R"(<path d="M3.5 3.5l6.5 4.5-6.5 4.5zM12.5 3.5v9" fill="%1"/>)",
    R"(<path d="M10 3.5L5.5 8l4.5 4.5"/>)",
    R"(<path d="M6 3.5L10.5 8 6 12.5"/>)",
    R"(<path d="M4.5 14.5v-12h8l-2 3 2 3h-8"/>)",
    R"(<path d="M2 13.5h12M8 2v8M5 7.5l3 3 3-3"/>)",
    R"(<circle cx="6.8" cy="6.8" r="4.3"/><path d="M10 10l4 4"/>)",
    R"(<path d="M2 3h12L9.5 8.5V13l-3-1.5v-3z"/>)",
    R"(<path d="M4 4l8 8M12 4l-8 8"/>)",
    R"(<path d="M8 3v10M3 8h10"/>)",
    R"(<path d="M1.5 3.5h5l1.5 2h6.5v7.5h-13z"/>)",
    R"(<path d="M2.5 9.5v4h11v-4M8 10V2M5 5l3-3 3 3"/>)",
    R"(<rect x="5.5" y="5.5" width="8" height="9" rx="1"/><path d="M2.5 11V2.5H10"/>)",
    R"(<rect x="1.5" y="2.5" width="13" height="11" rx="1"/><path d="M6 2.5v11M10 2.5v11"/>)",
    R"(<path d="M1.5 2v11.5H14M4 10l3-4 2.5 2.5L13.5 3.5"/>)",
    R"(<path d="M13 9a5.2 5.2 0 1 1-1-4.2M12.5 2v3.2H9.3"/>)",
};
static_assert(iconShapes.size() == static_cast<std::size_t>(Icon::Refresh) + 1);

QColor inkOf(Icon which, QIcon::Mode mode)
{
    const QPalette palette = QGuiApplication::palette();
    if (mode == QIcon::Disabled)
        return palette.color(QPalette::Disabled, QPalette::Text);
    if (mode == QIcon::Selected)
        return palette.color(QPalette::HighlightedText);
    switch (which) {
    case Icon::Info:
        return severityColor(Severity::Info);
    case Icon::Warning:
    case Icon::PortWaiting:
        return severityColor(Severity::Warning);
    case Icon::Error:
    case Icon::Record:
    case Icon::Stop:
        return severityColor(Severity::Error);
    case Icon::Good:
    case Icon::PortUp:
        return goodColor();
    case Icon::PortDown:
        return mutedText();
    default:
        return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.2);
    }
}

class PaletteIconEngine : public QIconEngine {
public:
    explicit PaletteIconEngine(Icon which) : m_which(which) {}

    QIconEngine* clone() const override { return new PaletteIconEngine(m_which); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor ink = inkOf(m_which, mode);
        const QString key = QString::asprintf("icon %d %d %d %x", int(m_which), size.width(), size.height(), ink.rgb());
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            drawn = render(size, ink);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QPixmap render(const QSize& size, const QColor& ink) const
    {
        QString svg = QStringLiteral(R"(<svg viewBox="0 0 16 16"><g fill="none" stroke="%1" stroke-width="1.3" )"
                                     R"(stroke-linecap="round" stroke-linejoin="round">)") +
                      QLatin1String(iconShapes[static_cast<std::size_t>(m_which)]) + QStringLiteral("</g></svg>");
        svg.replace(QStringLiteral("%1"), ink.name()).replace(QStringLiteral("%2"), textOn(ink).name());
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(svg.toLatin1()).render(&painter);
        return drawn;
    }

    Icon m_which;
};

} // namespace

QIcon icon(Icon which)
{
    return QIcon(new PaletteIconEngine(which));
}

QIcon severityIcon(Severity severity)
{
    return icon(severity == Severity::Error ? Icon::Error : severity == Severity::Warning ? Icon::Warning : Icon::Info);
}

QIcon nodeIcon(const Node& node)
{
    return icon(node.isSwitch() ? Icon::Switch : node.type == NodeType::Router ? Icon::Router : Icon::Host);
}

QIcon portIcon(const Port& port)
{
    return icon(!port.linked() ? Icon::PortDown : carriesTraffic(port) ? Icon::PortUp : Icon::PortWaiting);
}

QIcon swatch(const QColor& color)
{
    QPixmap drawn(32, 32);
    drawn.fill(Qt::transparent);
    QPainter painter(&drawn);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(QRect(6, 6, 20, 20), 4, 4);
    painter.end();
    return drawn;
}

} // namespace ibscope::theme
