// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/report.h"

#include "base/english.h"
#include "fabric/portfacts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace ibscope::detection {
namespace {

std::string_view kindName(Kind kind)
{
    constexpr std::array<std::string_view, static_cast<std::size_t>(Kind::Reboots) + 1> names{"local-port-down",
                                                                                              "duplicate-guid",
                                                                                              "duplicate-lid",
                                                                                              "missing-switch",
                                                                                              "bad-cable",
                                                                                              "flapping-link",
                                                                                              "discards",
                                                                                              "other-errors",
                                                                                              "link-down",
                                                                                              "down-port",
                                                                                              "no-subnet-manager",
                                                                                              "missing-lid",
                                                                                              "inactive-link",
                                                                                              "slow-link",
                                                                                              "limited-member",
                                                                                              "silent-node",
                                                                                              "slow-receiver",
                                                                                              "incast",
                                                                                              "oversubscribed-link",
                                                                                              "saturated-counter",
                                                                                              "uneven-uplinks",
                                                                                              "congestion-settings",
                                                                                              "passed-errors",
                                                                                              "unexplained-stalls",
                                                                                              "old-errors",
                                                                                              "uneven-load",
                                                                                              "host-down",
                                                                                              "unused-ports",
                                                                                              "reboots"};
    return names[static_cast<std::size_t>(kind)];
}

std::string ticketLineOf(const Finding& finding, const Topology& topology)
{
    std::string line = fmt::format("[{}] {}", localized(severityName(finding.severity)), finding.summary);
    for (std::size_t i = 0; i < std::min<std::size_t>(finding.ports.size(), 4); ++i) {
        const PortIndex port = finding.ports[i];
        const std::string rate = rateName(topology.port(port).rate);
        line += fmt::format(" | {} ({}/{}{}{})", describePort(topology, port), formatGuid(topology.nodeOf(port).guid),
                            topology.port(port).number, rate.empty() ? "" : ", ", rate);
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(finding.evidence.size(), 3); ++i)
        line += " | " + finding.evidence[i];
    if (finding.since != Time{})
        line += " | " + localized("since {}", formatTime(finding.since));
    return line;
}

} // namespace

void Report::add(const Entry& entry, std::function<void(Finding&)> describe)
{
    m_pending.push_back({entry, std::move(describe)});
    m_pending.back().entry.weight = std::logb(entry.weight);
}

Finding Report::complete(const Pending& pending) const
{
    Finding finding;
    finding.id = finding.kind = kindName(pending.entry.kind);
    if (pending.entry.subject != noPort) {
        const PortId id = m_seen.topology().idOf(pending.entry.subject);
        finding.id += fmt::format(":{}/{}", formatGuid(id.node), id.number);
    }
    finding.severity = pending.entry.severity;
    finding.lastSeen = m_seen.now();
    pending.describe(finding);
    finding.since = std::max(finding.since, m_seen.start());
    finding.lastSeen = std::max(finding.lastSeen, finding.since);
    finding.ticketLine = ticketLineOf(finding, m_seen.topology());
    if (isTranslating())
        finding.english = std::make_shared<const Finding>(inEnglish([&] { return complete(pending); }));
    return finding;
}

Findings Report::finish(std::size_t perKind)
{
    std::ranges::sort(m_pending, [](const Pending& left, const Pending& right) {
        const Entry& a = left.entry;
        const Entry& b = right.entry;
        return std::tie(b.severity, a.kind, b.weight, a.subject) < std::tie(a.severity, b.kind, a.weight, b.subject);
    });

    Findings findings;
    for (auto first = m_pending.begin(); first != m_pending.end();) {
        const auto end = std::find_if(first, m_pending.end(), [&](const Pending& pending) {
            return pending.entry.kind != first->entry.kind || pending.entry.severity != first->entry.severity;
        });
        const std::size_t most = first->entry.severity == Severity::Info ? perKind / 10 : perKind;
        const auto shown = first + static_cast<std::ptrdiff_t>(std::min(static_cast<std::size_t>(end - first), most));
        std::transform(first, shown, std::back_inserter(findings), [this](const Pending& p) { return complete(p); });
        if (shown != end) {
            findings.push_back(complete(
                {{first->entry.kind, first->entry.severity}, [&](Finding& rest) {
                     rest.id += fmt::format(":more-{}", severityName(rest.severity));
                     rest.summary =
                         localized("Further findings of the kind {}, not listed: {}.", rest.kind, end - shown);
                     rest.nextStep =
                         localized("Look for a common cause. `ibscope-cli check --format json` lists them all.");
                     for (auto hidden = shown; hidden != end; ++hidden)
                         rest.ports.push_back(hidden->entry.subject);
                 }}));
        }
        first = end;
    }
    return findings;
}

std::string describeCable(const Observations& seen, PortIndex port)
{
    PortIndex far = seen.track(port).farEnd;
    // People go from the leaf up.
    const auto tierOf = [&](PortIndex end) { return seen.tiers().tier[seen.topology().port(end).node]; };
    if (!seen.isHostLink(port) && tierOf(far) < tierOf(port))
        std::swap(port, far);
    const std::string near = describePort(seen.topology(), port);
    return far == noPort ? localized("at {}", near)
                         : localized("between {} and {}", near, describePort(seen.topology(), far));
}

std::string describeGrowth(const Observations& seen, PortIndex port, Counter counter, const GrowthLog& log)
{
    const bool full = seen.latest(port)[counter].state == SampleState::Saturated;
    return localized(full ? translatable("{}: {} grew by at least {} in {} and is now full.")
                          : translatable("{}: {} grew by {} in {}."),
                     describePort(seen.topology(), port), wideField(counter).name, log.sum(),
                     describeSpan(log.last() - log.first()));
}

std::string describePorts(const Topology& topology, const std::vector<PortIndex>& ports)
{
    constexpr std::size_t named = 5;
    std::string text;
    for (std::size_t i = 0; i < std::min(ports.size(), named); ++i)
        text += (i == 0 ? "" : ", ") + describePortOrSwitch(topology, ports[i]);
    return ports.size() > named ? localized("{} and {} more", text, ports.size() - named) : text;
}

std::string describeShare(double share)
{
    return localized("{:.0f}%", share * 100);
}

} // namespace ibscope::detection
