// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/shownrange.h"

#include <algorithm>
#include <utility>

namespace ibscope {

void ShownRange::restart(std::optional<Duration> length)
{
    m_stored.reset();
    m_length = length;
    m_held = false;
}

void ShownRange::follow(TimeRange stored)
{
    m_stored = stored;
    if (!m_held)
        slide();
}

void ShownRange::setLength(std::optional<Duration> length, std::optional<Time> cursor)
{
    m_length = length;
    m_held = cursor.has_value();
    if (cursor && length)
        centreOn(*cursor, *length);
    else
        slide();
}

void ShownRange::hold(TimeRange range)
{
    if (range.to <= range.from)
        return;
    m_held = true;
    m_range = range;
    emit changed();
}

void ShownRange::holdAt(Time time)
{
    m_held = true;
    if (!m_range.contains(time))
        centreOn(time, m_range.to - m_range.from);
}

void ShownRange::release()
{
    m_held = false;
    slide();
}

void ShownRange::slide()
{
    constexpr Duration shortest = std::chrono::seconds(10);
    if (m_stored)
        show({m_stored->to - m_length.value_or(std::max(m_stored->to - m_stored->from, shortest)), m_stored->to});
}

void ShownRange::centreOn(Time time, Duration length)
{
    const Time end = std::min(time + length / 2, m_stored ? m_stored->to : Time::max());
    show({end - length, end});
}

void ShownRange::show(TimeRange next)
{
    if (std::exchange(m_range, next) != next)
        emit changed();
}

} // namespace ibscope
