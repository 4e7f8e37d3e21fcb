// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/wallclock.h"

#include "history/codec/readingcodec.h"
#include "polling/shiftedtimes.h"
#include "sources/sourcespec.h"

#include <set>
#include <utility>

namespace ibscope {
namespace {

class WallClockSource : public Source {
public:
    WallClockSource(std::unique_ptr<Source> source, WallClockLead lead)
        : m_source(std::move(source)), m_lead(std::move(lead)), m_offset(isStep(m_lead()) ? m_lead() : Duration::zero())
    {
    }

    void submit(Command command) override { m_source->submit(std::move(command)); }

    Result<std::optional<Update>> next(Duration patience) override
    {
        if (m_afterStep)
            return Update(std::exchange(m_afterStep, nullptr));
        auto update = m_source->next(patience);
        if (!update || !*update)
            return update;
        if (const auto* sweep = std::get_if<SweepPtr>(&**update))
            return takeSweep(*sweep);
        if (auto* readings = std::get_if<Readings>(&**update); readings && m_readSinceStep) {
            for (Reading& reading : *readings)
                reading.afterPause |= m_readSinceStep->insert(store::ReadingKey::of(reading)).second;
        }
        if (auto* withdrawn = std::get_if<WithdrawnSamples>(&**update))
            reachBack(withdrawn->range.from);
        return shifted(std::move(**update), m_offset);
    }

private:
    static bool isStep(Duration error) { return std::chrono::abs(error) >= std::chrono::seconds(1); }

    Update takeSweep(const SweepPtr& sweep)
    {
        const Time before = std::exchange(m_lastSweep, sweep->started).value_or(sweep->started - Duration(1));
        const Duration error = m_lead() - m_offset;
        if (!isStep(error)) {
            m_offset += slew(error, sweep->started - before);
            return shifted(sweep, m_offset);
        }
        m_offset += error;
        if (error > Duration::zero())
            m_stepsForward.emplace_back(sweep->finished, error);
        m_readSinceStep.emplace();
        auto marked = std::make_shared<Sweep>(*sweep);
        marked->afterPause = true;
        m_afterStep = shifted(SweepPtr(std::move(marked)), m_offset);
        return Event{before + m_offset, EventKind::ClockStepped, noPort, fmt::format("{:+.1f} s", toSeconds(error))};
    }

    /// Samples from before a step forward keep their times, and a withdrawal must still reach them.
    void reachBack(Time& from) const
    {
        const Time asGiven = from;
        for (const auto& [noticed, step] : m_stepsForward) {
            if (asGiven <= noticed)
                from = shifted(from, -step);
        }
    }

    std::unique_ptr<Source> m_source;
    WallClockLead m_lead;
    Duration m_offset;
    SweepPtr m_afterStep;
    /// These times are the source's.
    std::optional<Time> m_lastSweep;
    std::vector<std::pair<Time, Duration>> m_stepsForward;
    /// Absent until the first step.
    std::optional<std::set<store::ReadingKey>> m_readSinceStep;
};

} // namespace

bool keepsRealTime(const SourceSpec& spec)
{
    return spec.kind != SourceSpec::Kind::File && !spec.simulation.fast;
}

Duration systemClockLead()
{
    for (;;) {
        const Time before = monotonicNow();
        const Time wall = wallClockNow();
        // A wait between the two readings would look like a step.
        if (monotonicNow() - before < std::chrono::milliseconds(50))
            return wall - before;
    }
}

std::unique_ptr<Source> followWallClock(std::unique_ptr<Source> source, WallClockLead lead)
{
    return std::make_unique<WallClockSource>(std::move(source), std::move(lead));
}

} // namespace ibscope
