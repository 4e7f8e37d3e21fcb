// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace.h"

#include "base/memory.h"
#include "gui/core/backgroundjob.h"
#include "gui/core/format.h"
#include "gui/core/scope.h"
#include "gui/core/selectionmenu.h"

#include <QTimer>

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <future>
#include <map>

namespace ibscope {
namespace {

/// On a thread of its own, since a thread of the pool could not take its priority back.
Findings findingsInSpareTime(const History& history, Time time, const ErrorThresholds& thresholds)
{
    const auto find = [&] {
        constexpr int niceness = 10;
        setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
        return findingsAt(history, time, thresholds);
    };
    Findings found = std::async(std::launch::async, find).get();
    returnFreeMemory();
    return found;
}

} // namespace

std::vector<PortIndex> portsOf(const Selection& selection, const Topology& topology)
{
    if (!selection.node)
        return selection.ports;
    std::vector<PortIndex> ports;
    for (const PortIndex port : topology.node(*selection.node).ports) {
        if (port != noPort && topology.port(port).linked())
            ports.push_back(port);
    }
    return ports;
}

std::optional<NodeIndex> nodeOf(const Selection& selection, const Topology& topology)
{
    return selection.ports.empty() ? selection.node : topology.port(selection.ports.front()).node;
}

class Workspace::Implementation {
public:
    static constexpr Duration defaultRangeLength = std::chrono::minutes(5);

    /// Findings take a replay of several sweeps, which would compete with the next step of a scrub.
    static constexpr std::chrono::milliseconds restBeforeFindings{300};

    explicit Implementation(Workspace& workspace) : owner(workspace)
    {
        cursorRest.setSingleShot(true);
        cursorRest.setInterval(restBeforeFindings);
        cursorRest.callOnTimeout([this] { fetchFindingsAtCursor(); });
    }

    void forgetSource();
    void takeState(LiveStatePtr next);
    void showFrame(FramePtr next);
    void showFindings(FindingsPtr next);
    void fetchAtCursor();
    void fetchNextStep();
    void fetchFindingsAtCursor();
    void slideRange();
    void showRange(TimeRange next);
    void continueStepping();
    void sendWatches() const;
    void resolveScope(bool announce);

