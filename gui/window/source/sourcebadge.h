// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QToolButton>

namespace ibscope {

/// Names the source on the toolbar. A simulated one stands out by a word and by colour.
class SourceBadge : public QToolButton {
    Q_OBJECT

public:
    explicit SourceBadge(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QFont kindFont() const;

    Workspace& m_workspace;
    QString m_kind;
    QString m_origin;
    bool m_simulated = false;
};

} // namespace ibscope
