// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/output.h"

#include "catalog/amounts.h"
#include "fabric/structure/structure.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ibscope {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson jsonOf(PortId id)
{
    return {{"guid", formatGuid(id.node)}, {"port", id.number}};
}

OrderedJson jsonOf(const Topology& topology, PortIndex port)
{
    if (port == noPort)
        return nullptr;
    OrderedJson json = jsonOf(topology.idOf(port));
    json["name"] = topology.nodeOf(port).name;
    json["lid"] = topology.port(topology.endportOf(port)).lid;
    const std::string label = labelOf(topology, port);
    json["label"] = label.empty() ? OrderedJson() : OrderedJson(label);
    return json;
}

OrderedJson jsonOf(const Topology& topology, const std::vector<PortIndex>& ports)
{
    OrderedJson list = OrderedJson::array();
    for (const PortIndex port : ports)
        list.push_back(jsonOf(topology.idOf(port)));
    return list;
}

OrderedJson jsonOf(Time time)
{
    return time == Time{} ? OrderedJson() : OrderedJson(formatTime(time));
}

OrderedJson jsonOf(const Topology& topology, const Finding& finding)
{
    OrderedJson ports = jsonOf(topology, finding.ports);
    for (const PortId id : finding.absentPorts)
        ports.push_back(jsonOf(id));
    return {{"id", finding.id},
            {"kind", finding.kind},
            {"severity", severityName(finding.severity)},
            {"summary", finding.summary},
            {"evidence", finding.evidence},
            {"next_step", finding.nextStep},
            {"ticket_line", finding.ticketLine},
            {"since", jsonOf(finding.since)},
            {"last_seen", jsonOf(finding.lastSeen)},
            {"ports", std::move(ports)},
            {"victims", jsonOf(topology, finding.victims)},
            {"root_jobs", finding.rootJobs},
            {"victim_jobs", finding.victimJobs}};
}

template <typename Number>
OrderedJson jsonOf(const std::optional<Number>& number)
{
    return number ? OrderedJson(*number) : OrderedJson();
}

OrderedJson coverageAsJson(const Verdict& verdict)
{
    OrderedJson needsLonger = OrderedJson::array();
    for (const Finding& finding : verdict.findings) {
        if (finding.needsLonger)
            needsLonger.push_back(finding.id);
    }
    const Coverage& coverage = verdict.coverage;
    const std::vector<std::string> gaps = verdict.gaps();
    return {{"outcome", outcomeName(verdict.outcome())},
            {"complete", gaps.empty()},
            {"gaps", gaps},
            {"fabric_in_sight", verdict.fabricInSight()},
            {"partial_view", coverage.limits.partial},
            {"remembered", verdict.watch.recall == Recall::Recalled},
            {"unread_lines", coverage.limits.unreadLines},
            {"damage", verdict.damage},
            {"links", coverage.links},
            {"links_to_unknown_devices", coverage.linksToSilentNodes},
            {"counters", verdict.watch.since.has_value()},
            {"ports_linked", coverage.portsLinked},
            {"ports_asked", coverage.portsAsked},
            {"ports_answered", coverage.portsAnswered},
            {"cable_ends_read", verdict.watch.cableEndsRead},
            {"cable_ends_unread", verdict.watch.cableEndsUnread},
            {"from", jsonOf(verdict.stretch ? verdict.stretch->range.from : Time{})},
            {"to", jsonOf(verdict.stretch ? verdict.stretch->range.to : Time{})},
            {"watched_s", toSeconds(verdict.watched)},
            {"watched_long_enough", verdict.watch.longEnough},
            {"needs_longer", std::move(needsLonger)}};
}

OrderedJson topListsAsJson(const TopLists& lists, const Topology& topology)
{
    const auto listOf = [&](const std::vector<TopEntry>& entries, const auto& addFigures) {
        OrderedJson list = OrderedJson::array();
        for (const TopEntry& entry : entries) {
            OrderedJson json = jsonOf(topology, entry.port);
            addFigures(json, entry);
            json["lower_bound"] = entry.lowerBound;
            list.push_back(std::move(json));
        }
        return list;
    };
    const auto addLoad = [](OrderedJson& json, const TopEntry& entry) {
        json["load"] = jsonOf(entry.share);
        json["bytes_per_s"] = entry.amount * bytesPerWord;
    };
    const auto addWait = [](OrderedJson& json, const TopEntry& entry) {
        json["wait_share"] = jsonOf(entry.share);
        json["wait_ticks_per_s"] = entry.amount;
    };
    const auto addErrors = [](OrderedJson& json, const TopEntry& entry) { json["errors"] = entry.errors; };
    return {{"from", jsonOf(lists.range.from)},
            {"to", jsonOf(lists.range.to)},
            {"busiest", listOf(lists.busiest, addLoad)},
            {"most_stalled", listOf(lists.mostStalled, addWait)},
            {"most_errors", listOf(lists.mostErrors, addErrors)}};
}

