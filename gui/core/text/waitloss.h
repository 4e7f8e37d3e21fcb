// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/frame.h"

#include <QString>

namespace ibscope {

/// The share of a link that is lost to PortXmitWait.
struct WaitLoss {
    /// Absent without a rate, or where the link's speed is not known.
    std::optional<double> share;
    /// The length of the device's tick is not known, as on every adapter, so the shortest known one stands in.
    bool lowerBound = false;

    static WaitLoss of(const Frame& frame, PortIndex port);
    QString text() const;
};

} // namespace ibscope
