// SPDX-License-Identifier: GPL-3.0-or-later
#include "alerts/alert.h"

#include "analysis/output.h"

#include <algorithm>
#include <array>

namespace ibscope {

const char* alertStateName(AlertState state)
{
    constexpr std::array names{"raised", "changed", "cleared"};
    return names[static_cast<std::size_t>(state)];
}

Alert makeAlert(const AlertChange& change, const Topology& topology, Time time)
{
    const Finding& finding = change.finding;
    return {.state = change.state,
            .time = time,
            .id = finding.id,
            .kind = finding.kind,
            .severity = finding.severity,
            .finding = JsonValue::parse(findingAsJson(finding, topology))};
}

JsonValue storedFormOf(const Alert& alert)
{
    return {{"state", static_cast<int>(alert.state)},
            {"time_us", alert.time.time_since_epoch().count()},
            {"finding", alert.finding}};
}

Alert alertFromStored(const JsonValue& stored)
{
    const JsonValue& finding = stored.at("finding");
    return {.state = static_cast<AlertState>(std::clamp(stored.at("state").get<int>(), 0, 2)),
            .time = Time(Duration(stored.at("time_us").get<Duration::rep>())),
            .id = finding.at("id"),
            .kind = finding.at("kind"),
            .severity = finding.at("severity") == severityName(Severity::Error) ? Severity::Error : Severity::Warning,
            .finding = finding};
}

} // namespace ibscope
