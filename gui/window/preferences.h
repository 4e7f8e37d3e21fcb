// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/style/theme.h"

namespace ibscope {

/// What is kept from one run to the next, beside the layout. The command line wins over it.
struct Preferences {
    theme::Scheme scheme = theme::Scheme::System;
    std::size_t historyMebibytes = LiveHistory::defaultBudget >> 20;
    /// Empty for the system's.
    QString thresholdsFile;
    QString nameMapFile;

    static Preferences load();
    void save() const;
};

/// Absent if the user cancels.
std::optional<Preferences> editPreferences(QWidget* parent, Preferences preferences);

} // namespace ibscope
