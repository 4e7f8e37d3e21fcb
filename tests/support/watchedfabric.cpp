// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/watchedfabric.h"

#include "analysis/audit.h"
#include "polling/poller.h"

#include <algorithm>
#include <stdexcept>

namespace ibscope::test {

WatchedFabric::WatchedFabric(SimulatedFabric simulated, ErrorThresholds thresholds, Duration period,
                             const std::filesystem::path& stateFolder, std::optional<PortId> seenFrom)
    : fabric(std::move(simulated)),
      pipeline({.thresholds = std::move(thresholds),
                .ask = [this](Request request) { m_source->submit(std::move(request)); }}),
      m_source(std::make_unique<RememberingSource>(makePoller(fabric.attach(seenFrom)), stateFolder)),
      m_period(period)
{
    m_source->submit(Schedule{.period = period});
}

void WatchedFabric::watch(Duration duration)
{
    for (const Time end = fabric.now() + duration; fabric.now() < end;) {
        const auto update = m_source->next(std::chrono::milliseconds(200));
        if (!update)
            throw std::runtime_error(update.error().message);
        if (!*update)
            continue;
        pipeline.take(**update);
        if (history)
            history->append(**update);
        if (const auto* sweep = std::get_if<SweepPtr>(&**update)) {
            if (afterSweep)
                afterSweep(**sweep);
            for (const Finding& finding : findings())
                m_everRaised.try_emplace(finding.id, finding);
        }
    }
}

void WatchedFabric::audit()
{
    m_source->submit(Request{++m_lastRequest, ReadRequest{.items = congestionAuditItems(*pipeline.topology())}});
}

Result<void> WatchedFabric::accept(const std::vector<std::string>& ids)
{
    return analyzer.chooseToAccept(ids).and_then(
        [this](const AcceptChoice& choice) { return m_source->accept(choice.request); });
}

std::vector<PortId> WatchedFabric::idsOf(const std::vector<PortIndex>& ports) const
{
    std::vector<PortId> ids;
    std::ranges::transform(ports, std::back_inserter(ids),
                           [this](PortIndex port) { return pipeline.topology()->idOf(port); });
    return ids;
}

Findings WatchedFabric::findings(Severity least) const
{
    Findings all = analyzer.findings();
    std::erase_if(all, [least](const Finding& finding) { return finding.severity < least; });
    return all;
}

} // namespace ibscope::test
