// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"
#include "gui/overview/findingsmodel.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace ibscope {

/// The verdict in a few words, and beneath it what the verdict covers. The green tick needs health seen in full.
class VerdictHeadline : public QWidget {
    Q_OBJECT

public:
    explicit VerdictHeadline(const Workspace& workspace, QWidget* parent = nullptr);

    /// `rows` are the findings on show. With `pending`, they are still those of another time or baseline.
    void refresh(const std::vector<FindingRow>& rows, bool pending);

private:
    void setVerdict(const QString& text, const QIcon& icon);
    QStringList gapsOf(const Verdict& verdict) const;
    QString describeWatch(const Verdict& verdict) const;

    const Workspace& m_workspace;
    QLabel* m_icon;
    QLabel* m_verdict;
    QLabel* m_coverage;
    QProgressBar* m_progress;
};

} // namespace ibscope
