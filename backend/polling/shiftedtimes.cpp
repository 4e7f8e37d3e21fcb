// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/shiftedtimes.h"

#include "base/overloaded.h"

#include <algorithm>

namespace ibscope {

PortSample shifted(PortSample sample, Duration by)
{
    sample.trafficTime += by;
    sample.errorTime += by;
    return sample;
}

Readings shifted(Readings readings, Duration by)
{
    for (Reading& reading : readings)
        reading.time += by;
    return readings;
}

SweepPtr shifted(const SweepPtr& sweep, Duration by)
{
    if (!sweep || by == Duration::zero())
        return sweep;
    auto copy = std::make_shared<Sweep>(*sweep);
    copy->started += by;
    copy->finished += by;
    for (PortSample& sample : copy->ports)
        sample = shifted(sample, by);
    return copy;
}

Update shifted(Update update, Duration by)
{
    const auto shiftIfKnown = [by](Time& time) { time = time == Time{} ? time : time + by; };
    std::visit(Overloaded{[&](SweepPtr& sweep) { sweep = shifted(sweep, by); },
                          [&](Readings& readings) { readings = shifted(std::move(readings), by); },
                          [&](Response& response) { response.readings = shifted(std::move(response.readings), by); },
                          [&](Event& event) { event.time += by; },
                          [&](WithdrawnSamples& withdrawn) { withdrawn.range = shifted(withdrawn.range, by); },
                          [&](UnmetLinks& unmet) {
                              shiftIfKnown(unmet.time);
                              for (ExpectedLink& link : unmet.links)
                                  shiftIfKnown(link.since);
                          },
                          [&](SlurmJobs& jobs) {
                              jobs.time += by;
                              for (SlurmJob& job : jobs.list) {
                                  job.start += by;
                                  if (job.end)
                                      *job.end += by;
                              }
                              if (jobs.wholeSince)
                                  *jobs.wholeSince += by;
                          },
                          [](TopologyPtr&) {}, [](Facts&) {}, [](ForwardingTables&) {}, [](SourceStatus&) {}},
               update);
    return update;
}

Duration slew(Duration error, Duration elapsed)
{
    const Duration most = std::max(elapsed, Duration::zero()) / 2000;
    return std::chrono::abs(error) < std::chrono::milliseconds(250) ? Duration::zero() : std::clamp(error, -most, most);
}

std::optional<Duration> stepBackIn(const Update& update, Time lastSweep)
{
    const auto* event = std::get_if<Event>(&update);
    if (event && event->kind == EventKind::ClockStepped && event->time < lastSweep)
        return lastSweep - event->time;
    return std::nullopt;
}

} // namespace ibscope
