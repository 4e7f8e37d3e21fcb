// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/congestiontables.h"

#include "catalog/amounts.h"
#include "gui/core/text/format.h"
#include "gui/tables/fieldrows.h"

#include <algorithm>

namespace ibscope {
namespace {

TableColumn recordColumn(const Phrase& title, AttributeId id, std::string_view stem)
{
    return {.title = title, .toolTip = quantityToolTip(fieldRef(id, fieldIndex(id, stem, 0))), .numeric = true};
}

TableCell wholeNumberCell(std::uint64_t value)
{
    return exactCell(QString::number(value), value);
}

TableCell recordCell(AttributeId id, std::string_view stem, std::uint64_t value)
{
    const Attribute& owner = attribute(id);
    return exactCell(shownText(describeValue(owner, owner.fields[fieldIndex(id, stem, 0)], value)), value);
}

TableCell lidOwnerCell(const Topology& topology, PortIndex owner)
{
    return owner < topology.ports().size() ? portCell(topology, owner) : TableCell{.text = missingPhrase()};
}

} // namespace

TableContent CongestionTables::portSettings(const Readings& blocks, const Topology& topology,
                                            const SwitchCongestion& common)
{
    constexpr AttributeId id = AttributeId::SwitchPortCongestionSetting;
    std::vector<TableColumn> columns{{.title = phrase("Port"), .numeric = true},
                                     recordColumn(phrase("Type"), id, "Control_Type"),
                                     recordColumn(phrase("Threshold"), id, "Threshold"),
                                     recordColumn(phrase("Packet size"), id, "Packet_Size"),
                                     recordColumn(phrase("Marking rate"), id, "Cong_Parm_Marking_Rate"),
                                     {.title = phrase("Notes")}};
    const Node& node = topology.nodeOf(blocks.front().port);
    std::vector<TableRow> rows;
    for (const Reading& block : blocks) {
        for (const PortCongestion& setting : decodePortCongestion(block.values, block.block, node.portCount())) {
            std::vector<Phrase> notes;
            TableCell note;
            if (setting.isUncertain()) {
                notes.push_back(phrase("uncertain"));
                note.toolTip = plainToolTip(tr("Devices hold 32 or 48 ports in a block, and do not say which. From "
                                               "port 32 up, these may be another port's values."));
            }
            if (!setting.valid)
                notes.push_back(phrase("not marked valid"));
            if (std::ranges::binary_search(common.victimPorts, setting.port))
                notes.push_back(phrase("victim mask"));
            if (std::ranges::binary_search(common.creditPorts, setting.port))
                notes.push_back(phrase("credit mask"));
            note.text = std::move(notes);
            TableCell number = wholeNumberCell(setting.port);
            number.port = node.ports[setting.port];
            rows.push_back({.cells = {number, recordCell(id, "Control_Type", setting.creditStarvation ? 1 : 0),
                                      recordCell(id, "Threshold", setting.threshold),
                                      recordCell(id, "Packet_Size", setting.packetSize),
                                      wholeNumberCell(setting.markingRate), note},
                            .subject = number.port == noPort ? Selection() : Selection::ofPort(number.port),
                            .key = QString::number(setting.port)});
        }
    }
    return {std::move(columns), std::move(rows)};
}

TableContent CongestionTables::serviceLevels(const Reading& setting)
{
    constexpr AttributeId id = AttributeId::CaCongestionSetting;
    std::vector<TableColumn> columns{{.title = phrase("SL"), .numeric = true},
                                     recordColumn(phrase("Timer"), id, "CCTI_Timer"),
                                     recordColumn(phrase("Increase"), id, "CCTI_Increase"),
                                     recordColumn(phrase("Trigger"), id, "Trigger_Threshold"),
                                     recordColumn(phrase("Minimum"), id, "CCTI_Min"),
                                     {.title = phrase("Notes")}};
    const AdapterCongestion decoded = decodeAdapterCongestion(setting.values);
    std::vector<TableRow> rows;
    for (unsigned number = 0; number < serviceLevelCount; ++number) {
        const AdapterCongestion::Level& level = decoded.levels[number];
        rows.push_back(
            {.cells = {wholeNumberCell(number),
                       recordCell(id, "CCTI_Timer", level.timer),
                       wholeNumberCell(level.increase),
                       wholeNumberCell(level.triggerThreshold),
                       wholeNumberCell(level.minimum),
                       {.text = (decoded.controlMap >> number & 1) != 0 ? Phrase() : phrase("not marked valid")}},
             .key = QString::number(number)});
    }
    return {std::move(columns), std::move(rows)};
}

TableContent CongestionTables::delays(const std::vector<InjectionDelay>& delays)
{
    constexpr AttributeId id = AttributeId::CongestionControlTable;
    std::vector<TableColumn> columns{
        {.title = phrase("Index"), .numeric = true},
        recordColumn(phrase("Shift"), id, "CCT_Shift"),
        recordColumn(phrase("Multiplier"), id, "CCT_Multiplier"),
        {.title = phrase("Delay"),
         .toolTip = plainToolTip(tr("The gap after a packet, in multiples of the time that the packet took.")),
         .numeric = true}};
    std::vector<TableRow> rows;
    rows.reserve(delays.size());
    for (const InjectionDelay& delay : delays)
        rows.push_back(
            {.cells = {wholeNumberCell(delay.index), wholeNumberCell(delay.shift), wholeNumberCell(delay.multiplier),
                       numberCell(QLocale().toString(delay.packetTimes(), 'g', 8), delay.packetTimes())}});
    return {std::move(columns), std::move(rows)};
}

TableContent CongestionTables::algorithm(const Reading& reading, const AlgorithmNames& names)
{
    const Attribute& read = attribute(reading.attribute);
    std::vector<TableRow> rows;
    if (!names.algorithm.empty())
        rows.push_back({.cells = {{.text = phrase("Algorithm")}, {.text = names.algorithm}}});
    for (std::size_t i = 0; i < read.fields.size(); ++i) {
        if (hasValue(reading.states[i]))
            rows.push_back(
                {.cells = {{.text = names.of(read.fields[i]), .toolTip = quantityToolTip(fieldRef(read.id, i))},
                           {.text = describeField(read, i, reading.values)}},
                 .key = toQString(read.fields[i].name)});
    }
    return {{{phrase("Field")}, {phrase("Value")}}, std::move(rows)};
}

TableContent CongestionTables::log(const CongestionJournal& journal, const Topology& topology, bool ofSwitch, Time now)
{
    std::vector<TableColumn> columns{
        {.title = phrase("Age"),
         .toolTip = plainToolTip(tr("The device's clock wraps after 73 minutes, so an entry that was older than that "
                                    "when first read looks younger.")),
         .numeric = true},
        {.title = phrase("From")},
        {.title = phrase("To")},
        {.title = phrase("SL"), .numeric = true},
        {.title = phrase("From LID"), .numeric = true},
        {.title = phrase("To LID"), .numeric = true}};
    if (!ofSwitch)
        columns.insert(columns.end(), {{.title = phrase("Local QP"), .numeric = true},
                                       {.title = phrase("Remote QP"), .numeric = true},
                                       {.title = phrase("Service type"), .numeric = true}});
    columns.push_back({.title = phrase("Time")});

    std::vector<TableRow> rows;
    for (const CongestionJournal::Line& line : journal.lines()) {
        const CongestionLogEntry& entry = line.entry;
        const Duration age = std::max(now - line.time, Duration::zero());
        TableRow row{
            .cells = {numberCell(durationText(age), toSeconds(age)), lidOwnerCell(topology, line.source),
                      lidOwnerCell(topology, line.destination), wholeNumberCell(entry.serviceLevel),
                      wholeNumberCell(entry.sourceLid), wholeNumberCell(entry.destinationLid)},
            .key = QStringLiteral("%1 %2 %3").arg(entry.timestamp).arg(entry.sourceLid).arg(entry.destinationLid)};
        if (!ofSwitch)
            row.cells.insert(row.cells.end(),
                             {wholeNumberCell(entry.localQueuePair), wholeNumberCell(entry.remoteQueuePair),
                              wholeNumberCell(entry.serviceType)});
        row.cells.push_back({.text = verbatim(timeText(line.time)), .value = formatTime(line.time)});
        if (row.cells[2].port != noPort)
            row.subject = Selection::ofPort(row.cells[2].port);
        rows.push_back(std::move(row));
    }
    std::ranges::reverse(rows);
    return {std::move(columns), std::move(rows)};
}

} // namespace ibscope
