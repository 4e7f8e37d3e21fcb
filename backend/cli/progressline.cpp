// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/progressline.h"

#include "cli/console.h"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace ibscope {

namespace {

constexpr std::string_view eraseLine = "\r\x1b[K";

bool stderrCanShowProgress()
{
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && (!terminal || std::string_view(terminal) != "dumb");
}

bool resultsMayReachTerminal()
{
    struct stat target{};
    return isatty(STDOUT_FILENO) != 0 ||
           (fstat(STDOUT_FILENO, &target) == 0 && (S_ISFIFO(target.st_mode) || S_ISSOCK(target.st_mode)));
}

bool runsInBackground()
{
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/// A line that wraps could not be erased. No character takes more columns than it has bytes.
std::string_view fittingTerminal(std::string_view line)
{
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || line.size() < size.ws_col)
        return line;
    std::size_t length = size.ws_col - 1U;
    while (length > 0 && (static_cast<unsigned char>(line[length]) & 0xc0U) == 0x80)
        --length;
    return line.substr(0, length);
}

struct ProgressLine {
    std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point due = started + std::chrono::milliseconds(500);
    bool allowed = stderrCanShowProgress();
    bool showing = false;
};

ProgressLine progressLine;

} // namespace

void showProgress(std::string_view activity)
{
    if (activity.empty())
        return clearProgress();
    const auto now = std::chrono::steady_clock::now();
    if (!progressLine.allowed || now < progressLine.due || runsInBackground())
        return;
    progressLine.due = now + std::chrono::milliseconds(200);
    progressLine.showing = true;
    const auto seconds = std::chrono::floor<std::chrono::seconds>(now - progressLine.started).count();
    const std::string line = fmt::format("[{}:{:02}] {}", seconds / 60, seconds % 60, printable(activity));
    std::fputs(fmt::format("{}{}", eraseLine, fittingTerminal(line)).c_str(), stderr);
}

bool progressUntilStopped(double done)
{
    if (progressLine.allowed)
        showProgress(localized("Reading the recording: {}%", static_cast<int>(done * 100)));
    return !stopRequested();
}

void clearProgress()
{
    if (std::exchange(progressLine.showing, false))
        std::fwrite(eraseLine.data(), 1, eraseLine.size(), stderr);
}

void yieldProgressToResults()
{
    if (!progressLine.allowed || !resultsMayReachTerminal())
        return;
    clearProgress();
    progressLine.allowed = false;
}

} // namespace ibscope
