// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/workspace/workspace.h"

#include <QElapsedTimer>

namespace ibscope {

/// A ViewRefresher for what is worked out over the workspace's range. The user's changes count at once. New samples
/// count only after a rest several times as long as the work last took, so that a long range cannot keep a core busy.
class Pacer : public ViewRefresher {
public:
    Pacer(Workspace& workspace, QWidget* widget, std::function<void()> refresh);

    /// Call when the work that `refresh` began has been delivered.
    void finished();

private:
    void requestAfterRest();

    QTimer m_rest;
    QElapsedTimer m_sinceStart;
    qint64 m_cost = 0;
    std::optional<Duration> m_length;
    bool m_following = false;
};

} // namespace ibscope
