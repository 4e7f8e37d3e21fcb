// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/encoding.h"
#include "attach/packer.h"
#include "attach/replyqueue.h"

namespace ibscope::attach {

/// One call on the collector's side.
struct Replier {
    CallId call = 0;
    ReplyQueue& queue;
    Packer packer;
    /// Requested when the client drops the call or leaves.
    std::stop_token stop;

    template <typename Reply>
    Result<void> send(Reply reply)
    {
        return queue.send(call, encodeReply(std::move(reply)), stop);
    }

    Result<void> sendUpdate(const Update& update)
    {
        for (PackedUpdate& packed : packer.pack(update)) {
            if (auto sent = send(std::move(packed)); !sent)
                return sent;
        }
        return {};
    }
};

} // namespace ibscope::attach
