// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/expected/expectedfabric.h"
#include "polling/source.h"
#include "sources/statefolder.h"

#include <deque>
#include <future>

namespace ibscope {

/// A live source that remembers what its fabric should be. It adds UnmetLinks to the updates once the fabric has been
/// discovered, and again whenever they change.
class RememberingSource : public Source {
public:
    /// Without a folder, nothing outlasts the run.
    explicit RememberingSource(std::unique_ptr<Source> source, std::filesystem::path folder = {});
    RememberingSource(const RememberingSource&) = delete;
    RememberingSource& operator=(const RememberingSource&) = delete;
    /// Saves what has not been saved.
    ~RememberingSource() override;

    void submit(Command command) override { m_source->submit(std::move(command)); }
    Result<std::optional<Update>> next(Duration patience) override;

    /// Waits for the disk. If that fails, the request still holds for this run.
    Result<void> accept(const AcceptRequest& request);

    const std::filesystem::path& folder() const { return m_folderPath; }

private:
    /// The local port and its peer.
    using Vantage = std::optional<CableId>;

    void take(Update update);
    void takeStatus(const SourceStatus& status);
    void look(bool justSurveyed);
    void recall(const ExpectedState& seen);
    void announce();
    void announceAcceptance();

    bool hasUnsaved() const { return m_fabric->revision() != m_savedRevision || !m_folder->hasFile(); }
    void followFolder();
    void finishJob();
    void saveNow();
    void takeChanges();

    std::unique_ptr<Source> m_source;
    std::deque<Update> m_updates;
    TopologyPtr m_topology;
    SourceStatus::Phase m_phase = SourceStatus::Phase::Connecting;
    /// When the latest sweep started.
    Time m_now;
    /// Until then, a topology lacks what has not been looked at.
    bool m_surveyed = false;
    /// The adapter may have been plugged into another fabric, which only a whole survey can tell.
    bool m_resurveying = false;
    Vantage m_vantage;

    /// Absent until there is a cable to know the fabric by.
    std::optional<ExpectedFabric> m_fabric;
    Recall m_recall = Recall::NotKept;
    std::optional<UnmetLinks> m_announced;
    std::uint64_t m_acceptCount = 0;

    std::filesystem::path m_folderPath;
    std::unique_ptr<StateFolder> m_folder;
    std::uint64_t m_savedRevision = 0;
    std::string m_readProblem;
    std::string m_saveProblem;
    Time m_nextReread;
    Time m_nextSave;
    /// A slow disk must not hold up the MADs. While this runs, it alone uses m_folder.
    std::future<Result<void>> m_job;
    /// The revision that it saves, if it does.
    std::optional<std::uint64_t> m_jobRevision;
};

} // namespace ibscope
