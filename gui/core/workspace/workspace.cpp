// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/workspace.h"

#include "catalog/layouts.h"
#include "gui/core/workspace/chartlink.h"
#include "gui/core/workspace/narrowing.h"
#include "gui/core/workspace/selectionmenu.h"
#include "gui/core/workspace/shownrange.h"
#include "gui/core/workspace/timecursor.h"
#include "gui/core/workspace/watchregistry.h"

#include <algorithm>

namespace ibscope {

Workspace::Workspace(QObject* parent)
    : QObject(parent),
      m_watches(std::make_unique<WatchRegistry>()),
      m_range(std::make_unique<ShownRange>()),
      m_cursor(std::make_unique<TimeCursor>(*this)),
      m_narrowing(std::make_unique<Narrowing>()),
      m_chartLink(std::make_unique<ChartLink>(*this))
{
    connect(m_watches.get(), &WatchRegistry::changed, this, [this] {
        if (m_session)
            m_session->setWatches(m_watches->merged());
    });
    connect(m_range.get(), &ShownRange::changed, this, &Workspace::rangeChanged);
    connect(m_cursor.get(), &TimeCursor::stepFound, this, &Workspace::setCursor);
    connect(m_cursor.get(), &TimeCursor::frameFetched, this, &Workspace::showFrame);
    connect(m_cursor.get(), &TimeCursor::failed, this, [this](const Error& error) {
        emit noticeRaised(QString::fromStdString(error.message));
        goLive();
    });
    connect(m_cursor.get(), &TimeCursor::verdictFetched, this, &Workspace::showVerdict);
    for (const auto changed : {&Workspace::topologyChanged, &Workspace::cursorChanged}) {
        connect(this, changed, this,
                [this] { m_narrowing->follow(m_topology, history(), cursor().value_or(Time::max()), stretch()); });
    }
    connect(m_narrowing.get(), &Narrowing::scopeChanged, this, &Workspace::scopeChanged);
    connect(m_narrowing.get(), &Narrowing::noticeRaised, this, &Workspace::noticeRaised);
}

Workspace::~Workspace() = default;

void Workspace::open(SessionSettings settings)
{
    adopt(std::make_unique<Session>(std::move(settings)));
}

void Workspace::adopt(std::unique_ptr<Session> session)
{
    m_session.reset();
    const SessionSettings& settings = session->settings();
    m_state = std::make_shared<LiveState>();
    m_frame = nullptr;
    m_topology = nullptr;
    m_verdict = nullptr;
    m_findings = std::make_shared<Findings>();
    m_schedule = settings.schedule;
    m_selection = {};
    m_savedUntil = Time::min();
    m_watches->clear();
    m_range->restart(settings.source.kind == SourceSpec::Kind::File ? std::nullopt
                                                                    : std::optional(ShownRange::defaultLength));
    m_cursor->clear();
    m_narrowing->clear();

    m_session = std::move(session);
    sendSchedule();
    connect(m_session.get(), &Session::stateChanged, this, &Workspace::takeState);
    for (const auto changed : {&Workspace::sourceChanged, &Workspace::selectionChanged, &Workspace::scopeChanged,
                               &Workspace::topologyChanged, &Workspace::stateChanged, &Workspace::scheduleChanged,
                               &Workspace::cursorChanged, &Workspace::frameChanged, &Workspace::findingsChanged})
        emit(this->*changed)();
}

void Workspace::takeState(LiveStatePtr next)
{
    const bool logIsNew = m_state->findingLog != next->findingLog;
    const bool isBack =
        m_state->attached && next->attached && m_state->attached->connections != next->attached->connections;
    const bool acknowledged =
        m_state->attached && next->attached && m_state->attached->acknowledgements != next->attached->acknowledgements;
    const FramePtr before = std::exchange(m_state, std::move(next))->frame;
    const FramePtr newest = m_state->frame;
    const bool topologyIsNew = newest && newest->topology() != m_topology &&
                               (!m_topology || newest->topology()->ports().size() >= m_topology->ports().size());
    if (topologyIsNew)
        m_topology = newest->topology();
    const bool frameIsNew = !cursor() && m_frame != newest;
    if (frameIsNew)
        m_frame = newest;

    if (m_state->span && !m_state->recordingTo.empty() && !m_state->pastRecorded)
        noteSaved(m_state->span->range.to);

    if (topologyIsNew)
        emit topologyChanged();
    emit stateChanged();
    if (m_state->span)
        m_range->follow(m_state->span->range);
    if (frameIsNew)
        emit frameChanged();
    // What could not be fetched while the collector was out of reach is fetched now.
    if (isBack)
        emit rangeChanged();
    if (!cursor())
        showVerdict(m_state->verdict);
    else if (isBack || topologyIsNew || logIsNew || (before && newest && before->baseline() != newest->baseline()))
        m_cursor->fetchFrame();
    if (acknowledged)
        emit findingsChanged();
}

void Workspace::showFrame(const FramePtr& next)
{
    if (!next || next == m_frame)
        return;
    m_frame = next;
    // The history can be a step ahead of the last published state.
    if (!m_topology || m_frame->topology()->ports().size() > m_topology->ports().size()) {
        m_topology = m_frame->topology();
        emit topologyChanged();
    }
    emit frameChanged();
}

void Workspace::showVerdict(const VerdictPtr& next)
{
    if (std::exchange(m_verdict, next) == next && !cursor())
        return;
    m_findings = next ? FindingsPtr(next, &next->findings) : std::make_shared<Findings>();
    emit findingsChanged();
}

Duration Workspace::unsavedHistory() const
{
    const LiveState& state = *m_state;
    if (!state.span || state.simulated || state.attached || !state.recordingTo.empty() ||
        m_session->settings().source.kind == SourceSpec::Kind::File)
        return {};
    return state.span->range.to - std::clamp(m_savedUntil, state.span->range.from, state.span->range.to);
}

void Workspace::setSchedule(const Schedule& schedule)
{
    if (std::exchange(m_schedule, schedule) == schedule)
        return;
    sendSchedule();
    emit scheduleChanged();
}

void Workspace::setShownMetrics(QObject* owner, std::vector<const Metric*> metrics)
{
    std::erase_if(m_shownMetrics, [owner](const auto& entry) { return !entry.first || entry.first == owner; });
    m_shownMetrics.emplace_back(owner, std::move(metrics));
    sendSchedule();
}

void Workspace::sendSchedule()
{
    constexpr Duration shownPeriod = std::chrono::minutes(1);
    Schedule schedule = m_schedule;
    for (const auto& [owner, metrics] : m_shownMetrics) {
        for (const Metric* metric : metrics) {
            if (metric->isSwept() || m_schedule.collections.empty())
                continue;
            const AttributeId wanted = mainLayoutOf(std::get<FieldRef>(metric->quantity).attribute);
            if (std::ranges::count(schedule.collections, wanted, &Collection::attribute) == 0)
                schedule.collections.push_back({wanted, shownPeriod});
        }
    }
    if (m_session && schedule != m_session->settings().schedule)
        m_session->setSchedule(schedule);
}

void Workspace::setWatches(QObject* owner, std::vector<Watch> watches)
{
    m_watches->set(owner, std::move(watches));
}

void Workspace::setBaseline()
{
    if (m_session)
        m_session->setBaseline(cursor().value_or(Time::max()));
}

void Workspace::select(Selection selection)
{
    if (m_selection == selection)
        return;
    m_selection = std::move(selection);
    emit selectionChanged();
}

std::optional<Time> Workspace::cursor() const
{
    return m_cursor->time();
}

void Workspace::setCursor(Time time)
{
    if (!m_state->span)
        return;
    time = std::clamp(time, m_state->span->range.from, m_state->span->range.to);
    if (cursor() == time && !stretch())
        return;
    m_cursor->moveTo(time);
    m_range->holdAt(time);
    emit cursorChanged();
}

std::optional<TimeRange> Workspace::stretch() const
{
    return m_cursor->stretch();
}

void Workspace::setStretch(TimeRange stretch)
{
    if (!m_state->span)
        return;
    m_shownJob.reset();
    m_cursor->moveTo(std::clamp(stretch.to, m_state->span->range.from, m_state->span->range.to), stretch);
    m_range->hold({stretch.from, std::max(stretch.to, stretch.from + std::chrono::seconds(1))});
    emit cursorChanged();
}

const FramePtr& Workspace::means() const
{
    return m_cursor->means();
}

void Workspace::showJob(const SlurmJob& job)
{
    // A list that names nothing would leave the hosts of the job before.
    narrowTo({});
    setStretch({job.start, job.end.value_or(std::max(present(), job.start))});
    m_shownJob = job;
    narrowTo(QString::fromStdString(job.hosts));
}

QString Workspace::shownJob() const
{
    const bool holds = m_shownJob && stretch() && scope() && scope()->text.toStdString() == m_shownJob->hosts;
    return holds ? QString::fromStdString(m_shownJob->id) : QString();
}

TimeRange Workspace::range() const
{
    return m_range->range();
}

void Workspace::setRange(TimeRange range)
{
    m_range->hold(range);
}

void Workspace::setRangeLength(std::optional<Duration> length)
{
    m_range->setLength(length, cursor());
}

std::optional<Duration> Workspace::rangeLength() const
{
    return m_range->length();
}

void Workspace::goLive()
{
    m_cursor->clear();
    m_range->release();
    emit cursorChanged();
    showFrame(m_state->frame);
    showVerdict(m_state->verdict);
}

bool Workspace::followsPresent() const
{
    return !m_range->held();
}

Time Workspace::present() const
{
    return m_state->span ? m_state->span->range.to : monotonicNow();
}

void Workspace::step(int sweeps)
{
    m_cursor->step(sweeps);
}

const ScopePtr& Workspace::scope() const
{
    return m_narrowing->scope();
}

void Workspace::narrowTo(const QString& hostList)
{
    m_narrowing->narrowTo(hostList);
}

void Workspace::fillMenu(QMenu& menu, const Selection& selection)
{
    if (!topology() || selection.empty())
        return;
    addSelectionActions(menu, *this, selection);
    emit menuOpening(&menu, selection);
}

} // namespace ibscope
