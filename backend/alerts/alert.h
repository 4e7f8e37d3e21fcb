// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "alerts/jsonfile.h"
#include "analysis/alerttracker.h"

namespace ibscope {

/// What receivers are told. It needs no topology, so it can wait for them across runs.
struct Alert {
    AlertState state = AlertState::Raised;
    /// When it was raised, changed or cleared.
    Time time;
    std::string id;
    std::string kind;
    Severity severity = Severity::Warning;
    /// As `check` prints it.
    JsonValue finding;
};

using Alerts = std::vector<std::shared_ptr<const Alert>>;

Alert makeAlert(const AlertChange& change, const Topology& topology, Time time);

/// "raised", "changed" or "cleared": never translated.
const char* alertStateName(AlertState state);

JsonValue storedFormOf(const Alert& alert);
/// Throws as JsonValue::at() does.
Alert alertFromStored(const JsonValue& stored);

} // namespace ibscope
