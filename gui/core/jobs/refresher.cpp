// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/jobs/refresher.h"

#include <QEvent>

namespace ibscope {

Refresher::Refresher(QWidget* widget, std::function<void()> refresh)
    : QObject(widget), m_widget(widget), m_refresh(std::move(refresh))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Refresher::refreshIfShown);
    widget->installEventFilter(this);
}

void Refresher::request()
{
    m_stale = true;
    if (m_widget->isVisible() && !m_timer.isActive())
        m_timer.start(0);
}

bool Refresher::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        request();
    else if (event->type() == QEvent::Show && m_stale)
        m_timer.start(0);
    return false;
}

void Refresher::refreshIfShown()
{
    if (m_widget->isVisible() && !m_widget->window()->isMinimized() && std::exchange(m_stale, false))
        m_refresh();
}

} // namespace ibscope
