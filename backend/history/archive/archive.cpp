// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/archive/archive.h"

#include "base/memory.h"
#include "base/stagedfile.h"
#include "history/archive/archivefile.h"
#include "history/archive/intake.h"
#include "history/archive/reach.h"
#include "history/recording/recording.h"
#include "history/recording/samefabric.h"
#include "history/store/storedhistory.h"
#include "schema/topologydelta.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace ibscope {
namespace store {
namespace {

/// Keeps other writers out of a folder, until it goes or the process ends.
class FolderLock {
public:
    FolderLock() = default;
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { release(); }

    /// Makes the folder and its empty file where they are missing.
    Result<void> take(const std::filesystem::path& folder)
    {
        std::error_code ignored;
        std::filesystem::create_directories((folder / "").parent_path().parent_path(), ignored);
        if (mkdir(folder.c_str(), 0750) != 0 && errno != EEXIST)
            return cannotWrite(folder, errno);
        m_descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (m_descriptor < 0)
            return cannotWrite(folder, errno);
        if (flock(m_descriptor, LOCK_EX | LOCK_NB) != 0) {
            return errno == EWOULDBLOCK ? failure("Another collector is writing to {}.", printable(folder.string()))
                                        : cannotWrite(folder, errno);
        }
        const std::filesystem::path file = folder / archiveFileName;
        const bool made = mknod(file.c_str(), S_IFREG | 0640, 0) == 0 || errno == EEXIST;
        return made && access(file.c_str(), W_OK) == 0 ? Result<void>() : cannotWrite(file, errno);
    }

    void release()
    {
        if (m_descriptor >= 0)
            ::close(std::exchange(m_descriptor, -1));
    }

private:
    int m_descriptor = -1;
};

class ArchiveInFolder final : public StoredHistory<Archive> {
public:
    explicit ArchiveInFolder(ArchiveSettings settings)
        : StoredHistory(TopologyCache::Unmapped::Kept),
          m_settings(std::move(settings)),
          m_name(printable(m_settings.folder.string()))
    {
    }

    Result<void> open()
    {
        auto database = m_lock.take(m_settings.folder).and_then([this] {
            return Database::openArchive(m_settings.folder / archiveFileName);
        });
        if (!database)
            return failureOf(database);
        m_loader.emplace(std::move(*database), m_name, store(), m_cache);
        m_contents.emplace(*m_loader, store());
        if (const auto read = m_contents->refresh(); !read)
            return failureOf(read);
        // Numbers that a damaged table of contents hides would be used again.
        if (const auto damage = m_loader->damage(); !damage.empty())
            return cannotCarryOn(damage.front());
        m_earlier = topologyAt(Time::max());
        if (hasUnknownPorts())
            return cannotCarryOn(localized("{} has samples of ports that its topology lacks.", m_name));
        store().memoryLimit().set(memoryLimitHere(m_settings.budgetBytes));
        if (m_earlier && m_contents->simulated() != m_settings.simulated)
            return otherFabric();
        m_file.emplace(m_settings, store(), *m_loader, *m_contents);
        m_intake.emplace(m_settings.period, sweepBefore(Time::max()),
                         [this](const Update& update) { m_encoder->append(update); });
        return {};
    }

    Result<void> admits(const Topology& topology) const override
    {
        return !m_earlier || isSameFabric(*m_earlier, topology) ? Result<void>() : otherFabric();
    }

    void append(const Update& update) override
    {
        m_file->encode([&](RowEncoder& encoder, bool backlogged) {
            const std::scoped_lock lock(m_troubleMutex);
            const auto* sweep = std::get_if<SweepPtr>(&update);
            if (const auto* topology = sweep ? &(*sweep)->topology : std::get_if<TopologyPtr>(&update))
                checkFabric(*topology, encoder);
            m_encoder = &encoder;
            if (!m_fabricTrouble)
                m_intake->take(update, backlogged);
        });
    }

    void appendFindings(std::string bytes) override
    {
        m_file->encode([&](RowEncoder& encoder, bool) {
            if (!m_fabricTrouble)
                encoder.appendFindings(std::move(bytes));
        });
    }

    std::optional<std::string> findings(std::size_t number) const override { return m_contents->findings(number); }

