// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/sourcespec.h"

#include "agent/remotesource.h"
#include "agent/slurm/slurmsource.h"
#include "attach/attachment.h"
#include "files/import/namemap.h"
#include "sources/demojobs.h"
#include "sources/filesource.h"
#include "sources/rememberingsource.h"
#include "sources/renamer.h"

#include <algorithm>

namespace ibscope {

Result<NameMapFile> readChosenNames(const SourceSpec& spec)
{
    if (!spec.nameMap.empty())
        return readNameMap(spec.nameMap);
    std::error_code ignored;
    if (!std::filesystem::exists(systemNameMapPath(), ignored))
        return NameMapFile{};
    // Nobody asked for the system's map, so trouble with it must not keep anyone from the fabric.
    auto names = readNameMap(systemNameMapPath());
    return names ? std::move(*names) : NameMapFile{.warnings = {names.error().message}};
}

namespace {

Result<FabricFile> readFabricNoting(const std::filesystem::path& path, std::vector<std::string>& warnings)
{
    auto file = readFabricFile(path);
    if (file)
        std::ranges::move(file->warnings, std::back_inserter(warnings));
    return file;
}

bool isDemo(const SourceSpec& spec)
{
    return spec.kind == SourceSpec::Kind::Simulation && spec.simulate == "demo";
}

Result<std::unique_ptr<Source>> openTransportSource(const SourceSpec& spec, std::vector<std::string>& warnings)
{
    auto transport =
        spec.kind == SourceSpec::Kind::Adapter ? openAdapter(spec.adapter) : openSimulation(spec, warnings);
    if (!transport)
        return failureOf(transport);
    auto poller = makePoller(std::move(*transport), spec.poller);
    if (spec.kind == SourceSpec::Kind::Adapter)
        return withSlurmJobs(std::move(poller), spec.slurm);
    return isDemo(spec) ? withDemoJobs(std::move(poller)) : std::move(poller);
}

Result<std::unique_ptr<Source>> openUnnamed(const SourceSpec& spec, std::optional<RemoteShell> agent,
                                            std::vector<std::string>& warnings)
{
    if (spec.kind == SourceSpec::Kind::Agent)
        return makeRemoteSource({spec.sshHost, spec.agentCommand, spec.sshPrompts}, spec.adapter, spec.poller,
                                std::move(agent));
    if (spec.kind != SourceSpec::Kind::File)
        return openTransportSource(spec, warnings);
    auto file = readFabricNoting(spec.file, warnings);
    if (!file)
        return failureOf(file);
    return makeSnapshotSource(std::move(*file), describeSource(spec));
}

Result<Attachment::Found> findCollector(const SourceSpec& spec, std::function<bool()> givesUp,
                                        std::vector<std::string>& warnings)
{
    if (!givesUp)
        givesUp = [] { return false; };
    CollectorAddress address{spec.collector, {spec.sshHost, spec.agentCommand, spec.sshPrompts}};
    if (!spec.collector.empty()) {
        return Attachment::open(address, std::move(givesUp)).map([](std::shared_ptr<Attachment> attachment) {
            return Attachment::Found{std::move(attachment)};
        });
    }
    const bool real = spec.kind == SourceSpec::Kind::Adapter || spec.kind == SourceSpec::Kind::Agent;
    if (!real || spec.usualCollector.empty() || spec.noAttach || !spec.agentCommand.empty() || asksForOwnPolling(spec))
        return Attachment::Found();
    address.folder = spec.usualCollector;
    auto found = Attachment::openIfRunning(address, std::move(givesUp));
    if (found || !address.isLocal())
        return found;
    warnings.push_back(found.error().message);
    return Attachment::Found();
}

std::filesystem::path stateFolderOf(const SourceSpec& spec, std::vector<std::string>& warnings)
{
    if (spec.kind == SourceSpec::Kind::Simulation || !spec.stateFolder.empty())
        return spec.stateFolder;
    const auto folder = defaultStateFolder();
    if (!folder)
        warnings.push_back(folder.error().message);
    return folder.value_or(std::filesystem::path());
}

} // namespace

Result<std::unique_ptr<Transport>> openSimulation(const SourceSpec& spec, std::vector<std::string>& warnings)
{
    std::error_code ignored;
    // What is neither gets the simulator's error, which lists the scenarios.
    const bool namesFile = spec.simulate == "-" || spec.simulate.find_first_of("/.") != std::string::npos ||
                           std::filesystem::exists(spec.simulate, ignored);
    if (isScenario(spec.simulate) || !namesFile)
        return simulateScenario(spec.simulate, spec.simulation);
    const auto file = readFabricNoting(spec.simulate, warnings);
    if (!file)
        return failureOf(file);
    return simulateTopology(*file->topology, spec.simulation);
}

Result<std::vector<SlurmJob>> presentJobs(const SourceSpec& spec)
{
    if (isDemo(spec))
        return demoJobsAt({}, {});
    if (spec.kind != SourceSpec::Kind::Adapter)
        return failure("Jobs are known to a recording, to a collector, and on a host with an adapter and Slurm.");
    auto listed = askSqueue(spec.slurm);
    if (!listed)
        return failureOf(listed);
    if (!*listed)
        return failure("Slurm's squeue is not installed on this host.");
    return std::move(**listed);
}

Result<OpenedSource> openSource(const SourceSpec& spec, const std::function<bool()>& givesUp)
{
    auto map = checkSource(spec).and_then([&] { return readChosenNames(spec); });
    if (!map)
        return failureOf(map);
    OpenedSource opened{.names = std::move(map->names), .warnings = std::move(map->warnings)};

    if (spec.kind == SourceSpec::Kind::File && holdsRecording(spec.file)) {
        auto recording = Recording::open(spec.file);
        if (!recording)
            return failureOf(recording);
        opened.recording = std::move(*recording);
        if (!opened.names.empty())
            opened.recording->setNames(opened.names);
        opened.source = makeReplaySource(opened.recording, describeSource(spec));
        return opened;
    }

    auto found = findCollector(spec, givesUp, opened.warnings);
    if (!found)
        return failureOf(found);
    if (found->attachment) {
        opened.attachment = std::move(found->attachment);
        opened.attachment->setNames(opened.names);
        opened.source = opened.attachment->makeSource();
        return opened;
    }

    auto source = openUnnamed(spec, std::move(found->agent), opened.warnings);
    if (!source)
        return failureOf(source);
    if (spec.kind != SourceSpec::Kind::File) {
        auto memory = std::make_unique<RememberingSource>(std::move(*source), stateFolderOf(spec, opened.warnings));
        opened.memory = memory.get();
        *source = std::move(memory);
    }
    opened.source = withNames(std::move(*source), opened.names);
    return opened;
}

} // namespace ibscope
