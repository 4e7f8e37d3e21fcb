// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/timecursor.h"

#include "base/memory.h"
#include "gui/core/workspace.h"

#include <sys/resource.h>
#include <unistd.h>

#include <future>

namespace ibscope {
namespace {

/// Findings take a replay of several sweeps, which would compete with the next step of a scrub.
constexpr std::chrono::milliseconds restBeforeFindings{300};

/// On a thread of its own, since a thread of the pool could not take its priority back.
Findings findingsInSpareTime(const History& history, Time time, const ErrorThresholds& thresholds,
                             const std::stop_token& stop)
{
    const auto find = [&] {
        constexpr int niceness = 10;
        setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
        return findingsAt(history, time, thresholds, stop);
    };
    Findings found = std::async(std::launch::async, find).get();
    returnFreeMemory();
    return found;
}

} // namespace

TimeCursor::TimeCursor(const Workspace& workspace) : m_workspace(workspace)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(restBeforeFindings);
    m_rest.callOnTimeout(this, &TimeCursor::fetchFindings);
    connect(&workspace, &Workspace::frameChanged, this, &TimeCursor::keepFrameLeft);
}

TimeCursor::~TimeCursor()
{
    stopFindings();
}

void TimeCursor::moveTo(Time time)
{
    m_time = time;
    fetchFrame();
}

void TimeCursor::clear()
{
    for (BackgroundJob* job : {&m_frameJob, &m_neighboursJob, &m_stepJob})
        job->cancel();
    stopFindings();
    m_shown = nullptr;
    m_neighbours = {};
    m_stepsWanted = 0;
    m_time.reset();
}

void TimeCursor::step(int sweeps)
{
    m_stepsWanted += sweeps;
    m_lastStep = sweeps;
    continueStepping();
}

void TimeCursor::fetchFrame()
{
    const LiveState& state = *m_workspace.state();
    if (!m_time || !state.history || !state.frame)
        return;
    stopFindings();
    m_frameJob.run([history = state.history, time = *m_time,
                    baseline = state.frame->baseline()] { return history->frameAt(time, baseline); },
                   [this](const FramePtr& frame) {
                       emit frameFetched(frame);
                       if (m_frameJob.busy())
                           return;
                       m_rest.start();
                       fetchNeighbours();
                   });
}

/// After a step or a new sweep, it is a neighbour.
void TimeCursor::keepFrameLeft()
{
    FramePtr left = std::exchange(m_shown, m_workspace.frame());
    if (!left || !m_shown || left->time() == m_shown->time())
        return;
    m_neighboursJob.cancel();
    m_neighbours = {std::move(left), nullptr};
}

void TimeCursor::fetchNeighbours()
{
    if (!m_time || !m_workspace.frame())
        return;
    m_neighboursJob.run(
        [history = m_workspace.history(), from = m_workspace.frame()->time(), backFirst = m_lastStep < 0] {
            const auto frameAway = [&](bool back) {
                const auto time = back ? history->sweepBefore(from) : history->sweepAfter(from);
                return time ? history->frameAt(*time, Time::min()) : nullptr;
            };
            return std::array{frameAway(backFirst), frameAway(!backFirst)};
        },
        [this](std::array<FramePtr, 2> frames) { m_neighbours = std::move(frames); });
}

void TimeCursor::stopFindings()
{
    m_rest.stop();
    m_findingsJob.cancel();
    std::exchange(m_findingsStop, {}).request_stop();
}

void TimeCursor::fetchFindings()
{
    if (!m_time)
        return;
    m_findingsJob.run(
        [history = m_workspace.history(), time = *m_time, thresholds = m_workspace.session()->settings().thresholds,
         stop = m_findingsStop.get_token()] {
            return std::make_shared<const Findings>(findingsInSpareTime(*history, time, thresholds, stop));
        },
        [this](const FindingsPtr& findings) { emit findingsFetched(findings); });
}

void TimeCursor::continueStepping()
{
    if (m_stepsWanted == 0 || m_stepJob.busy() || !m_workspace.history() || !m_workspace.frame())
        return;
    m_stepJob.run(
        [history = m_workspace.history(), from = m_time.value_or(m_workspace.frame()->time()),
         steps = std::exchange(m_stepsWanted, 0)] {
            // From the start of the sweep on show, or a step back from between two sweeps would show it again.
            Time time = history->sweepBefore(from + Duration(1)).value_or(from);
            for (int taken = 0; taken < std::abs(steps); ++taken)
                time = (steps < 0 ? history->sweepBefore(time) : history->sweepAfter(time)).value_or(time);
            return time;
        },
        [this](Time time) {
            emit stepFound(time);
            continueStepping();
        });
}

} // namespace ibscope
