// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "session/session.h"

#include <mutex>

namespace ibscope {

/// The way from the worker threads to a session, which may go before they do.
class Mailbox : public std::enable_shared_from_this<Mailbox> {
public:
    struct Handlers {
        std::function<void(const Response&)> responded;
        std::function<void(const Error&)> failed;
    };

    Mailbox(Session& session, Handlers handlers);

    /// From the GUI thread. Nothing arrives after this.
    void detach();

    /// Replaces a state that has not arrived yet.
    void publish(LiveStatePtr state);
    void respond(Response response);
    void fail(Error error);
    void failRecording(Error error);
    void warn(const std::vector<std::string>& warnings);
    void prompt(PromptPtr prompt);

private:
    void post(std::function<void(Session&)> delivery);

    std::mutex m_mutex;
    Session* m_session;
    LiveStatePtr m_pending;
    const Handlers m_handlers;
};

} // namespace ibscope
