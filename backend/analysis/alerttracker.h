// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/verdict.h"

#include <map>

namespace ibscope {

enum class AlertState : std::uint8_t { Raised, Changed, Cleared };

struct AlertChange {
    AlertState state = AlertState::Raised;
    /// As it was last seen. Of an alert that was restored and not seen again, only what restore() was given.
    Finding finding;
};

/// A finding about ibscope's own work, with `kind` as its id.
Finding ownFinding(std::string kind, Severity severity, Time since, std::string summary, std::string nextStep);

/// The port that a finding's id names, if it names one.
std::optional<PortId> subjectOfFinding(std::string_view id);

/// Decides which changes of the findings are worth calling someone for. A warning or an error is an alert at once,
/// unless it may turn out to be part of a dead switch. It eases or clears only after it has been seen to stay away, and
/// one that has come back must stay away longer.
class AlertTracker {
public:
    /// Before the first judge(): an earlier run has raised this one.
    void restore(Finding finding);

    /// `now` is the time of the verdict's sweep, or of the loss of contact.
    std::vector<AlertChange> judge(const Verdict& verdict, Time now);

private:
    struct Tracked {
        /// Its severity is the alert's.
        Finding finding;
        bool open = false;
        bool restored = false;
        /// The last verdict had it milder, or not at all.
        bool away = false;
        /// By m_watched.
        Duration lastSeen{0};
        Duration hold{0};
    };

    bool mustWait(const Finding& finding, Time now, std::map<std::string, Time>& waiting) const;
    void see(const Finding& finding, std::vector<AlertChange>& changes);

    /// It has cleared alerts too for a while, to know one that comes back.
    std::map<std::string, Tracked> m_tracked;
    /// A clock that stands still while nothing could be seen to have ended.
    Duration m_watched{0};
    std::optional<Time> m_lastInSight;
    /// Since when each has been held back. Absent before the first verdict, which follows a whole survey.
    std::optional<std::map<std::string, Time>> m_waiting;
    Time m_switchReturned = Time::min();
};

} // namespace ibscope
