// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recordingfile.h"
#include "history/stagedfile.h"

#include <cerrno>

namespace ibscope {
namespace {

/// fabric.ibscope goes on in fabric-0002.ibscope.
std::filesystem::path numberedPath(std::filesystem::path path, unsigned number)
{
    return path.replace_filename(fmt::format("{}-{:04}{}", path.stem().string(), number, path.extension().string()));
}

tl::unexpected<Error> alreadyThere(const std::filesystem::path& path)
{
    return failureOfKind(ErrorKind::FileExists, "{} exists already.", printable(path.string()));
}

class RotatingRecorder final : public Recorder {
public:
    explicit RotatingRecorder(RecorderSettings settings) : m_settings(std::move(settings)) {}
    RotatingRecorder(const RotatingRecorder&) = delete;
    RotatingRecorder& operator=(const RotatingRecorder&) = delete;
    ~RotatingRecorder() override { RotatingRecorder::finish(); }

    /// `path` is an empty file, which goes again if this fails.
    Result<void> begin(const std::filesystem::path& path)
    {
        auto file = store::RecordingFile::create(
            path, {.path = path, .origin = m_settings.origin, .simulated = m_settings.simulated});
        if (!file) {
            std::error_code ignored;
            std::filesystem::remove(path, ignored);
            return failureOf(file);
        }
        m_previous = std::exchange(m_file, std::move(*file));
        m_path = path;
        m_firstSweep.reset();
        return {};
    }

    Result<void> append(const Update& update) override
    {
        const auto* sweep = std::get_if<SweepPtr>(&update);
        if (writing() && sweep && *sweep && isFull((*sweep)->started))
            note(rotate(**sweep));
        if (!writing())
            return m_state;
        remember(update);
        m_file->append(update);
        return flushIfDue();
    }

    Result<void> flushIfDue() override
    {
        if (writing())
            note(m_file->flushIfDue());
        if (writing() && m_previous)
            note(m_previous->flushIfDue());
        return m_state;
    }

    Result<void> finish() override
    {
        if (writing())
            note(m_file->finish());
        if (writing() && m_previous)
            note(m_previous->finish());
        m_file.reset();
        m_previous.reset();
        return m_state;
    }

    const std::filesystem::path& path() const override { return m_path; }

private:
    bool writing() const { return m_file && m_state; }

    void note(const Result<void>& written)
    {
        if (!written)
            m_state =
                failure("{} The recording has stopped, and what it holds can be opened.", written.error().message);
    }

    bool isFull(Time now) const
    {
        return m_firstSweep && ((m_settings.rotateBytes && m_file->bytes() >= *m_settings.rotateBytes) ||
                                (m_settings.rotateAge && now - *m_firstSweep >= *m_settings.rotateAge));
    }

    void remember(const Update& update)
    {
        if (const auto* topology = std::get_if<TopologyPtr>(&update))
            m_topology = *topology;
        if (const auto* sweep = std::get_if<SweepPtr>(&update); sweep && *sweep && !m_firstSweep)
            m_firstSweep = (*sweep)->started;
        if (const auto* voided = std::get_if<VoidedSamples>(&update)) {
            // A void can reach back into the file before, and forward into the next.
            if (m_previous && voided->range.from < m_firstSweep.value_or(Time::max()))
                m_previous->append(update);
            m_latestVoids.insert_or_assign(voided->port, *voided);
        }
        const auto* readings = std::get_if<Readings>(&update);
        if (!readings || (!m_settings.rotateBytes && !m_settings.rotateAge))
            return;
        for (const Reading& reading : *readings) {
            if (holdsSettings(reading.attribute))
                m_settingsRead.insert_or_assign(store::ReadingKey::of(reading), reading);
        }
    }

    /// Each file stands alone: it starts with the topology and the settings in force.
    Result<void> rotate(const Sweep& next)
    {
        auto finished = m_file->finish().and_then([&] { return m_previous ? m_previous->finish() : Result<void>(); });
        if (!finished)
            return finished;
        int failed = EEXIST;
        while (failed == EEXIST)
            failed = createNewFile(numberedPath(m_settings.path, ++m_number));
        if (failed != 0)
            return cannotWrite(numberedPath(m_settings.path, m_number), failed);
        return begin(numberedPath(m_settings.path, m_number)).map([&] {
            m_file->append(next.topology);
            m_file->append(m_topology);
            Readings settings;
            for (const auto& [key, reading] : m_settingsRead)
                settings.push_back(reading);
            m_file->append(settings);
            for (const auto& [port, voided] : m_latestVoids) {
                if (voided.range.to >= next.started || !settings.empty())
                    m_file->append(voided);
            }
        });
    }

    RecorderSettings m_settings;
    std::unique_ptr<store::RecordingFile> m_file;
    std::unique_ptr<store::RecordingFile> m_previous;
    std::filesystem::path m_path;
    unsigned m_number = 1;
    Result<void> m_state;
    std::optional<Time> m_firstSweep;
    TopologyPtr m_topology;
    std::map<store::ReadingKey, Reading> m_settingsRead;
    std::map<PortIndex, VoidedSamples> m_latestVoids;
};

} // namespace

Result<void> checkRecordingTarget(const std::filesystem::path& path, bool overwrite)
{
    std::error_code error;
    if (!std::filesystem::exists(std::filesystem::symlink_status(path, error)))
        return {};
    if (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error))
        return failure("{} is not an ordinary file, so it cannot hold a recording.", printable(path.string()));
    return overwrite ? Result<void>() : alreadyThere(path);
}

Result<std::unique_ptr<Recorder>> Recorder::create(const RecorderSettings& settings)
{
    if (const auto allowed = checkRecordingTarget(settings.path, settings.overwrite); !allowed)
        return failureOf(allowed);
    if (settings.overwrite) {
        // A new file rather than an emptied one, so that nobody reads half of each.
        StagedFile empty;
        if (const auto made = empty.create(settings.path).and_then([&] { return empty.commit(); }); !made)
            return failureOf(made);
    } else if (const int failed = createNewFile(settings.path); failed != 0) {
        return failed == EEXIST ? alreadyThere(settings.path) : cannotWrite(settings.path, failed);
    }
    auto recorder = std::make_unique<RotatingRecorder>(settings);
    if (const auto begun = recorder->begin(settings.path); !begun)
        return failureOf(begun);
    return recorder;
}

} // namespace ibscope
