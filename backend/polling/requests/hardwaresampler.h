// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/requests/reader.h"
#include "polling/requests/writegate.h"

#include <set>

namespace ibscope {

/// Runs hardware samples, one at a time on each device and never over someone else's.
class HardwareSampler {
public:
    HardwareSampler(PollingContext& context, Reader& reader, WriteGate& gate);

    void sample(HardwareSampleRequest request, CancelFlag cancelled, Respond respond);

private:
    struct Job;
    using JobPtr = std::shared_ptr<Job>;

    void beginRound(const JobPtr& job);
    Result<void> checkStartable(const Job& job, const Reading& control) const;
    void start(const JobPtr& job, std::uint16_t lastTag);
    void awaitResult(const JobPtr& job, Duration pause);
    void acceptResult(const JobPtr& job, Reading result, Duration pause);
    void readQuietly(const JobPtr& job, AttributeId id, std::function<void(Reading)> done);
    void end(const JobPtr& job, std::optional<Error> error = std::nullopt);

    PollingContext& m_context;
    Reader& m_reader;
    WriteGate& m_gate;
    std::set<PortIndex> m_samplingEndports;
};

} // namespace ibscope