    Workspace& owner;
    std::unique_ptr<Session> session;
    LiveStatePtr state = std::make_shared<LiveState>();
    FramePtr frame;
    TopologyPtr topology;
    FindingsPtr findings = std::make_shared<Findings>();
    Schedule schedule;
    std::map<QObject*, std::vector<Watch>> watches;
    Selection selection;
    std::optional<Time> cursor;
    TimeRange range{monotonicNow() - defaultRangeLength, monotonicNow()};
    std::optional<Duration> rangeLength = defaultRangeLength;
    bool rangeHeld = false;
    int stepsWanted = 0;
    QString scopeText;
    ScopePtr scope;
    int lastStep = -1;
    /// While it is held, the history gives it again without decoding.
    FramePtr nextStep;
    QTimer cursorRest;
    BackgroundJob nextStepJob;
    BackgroundJob frameJob;
    BackgroundJob findingsJob;
    BackgroundJob stepJob;
    BackgroundJob scopeJob;
};

void Workspace::Implementation::forgetSource()
{
    for (BackgroundJob* job : {&frameJob, &findingsJob, &stepJob, &nextStepJob, &scopeJob})
        job->cancel();
    nextStep = nullptr;
    session.reset();
    state = std::make_shared<LiveState>();
    frame = nullptr;
    topology = nullptr;
    findings = std::make_shared<Findings>();
    for (auto& [watcher, list] : watches)
        list.clear();
    selection = {};
    cursor.reset();
    rangeHeld = false;
    stepsWanted = 0;
    scopeText.clear();
    scope = nullptr;
}

void Workspace::Implementation::takeState(LiveStatePtr next)
{
    const FramePtr before = std::exchange(state, std::move(next))->frame;
    const bool topologyIsNew = state->frame && state->frame->topology() != topology &&
                               (!topology || state->frame->topology()->ports().size() >= topology->ports().size());
    if (topologyIsNew)
        topology = state->frame->topology();
    const bool frameIsNew = !cursor && frame != state->frame;
    if (frameIsNew)
        frame = state->frame;

    if (topologyIsNew) {
        resolveScope(false);
        emit owner.topologyChanged();
    }
    emit owner.stateChanged();
    slideRange();
    if (frameIsNew)
        emit owner.frameChanged();
    if (!cursor)
        showFindings(state->findings);
    else if (topologyIsNew || (before && state->frame && before->baseline() != state->frame->baseline()))
        fetchAtCursor();
}

void Workspace::Implementation::showFrame(FramePtr next)
{
    if (!next || next == frame)
        return;
    frame = std::move(next);
    // The history can be a step ahead of the last published state.
    if (!topology || frame->topology()->ports().size() > topology->ports().size()) {
        topology = frame->topology();
        emit owner.topologyChanged();
    }
    emit owner.frameChanged();
}

void Workspace::Implementation::showFindings(FindingsPtr next)
{
    if (!next || next == findings)
        return;
    findings = std::move(next);
    emit owner.findingsChanged();
}

void Workspace::Implementation::fetchAtCursor()
{
    if (!cursor || !state->history || !state->frame)
        return;
    cursorRest.stop();
    findingsJob.cancel();
    frameJob.run([history = state->history, time = *cursor,
                  baseline = state->frame->baseline()] { return history->frameAt(time, baseline); },
                 [this](FramePtr fetched) {
                     showFrame(std::move(fetched));
                     if (frameJob.busy())
                         return;
                     cursorRest.start();
                     fetchNextStep();
                 });
}

void Workspace::Implementation::fetchNextStep()
{
    nextStep = nullptr;
    if (!cursor || !frame)
        return;
    nextStepJob.run(
        [history = state->history, from = frame->time(), back = lastStep < 0] {
            const auto time = back ? history->sweepBefore(from) : history->sweepAfter(from);
            return time ? history->frameAt(*time, Time::min()) : nullptr;
        },
        [this](FramePtr fetched) { nextStep = std::move(fetched); });
}

void Workspace::Implementation::fetchFindingsAtCursor()
{
    if (!cursor)
        return;
    findingsJob.run(
        [history = state->history, time = *cursor, thresholds = session->settings().thresholds] {
            return std::make_shared<const Findings>(findingsInSpareTime(*history, time, thresholds));
        },
        [this](FindingsPtr found) { showFindings(std::move(found)); });
}

void Workspace::Implementation::slideRange()
{
    if (rangeHeld || !state->span)
        return;
    constexpr Duration shortest = std::chrono::seconds(10);
    const TimeRange held = state->span->range;
    showRange({held.to - rangeLength.value_or(std::max(held.to - held.from, shortest)), held.to});
}

void Workspace::Implementation::showRange(TimeRange next)
{
    if (std::exchange(range, next) != next)
        emit owner.rangeChanged();
}

void Workspace::Implementation::continueStepping()
{
    if (stepsWanted == 0 || stepJob.busy() || !state->history || !frame)
        return;
    stepJob.run(
        [history = state->history, from = cursor.value_or(frame->time()), steps = std::exchange(stepsWanted, 0)] {
            // From the start of the sweep on show, or a step back from between two sweeps would show it again.
            Time time = history->sweepBefore(from + Duration(1)).value_or(from);
            for (int taken = 0; taken < std::abs(steps); ++taken)
                time = (steps < 0 ? history->sweepBefore(time) : history->sweepAfter(time)).value_or(time);
            return time;
        },
        [this](Time time) {
            owner.setCursor(time);
            continueStepping();
        });
}

void Workspace::Implementation::sendWatches() const
{
    if (!session)
        return;
    std::map<ReadItem, std::optional<Duration>> quickest;
    for (const auto& [watcher, list] : watches) {
        for (const Watch& watch : list) {
            auto& period = quickest.try_emplace(watch.item, watch.period).first->second;
            if (watch.period && (!period || *watch.period < *period))
                period = watch.period;
        }
    }
    std::vector<Watch> all;
    all.reserve(quickest.size());
    for (const auto& [item, period] : quickest)
        all.push_back({item, period});
    session->setWatches(std::move(all));
}

void Workspace::Implementation::resolveScope(bool announce)
{
    if (scopeText.isEmpty() || !topology)
        return;
    scopeJob.run([topology = topology, text = scopeText] { return scopeOf(*topology, text); },
                 [this, announce](const ResolvedScope& resolved) {
                     if (announce && !resolved.notice.isEmpty())
                         emit owner.noticeRaised(resolved.notice);
                     if (resolved.scope)
                         scope = resolved.scope;
                     scopeText = scope ? scope->text : QString();
                     emit owner.scopeChanged();
                 });
}

Workspace::Workspace(QObject* parent) : QObject(parent), m_implementation(std::make_unique<Implementation>(*this)) {}

Workspace::~Workspace()
{
    for (const auto& [watcher, list] : m_implementation->watches)
        watcher->disconnect(this);
}

void Workspace::open(SessionSettings settings)
{
    Implementation& self = *m_implementation;
    self.forgetSource();
    self.schedule = settings.schedule;
    if (settings.source.kind == SourceSpec::Kind::File)
        self.rangeLength.reset();
    else
        self.rangeLength = Implementation::defaultRangeLength;
    self.session = std::make_unique<Session>(std::move(settings));
    connect(self.session.get(), &Session::stateChanged, this,
            [&self](LiveStatePtr state) { self.takeState(std::move(state)); });
    for (const auto changed : {&Workspace::sourceChanged, &Workspace::selectionChanged, &Workspace::scopeChanged,
                               &Workspace::topologyChanged, &Workspace::stateChanged, &Workspace::scheduleChanged,
                               &Workspace::cursorChanged, &Workspace::frameChanged, &Workspace::findingsChanged})
        emit(this->*changed)();
}

Session* Workspace::session() const
{
    return m_implementation->session.get();
}

const LiveStatePtr& Workspace::state() const
{
    return m_implementation->state;
}

const FramePtr& Workspace::frame() const
{
    return m_implementation->frame;
}

TopologyPtr Workspace::topology() const
{
    return m_implementation->topology;
}

const FindingsPtr& Workspace::findings() const
{
    return m_implementation->findings;
}

HistoryPtr Workspace::history() const
{
    return state()->history;
}

const Schedule& Workspace::schedule() const
{
    return m_implementation->schedule;
}

void Workspace::setSchedule(const Schedule& schedule)
{
    if (std::exchange(m_implementation->schedule, schedule) == schedule)
        return;
    if (session())
        session()->setSchedule(schedule);
    emit scheduleChanged();
}

void Workspace::setWatches(QObject* owner, std::vector<Watch> watches)
{
    Implementation& self = *m_implementation;
    const auto [entry, isNew] = self.watches.try_emplace(owner);
    if (isNew) {
        connect(owner, &QObject::destroyed, this, [&self, owner] {
            if (!self.watches.extract(owner).mapped().empty())
                self.sendWatches();
        });
    }
    if (entry->second == watches)
        return;
    entry->second = std::move(watches);
    self.sendWatches();
}

void Workspace::setBaseline()
{
    if (session())
        session()->setBaseline(cursor().value_or(Time::max()));
}

const Selection& Workspace::selection() const
{
    return m_implementation->selection;
}

void Workspace::select(Selection selection)
{
    if (m_implementation->selection == selection)
        return;
    m_implementation->selection = std::move(selection);
    emit selectionChanged();
}

std::optional<Time> Workspace::cursor() const
{
    return m_implementation->cursor;
}

void Workspace::setCursor(Time time)
{
    Implementation& self = *m_implementation;
    if (!self.state->span)
        return;
    time = std::clamp(time, self.state->span->range.from, self.state->span->range.to);
    if (std::exchange(self.cursor, time) == time)
        return;
    self.rangeHeld = true;
    if (!self.range.contains(time)) {
        const Duration length = self.range.to - self.range.from;
        const Time end = std::min(time + length / 2, present());
        self.showRange({end - length, end});
    }
    self.fetchAtCursor();
    emit cursorChanged();
}

TimeRange Workspace::range() const
{
    return m_implementation->range;
}

void Workspace::setRange(TimeRange range)
{
    if (range.to <= range.from)
        return;
    m_implementation->rangeHeld = true;
    m_implementation->range = range;
    emit rangeChanged();
}

void Workspace::setRangeLength(std::optional<Duration> length)
{
    Implementation& self = *m_implementation;
    self.rangeLength = length;
    self.rangeHeld = false;
    if (self.cursor && length) {
        const Time end = std::min(*self.cursor + *length / 2, present());
        self.showRange({end - *length, end});
    } else {
        self.slideRange();
    }
    self.rangeHeld = self.cursor.has_value();
}

std::optional<Duration> Workspace::rangeLength() const
{
    return m_implementation->rangeLength;
}

void Workspace::goLive()
{
    Implementation& self = *m_implementation;
    for (BackgroundJob* job : {&self.frameJob, &self.findingsJob, &self.stepJob, &self.nextStepJob})
        job->cancel();
    self.nextStep = nullptr;
    self.stepsWanted = 0;
    self.rangeHeld = false;
    self.cursor.reset();
    self.slideRange();
    emit cursorChanged();
    self.showFrame(self.state->frame);
    self.showFindings(self.state->findings);
}

bool Workspace::followsPresent() const
{
    return !m_implementation->rangeHeld;
}

Time Workspace::present() const
{
    return state()->span ? state()->span->range.to : monotonicNow();
}

void Workspace::step(int sweeps)
{
    m_implementation->stepsWanted += sweeps;
    m_implementation->lastStep = sweeps;
    m_implementation->continueStepping();
}

const ScopePtr& Workspace::scope() const
{
    return m_implementation->scope;
}

void Workspace::narrowTo(const QString& hostList)
{
    Implementation& self = *m_implementation;
    self.scopeJob.cancel();
    self.scopeText = hostList.trimmed();
    self.resolveScope(true);
    if (self.scopeText.isEmpty() && std::exchange(self.scope, nullptr))
        emit scopeChanged();
}

void Workspace::fillMenu(QMenu& menu, const Selection& selection)
{
    if (!topology() || selection.empty())
        return;
    addSelectionActions(menu, *this, selection);
    emit menuOpening(&menu, selection);
}

} // namespace ibscope
