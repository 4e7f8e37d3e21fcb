// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/transport.h"

#include <deque>
#include <memory>

namespace ibscope::test {

/// All that a transport told its user, in order.
struct Tape {
    struct Arrival {
        std::optional<Packet> packet;
        std::vector<std::uint8_t> bytes;
    };

    std::deque<Time> times;
    std::deque<Arrival> arrivals;
    LocalPort localPort;
};

/// With a fabric it fills the tape. Without one it plays the tape to a user who does the same again, so that the
/// user's work can be timed without the simulator's.
class TapedTransport final : public Transport {
public:
    explicit TapedTransport(Tape& tape, std::unique_ptr<Transport> fabric = nullptr)
        : m_tape(tape), m_fabric(std::move(fabric))
    {
    }

    Time now() override { return m_fabric ? m_tape.times.emplace_back(m_fabric->now()) : m_tape.times.at(m_times++); }

    Result<LocalPort> localPort() override
    {
        if (m_fabric)
            m_tape.localPort = m_fabric->localPort().value();
        return m_tape.localPort;
    }

    Result<void> send(const Address& address, const MadBytes& mad, Duration timeout) override
    {
        return m_fabric ? m_fabric->send(address, mad, timeout) : Result<void>();
    }

    Result<std::optional<Packet>> receive(Time deadline) override
    {
        if (m_fabric) {
            Tape::Arrival& arrival =
                m_tape.arrivals.emplace_back(Tape::Arrival{m_fabric->receive(deadline).value(), {}});
            if (arrival.packet) {
                arrival.bytes.assign(arrival.packet->bytes.begin(), arrival.packet->bytes.end());
                arrival.packet->bytes = arrival.bytes;
            }
        }
        return m_tape.arrivals.at(m_arrivals++).packet;
    }

    Result<void> reopen() override { return failure("A tape cannot be reopened."); }
    void sleepUntil(Time) override {}

private:
    Tape& m_tape;
    std::unique_ptr<Transport> m_fabric;
    std::size_t m_times = 0;
    std::size_t m_arrivals = 0;
};

} // namespace ibscope::test
