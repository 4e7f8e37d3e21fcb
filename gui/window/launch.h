// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "session/session.h"

namespace ibscope {

/// What the command line asks of the window.
struct Launch {
    SessionSettings settings;
    /// Empty for the system's, if it has one.
    std::string thresholdsFile;
    /// Whether the command line sets the history budget, which then wins over the saved one.
    bool budgetGiven = false;
    /// If not empty, print this and open no window.
    std::string output;
};

/// `arguments` leaves out the program's name.
Result<Launch> parseLaunch(const std::vector<std::string>& arguments);

} // namespace ibscope
