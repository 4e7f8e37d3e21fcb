// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/sourcespec.h"

namespace ibscope {

namespace {

using ApplyOption = std::function<Result<void>(std::string_view)>;

ApplyOption needsText(ApplyOption apply)
{
    return [apply = std::move(apply)](std::string_view value) -> Result<void> {
        if (trimmed(value).empty())
            return failure("The value is empty.");
        return apply(value);
    };
}

/// Both options of an agent may be given; any other second choice is a conflict.
template <typename Target>
ApplyOption choosesSource(SourceSpec& spec, SourceSpec::Kind kind, Target& target)
{
    return needsText([&spec, kind, &target](std::string_view value) -> Result<void> {
        if ((spec.kind != SourceSpec::Kind::Adapter && spec.kind != kind) || (!target.empty() && target != value))
            return failure("The source is already {}. Give only one of --ssh, --demo, --simulate and --open.",
                           describeSource(spec));
        spec.kind = kind;
        target = value;
        return {};
    });
}

ApplyOption setsPath(std::filesystem::path& target)
{
    return needsText([&target](std::string_view path) -> Result<void> {
        target = path;
        return {};
    });
}

ApplyOption readsKeys(KeySet& target)
{
    return needsText([&target](std::string_view path) {
        return readKeyFile(path).map([&](KeySet keys) { target = std::move(keys); });
    });
}

ApplyOption setsDiscovery(DiscoveryMethod& target)
{
    return [&target](std::string_view value) -> Result<void> {
        if (value == "auto")
            target = DiscoveryMethod::Automatic;
        else if (value == "directed")
            target = DiscoveryMethod::DirectedRoute;
        else if (value == "sa")
            target = DiscoveryMethod::SubnetAdministrator;
        else
            return failure("\"{}\" is not one of auto, directed and sa.", printable(value));
        return {};
    };
}

bool namesAdapter(const AdapterChoice& choice)
{
    return !choice.adapter.empty() || choice.port || choice.pKeyIndex || choice.serviceLevel;
}

} // namespace

std::vector<Option> sourceOptions(SourceSpec& spec)
{
    using Kind = SourceSpec::Kind;
    const ApplyOption simulates = choosesSource(spec, Kind::Simulation, spec.simulate);
    return {
        {"Ca", 'C', "NAME", translatable("The adapter to use (default: the first with an active InfiniBand port)"),
         needsText(setsText(spec.adapter.adapter))},
        {"Port", 'P', "NUMBER", translatable("The adapter's port"),
         setsNumber<std::uint8_t>(spec.adapter.port, 0, 254)},
        {"ssh", 0, "HOST", translatable("Use the adapter of another host, through ibscope-agent"),
         choosesSource(spec, Kind::Agent, spec.sshHost)},
        {"agent-command", 0, "COMMAND", translatable("How to start the agent, such as \"sudo -n ibscope-agent\""),
         choosesSource(spec, Kind::Agent, spec.agentCommand)},
        {"attach", 0, "FOLDER", translatable("Use the collector that writes this folder, here or on the --ssh host"),
         setsPath(spec.collector)},
        {"no-attach", 0, "", translatable("Keep the window from using this host's collector by itself"),
         setsFlag(spec.noAttach)},
        {"demo", 0, "", translatable("A simulated cluster with traffic and a few faults"),
         [simulates](std::string_view) { return simulates("demo"); }},
        {"simulate", 0, "WHAT", translatable("Simulate a named scenario, fat-tree:HOSTS or a topology file"),
         simulates},
        {"seed", 0, "NUMBER", translatable("The simulation's seed (default: 1)"),
         setsNumber<std::uint64_t>(spec.simulation.seed, 0, allOnes(64))},
        {"fast", 0, "", translatable("Run the simulation's clock as fast as it can go"),
         setsFlag(spec.simulation.fast)},
        {"open", 0, "FILE",
         translatable("A recording, an archive, a topology file, an ibdiagnet dump or folder, or - for standard input"),
         choosesSource(spec, Kind::File, spec.file)},
        {"node-name-map", 0, "FILE", translatable("Names for nodes (default: the map that the diagnostics read)"),
         setsPath(spec.nameMap)},
        {"state", 0, "FOLDER", translatable("Where the expected fabric is kept (default: ~/.local/state/ibscope)"),
         setsPath(spec.stateFolder)},
        {"m-key-file", 0, "FILE", translatable("M_Keys: one for all ports, or lines of GUID and key"),
         readsKeys(spec.poller.keys.management)},
        {"cc-key-file", 0, "FILE", translatable("CC_Keys, in the same form"), readsKeys(spec.poller.keys.congestion)},
        {"vs-key-file", 0, "FILE", translatable("VS_Keys for NVIDIA's registers, in the same form"),
         readsKeys(spec.poller.keys.vendor)},
        {"no-vendor-reads", 0, "",
         translatable("Do not read NVIDIA's registers: modules, bit errors, firmware, sensors"),
         [&spec](std::string_view) {
             spec.poller.vendorReads = false;
             return Result<void>();
         }},
        {"pkey-index", 0, "INDEX", translatable("The P_Key index for queries (default: the default partition's)"),
         setsNumber<std::uint16_t>(spec.adapter.pKeyIndex, 0, 0xffff)},
        {"service-level", 0, "SL", translatable("The service level for queries (default: 0, or the path's)"),
         setsNumber<std::uint8_t>(spec.adapter.serviceLevel, 0, 15)},
        {"discovery", 0, "METHOD", translatable("auto, directed (SMPs) or sa (the subnet administrator)"),
         setsDiscovery(spec.poller.discovery)},
    };
}

bool asksForOwnPolling(const SourceSpec& spec)
{
    const auto isGiven = [](const KeySet& keys) { return keys.forAll != 0 || !keys.byPortGuid.empty(); };
    const auto& [management, congestion, vendor] = spec.poller.keys;
    return namesAdapter(spec.adapter) || isGiven(management) || isGiven(congestion) || isGiven(vendor) ||
           spec.poller.discovery != DiscoveryMethod::Automatic || !spec.stateFolder.empty();
}

Result<void> checkSource(const SourceSpec& spec)
{
    using Kind = SourceSpec::Kind;
    if (!spec.collector.empty() && (spec.kind == Kind::Simulation || spec.kind == Kind::File || spec.noAttach))
        return failure("--attach does not go with --demo, --simulate, --open or --no-attach.");
    if (!spec.collector.empty() && asksForOwnPolling(spec))
        return failure("The collector chooses the adapter, the keys, the discovery and the state folder. Leave those "
                       "options out, or leave out --attach.");
    if (namesAdapter(spec.adapter) && (spec.kind == Kind::Simulation || spec.kind == Kind::File))
        return failure("-C, -P, --pkey-index and --service-level are for an adapter, but the source is {}.",
                       describeSource(spec));
    if (!spec.stateFolder.empty() && (spec.kind == Kind::Simulation || spec.kind == Kind::File))
        return failure("--state is for an adapter or an agent, but the source is {}.", describeSource(spec));
    if (spec.kind != Kind::Simulation && (spec.simulation.fast || spec.simulation.seed != SimulationSettings{}.seed))
        return failure("--seed and --fast are for a simulation. Add --demo or --simulate.");
    return {};
}

Option collectByDefault(Schedule& schedule)
{
    schedule.collections = defaultCollections();
    schedule.followsRoutes = true;
    return {"no-collections", 0, "",
            translatable("Do not read congestion settings, FEC and the like from every device in the background"),
            [&schedule](std::string_view) {
                schedule.collections.clear();
                schedule.followsRoutes = false;
                return Result<void>();
            }};
}

Option followJobsByDefault(Schedule& schedule)
{
    schedule.followsJobs = true;
    return {"no-jobs", 0, "", translatable("Do not ask Slurm for its jobs"), [&schedule](std::string_view) {
                schedule.followsJobs = false;
                return Result<void>();
            }};
}

std::string describeSource(const SourceSpec& spec)
{
    if (!spec.collector.empty() && spec.sshHost.empty())
        return printable(spec.collector.string());
    switch (spec.kind) {
    case SourceSpec::Kind::Agent:
        return printable(spec.sshHost.empty() ? spec.agentCommand : spec.sshHost);
    case SourceSpec::Kind::Simulation:
        return printable(std::filesystem::path(spec.simulate).filename().string());
    case SourceSpec::Kind::File:
        if (spec.file == "-")
            return localized("standard input");
        return printable((spec.file.has_filename() ? spec.file : spec.file.parent_path()).filename().string());
    case SourceSpec::Kind::Adapter:
        break;
    }
    return spec.adapter.adapter.empty() ? localized("the local adapter") : printable(spec.adapter.adapter);
}

} // namespace ibscope
