// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/attachment.h"
#include "attach/remotehistory.h"

namespace ibscope::attach {

/// The thread behind Attachment::follow().
class PresentFollower {
public:
    PresentFollower(Caller& caller, RemoteHistory& history) : m_caller(caller), m_history(history) {}

    void start(std::function<void(const CollectorPresent&)> publish);
    /// Asks for the whole present anew, with another baseline if one is given.
    void startAgain(std::optional<Time> baseline = {});
    void stop();

private:
    void run(const std::stop_token& stop);
    Error followOneCall(Time baseline, const std::stop_token& stop);
    Result<void> take(PresentReply reply, Unpacker& unpacker);
    void showTrouble(const Error& trouble);

    Caller& m_caller;
    RemoteHistory& m_history;
    std::function<void(const CollectorPresent&)> m_publish;
    CollectorPresent m_present;

    std::mutex m_mutex;
    Time m_baseline = Time::min();
    /// Ends the call under way.
    std::stop_source m_outdated;
    std::jthread m_thread;
};

} // namespace ibscope::attach
