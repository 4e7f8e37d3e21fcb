// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/selectionlink.h"

#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/portmime.h"

#include <QAbstractItemView>
#include <QDrag>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace ibscope {

SelectionLink::SelectionLink(QAbstractItemView& view, Workspace& workspace, std::function<Selection()> read,
                             std::function<void(const Selection&, bool)> write)
    : QObject(&view), m_view(view), m_workspace(workspace), m_read(std::move(read)), m_write(std::move(write))
{
    view.viewport()->installEventFilter(this);
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_deaf)
            return;
        m_unpublished = true;
        if (!m_held)
            publish();
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (!m_deaf)
            reveal();
    });
}

void SelectionLink::across(const std::function<void()>& change)
{
    {
        const QScopedValueRollback deaf(m_deaf, true);
        change();
    }
    if (!m_held)
        restore(false);
}

void SelectionLink::reveal()
{
    restore(true);
}

void SelectionLink::drag()
{
    auto* drag = new QDrag(&m_view);
    drag->setMimeData(mimeDataFor(portsOf(m_read(), *m_workspace.topology())));
    drag->exec(Qt::CopyAction);
    restore(false);
}

QMenu* SelectionLink::makeMenu()
{
    QMenu* menu = makePopupMenu(&m_view);
    connect(menu, &QMenu::aboutToHide, this, [this] { restore(false); }, Qt::QueuedConnection);
    return menu;
}

bool SelectionLink::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        m_held = true;
    } else if (event->type() == QEvent::MouseButtonRelease &&
               static_cast<QMouseEvent*>(event)->button() != Qt::RightButton) {
        m_held = false;
        // A click on one of several selected rows narrows the selection only after this event.
        if (m_unpublished)
            publish();
    }
    return false;
}

void SelectionLink::publish()
{
    m_unpublished = false;
    const QScopedValueRollback deaf(m_deaf, true);
    if (Selection selection = m_read(); !selection.empty())
        m_workspace.select(std::move(selection));
}

void SelectionLink::restore(bool reveal)
{
    m_held = m_unpublished = false;
    const QScopedValueRollback deaf(m_deaf, true);
    const bool scrolls = m_view.hasAutoScroll();
    m_view.setAutoScroll(false);
    m_write(m_workspace.selection(), reveal);
    m_view.setAutoScroll(scrolls);
}

} // namespace ibscope
