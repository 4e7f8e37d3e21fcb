// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/time.h"

#include <fmt/compile.h>

#include <array>
#include <charconv>
#include <ctime>

namespace ibscope {
namespace {

using namespace std::chrono;

/// Unlike steady_clock this counts through a suspend, during which the fabric's counters go on.
Duration sinceBoot()
{
    timespec now{};
    clock_gettime(CLOCK_BOOTTIME, &now);
    return seconds(now.tv_sec) + duration_cast<Duration>(nanoseconds(now.tv_nsec));
}

} // namespace

Time monotonicNow()
{
    static const Time boot = time_point_cast<Duration>(system_clock::now()) - sinceBoot();
    return boot + sinceBoot();
}

std::string formatTime(Time time)
{
    const auto midnight = floor<days>(time);
    const year_month_day date(midnight);
    const hh_mm_ss clock(time - midnight);
    return fmt::format(FMT_COMPILE("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:06}Z"), int(date.year()),
                       unsigned(date.month()), unsigned(date.day()), clock.hours().count(), clock.minutes().count(),
                       clock.seconds().count(), clock.subseconds().count());
}

Result<Time> parseTime(std::string_view text)
{
    const auto bad = [&] {
        return failure("'{}' is not a time. Write it like 2027-01-02T03:00:00Z.", printable(text));
    };
    const std::string terminated(trimmed(text));
    std::tm parts{};
    const char* rest = strptime(terminated.c_str(), "%Y-%m-%d", &parts);
    if (rest && (*rest == 'T' || *rest == ' '))
        rest = strptime(rest + 1, "%H:%M", &parts);
    if (rest && *rest == ':')
        rest = strptime(rest, ":%S", &parts);
    double fraction = 0;
    if (rest && *rest == '.')
        rest = std::from_chars(rest, terminated.data() + terminated.size(), fraction, std::chars_format::fixed).ptr;
    if (rest && *rest != '\0')
        rest = strptime(rest, "%z", &parts);
    const year_month_day date = year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
    if (!rest || *rest != '\0' || !date.ok())
        return bad();
    return sys_days(date) + hours(parts.tm_hour) + minutes(parts.tm_min) + seconds(parts.tm_sec - parts.tm_gmtoff) +
           fromSeconds(fraction);
}

Result<Duration> parseDuration(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, double>, 6> units{
        {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}}};
    constexpr double century = 100 * 366 * 86400.0;
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    for (const auto& [suffix, scale] : units) {
        if (error == std::errc() && trimmed({end, text.end()}) == suffix && number >= 0 && number * scale <= century)
            return fromSeconds(number * scale);
    }
    return failure("'{}' is not a duration. Give seconds, or a number with ms, s, m, h or d.", printable(text));
}

} // namespace ibscope
