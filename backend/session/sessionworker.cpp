// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/sessionworker.h"

#include "fabric/structure/structure.h"
#include "sources/wallclock.h"

namespace ibscope {

namespace {

constexpr Duration publicationGap = std::chrono::milliseconds(100);
/// While a simulation runs faster than the real clock, the window would otherwise take the time from it.
constexpr Duration racingPublicationGap = std::chrono::milliseconds(400);
constexpr Duration recordingRefreshGap = std::chrono::seconds(1);
/// Publishing and following each take at most one part in this of the thread's time.
constexpr int choreShare = 5;

Time nextChoreAfter(Time started, Duration gap)
{
    return started + std::max(gap, (monotonicNow() - started) * choreShare);
}

} // namespace

SessionWorker::SessionWorker(const SessionSettings& settings, SessionChannels& channels)
    : m_settings(settings), m_channels(channels), m_pipeline(pipelineSettings())
{
    m_state.status.origin = describeSource(settings.source);
    m_state.simulated = settings.source.kind == SourceSpec::Kind::Simulation;
    m_state.live = settings.source.kind != SourceSpec::Kind::File;
}

PipelineSettings SessionWorker::pipelineSettings()
{
    return {.thresholds = m_settings.thresholds,
            .history = LiveHistory::create(m_settings.historyBudget),
            .ask =
                [this](Request request) {
                    if (m_state.live)
                        m_channels.toDriver.push(std::move(request), 0);
                },
            .defer =
                [&channels = m_channels](std::function<Result<void>()> task) {
                    channels.toWorker.push(
                        [task = std::move(task)](SessionWorker& worker) { worker.showChange(task()); }, 0);
                },
            .progress = [this](double) { return !m_channels.stopping; }};
}

void SessionWorker::run()
{
    while (!m_channels.toWorker.exhausted()) {
        if (m_pipeline.recording() && monotonicNow() >= m_nextRefresh && !m_channels.stopping)
            followRecording();
        if (const auto task = m_channels.toWorker.pop(publishIfDue()))
            (*task)(*this);
    }
}

void SessionWorker::begin(NameMap names, std::shared_ptr<Recording> recording)
{
    m_state.names = std::move(names);
    if (!recording)
        return showChange();
    m_state.simulated = recording->simulated();
    m_state.status.phase = SourceStatus::Phase::Finished;
    showChange(m_pipeline.open(std::move(recording)));
}

void SessionWorker::takePresent(CollectorPresent present)
{
    m_present = std::move(present);
    showChange();
}

void SessionWorker::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused && m_present)
        showChange();
}

void SessionWorker::take(Update update)
{
    if (auto* response = std::get_if<Response>(&update))
        return respond(std::move(*response));
    if (m_channels.stopping)
        m_pipeline.stopAnalysing();
    // Collections never stop, so showing their readings at once would paint the window twice for each sweep.
    const auto* readings = std::get_if<Readings>(&update);
    if (m_state.live && readings && std::ranges::all_of(*readings, &Reading::isCollected))
        m_collectedDue = std::min(m_collectedDue, monotonicNow() + std::chrono::milliseconds(1200));
    else
        m_stateStale = true;
    if (const auto* status = std::get_if<SourceStatus>(&update)) {
        m_state.status = *status;
        m_findingsStale = m_findingsStale || status->phase == SourceStatus::Phase::Finished;
    } else if (!readings || !m_state.live)
        markAllStale();
    if (std::holds_alternative<SweepPtr>(update))
        m_preview = nullptr;
    else if (m_preview)
        m_preview->append(update);
    m_pipeline.take(std::move(update));
    if (!m_state.frame && m_pipeline.topology())
        m_nextPublication = {};
}

void SessionWorker::takePreview(const Update& update)
{
    if (!m_preview)
        m_preview = LiveHistory::create(m_settings.historyBudget);
    m_preview->append(update);
    markAllStale();
}

