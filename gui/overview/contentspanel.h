// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

#include <QCoreApplication>
#include <QWidget>

namespace ibscope {

class SmallTable;

/// What a fabric is made of. It is shown in place of the charts where a file has no rates to draw.
class ContentsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ContentsPanel)

public:
    explicit ContentsPanel(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    SmallTable* m_models;
    SmallTable* m_rates;
    BackgroundJob m_job;
};

} // namespace ibscope
