// SPDX-License-Identifier: GPL-3.0-or-later
#include "pipeline/pipeline.h"

#include "history/redatedhistory.h"
#include "polling/shiftedtimes.h"

namespace ibscope {

namespace {

FindingChanges shiftedChanges(FindingChanges changes, Duration by)
{
    changes.time += by;
    if (changes.watch.since)
        *changes.watch.since += by;
    for (FindingDataPtr& finding : changes.current) {
        FindingData moved = *finding;
        moved.since += by;
        moved.lastSeen = shifted(moved.lastSeen, by);
        finding = std::make_shared<const FindingData>(std::move(moved));
    }
    return changes;
}

} // namespace

Pipeline::Pipeline(PipelineSettings settings)
    : m_settings(std::move(settings)),
      m_memory(std::move(m_settings.history)),
      m_analyzer(std::make_unique<Analyzer>(m_settings.thresholds))
{
    if (m_memory) {
        m_log = std::make_shared<FindingLog>();
        m_analyzer->follow([log = m_log](const FindingChanges& changes) { log->append(changes); });
    } else if (m_settings.findingsChanged) {
        m_analyzer->follow([this](const FindingChanges& changes) {
            m_settings.findingsChanged(shiftedChanges(changes, -m_analyzerLead));
        });
    }
}

void Pipeline::take(Update update)
{
    // Its readings have come as an update of their own.
    if (std::holds_alternative<Response>(update))
        return;
    if (m_renamer)
        update = m_renamer->apply(std::move(update));
    if (RecordingJob* job = recordingJob())
        job->append(update);
    if (const auto step = stepBackIn(update, m_position.sweep))
        setClockBack(*step);
    if (m_memory)
        m_memory->append(update);
    m_position.advance(update);
    if (m_settings.analyse)
        analyse(update);
    if (m_settings.passOn)
        m_settings.passOn(update);
}

void Pipeline::analyse(const Update& update)
{
    if (m_analyzerLead == Duration::zero())
        m_analyzer->observe(update);
    else
        m_analyzer->observe(shifted(update, m_analyzerLead));
    if (const auto* withdrawn = std::get_if<WithdrawnSamples>(&update); withdrawn && m_reanalysis)
        m_reanalysis->noteWithdrawn(*withdrawn);
    if (std::vector<ReadItem> wanted = m_analyzer->takeWantedReadings(); m_settings.ask && !wanted.empty())
        m_settings.ask(Request{++m_lastRequest, ReadRequest{.items = std::move(wanted), .unattended = true}});
}

/// A history's times must rise, so the past is dated anew, by the clock as it now is.
void Pipeline::setClockBack(Duration step)
{
    for (Time* time : {&m_baseline, &m_position.sweep, &m_position.reading, &m_position.event})
        *time = shifted(*time, -step);
    if (!m_memory) {
        m_analyzerLead += step;
        return;
    }
    m_memory = redated(m_memory, -step);
    m_log = std::make_shared<FindingLog>();
    // Replaying memory cannot fail.
    std::ignore = startReanalysis();
}

Result<void> Pipeline::open(std::shared_ptr<Recording> recording, Time until)
{
    stopRecording();
    m_memory = nullptr;
    m_recording = std::move(recording);
    m_until = until;
    m_recorded.emplace(m_recording, m_settings.thresholds);
    if (m_settings.defer) {
        m_verifier = std::jthread([recording = m_recording](const std::stop_token& stop) {
            recording->verify([&stop](double) { return !stop.stop_requested(); });
        });
        return startReanalysis();
    }
    const auto last = m_recording->frameAt(m_until, m_baseline);
    if (!last)
        return failureOf(last);
    m_judged = *last;
    if (!m_judged)
        return failure("The recording holds no fabric yet.");
    m_until = std::max(until, m_judged->time());
    m_position.topology = m_judged->topology();
    return startReanalysis().map([this] {
        if (m_recorded)
            m_recording->verify(m_settings.progress);
    });
}

Result<bool> Pipeline::refresh()
{
    auto grew = m_recording->refresh();
    // A replay that is under way takes in the new sweeps by itself.
    if (!grew || !*grew || findingsPending() || (!m_reanalysis && !m_recorded))
        return grew;
    return (m_reanalysis ? finishReanalysis() : startReanalysis()).map([] { return true; });
}

Result<void> Pipeline::setBaseline(Time time)
{
    const FramePtr newest = frame();
    if (!newest || !newest->sweep() || (time == Time::min() && m_baseline == time))
        return {};
    m_baseline = std::min(time, newest->time());
    if (!m_memory || m_baseline != newest->time())
        return startReanalysis();
    m_reanalysis.reset();
    m_analyzer->setBaseline();
    return {};
}

void Pipeline::setCableBaseline(PortIndex port)
{
    if (m_recording || !m_position.topology || port >= m_position.topology->ports().size())
        return;
    m_analyzer->setBaseline(port);
    std::ignore = addMarker(Time::max(), localized("Baseline for {}", describePort(*m_position.topology, port)));
}

Result<void> Pipeline::setThresholds(ErrorThresholds thresholds)
{
    if (!history() || thresholds == m_settings.thresholds)
        return {};
    m_settings.thresholds = std::move(thresholds);
    if (m_recording)
        m_recorded.emplace(m_recording, m_settings.thresholds);
    return startReanalysis();
}

Result<void> Pipeline::addMarker(Time time, const std::string& label)
{
    if (m_recording)
        return failure("Markers cannot be added to a recording that is open for reading.");
    if (const auto span = m_memory ? m_memory->span() : std::nullopt)
        take(Event{.time = time == Time::max() ? span->range.to : time, .kind = EventKind::Marker, .detail = label});
    return {};
}

void Pipeline::setNames(NameMap names)
{
    if (m_recording)
        return m_recording->setNames(names);
    if (m_memory)
        m_memory->setNames(names);
    m_renamer.emplace(std::move(names));
    if (m_position.topology)
        m_analyzer->observe(m_renamer->apply(m_position.topology));
}

Result<void> Pipeline::startRecording(RecorderSettings file, RecorderThread::Settings thread,
                                      std::function<void()> created)
{
    if (m_recording)
        return failure("There is no live source to record.");
    stopRecording();
    m_jobs.remove_if([](const RecordingJob& job) { return job.ended(); });
    m_lastJobCancelled = {};
    m_jobs.emplace_back(std::move(file), m_settings.thresholds, m_memory, m_position, m_lastJobCancelled.get_token(),
                        std::move(thread), std::move(created));
    return {};
}

void Pipeline::stopRecording()
{
    if (RecordingJob* job = recordingJob())
        job->stop();
}

void Pipeline::cancelRecording()
{
    m_lastJobCancelled.request_stop();
    stopRecording();
}

HistoryPtr Pipeline::history() const
{
    return m_recording ? HistoryPtr(m_recording) : m_memory;
}

FramePtr Pipeline::frame() const
{
    return history() ? history()->frameAt(m_until, m_baseline).value_or(nullptr) : nullptr;
}

std::optional<Verdict> Pipeline::verdict(std::size_t perKind) const
{
    if (!m_recording)
        return m_analyzer->verdict(perKind);
    std::optional<Verdict> verdict;
    if (const FramePtr last = m_log ? frame() : nullptr)
        verdict = m_log->verdictAt(m_until, *last->topology(), last->sweep().get(), perKind);
    else if (m_reanalysis && m_reanalysis->hasCaughtUp())
        verdict = m_reanalysis->analyzer().verdict(perKind);
    if (verdict)
        verdict->damage = m_recording->damage();
    return verdict;
}

/// In the background, another baseline can take its place, and the fabric shows meanwhile.
Result<void> Pipeline::startReanalysis()
{
    m_reanalysis.reset();
    if (m_recorded && !m_recorded->update(m_until))
        m_recorded.reset();
    if (m_recorded) {
        m_log = m_recorded->log();
        if (m_baseline == Time::min())
            return {};
    }
    const FramePtr newest = m_baseline == Time::min() ? nullptr : frame();
    const Time baseline = newest ? newest->baseline() : m_baseline;
    const auto span = m_memory ? m_memory->span() : std::nullopt;
    // A recording without findings may lack the expected fabric too. Only its start then shows what has gone missing.
    const Time from = span ? std::max(baseline, span->fullResolutionFrom) : m_recorded ? baseline : Time::min();
    m_reanalysis.emplace(history(), m_log ? m_log->before(from) : nullptr, TimeRange{from, m_until}, baseline,
                         m_settings.thresholds);
    if (!m_settings.defer)
        return finishReanalysis();
    m_reanalysis->start([this, defer = m_settings.defer, number = ++m_lastReanalysis] {
        defer([this, number] {
            return m_reanalysis && number == m_lastReanalysis ? finishReanalysis() : Result<void>();
        });
    });
    return {};
}

Result<void> Pipeline::finishReanalysis()
{
    if (auto done = m_reanalysis->catchUp(m_settings.progress); !done) {
        m_reanalysis.reset();
        m_log = m_recording && m_log ? std::make_shared<FindingLog>() : m_log;
        return done;
    }
    m_log = m_reanalysis->log();
    if (m_recording) {
        m_position.topology = m_reanalysis->topology();
        // Where the watch went on, nothing is judged as if it had ended.
        if (!m_recording->sweepAfter(m_until))
            m_reanalysis->finish();
        return {};
    }
    m_analyzer = m_reanalysis->takeAnalyzer();
    m_reanalysis.reset();
    if (m_position.finished)
        m_analyzer->finish();
    return {};
}

} // namespace ibscope
