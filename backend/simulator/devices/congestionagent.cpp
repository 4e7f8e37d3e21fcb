// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/congestionagent.h"

#include "catalog/congestion.h"
#include "simulator/devices/attributes.h"

#include <set>
#include <utility>

namespace ibscope::sim {
namespace {

constexpr unsigned tableBlocks = 2;
constexpr std::size_t thresholdByte = 68;

void writeCongestionClassPortInfo(const SimulatedNode& node, const Node& described, std::span<std::uint8_t> data)
{
    constexpr std::size_t addressesEnd = 72;
    data[0] = 1;
    data[1] = 2;
    writeBigEndian<std::uint16_t>(data, 2, described.enhancedPort0 ? 0x0100 : 0);
    data[7] = 8; // RespTimeValue
    if (!node.distinctValues)
        return;
    data[3] = 0x03;
    data[6] = 0x01;
    // The redirect fields mean nothing while no reply asks for a redirect.
    for (std::size_t i = 8; i < addressesEnd; ++i)
        data[i] = static_cast<std::uint8_t>(0x10 + i);
}

void writeSwitchSetting(std::span<std::uint8_t> data)
{
    data[3] = 0x1f;                                      // Every field is valid
    writeBigEndian<std::uint32_t>(data, 32, 0x0001fffe); // Victim ports 1 to 16
    writeBigEndian<std::uint32_t>(data, 64, 0x01010100); // Credit ports 8, 16 and 24
    data[thresholdByte] = 13 << 4;
    data[69] = 4;                                    // Packet size
    data[70] = 7 << 4;                               // Credit starvation threshold
    writeBigEndian<std::uint16_t>(data, 72, 0x4123); // Its return delay
    writeBigEndian<std::uint16_t>(data, 74, 10);     // Marking rate
}

void writePortSettings(const Node& node, std::uint32_t block, std::span<std::uint8_t> data)
{
    for (unsigned i = 0; i < portSettingsPerBlock && block * portSettingsPerBlock + i <= node.portCount(); ++i) {
        const unsigned port = block * portSettingsPerBlock + i;
        const bool starvation = port % 8 == 0;
        data[4 * i] = static_cast<std::uint8_t>(0x80 | (starvation ? 0x40 : 0) | (8 + port % 7));
        data[4 * i + 1] = static_cast<std::uint8_t>(16 + port);
        writeBigEndian(data, 4 * i + 2, static_cast<std::uint16_t>(300 + port));
    }
}

void writeAdapterSetting(std::span<std::uint8_t> data)
{
    writeBigEndian<std::uint16_t>(data, 0, 1);
    writeBigEndian<std::uint16_t>(data, 2, 0xffff);
    for (unsigned level = 0; level < serviceLevelCount; ++level) {
        const auto entry = data.subspan(4 + 8 * level);
        writeBigEndian(entry, 0, static_cast<std::uint16_t>(150 + level));
        entry[2] = static_cast<std::uint8_t>(18 + level);
        entry[3] = static_cast<std::uint8_t>(64 + level);
        entry[4] = static_cast<std::uint8_t>(2 + level);
    }
}

void writeTableBlock(std::uint32_t block, std::span<std::uint8_t> data)
{
    writeBigEndian<std::uint16_t>(data, 0, tableBlocks * tableEntriesPerBlock - 1);
    for (unsigned i = 0; i < tableEntriesPerBlock; ++i) {
        const unsigned index = block * tableEntriesPerBlock + i;
        const unsigned shift = 3 - index / 48;
        const unsigned eighths = 4 + 4 * index + index * index / 8;
        writeBigEndian(data, 4 + 2 * i, static_cast<std::uint16_t>(shift << 14 | eighths >> (3 - shift)));
    }
}

std::uint32_t blockCount(Model& model, PortIndex endport, AttributeId id)
{
    if (id == AttributeId::SwitchPortCongestionSetting)
        return model.topology.nodeOf(endport).portCount() / portSettingsPerBlock + 1;
    if (id == AttributeId::CongestionControlTable)
        return static_cast<std::uint32_t>(getField(model, endport, AttributeId::CongestionInfo, "ControlTableCap"));
    return 1;
}

void countEvent(std::span<std::uint8_t> data, std::size_t offset)
{
    if (const auto events = readBigEndian<std::uint16_t>(data, offset); events < allOnes(16))
        writeBigEndian(data, offset, static_cast<std::uint16_t>(events + 1));
}

/// Makes room at the front of the log's entries; the oldest falls out.
std::span<std::uint8_t> newLogEntry(std::span<std::uint8_t> entries, std::size_t size)
{
    std::shift_right(entries.begin(), entries.end(), static_cast<std::ptrdiff_t>(size));
    clearBytes(entries.first(size));
    return entries.first(size);
}

/// A random marked flow of each bottleneck, and whether there was any.
bool logMarkedFlows(Model& model)
{
    const std::vector<Flow>& flows = model.traffic.flows();
    const std::size_t first = model.random.below(flows.size() + 1);
    std::set<PortIndex> logged;
    for (std::size_t i = 0; i < flows.size(); ++i) {
        const Flow& flow = flows[(first + i) % flows.size()];
        if (!flow.bottleneck)
            continue;
        const PortIndex root = flow.path[*flow.bottleneck];
        if (logged.contains(root) || !marksPackets(model, root))
            continue;
        logged.insert(root);
        logCongestion(model, root, flow.from, flow.to);
        logCongestion(model, flow.from, flow.from, flow.to);
    }
    return !logged.empty();
}

} // namespace

Status serveCongestion(Model& model, Exchange& exchange)
{
    const SimulatedNode& node = model.nodeOf(exchange.endport);
    if (!node.profile.congestionControl)
        return node.profile.ignoresCongestionMads ? Status::Dropped : Status::Unsupported;
    if (node.protection.congestionKey != 0 && exchange.key() != node.protection.congestionKey) {
        countEvent(editAttribute(model, exchange.endport, AttributeId::CongestionKeyInfo), 12);
        return Status::WrongKey;
    }
    const bool isSwitch = model.topology.nodeOf(exchange.endport).isSwitch();
    const Attribute* asked = findOnWire(MadClass::Congestion, exchange.attributeId());
    const bool isLog = asked != nullptr && asked->id == AttributeId::SwitchCongestionLog;
    if (isLog && !isSwitch)
        asked = &attribute(AttributeId::CaCongestionLog);
    if (asked == nullptr || asked->appliesTo == (isSwitch ? AppliesTo::Adapter : AppliesTo::Switch) ||
        (exchange.isSet() && !holdsSettings(asked->id)))
        return Status::Unsupported;
    const std::uint32_t block = exchange.modifier();
    if (block >= blockCount(model, exchange.endport, asked->id))
        return Status::BadField;

    const auto data = exchange.data(asked->dataOffset);
    if (exchange.isSet()) {
        std::ranges::copy(data, editAttribute(model, exchange.endport, asked->id, block).begin());
        model.traffic.invalidate();
    }
    clearBytes(data);
    readAttribute(model, exchange.endport, asked->id, block, data);
    if (isLog && !model.frozen && readBigEndian<std::uint16_t>(data, 2) != 0)
        clearBytes(std::span(editAttribute(model, exchange.endport, asked->id)).subspan(2, 2));
    if (asked->id == AttributeId::CongestionKeyInfo && node.protection.congestionKey != 0) {
        writeBigEndian(data, 0, node.protection.congestionKey);
        data[8] = 0x80;
    }
    return Status::Done;
}

void writeCongestionDefault(const Model& model, PortIndex endport, AttributeId id, std::uint32_t block,
                            std::span<std::uint8_t> data)
{
    const SimulatedNode& node = model.nodeOf(endport);
    const Node& described = model.topology.nodeOf(endport);
    switch (id) {
    case AttributeId::CcClassPortInfo:
        writeCongestionClassPortInfo(node, described, data);
        break;
    case AttributeId::CongestionInfo:
        data[1] = described.isSwitch() || node.distinctValues ? 1 : 0;
        data[2] = !described.isSwitch() || node.distinctValues ? tableBlocks : 0;
        break;
    case AttributeId::CongestionKeyInfo:
        if (node.distinctValues) {
            data[8] = 0x80;
            data[11] = 60;
            data[13] = 3;
        }
        break;
    case AttributeId::SwitchCongestionLog:
    case AttributeId::CaCongestionLog:
        data[0] = described.isSwitch() ? 1 : 2;
        data[1] = node.distinctValues ? 0x81 : 0;
        break;
    case AttributeId::SwitchCongestionSetting:
        writeSwitchSetting(data);
        break;
    case AttributeId::SwitchPortCongestionSetting:
        writePortSettings(described, block, data);
        break;
    case AttributeId::CaCongestionSetting:
        writeAdapterSetting(data);
        break;
    case AttributeId::CongestionControlTable:
        writeTableBlock(block, data);
        break;
    default:
        break;
    }
}

bool marksPackets(Model& model, PortIndex port)
{
    if (!model.topology.nodeOf(port).isSwitch() || !model.nodeOf(port).profile.congestionControl)
        return false;
    AttributeBytes setting{};
    readAttribute(model, port, AttributeId::SwitchCongestionSetting, 0, setting);
    return setting[thresholdByte] >> 4 != 0;
}

void keepCongestionLogs(Model& model)
{
    constexpr std::chrono::seconds period{2};
    if (!std::exchange(model.keepsCongestionLogs, true))
        model.repeat(period / 4, period, [&model] { return model.keepsCongestionLogs = logMarkedFlows(model); });
}

void logCongestion(Model& model, PortIndex port, PortIndex from, PortIndex to, std::uint32_t age)
{
    const Topology& topology = model.topology;
    const PortIndex endport = topology.endportOf(port);
    const bool isSwitch = topology.nodeOf(port).isSwitch();
    const std::span log =
        editAttribute(model, endport, isSwitch ? AttributeId::SwitchCongestionLog : AttributeId::CaCongestionLog);
    const unsigned level = 1 + (from + to) % 3;
    countEvent(log, 2);
    std::span<std::uint8_t> entry;
    if (isSwitch) {
        log[39 - topology.port(port).number / 8U] |= static_cast<std::uint8_t>(1U << topology.port(port).number % 8U);
        entry = newLogEntry(log.subspan(40, 12 * switchLogEntries), 12);
        entry[4] = static_cast<std::uint8_t>(level << 4);
    } else {
        log[5] |= static_cast<std::uint8_t>(1U << level);
        entry = newLogEntry(log.subspan(12, 16 * adapterLogEntries), 16);
        const unsigned service = 1 + to % 2;
        writeBigEndian<std::uint32_t>(entry, 0, (0x1000 + to) << 8 | level << 4 | service);
        writeBigEndian<std::uint32_t>(entry, 4, (0x8000 + from + to) << 8);
    }
    writeBigEndian(entry, isSwitch ? 0 : 8, topology.port(from).lid);
    writeBigEndian(entry, isSwitch ? 2 : 10, topology.port(to).lid);
    writeBigEndian(entry, entry.size() - 4, deviceClock(model, endport) - age);
}

} // namespace ibscope::sim
