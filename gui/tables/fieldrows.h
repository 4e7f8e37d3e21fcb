// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/tables/smalltable.h"
#include "history/derived/latestreading.h"

class QComboBox;

namespace ibscope {

FieldRef fieldRef(AttributeId id, std::size_t field, unsigned block = 0);
QString meaningOf(const Attribute& attribute);

/// Every group that has counters, with the two layouts of the extended speed counters as one.
std::vector<AttributeId> counterGroups();

/// Adds entries that show a group's name and explain it. chosenGroup() reads the choice back.
void addGroups(QComboBox& box, const std::vector<AttributeId>& groups);
/// Absent for an entry that addGroups() did not add.
std::optional<AttributeId> chosenGroup(const QComboBox& box);

/// Field, value, and the value in words.
std::vector<TableColumn> valueColumns();
/// A row for each field of a valid reading, keyed by the field's name. `withRecords` includes those that are in rows.
std::vector<TableRow> valueRows(const Reading& reading, bool withRecords);

std::vector<TableColumn> counterColumns();
/// A row for each of these counters of a valid reading, keyed by its name.
std::vector<TableRow> counterRows(const LatestReading& latest, std::span<const std::size_t> counters);

/// The exact value, or the state where there is none.
TableCell sampleCell(const Sample& sample);

} // namespace ibscope
