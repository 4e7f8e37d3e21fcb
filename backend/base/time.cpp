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

/// Takes a time apart from the left. strptime would take 27 for a year, and skip spaces anywhere.
class TimeScanner {
public:
    explicit TimeScanner(std::string_view text) : m_rest(text) {}

    bool atEnd() const { return m_rest.empty(); }
    bool wasWhole() const { return m_sound && atEnd(); }

    bool takeOneOf(std::string_view characters)
    {
        const bool found = !atEnd() && characters.find(m_rest.front()) != std::string_view::npos;
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    void expect(std::string_view characters) { m_sound = takeOneOf(characters) && m_sound; }

    int takeNumber(std::size_t leastDigits, std::size_t mostDigits, int highest)
    {
        const std::string_view digits = takeDigits(leastDigits, mostDigits);
        int number = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
        m_sound = m_sound && number <= highest;
        return number;
    }

    Duration takeFraction()
    {
        double fraction = 0;
        double scale = 1;
        for (const char digit : takeDigits(1, std::string_view::npos))
            fraction += (digit - '0') * (scale /= 10);
        return fromSeconds(fraction);
    }

private:
    std::string_view takeDigits(std::size_t least, std::size_t most)
    {
        const std::string_view digits = m_rest.substr(0, std::min(most, m_rest.find_first_not_of("0123456789")));
        m_rest.remove_prefix(digits.size());
        m_sound = m_sound && digits.size() >= least;
        return digits;
    }

    std::string_view m_rest;
    bool m_sound = true;
};

/// What follows the date, as the time since midnight in UTC.
Duration takeTimeOfDay(TimeScanner& text)
{
    Duration time = hours(text.takeNumber(1, 2, 23));
    text.expect(":");
    time += minutes(text.takeNumber(2, 2, 59));
    if (text.takeOneOf(":")) {
        time += seconds(text.takeNumber(2, 2, 59));
        if (text.takeOneOf("."))
            time += text.takeFraction();
    }
    text.takeOneOf(" ");
    const int sign = text.takeOneOf("+") ? 1 : text.takeOneOf("-") ? -1 : 0;
    if (sign == 0)
        return time;
    constexpr int farthestZone = 14;
    minutes offset = hours(text.takeNumber(2, 2, farthestZone));
    if (text.takeOneOf(":") || !text.atEnd())
        offset += minutes(text.takeNumber(2, 2, 59));
    // Nothing follows an offset, not even Z.
    if (!text.atEnd())
        text.expect({});
    return time - sign * offset;
}

} // namespace

Time monotonicNow()
{
    static const Time boot = wallClockNow() - sinceBoot();
    return boot + sinceBoot();
}

Time wallClockNow()
{
    return floor<Duration>(system_clock::now());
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
    TimeScanner scanner(trimmed(text));
    const year itsYear(scanner.takeNumber(4, 4, 9999));
    scanner.expect("-");
    const year_month itsMonth = itsYear / scanner.takeNumber(1, 2, 12);
    scanner.expect("-");
    const year_month_day date = itsMonth / scanner.takeNumber(1, 2, 31);
    const Duration timeOfDay = scanner.takeOneOf("T ") ? takeTimeOfDay(scanner) : Duration::zero();
    scanner.takeOneOf("Z");
    if (!scanner.wasWhole() || !date.ok() || itsYear < 1970y)
        return failure("'{}' is not a time. Write it like 2027-01-02T03:00:00Z.", printable(text));
    return sys_days(date) + timeOfDay;
}

Result<Duration> parseDuration(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, double>, 7> units{
        {{"", 1}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}}};
    constexpr double century = 100 * 366 * 86400.0;
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    for (const auto& [suffix, scale] : units) {
        // What would round to 0 must not pass for it, since 0 has a meaning of its own.
        const bool inRange = number == 0 || (number * scale >= 1e-6 && number * scale <= century);
        if (error == std::errc() && trimmed({end, text.end()}) == suffix && inRange)
            return fromSeconds(number * scale);
    }
    return failure("'{}' is not a duration. Give seconds, or a number with ms, s, m, h or d.", printable(text));
}

} // namespace ibscope
