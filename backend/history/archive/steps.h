// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

/// The lengths of an archive's buckets: 1 s, 10 s, 1 min, 10 min, 1 h, 6 h, a day, and from there four times the last.
namespace ibscope::store {

/// The step of which as much is kept as can be.
constexpr Duration favouredStep = std::chrono::hours(1);
constexpr Duration coarsestStep = std::chrono::days(1024);

constexpr Duration stepAbove(Duration step)
{
    using namespace std::chrono_literals;
    for (const Duration next : std::initializer_list<Duration>{1s, 10s, 1min, 10min, 1h, 6h, 24h}) {
        if (next > step)
            return next;
    }
    return 4 * step;
}

/// That of a new bucket: about 60 sweeps, and no more than an hour if that holds six.
constexpr Duration finestStepFor(Duration period)
{
    const Duration least = std::min(60 * period, std::max(favouredStep, 6 * period));
    Duration step = stepAbove({});
    while (step < least)
        step = stepAbove(step);
    return step;
}

} // namespace ibscope::store
