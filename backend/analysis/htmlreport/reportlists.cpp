// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/htmlreport/reportlists.h"

#include "analysis/advice.h"
#include "analysis/kindtitles.h"
#include "analysis/ticket.h"
#include "base/naturalorder.h"
#include "catalog/amounts.h"
#include "fabric/event.h"
#include "fabric/structure/structure.h"
#include "history/cables/cablelist.h"

#include <algorithm>
#include <set>

namespace ibscope {
namespace {

using HtmlRows = std::vector<std::vector<Html>>;

Html tableIfAny(const HtmlRows& rows)
{
    return rows.size() > 1 ? htmlTable(rows) : Html();
}

bool isInReport(const ReportContent& content, PortIndex port)
{
    return content.ports.empty() ? port != noPort : port < content.ports.size() && content.ports[port];
}

/// These say in their evidence which cable goes where.
bool evidenceGivesSteps(const Finding& finding)
{
    constexpr std::array<std::string_view, 8> kinds{"missing-switch", "miscabled",       "missing-cable",
                                                    "missing-node",   "unplanned-cable", "uneven-uplinks",
                                                    "wrong-rail",     "missing-adapter"};
    return std::ranges::find(kinds, finding.kind) != kinds.end();
}

} // namespace

Html listCableWork(const ReportContent& content, const Hardware& hardware)
{
    constexpr std::size_t mostModules = 8;
    HtmlRows rows{{localized("Done"), localized("Finding"), localized("What to do"), localized("Modules")}};
    std::size_t number = 0;
    for (const Finding& finding : content.verdict.findings) {
        ++number;
        if (finding.severity == Severity::Info || !isCableWork(finding.kind))
            continue;
        Html steps = htmlElement("b", finding.summary);
        for (const std::string& line : evidenceGivesSteps(finding) ? finding.evidence : std::vector<std::string>())
            steps += htmlElement("div", line);
        Html modules;
        for (const PortIndex port : std::span(finding.ports).first(std::min(finding.ports.size(), mostModules))) {
            if (const Phrase part = describePart(hardware, port); !part.empty())
                modules += htmlElement("div", wordsOf(phrase("{}: {}", namePortOrSwitch(*content.topology, port), part),
                                                      *content.topology));
        }
        rows.push_back({htmlElement("span class='box'", {}),
                        htmlElement(fmt::format("a href='#f{}'", number), std::to_string(number)),
                        steps + htmlElement("div", wordsOf(withoutCommands(finding.data->nextStep), *content.topology)),
                        modules});
    }
    return tableIfAny(rows);
}

Html listAllCables(const ReportContent& content, const Hardware& hardware)
{
    const Topology& topology = *hardware.topology();
    const auto nodeName = [&](PortIndex port) -> const std::string& {
        return shortNameOf(topology, topology.port(port).node);
    };
    std::vector<Cable> cables = listCables(hardware);
    std::erase_if(cables, [&](const Cable& cable) {
        return !isInReport(content, cable.ends[0]) && !isInReport(content, cable.ends[1]);
    });
    // In the order in which one walks along the switches.
    std::ranges::sort(cables, [&](const Cable& first, const Cable& second) {
        const Port& one = topology.port(first.ends[0]);
        const Port& other = topology.port(second.ends[0]);
        return one.node == other.node ? one.number < other.number
                                      : naturallyLess(nodeName(first.ends[0]), nodeName(second.ends[0]));
    });
    HtmlRows rows{{localized("Node"), localized("Port"), localized("Module"), localized("Peer"), localized("Peer port"),
                   localized("Peer module"), localized("Link"), localized("Notes")}};
    for (const Cable& cable : cables) {
        std::vector<Html>& row = rows.emplace_back();
        Html notes;
        for (const PortIndex end : cable.ends) {
            if (end == noPort) {
                row.resize(row.size() + 3);
                continue;
            }
            row.insert(row.end(), {nodeName(end), htmlElement("span class='whole'", numberAndLabel(topology, end)),
                                   wordsOf(describePart(hardware, end))});
            std::vector<HardwareNote> own = notesOn(hardware.end(end), topology);
            std::erase_if(own, [](const HardwareNote& note) { return note.weight == HardwareNote::Weight::Remark; });
            if (!own.empty())
                notes += htmlElement("div", wordsOf(phrase("{}: {}", nodeName(end), joinNotes(own))));
        }
        row.insert(row.end(), {cable.down ? localized("down") : rateName(linkRateOf(topology, cable.ends[0])), notes});
    }
    return tableIfAny(rows);
}

Html listNodes(const ReportContent& content, const Hardware& hardware)
{
    const Topology& topology = *hardware.topology();
    HtmlRows rows{{localized("Node"), "GUID", localized("Model"), localized("Serial"), localized("Firmware"), "PSID",
                   localized("Temperature"), localized("Notes")}};
    for (const auto& [known, newer, notes] : listInventory(hardware)) {
        const Node& node = topology.node(known.node);
        if (std::ranges::any_of(node.ports, [&](PortIndex port) { return isInReport(content, port); })) {
            rows.push_back({shortNameOf(topology, known.node), htmlElement("code", formatGuid(node.guid)), known.model,
                            known.serial, known.firmware, known.psid,
                            known.temperature ? formatFixed(*known.temperature, 0, Unit::Celsius) : "",
                            wordsOf(joinNotes(notes))});
        }
    }
    return tableIfAny(rows);
}

Result<Html> listNamedJobs(const ReportContent& content)
{
    std::set<std::string> ids;
    for (const Finding& finding : content.verdict.findings) {
        ids.insert(finding.rootJobs.begin(), finding.rootJobs.end());
        ids.insert(finding.victimJobs.begin(), finding.victimJobs.end());
    }
    if (ids.empty())
        return Html();
    return content.history->jobs({content.range}).map([&](const SlurmJobs& jobs) {
        HtmlRows rows{{localized("Job"), localized("Name"), localized("User"), localized("Hosts"), localized("Start"),
                       localized("End")}};
        for (const SlurmJob& job : (content.withJobNames ? jobs : withoutNamesAndUsers(jobs)).list) {
            if (ids.contains(job.id))
                rows.push_back({job.id, job.name, job.user, job.hosts, reportTime(job.start),
                                job.end ? reportTime(*job.end) : ""});
        }
        return tableIfAny(rows);
    });
}

Result<Html> listMarkers(const ReportContent& content)
{
    HtmlRows rows{{localized("Time"), localized("Note")}};
    const auto events = content.history->events(content.range);
    if (!events)
        return failureOf(events);
    const TopologyPtr newest = content.history->topologyAt(Time::max());
    for (const Event& event : *events) {
        if (event.kind == EventKind::Marker || event.kind == EventKind::Accepted)
            rows.push_back({reportTime(event.time), wordsOf(describeEvent(event, *newest), *newest)});
    }
    return tableIfAny(rows);
}

} // namespace ibscope
