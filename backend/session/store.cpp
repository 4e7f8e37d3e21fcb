// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/store.h"

#include "history/redatedhistory.h"
#include "polling/shiftedtimes.h"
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

Store::Store(const SessionSettings& settings, SessionChannels& channels)
    : m_settings(settings),
      m_channels(channels),
      m_memory(LiveHistory::create(settings.historyBudget)),
      m_analyzer(std::make_unique<Analyzer>(settings.thresholds))
{
    m_state.history = m_memory;
    m_analyzer->follow([log = m_log](const FindingChanges& changes) { log->append(changes); });
    m_state.status.origin = describeSource(settings.source);
    m_state.simulated = settings.source.kind == SourceSpec::Kind::Simulation;
    m_state.live = settings.source.kind != SourceSpec::Kind::File;
}

void Store::run()
{
    while (!m_channels.toStore.exhausted()) {
        if (m_recording && monotonicNow() >= m_nextRefresh && !m_channels.stopping)
            followRecording();
        if (const auto task = m_channels.toStore.pop(publishIfDue()))
            (*task)(*this);
    }
}

void Store::begin(NameMap names, std::shared_ptr<Recording> recording)
{
    m_state.names = std::move(names);
    m_recording = std::move(recording);
    if (m_recording) {
        stopRecording();
        m_memory = nullptr;
        m_state.history = m_recording;
        m_state.simulated = m_recording->simulated();
        m_state.status.phase = SourceStatus::Phase::Finished;
        m_recorded.emplace(m_recording, m_settings.thresholds);
        m_verifier = std::jthread([recording = m_recording](const std::stop_token& stop) {
            recording->verify([&stop](double) { return !stop.stop_requested(); });
        });
        startReanalysis();
    }
    markAllStale();
    m_nextPublication = {};
}

void Store::take(Update update)
{
    if (auto* response = std::get_if<Response>(&update))
        return respond(std::move(*response));
    if (m_renamer)
        update = m_renamer->apply(std::move(update));
    if (!m_state.recordingTo.empty())
        m_jobs.at(m_lastJob).append(update);
    if (const auto step = stepBackIn(update, m_position.sweep))
        setClockBack(*step);
    m_memory->append(update);
    m_position.advance(update);
    if (m_channels.stopping)
        return;
    m_analyzer->observe(update);
    if (const auto* voided = std::get_if<VoidedSamples>(&update); voided && m_reanalysis)
        m_reanalysis->noteVoided(*voided);
    askForWantedReadings();

    m_stateStale = true;
    if (const auto* status = std::get_if<SourceStatus>(&update)) {
        m_state.status = *status;
        m_findingsStale = m_findingsStale || status->phase == SourceStatus::Phase::Finished;
    } else if (!std::holds_alternative<Readings>(update) || !m_state.live)
        markAllStale();
    if (!m_state.frame && m_position.topology)
        m_nextPublication = {};
}

/// A history's times must rise, so the past is dated anew, by the clock as it now is.
void Store::setClockBack(Duration step)
{
    m_state.history = m_memory = redated(m_memory, -step);
    for (Time* time : {&m_baseline, &m_position.sweep, &m_position.reading, &m_position.event})
        *time = shifted(*time, -step);
    m_log = std::make_shared<FindingLog>();
    startReanalysis();
}

void Store::fail(const Error& error)
{
    if (const auto span = m_state.live ? m_memory->span() : std::nullopt)
        take(Event{.time = span->range.to + Duration(1), .kind = EventKind::SourceLost, .detail = error.message});
    stopRecording();
    m_state.status.phase = SourceStatus::Phase::Finished;
    m_state.status.problem = error.message;
    m_state.live = false;
    publish();
    m_channels.toSession->fail(error);
}

void Store::setBaseline(Time time)
{
    const FramePtr newest = m_state.history->frameAt(Time::max(), m_baseline);
    if (!newest || !newest->sweep() || (time == Time::min() && m_baseline == time))
        return;
    const Time newestSweep = newest->time();
    m_baseline = std::min(time, newestSweep);
    m_frameStale = true;
    if (m_memory && m_baseline == newestSweep) {
        m_reanalysis.reset();
        m_analyzer->setBaseline();
    } else {
        startReanalysis();
    }
    markAllStale();
}

