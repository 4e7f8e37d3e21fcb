// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/ticket.h"

#include "history/cables/cablelist.h"

#include <algorithm>

namespace ibscope {
namespace {

Phrase describeIdentity(std::string_view maker, std::string_view partNumber, const std::string& serial,
                        std::optional<float> metres)
{
    std::vector<Phrase> parts;
    if (const std::string product(trimmed(fmt::format("{} {}", maker, partNumber))); !product.empty())
        parts.emplace_back(product);
    if (!serial.empty())
        parts.push_back(phrase("serial {}", serial));
    if (metres)
        parts.emplace_back(fmt::format("{:g} m", *metres));
    return parts.empty() ? Phrase() : Phrase(std::move(parts));
}

std::string ticketEnd(const Topology& topology, PortIndex port, const Phrase& part, Wording wording)
{
    const PortId id = topology.idOf(port);
    const std::string rate = rateName(topology.port(port).rate);
    return fmt::format("{} ({}/{}{}{}){}{}", wordsOf(namePort(topology, port), wording), formatGuid(id.node), id.number,
                       rate.empty() ? "" : ", ", rate, part.empty() ? "" : ": ", wordsOf(part, wording));
}

Phrase nextStepForCable(const Cable& cable)
{
    if (cable.down)
        return phrase("Check that the far end is plugged in and powered, then reseat both ends.");
    if (cable.weight == HardwareNote::Weight::Remark)
        return phrase("Nothing that was read is beyond a limit.");
    if (cable.margin && cable.margin->grade != Margin::Grade::Within && cable.margin->level == Level::Temperature)
        return phrase("Check the airflow at the module. If its neighbours are cooler, replace it.");
    return phrase("Clean and reseat both ends. If that does not help, replace the cable.");
}

} // namespace

Phrase describePart(const Hardware& hardware, PortIndex port)
{
    if (!hardware.topology() || port >= hardware.topology()->ports().size())
        return {};
    if (const Port& named = hardware.topology()->port(port); named.number == 0) {
        const NodeHardware node = hardware.node(named.node);
        return node.serial.empty() ? Phrase() : describeIdentity(node.model, node.partNumber, node.serial, {});
    }
    const Module module = hardware.end(port).module;
    return describeIdentity(module.vendor, module.partNumber, module.serial, module.metres);
}

std::string ticketLineOf(const Finding& finding, const FindingData& data, const Topology& topology, Wording wording)
{
    const auto words = [&](const Phrase& part) { return wordsOf(part, topology, wording); };
    std::string line = fmt::format("[{}] {}", words(phrase(severityName(finding.severity))), finding.summary);
    for (std::size_t i = 0; i < std::min(data.ports.size(), mostPortsInATicket); ++i) {
        if (data.ports[i] < topology.ports().size())
            line += " | " + ticketEnd(topology, data.ports[i], i < data.parts.size() ? data.parts[i] : "", wording);
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(finding.absentPorts.size(), 2); ++i)
        line += fmt::format(" | {}/{}", formatGuid(finding.absentPorts[i].node), finding.absentPorts[i].number);
    for (std::size_t i = 0; i < std::min<std::size_t>(finding.evidence.size(), 3); ++i)
        line += " | " + finding.evidence[i];
    if (finding.since != Time{})
        line += " | " + words(phrase("since {}", formatTime(finding.since)));
    if (!finding.nextStep.empty())
        line += " | " + words(phrase("Next: {}", finding.nextStep));
    return line;
}

std::string cableTicketLine(const Hardware& hardware, PortIndex port, Wording wording)
{
    const Topology& topology = *hardware.topology();
    const std::vector<Cable> cables = listCables(hardware, {&port, 1});
    if (cables.empty())
        return ticketEnd(topology, port, describePart(hardware, port), wording);
    std::string line;
    for (const PortIndex end : cables.front().ends) {
        if (end == noPort)
            continue;
        line += ticketEnd(topology, end, describePart(hardware, end), wording) + " | ";
        if (const Phrase notes = joinNotes(notesOn(hardware.end(end), topology)); !notes.empty())
            line += wordsOf(notes, wording) + " | ";
    }
    return line + wordsOf(phrase("Next: {}", nextStepForCable(cables.front())), wording);
}

} // namespace ibscope
