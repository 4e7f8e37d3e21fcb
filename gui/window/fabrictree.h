// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/models/fabrictreemodel.h"

#include <QTreeView>

namespace ibscope {

class SelectionLink;

/// Switches, hosts and routers down to their ports, as they were at the time cursor.
class FabricTree : public QTreeView {
    Q_OBJECT

public:
    explicit FabricTree(Workspace& workspace, QWidget* parent = nullptr);

    const FabricTreeModel& fabric() const { return *m_model; }
    /// Lists only what the text names.
    void setSearchText(const QString& text);
    /// The list that chooses the sections, to go above the tree.
    QWidget* makeGroupingBar();

signals:
    void subjectClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    /// What a layout was made from.
    struct LayoutInputs {
        TopologyPtr topology;
        ScopePtr scope;
        std::string text;
        TreeGrouping grouping = TreeGrouping::HostAndChassis;

        bool operator==(const LayoutInputs&) const = default;
    };

    struct Arrangement {
        NameOrderPtr names;
        TreeLayoutPtr layout;
        std::string problem;
    };

    static Arrangement arrange(const LayoutInputs& inputs, const Arrangement& known, const SerialSource& serials);
    void refresh();
    void showArrangement(const LayoutInputs& inputs, Arrangement arrangement, const FramePtr& frame);
    void fitColumnsToFabric();
    void resetColumnWidths();
    void widenForNames();
    int roomForPeer() const;
    void fitPeerColumn();
    void expandFor(const TreeLayoutPtr& before);
    Selection readSelection() const;
    QModelIndexList rowsOf(const Selection& selection) const;
    void writeSelection(const Selection& selection, bool reveal);
    QString emptyText() const;

    Workspace& m_workspace;
    FabricTreeModel* m_model;
    SelectionLink* m_link = nullptr;
    std::string m_searchText;
    TreeGrouping m_grouping = TreeGrouping::HostAndChassis;
    LayoutInputs m_recipe;
    Arrangement m_arrangement;
    FindingsPtr m_findings;
    BackgroundJob m_job;
    ViewRefresher m_refresher;
};

} // namespace ibscope
