// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

#include <filesystem>

namespace ibscope {

struct ArchiveSettings {
    /// Made if it is not there.
    std::filesystem::path folder;
    std::uint64_t budgetBytes = std::uint64_t{20} << 30;
    /// Sweeps that come more often than this are left out.
    Duration period = std::chrono::seconds(10);
    std::string origin;
    bool simulated = false;
    /// For a source that loses nothing by waiting, such as a fast simulation: append() then waits for the disk.
    bool sourceCanWait = false;
};

/// Why an archive cannot store all that it should. What it holds is safe.
struct ArchiveTrouble {
    enum class Kind : std::uint8_t {
        CannotWrite,  ///< The disk is full, failing or too slow
        ClockStepped, ///< It lasts until storing goes on, and for some minutes at least
        OverBudget,   ///< What is never thinned exceeds it, or another program's lock prevents thinning
        OtherFabric,  ///< Nothing is stored of it
    };

    Kind kind = Kind::CannotWrite;
    Time since;
    std::string sentence;

    bool operator==(const ArchiveTrouble&) const = default;
};

/// A folder that holds the past of one fabric within a budget. One thread appends and never waits for the disk; any
/// thread may ask. Queries see the earlier runs too, and of the sweeps only those that were stored. It copes with steps
/// of the clock by itself, so it is never redated.
class Archive : public LiveHistory {
public:
    static constexpr std::uint64_t smallestBudget = std::uint64_t{1} << 20;

    /// Carries on after a marked gap in what the folder holds. Fails if another process is writing it.
    static Result<std::shared_ptr<Archive>> open(const ArchiveSettings& settings);

    /// Fails, with a message for the user, if the archive is that of another fabric. Ask before the first append(),
    /// whose topologies must keep the indices of topologyAt(Time::max()).
    virtual Result<void> admits(const Topology& topology) const = 0;

    /// As Recorder::appendFindings(); they are never thinned. Each run of a program numbers its records from 0, and
    /// begins with a complete one.
    virtual void appendFindings(std::string bytes) = 0;
    /// Counted from 0 over all runs; absent past the last that is on the disk.
    virtual std::optional<std::string> findings(std::size_t number) const = 0;

    /// Spares these ports' samples from thinning for some minutes on both sides of `time`, within a share of the
    /// budget.
    virtual void keepWhole(std::span<const PortIndex> ports, Time time) = 0;

    /// At most one of each kind. It is cheap enough to ask after every sweep.
    virtual std::vector<ArchiveTrouble> troubles() const = 0;

    /// Sentences on how far back each resolution reaches, and will reach for a fabric like this one.
    virtual std::vector<std::string> describeReach(const Topology& topology) const = 0;

    /// Waits until all is on the disk, and lets go of the folder. Later updates are ignored. The destructor does it
    /// too.
    virtual Result<void> close() = 0;
};

} // namespace ibscope
