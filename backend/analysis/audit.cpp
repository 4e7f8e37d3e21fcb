// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/audit.h"

#include "catalog/amounts.h"
#include "catalog/congestion.h"
#include "catalog/registers.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace ibscope {
namespace {

/// The first of each pair says whether congestion control is on.
constexpr std::array auditedOnSwitches{AttributeId::SwitchCongestionSetting, AttributeId::SwitchPortCongestionSetting};
constexpr std::array auditedOnAdapters{AttributeId::CaCongestionSetting, AttributeId::CongestionControlTable};
constexpr std::array auditedAttributes{auditedOnSwitches[0], auditedOnSwitches[1], auditedOnAdapters[0],
                                       auditedOnAdapters[1], AttributeId::CongestionAlgorithm};

using SettingValues = std::map<FieldRef, std::uint64_t>;

struct AuditProfile {
    AuditKind kind = AuditKind::Adapters;
    ControlState state = ControlState::NoReply;
    /// Of a switch.
    unsigned lastPort = 0;
    SettingValues values;
    /// The second attribute of the pair has been read too.
    bool hasTable = false;

    bool operator<(const AuditProfile& other) const
    {
        return std::tie(kind, state, lastPort, values, hasTable) <
               std::tie(other.kind, other.state, other.lastPort, other.values, other.hasTable);
    }
};

/// Whether a field is in force. Ports that merely repeat their switch's settings, and stale tails of tables, are not.
std::vector<bool> elementsInForce(AttributeId id, std::uint16_t block, FieldValues values, FieldValues general,
                                  unsigned lastPort)
{
    std::vector<bool> inForce(tableEntriesPerBlock, id != AttributeId::SwitchPortCongestionSetting &&
                                                        id != AttributeId::CongestionControlTable);
    if (id == AttributeId::CongestionControlTable) {
        std::fill_n(inForce.begin(), decodeControlTable(values, block).size(), true);
    } else if (id == AttributeId::SwitchPortCongestionSetting) {
        const SwitchCongestion whole = decodeSwitchCongestion(general);
        for (const PortCongestion& port : decodePortCongestion(values, block, lastPort)) {
            inForce[port.port % portSettingsPerBlock] =
                port.valid && (port.creditStarvation || port.threshold != whole.threshold ||
                               port.packetSize != whole.packetSize || port.markingRate != whole.markingRate);
        }
    }
    return inForce;
}

AuditProfile profileOf(const CongestionSettings::Blocks& blocks, const Node& node)
{
    AuditProfile profile{node.isSwitch() ? AuditKind::Switches : AuditKind::Adapters, ControlState::NoReply, 0, {}};
    const AttributeId generalId = (node.isSwitch() ? auditedOnSwitches : auditedOnAdapters).front();
    const auto general = blocks.find({generalId, 0});
    if (general != blocks.end() && general->second.state == SampleState::Unsupported)
        profile.state = ControlState::Unsupported;
    const auto unanswered = [](const auto& entry) { return entry.second.state == SampleState::NoReply; };
    if (general == blocks.end() || general->second.values == nullptr || std::ranges::any_of(blocks, unanswered))
        return profile;

    profile.state = isCongestionControlOn(generalId, *general->second.values) ? ControlState::On : ControlState::Off;
    profile.lastPort = node.isSwitch() ? node.portCount() : 0;
    for (const auto& [key, block] : blocks) {
        profile.hasTable |= key.first != generalId;
        if (block.values == nullptr)
            continue;
        const auto [id, number] = key;
        const auto inForce = elementsInForce(id, number, *block.values, *general->second.values, node.portCount());
        const std::vector<Field>& fields = attribute(id).fields;
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (fields[i].element ? inForce[*fields[i].element] : number == 0)
                profile.values[{id, static_cast<std::uint16_t>(i), number}] = (*block.values)[i];
        }
    }
    return profile;
}

