// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/store/withdrawals.h"

#include <algorithm>

namespace ibscope::store {
namespace {

void withdrawReplies(PortSample& sample, TimeRange range, Time started)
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

bool isAffected(std::span<const Withdrawal> withdrawals, TimeRange sweeps)
{
    return std::ranges::any_of(withdrawals, [&](const Withdrawal& each) { return each.affects(sweeps); });
}

bool isAffected(std::span<const Withdrawal> withdrawals, const Segment& bucket)
{
    return std::ranges::any_of(withdrawals, [&](const Withdrawal& each) {
        return each.noticed >= bucket.withdrawalsAppliedAt && each.affects({bucket.from, bucket.finished});
    });
}

Sample unlessWithdrawn(const Sample& sample, std::span<const Withdrawal> withdrawals, Time started)
{
    const bool withdrawn =
        std::ranges::any_of(withdrawals, [&](const Withdrawal& each) { return each.range.contains(sample.time); });
    return withdrawn ? Sample{started} : sample;
}

void applyWithdrawals(PortSample& sample, std::span<const Withdrawal> withdrawals, Time started)
{
    for (const Withdrawal& each : withdrawals)
        withdrawReplies(sample, each.range, started);
}

void applyWithdrawals(PortSample& sample, PortIndex port, const Withdrawals& withdrawals, Time started)
{
    for (auto [each, end] = withdrawals.equal_range(port); each != end; ++each)
        withdrawReplies(sample, each->second.range, started);
}

void applyWithdrawals(Sweep& sweep, const Withdrawals& withdrawals)
{
    for (const auto& [port, each] : withdrawals) {
        if (port < sweep.ports.size())
            withdrawReplies(sweep.ports[port], each.range, sweep.started);
    }
}

void applyWithdrawals(Readings& readings, const Withdrawals& withdrawals)
{
    if (withdrawals.empty())
        return;
    for (Reading& reading : readings) {
        for (auto [each, end] = withdrawals.equal_range(reading.port); each != end; ++each) {
            if (each->second.range.contains(reading.time))
                reading = {reading.port, reading.attribute, reading.block, reading.time};
        }
    }
}

SweepPtr withWithdrawalsApplied(const SweepPtr& sweep, const Withdrawals& withdrawals)
{
    if (!sweep || withdrawals.empty())
        return sweep;
    auto copy = std::make_shared<Sweep>(*sweep);
    applyWithdrawals(*copy, withdrawals);
    return copy;
}

} // namespace ibscope::store
