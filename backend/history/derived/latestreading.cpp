// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/latestreading.h"

#include "catalog/layouts.h"
#include "history/rates.h"

#include <algorithm>

namespace ibscope {

std::optional<SampleState> LatestReading::state() const
{
    if (blocks.empty())
        return std::nullopt;
    const auto failed =
        std::ranges::find_if(blocks, [](const Reading& block) { return block.state != SampleState::Valid; });
    return failed == blocks.end() ? SampleState::Valid : failed->state;
}

std::optional<double> LatestReading::rate(std::size_t field) const
{
    return previous ? ratePerSecond((*previous)[field], sample(field)) : std::nullopt;
}

LatestReading latestReading(const History& history, ReadItem item, Time time, const std::stop_token& stop)
{
    LatestReading latest;
    const auto readingsAt = [&](const ReadItem& wanted, Time by) {
        auto found = history.readingsAt(wanted, by, stop);
        if (!found)
            latest.problem = found.error().message;
        return found ? std::move(*found) : Readings();
    };
    latest.blocks = readingsAt(item, time);
    for (const AttributeId layout : layoutsOf(item.attribute)) {
        if (layout == item.attribute || item.attribute != mainLayoutOf(layout))
            continue;
        Readings other = readingsAt({item.port, layout}, time);
        if (!other.empty() && (latest.blocks.empty() || other.front().time > latest.blocks.front().time))
            latest.blocks = std::move(other);
    }
    std::ranges::sort(latest.blocks, {}, &Reading::block);
    if (!latest.isValid() || !attribute(item.attribute).perPort)
        return latest;
    const Reading& now = latest.blocks.front();
    Readings before = readingsAt({now.port, now.attribute}, now.time - Duration(1));
    if (!before.empty() && before.front().attribute == now.attribute)
        latest.previous = std::move(before.front());
    return latest;
}

} // namespace ibscope
