// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/diff.h"
#include "gui/core/workspace/workspace.h"

#include <QGroupBox>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QToolButton;

namespace ibscope {

class TimeField;

/// Chooses one side of a comparison: the open fabric or a file, as it is last or at some time.
class DiffSidePicker : public QGroupBox {
    Q_OBJECT

public:
    /// Reads the disk, and owns all that it touches.
    using Loader = std::function<Result<FabricState>(std::vector<std::string>& warnings)>;

    DiffSidePicker(Workspace& workspace, const QString& title, bool startsWithFile);

    /// Empty until there is something to load.
    Loader loader() const;
    /// Whether it is the live fabric as it is now, whose settings can be read afresh.
    bool isLiveNow() const;

signals:
    void changed();

private:
    bool isFile() const;
    void browse();
    void updateControls();

    Workspace& m_workspace;
    QComboBox* m_kind;
    QLineEdit* m_path;
    QToolButton* m_browse;
    QCheckBox* m_atTime;
    TimeField* m_time;
};

} // namespace ibscope
