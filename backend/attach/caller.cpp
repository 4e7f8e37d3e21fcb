// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/caller.h"

namespace ibscope::attach {

Result<Caller::Compressed> Caller::askForBytes(Query query, const std::stop_token& stop,
                                               std::optional<std::vector<HeldId>> held)
{
    constexpr std::size_t repliesKept = 32;
    const bool keeps = !held;
    std::deque<Held<std::string>> kept;
    if (keeps) {
        const std::lock_guard lock(m_mutex);
        kept = m_replies;
        std::ranges::transform(kept, std::back_inserter(held.emplace()), &Held<std::string>::id);
    }
    Link::OpenCall call(m_link, std::move(*held), std::move(query));
    auto first = call.next(stop);
    const auto end = first && *first ? call.next(stop) : first;
    if (!end)
        return failureOf(end);
    const auto same = std::ranges::find(kept, call.replyId(), &Held<std::string>::id);
    if (*end || (!*first && same == kept.end()))
        return malformedReply();
    Compressed reply = *first ? std::make_shared<const std::string>(std::move(**first)) : same->value;
    if (keeps && call.replyId() != 0) {
        const std::lock_guard lock(m_mutex);
        std::erase_if(m_replies, [&](const Held<std::string>& each) { return each.id == call.replyId(); });
        m_replies.push_front({call.replyId(), reply});
        m_replies.resize(std::min(m_replies.size(), repliesKept));
    }
    return reply;
}

SourceStatus Caller::ownStatus(SourceStatus status) const
{
    const CollectorAddress& address = m_link.address();
    if (status.origin.empty())
        status.origin = address.name();
    else if (!address.agent.sshHost.empty())
        status.origin = fmt::format("{}: {}", address.name(), status.origin);
    return status;
}

SourceStatus Caller::interruptedStatus(const Error& trouble) const
{
    return ownStatus(
        {.phase = SourceStatus::Phase::Interrupted, .problem = localized("{} Trying again.", trouble.message)});
}

} // namespace ibscope::attach
