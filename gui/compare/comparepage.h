// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/compare/comparemodel.h"
#include "gui/core/parts.h"

namespace ibscope {

/// Ports side by side: charts above, statistics and differences below.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Workspace& workspace);

    QString title() const override { return tr("Compare"); }
    const CompareModel& model() const { return *m_model; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using PortFinder = Result<std::vector<PortIndex>> (*)(const Topology&, NodeIndex);

    void extendMenu(QMenu* menu, const Selection& selection);
    void compare(const std::vector<PortIndex>& ports);
    void compareFound(PortFinder find, NodeIndex node);
    void compareAroundLastMarker(const std::vector<PortIndex>& ports);

    Workspace& m_workspace;
    CompareModel* m_model;
    BackgroundJob m_job;
};

} // namespace ibscope
