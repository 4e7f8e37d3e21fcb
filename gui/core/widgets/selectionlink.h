// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

class QAbstractItemView;

namespace ibscope {

/// Keeps a view's selection and the workspace's alike. A right click or a drag only borrows the view's, so that
/// another port can be overlaid on the one that stays selected.
class SelectionLink : public QObject {
public:
    /// `write` is told whether to bring the selection into sight. The view must have its model.
    SelectionLink(QAbstractItemView& view, Workspace& workspace, std::function<Selection()> read,
                  std::function<void(const Selection&, bool reveal)> write);

    /// Whether a mouse button, a menu or a drag holds the view's selection.
    bool held() const { return m_held; }
    /// Runs a change of the model, and then gives the view the workspace's selection again.
    void across(const std::function<void()>& change);
    void reveal();

    void drag();
    /// An empty menu that deletes itself, and hands the selection back, when it closes.
    QMenu* makeMenu();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void publish();
    void restore(bool reveal);

    QAbstractItemView& m_view;
    Workspace& m_workspace;
    std::function<Selection()> m_read;
    std::function<void(const Selection&, bool)> m_write;
    bool m_held = false;
    bool m_unpublished = false;
    bool m_deaf = false;
};

} // namespace ibscope
