// SPDX-License-Identifier: GPL-3.0-or-later
#include "pipeline/recordingjob.h"

#include "base/overloaded.h"
#include "pipeline/recordedfindings.h"

namespace ibscope {

namespace {

/// The history grows while it is replayed, and what it gains is in the backlog too.
std::optional<Update> partUpTo(const StreamPosition& position, const Update& update)
{
    if (const auto* readings = std::get_if<Readings>(&update)) {
        Readings kept = *readings;
        std::erase_if(kept, [&](const Reading& reading) { return reading.time > position.reading; });
        return kept.empty() ? std::nullopt : std::optional<Update>(std::move(kept));
    }
    const bool within =
        std::visit(Overloaded{
                       [&](const TopologyPtr& topology) { return topology->version <= position.topology->version; },
                       [&](const SweepPtr& sweep) { return sweep->started <= position.sweep; },
                       [](const auto&) { return false; },
                   },
                   update);
    return within ? std::optional(update) : std::nullopt;
}

/// Events come in no order of time, so only those that the history held at the start are not in the backlog too.
/// `held` is in the order of a replay, and loses what that has passed.
bool takeIfHeld(std::span<const Event>& held, const Event& event)
{
    while (!held.empty() && held.front().time < event.time)
        held = held.subspan(1);
    if (held.empty() || held.front() != event)
        return false;
    held = held.subspan(1);
    return true;
}

Result<void> writePast(Recorder& recorder, const HistoryPtr& history, const StreamPosition& position,
                       std::span<const Event> events, std::atomic<double>& share, const std::stop_token& cancelled)
{
    if (!position.topology)
        return {};
    if (!history)
        return recorder.append(position.topology);
    Result<void> written;
    StreamPosition reached;
    const TimeRange past{.to = std::max({position.sweep, position.reading, position.event})};
    const Time first = history->span().value_or(HistorySpan()).fullResolutionFrom;
    const auto replayed = history->replay(past, [&](const Update& update) {
        if (reached.sweep > first && reached.sweep < position.sweep)
            share = toSeconds(reached.sweep - first) / toSeconds(position.sweep - first);
        const auto* event = std::get_if<Event>(&update);
        if (const auto part = event && takeIfHeld(events, *event) ? update : partUpTo(position, update)) {
            reached.advance(*part);
            written = recorder.append(*part);
        }
        if (written && cancelled.stop_requested())
            written = failureOfKind(ErrorKind::Cancelled, "Cancelled.");
        return written.has_value();
    });
    if (!written || !replayed)
        return written ? replayed : written;
    if (!reached.topology || reached.topology->version != position.topology->version)
        return recorder.append(position.topology);
    return {};
}

} // namespace

void StreamPosition::advance(const Update& update)
{
    std::visit(Overloaded{
                   [this](const TopologyPtr& newest) { topology = newest; },
                   [this](const SweepPtr& newest) { sweep = newest->started; },
                   [this](const Readings& newest) {
                       for (const Reading& each : newest)
                           reading = std::max(reading, each.time);
                   },
                   [this](const Event& newest) { event = std::max(event, newest.time); },
                   [](const WithdrawnSamples&) {},
                   [](const Response&) {},
                   [this](const SourceStatus& status) { finished = status.phase == SourceStatus::Phase::Finished; },
                   [](const UnmetLinks&) {},
                   [](const Facts&) {},
                   [](const SlurmJobs&) {},
                   [](const ForwardingTables&) {},
               },
               update);
}

RecordingJob::RecordingJob(RecorderSettings settings, ErrorThresholds thresholds, const HistoryPtr& history,
                           StreamPosition position, std::stop_token cancelled, RecorderThread::Settings threadSettings,
                           std::function<void()> created)
    : m_path(settings.path),
      m_thresholds(std::move(thresholds)),
      m_created(std::move(created)),
      m_thread(
          [this, settings = std::move(settings), events = history ? history->events({}) : std::vector<Event>(), history,
           position = std::move(position),
           cancelled = std::move(cancelled)] { return recordPast(settings, history, position, events, cancelled); },
          notingFailure(std::move(threadSettings)))
{
}

/// Whoever hears of the failure must find that the job has ended.
RecorderThread::Settings RecordingJob::notingFailure(RecorderThread::Settings settings)
{
    settings.failed = [this, tell = std::move(settings.failed)](const Error& error) {
        m_failed = true;
        tell(error);
    };
    return settings;
}

void RecordingJob::append(const Update& update)
{
    if (!m_stopped && !m_failed)
        m_thread.append(update);
}

void RecordingJob::stop()
{
    m_stopped = true;
    m_thread.close();
}

Result<void> RecordingJob::finish()
{
    stop();
    return m_thread.finish();
}

std::optional<double> RecordingJob::pastWritten() const
{
    const double share = m_pastWritten;
    return share < 1 ? std::optional(share) : std::nullopt;
}

Result<std::unique_ptr<Recorder>> RecordingJob::recordPast(const RecorderSettings& settings, const HistoryPtr& history,
                                                           const StreamPosition& position,
                                                           const Result<std::vector<Event>>& events,
                                                           const std::stop_token& cancelled)
{
    if (!events)
        return failureOf(events);
    auto recorder = Recorder::create(settings);
    if (!recorder)
        return recorder;
    if (m_created)
        m_created();
    *recorder = withFindings(std::move(*recorder), m_thresholds);
    const Result<void> written = writePast(**recorder, history, position, *events, m_pastWritten, cancelled);
    m_pastWritten = 1;
    if (written)
        return recorder;
    if (written.error().kind != ErrorKind::Cancelled)
        return failureOf(written);
    return (*recorder)->finish().map([] { return std::unique_ptr<Recorder>(); });
}

} // namespace ibscope
