// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/lazytable.h"
#include "gui/cables/listing.h"

namespace ibscope {

class ListModel;
class SelectionLink;

/// Shows the rows of a Listing of any length, in step with the workspace's selection, with copy and export. Its owner
/// sorts them.
class ListView : public CellView {
    Q_OBJECT

public:
    /// `name` is read out by screen readers and names exported files.
    ListView(Workspace& workspace, const QString& name, std::vector<TableColumn> columns);

    /// Keeps the selection and the scroll position.
    void showRows(std::shared_ptr<const ListRows> rows);
    /// While a mouse button or a menu is on a row.
    bool needsStillRows() const;
    void exportRows();

signals:
    void subjectActivated(const ibscope::Selection& subject);
    /// The menu of a cell of the listing on show is being filled.
    void cellMenuOpening(QMenu* menu, std::size_t item, int column);

protected:
    void showEvent(QShowEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    void widenColumns();
    std::vector<std::uint32_t> selectedItems() const;
    Selection readSelection() const;
    void writeSelection(const Selection& selection, bool reveal);
    LazyTable tabulate(std::vector<std::uint32_t> items) const;
    void copyRows();

    Workspace& m_workspace;
    ListModel* m_model;
    SelectionLink* m_link = nullptr;
    /// The widest that each column has had to be, so that live values do not keep them twitching.
    std::vector<int> m_widths;
};

} // namespace ibscope
