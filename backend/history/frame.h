// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/metricvalue.h"

namespace ibscope {

/// Growth since the baseline, carried across resets.
struct Total {
    std::uint64_t value = 0;
    /// A saturated counter or a reset hides some of the growth.
    bool lowerBound = false;
};

/// The whole fabric at one instant, as tables, trees and maps show it. Immutable; every accessor takes constant time,
/// accepts any port of topology(), and gives nothing rather than 0 for what is not known.
class Frame {
public:
    virtual ~Frame() = default;

    virtual Time time() const = 0;
    virtual const TopologyPtr& topology() const = 0;
    /// Null before the first sweep, and for a file without counters.
    virtual const SweepPtr& sweep() const = 0;
    virtual Time baseline() const = 0;

    virtual Sample sample(PortIndex port, Counter counter) const = 0;
    /// Per second in the counter's own unit, over the interval that ends here.
    virtual std::optional<double> rate(PortIndex port, Counter counter) const = 0;
    virtual std::optional<Total> total(PortIndex port, Counter counter) const = 0;

    /// Any metric. One that sweeps do not carry has a value only if the frame holds its column: see withColumns().
    MetricValue value(PortIndex port, const Measurement& measurement) const;
    /// Null unless it holds that one.
    virtual const MetricColumn* column(const Measurement& /*measurement*/) const { return nullptr; }

    /// Share of the link's payload rate; `counter` is XmitData or RcvData.
    std::optional<double> load(PortIndex port, Counter counter = Counter::XmitData) const;
    /// Estimated share of the link lost to XmitWait.
    std::optional<double> waitShare(PortIndex port) const;
    /// Over all error counters.
    std::optional<double> errorRate(PortIndex port) const;
    std::optional<Total> errorTotal(PortIndex port) const;
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace ibscope
