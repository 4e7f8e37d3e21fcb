// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/clicommand.h"
#include "cli/console.h"
#include "simulator/socket/socketserver.h"

#include <algorithm>

namespace ibscope {
namespace {

struct DeviceGeneration {
    std::string_view name;
    sim::Device switches;
    sim::Device adapters;
};

constexpr std::array<DeviceGeneration, 3> deviceGenerations{{
    {"one-mad", sim::Device::Quantum2, sim::Device::ConnectX7},
    {"two-mads", sim::Device::SwitchX, sim::Device::ConnectX4},
    {"32-bit", sim::Device::InfiniScale3, sim::Device::InfiniHost3},
}};

/// In seconds, or with us, ms or s after the number.
std::function<Result<void>(std::string_view)> setsReplyDuration(Duration& target)
{
    return [&target](std::string_view text) -> Result<void> {
        const Result<Duration> duration = parseDuration(text);
        if (!duration || *duration > std::chrono::minutes(1))
            return failure("\"{}\" is not a time of up to a minute, such as 200us or 250ms.", text);
        target = *duration;
        return {};
    };
}

class SimulateCommand final : public CliCommand {
public:
    std::vector<Option> options(SourceSpec& spec) override
    {
        constexpr std::size_t mostNodes = 49151;
        return {
            {"socket", 0, "NAME", translatable("Serve programs run as IBSIM_SOCKNAME=NAME ibsim-run ..."),
             setsText(m_service.name)},
            {"frozen", 0, "", translatable("Stop the fabric's clock, so that every read gives the same"),
             setsFlag(spec.simulation.frozen)},
            {"reply-time", 0, "TIME", translatable("How long a node takes over each MAD (200us)"),
             setsReplyDuration(m_replyTime)},
            {"timeout", 0, "TIME", translatable("When an unanswered MAD comes back as timed out (250ms)"),
             setsReplyDuration(m_service.timeout)},
            {"devices", 0, "KIND", translatable("Make all devices one-mad, two-mads or 32-bit"),
             [this](std::string_view name) { return chooseDevices(name); }},
            {"wide-errors", 0, "",
             translatable("Offer 64-bit error counters, of which ibsim-run garbles the last three"),
             setsFlag(m_service.wideErrors)},
            {"silent-switches", 0, "N", translatable("That many switches answer no counter request"),
             setsNumber(m_silentSwitches, std::size_t{0}, mostNodes)},
            {"silent-hosts", 0, "N", translatable("That many hosts answer no counter request"),
             setsNumber(m_silentHosts, std::size_t{0}, mostNodes)},
        };
    }

    Result<ExitStatus> run(const SourceSpec& given, std::span<const std::string>) override
    {
        if (m_service.name.empty())
            return failure("Give the socket a name, as in: ibscope-cli simulate --socket NAME");
        if (m_service.timeout <= m_replyTime)
            return failure("--timeout must be longer than --reply-time.");
        auto fabric = openFabric(given);
        if (!fabric)
            return failureOf(fabric);
        m_service.shouldStop = stopRequested;
        m_service.ready = [&] {
            printMessage(localized(
                "The simulated fabric is ready. Run programs as: IBSIM_SOCKNAME={} ibsim-run PROGRAM", m_service.name));
        };
        return equip(*fabric).and_then([&] { return serveOnSocket(*fabric, m_service); }).map([] {
            return ExitStatus::Done;
        });
    }

private:
    Result<void> chooseDevices(std::string_view name)
    {
        const auto found = std::ranges::find(deviceGenerations, name, &DeviceGeneration::name);
        if (found == deviceGenerations.end())
            return failure("\"{}\" is not one of one-mad, two-mads and 32-bit.", name);
        m_devices = *found;
        m_service.wideErrors = true;
        return {};
    }

    static Result<SimulatedFabric> openFabric(SourceSpec spec)
    {
        if (spec.kind == SourceSpec::Kind::Adapter) {
            spec.kind = SourceSpec::Kind::Simulation;
            spec.simulate = "demo";
        }
        if (spec.kind != SourceSpec::Kind::Simulation || spec.simulation.fast)
            return failure(
                "simulate serves --demo or --simulate WHAT, and in real time. Leave out --fast and other sources.");
        spec.simulation.headStart = Duration::zero();
        std::vector<std::string> warnings;
        const auto transport = checkSource(spec).and_then([&] { return openSimulation(spec, warnings); });
        std::ranges::for_each(warnings, printMessage);
        if (!transport)
            return failureOf(transport);
        return *SimulatedFabric::behind(**transport);
    }

    Result<void> equip(SimulatedFabric& fabric) const
    {
        const Topology topology = fabric.topology();
        std::vector<Guid> switches;
        std::vector<Guid> hosts;
        std::vector<sim::Change> profiles;
        for (const Node& node : topology.nodes()) {
            if (m_devices)
                profiles.emplace_back(sim::SetProfile{
                    node.guid, sim::profileOf(node.isSwitch() ? m_devices->switches : m_devices->adapters)});
            if (node.guid != topology.nodeOf(topology.localPort).guid && !node.isAggregationNode())
                (node.isSwitch() ? switches : hosts).push_back(node.guid);
        }
        if (m_silentSwitches > switches.size() || m_silentHosts > hosts.size())
            return failure("At most {} switches and {} hosts of this fabric can be silent.", switches.size(),
                           hosts.size());
        fabric.applyTogether(profiles);
        if (m_replyTime != sim::SetMadBehaviour{}.serviceTime)
            fabric.apply(sim::SetMadBehaviour{.serviceTime = m_replyTime});
        silence(fabric, switches, m_silentSwitches);
        silence(fabric, hosts, m_silentHosts);
        return {};
    }

    /// Evenly spread.
    void silence(SimulatedFabric& fabric, const std::vector<Guid>& nodes, std::size_t count) const
    {
        for (std::size_t i = 0; i < count; ++i)
            fabric.apply(sim::SetMadBehaviour{
                .node = nodes[(2 * i + 1) * nodes.size() / (2 * count)], .serviceTime = m_replyTime, .silent = true});
    }

    SocketService m_service;
    Duration m_replyTime = sim::SetMadBehaviour{}.serviceTime;
    std::optional<DeviceGeneration> m_devices;
    std::size_t m_silentSwitches = 0;
    std::size_t m_silentHosts = 0;
};

const CliCommandRegistration
    simulateRegistration({"simulate", "", translatable("Serve a simulated fabric to programs run under ibsim-run"),
                          createCliCommand<SimulateCommand>});

} // namespace
} // namespace ibscope
