// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/output.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/reportoptions.h"
#include "cli/sourceclient.h"

namespace ibscope {
namespace {

class PathCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        return {
            {"interval", 0, "S", translatable("Measure the rates over this time (default: 1 s)"), setsSpan(m_period)},
            textOrJsonOption(m_json)};
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) override
    {
        if (operands.size() != 2)
            return failure("path needs two nodes, each by name, GUID or LID: ibscope-cli path gpu001 storage03");
        auto client = SourceClient::open(spec);
        if (!client)
            return failureOf(client);
        const auto route =
            client->survey().and_then([&](const TopologyPtr& topology) { return trace(*client, *topology, operands); });
        if (!route)
            return failureOf(route);
        return measure(*client)
            .and_then([&](const FramePtr& frame) {
                const std::vector<Hop> hops = hopsOf(route->ports, *frame);
                return printResult(m_json ? hopsAsJson(hops, *frame->topology())
                                          : hopsAsText(hops, *frame->topology()));
            })
            .map([] { return ExitStatus::Done; });
    }

private:
    static Result<Response> trace(SourceClient& client, const Topology& topology, std::span<const std::string> names)
    {
        const auto from = findRouteEnd(topology, names[0]);
        const auto to = findRouteEnd(topology, names[1]);
        if (!from || !to)
            return failureOf(from ? to : from);
        return client.ask(RouteRequest{*from, *to});
    }

    /// Two sweeps give rates.
    Result<FramePtr> measure(SourceClient& client) const
    {
        const auto history = LiveHistory::create();
        history->append(client.topology());
        client.submit(Schedule{.period = m_period});
        client.setActivity(localized("Measuring the route's load"));
        for (int sweeps = 0; sweeps < 2;) {
            const auto update = client.next();
            if (!update)
                return failureOf(update);
            if (!*update || client.status().phase == SourceStatus::Phase::Interrupted)
                return failure("Stopped before the route's load was measured.");
            history->append(**update);
            sweeps += std::holds_alternative<SweepPtr>(**update) ? 1 : 0;
        }
        return history->frameAt(Time::max(), Time::min());
    }

    std::optional<Duration> m_period;
    bool m_json = false;
};

const CliCommandRegistration
    pathRegistration({"path", "A B", translatable("Show the static route between two nodes, with each hop's load"),
                      createCliCommand<PathCommand>});

} // namespace
} // namespace ibscope
