// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/text/waitloss.h"

#include "analysis/waitshare.h"
#include "gui/core/text/format.h"

namespace ibscope {

WaitLoss WaitLoss::of(const Frame& frame, PortIndex port)
{
    const auto ticks = frame.rate(port, Counter::XmitWait);
    // No wait is no loss, however long a tick is.
    if (!ticks || *ticks == 0)
        return {ticks};
    if (const auto share = frame.waitShare(port))
        return {share};
    const auto least = leastLostShare(*ticks, *frame.topology(), port);
    return {least, least.has_value()};
}

QString WaitLoss::text() const
{
    // "≥ <0.1%" would say nothing.
    return lowerBound && share < 0.001 ? QStringLiteral("> ") + shareText(0)
                                       : atLeastText(shareText(share), lowerBound);
}

} // namespace ibscope
