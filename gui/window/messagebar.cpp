// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/messagebar.h"

#include "gui/core/widgets/controls.h"

#include <QAccessible>
#include <QAction>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace ibscope {

MessageBar::MessageBar(const char* objectName, QWidget* parent)
    : QWidget(parent), m_text(theme::plainLabel()), m_buttons(new QHBoxLayout)
{
    setObjectName(objectName);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* close = makeButton(theme::Icon::Close, tr("Close this message"));
    close->setToolButtonStyle(Qt::ToolButtonIconOnly);
    close->setToolTip(close->text());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(34, 3, 4, 4);
    layout->addWidget(makeShrinkable(m_text), 1);
    layout->addLayout(m_buttons);
    layout->addWidget(close);
    hide();

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(close, &QToolButton::clicked, this, [this] {
        hide();
        emit dismissed();
    });
}

void MessageBar::showMessage(Severity severity, const QString& text, const QList<QAction*>& actions)
{
    constexpr qsizetype longest = 700;
    m_expiry.stop();
    m_severity = severity;
    m_text->setText(text.size() > longest ? text.left(longest) + u'…' : text);
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        m_buttons->addWidget(button);
    }
    setAccessibleName(m_text->text());
    place();
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MessageBar::showBriefly(const QString& text)
{
    showMessage(Severity::Info, text);
    m_expiry.start(std::chrono::seconds(20));
}

QString MessageBar::text() const
{
    return isHidden() ? QString() : m_text->text();
}

void MessageBar::floatOver(QWidget& window)
{
    m_floats = true;
    setParent(&window);
    layout()->setContentsMargins(34, 0, 4, 0);
    window.installEventFilter(this);
}

void MessageBar::place()
{
    if (!m_floats)
        return;
    const QSize room = parentWidget()->size();
    const int tall = std::max(heightForWidth(room.width()), minimumSizeHint().height());
    setGeometry(0, room.height() - tall, room.width(), tall);
    raise();
}

bool MessageBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void MessageBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QColor base = palette().color(QPalette::Base);
    const QColor tint = theme::severityColor(m_severity);
    painter.fillRect(rect(), theme::blend(base, tint, 0.13));
    painter.fillRect(0, height() - 1, width(), 1, theme::blend(base, tint, 0.4));
    theme::severityIcon(m_severity).paint(&painter, QRect(10, height() / 2 - 8, 16, 16));
}

} // namespace ibscope
