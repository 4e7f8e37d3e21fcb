// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/models/portorder.h"
#include "gui/tables/inplacetablemodel.h"

namespace ibscope {

/// A thin adapter over a row order and a frame. Rows stay where they are and change their port.
class PortTableModel : public InPlaceTableModel {
public:
    using InPlaceTableModel::InPlaceTableModel;

    /// `order` must be of the frame's topology; both may be null. Values change without a signal, because views walk
    /// every row that one names: repaint the view.
    void show(PortListingPtr order, FramePtr frame, Measure values);

    /// A column that comes from readings is empty until a frame is shown that holds it.
    void setColumns(std::vector<PortColumn> columns);

    /// Marks the ports that they name. As after show(), repaint the view.
    void setFindings(FindingsPtr findings);

    const std::vector<PortColumn>& columns() const { return m_columns; }
    /// -1 if it is not among them.
    int sectionOf(PortColumn column) const;
    const PortListingPtr& order() const { return m_order; }
    const FramePtr& frame() const { return m_frame; }
    Measure values() const { return m_values; }
    PortIndex portAt(int row) const { return m_order->ports[row]; }
    /// -1 if the port is not listed.
    int rowOf(PortIndex port) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QVariant iconOf(PortIndex port, PortColumn column) const;
    QVariant colorOf(PortIndex port, PortColumn column) const;
    QString toolTipOf(PortIndex port, PortColumn column) const;

    std::vector<PortColumn> m_columns = defaultPortColumns();
    PortListingPtr m_order;
    FramePtr m_frame;
    Measure m_values = Measure::Rate;
    FindingsPtr m_findings;
    /// They point into m_findings.
    std::unordered_map<PortIndex, const Finding*> m_gravest;
};

} // namespace ibscope
