// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

#include <map>

namespace ibscope {

/// Each time that a warning or an error began. The past is asked for once, and the rest is noted as verdicts come.
class FindingStarts : public QObject {
    Q_OBJECT

public:
    explicit FindingStarts(Workspace& workspace);

    /// In no order. One that ended and came back is there once for each time.
    std::vector<FindingDataPtr> all() const;

signals:
    void changed();

private:
    struct Spell {
        FindingDataPtr finding;
        Time lastSeen;
    };

    void follow();
    void fetchPast(TimeRange held);
    /// Whether that changed what all() gives.
    bool note(const FindingDataPtr& finding, Time lastSeen);

    Workspace& m_workspace;
    /// By the findings' ids.
    std::map<std::string, std::vector<Spell>> m_spells;
    std::weak_ptr<const PastFindings> m_log;
    std::weak_ptr<const Verdict> m_verdict;
    /// Up to where the past has been asked for.
    std::optional<Time> m_fetchedTo;
    BackgroundJob m_job;
};

} // namespace ibscope
