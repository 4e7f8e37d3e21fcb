// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/writegate.h"

#include <utility>

namespace ibscope {

Result<void> WriteGate::checkAllowed() const
{
    if (!m_context.schedule.allowWrites)
        return failure("Writes to the fabric are switched off, so nothing was changed.");
    return {};
}

void WriteGate::write(PortIndex port, MadRequest request, EventKind kind, std::string detail, Explorer::Done done)
{
    if (const auto allowed = checkAllowed(); !allowed)
        return done(allowed);
    request.method = MadMethod::Set;
    request.priority = Priority::Urgent;
    const PortIndex endport = m_context.topology().endportOf(port);
    m_context.explorer.confirmLid(endport, [=, this, request = std::move(request), detail = std::move(detail),
                                            done = std::move(done)](const Result<void>& confirmed) {
        const std::string name = describePort(m_context.topology(), port);
        if (!confirmed)
            return done(failure("Nothing was written to {}: {}", name, confirmed.error().message));
        if (m_context.topology().port(endport).lid != request.address.lid)
            return done(failure("Nothing was written to {}: its LID has just changed. Try again.", name));
        if (const auto allowed = checkAllowed(); !allowed)
            return done(allowed);
        m_context.engine.submitWrite(request, [=, this](const MadReply& reply) {
            const bool mayHaveWorked =
                reply.answered() || reply.outcome == Outcome::NoReply || reply.outcome == Outcome::Malformed;
            if (mayHaveWorked)
                log({reply.time, kind, port, detail + (reply.answered() ? "" : " (?)")});
            done(judge(port, reply));
        });
    });
}

void WriteGate::beginRepeats(PortIndex port, EventKind kind)
{
    m_repeats.try_emplace({port, kind}, Repeats{.logged = m_context.now()});
}

void WriteGate::endRepeats(PortIndex port, EventKind kind)
{
    if (auto ended = m_repeats.extract({port, kind}))
        flush(ended.mapped());
}

void WriteGate::log(Event event)
{
    const auto found = m_repeats.find({event.port, event.kind});
    if (found == m_repeats.end())
        return m_context.outbox.publish(std::move(event));
    Repeats& repeats = found->second;
    ++repeats.count;
    repeats.last = std::move(event);
    if (repeats.last.time - repeats.logged >= std::chrono::minutes(1))
        flush(repeats);
}

void WriteGate::flush(Repeats& repeats)
{
    if (repeats.count == 0)
        return;
    repeats.logged = repeats.last.time = m_context.now();
    repeats.last.detail += fmt::format(" (last of {})", std::exchange(repeats.count, 0));
    m_context.outbox.publish(repeats.last);
}

Result<void> WriteGate::judge(PortIndex port, const MadReply& reply) const
{
    const std::string name = describePort(m_context.topology(), port);
    switch (reply.outcome) {
    case Outcome::Answered:
        return {};
    case Outcome::Unsupported:
    case Outcome::Rejected:
        return failure("{} refused the write (status {:#06x}).", name, reply.status);
    case Outcome::NotSent:
        return failure("The adapter could not send the write to {}.", name);
    case Outcome::NoReply:
    case Outcome::Malformed:
        break;
    }
    return failure("{} did not confirm the write. It may have taken effect: read the port again to see.", name);
}

} // namespace ibscope
