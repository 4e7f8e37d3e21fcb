// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/ports/portslayout.h"

#include "gui/core/text/format.h"

#include <QHeaderView>
#include <QSettings>
#include <QStandardItemModel>

#include <algorithm>

namespace ibscope {
namespace {

constexpr auto shownColumnsKey = "ports/shownColumns";
constexpr auto sortColumnKey = "ports/sortColumn";
constexpr auto sortDescendingKey = "ports/sortDescending";

/// Version 0.1 had a fixed list of columns, and saved the state of its header.
PortsLayout layoutOfHeaderState(const QByteArray& state)
{
    constexpr int columnCount = 33;
    std::vector<PortColumn> fixed = sweptPortColumns();
    std::erase(fixed, PortColumn(Figure::ErrorRate));
    std::erase(fixed, PortColumn(PortProperty::ErrorCounters));
    QStandardItemModel model(0, columnCount);
    QHeaderView header(Qt::Horizontal);
    header.setModel(&model);
    if (!header.restoreState(state) || header.count() != columnCount)
        return {};
    PortsLayout layout{.sortColumn = fixed[std::size_t(std::clamp(header.sortIndicatorSection(), 0, columnCount - 1))],
                       .descending = header.sortIndicatorOrder() == Qt::DescendingOrder};
    for (int place = 0; place < columnCount; ++place) {
        if (const int section = header.logicalIndex(place); section >= 0 && !header.isSectionHidden(section))
            layout.columns.push_back({fixed.at(std::size_t(section)), header.sectionSize(section)});
    }
    return layout;
}

PortsLayout layoutInSettings(const QSettings& settings)
{
    if (!settings.contains(shownColumnsKey))
        return layoutOfHeaderState(settings.value("ports/columns").toByteArray());
    const std::string sorted = settings.value(sortColumnKey).toString().toStdString();
    PortsLayout layout{.sortColumn = PortColumn::find(sorted).value_or(PortColumn()),
                       .descending = settings.value(sortDescendingKey).toBool()};
    for (const QString& entry : settings.value(shownColumnsKey).toStringList()) {
        const auto column = PortColumn::find(entry.section(u':', 0, -2).toStdString());
        if (column && !layout.has(*column))
            layout.columns.push_back({*column, entry.section(u':', -1).toInt()});
    }
    return layout;
}

} // namespace

PortsLayout PortsLayout::standard()
{
    PortsLayout layout;
    for (const PortColumn column : defaultPortColumns())
        layout.columns.push_back({column});
    return layout;
}

PortsLayout PortsLayout::load()
{
    const PortsLayout layout = layoutInSettings(QSettings());
    return layout.has(PortProperty::Node) && layout.has(PortProperty::Number) ? layout : standard();
}

void PortsLayout::save() const
{
    QStringList entries;
    for (const auto& [column, width] : columns)
        entries << toQString(column.key()) + u':' + QString::number(width);
    QSettings settings;
    settings.setValue(shownColumnsKey, entries);
    settings.setValue(sortColumnKey, toQString(sortColumn.key()));
    settings.setValue(sortDescendingKey, descending);
}

bool PortsLayout::has(PortColumn column) const
{
    return std::ranges::count(columns, column, &Column::column) > 0;
}

void PortsLayout::add(PortColumn column)
{
    const auto ranksBefore = [&](const Column& other) { return other.column.rank() < column.rank(); };
    if (!has(column))
        columns.insert(std::find_if(columns.rbegin(), columns.rend(), ranksBefore).base(), Column{column});
}

void PortsLayout::remove(PortColumn column)
{
    std::erase_if(columns, [&](const Column& other) { return other.column == column; });
}

} // namespace ibscope
