// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <fmt/format.h>

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <vector>

namespace ibscope::test {

inline double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
}

template <typename Work>
double millisecondsFor(clockid_t clock, const Work& work)
{
    const double start = millisecondsOn(clock);
    work();
    return millisecondsOn(clock) - start;
}

inline double quantileOf(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * double(values.size() - 1)));
}

inline double residentMebibytes()
{
    double size = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident * getpagesize() / (1 << 20);
}

inline double peakResidentMebibytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return double(usage.ru_maxrss) / 1024;
}

/// The head of a Markdown table.
inline void startTable(std::initializer_list<std::string_view> columns)
{
    std::string rule;
    for (std::size_t column = 0; column < columns.size(); ++column)
        rule += "|---";
    fmt::print("\n| {} |\n{}|\n", fmt::join(columns, " | "), rule);
}

} // namespace ibscope::test