void SessionWorker::fail(const Error& error)
{
    if (const auto span = m_state.live ? m_pipeline.history()->span() : std::nullopt)
        take(Event{.time = span->range.to + Duration(1), .kind = EventKind::SourceLost, .detail = error.message});
    stopRecording();
    if (m_present && m_state.verdict)
        m_state.verdict = withContactLost(*m_state.verdict);
    m_present.reset();
    m_state.status.phase = SourceStatus::Phase::Finished;
    m_state.status.problem = error.message;
    m_state.live = false;
    publish();
    m_channels.toSession->fail(error);
}

void SessionWorker::setBaseline(Time time)
{
    if (!m_attachment)
        showChange(m_pipeline.setBaseline(time));
    else if (m_state.frame && m_state.frame->sweep())
        m_attachment->setBaseline(std::min(time, m_state.frame->time()));
}

void SessionWorker::setCableBaseline(PortIndex port)
{
    if (m_attachment)
        return showChange(m_attachment->setCableBaseline(port));
    m_pipeline.setCableBaseline(port);
    showChange();
}

void SessionWorker::setThresholds(ErrorThresholds thresholds)
{
    if (!m_attachment)
        showChange(m_pipeline.setThresholds(std::move(thresholds)));
}

void SessionWorker::acknowledge(const std::string& id, const std::optional<std::string>& note)
{
    if (m_attachment)
        showChange(m_attachment->acknowledge(id, note));
}

void SessionWorker::accept(const std::vector<std::string>& ids, const std::string& note)
{
    if (m_attachment)
        return showChange(m_attachment->accept(ids, note).map([](const Findings&) {}));
    if (!m_state.live)
        return;
    if (auto choice = m_pipeline.analyzer().chooseToAccept(ids))
        m_channels.toAccept.push(std::move(choice->request), 0);
    else
        m_channels.toSession->warn({choice.error().message});
}

void SessionWorker::addMarker(Time time, const std::string& label)
{
    if (m_preview)
        return showChange(failure("A marker can be added once the whole fabric has been swept."));
    showChange(m_attachment ? m_attachment->addMarker(time, label) : m_pipeline.addMarker(time, label));
}

void SessionWorker::setNames(NameMap names)
{
    m_state.names = names;
    if (m_attachment)
        m_attachment->setNames(names);
    if (m_preview)
        m_preview->setNames(names);
    m_pipeline.setNames(std::move(names));
    showChange();
}

void SessionWorker::startRecording(RecorderSettings settings)
{
    if (m_attachment)
        return m_channels.toSession->failRecording(
            {localized("The collector records already. Save a stretch of its history instead.")});
    if (settings.origin.empty())
        settings.origin = m_state.status.origin;
    settings.simulated = m_state.simulated;
    const auto failed = [&channels = m_channels](const Error& error) {
        const auto report = [error](SessionWorker& worker) {
            worker.publish();
            worker.m_channels.toSession->failRecording(error);
        };
        channels.toWorker.push(report, 0);
    };
    const auto notify = [mailbox = m_channels.toSession](const std::string& text) { mailbox->warn({text}); };
    const auto started = m_pipeline.startRecording(
        std::move(settings), {.sourceCanWait = !keepsRealTime(m_settings.source), .notify = notify, .failed = failed});
    if (!started)
        m_channels.toSession->failRecording(started.error());
    m_stateStale = true;
}

void SessionWorker::stopRecording()
{
    m_pipeline.stopRecording();
    m_stateStale = true;
}

void SessionWorker::cancelRecording()
{
    m_pipeline.cancelRecording();
    m_stateStale = true;
}

void SessionWorker::showChange(const Result<void>& change)
{
    if (!change)
        m_channels.toSession->warn({change.error().message});
    markAllStale();
    m_nextPublication = {};
}

/// The job sends no word of its progress or its end, so the state stays stale while either is awaited.
void SessionWorker::followRecordingJob()
{
    const RecordingJob* job = m_pipeline.recordingJob();
    const bool writing = job != nullptr && !job->ended();
    m_state.recordingTo = writing ? job->path() : std::filesystem::path();
    m_state.pastRecorded = writing ? job->pastWritten() : std::nullopt;
    m_stateStale = m_state.pastRecorded || (writing && job->stopped());
}

