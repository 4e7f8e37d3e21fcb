// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/statusline.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "history/archive/reach.h"

#include <QLabel>

namespace ibscope {

StatusLine::StatusLine(Workspace& workspace, QWidget* parent)
    : QStatusBar(parent),
      m_workspace(workspace),
      m_activity(makeShrinkable(theme::plainLabel())),
      m_history(makeShrinkable(theme::mutedLabel())),
      m_recording(makeShrinkable(theme::plainLabel()))
{
    m_activity->setObjectName("statusActivity");
    m_history->setObjectName("statusHistory");
    m_recording->setObjectName("statusRecording");
    m_activity->setIndent(6);
    setContentsMargins(4, 0, 4, 0);
    addWidget(m_activity, 1);
    addPermanentWidget(m_recording);
    addPermanentWidget(m_history);
    for (const auto changed :
         {&Workspace::stateChanged, &Workspace::frameChanged, &Workspace::scheduleChanged, &Workspace::cursorChanged})
        connect(&workspace, changed, this, &StatusLine::refresh);
}

void StatusLine::refresh()
{
    const std::filesystem::path& file = m_workspace.state()->recordingTo;
    m_activity->setText(activityText());
    m_history->setText(historyText());
    const auto& span = m_workspace.state()->span;
    m_history->setToolTip(span && !span->thinned.empty()
                              ? QString::fromStdString(localized("The archive holds {}.", wordsOf(reachOf(*span))))
                              : QString());
    const QString name = pathText(file.filename());
    const std::optional<double> past = m_workspace.state()->pastRecorded;
    m_recording->setText(file.empty() ? QString()
                         : past       ? tr("● Writing the history to %1: %2").arg(name, shareText(past))
                                      : tr("● Recording to %1").arg(name));
    m_recording->setVisible(!file.empty());
}

QString StatusLine::activityText() const
{
    using Phase = SourceStatus::Phase;
    const LiveState& state = *m_workspace.state();
    const FramePtr& frame = m_workspace.frame();
    if (state.status.phase == Phase::Discovering && !state.verdict)
        return tr("Discovering the fabric: %1 node(s) so far…", nullptr, int(state.status.nodesFound))
            .arg(countText(state.status.nodesFound));
    if (!frame) {
        return state.status.phase == Phase::Finished || state.status.phase == Phase::Interrupted
                   ? tr("No fabric to show")
                   : tr("Opening…");
    }
    const bool polling = m_workspace.schedule().activity == Schedule::Activity::Sweep;
    const bool broken = state.status.phase == Phase::Interrupted || state.status.phase == Phase::Finished;
    if (m_workspace.cursor() && state.live && polling && !broken)
        return tr("Paused at %1, not live, but still polling: %2").arg(dateTimeText(frame->time()), sweepText());
    if (m_workspace.cursor())
        return tr("At %1, not live: %2").arg(dateTimeText(frame->time()), sweepText());
    if (state.status.phase == Phase::Interrupted ||
        (state.status.phase == Phase::Finished && !state.status.problem.empty()))
        return tr("Interrupted. The values are those of %1.").arg(dateTimeText(frame->time()));
    if (!state.live)
        return sweepText();
    if (!polling)
        return tr("Polling is stopped. The values are those of %1.").arg(dateTimeText(frame->time()));
    // To a tenth of a second, or the line would twitch with each sweep.
    const Duration period = state.status.period;
    const Duration steady = period > std::chrono::milliseconds(950)
                                ? std::chrono::round<std::chrono::duration<std::int64_t, std::deci>>(period)
                                : period;
    return period > Duration() ? tr("%1, every %2").arg(sweepText(), durationText(steady)) : sweepText();
}

QString StatusLine::sweepText() const
{
    const SweepPtr& sweep = m_workspace.frame()->sweep();
    if (!sweep)
        return m_workspace.state()->live ? tr("Waiting for the first sweep…")
                                         : tr("This file holds a topology and no counters");
    const QString answered = countText(sweep->portsAnswered);
    const QString asked = countText(sweep->portsAsked);
    if (sweep->finished <= sweep->started)
        return tr("%1 of %2 ports have counters").arg(answered, asked);
    return tr("%1 of %2 ports answered in %3").arg(answered, asked, durationText(sweep->finished - sweep->started));
}

QString StatusLine::historyText() const
{
    const LiveState& state = *m_workspace.state();
    if (!state.span || !state.frame || !state.frame->sweep() || state.span->range.to <= state.span->range.from)
        return {};
    const auto length = [&](Time from) {
        return durationText(std::chrono::ceil<std::chrono::seconds>(state.span->range.to - from));
    };
    const QString held = length(state.span->range.from);
    if (!state.span->thinned.empty()) {
        const auto spanText = [](Duration span) { return QString::fromStdString(wordsOf(nameSpan(span))); };
        QStringList each{tr("%1 in full").arg(spanText(state.span->range.to - state.span->fullResolutionFrom))};
        for (const Reach& reach : state.span->thinned)
            each.append(tr("%1 by %2")
                            .arg(spanText(state.span->range.to - reach.from),
                                 QString::fromStdString(wordsOf(nameStep(reach.step)))));
        return tr("History: %1 · Baseline: %2")
            .arg(each.join(u", "), timeTextSeenFrom(state.frame->baseline(), state.span->range.to));
    }
    const QString text = state.span->fullResolutionFrom > state.span->range.from
                             ? tr("History: %1, the last %2 in full").arg(held, length(state.span->fullResolutionFrom))
                             : tr("History: %1").arg(held);
    return tr("%1 · Baseline: %2").arg(text, timeTextSeenFrom(state.frame->baseline(), state.span->range.to));
}

} // namespace ibscope
