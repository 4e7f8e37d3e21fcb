// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/prometheus/metrics.h"

namespace ibscope {

struct ListenAddress {
    std::string host = "127.0.0.1";
    /// 0 takes any that is free.
    std::uint16_t port = 19315;
};

/// Answers scrapes on a thread of its own, which waits for no reader.
class MetricsServer {
public:
    static Result<std::unique_ptr<MetricsServer>> start(const ListenAddress& address, MetricsState state);
    virtual ~MetricsServer() = default;

    virtual std::string url() const = 0;
    /// Never waits for a scrape.
    virtual void observe(const Update& update) = 0;
};

} // namespace ibscope
