// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/diff.h"
#include "analysis/output.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/reportoptions.h"
#include "cli/sourceclient.h"
#include "history/derived/recordedroute.h"

namespace ibscope {
namespace {

class PathCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        return {
            {"interval", 0, "S", translatable("Measure the rates over this time (default: 1 s)"), setsSpan(m_period)},
            {"at", 0, "TIME", translatable("The route and its figures at this time of a recording, in UTC"),
             [this](std::string_view text) { return parseTimeOrEnd(text).map([this](Time time) { m_time = time; }); }},
            textOrJsonOption(m_json)};
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) override
    {
        if (operands.size() != 2)
            return failure("path needs two nodes, each by name, GUID or LID: ibscope-cli path gpu001 storage03");
        auto client = SourceClient::open(spec);
        if (!client)
            return failureOf(client);
        if (client->recording() || (client->attachment() && m_time))
            return printStored(*client->history(), operands);
        if (m_time)
            return failure("--at needs a recording. Name one with --open.");
        const auto route = client->survey()
                               .and_then([&](const TopologyPtr& topology) { return endsOf(*topology, operands); })
                               .and_then([&](const RouteRequest& ends) { return client->ask(ends); });
        if (!route)
            return failureOf(route);
        return measure(*client).and_then([&](const FramePtr& frame) { return print(route->ports, *frame); });
    }

private:
    static Result<RouteRequest> endsOf(const Topology& topology, std::span<const std::string> names)
    {
        const auto from = findRouteEnd(topology, names[0]);
        const auto to = findRouteEnd(topology, names[1]);
        if (!from || !to)
            return failureOf(from ? to : from);
        return RouteRequest{*from, *to};
    }

    Result<ExitStatus> printStored(const History& history, std::span<const std::string> names) const
    {
        const Time time = m_time.value_or(Time::max());
        const auto route =
            fabricStateAt(history, time)
                .and_then([&](const FabricState& state) { return endsOf(*state.topology, names); })
                .and_then([&](const RouteRequest& ends) { return routeAt(history, time, ends.from, ends.to); });
        if (!route)
            return failureOf(route);
        return history.frameAt(time, Time::min()).and_then([&](const FramePtr& frame) {
            return print(*route, *frame);
        });
    }

    Result<ExitStatus> print(const Route& route, const Frame& frame) const
    {
        const std::vector<Hop> hops = hopsOf(route, frame);
        return printResult(m_json ? hopsAsJson(hops, *frame.topology()) : hopsAsText(hops, *frame.topology())).map([] {
            return ExitStatus::Done;
        });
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
    std::optional<Time> m_time;
    bool m_json = false;
};

const CliCommandRegistration
    pathRegistration({"path", "A B", translatable("Show the static route between two nodes, with each hop's load"),
                      createCliCommand<PathCommand>});

} // namespace
} // namespace ibscope
