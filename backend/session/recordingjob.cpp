// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/recordingjob.h"

#include "analysis/recordedfindings.h"
#include "base/overloaded.h"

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
                       [&](const Event& event) { return event.time <= position.event; },
                       [](const auto&) { return false; },
                   },
                   update);
    return within ? std::optional(update) : std::nullopt;
}

Result<void> writePast(Recorder& recorder, const History& history, const StreamPosition& position,
                       std::atomic<double>& share, const std::stop_token& cancelled)
{
    if (!position.topology)
        return {};
    Result<void> written;
    StreamPosition reached;
    const TimeRange past{.to = std::max({position.sweep, position.reading, position.event})};
    const Time first = history.span().value_or(HistorySpan()).fullResolutionFrom;
    const auto replayed = history.replay(past, [&](const Update& update) {
        if (reached.sweep > first && reached.sweep < position.sweep)
            share = toSeconds(reached.sweep - first) / toSeconds(position.sweep - first);
        if (const auto part = partUpTo(position, update)) {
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
                   [](const VoidedSamples&) {},
                   [](const Response&) {},
                   [](const SourceStatus&) {},
                   [](const UnmetLinks&) {},
               },
               update);
}

RecordingJob::RecordingJob(RecorderSettings settings, ErrorThresholds thresholds, HistoryPtr history,
                           StreamPosition position, std::stop_token cancelled, RecorderThread::Settings threadSettings)
    : m_thresholds(std::move(thresholds)),
      m_thread([this, settings = std::move(settings), history = std::move(history), position = std::move(position),
                cancelled = std::move(cancelled)] { return recordPast(settings, *history, position, cancelled); },
               std::move(threadSettings))
{
}

std::optional<double> RecordingJob::pastWritten() const
{
    const double share = m_pastWritten;
    return share < 1 ? std::optional(share) : std::nullopt;
}

Result<std::unique_ptr<Recorder>> RecordingJob::recordPast(const RecorderSettings& settings, const History& history,
                                                           const StreamPosition& position,
                                                           const std::stop_token& cancelled)
{
    auto recorder = Recorder::create(settings);
    if (!recorder)
        return recorder;
    *recorder = withFindings(std::move(*recorder), m_thresholds);
    const Result<void> written = writePast(**recorder, history, position, m_pastWritten, cancelled);
    m_pastWritten = 1;
    if (written)
        return recorder;
    if (written.error().kind != ErrorKind::Cancelled)
        return failureOf(written);
    return (*recorder)->finish().map([] { return std::unique_ptr<Recorder>(); });
}

} // namespace ibscope
