// SPDX-License-Identifier: GPL-3.0-or-later
#include "pipeline/recordedfindings.h"

#include "analysis/findingrecord.h"
#include "pipeline/pipeline.h"

namespace ibscope {
namespace {

/// It has a pipeline of its own, so that what it stores follows no baseline, and covers just what the file holds.
class FindingsRecorder final : public Recorder {
public:
    FindingsRecorder(std::unique_ptr<Recorder> recorder, ErrorThresholds thresholds)
        : m_recorder(std::move(recorder)),
          m_thresholds(thresholds),
          m_pipeline({.thresholds = std::move(thresholds),
                      .findingsChanged = [this](const FindingChanges& changes) { take(changes); }})
    {
    }
    FindingsRecorder(const FindingsRecorder&) = delete;
    FindingsRecorder& operator=(const FindingsRecorder&) = delete;
    ~FindingsRecorder() override { FindingsRecorder::finish(); }

    Result<void> append(const Update& update) override
    {
        return m_recorder->append(update).map([&] {
            if (m_path != m_recorder->path())
                beginFile();
            m_pipeline.take(update);
        });
    }

    void appendFindings(std::string bytes) override { m_recorder->appendFindings(std::move(bytes)); }
    Result<void> flushIfDue() override { return m_recorder->flushIfDue(); }

    Result<void> finish() override
    {
        m_pipeline.finish();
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
        m_recorder->appendFindings(encodeFindingRecord({m_number++, m_thresholds, changes}));
    }

    std::unique_ptr<Recorder> m_recorder;
    ErrorThresholds m_thresholds;
    Pipeline m_pipeline;
    std::filesystem::path m_path;
    std::uint64_t m_number = 0;
    std::optional<FindingChanges> m_latest;
    std::map<std::string, FindingDataPtr> m_inForce;
};

} // namespace

std::unique_ptr<Recorder> withFindings(std::unique_ptr<Recorder> recorder, ErrorThresholds thresholds)
{
    return std::make_unique<FindingsRecorder>(std::move(recorder), std::move(thresholds));
}

RecordedFindings::RecordedFindings(std::shared_ptr<const Recording> recording, ErrorThresholds thresholds)
    : m_recording(std::move(recording)),
      m_thresholds(std::move(thresholds)),
      m_log(logOfStoredFindings([recording = m_recording](std::size_t number) { return recording->findings(number); }))
{
}

bool RecordedFindings::update(Time until)
{
    while (m_usable) {
        const std::optional<std::string> bytes = m_recording->findings(m_read);
        if (!bytes)
            break;
        auto record = decodeFindingRecord(*bytes);
        // Each run and each file counts from 0, and the clock may have been set back between them or in them.
        if (record && m_recording->isFolder()) {
            m_first = record->number == 0 ? m_read : m_first;
            record->changes.complete |= record->number == 0;
            record->changes.time = std::max(record->changes.time, m_latest);
        }
        m_usable = record && record->number == m_read - m_first && record->thresholds == m_thresholds &&
                   record->changes.time >= m_latest;
        if (!m_usable || record->changes.time > until)
            break;
        m_log->append(record->changes, m_read);
        m_latest = record->changes.time;
        ++m_read;
    }
    return m_usable && m_read > 0;
}

} // namespace ibscope
