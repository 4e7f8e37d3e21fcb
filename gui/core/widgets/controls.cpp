// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/controls.h"

#include "gui/core/text/format.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace ibscope {

QComboBox* makeChoice(const char* objectName, const QString& purpose, const QStringList& choices)
{
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(purpose);
    box->setToolTip(purpose);
    box->addItems(choices);
    return box;
}

QLineEdit* makeSearchField(const char* objectName, const QString& purpose, theme::Icon icon)
{
    constexpr int longestHostList = 1 << 20;
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(purpose);
    field->setPlaceholderText(purpose);
    field->setMaxLength(longestHostList);
    field->setClearButtonEnabled(true);
    field->addAction(theme::icon(icon), QLineEdit::LeadingPosition);
    return field;
}

QToolButton* makeButton(theme::Icon icon, const QString& text)
{
    auto* button = new QToolButton;
    button->setIcon(theme::icon(icon));
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    return button;
}

QToolButton* makeMenuButton(theme::Icon icon, const QString& text, std::function<void(QMenu&)> fill)
{
    QToolButton* button = makeButton(icon, text);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, [menu, fill = std::move(fill)] {
        menu->clear();
        fill(*menu);
    });
    return button;
}

QMenu* makePopupMenu(QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QString commandName(QString text)
{
    static const QRegularExpression marks(QStringLiteral("\\(&\\w\\)|&(?!&)|…"));
    return text.remove(marks);
}

void widenColumn(QAbstractItemView& view, QHeaderView& header, int column, int mostDigits)
{
    constexpr int rowsMeasured = 50;
    header.setResizeContentsPrecision(rowsMeasured);
    const int wanted =
        std::min(view.sizeHintForColumn(column), mostDigits * view.fontMetrics().horizontalAdvance(u'0'));
    header.resizeSection(column, std::max(header.sectionSize(column), wanted));
}

QLabel* makeHint(const QString& text)
{
    QLabel* hint = theme::mutedLabel(text);
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    hint->setMargin(24);
    return hint;
}

QLabel* makeShrinkable(QLabel* label)
{
    label->setMinimumWidth(1);
    return label;
}

} // namespace ibscope
