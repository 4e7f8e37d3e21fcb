// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/style/style.h"

#include "gui/core/style/theme.h"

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
        return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, details);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        return (type == CT_ToolButton || type == CT_PushButton) && opensMenu(option) ? size + QSize(arrowWidth / 2, 0)
                                                                                     : size;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion derives outlines from the window's colour, which hides them in the dark.
        if ((element != PE_IndicatorCheckBox && element != PE_PanelMenu) || !theme::isDark())
            return;
        painter->save();
        painter->setPen(element == PE_PanelMenu ? theme::missingColor()
                                                : option->palette.color(QPalette::PlaceholderText));
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const auto* entry = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (element != CE_MenuItem || !entry || entry->menuItemType != QStyleOptionMenuItem::Separator ||
            !entry->text.isEmpty() || !theme::isDark())
            return QProxyStyle::drawControl(element, option, painter, widget);
        painter->fillRect(option->rect.left() + 5, option->rect.center().y(), option->rect.width() - 10, 1,
                          theme::missingColor());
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
        if (const auto* push = qstyleoption_cast<const QStyleOptionButton*>(option))
            return push->features.testFlag(QStyleOptionButton::HasMenu);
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
