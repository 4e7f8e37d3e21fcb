// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/scope.h"
#include "history/history.h"

namespace ibscope {

/// Keeps the scope of a host list current as the topology changes and the cursor moves.
class Narrowing : public QObject {
    Q_OBJECT

public:
    /// Null for the whole fabric.
    const ScopePtr& scope() const { return m_scope; }
    /// Empty text gives the whole fabric back. A list that names nothing leaves the scope as it is.
    void narrowTo(const QString& hostList);
    /// `topology` is the newest. The links between the hosts at `time` are in the scope too, and so are the hosts and
    /// links of `stretch`.
    void follow(TopologyPtr topology, HistoryPtr history, Time time, std::optional<TimeRange> stretch);
    /// Forgets the list and the topology, without a signal.
    void clear();

signals:
    void scopeChanged();
    /// What the user should know about the list just given.
    void noticeRaised(const QString& text);

private:
    void resolve(bool announce);

    QString m_hostList;
    TopologyPtr m_topology;
    HistoryPtr m_history;
    Time m_time = Time::max();
    std::optional<TimeRange> m_stretch;
    ScopePtr m_scope;
    BackgroundJob m_job;
};

/// A sentence on the entries of a host list that name nothing, or empty if there are none.
QString unmatchedNotice(const std::vector<std::string>& unmatched);

} // namespace ibscope
