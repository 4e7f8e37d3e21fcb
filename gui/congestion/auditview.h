// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/audit.h"
#include "files/export/export.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"
#include "history/derived/algorithmnames.h"

#include <QWidget>

#include <set>

class QLabel;
class QProgressBar;
class QPushButton;

namespace ibscope {

class ViewRefresher;
class SmallTable;
struct TableContent;

/// The fabric's devices grouped by their congestion settings, with the outliers field by field.
class CongestionAuditView : public QWidget {
    Q_OBJECT

public:
    explicit CongestionAuditView(Workspace& workspace, QWidget* parent = nullptr);

    /// Reads the settings of every device in scope.
    void readFabric();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Outcome {
        TopologyPtr topology;
        CongestionAudit audit;
        /// By group.
        std::vector<AlgorithmNames> names;
        /// Of the devices in scope: those that were asked, those that gave settings, and those that differ.
        std::size_t devices = 0;
        std::size_t read = 0;
        std::size_t compared = 0;
        std::size_t outliers = 0;
        /// Adapter ports whose algorithm or parameters differ from those usual for their model.
        std::size_t otherAlgorithms = 0;
        /// Why some devices have not been asked, if that is known.
        std::optional<Event> leftAlone;
        Time oldest = Time::max();
        Time newest = Time::min();
    };

    static Outcome auditHistory(const History& history, TopologyPtr topology, const ScopePtr& scope, Time time);
    static void addAlgorithms(Outcome& outcome, const History& history, const Readings& readings, Time time);
    static Table everyDifference(const Outcome& outcome);

    QLayout* createControls();
    void showControls();
    void readInParts(std::span<const ReadItem> items);
    void takeResponse(const Response& response);
    void reload();
    TableContent groupTable() const;
    static TableContent differenceTable(const AuditGroup& group, const AlgorithmNames& names);
    TableContent memberTable(const AuditGroup& group) const;
    QString statusText() const;
    void showGroups();
    void showChosenGroup();

    Workspace& m_workspace;
    ViewRefresher* m_refresher = nullptr;
    QPushButton* m_read;
    QPushButton* m_cancel;
    QPushButton* m_export;
    QProgressBar* m_progress;
    QLabel* m_status;
    SmallTable* m_groups;
    SmallTable* m_differences;
    SmallTable* m_members;
    BackgroundJob m_planning;
    BackgroundJob m_auditing;
    /// The parts of a read that are yet to be answered.
    std::set<RequestId> m_requests;
    std::shared_ptr<const Outcome> m_outcome;
};

} // namespace ibscope
