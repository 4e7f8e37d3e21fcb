// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/amounts.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/readhardware.h"
#include "cli/reportoptions.h"
#include "fabric/structure/structure.h"
#include "files/export/hardwaretables.h"

namespace ibscope {
namespace {

Result<void> printInventory(const Topology& topology, std::span<const InventoryItem> items)
{
    std::vector<std::vector<std::string>> rows{{localized("Node"), localized("Model"), localized("Serial"),
                                                localized("Firmware"), "PSID", localized("Temperature"),
                                                localized("Uptime"), localized("Subnet manager"), localized("Notes")}};
    for (const auto& [known, newer, notes] : items) {
        rows.push_back({shortNameOf(topology, known.node), known.model, known.serial, known.firmware, known.psid,
                        known.temperature ? formatFixed(*known.temperature, 0, Unit::Celsius) : "",
                        known.uptime ? wordsOf(nameSpan(*known.uptime)) : "", known.manager ? known.manager->state : "",
                        wordsOf(joinNotes(notes))});
    }
    return printColumns(rows);
}

class InventoryCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        std::vector<Option> all = m_stretch.options(translatable("Only these nodes"));
        all.push_back(exportFormatOption(m_format));
        return all;
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string>) override
    {
        // Every node is read, since firmware is judged against all like devices.
        return readHardware(spec, m_stretch, {.attributes = {nodeAttributes().begin(), nodeAttributes().end()}})
            .and_then([this](const ChosenHardware& chosen) { return print(chosen); })
            .map([] { return ExitStatus::Done; });
    }

private:
    Result<void> print(const ChosenHardware& chosen) const
    {
        const TopologyPtr& topology = chosen.hardware.topology();
        std::vector<InventoryItem> items = listInventory(chosen.hardware);
        // Scripts get a row for every node.
        for (NodeIndex node = 0; node < topology->nodes().size() && m_format != ExportFormat::Text; ++node) {
            if (topology->node(node).present && topology->node(node).isAggregationNode())
                items.push_back({chosen.hardware.node(node)});
        }
        std::vector<bool> named(topology->nodes().size(), chosen.ports.empty());
        for (const PortIndex port : chosen.ports)
            named[topology->port(port).node] = true;
        std::erase_if(items, [&](const InventoryItem& item) { return !named[item.hardware.node]; });
        if (m_format == ExportFormat::Text)
            return printInventory(*topology, items);
        return exportTable(tabulateInventory(topology, std::move(items)), m_format, printResult,
                           [](double) { return !stopRequested(); });
    }

    StretchOptions m_stretch;
    ExportFormat m_format = ExportFormat::Text;
};

const CliCommandRegistration
    inventoryRegistration({"inventory", "", translatable("List the nodes with their models, firmware and temperatures"),
                           createCliCommand<InventoryCommand>});

} // namespace
} // namespace ibscope
