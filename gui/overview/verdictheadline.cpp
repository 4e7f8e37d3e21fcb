// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/verdictheadline.h"

#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/narrowing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

#include <algorithm>

namespace ibscope {

VerdictHeadline::VerdictHeadline(const Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_icon(new QLabel),
      m_verdict(theme::headingLabel()),
      m_coverage(theme::mutedLabel()),
      m_progress(new QProgressBar)
{
    m_icon->setFixedSize(32, 32);
    m_icon->setObjectName(QStringLiteral("verdictIcon"));
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_verdict->setFont(theme::largeFont(m_verdict->font()));
    m_coverage->setObjectName(QStringLiteral("coverage"));
    m_progress->setRange(0, 0);
    m_progress->setMaximumWidth(90);
    m_progress->setAccessibleName(tr("Working out the findings…"));

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (QLabel* label : {m_verdict, m_coverage}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(true);
        words->addWidget(label);
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_icon, 0, Qt::AlignTop);
    layout->addLayout(words, 1);
    layout->addWidget(m_progress);
}

void VerdictHeadline::refresh(const std::vector<FindingRow>& rows, bool pending)
{
    m_progress->setVisible(pending);
    const LiveState& state = *m_workspace.state();
    const Verdict* verdict = m_workspace.verdict().get();
    const bool waiting = verdict != nullptr && state.live && !verdict->watch.since && verdict->fabricInSight();
    if (pending || verdict == nullptr || waiting) {
        m_coverage->setText(!state.status.problem.empty()                     ? toQString(state.status.problem)
                            : state.live && !pending && !m_workspace.cursor() ? tr("Waiting for the first sweep")
                                                                              : QString());
        return setVerdict(pending ? m_progress->accessibleName() : tr("Nothing checked yet"),
                          theme::icon(theme::Icon::Search));
    }

    const auto count = [&](Severity severity, bool onlyKnown = false) {
        return static_cast<int>(std::ranges::count_if(rows, [=](const FindingRow& row) {
            return row.finding->severity == severity && (row.acknowledged || !onlyKnown);
        }));
    };
    // What is acknowledged is still a fault.
    const auto withKnown = [&](const QString& all, Severity severity) {
        const int known = count(severity, true);
        return known == 0 ? all : tr("%1 (%2 acknowledged)").arg(all, countText(known));
    };
    const int errors = count(Severity::Error);
    const int warnings = count(Severity::Warning);
    const bool blind = verdict->outcome() == Verdict::Outcome::Blind;
    QStringList parts;
    if (verdict->stretch && !verdict->stretch->hasSweeps)
        parts << tr("Not watched in this time");
    else if (blind)
        parts << (verdict->fabricInSight() ? tr("Not all could be read") : tr("No fabric in sight"));
    if (errors > 0)
        parts << withKnown(tr("%n error(s)", nullptr, errors), Severity::Error);
    if (warnings > 0)
        parts << withKnown(tr("%n warning(s)", nullptr, warnings), Severity::Warning);

    QStringList gaps = gapsOf(*verdict);
    if (!parts.isEmpty())
        setVerdict(parts.join(tr(", ")),
                   theme::severityIcon(blind || errors > 0 ? Severity::Error : Severity::Warning));
    else if (!gaps.isEmpty())
        setVerdict(tr("No problems in what was seen"), theme::severityIcon(Severity::Info));
    else
        setVerdict(tr("No problems found"), theme::icon(theme::Icon::Good));
    const QString watch = describeWatch(*verdict);
    m_coverage->setText(watch + (watch.isEmpty() || gaps.isEmpty() ? QString() : QStringLiteral("\n")) +
                        gaps.join(u' '));
}

void VerdictHeadline::setVerdict(const QString& text, const QIcon& icon)
{
    m_verdict->setText(text);
    m_icon->setPixmap(icon.pixmap(m_icon->size(), devicePixelRatioF()));
}

QStringList VerdictHeadline::gapsOf(const Verdict& verdict) const
{
    QStringList gaps;
    for (const std::string& gap : verdict.gaps())
        gaps << toQString(gap);
    if (const ScopePtr& scope = m_workspace.scope(); scope && !scope->unmatched.empty())
        gaps << unmatchedNotice(scope->unmatched);
    if (m_workspace.state()->live && !m_workspace.cursor() &&
        m_workspace.schedule().activity != Schedule::Activity::Sweep)
        gaps << tr("Polling is stopped, so this is as of the last sweep.");
    return gaps;
}

QString VerdictHeadline::describeWatch(const Verdict& verdict) const
{
    QStringList parts;
    const FramePtr& frame = m_workspace.frame();
    if (verdict.stretch)
        parts << tr("From %1").arg(stretchText(verdict.stretch->range));
    else if (m_workspace.cursor() && frame)
        parts << tr("At %1").arg(dateTimeText(frame->time()));
    if (!verdict.stretch && verdict.watch.since && verdict.watched > Duration::zero())
        parts << tr("Since %1").arg(timeTextSeenFrom(*verdict.watch.since, *verdict.watch.since + verdict.watched));
    if (verdict.watch.since && verdict.fabricInSight())
        parts << tr("%1 of %2 ports answered")
                     .arg(countText(verdict.coverage.portsAnswered), countText(verdict.coverage.portsAsked));
    if (verdict.watch.since && verdict.fabricInSight())
        parts << (verdict.watch.cableEndsRead > 0
                      ? tr("Bit errors read on %1").arg(countText(verdict.watch.cableEndsRead))
                      : tr("No bit errors read"));
    if (const QString job = m_workspace.shownJob(); !job.isEmpty())
        parts << tr("Job %1").arg(job);
    else if (m_workspace.scope())
        parts << tr("Narrowed to %1").arg(m_workspace.scope()->text.left(60).simplified());
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace ibscope
