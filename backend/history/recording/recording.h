// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

#include <filesystem>

namespace ibscope {

/// The file in an archive's folder that holds its history.
constexpr std::string_view archiveFileName = "archive.ibscope";

/// Whether it is a folder, or a file that begins as a recording does.
bool looksLikeRecording(const std::filesystem::path& path);

/// Called with the share done, from 0 to 1. Returning false cancels the work.
using Progress = std::function<bool(double)>;

/// A recording opened for reading. It loads what is asked for, when it is asked for.
class Recording : public History {
public:
    /// A folder is an archive, or else the recordings in it as one history.
    static Result<std::shared_ptr<Recording>> open(const std::filesystem::path& path);

    /// Takes in what a writer has added since; true if there was any.
    virtual Result<bool> refresh() = 0;

    /// What has been found damaged or missing so far, as sentences.
    virtual std::vector<std::string> damage() const = 0;

    /// Whether its fabric was a simulated one.
    virtual bool simulated() const = 0;

    /// Whether it may span several runs of a program: an archive, or several files.
    virtual bool isFolder() const { return false; }

    /// What Recorder::appendFindings() was given, counted from 0; absent past the last.
    virtual std::optional<std::string> findings(std::size_t number) const = 0;

    /// Reads every part, so that damage() is complete. Of a folder it reads only the topologies.
    virtual void verify(const Progress& progress) const = 0;
};

struct RecorderSettings {
    std::filesystem::path path;
    /// Without it an existing file fails with ErrorKind::FileExists.
    bool overwrite = false;
    /// Go on in a new, numbered file at this size or age. So does a recording whose clock is set back.
    std::optional<std::uint64_t> rotateBytes;
    std::optional<Duration> rotateAge;
    std::string origin;
    bool simulated = false;
    /// Without it jobs are stored without their names and users.
    bool withJobNames = false;
};

/// Writes a recording. One thread uses it. After a failure the file stays readable and nothing more is written.
class Recorder {
public:
    static Result<std::unique_ptr<Recorder>> create(const RecorderSettings& settings);
    virtual ~Recorder() = default;

    virtual Result<void> append(const Update& update) = 0;

    /// Stores a record that only the analysis can read, in the file being written.
    virtual void appendFindings(std::string bytes) = 0;

    /// Call a few times a second while no updates come, so that nothing waits long in memory.
    virtual Result<void> flushIfDue() = 0;

    virtual Result<void> finish() = 0;

    /// The file being written, which changes with each rotation.
    virtual const std::filesystem::path& path() const = 0;

    /// Whether another program's lock keeps the latest samples out of that file, and in NAME-pending.
    virtual bool isLockedOut() const = 0;
};

/// Fails with ErrorKind::FileExists if `path` is taken and may not be overwritten.
Result<void> checkRecordingTarget(const std::filesystem::path& path, bool overwrite);

/// Replays a range for work that shows progress, and stops at the first failure of `take`. Sweeps from just before the
/// range come too if `withLeadIn`, so that its first has a rate. An archive's thinned time goes to `takePeaks`.
/// Without that, it fails if only the range's peaks are left.
Result<void> replayWithProgress(const History& history, TimeRange range, std::span<const PortIndex> ports,
                                bool withLeadIn, const Progress& progress,
                                const std::function<Result<void>(const Update&)>& take,
                                const std::function<Result<void>(const store::Segment&)>& takePeaks = {});

/// Saves a range, and of it only `ports` unless that is empty, as a recording of its own.
Result<void> saveExcerpt(const History& history, TimeRange range, const std::vector<PortIndex>& ports,
                         const RecorderSettings& settings, const Progress& progress);

} // namespace ibscope
