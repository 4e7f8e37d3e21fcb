// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/models/treelayout.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace ibscope {

/// Sections, hosts and chassis, nodes and ports, as a thin adapter over a layout and a frame.
class FabricTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, LinkColumn, LoadColumn, PeerColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// `layout` must be of the frame's topology. Persistent indices follow their node or port. Values change without a
    /// signal, because views walk every row that one names: repaint the view.
    void show(TreeLayoutPtr layout, FramePtr frame);
    void setFindings(const Findings& findings);
    void clear();

    const TreeLayoutPtr& layout() const { return m_layout; }
    const FramePtr& frame() const { return m_frame; }

    /// Empty for a section.
    Selection subjectOf(const QModelIndex& index) const;
    /// By its position in the layout.
    QModelIndex indexOfGroup(std::uint32_t group) const;
    QModelIndex indexOfNode(NodeIndex node) const;
    QModelIndex indexOfPort(PortIndex port) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    /// Not for a port.
    TreeLayout::Row rowAt(const QModelIndex& index) const;
    PortIndex portAt(const QModelIndex& index) const;
    QModelIndex indexAt(TreeLayout::Place place) const;
    void markGroups();
    QVariant groupData(std::uint32_t position, int column, int role) const;
    QVariant nodeData(NodeIndex node, int column, int role) const;
    QVariant summaryData(std::span<const NodeIndex> nodes, int column, int role) const;
    QVariant portData(PortIndex port, int column, int role) const;
    QString portToolTip(PortIndex port) const;

    TreeLayoutPtr m_layout;
    FramePtr m_frame;
    std::unordered_map<PortIndex, Severity> m_troubles;
    /// The worst under each group, by its position in the layout.
    std::unordered_map<std::uint32_t, Severity> m_groupTroubles;
};

} // namespace ibscope
