// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findinglog.h"
#include "files/prometheus/metrics.h"

namespace ibscope {

struct ListenAddress {
    std::string host = "127.0.0.1";
    /// 0 takes any that is free.
    std::uint16_t port = 19315;
};

/// HOST:PORT, [IPV6]:PORT, HOST, PORT or :PORT. What is left out keeps its default, so the host stays loopback.
Result<ListenAddress> parseListenAddress(std::string_view text);

/// Prometheus refuses times that are far from its own, and an instant query looks back only 5 minutes.
constexpr Duration longestTimestampedInterval = std::chrono::minutes(4);

/// Answers scrapes on a thread of its own, which waits for no reader.
class MetricsServer {
public:
    static Result<std::unique_ptr<MetricsServer>> start(const ListenAddress& address, MetricsState state);
    virtual ~MetricsServer() = default;

    virtual std::string url() const = 0;
    /// Never waits for a scrape.
    virtual void observe(const Update& update) = 0;
    /// On the thread that calls observe().
    virtual void observeFindings(const FindingChanges& changes) = 0;
};

} // namespace ibscope
