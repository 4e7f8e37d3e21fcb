// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/encoding.h"
#include "attach/link.h"
#include "attach/unpacker.h"

namespace ibscope::attach {

/// What all parts of a client share: the link, and what has come over it. Any thread may use it.
class Caller {
public:
    Caller(CollectorAddress address, Wire wire, std::function<bool()> givesUp)
        : m_link(std::move(address), std::move(wire), std::move(givesUp))
    {
    }

    Link& link() { return m_link; }
    ReceivedFabric& fabric() { return m_fabric; }

    /// Waits for the one reply to a query. One that has topologies or frames needs the ids of its Unpacker.
    template <typename Reply>
    Result<Reply> ask(Query query, const std::stop_token& stop = {}, std::optional<std::vector<HeldId>> held = {})
    {
        const auto compressed = askForBytes(std::move(query), stop, std::move(held));
        auto reply = compressed ? decodeReply<Reply>(**compressed) : failureOf(compressed);
        if (!reply)
            return failureOf(reply);
        if (!*reply)
            return failure("The collector's answer needs a later version of ibscope.");
        return Result<Reply>(tl::in_place, std::move(**reply));
    }

    /// The collector's status, with the collector as its origin.
    SourceStatus ownStatus(SourceStatus status) const;
    /// What to show while the link has that trouble.
    SourceStatus interruptedStatus(const Error& trouble) const;

private:
    using Compressed = std::shared_ptr<const std::string>;

    Result<Compressed> askForBytes(Query query, const std::stop_token& stop, std::optional<std::vector<HeldId>> held);

    ReceivedFabric m_fabric;
    std::mutex m_mutex;
    /// The latest large replies. Pages ask again for what they show, and the same answer need not come again.
    std::deque<Held<std::string>> m_replies;
    Link m_link;
};

} // namespace ibscope::attach
