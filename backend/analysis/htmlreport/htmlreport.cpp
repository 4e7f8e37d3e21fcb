// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/htmlreport/htmlreport.h"

#include "analysis/advice.h"
#include "analysis/htmlreport/reportlists.h"
#include "analysis/htmlreport/svgcharts.h"
#include "analysis/output.h"
#include "fabric/structure/structure.h"

#include <algorithm>

namespace ibscope {
namespace {

constexpr std::string_view reportHead = R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --muted: #5b6470; --rule: #d5d9df; }
@media (prefers-color-scheme: dark) { :root { --muted: #a4adb8; --rule: #3d434b; } }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 70em; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.6em; margin: 0; }
h2 { font-size: 1.25em; margin: 1.6em 0 .5em; break-after: avoid; }
h3 { font-size: 1em; margin: 0; }
summary h2 { display: inline-block; margin-top: 1em; }
summary { cursor: pointer; }
nav a { margin-right: 1.2em; }
p, ul { margin: .35em 0; }
.muted, figcaption { color: var(--muted); }
.error { --tone: #d03b3b; } .warning { --tone: #d98a00; } .info { --tone: #5b8bc9; } .good { --tone: #2e9e5b; }
article, .verdict { border-left: 5px solid var(--tone); padding: .3em .9em; margin: .9em 0; overflow-wrap: anywhere; }
article { break-inside: avoid; }
.verdict b { font-size: 1.35em; }
.ports { columns: 22em; }
blockquote { margin: .4em 0; font-style: italic; }
table { border-collapse: collapse; width: 100%; font-size: .88em; }
th, td { text-align: left; vertical-align: top; padding: .3em .7em .3em 0; border-bottom: 1px solid var(--rule); }
tr { break-inside: avoid; }
.whole, th { white-space: nowrap; }
.box { display: inline-block; width: 1em; height: 1em; border: 1px solid; }
figure { margin: .6em 0; max-width: 60em; }
figcaption { font-size: .85em; }
figcaption span { display: inline-block; margin-right: 1em; }
svg text { font-size: 12px; fill: var(--muted); }
svg path { fill: none; stroke: currentColor; }
svg .grid { stroke: var(--rule); }
svg .line { stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
svg .spread { stroke-width: 3; opacity: .35; }
.s0 { color: #2a78d6; } .s1 { color: #e0662b; } .s2 { color: #1b9e77; }
.s3 { color: #b455c4; } .s4 { color: #b39200; } .s5 { color: #7c8794; }
@media print { nav { display: none; } body { font-size: 10pt; margin: 0; } }
</style>
)";

/// Each costs a few queries of the history, and nobody reads on past these.
constexpr std::size_t mostChartedFindings = 40;

Html verdictBlock(const ReportContent& content)
{
    const Verdict& verdict = content.verdict;
    const bool hasErrors = std::ranges::count(verdict.findings, Severity::Error, &Finding::severity) > 0;
    const auto block = [&](std::string_view tone, const std::string& headline) {
        return htmlElement(fmt::format("div class='verdict {}'", tone),
                           htmlElement("b", headline) + htmlElement("p", describeVerdict(verdict)));
    };
    switch (verdict.outcome()) {
    case Verdict::Outcome::Healthy:
        return block("good", localized("No problems found"));
    case Verdict::Outcome::Incomplete:
        return block("info", localized("No problems in what was seen"));
    case Verdict::Outcome::Troubled:
        return block(hasErrors ? "error" : "warning", localized("The fabric needs attention"));
    case Verdict::Outcome::Blind:
        break;
    }
    return block("error", localized("The check is incomplete"));
}

Html coverageTable(const ReportContent& content)
{
    const Verdict& verdict = content.verdict;
    const auto countNodes = [&](bool switches) {
        return std::to_string(std::ranges::count_if(content.topology->nodes(), [&](const Node& node) {
            return node.present && node.isSwitch() == switches && !node.isAggregationNode();
        }));
    };
    const Topology& topology = *content.topology;
    std::size_t cables = 0;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        const PortIndex peer = topology.port(port).peer;
        cables += peer != noPort && port < peer && !isInternalLink(topology, port) ? 1 : 0;
    }
    const TimeRange watched = verdict.stretch ? verdict.stretch->range
                              : verdict.watch.since
                                  ? TimeRange{*verdict.watch.since, *verdict.watch.since + verdict.watched}
                                  : TimeRange{};
    const bool counted = verdict.stretch || verdict.watch.since;
    return htmlTable(
        {{localized("Switches"), localized("Adapters"), localized("Links"), localized("Ports that answered"),
          localized("Counters from"), localized("Counters until"), localized("Narrowed to")},
         {countNodes(true), countNodes(false), std::to_string(cables),
          counted ? localized("{} of {}", verdict.coverage.portsAnswered, verdict.coverage.portsAsked)
                  : localized("No counters were read"),
          counted ? reportTime(watched.from) : "", counted ? reportTime(watched.to) : "", content.narrowedTo}});
}

Html noteBlock(const ReportNote& note)
{
    const std::string who = note.user.empty()
                                ? localized("Acknowledged.")
                                : localized("Acknowledged by {} at {}.", note.user, reportTime(note.time));
    return htmlElement("blockquote", who + ' ' + note.text);
}

/// Sentences name only the first few of many ports.
Html allPortsBlock(const std::string& title, const std::vector<PortIndex>& ports, const Topology& topology)
{
    Html items;
    for (const PortIndex port : ports)
        items += htmlElement("li", wordsOf(namePortOrSwitch(topology, port), topology));
    return htmlElement("details", htmlElement("summary class='muted'", title) + htmlElement("ul class='ports'", items));
}

Html findingBlock(const ReportContent& content, const Finding& finding, std::size_t number, const Html& charts)
{
    std::string caption = localized(severityName(finding.severity));
    if (finding.since != Time{})
        caption += " · " + localized("since {}", reportTime(finding.since));
    if (finding.since != Time{} && content.verdict.stretch)
        caption += " · " + localized("last seen {}", reportTime(finding.lastSeen));
    Html block =
        htmlElement("h3", fmt::format("{}. {}", number, finding.summary)) + htmlElement("p class='muted'", caption);
    if (const auto note = content.notes.find(finding.id); note != content.notes.end())
        block += noteBlock(note->second);
    Html evidence;
    for (const std::string& line : finding.evidence)
        evidence += htmlElement("li", line);
    if (!finding.victims.empty())
        evidence += htmlElement(
            "li", localized("Victims: {}", wordsOf(namePorts(*content.topology, finding.victims), *content.topology)));
    block += evidence.empty() ? Html() : htmlElement("ul", evidence);
    block += htmlElement("p", localized("Next: {}", finding.nextStep)) + charts;
    constexpr std::size_t namedInASentence = 5;
    if (finding.ports.size() > namedInASentence)
        block += allPortsBlock(localized("All {} ports", finding.ports.size()), finding.ports, *content.topology);
    if (finding.victims.size() > namedInASentence)
        block += allPortsBlock(localized("All {} victims", finding.victims.size()), finding.victims, *content.topology);
    return htmlElement(fmt::format("article id='f{}' class='{}'", number, severityName(finding.severity)), block) +
           Html::trusted("\n");
}

/// Either the notes, or the errors and warnings.
Result<Html> findingBlocks(const ReportContent& content, bool ofNotes)
{
    const auto span = content.history->span();
    const TimeRange range =
        span ? TimeRange{std::max(content.range.from, span->range.from), std::min(content.range.to, span->range.to)}
             : TimeRange{Time{}, Time{}};
    Html blocks;
    std::size_t number = 0;
    for (const Finding& finding : content.verdict.findings) {
        ++number;
        if ((finding.severity == Severity::Info) != ofNotes)
            continue;
        const auto charts = number <= mostChartedFindings
                                ? drawSvgCharts(*content.history, *content.topology, finding.chart, range)
                                : Html();
        if (!charts)
            return charts;
        blocks += findingBlock(content, withoutCommands(finding, *content.topology), number, *charts);
    }
    return blocks.empty() && !ofNotes ? htmlElement("p", localized("There are none.")) : blocks;
}

struct ReportSection {
    std::string_view id;
    std::string title;
    Html body;
    /// A long list is folded, so that it is neither scrolled through nor printed unasked.
    bool folded = false;
};

Html pageOf(const ReportContent& content, const std::vector<ReportSection>& sections)
{
    const std::string title = content.simulated ? localized("Fabric report: {} (simulated)", content.source)
                                                : localized("Fabric report: {}", content.source);
    Html links;
    Html body;
    for (const auto& [id, heading, text, folded] : sections) {
        if (text.empty())
            continue;
        links += htmlElement(fmt::format("a href='#{}'", id), heading) + " ";
        const Html head = htmlElement(fmt::format("h2 id='{}'", id), heading);
        body += folded ? htmlElement("details", htmlElement("summary", head) + text) : head + text;
    }
    return Html::trusted(std::string(reportHead)) + htmlElement("title", title) + htmlElement("h1", title) +
           htmlElement("p class='muted'",
                       localized("Written at {} by ibscope {}.", reportTime(content.written), IBSCOPE_VERSION)) +
           htmlElement("nav", links) + verdictBlock(content) + body + Html::trusted("\n");
}

} // namespace

Result<void> writeHtmlReport(const ReportContent& content, const TextSink& sink)
{
    auto hardware = hardwareOver(*content.history, content.range);
    if (!hardware)
        return failureOf(hardware);
    if (!hardware->topology())
        hardware->take(content.topology);
    auto findings = findingBlocks(content, false);
    auto notes = findings.and_then([&](const Html&) { return findingBlocks(content, true); });
    auto jobs = notes.and_then([&](const Html&) { return listNamedJobs(content); });
    auto markers = jobs.and_then([&](const Html&) { return listMarkers(content); });
    if (!markers)
        return failureOf(markers);
    return sink(pageOf(content, {{"coverage", localized("Coverage"), coverageTable(content)},
                                 {"findings", localized("Errors and warnings"), std::move(*findings)},
                                 {"work", localized("Cables to see to"), listCableWork(content, *hardware)},
                                 {"notes", localized("Notes"), std::move(*notes)},
                                 {"jobs", localized("Jobs"), std::move(*jobs)},
                                 {"markers", localized("Markers"), std::move(*markers)},
                                 {"cables", localized("All cables"), listAllCables(content, *hardware), true},
                                 {"inventory", localized("Inventory"), listNodes(content, *hardware), true}})
                    .markup());
}

} // namespace ibscope