/// `values` is null for no reply.
AuditProfile algorithmProfileOf(const std::vector<std::uint64_t>* values)
{
    constexpr AttributeId id = AttributeId::CongestionAlgorithm;
    AuditProfile profile{AuditKind::Algorithms};
    if (values == nullptr)
        return profile;
    const auto valueOf = [&](std::string_view name) { return (*values)[fieldIndex(id, name)]; };
    profile.state = valueOf("AlgorithmEnabled") != 0 ? ControlState::On : ControlState::Off;
    for (std::size_t i = 0; i < values->size(); ++i) {
        // The same algorithm works alike in any slot.
        const Field& field = attribute(id).fields[i];
        if (field.element ? *field.element < valueOf("ParameterCount") : field.name != "AlgorithmSlot")
            profile.values[{id, static_cast<std::uint16_t>(i)}] = (*values)[i];
    }
    return profile;
}

bool isOfPortAbove(const FieldRef& field, unsigned lastPort)
{
    return field.attribute == AttributeId::SwitchPortCongestionSetting &&
           field.block * portSettingsPerBlock + fieldOf(field).element.value_or(0) > lastPort;
}

/// Ports that only one of two switches has make no difference, nor does a table that was read from only one.
std::vector<SettingDifference> differencesFrom(const AuditProfile& usual, const AuditProfile& profile)
{
    std::map<FieldRef, SettingDifference> all;
    for (const auto& [field, value] : usual.values)
        all[field].usual = value;
    for (const auto& [field, value] : profile.values)
        all[field].value = value;
    std::vector<SettingDifference> differences;
    for (const auto& [field, pair] : all) {
        const bool inTable = field.attribute == auditedOnSwitches[1] || field.attribute == auditedOnAdapters[1];
        if (inTable && usual.hasTable != profile.hasTable)
            continue;
        if (pair.usual != pair.value && !isOfPortAbove(field, std::min(usual.lastPort, profile.lastPort)))
            differences.push_back({field, pair.usual, pair.value});
    }
    return differences;
}

bool hasSettings(ControlState state)
{
    return state == ControlState::On || state == ControlState::Off;
}

using ProfileMembers = std::map<AuditProfile, std::vector<PortIndex>>;

/// Adds each group of switches to the most common group of larger ones that it agrees with.
void joinSizes(ProfileMembers& members)
{
    // Each is tried against a few only, so that a fabric on which all differ stays quick.
    constexpr std::size_t mostTried = 8;
    std::vector<ProfileMembers::iterator> groups;
    for (auto entry = members.begin(); entry != members.end(); ++entry) {
        if (entry->first.lastPort > 0)
            groups.push_back(entry);
    }
    std::ranges::sort(groups, std::greater(), [](auto entry) {
        return std::tuple(entry->first.lastPort, entry->second.size(), entry->second.front());
    });
    std::vector<ProfileMembers::iterator> kept;
    for (const auto group : groups) {
        const auto larger = std::ranges::find_if(kept, [&](auto other) {
            return other->first.lastPort > group->first.lastPort && differencesFrom(other->first, group->first).empty();
        });
        if (larger != kept.end()) {
            std::ranges::copy(group->second, std::back_inserter((*larger)->second));
            members.erase(group);
        } else {
            kept.push_back(group);
            std::ranges::sort(kept, std::greater(), [](auto entry) { return entry->second.size(); });
            kept.resize(std::min(kept.size(), mostTried));
        }
    }
}

CongestionAudit groupsOf(const ProfileMembers& members)
{
    std::vector<const ProfileMembers::value_type*> order;
    for (const auto& entry : members)
        order.push_back(&entry);
    std::ranges::sort(order, {}, [](const auto* entry) {
        const ControlState state = entry->first.state;
        return std::tuple(entry->first.kind, hasSettings(state) ? ControlState::On : state, ~entry->second.size(),
                          entry->second.front());
    });

    CongestionAudit audit;
    const AuditProfile* usual = nullptr;
    for (const auto* entry : order) {
        const AuditProfile& profile = entry->first;
        AuditGroup group{profile.kind, profile.state, entry->second, false, {}};
        if (hasSettings(profile.state)) {
            group.usual = usual == nullptr || usual->kind != profile.kind;
            usual = group.usual ? &profile : usual;
            group.differences = differencesFrom(*usual, profile);
        }
        audit.push_back(std::move(group));
    }
    return audit;
}

} // namespace

