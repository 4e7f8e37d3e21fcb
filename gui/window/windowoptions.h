// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "session/session.h"

namespace ibscope {

/// What the command line asks of the window. What is absent comes from the preferences.
struct WindowOptions {
    SourceSpec source;
    Schedule schedule;
    std::optional<ErrorThresholds> thresholds;
    std::optional<std::size_t> historyMebibytes;
    /// How much history a simulation starts with.
    std::optional<Duration> headStart;
    /// A host list to narrow to.
    std::string nodes;
    /// A board file to show.
    std::filesystem::path board;
    /// What New Window starts. Empty for this program.
    std::filesystem::path program;
    /// If not empty, print this and open no window.
    std::string output;
};

constexpr std::size_t leastHistoryMebibytes = 16;
constexpr std::size_t mostHistoryMebibytes = std::size_t{1} << 20;

/// `arguments` leaves out the program's name.
Result<WindowOptions> parseWindowOptions(const std::vector<std::string>& arguments);

} // namespace ibscope
