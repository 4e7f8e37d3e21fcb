// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/diagnosticstext.h"

#include "catalog/amounts.h"
#include "catalog/congestion.h"

#include <fmt/format.h>

#include <algorithm>

namespace ibscope {
namespace {

std::string perfqueryHeading(const Attribute& group, std::string_view destination, unsigned port,
                             const PmaCapabilities& capabilities)
{
    const std::string where = fmt::format("{} port {}", destination, port);
    switch (group.id) {
    case AttributeId::PortCounters:
        return fmt::format("# Port counters: {} (CapMask: 0x{:02X})\n", where, capabilities.mask);
    case AttributeId::PortCountersExtended:
        return fmt::format("# Port extended counters: {} (CapMask: 0x{:02X} CapMask2: 0x{:07X})\n", where,
                           capabilities.mask, capabilities.mask2);
    case AttributeId::PortExtendedSpeedsCountersRsFec:
        return fmt::format("# PortExtendedSpeedsCounters with RS-FEC Active counters: {}\n", where);
    case AttributeId::PortSamplesControl:
        return fmt::format("# PortSamplesControl: {}\n", where);
    default:
        return fmt::format("# {} counters: {}\n", group.name, where);
    }
}

/// perfquery leaves out the unicast and multicast part and the error part where the device lacks them.
bool isInAbsentPart(const Field& field, const PmaCapabilities& capabilities)
{
    return field.gate.allOfMask2 != 0 ? !capabilities.hasExtendedErrors() : !isSupported(field, capabilities);
}

/// The fields of one record, or with no `element` those outside the records.
std::string recordText(const Reading& reading, std::optional<unsigned> element, bool showKeys = false)
{
    const std::vector<Field>& fields = attribute(reading.attribute).fields;
    std::string text;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Field& field = fields[i];
        if (field.element != element || field.stem.starts_with("Reserved"))
            continue;
        std::string value = formatRawValue(field, reading.values[i]);
        while (field.notation == Notation::Bytes && i + 1 < fields.size() && fields[i + 1].stem == field.stem)
            value += formatRawValue(field, reading.values[++i]);
        const bool secret = field.role == FieldRole::Key && !showKeys && reading.values[i] != 0;
        text += dottedLine(field.stem, secret ? "<not displayed>" : value);
    }
    return text;
}

std::string numberedRecordText(std::string_view label, unsigned number, const Reading& reading, unsigned element)
{
    return dottedLine(label, std::to_string(number)) + recordText(reading, element) + '\n';
}

std::string logText(const Reading& log)
{
    const std::vector<Field>& fields = attribute(log.attribute).fields;
    std::string text = recordText(log, std::nullopt) + '\n';
    std::optional<std::uint8_t> printed;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (fields[i].element != printed && log.values[i] != 0) {
            printed = fields[i].element;
            text += recordText(log, printed) + '\n';
        }
    }
    return text;
}

std::string portSettingsText(std::span<const Reading> blocks, const CongestionTextOptions& options)
{
    std::string text;
    for (const Reading& block : blocks) {
        for (const PortCongestion& setting : decodePortCongestion(block.values, block.block, options.lastPort)) {
            const unsigned element = setting.port % portSettingsPerBlock;
            if (options.onlyPort == 0)
                text += numberedRecordText("Port", setting.port, block, element);
            else if (options.onlyPort == setting.port)
                text += recordText(block, element);
        }
    }
    return text;
}

std::string adapterSettingText(const Reading& setting)
{
    std::string text = recordText(setting, std::nullopt) + '\n';
    for (unsigned level = 0; level < serviceLevelCount; ++level)
        text += numberedRecordText("SL", level, setting, level);
    return text;
}

std::string controlTableText(std::span<const Reading> blocks)
{
    std::string text = recordText(blocks.front(), std::nullopt) + '\n';
    if (blocks.front().values[fieldIndex(AttributeId::CongestionControlTable, "CCTI_Limit")] == 0)
        return text;
    for (const Reading& block : blocks) {
        for (const InjectionDelay& delay : decodeControlTable(block.values, block.block))
            text += numberedRecordText("Entry", delay.index, block, delay.index % tableEntriesPerBlock);
    }
    return text;
}

} // namespace

std::string dottedLine(std::string_view label, std::string_view value)
{
    return fmt::format("{:.<33}{}\n", std::string(label) + ':', value);
}

std::string perfqueryText(const Reading& reading, std::string_view destination, unsigned port,
                          const PmaCapabilities& capabilities)
{
    const Attribute& group = attribute(reading.attribute);
    std::string text = perfqueryHeading(group, destination, port, capabilities);
    for (std::size_t i = 0; i < group.fields.size(); ++i) {
        const Field& field = group.fields[i];
        if (group.id == AttributeId::PortCountersExtended && isInAbsentPart(field, capabilities))
            continue;
        // Few devices announce QP1Dropped, and the programs that parse this text expect a number there.
        const bool isNumber = hasValue(reading.states[i]) || field.role == FieldRole::Selector ||
                              field.name == wideField(Counter::Qp1Dropped).name;
        const std::uint64_t value = field.name == "PortSelect" && (port == 0 || port == 255) ? port : reading.values[i];
        text += dottedLine(field.name, isNumber ? formatRawValue(field, value) : sampleStateName(reading.states[i]));
    }
    return text;
}

std::string ccqueryText(std::span<const Reading> blocks, std::string_view destination,
                        const CongestionTextOptions& options)
{
    const Reading& first = blocks.front();
    const auto heading = [&](std::string_view name) { return fmt::format("# {}: {}\n", name, destination); };
    const std::string_view name = attribute(first.attribute).name;
    switch (first.attribute) {
    case AttributeId::CcClassPortInfo:
        return heading("ClassPortInfo") + recordText(first, std::nullopt);
    case AttributeId::SwitchCongestionLog:
    case AttributeId::CaCongestionLog:
        return heading("CongestionLog") + logText(first);
    case AttributeId::SwitchPortCongestionSetting:
        return heading(name) + portSettingsText(blocks, options);
    case AttributeId::CaCongestionSetting:
        return heading(name) + adapterSettingText(first);
    case AttributeId::CongestionControlTable:
        return heading(name) + controlTableText(blocks);
    default:
        return heading(name) + recordText(first, std::nullopt, options.showKeys);
    }
}

} // namespace ibscope