std::vector<ReadItem> congestionAuditItems(const Topology& topology)
{
    std::vector<ReadItem> items;
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        const Node& node = topology.nodeOf(index);
        const Port& port = topology.port(index);
        if (!node.present || node.isAggregationNode() || !(node.isSwitch() ? port.number == 0 : port.linked()))
            continue;
        for (const AttributeId id : node.isSwitch() ? auditedOnSwitches : auditedOnAdapters)
            items.push_back({index, id});
    }
    // They take many MADs each, so the standard settings are known long before.
    for (std::size_t i = 0, standard = items.size(); i < standard; ++i) {
        if (items[i].attribute == auditedOnAdapters.front() &&
            topology.nodeOf(items[i].port).vendorId == nvidiaVendorId)
            items.push_back({items[i].port, AttributeId::CongestionAlgorithm});
    }
    return items;
}

AuditKind auditKindOf(const Topology& topology, ReadItem item)
{
    if (item.attribute == AttributeId::CongestionAlgorithm)
        return AuditKind::Algorithms;
    return topology.nodeOf(item.port).isSwitch() ? AuditKind::Switches : AuditKind::Adapters;
}

Result<Readings> congestionSettingsAt(const History& history, Time time, const std::stop_token& stop)
{
    Readings all;
    for (const AttributeId id : auditedAttributes) {
        auto readings = history.readingsAt({noPort, id}, time, stop);
        if (readings)
            std::ranges::move(*readings, std::back_inserter(all));
        else if (readings.error().kind != ErrorKind::Damaged)
            return readings;
    }
    return all;
}

const char* controlStateName(ControlState state)
{
    constexpr std::array names{translatable("on"), translatable("off"), translatable("unsupported"),
                               translatable("no reply")};
    return names[static_cast<std::size_t>(state)];
}

Phrase settingName(const FieldRef& field)
{
    const Attribute& owner = attribute(field.attribute);
    const std::string name = fmt::format("{} {}", owner.name, owner.fields[field.field].name);
    return field.block == 0 ? name : phrase("{} in block {}", name, field.block);
}

Phrase describeDifference(const SettingDifference& difference, const Phrase& name)
{
    const auto text = [&](const std::optional<std::uint64_t>& value) {
        return value ? formatRawValue(fieldOf(difference.field), *value) : phrase("not set");
    };
    return phrase("{} is {}, usually {}", name, text(difference.value), text(difference.usual));
}

CongestionSettings::Subject CongestionSettings::subjectOf(const Reading& reading)
{
    return {reading.port, reading.attribute == AttributeId::CongestionAlgorithm};
}

bool CongestionSettings::forget(PortIndex endport)
{
    std::size_t erased = 0;
    for (const bool algorithm : {false, true})
        erased += m_held.erase({endport, algorithm}) + m_blocks.erase({endport, algorithm});
    return erased > 0;
}

CongestionSettings::Block CongestionSettings::blockOf(const Reading& reading)
{
    const bool complete = reading.values.size() == attribute(reading.attribute).fields.size();
    return {reading.state, complete ? &*m_values.insert(reading.values).first : nullptr};
}

void CongestionSettings::dropHeld(const Reading& reading)
{
    const auto held = m_held.find(subjectOf(reading));
    if (held != m_held.end() && held->second.erase({reading.attribute, reading.block}) > 0 && held->second.empty())
        m_held.erase(held);
}

bool CongestionSettings::take(const Reading& reading)
{
    if (std::ranges::find(auditedAttributes, reading.attribute) == auditedAttributes.end())
        return false;
    dropHeld(reading);
    const Block block = blockOf(reading);
    const auto [known, isNew] = m_blocks[subjectOf(reading)].try_emplace({reading.attribute, reading.block}, block);
    return std::exchange(known->second, block) != block || isNew;
}