void Store::setCableBaseline(PortIndex port)
{
    if (!m_memory || !m_position.topology || port >= m_position.topology->ports().size())
        return;
    m_analyzer->setBaseline(port);
    addMarker(Time::max(), localized("Baseline for {}", describePort(*m_position.topology, port)));
}

void Store::accept(const std::vector<std::string>& ids)
{
    if (!m_state.live)
        return;
    if (auto choice = m_analyzer->chooseToAccept(ids))
        m_channels.toAccept.push(std::move(choice->request), 0);
    else
        m_channels.toSession->warn({choice.error().message});
}

void Store::addMarker(Time time, const std::string& label)
{
    if (!m_memory)
        return m_channels.toSession->warn(
            {localized("Markers cannot be added to a recording that is open for reading.")});
    if (const auto span = m_memory->span())
        take(Event{.time = time == Time::max() ? span->range.to : time, .kind = EventKind::Marker, .detail = label});
}

void Store::setNames(NameMap names)
{
    m_state.names = names;
    markAllStale();
    if (m_recording)
        return m_recording->setNames(names);
    m_memory->setNames(names);
    m_renamer.emplace(std::move(names));
    if (m_position.topology)
        m_analyzer->observe(m_renamer->apply(m_position.topology));
}

void Store::startRecording(RecorderSettings settings)
{
    if (!m_memory)
        return m_channels.toSession->failRecording({localized("There is no live source to record.")});
    stopRecording();
    std::erase_if(m_jobs, [](const auto& job) { return job.second.ended(); });
    if (settings.origin.empty())
        settings.origin = m_state.status.origin;
    settings.simulated = m_state.simulated;
    m_state.recordingTo = settings.path;
    const auto failed = [&channels = m_channels, job = ++m_lastJob](const Error& error) {
        const auto report = [job, error](Store& store) {
            if (job == store.m_lastJob)
                store.m_state.recordingTo.clear();
            store.publish();
            store.m_channels.toSession->failRecording(error);
        };
        channels.toStore.push(report, 0);
    };
    m_lastJobCancelled = {};
    m_lastJobStopped = false;
    m_jobs.try_emplace(m_lastJob, std::move(settings), m_settings.thresholds, m_memory, m_position,
                       m_lastJobCancelled.get_token(),
                       RecorderThread::Settings{.sourceCanWait = !keepsRealTime(m_settings.source),
                                                .notify = [mailbox = m_channels.toSession](
                                                              const std::string& text) { mailbox->warn({text}); },
                                                .failed = failed});
}

void Store::stopRecording()
{
    if (!m_state.recordingTo.empty())
        m_jobs.at(m_lastJob).stop();
    m_lastJobStopped = m_stateStale = true;
}

void Store::cancelRecording()
{
    m_lastJobCancelled.request_stop();
    stopRecording();
}

/// The job sends no word of its progress or its end, so the state stays stale while either is awaited.
void Store::followRecordingJob()
{
    if (!m_state.recordingTo.empty() && m_jobs.at(m_lastJob).ended())
        m_state.recordingTo.clear();
    const bool writing = !m_state.recordingTo.empty();
    m_state.pastRecorded = writing ? m_jobs.at(m_lastJob).pastWritten() : std::nullopt;
    m_stateStale = m_state.pastRecorded || (writing && m_lastJobStopped);
}

void Store::respond(Response response)
{
    if (m_memory && !response.readings.empty())
        m_findingsStale = m_stateStale = true;
    if ((response.id & SessionChannels::analyzerRequest) != 0)
        return;
    // Whoever asked must find the topology and the readings that the response speaks of.
    if (m_stateStale)
        publish();
    m_channels.toSession->respond(std::move(response));
}

void Store::askForWantedReadings()
{
    std::vector<ReadItem> wanted = m_analyzer->takeWantedReadings();
    if (m_state.live && !wanted.empty())
        m_channels.toDriver.push(Request{++m_lastAnalyzerRequest, ReadRequest{.items = std::move(wanted)}}, 0);
}

