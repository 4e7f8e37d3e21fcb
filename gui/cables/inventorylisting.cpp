// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/inventorylisting.h"

#include "fabric/structure/structure.h"
#include "gui/cables/hardwarecells.h"

namespace ibscope {
namespace {

enum class InventoryColumn : std::uint8_t {
    Node,
    Model,
    Firmware,
    Temperature,
    Fans,
    Uptime,
    Notes,
    Manager,
    Psid,
    PartNumber,
    Serial,
    Guid
};

ListCell fansCell(const std::vector<Fan>& fans)
{
    if (fans.empty())
        return {};
    const auto good = std::ranges::count_if(fans, [](const Fan& fan) { return !fan.tooSlow && !fan.tooFast; });
    std::vector<Phrase> speeds;
    speeds.reserve(fans.size());
    for (const Fan& fan : fans)
        speeds.push_back(phrase("fan {}: {}", fan.number, fan.rpm ? phrase("{} rpm", *fan.rpm) : missingPhrase()));
    return {.text = phrase("{} of {} good", good, fans.size()), .toolTip = speeds};
}

ListCell managerCell(const std::optional<ManagerOnNode>& manager)
{
    if (!manager)
        return {.text = {}};
    const Phrase state = phrase(manager->state.c_str());
    return {.text = manager->priority ? phrase("{}, priority {}", state, *manager->priority) : state};
}

class InventoryListing : public Listing {
public:
    explicit InventoryListing(HardwarePtr hardware)
        : m_hardware(std::move(hardware)), m_items(listInventory(*m_hardware))
    {
    }

    const TopologyPtr& topology() const override { return m_hardware->topology(); }
    std::size_t size() const override { return m_items.size(); }
    Selection subject(std::size_t item) const override { return Selection::ofNode(m_items[item].hardware.node); }
    bool isTroubled(std::size_t item) const override { return weightAt(item) != HardwareNote::Weight::Remark; }

    std::vector<PortIndex> ports(std::size_t item) const override
    {
        std::vector<PortIndex> all = topology()->node(m_items[item].hardware.node).ports;
        std::erase(all, noPort);
        return all;
    }

    bool mentions(std::size_t item, std::string_view text) const override
    {
        const NodeHardware& node = m_items[item].hardware;
        return anyMentions({node.model, node.firmware, node.psid, node.partNumber, node.serial}, text);
    }

    std::string_view filterName(int column) const override
    {
        constexpr std::array names{"node", "model", "firmware",         "ChipTemperature", "",         "Uptime", "",
                                   "",     "psid",  "node_part_number", "node_serial",     "node_guid"};
        static_assert(names.size() == std::size_t(InventoryColumn::Guid) + 1);
        return names[std::size_t(column)];
    }

    ListCell cell(std::size_t item, int column) const override
    {
        const NodeHardware& node = m_items[item].hardware;
        switch (InventoryColumn(column)) {
        case InventoryColumn::Node:
            return {.text = shortNameOf(*topology(), node.node), .weight = weightAt(item)};
        case InventoryColumn::Model:
            return outsideTextCell(node.model, node.read);
        case InventoryColumn::Firmware:
            return outsideTextCell(node.firmware, node.read);
        case InventoryColumn::Temperature:
            return gaugeCell(node.temperature, Unit::Celsius, node.temperatureRead);
        case InventoryColumn::Fans:
            return fansCell(node.fans);
        case InventoryColumn::Uptime:
            return node.uptime ? ListCell{durationPhrase(*node.uptime), toSeconds(*node.uptime)}
                               : absentCell(node.read);
        case InventoryColumn::Notes:
            return notesCell(m_items[item].notes);
        case InventoryColumn::Manager:
            return managerCell(node.manager);
        case InventoryColumn::Psid:
            return outsideTextCell(node.psid, node.read);
        case InventoryColumn::PartNumber:
            return outsideTextCell(node.partNumber, node.read);
        case InventoryColumn::Serial:
            return outsideTextCell(node.serial, node.read);
        case InventoryColumn::Guid:
            break;
        }
        return {.text = formatGuid(topology()->node(node.node).guid)};
    }

private:
    HardwareNote::Weight weightAt(std::size_t item) const
    {
        return m_items[item].notes.empty() ? HardwareNote::Weight::Remark : m_items[item].notes.front().weight;
    }

    HardwarePtr m_hardware;
    std::vector<InventoryItem> m_items;
};

} // namespace

std::vector<TableColumn> inventoryListColumns()
{
    return {{phrase("Node")},
            {phrase("Model")},
            {phrase("Firmware")},
            {phrase("Temperature"), {}, true, "°C"},
            {phrase("Fans")},
            {phrase("Uptime"), {}, true, "s"},
            {phrase("Notes")},
            {phrase("Subnet manager")},
            {"PSID"},
            {phrase("Part number")},
            {phrase("Serial")},
            {phrase("Node GUID")}};
}

ListingPtr makeInventoryListing(HardwarePtr hardware)
{
    return std::make_shared<InventoryListing>(std::move(hardware));
}

} // namespace ibscope