void SessionWorker::respond(Response response)
{
    if (!m_pipeline.recording() && !response.readings.empty())
        m_findingsStale = m_stateStale = true;
    if (Pipeline::askedFor(response))
        return;
    // Whoever asked must find the topology and the readings that the response speaks of.
    if (m_stateStale)
        publish();
    m_channels.toSession->respond(std::move(response));
}

void SessionWorker::followRecording()
{
    const Time started = monotonicNow();
    const auto grew = m_pipeline.refresh();
    const std::string problem = grew ? std::string() : grew.error().message;
    if (grew.value_or(false) || problem != m_state.status.problem)
        markAllStale();
    m_state.status.problem = problem;

    const std::vector<std::string> damage = m_pipeline.recording()->damage();
    if (damage.size() > m_damageShown)
        m_channels.toSession->warn({damage.begin() + static_cast<std::ptrdiff_t>(m_damageShown), damage.end()});
    if (std::exchange(m_damageShown, damage.size()) != damage.size())
        markAllStale();
    m_nextRefresh = nextChoreAfter(started, recordingRefreshGap);
}

void SessionWorker::markAllStale()
{
    m_stateStale = m_frameStale = m_findingsStale = true;
}

/// Gives how long the thread may sleep.
Duration SessionWorker::publishIfDue()
{
    m_stateStale = m_stateStale || monotonicNow() >= m_collectedDue;
    if (m_stateStale && monotonicNow() >= m_nextPublication)
        publish();
    if (m_stateStale)
        return std::max(m_nextPublication - monotonicNow(), Duration::zero());
    if (m_collectedDue != Time::max())
        return std::max(m_collectedDue - monotonicNow(), Duration::zero());
    return m_pipeline.recording() ? recordingRefreshGap : std::chrono::hours(1);
}

void SessionWorker::publish()
{
    m_stateStale = false;
    m_collectedDue = Time::max();
    if (m_channels.stopping)
        return;
    const Time started = monotonicNow();
    if (m_attachment)
        readPresent();
    else
        readPipeline();
    m_channels.toSession->publish(std::make_shared<const LiveState>(m_state));

    const bool racing = m_state.simulated && m_state.span &&
                        std::chrono::abs(started - m_state.span->range.to) > std::chrono::seconds(15);
    m_nextPublication = nextChoreAfter(started, racing ? racingPublicationGap : publicationGap);
}

void SessionWorker::readPipeline()
{
    m_state.history = m_preview ? m_preview : m_pipeline.history();
    m_state.span = m_state.history->span();
    if (std::exchange(m_frameStale, false))
        m_state.frame = m_preview ? m_preview->frameAt(Time::max(), Time::min()).value_or(nullptr) : m_pipeline.frame();
    // Every view needs it, and the GUI thread must not be the one to work it out.
    if (m_state.frame)
        structureOf(*m_state.frame->topology());
    if (std::exchange(m_findingsStale, false) && m_state.frame) {
        m_state.findingsPending = m_pipeline.findingsPending();
        auto verdict = m_preview ? std::nullopt : m_pipeline.verdict();
        m_state.verdict = verdict ? std::make_shared<const Verdict>(std::move(*verdict)) : nullptr;
        m_state.findingLog = m_pipeline.findingLog();
    }
    followRecordingJob();
}

void SessionWorker::readPresent()
{
    if (!m_present)
        return;
    const CollectorPresent& present = *m_present;
    m_state.history = m_attachment->history();
    m_state.findingLog = m_attachment->pastFindings();
    m_state.status = present.status;
    m_state.simulated = present.simulated;
    m_state.attached = AttachedState{present.peer, present.acknowledgements, present.connections};
    const FramePtr& shown = m_state.frame;
    if (m_paused && shown && present.frame && shown->baseline() == present.frame->baseline() &&
        !m_state.findingsPending)
        return;
    m_state.span = present.span;
    m_state.frame = present.frame;
    m_state.verdict = present.verdict;
    m_state.findingsPending = present.findingsPending;
}

} // namespace ibscope
