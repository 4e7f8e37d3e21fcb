// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/workspace.h"
#include "gui/tables/cellview.h"

namespace ibscope {

struct TableColumn {
    /// In English, it names the column in files.
    Phrase title;
    /// Markup: see plainToolTip() and quantityToolTip().
    QString toolTip;
    /// Aligned to the right.
    bool numeric = false;
    /// What its values are in. Cells show their unit, but a file has bare numbers.
    std::string unit;

    bool operator==(const TableColumn&) const = default;
};

struct TableCell {
    Phrase text;
    /// What is sorted by and exported. Absent: the text, and nothing for missingPhrase().
    std::optional<Cell> value;
    /// Markup: see plainToolTip() and quantityToolTip(). Empty shows the text.
    QString toolTip;
    QIcon icon;
    QColor color;
    QColor background;
    bool bold = false;
    /// A bar behind the text, from 0 to 1.
    std::optional<double> bar;
    theme::Scale scale = theme::Scale::Load;
    /// Draws the text as a link that leads to this port.
    PortIndex port = noPort;
};

Cell valueOf(const TableCell& cell, Wording wording);

/// The port's name as a link.
TableCell portCell(const Topology& topology, PortIndex port);
/// A number that is exported as such, or as nothing where it is absent.
TableCell numberCell(const QString& text, std::optional<double> value);
TableCell exactCell(const QString& text, std::optional<std::uint64_t> value);
/// A percentage over a bar.
TableCell shareCell(std::optional<double> share, theme::Scale scale = theme::Scale::Load);

struct TableRow {
    std::vector<TableCell> cells;
    /// What Enter, a double click, a drag and the context menu act on; may be empty.
    Selection subject;
    /// The selection stays with the key when rows move. Empty: with the position.
    QString key;
};

struct TableContent {
    std::vector<TableColumn> columns;
    std::vector<TableRow> rows;
};

class SmallTableModel;

/// A table of up to some thousand ready-made rows, with copy, export and a way to each port. setSortingEnabled() works.
class SmallTable : public CellView {
    Q_OBJECT

public:
    /// `name` is read out by screen readers and names exported files.
    SmallTable(Workspace& workspace, const QString& name, QWidget* parent = nullptr);

    void setColumns(std::vector<TableColumn> columns);
    /// Keeps the selection, the sort order and the scroll position. Columns widen to fit.
    void setRows(std::vector<TableRow> rows);
    void setContent(TableContent content);
    /// The column that takes the spare width, and gives way where there is none; by default the last, unless it is
    /// numeric.
    void setStretchColumn(int column);

    /// In the order shown.
    const std::vector<TableRow>& rows() const;
    /// Null if no row is selected.
    const TableRow* currentRow() const;
    Table toTable(bool selectedOnly = false) const;

signals:
    void currentRowChanged();
    /// For entries of your own. `row` is -1 off the rows.
    void menuOpening(QMenu* menu, int row);

protected:
    void startDrag(Qt::DropActions actions) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void keepingSelection(const std::function<void()>& change);
    void fitColumns();
    void stretchColumn();
    void showMenu(QPoint position);
    Selection selectedSubject() const;

    Workspace& m_workspace;
    SmallTableModel* m_model;
    std::vector<int> m_widths;
    std::optional<int> m_stretchColumn;
    bool m_restoring = false;
};

} // namespace ibscope
