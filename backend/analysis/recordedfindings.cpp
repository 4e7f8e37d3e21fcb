// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/recordedfindings.h"

#include "analysis/findingrecord.h"
#include "polling/shiftedtimes.h"

namespace ibscope {
namespace {

FindingChanges redated(FindingChanges changes, Duration by)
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

class FindingsRecorder final : public Recorder {
public:
    FindingsRecorder(std::unique_ptr<Recorder> recorder, ErrorThresholds thresholds)
        : m_recorder(std::move(recorder)), m_thresholds(thresholds), m_analyzer(std::move(thresholds))
    {
        m_analyzer.follow([this](const FindingChanges& changes) { take(changes); });
    }
    FindingsRecorder(const FindingsRecorder&) = delete;
    FindingsRecorder& operator=(const FindingsRecorder&) = delete;
    ~FindingsRecorder() override { FindingsRecorder::finish(); }

    Result<void> append(const Update& update) override
    {
        return m_recorder->append(update).map([&] {
            m_setBack += stepBackIn(update, m_lastSweep).value_or(Duration::zero());
            if (const auto* sweep = std::get_if<SweepPtr>(&update))
                m_lastSweep = (*sweep)->started;
            if (m_path != m_recorder->path())
                beginFile();
            m_analyzer.observe(m_setBack == Duration::zero() ? update : shifted(update, m_setBack));
        });
    }

    void appendFindings(std::string bytes) override { m_recorder->appendFindings(std::move(bytes)); }
    Result<void> flushIfDue() override { return m_recorder->flushIfDue(); }

    Result<void> finish() override
    {
        m_analyzer.finish();
        return m_recorder->finish();
    }

    const std::filesystem::path& path() const override { return m_recorder->path(); }
    bool isLockedOut() const override { return m_recorder->isLockedOut(); }

private:
    void beginFile()
    {
        m_path = m_recorder->path();
        m_number = 0;
        if (!m_latest)
            return;
        FindingChanges inForce{.time = m_latest->time, .watch = m_latest->watch, .complete = true};
        for (const auto& [id, finding] : m_inForce)
            inForce.current.push_back(finding);
        write(inForce);
    }

    void take(const FindingChanges& changes)
    {
        for (const std::string& id : changes.cleared)
            m_inForce.erase(id);
        for (const FindingDataPtr& finding : changes.current)
            m_inForce[finding->id] = finding;
        m_latest = {.time = changes.time, .watch = changes.watch};
        write(changes);
    }

    void write(const FindingChanges& changes)
    {
        m_recorder->appendFindings(encodeFindingRecord({m_number++, m_thresholds, redated(changes, -m_setBack)}));
    }

    std::unique_ptr<Recorder> m_recorder;
    ErrorThresholds m_thresholds;
    Analyzer m_analyzer;
    std::filesystem::path m_path;
    std::uint64_t m_number = 0;
    Time m_lastSweep = Time::min();
    /// By how much the clock has been set back. The analyzer needs rising times, so its own stay this far ahead.
    Duration m_setBack{0};
    std::optional<FindingChanges> m_latest;
    std::map<std::string, FindingDataPtr> m_inForce;
};

} // namespace

std::unique_ptr<Recorder> withFindings(std::unique_ptr<Recorder> recorder, ErrorThresholds thresholds)
{
    return std::make_unique<FindingsRecorder>(std::move(recorder), std::move(thresholds));
}

RecordedFindings::RecordedFindings(std::shared_ptr<const Recording> recording, ErrorThresholds thresholds)
    : m_recording(std::move(recording)), m_thresholds(std::move(thresholds))
{
}

bool RecordedFindings::update(Time until)
{
    while (m_usable) {
        const std::optional<std::string> bytes = m_recording->findings(m_read);
        if (!bytes)
            break;
        const auto record = decodeFindingRecord(*bytes);
        m_usable = record && record->number == m_read && record->thresholds == m_thresholds &&
                   record->changes.time >= m_latest;
        if (!m_usable || record->changes.time > until)
            break;
        m_log->append(record->changes);
        m_latest = record->changes.time;
        ++m_read;
    }
    return m_usable && m_read > 0;
}

} // namespace ibscope
