// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/mailbox.h"

#include <QStringList>

namespace ibscope {

Mailbox::Mailbox(Session& session, Handlers handlers) : m_session(&session), m_handlers(std::move(handlers)) {}

void Mailbox::detach()
{
    const std::lock_guard lock(m_mutex);
    m_session = nullptr;
}

void Mailbox::publish(LiveStatePtr state)
{
    {
        const std::lock_guard lock(m_mutex);
        m_pending.swap(state);
    }
    if (state)
        return;
    post([this](Session& session) {
        std::unique_lock lock(m_mutex);
        const LiveStatePtr newest = std::exchange(m_pending, nullptr);
        lock.unlock();
        emit session.stateChanged(newest);
    });
}

void Mailbox::respond(Response response)
{
    post([this, response = std::move(response)](Session&) { m_handlers.responded(response); });
}

void Mailbox::fail(Error error)
{
    post([this, error = std::move(error)](Session&) { m_handlers.failed(error); });
}

void Mailbox::failRecording(Error error)
{
    post([error = std::move(error)](Session& session) { emit session.recordingFailed(error); });
}

void Mailbox::warn(const std::vector<std::string>& warnings)
{
    QStringList lines;
    for (const std::string& warning : warnings)
        lines << QString::fromStdString(warning);
    if (!lines.isEmpty())
        post([lines](Session& session) { emit session.warned(lines); });
}

void Mailbox::prompt(PromptPtr prompt)
{
    post([prompt = std::move(prompt)](Session& session) { emit session.sshPrompted(prompt); });
}

void Mailbox::post(std::function<void(Session&)> delivery)
{
    const std::lock_guard lock(m_mutex);
    if (!m_session)
        return;
    // A slot may destroy the session, so each delivery keeps the mailbox alive.
    QMetaObject::invokeMethod(
        m_session,
        [self = shared_from_this(), session = m_session, deliver = std::move(delivery)] { deliver(*session); },
        Qt::QueuedConnection);
}

} // namespace ibscope
