// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/joinedframe.h"

namespace ibscope {
namespace {

class TotalsJoinedFrame final : public Frame {
public:
    TotalsJoinedFrame(FramePtr earlier, FramePtr later) : m_earlier(std::move(earlier)), m_later(std::move(later)) {}

    Time time() const override { return m_later->time(); }
    const TopologyPtr& topology() const override { return m_later->topology(); }
    const SweepPtr& sweep() const override { return m_later->sweep(); }
    Time baseline() const override { return m_earlier->baseline(); }
    Sample sample(PortIndex port, Counter counter) const override { return m_later->sample(port, counter); }
    std::optional<double> rate(PortIndex port, Counter counter) const override { return m_later->rate(port, counter); }

    std::optional<Total> total(PortIndex port, Counter counter) const override
    {
        const std::optional<Total> after = m_later->total(port, counter);
        const std::optional<Total> before =
            port < m_earlier->topology()->ports().size() ? m_earlier->total(port, counter) : std::nullopt;
        if (!before || !after)
            return before ? Total{before->value, true} : after;
        const bool apart = m_earlier->time() != m_later->baseline();
        return Total{before->value + after->value, before->lowerBound || after->lowerBound || apart};
    }

private:
    FramePtr m_earlier;
    FramePtr m_later;
};

} // namespace

FramePtr joinFrames(FramePtr earlier, FramePtr later)
{
    return std::make_shared<TotalsJoinedFrame>(std::move(earlier), std::move(later));
}

} // namespace ibscope
