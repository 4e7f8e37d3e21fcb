// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/downaccount.h"

#include "catalog/registers.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

bool givesReason(const Observations& seen, PortIndex end)
{
    return seen.hardware().end(end).lastDown.has_value();
}

} // namespace

bool givesDownAccount(const Observations& seen, PortIndex cable)
{
    return std::ranges::any_of(seen.endsOf(cable), [&](PortIndex end) { return givesReason(seen, end); });
}

std::vector<ReadItem> readingsForDownAccount(const Observations& seen, PortIndex cable)
{
    std::vector<ReadItem> items;
    for (const PortIndex end : seen.endsOf(cable)) {
        if (givesReason(seen, end)) {
            items.push_back({end, AttributeId::LastLinkDown});
            items.push_back({seen.topology().endportOf(end), AttributeId::GeneralInfo});
        }
    }
    return items;
}

DownAccount downAccountOf(const Observations& seen, PortIndex cable, Time since, Time asked)
{
    constexpr std::uint8_t peerWasReset = 37;
    // A command that came at a high bit error rate was the answer to a fault.
    constexpr std::array<std::uint8_t, 2> commandsAtHighBer{16, 18};
    DownAccount account;
    for (const PortIndex end : seen.endsOf(cable)) {
        const std::optional<LinkDownReason> reason = seen.hardware().end(end).lastDown;
        const NodeHardware node = seen.hardware().node(seen.topology().port(end).node);
        if (node.uptime && node.read.time - *node.uptime > since - 10s)
            account.restarted = end;
        if (!reason)
            continue;
        account.complete = account.complete && reason->readAt >= asked && node.read.time >= asked;
        if (reason->readAt < asked)
            continue;
        if (reason->localCode == peerWasReset && account.restarted == noPort)
            account.restarted = seen.track(end).farEnd;
        for (const std::uint8_t code : {reason->localCode, reason->remoteCode}) {
            const LinkDownCause cause = linkDownCauseOf(code);
            account.pulled = account.pulled || cause == LinkDownCause::Unplugged;
            account.commanded = account.commanded || cause == LinkDownCause::PeerCommand ||
                                (cause == LinkDownCause::Command && std::ranges::count(commandsAtHighBer, code) == 0);
        }
    }
    return account;
}

} // namespace ibscope::detection