std::string documentOf(const OrderedJson& json)
{
    return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

std::string describeHopCounters(const Hop& hop)
{
    const std::string unknown = localized("unknown");
    const auto share = [](double value) { return localized("{:.1f}%", value * 100); };
    std::string load = hop.wordsPerSecond ? formatRate(*hop.wordsPerSecond, Unit::Words) : unknown;
    if (hop.load)
        load = localized("{} ({})", share(*hop.load), load);
    std::string wait = hop.waitTicksPerSecond ? localized("{:.0f} ticks/s", *hop.waitTicksPerSecond) : unknown;
    if (hop.waitShare)
        wait = localized("about {} ({})", share(*hop.waitShare), wait);
    std::string errors = hop.errorRate ? formatRate(*hop.errorRate, Unit::Events) : unknown;
    if (hop.errorCount)
        errors = localized("{} ({} in all)", errors, *hop.errorCount);
    return localized("load {}, wait {}, errors {}", load, wait, errors);
}

} // namespace

std::string findingsAsText(const Findings& findings, const Topology& topology, bool withLastSeen)
{
    std::string text;
    for (const Finding& finding : findings) {
        text += fmt::format("[{}] {}\n", localized(severityName(finding.severity)), finding.summary);
        const auto addLine = [&text](const std::string& line) { text += "    " + line + '\n'; };
        std::ranges::for_each(finding.evidence, addLine);
        if (!finding.victims.empty())
            addLine(localized("Victims: {}", wordsOf(namePorts(topology, finding.victims), topology)));
        if (finding.since != Time{})
            addLine(localized("Since: {}", formatTime(finding.since)));
        if (withLastSeen && finding.since != Time{})
            addLine(localized("Last seen: {}", formatTime(finding.lastSeen)));
        addLine(localized("Next: {}", finding.nextStep));
        for (std::size_t i = 0; i < finding.ports.size() && finding.ports.size() <= 2; ++i) {
            const PortId id = topology.idOf(finding.ports[i]);
            const std::string label = labelOf(topology, finding.ports[i]);
            addLine(localized("Port: {}/{} ({}{})", formatGuid(id.node), id.number,
                              shortNameOf(topology, topology.port(finding.ports[i]).node),
                              label.empty() ? "" : ", " + label));
        }
        for (const PortId id : finding.absentPorts)
            addLine(localized("Port: {}/{} (absent)", formatGuid(id.node), id.number));
        text += '\n';
    }
    return text;
}

std::string topListsAsText(const TopLists& lists, const Topology& topology)
{
    std::string text;
    const auto add = [&](const std::string& title, const std::vector<TopEntry>& entries, std::optional<Unit> unit) {
        if (!entries.empty())
            text += title + '\n';
        for (const TopEntry& entry : entries) {
            const std::string figure = !unit ? std::to_string(entry.errors)
                                       : entry.share
                                           ? fmt::format("{:.{}f}%", *entry.share * 100, *entry.share < 0.001 ? 3 : 1)
                                           : formatRate(entry.amount, *unit);
            text += fmt::format("    {:>10}  {}\n", (entry.lowerBound ? "≥ " : "") + figure,
                                describePort(topology, entry.port));
        }
    };
    add(localized("Busiest ports"), lists.busiest, Unit::Words);
    add(localized("Most stalled ports"), lists.mostStalled, Unit::Ticks);
    add(localized("Ports with most errors"), lists.mostErrors, std::nullopt);
    return text.empty() ? text : text + '\n';
}

std::string describeVerdict(const Verdict& verdict)
{
    const auto count = [&](Severity severity) {
        return std::ranges::count(verdict.findings, severity, &Finding::severity);
    };
    std::string text = localized("Errors: {}, warnings: {}, notes: {}.", count(Severity::Error),
                                 count(Severity::Warning), count(Severity::Info));
    if (verdict.watch.since && verdict.fabricInSight()) {
        text +=
            ' ' + localized("{} of {} ports answered.", verdict.coverage.portsAnswered, verdict.coverage.portsAsked);
        text += ' ' + verdict.cableScope();
        if (verdict.stretch)
            text += ' ' + localized("From {} to {}.", formatTime(verdict.stretch->range.from),
                                    formatTime(verdict.stretch->range.to));
        else if (verdict.watched > Duration::zero())
            text += ' ' + localized("Watched for {}.", describeSpan(verdict.watched));
    }
    if (verdict.plan)
        text += ' ' + localized("{} of the {} cables of {} are as planned.", verdict.plan->asPlanned,
                                verdict.plan->cables, verdict.plan->name);
    if (verdict.watch.recall == Recall::FirstLook && !verdict.plan && verdict.watch.memoryProblem.empty())
        text += ' ' + localized("This is a first look, so what was already missing may not show.");
    for (const std::string& gap : verdict.gaps())
        text += ' ' + gap;
    return text;
}

