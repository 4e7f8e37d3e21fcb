// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/timecursor.h"

#include "analysis/stretch.h"
#include "fabric/structure/structure.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {
TimeCursor::TimeCursor(const Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::frameChanged, this, &TimeCursor::keepFrameLeft);
    // Decoding takes every core, so the views get theirs first.
    m_neighboursDelay.setInterval(std::chrono::milliseconds(20));
    m_neighboursDelay.setSingleShot(true);
    m_neighboursDelay.callOnTimeout(this, &TimeCursor::fetchNeighbours);
}

void TimeCursor::moveTo(Time time, std::optional<TimeRange> stretch)
{
    m_stretch = stretch;
    m_means = nullptr;
    m_time = time;
    // After a step the neighbour that is under way may be the very frame that is wanted. After a jump it is in the way.
    if (std::exchange(m_steppedTo, std::nullopt) != time)
        m_neighboursJob.cancel();
    fetchFrame();
}

void TimeCursor::clear()
{
    for (BackgroundJob* job : {&m_frameJob, &m_neighboursJob, &m_stepJob, &m_verdictJob})
        job->cancel();
    m_neighboursDelay.stop();
    m_shown = nullptr;
    m_neighbours = {};
    m_stepsWanted = 0;
    m_time.reset();
    m_stretch.reset();
    m_means = nullptr;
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
    m_verdictJob.cancel();
    m_neighboursDelay.stop();
    m_frameJob.run(
        [history = state.history, time = *m_time, baseline = state.frame->baseline()](const std::stop_token& stop) {
            auto frame = history->frameAt(time, baseline, stop);
            // Every view needs it, and the GUI thread must not be the one to work it out.
            if (frame && *frame)
                structureOf(*(*frame)->topology());
            return frame;
        },
        [this](const Result<FramePtr>& frame) {
            if (!frame && frame.error().kind != ErrorKind::Cancelled) {
                emit failed(frame.error());
                return;
            }
            emit frameFetched(frame.value_or(nullptr));
            if (m_frameJob.busy())
                return;
            fetchVerdict();
            m_neighboursDelay.start();
        });
}

/// Keeps the frame that was on show before. After a step or a new sweep it is a neighbour, and may be needed again.
void TimeCursor::keepFrameLeft()
{
    FramePtr left = std::exchange(m_shown, m_workspace.frame());
    if (!left || !m_shown || left->time() == m_shown->time())
        return;
    m_neighboursJob.cancel();
    m_neighbours = {std::move(left), nullptr};
}

/// That pays only where the history keeps what it has decoded. From a collector it would fill the link.
void TimeCursor::fetchNeighbours()
{
    if (!m_time || !m_workspace.frame() || m_workspace.state()->attached)
        return;
    m_neighboursJob.run(
        [history = m_workspace.history(), from = m_workspace.frame()->time(),
         backFirst = m_lastStep < 0](const std::stop_token& stop) {
            const auto frameAway = [&](bool back) {
                const auto time = back ? history->sweepBefore(from) : history->sweepAfter(from);
                return time ? history->frameAt(*time, Time::min(), stop).value_or(nullptr) : nullptr;
            };
            return std::array{frameAway(backFirst), frameAway(!backFirst)};
        },
        [this](std::array<FramePtr, 2> frames) { m_neighbours = std::move(frames); });
}

void TimeCursor::fetchVerdict()
{
    const LiveState& state = *m_workspace.state();
    if (!m_time || !m_workspace.frame() || !state.findingLog)
        return;
    if (m_stretch)
        return fetchVerdictOnStretch();
    m_verdictJob.run(
        [log = state.findingLog, newest = state.verdict, frame = m_workspace.frame(), time = *m_time]() -> VerdictPtr {
            auto verdict = log->verdictAt(std::max(time, frame->time()), *frame->topology(), frame->sweep().get());
            if (verdict && newest)
                verdict->damage = newest->damage;
            return verdict ? std::make_shared<const Verdict>(std::move(*verdict)) : nullptr;
        },
        [this](const VerdictPtr& verdict) { emit verdictFetched(verdict); });
}

void TimeCursor::fetchVerdictOnStretch()
{
    using Judged = Result<std::pair<FramePtr, VerdictPtr>>;
    m_verdictJob.run(
        [state = m_workspace.state(), range = *m_stretch](const std::stop_token& stop) -> Judged {
            constexpr std::size_t perKind = 50;
            const auto means = meansOver(*state->history, range, stop);
            auto verdict = means.and_then([&](const FramePtr& frame) {
                return judgeStretch(*state->history, *state->findingLog, *frame, range, perKind, stop);
            });
            if (!verdict)
                return failureOf(verdict);
            if (state->verdict)
                verdict->damage = state->verdict->damage;
            return std::pair(*means, std::make_shared<const Verdict>(std::move(*verdict)));
        },
        [this](const Judged& judged) {
            if (judged) {
                m_means = judged->first;
                emit verdictFetched(judged->second);
            } else if (judged.error().kind != ErrorKind::Cancelled) {
                emit failed(judged.error());
            }
        });
}

void TimeCursor::continueStepping()
{
    if (m_stepsWanted == 0 || m_stepJob.busy() || !m_workspace.history() || !m_workspace.frame())
        return;
    m_stepJob.run([history = m_workspace.history(), from = m_time.value_or(m_workspace.frame()->time()),
                   steps = std::exchange(m_stepsWanted, 0)] { return history->sweepAway(from, steps); },
                  [this](Time time) {
                      m_steppedTo = time;
                      emit stepFound(time);
                      continueStepping();
                  });
}

} // namespace ibscope
