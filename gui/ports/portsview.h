// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/models/porttablemodel.h"
#include "gui/ports/portslayout.h"
#include "gui/tables/cellview.h"

namespace ibscope {

class SelectionLink;

/// The table of the Ports page: its columns, selection, menus and exports.
class PortsView : public CellView {
    Q_OBJECT

public:
    explicit PortsView(Workspace& workspace, QWidget* parent = nullptr);

    const PortTableModel& ports() const { return *m_model; }
    void showPorts(PortListingPtr order, FramePtr frame, Measure values);
    /// Whether rows must not move now: the user has hold of them, or has selected too many to follow.
    bool needsStillRows() const;

    PortColumn sortColumn() const;
    void fillColumnMenu(QMenu& menu);
    void exportRows();
    void exportHistory();

signals:
    /// The columns or the order that they ask for.
    void columnsChanged();
    /// A cell's menu is being filled, and these are the conditions that could filter by it.
    void cellMenuOpening(QMenu* menu, const std::vector<std::string>& conditions);

protected:
    void startDrag(Qt::DropActions actions) override;
    void showEvent(QShowEvent* event) override;

private:
    Selection readSelection() const;
    void writeSelection(const Selection& selection, bool reveal);
    PortsLayout columnLayout() const;
    void setColumnLayout(const PortsLayout& layout);
    void setColumnShown(PortColumn column, bool shown);
    void saveColumns();
    void narrowNamesForErrors();
    void showMenu(QPoint position);
    void copyRows();
    LazyTable tabulate(std::vector<PortIndex> ports) const;

    Workspace& m_workspace;
    PortTableModel* m_model;
    SelectionLink* m_link = nullptr;
    bool m_arranging = false;
    /// The user has not arranged the columns yet.
    bool m_widthsAreOurs = true;
};

} // namespace ibscope
