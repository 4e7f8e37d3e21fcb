// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/path.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace ibscope {

class ViewRefresher;
class SmallTable;

/// The static route between two nodes at the cursor, hop by hop, with the load, wait and errors on each.
class RoutePanel : public QWidget {
    Q_OBJECT

public:
    enum End : std::uint8_t { From, To };

    explicit RoutePanel(Workspace& workspace);

    /// A selected port of an adapter stands for itself, anything else for its node.
    void setEnd(End end, const Selection& selection);
    const Route& route() const { return m_route; }

signals:
    void routeChanged();

private:
    void resolveTyped();
    void swapEnds();
    void trace();
    void abandonRequest();
    void setOutcome(Route route, const QString& message);
    void showHops();

    Workspace& m_workspace;
    std::array<QLineEdit*, 2> m_fields;
    std::array<PortIndex, 2> m_ends{noPort, noPort};
    QLabel* m_heading;
    SmallTable* m_hops;
    ViewRefresher* m_tracer;
    Route m_route;
    RequestId m_request = 0;
    /// Tells the answer to the last request from those to earlier ones.
    std::uint64_t m_generation = 0;
    BackgroundJob m_job;
    BackgroundJob m_pastJob;
};

} // namespace ibscope
