// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/style/theme.h"

#include <QStringList>

namespace ibscope {

/// What is kept from one run to the next, beside the layout. The command line wins over it.
struct Preferences {
    theme::Scheme scheme = theme::Scheme::System;
    std::size_t historyMebibytes = LiveHistory::defaultBudget >> 20;
    /// Empty for the system's.
    QString thresholdsFile;
    QString nameMapFile;
    /// As lines of a thresholds file. They win over those of `thresholdsFile`.
    QStringList thresholds;

    static Preferences load();
    void save() const;
};

/// Those of the file, and then the user's own.
Result<ErrorThresholds> readPreferredThresholds(const Preferences& preferences);

/// Absent if the user cancels.
std::optional<Preferences> editPreferences(QWidget* parent, Preferences preferences);

} // namespace ibscope
