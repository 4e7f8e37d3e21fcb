// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/style/theme.h"

#include "gui/core/style/style.h"
#include "gui/core/text/format.h"

#include <QApplication>
#include <QLabel>

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <array>
#include <cmath>

namespace ibscope::theme {
namespace {

struct ColorPair {
    QRgb light;
    QRgb dark;

    QColor in(bool darkScheme) const { return QColor::fromRgb(darkScheme ? dark : light); }
    QColor current() const { return in(isDark()); }
};

QPalette schemePalette(bool dark)
{
    constexpr ColorPair window{0xf3f4f6, 0x24272c};
    constexpr ColorPair text{0x1c2026, 0xe4e7eb};
    constexpr ColorPair faint{0x8a9099, 0x7d848e};
    QPalette palette(ColorPair{0xf3f4f6, 0x32363d}.in(dark), window.in(dark));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text.in(dark));
        palette.setColor(QPalette::Disabled, role, faint.in(dark));
    }
    palette.setColor(QPalette::Disabled, QPalette::Button, window.in(dark));
    palette.setColor(QPalette::Base, ColorPair{0xffffff, 0x1a1c20}.in(dark));
    palette.setColor(QPalette::AlternateBase, ColorPair{0xf6f7f9, 0x202328}.in(dark));
    palette.setColor(QPalette::ToolTipBase, window.in(dark));
    palette.setColor(QPalette::PlaceholderText, faint.in(dark));
    palette.setColor(QPalette::Highlight, ColorPair{0x2068b0, 0x2a5f98}.in(dark));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::Link, QPalette::LinkVisited})
        palette.setColor(role, ColorPair{0x0b5cad, 0x74b6f7}.in(dark));
    return palette;
}

/// A line without room ends in an ellipsis, and shows whole as a tooltip.
class ElidingLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (!lacksRoom())
            return QLabel::paintEvent(event);
        const QRect area = contentsRect().adjusted(std::max(indent(), 0), 0, 0, 0);
        QPainter(this).drawText(area, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }

    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || !lacksRoom())
            return QLabel::event(event);
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }

private:
    bool lacksRoom() const { return !wordWrap() && sizeHint().width() > width(); }
};

class MutedLabel : public ElidingLabel {
protected:
    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange || event->type() == QEvent::ParentChange)
            recolor();
        QLabel::changeEvent(event);
    }

private:
    void recolor()
    {
        if (palette().color(QPalette::WindowText) == mutedText())
            return;
        QPalette muted;
        muted.setColor(QPalette::WindowText, mutedText());
        setPalette(muted);
    }
};

QLabel* withPlainText(QLabel* label, const QString& text)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

} // namespace

void apply(Scheme scheme)
{
    static const bool systemIsDark = isDark();
    useOwnStyle();
    QApplication::setPalette(schemePalette(scheme == Scheme::System ? systemIsDark : scheme == Scheme::Dark));
}

bool isDark()
{
    return QGuiApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor seriesColor(std::size_t index)
{
    // Okabe and Ito's hues, moved until each pair stays apart on its background with any colour blindness.
    constexpr std::array<ColorPair, seriesColorCount> colors{{{0x0072b2, 0x56b4e9},
                                                              {0xc4480c, 0xe09a18},
                                                              {0x049b54, 0x2ee6a8},
                                                              {0xc14580, 0xd88cb4},
                                                              {0xd48400, 0xf5ee3c},
                                                              {0x0b9bef, 0x4a72ee},
                                                              {0x30343a, 0xdde3f0},
                                                              {0x734431, 0xe9634e}}};
    return colors[index % colors.size()].current();
}

QColor scaleColor(Scale scale, double share)
{
    constexpr std::array<std::array<ColorPair, 3>, 3> stops{{
        {{{0xdfecf7, 0x22334a}, {0x5aa2d6, 0x2f7fc4}, {0x0a3a7a, 0xb4e2ff}}},
        {{{0xfcf0d4, 0x3d3220}, {0xeda12c, 0xc4821a}, {0x7f3b00, 0xffe58f}}},
        {{{0xfbe3e8, 0x42252f}, {0xe5597f, 0xcc4470}, {0x7a0a3c, 0xffc2d4}}},
    }};
    const auto& ramp = stops[static_cast<std::size_t>(scale)];
    const double position = share > 0 ? std::min(share, 1.0) * 2 : 0;
    const std::size_t lower = position < 1 ? 0 : 1;
    const bool dark = isDark();
    return blend(ramp[lower].in(dark), ramp[lower + 1].in(dark), position - static_cast<double>(lower));
}

QColor missingColor()
{
    return ColorPair{0xb9bcc1, 0x55585e}.current();
}

QColor severityColor(Severity severity)
{
    constexpr std::array<ColorPair, 3> colors{{{0x0b5cad, 0x74b6f7}, {0x9c5c00, 0xf2b53c}, {0xc2203a, 0xff7a85}}};
    return colors[static_cast<std::size_t>(severity)].current();
}

QColor goodColor()
{
    return ColorPair{0x00805e, 0x3ccf9f}.current();
}

QColor accentColor()
{
    return QGuiApplication::palette().color(QPalette::Link);
}

QColor mutedText()
{
    return ColorPair{0x626973, 0x9aa1ab}.current();
}

QColor gridColor()
{
    return ColorPair{0xe1e4e8, 0x33373e}.current();
}

QColor textOn(const QColor& background)
{
    // At this luminance black and white have the same contrast.
    constexpr double even = 0.179;
    const auto linear = [](double channel) { return std::pow((channel + 0.055) / 1.055, 2.4); };
    const double luminance =
        0.2126 * linear(background.redF()) + 0.7152 * linear(background.greenF()) + 0.0722 * linear(background.blueF());
    return luminance > even ? Qt::black : Qt::white;
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont smallFont(QFont font)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.9);
    return font;
}

QFont largeFont(QFont font)
{
    font.setPointSizeF(QFontInfo(QFont()).pointSizeF() * 1.45);
    return font;
}

QLabel* plainLabel(const QString& text)
{
    return withPlainText(new ElidingLabel, text);
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * 1.1);
    label->setFont(font);
    return label;
}

QLabel* mutedLabel(const QString& text)
{
    return withPlainText(new MutedLabel, text);
}

} // namespace ibscope::theme
