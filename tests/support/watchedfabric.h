// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "pipeline/pipeline.h"
#include "simulator/simulatedfabric.h"
#include "sources/rememberingsource.h"

namespace ibscope::test {

/// A simulated fabric polled into an analyzer, which learns of it through MADs alone.
class WatchedFabric {
public:
    explicit WatchedFabric(SimulatedFabric simulated, ErrorThresholds thresholds = {},
                           Duration period = std::chrono::seconds(1), const std::filesystem::path& stateFolder = {},
                           std::optional<PortId> seenFrom = {});

    /// By the fabric's clock. Throws if the poller fails.
    void watch(Duration duration);
    /// Reads every node's congestion settings, during the next watch().
    void audit();
    /// From now on reads what the window reads in the background, the vendor's registers too.
    void collect() { submit(Schedule{.period = m_period, .collections = defaultCollections()}); }
    void submit(Command command) { m_source->submit(std::move(command)); }
    /// With no ids, the whole fabric. The analyzer learns of it during the next watch().
    Result<void> accept(const std::vector<std::string>& ids = {});

    const Topology& topology() const { return *pipeline.topology(); }
    std::vector<PortId> idsOf(const std::vector<PortIndex>& ports) const;
    /// The findings from `least` up.
    Findings findings(Severity least = Severity::Warning) const;
    /// Every warning and error that any sweep so far has ended with, by id.
    const std::map<std::string, Finding>& everRaised() const { return m_everRaised; }

    SimulatedFabric fabric;
    Pipeline pipeline;
    Analyzer& analyzer = pipeline.analyzer();
    /// Gets every update too, if set.
    std::shared_ptr<LiveHistory> history;
    /// Called, if set, once the analyzer has taken each sweep.
    std::function<void(const Sweep&)> afterSweep;

private:
    std::unique_ptr<RememberingSource> m_source;
    Duration m_period;
    RequestId m_lastRequest = 0;
    std::map<std::string, Finding> m_everRaised;
};

} // namespace ibscope::test
