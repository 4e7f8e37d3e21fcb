// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/archive/withdrawals.h"

#include <algorithm>

namespace ibscope::store {
namespace {

void voidReplies(PortSample& sample, TimeRange range, Time started)
{
    const bool traffic = range.contains(sample.trafficTime);
    const bool errors = range.contains(sample.errorTime);
    if (!traffic && !errors)
        return;
    for (const Counter counter : allCounters) {
        if (isTraffic(counter) ? traffic : errors) {
            sample.values[indexOf(counter)] = 0;
            sample.states[indexOf(counter)] = SampleState::NoReply;
        }
    }
    sample.trafficTime = traffic ? started : sample.trafficTime;
    sample.widthsDiffer = errors ? 0 : sample.widthsDiffer;
    sample.errorTime = errors ? started : sample.errorTime;
}

} // namespace

bool isTainted(std::span<const Void> voids, TimeRange sweeps)
{
    return std::ranges::any_of(voids, [&](const Void& each) { return each.taints(sweeps); });
}

bool isTainted(std::span<const Void> voids, const Segment& bucket)
{
    return std::ranges::any_of(voids, [&](const Void& each) {
        return each.noticed >= bucket.voidsAppliedAt && each.taints({bucket.from, bucket.finished});
    });
}

Sample unlessVoided(const Sample& sample, std::span<const Void> voids, Time started)
{
    const bool voided = std::ranges::any_of(voids, [&](const Void& each) { return each.range.contains(sample.time); });
    return voided ? Sample{started} : sample;
}

void applyVoids(PortSample& sample, std::span<const Void> voids, Time started)
{
    for (const Void& each : voids)
        voidReplies(sample, each.range, started);
}

void applyVoids(PortSample& sample, PortIndex port, const Voids& voids, Time started)
{
    for (auto [each, end] = voids.equal_range(port); each != end; ++each)
        voidReplies(sample, each->second.range, started);
}

void applyVoids(Sweep& sweep, const Voids& voids)
{
    for (const auto& [port, each] : voids) {
        if (port < sweep.ports.size())
            voidReplies(sweep.ports[port], each.range, sweep.started);
    }
}

void applyVoids(Readings& readings, const Voids& voids)
{
    if (voids.empty())
        return;
    for (Reading& reading : readings) {
        for (auto [each, end] = voids.equal_range(reading.port); each != end; ++each) {
            if (each->second.range.contains(reading.time))
                reading = {reading.port, reading.attribute, reading.block, reading.time};
        }
    }
}

SweepPtr withVoidsApplied(const SweepPtr& sweep, const Voids& voids)
{
    if (!sweep || voids.empty())
        return sweep;
    auto copy = std::make_shared<Sweep>(*sweep);
    applyVoids(*copy, voids);
    return copy;
}

} // namespace ibscope::store
