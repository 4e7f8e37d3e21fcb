// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/jobs/viewrefresher.h"

#include <QEvent>

namespace ibscope {

ViewRefresher::ViewRefresher(QWidget* widget, std::function<void()> refresh)
    : QObject(widget), m_widget(widget), m_refresh(std::move(refresh))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ViewRefresher::refreshIfShown);
    widget->installEventFilter(this);
}

void ViewRefresher::request()
{
    m_stale = true;
    if (m_widget->isVisible() && !m_timer.isActive())
        m_timer.start(0);
}

bool ViewRefresher::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        request();
    else if (event->type() == QEvent::Show && m_stale)
        m_timer.start(0);
    return false;
}

void ViewRefresher::refreshIfShown()
{
    if (m_widget->isVisible() && !m_widget->window()->isMinimized() && std::exchange(m_stale, false))
        m_refresh();
}

} // namespace ibscope