void Store::followRecording()
{
    const Time started = monotonicNow();
    const auto grew = m_recording->refresh();
    if (grew && *grew) {
        // One that is under way takes in the new sweeps by itself.
        if (m_reanalysis && m_reanalysis->hasCaughtUp())
            finishReanalysis();
        else if (!m_reanalysis && m_recorded)
            startReanalysis();
        markAllStale();
    }
    const std::string problem = grew ? std::string() : grew.error().message;
    m_stateStale = m_stateStale || problem != m_state.status.problem;
    m_state.status.problem = problem;

    const std::vector<std::string> damage = m_recording->damage();
    if (damage.size() > m_damageShown)
        m_channels.toSession->warn({damage.begin() + static_cast<std::ptrdiff_t>(m_damageShown), damage.end()});
    if (std::exchange(m_damageShown, damage.size()) != damage.size())
        markAllStale();
    m_nextRefresh = nextChoreAfter(started, recordingRefreshGap);
}

/// On a thread of its own, so that another baseline can take its place. The fabric shows meanwhile.
void Store::startReanalysis()
{
    m_reanalysis.reset();
    if (m_recorded && !m_recorded->update())
        m_recorded.reset();
    if (m_recorded) {
        m_log = m_recorded->log();
        if (m_baseline == Time::min())
            return;
    }
    m_findingsStale = false;
    m_frameStale = m_state.findingsPending = true;
    publish();
    const Time baseline = m_baseline == Time::min() || !m_state.frame ? m_baseline : m_state.frame->baseline();
    // A recording without findings may lack the expected fabric too. Only its start then shows what has gone missing.
    const Time from = m_memory && m_state.span ? std::max(baseline, m_state.span->fullResolutionFrom)
                      : m_recorded             ? baseline
                                               : Time::min();
    m_reanalysis.emplace(m_state.history, m_log->before(from), from, baseline, m_settings.thresholds);
    m_reanalysis->start([&channels = m_channels, number = ++m_lastReanalysis] {
        const auto finish = [number](Store& store) {
            if (store.m_reanalysis && number == store.m_lastReanalysis)
                store.finishReanalysis();
        };
        channels.toStore.push(finish, 0);
    });
}

void Store::finishReanalysis()
{
    if (const auto done = m_reanalysis->catchUp([this] { return !m_channels.stopping; }); !done) {
        m_reanalysis.reset();
        m_log = m_recording ? std::make_shared<FindingLog>() : m_log;
        m_channels.toSession->warn({done.error().message});
    } else if (m_recording) {
        m_reanalysis->analyzer()->finish();
        m_log = m_reanalysis->log();
    } else {
        m_analyzer = std::move(m_reanalysis->analyzer());
        m_log = m_reanalysis->log();
        m_reanalysis.reset();
        m_analyzer->observe(m_state.status);
    }
    markAllStale();
}

VerdictPtr Store::currentVerdict() const
{
    if (!m_recording)
        return std::make_shared<const Verdict>(m_analyzer->verdict());
    auto verdict = m_log->verdictAt(Time::max(), *m_state.frame->topology(), m_state.frame->sweep().get());
    if (!verdict)
        return nullptr;
    verdict->damage = m_recording->damage();
    return std::make_shared<const Verdict>(std::move(*verdict));
}

void Store::markAllStale()
{
    m_stateStale = m_frameStale = m_findingsStale = true;
}

/// Gives how long the thread may sleep.
Duration Store::publishIfDue()
{
    if (m_stateStale && monotonicNow() >= m_nextPublication)
        publish();
    if (m_stateStale)
        return std::max(m_nextPublication - monotonicNow(), Duration::zero());
    return m_recording ? recordingRefreshGap : std::chrono::hours(1);
}

void Store::publish()
{
    m_stateStale = false;
    if (m_channels.stopping)
        return;
    const Time started = monotonicNow();
    m_state.span = m_state.history->span();
    if (std::exchange(m_frameStale, false))
        m_state.frame = m_state.history->frameAt(Time::max(), m_baseline);
    if (std::exchange(m_findingsStale, false) && m_state.frame) {
        m_state.findingsPending = m_reanalysis && !m_reanalysis->hasCaughtUp();
        m_state.verdict = currentVerdict();
        m_state.findingLog = m_log;
    }
    followRecordingJob();
    m_channels.toSession->publish(std::make_shared<const LiveState>(m_state));

    const bool racing = m_state.simulated && m_state.span &&
                        std::chrono::abs(started - m_state.span->range.to) > std::chrono::seconds(15);
    m_nextPublication = nextChoreAfter(started, racing ? racingPublicationGap : publicationGap);
}

} // namespace ibscope
