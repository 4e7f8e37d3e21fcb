// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/requests/hardwaresampler.h"
#include "polling/requests/resetter.h"
#include "polling/topology/topologyrefresher.h"

#include <set>

namespace ibscope {

/// Takes requests, checks them, hands them to whoever does the work, and sees that each gets one response.
class RequestDispatcher {
public:
    RequestDispatcher(PollingContext& context, TopologyRefresher& refresher, const AccessMethods& methods,
                      Reader& reader, Resetter& resetter, HardwareSampler& sampler);

    void serve(Request request);
    void cancel(RequestId id);

private:
    void read(const ReadRequest& request, const CancelFlag& cancelled, const Respond& respond);
    void readInTurn(ReadItem item, const ReadOptions& options, const Reader::Done& done, const CancelFlag& cancelled);
    bool namesKnownPorts(const Request& request) const;

    PollingContext& m_context;
    TopologyRefresher& m_refresher;
    const AccessMethods& m_methods;
    Reader& m_reader;
    Resetter& m_resetter;
    HardwareSampler& m_sampler;
    std::map<RequestId, CancelFlag> m_open;
    std::set<ReadItem> m_awaitingTurn;
    Time m_lastTurn;
};

} // namespace ibscope
