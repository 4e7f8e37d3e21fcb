// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/socket/socketserver.h"
#include "support/ibsim.h"

#include <atomic>
#include <future>

namespace ibscope::test {

/// Serves a fabric of this process to other programs. Its clock must run in real time.
class ServedFabric : public SocketFabric {
public:
    explicit ServedFabric(const SimulatedFabric& fabric)
    {
        m_served = std::async(std::launch::async, [this, fabric] {
            return serveOnSocket(fabric, {.name = socketName(),
                                          .ready = [this] { m_ready = true; },
                                          .shouldStop = [this] { return m_stop.load(); }});
        });
        if (!waitUntil([this] { return m_ready.load(); }))
            throw std::runtime_error("The simulator did not open its socket.");
    }
    ServedFabric(const ServedFabric&) = delete;
    ServedFabric& operator=(const ServedFabric&) = delete;
    ~ServedFabric() { m_stop = true; }

private:
    std::atomic<bool> m_ready = false;
    std::atomic<bool> m_stop = false;
    std::future<Result<void>> m_served;
};

} // namespace ibscope::test
