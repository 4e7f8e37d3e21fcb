// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/attachment.h"
#include "collector/collectorsocket.h"
#include "pipeline/pipeline.h"
#include "sources/sourcespec.h"
#include "support/paths.h"

namespace ibscope::test {

/// The collector's side of the socket around a pipeline, which moves only when the test moves it. So a test
/// can hold what a client gets against the history itself.
class SteppedCollector {
public:
    explicit SteppedCollector(std::shared_ptr<LiveHistory> history = LiveHistory::create());

    void take(const Update& update);
    /// So many more sweeps of a scenario, which runs as fast as it can. Only the first call chooses it.
    void sweep(int count, const std::string& scenario = "demo");

    const std::filesystem::path& folder() const { return m_folder.path(); }
    CollectorStatePtr state() const;
    const History& history() const { return *state()->history; }
    /// What clients have submitted. A request is answered with no more than its id.
    std::vector<Command> commands() const;

    /// Serves a descriptor on the calling thread.
    Result<void> serve(int descriptor, const std::stop_token& stop = {});
    /// Ends every connection. With a reason, later ones are refused until it is called without one.
    void dropClients(std::optional<Error> refusal = {});
    /// Throws if it cannot attach.
    std::shared_ptr<Attachment> attach() const;

private:
    class Client;

    ScratchFolder m_folder;
    std::unique_ptr<Source> m_source;

    mutable std::recursive_mutex m_mutex;
    Pipeline m_pipeline;
    CollectorStatePtr m_state;
    std::map<const Client*, ServedCollector::Listener> m_listeners;
    std::vector<Command> m_commands;
    /// Last, so that its clients end first.
    std::unique_ptr<CollectorSocket> m_socket;
};

} // namespace ibscope::test
