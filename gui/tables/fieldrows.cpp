// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/tables/fieldrows.h"

#include "catalog/amounts.h"
#include "catalog/layouts.h"
#include "gui/core/text/format.h"

#include <QComboBox>
#include <QCoreApplication>

namespace ibscope {
namespace {

struct FieldRows {
    Q_DECLARE_TR_FUNCTIONS(FieldRows)
};

} // namespace

FieldRef fieldRef(AttributeId id, std::size_t field, unsigned block)
{
    return {id, static_cast<std::uint16_t>(field), static_cast<std::uint16_t>(block)};
}

QString meaningOf(const Attribute& attribute)
{
    return toQString(localized(attribute.meaning));
}

std::vector<AttributeId> counterGroups()
{
    std::vector<AttributeId> groups;
    for (const Attribute& group : allAttributes()) {
        if (group.perPort && !counterFields(group).empty() && group.id == mainLayoutOf(group.id))
            groups.push_back(group.id);
    }
    return groups;
}

void addGroups(QComboBox& box, const std::vector<AttributeId>& groups)
{
    for (const AttributeId id : groups) {
        box.addItem(toQString(attribute(id).name), static_cast<int>(id));
        box.setItemData(box.count() - 1, plainToolTip(meaningOf(attribute(id))), Qt::ToolTipRole);
    }
    box.setMaxVisibleItems(box.count());
}

std::optional<AttributeId> chosenGroup(const QComboBox& box)
{
    const QVariant id = box.currentData();
    return id.isValid() ? std::optional(static_cast<AttributeId>(id.toInt())) : std::nullopt;
}

std::vector<TableColumn> valueColumns()
{
    return {{.title = phrase("Field")},
            {.title = phrase("Value"),
             .toolTip = plainToolTip(FieldRows::tr("As the diagnostics print it.")),
             .numeric = true},
            {.title = phrase("In words")}};
}

std::vector<TableRow> valueRows(const Reading& reading, bool withRecords)
{
    const Attribute& read = attribute(reading.attribute);
    std::vector<TableRow> rows;
    for (std::size_t i = 0; i < read.fields.size(); ++i) {
        const Field& field = read.fields[i];
        const bool wide = field.notation == Notation::Bytes;
        if (field.role == FieldRole::Selector || (field.element && !withRecords) ||
            (wide && read.fields[i - 1].stem == field.stem))
            continue;
        const Phrase raw = wide || field.role == FieldRole::Key ? Phrase() : formatRawValue(field, reading.values[i]);
        const Phrase words = describeField(read, i, reading.values);
        rows.push_back(
            {.cells = {{.text = wide ? field.stem : field.name, .toolTip = quantityToolTip(fieldRef(read.id, i))},
                       {.text = raw},
                       {.text = words == raw ? Phrase() : words}},
             .key = toQString(field.name)});
    }
    return rows;
}

std::vector<TableColumn> counterColumns()
{
    return {{.title = phrase("Counter")},
            {.title = phrase("Value"),
             .toolTip = plainToolTip(FieldRows::tr("As the device holds it. Data is in 4-byte words.")),
             .numeric = true},
            {.title = phrase("Rate"),
             .toolTip = plainToolTip(
                 FieldRows::tr("Between the last two reads. It is exported per second, in the counter's own unit.")),
             .numeric = true},
            {.title = phrase("State")}};
}

std::vector<TableRow> counterRows(const LatestReading& latest, std::span<const std::size_t> counters)
{
    const Attribute& group = attribute(latest.blocks.front().attribute);
    std::vector<TableRow> rows;
    for (const std::size_t i : counters) {
        const Field& field = group.fields[i];
        const Sample sample = latest.sample(i);
        TableCell state{.toolTip = plainToolTip(stateExplanation(sample.state))};
        if (sample.state != SampleState::Valid)
            state.text = statePhrase(sample.state);
        if (sample.state == SampleState::Saturated)
            state.icon = theme::icon(theme::Icon::Warning);
        rows.push_back({.cells = {{.text = field.name, .toolTip = quantityToolTip(fieldRef(group.id, i))},
                                  sampleCell(sample),
                                  numberCell(rateText(latest.rate(i), field.unit), latest.rate(i)),
                                  state},
                        .key = toQString(field.name)});
    }
    return rows;
}

TableCell sampleCell(const Sample& sample)
{
    return exactCell(sampleText(sample), hasValue(sample.state) ? std::optional(sample.value) : std::nullopt);
}

} // namespace ibscope
