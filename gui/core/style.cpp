// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/style.h"

#include "gui/core/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace ibscope {
namespace {

class OwnStyle : public QProxyStyle {
public:
    OwnStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_HeaderMargin ? headingMargin : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, details);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        return type == CT_ToolButton && opensMenu(option) ? size + QSize(arrowWidth / 2, 0) : size;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element != PE_IndicatorCheckBox || !theme::isDark())
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion derives the outline from the window's colour, which hides an empty box in the dark.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (!opensMenu(option))
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        QStyleOptionToolButton button = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        button.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &button, painter, widget);
        button.rect = QRect(button.rect.right() - arrowWidth, button.rect.top(), arrowWidth - 2, button.rect.height());
        drawPrimitive(PE_IndicatorArrowDown, &button, painter, widget);
    }

private:
    static constexpr int headingMargin = 4;
    static constexpr int arrowWidth = 14;

    static bool opensMenu(const QStyleOption* option)
    {
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        return button && button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
               !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup);
    }
};

} // namespace

void useOwnStyle()
{
    if (!dynamic_cast<OwnStyle*>(QApplication::style()))
        QApplication::setStyle(new OwnStyle);
}

} // namespace ibscope