std::string verdictAsJson(const Verdict& verdict, const Topology& topology, const std::optional<TopLists>& top)
{
    OrderedJson list = OrderedJson::array();
    for (const Finding& finding : verdict.findings)
        list.push_back(jsonOf(topology, finding));
    OrderedJson all{{"findings", std::move(list)}, {"coverage", coverageAsJson(verdict)}};
    if (const auto& plan = verdict.plan) {
        all["plan"] = {{"name", plan->name},
                       {"cables", plan->cables},
                       {"as_planned", plan->asPlanned},
                       {"unconfirmed", plan->unconfirmed},
                       {"unread_lines", plan->unreadLines},
                       {"uncovered", plan->uncovered}};
    }
    if (top)
        all["top"] = topListsAsJson(*top, topology);
    return documentOf(all);
}

std::string findingAsJson(const Finding& finding, const Topology& topology)
{
    return documentOf(jsonOf(topology, finding));
}

std::string hopsAsText(const std::vector<Hop>& hops, const Topology& topology)
{
    std::string text =
        localized("Static route, from the forwarding tables. With adaptive routing, packets may take others.") + '\n';
    const auto end = [&](PortIndex port) {
        return port == noPort ? localized("unknown")
                              : localized("{} (LID {})", describePort(topology, port),
                                          topology.port(topology.endportOf(port)).lid);
    };
    std::size_t number = 0;
    for (const Hop& hop : hops)
        text += fmt::format("{:>2}  {} -> {}  {}\n      {}\n", ++number, end(hop.from), end(hop.to), rateName(hop.rate),
                            describeHopCounters(hop));
    return hops.empty() ? text + localized("Both ends are the same port.") + '\n' : text;
}

std::string hopsAsJson(const std::vector<Hop>& hops, const Topology& topology)
{
    OrderedJson list = OrderedJson::array();
    for (const Hop& hop : hops) {
        const auto bytes = hop.wordsPerSecond ? std::optional(*hop.wordsPerSecond * bytesPerWord) : std::nullopt;
        list.push_back({{"from", jsonOf(topology, hop.from)},
                        {"to", jsonOf(topology, hop.to)},
                        {"width", widthName(hop.rate.lanes)},
                        {"speed", speedName(hop.rate.speed)},
                        {"bytes_per_s", jsonOf(bytes)},
                        {"load", jsonOf(hop.load)},
                        {"wait_ticks_per_s", jsonOf(hop.waitTicksPerSecond)},
                        {"wait_share", jsonOf(hop.waitShare)},
                        {"errors_per_s", jsonOf(hop.errorRate)},
                        {"errors", jsonOf(hop.errorCount)}});
    }
    return documentOf({{"route", "static"}, {"hops", std::move(list)}});
}

std::string differencesAsText(const std::vector<Difference>& differences)
{
    std::string text;
    for (const Difference& difference : differences) {
        const bool both = !difference.before.empty() && !difference.after.empty();
        const std::string change = wordsOf(difference.before) + (both ? " -> " : "") + wordsOf(difference.after);
        text += fmt::format("{}: {}{}\n", wordsOf(describeDifferenceKind(difference.kind)), wordsOf(difference.subject),
                            change.empty() ? "" : " (" + change + ')');
    }
    return text;
}

std::string differencesAsJson(const std::vector<Difference>& differences)
{
    const auto side = [](const Phrase& text) {
        return text.empty() ? OrderedJson() : OrderedJson(wordsOf(text, Wording::English));
    };
    OrderedJson list = OrderedJson::array();
    for (const Difference& difference : differences) {
        OrderedJson ports = OrderedJson::array();
        for (const PortId id : difference.ports)
            ports.push_back(jsonOf(id));
        list.push_back({{"kind", differenceKindName(difference.kind)},
                        {"subject", wordsOf(difference.subject, Wording::English)},
                        {"before", side(difference.before)},
                        {"after", side(difference.after)},
                        {"ports", std::move(ports)}});
    }
    return documentOf({{"differences", std::move(list)}});
}

} // namespace ibscope
