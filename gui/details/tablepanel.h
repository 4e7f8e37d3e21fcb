// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/parts.h"
#include "gui/tables/smalltable.h"

namespace ibscope {

/// A Details tab that is one table of the selection at the time cursor.
class TablePanel : public DetailsPanel {
public:
    TablePanel(Workspace& workspace, const QString& title);

    QString title() const override { return m_table->accessibleName(); }

protected:
    /// The selection's node and current port are in the frame's topology.
    virtual TableContent contentOf(const Selection& selection, const Frame& frame) const = 0;
    /// After each refresh. `frame` is null where the selection is not in it.
    virtual void refreshed(const Frame* /*frame*/) {}

    Workspace& workspace() const { return m_workspace; }
    void refreshSoon() { m_refresher.request(); }
    SmallTable& table() const { return *m_table; }

private:
    void refresh();

    Workspace& m_workspace;
    SmallTable* m_table;
    ViewRefresher m_refresher;
};

} // namespace ibscope
