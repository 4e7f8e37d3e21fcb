// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/transport.h"

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

namespace ibscope::test {

/// A transport whose replies the test writes byte by byte, on a clock that jumps.
class ScriptedTransport : public Transport {
public:
    struct Sent {
        Address address;
        MadBytes mad;
        Duration timeout;
        Time time;
    };

    std::vector<Sent> sent;
    std::function<void(const Sent&)> onSend = [](const Sent&) {};
    std::optional<Error> failure;
    LocalPort port;
    Time clock{std::chrono::hours(1)};

    /// The request turned into a GetResp, with the upper half of its id overwritten as the kernel does.
    static std::vector<std::uint8_t> responseTo(const Sent& request, std::uint16_t status = 0)
    {
        std::vector<std::uint8_t> mad(request.mad.begin(), request.mad.end());
        mad[3] = 0x81;
        writeBigEndian(mad, 4, status);
        writeBigEndian<std::uint32_t>(mad, 8, 0xdeadbeef);
        return mad;
    }

    void deliver(Duration delay, std::vector<std::uint8_t> bytes, bool timedOut = false)
    {
        m_coming.emplace(clock + delay, std::pair(std::move(bytes), timedOut));
    }

    Time now() override { return clock; }
    Result<LocalPort> localPort() override { return port; }
    Result<void> reopen() override { return {}; }
    void sleepUntil(Time time) override { clock = std::max(clock, time); }

    Result<void> send(const Address& address, const MadBytes& mad, Duration timeout) override
    {
        if (port.needsGlobalRoute && address.queuePair != 0 && !address.gid)
            return tl::unexpected(Error{"invalid argument"});
        sent.push_back({address, mad, timeout, clock});
        onSend(sent.back());
        return {};
    }

    Result<std::optional<Packet>> receive(Time deadline) override
    {
        if (failure)
            return tl::unexpected(*failure);
        if (m_coming.empty() || m_coming.begin()->first > std::max(deadline, clock)) {
            sleepUntil(deadline);
            return std::nullopt;
        }
        auto next = m_coming.extract(m_coming.begin());
        sleepUntil(next.key());
        m_received = std::move(next.mapped().first);
        return Packet{m_received, clock, next.mapped().second};
    }

private:
    std::multimap<Time, std::pair<std::vector<std::uint8_t>, bool>> m_coming;
    std::vector<std::uint8_t> m_received;
};

} // namespace ibscope::test
