// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/linkfindings.h"

#include <algorithm>

namespace ibscope {
namespace {

/// Null for a finding that is not a warning about one link.
const char* linkTroubleOf(const Finding& finding)
{
    constexpr auto troubles = std::to_array<std::pair<std::string_view, const char*>>(
        {{"bad-cable", translatable("counts errors")},
         {"flapping-link", translatable("flaps")},
         {"degrading-cable", translatable("degrading")},
         {"down-port", translatable("has failed")},
         {"old-errors", translatable("has errors of unknown age")},
         {"slow-link", translatable("slower than it should be")}});
    const auto found = std::ranges::find_if(troubles, [&](const auto& each) { return each.first == finding.kind; });
    const bool counts = found != troubles.end() && finding.severity != Severity::Info && finding.ports.size() <= 2;
    return counts ? found->second : nullptr;
}

} // namespace

LinkFindings::LinkFindings(const Findings& findings)
{
    using Weight = HardwareNote::Weight;
    for (const Finding& finding : findings) {
        const char* trouble = linkTroubleOf(finding);
        if (trouble == nullptr)
            continue;
        const Weight weight = finding.severity == Severity::Error ? Weight::Fault : Weight::Warning;
        for (const PortIndex port : finding.ports)
            m_notes.try_emplace(port, HardwareNote{weight, phrase(trouble)});
    }
}

const HardwareNote* LinkFindings::noteOn(PortIndex port) const
{
    const auto found = m_notes.find(port);
    return found == m_notes.end() ? nullptr : &found->second;
}

std::vector<HardwareNote> LinkFindings::addedTo(std::vector<HardwareNote> own, PortIndex port) const
{
    if (const HardwareNote* note = noteOn(port))
        own.insert(own.begin(), *note);
    std::ranges::stable_sort(own, std::greater(), &HardwareNote::weight);
    return own;
}

const Finding* linkFindingAt(const Findings& findings, PortIndex port)
{
    const auto found = std::ranges::find_if(findings, [port](const Finding& finding) {
        return linkTroubleOf(finding) != nullptr && std::ranges::count(finding.ports, port) > 0;
    });
    return found == findings.end() ? nullptr : &*found;
}

} // namespace ibscope
