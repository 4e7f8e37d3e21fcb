// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace ibscope {

/// Names what is selected, sums it up, and leads to its node, its host or chassis, and its peer.
class DetailsHeader : public QWidget {
    Q_OBJECT

public:
    explicit DetailsHeader(Workspace& workspace, QWidget* parent = nullptr);

    /// There must be a frame and a selection.
    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPeer();
    QString portSummary(const Frame& frame, PortIndex port) const;
    QString nodeSummary(const Topology& topology, NodeIndex node) const;
    QString enclosureSummary(const Topology& topology, const Selection& selection) const;
    void showFinding();

    Workspace& m_workspace;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_findingIcon;
    QLabel* m_finding;
    QToolButton* m_node;
    QToolButton* m_enclosure;
    QToolButton* m_peer;
    QToolButton* m_actions;
    PortIndex m_peerPort = noPort;
    QString m_peerText;
    /// The most that this selection's summary has needed, so that live values do not keep the peer's name flickering.
    int m_summaryWidth = 0;
};

} // namespace ibscope
