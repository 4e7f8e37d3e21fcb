// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/stagedfile.h"
#include "history/recording/carryover.h"
#include "history/recording/recordingfilewriter.h"
#include "polling/shiftedtimes.h"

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
        RecorderSettings settings = m_settings;
        settings.path = path;
        auto file = store::RecordingFileWriter::create(path, settings);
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
        if (std::holds_alternative<SourceStatus>(update) || std::holds_alternative<Response>(update))
            return flushIfDue();
        // A file's times must rise. A full file ends with its last sweep, so that what follows is in the next.
        const SweepPtr& last = m_carryOver.lastSweep();
        if (const auto stepBack = last ? stepBackIn(update, last->started) : std::nullopt;
            writing() && (m_full || stepBack))
            note(rotate(stepBack.value_or(Duration::zero())));
        if (!writing())
            return m_state;
        // A withdrawal can reach back into the file before.
        if (const auto* withdrawn = std::get_if<WithdrawnSamples>(&update);
            withdrawn && m_previous && withdrawn->range.from <= m_previousEnd)
            m_previous->append(shifted(update, m_previousLead));
        write(update);
        m_full = std::holds_alternative<SweepPtr>(update) && last && isFull(last->started);
        return flushIfDue();
    }

    void appendFindings(std::string bytes) override
    {
        if (writing())
            m_file->appendFindings(std::move(bytes));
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
        m_lockedOutAtEnd = isLockedOut();
        m_file.reset();
        m_previous.reset();
        return m_state;
    }

    const std::filesystem::path& path() const override { return m_path; }
    bool isLockedOut() const override { return m_file ? m_file->isLockedOut() : m_lockedOutAtEnd; }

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

    void write(const Update& update)
    {
        if (const auto* sweep = std::get_if<SweepPtr>(&update); sweep && *sweep && !m_firstSweep)
            m_firstSweep = (*sweep)->started;
        m_carryOver.take(update);
        m_file->append(update);
    }

    Result<void> rotate(Duration stepBack)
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
            for (Update& update : std::exchange(m_carryOver, {}).opening())
                write(shifted(std::move(update), -stepBack));
            m_previousEnd = m_carryOver.lastSweep()->finished;
            m_previousLead = stepBack;
        });
    }

    RecorderSettings m_settings;
    std::unique_ptr<store::RecordingFileWriter> m_file;
    std::unique_ptr<store::RecordingFileWriter> m_previous;
    std::filesystem::path m_path;
    unsigned m_number = 1;
    Result<void> m_state;
    std::optional<Time> m_firstSweep;
    bool m_full = false;
    bool m_lockedOutAtEnd = false;
    store::CarryOver m_carryOver;
    /// When the last sweep of the file before ended, and how far that file's clock is ahead of this one's.
    Time m_previousEnd;
    Duration m_previousLead{0};
};

} // namespace

Result<void> checkRecordingTarget(const std::filesystem::path& path, bool overwrite)
{
    std::error_code error;
    if (!std::filesystem::exists(std::filesystem::symlink_status(path, error)))
        return {};
    if (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error))
        return failure("{} is not an ordinary file, so it cannot hold a recording.", printable(path.string()));
    if (const auto existing =
            path.filename() == archiveFileName ? store::Database::open(path).value_or(nullptr) : nullptr;
        existing && existing->isArchive())
        return failure("{} is an archive, and is never replaced. Choose another name.", printable(path.string()));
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