bool CongestionSettings::holdBack(const Reading& reading)
{
    const Block block = blockOf(reading);
    const auto endport = m_blocks.find(subjectOf(reading));
    if (endport != m_blocks.end()) {
        const auto known = endport->second.find({reading.attribute, reading.block});
        // A lost reply must not clear the finding on a device whose settings differ.
        if (known != endport->second.end() && reading.state == SampleState::NoReply)
            return false;
        if (known != endport->second.end() && known->second == block) {
            dropHeld(reading);
            return false;
        }
    }
    m_held[subjectOf(reading)][{reading.attribute, reading.block}] = block;
    return true;
}

bool CongestionSettings::release(const Topology& topology, AuditKind kind)
{
    const std::size_t before = m_held.size();
    for (auto held = m_held.begin(); held != m_held.end();) {
        auto& [subject, blocks] = *held;
        const AttributeId first = blocks.begin()->first.first;
        const bool whole = subject.second || first != blocks.rbegin()->first.first;
        if (auditKindOf(topology, {subject.first, first}) != kind || (!whole && !m_blocks.contains(subject))) {
            ++held;
            continue;
        }
        // Of two blocks with one key, merge() keeps the one that is there.
        blocks.merge(m_blocks[subject]);
        m_blocks[subject] = std::move(blocks);
        held = m_held.erase(held);
    }
    return m_held.size() != before;
}

CongestionAudit CongestionSettings::audit(const Topology& topology) const
{
    ProfileMembers members;
    // Most nodes answer alike, so each distinct answer is decoded once.
    std::map<std::pair<std::uint8_t, Blocks>, std::vector<PortIndex>*> decoded;
    for (const auto& [subject, blocks] : m_blocks) {
        const auto [endport, algorithm] = subject;
        if (algorithm || endport >= topology.ports().size() || !topology.nodeOf(endport).present)
            continue;
        const Node& node = topology.nodeOf(endport);
        std::vector<PortIndex>*& group = decoded[{node.isSwitch() ? node.portCount() : 0, blocks}];
        if (group == nullptr)
            group = &members[profileOf(blocks, node)];
        group->push_back(endport);
    }
    joinSizes(members);
    return groupsOf(members);
}

CongestionAudit CongestionSettings::auditAlgorithms(const Topology& topology) const
{
    std::map<std::uint16_t, std::map<const std::vector<std::uint64_t>*, std::vector<PortIndex>>> byModel;
    for (const auto& [subject, blocks] : m_blocks) {
        const auto [endport, algorithm] = subject;
        const Block& block = blocks.begin()->second;
        if (algorithm && block.state != SampleState::Unsupported && endport < topology.ports().size() &&
            topology.nodeOf(endport).present)
            byModel[topology.nodeOf(endport).deviceId][block.values].push_back(endport);
    }
    CongestionAudit audit;
    for (const auto& [model, answers] : byModel) {
        ProfileMembers members;
        for (const auto& [values, endports] : answers) {
            std::vector<PortIndex>& alike = members[algorithmProfileOf(values)];
            alike.insert(alike.end(), endports.begin(), endports.end());
            std::ranges::sort(alike);
        }
        std::ranges::move(groupsOf(members), std::back_inserter(audit));
    }
    return audit;
}

CongestionAudit auditAlgorithms(const Topology& topology, const Readings& readings)
{
    CongestionSettings settings;
    for (const Reading& reading : readings) {
        if (reading.attribute == AttributeId::CongestionAlgorithm)
            settings.take(reading);
    }
    return settings.auditAlgorithms(topology);
}

CongestionAudit auditCongestion(const Topology& topology, const Readings& readings)
{
    CongestionSettings settings;
    for (const Reading& reading : readings)
        settings.take(reading);
    return settings.audit(topology);
}

} // namespace ibscope
