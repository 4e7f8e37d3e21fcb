// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/keyring.h"
#include "mad/request.h"

#include <memory>

namespace ibscope {

struct EngineLimits {
    std::size_t smpWindow = 4;
    std::size_t generalWindow = 128;
    std::size_t nodeWindow = 4;
    Duration timeout = std::chrono::milliseconds(500);
    /// 400 a second: SMPs share a lane with the subnet manager.
    Duration backgroundSmpGap{2500};
};

struct EngineCounts {
    std::uint64_t smpsSent = 0;
    std::uint64_t othersSent = 0;
    std::uint64_t timeouts = 0;
    std::uint64_t strays = 0;
    std::uint64_t malformed = 0;
};

/// Keeps many requests in flight, within windows, and matches replies to them. One thread uses it.
class Engine {
public:
    explicit Engine(Transport& transport, EngineLimits limits = {}, KeyRing keys = {});
    ~Engine();

    /// `handler` runs exactly once, from pump(), and may submit more. A Set ends as NotSent: see submitWrite().
    void submit(MadRequest request, ReplyHandler handler);

    /// Sends and receives until a handler has run or `deadline` has come. When it fails, every request has been
    /// ended as NotSent or NoReply and the transport needs reopening.
    Result<void> pump(Time deadline);

    /// Pumps until no request is left.
    Result<void> drain();

    bool idle() const;
    Transport& transport() const;
    const EngineCounts& counts() const;

private:
    /// The one way to send a Set. Only the class that confirms and logs writes can reach it.
    friend class WriteGate;
    void submitWrite(MadRequest request, ReplyHandler handler);

    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace ibscope
