// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/tablepanel.h"

#include <QCoreApplication>
#include <QVBoxLayout>

namespace ibscope {

TablePanel::TablePanel(Workspace& workspace, const QString& title)
    : m_workspace(workspace), m_table(new SmallTable(workspace, title)), m_refresher(this, [this] { refresh(); })
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);
    m_refresher.on(&workspace, &Workspace::selectionChanged, &Workspace::frameChanged);
}

void TablePanel::refresh()
{
    const Selection& selection = m_workspace.selection();
    const FramePtr frame = m_workspace.frame();
    const bool known = frame && !selection.empty() && appliesTo(selection, *m_workspace.topology()) &&
                       (selection.node ? *selection.node < frame->topology()->nodes().size()
                                       : selection.ports.front() < frame->topology()->ports().size());
    m_table->setEmptyText(
        QCoreApplication::translate("TablePanel", "This was not in the fabric at the time of the cursor."));
    if (known)
        m_table->setContent(contentOf(selection, *frame));
    else
        m_table->setRows({});
    refreshed(known ? frame.get() : nullptr);
}

} // namespace ibscope