    void keepWhole(std::span<const PortIndex> ports, Time time) override
    {
        m_file->encode([&](RowEncoder& encoder, bool) {
            const Sparing sparing{{ports.begin(), ports.end()}, time};
            encoder.appendSparing(sparing);
            store().change([&](Contents& contents) { contents.sparings.push_back(sparing); });
        });
    }

    std::vector<ArchiveTrouble> troubles() const override
    {
        std::vector<ArchiveTrouble> troubles = m_file->troubles();
        const std::scoped_lock lock(m_troubleMutex);
        for (const auto& trouble : {m_intake->clockTrouble(), m_fabricTrouble}) {
            if (trouble)
                troubles.push_back(*trouble);
        }
        return troubles;
    }

    std::vector<std::string> describeReach(const Topology& topology) const override
    {
        std::vector<std::string> sentences;
        if (const auto held = m_earlier ? span() : std::nullopt)
            sentences.push_back(localized("The archive holds {}.", wordsOf(reachOf(*held))));
        const auto ports = static_cast<std::size_t>(std::ranges::count_if(topology.ports(), &Port::linked));
        sentences.push_back(localized("With {} busy ports, its budget of {} MiB will hold about this much: {}. Older "
                                      "time is kept in coarser steps.",
                                      ports, m_settings.budgetBytes >> 20,
                                      wordsOf(reachOf(expectedReach(m_settings, ports)))));
        return sentences;
    }

    std::size_t bytesUsed() const override { return m_file->bytesUsed(); }

    Result<void> close() override
    {
        Result<void> closed = m_file->close();
        m_lock.release();
        return closed;
    }

private:
    void catchUp() const override { m_file->catchUp(); }

    static tl::unexpected<Error> cannotCarryOn(const std::string& damage)
    {
        return failure("{} Move the archive away to begin a new one; what is intact still opens.", damage);
    }

    /// Carrying on takes memory and time for each port that the last sweeps claim.
    bool hasUnknownPorts() const
    {
        const SweepSegments last = store().sweepsIn({Time::max(), Time::max()});
        const auto claimsMore = [known = m_earlier ? m_earlier->ports().size() : 0](const Segment& segment) {
            return std::ranges::any_of(headsOf(segment), [&](const SweepHead& head) { return head.portCount > known; });
        };
        return std::ranges::any_of(last.runs, claimsMore) || std::ranges::any_of(last.buckets, claimsMore);
    }

    tl::unexpected<Error> otherFabric() const
    {
        return failure("{} is the archive of another fabric. Choose another folder, or move that one away.", m_name);
    }

    /// A run that begins cut off shows its fabric only later, so every version is looked at.
    void checkFabric(const TopologyPtr& topology, RowEncoder& encoder)
    {
        if (!m_earlier || m_fabricTrouble || topology == m_checked)
            return;
        if (!admits(*topology) || !extends(*topology, *m_earlier)) {
            m_fabricTrouble = {ArchiveTrouble::Kind::OtherFabric, monotonicNow(), otherFabric().value().message};
            return;
        }
        // This run may read no routes, and those of the last are stale.
        if (!std::exchange(m_checked, topology))
            encoder.append(ForwardingTables{.standsAlone = true});
    }

    const ArchiveSettings m_settings;
    const std::string m_name;
    FolderLock m_lock;
    PartCache m_cache{std::min<std::uint64_t>(PartCache::usualCapacity, m_settings.budgetBytes / 4)};
    std::optional<PartLoader> m_loader;
    std::optional<ContentsReader> m_contents;
    /// The last version of the runs before; null in a new archive.
    TopologyPtr m_earlier;
    TopologyPtr m_checked;
    mutable std::mutex m_troubleMutex;
    std::optional<ArchiveTrouble> m_fabricTrouble;
    std::optional<Intake> m_intake;
    /// For the intake's sink, while append() runs.
    RowEncoder* m_encoder = nullptr;
    /// Last, since its threads use the rest.
    std::optional<ArchiveFile> m_file;
};

} // namespace
} // namespace store

Result<std::shared_ptr<Archive>> Archive::open(const ArchiveSettings& settings)
{
    if (settings.budgetBytes < smallestBudget)
        return failure("An archive needs a budget of at least {} MiB.", smallestBudget >> 20);
    returnLargeBlocksWhenFreed();
    auto archive = std::make_shared<store::ArchiveInFolder>(settings);
    return archive->open().map([&]() -> std::shared_ptr<Archive> { return archive; });
}

} // namespace ibscope
