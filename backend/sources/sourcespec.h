// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/prompts.h"
#include "agent/slurm/squeue.h"
#include "files/import/namemap.h"
#include "history/recording/recording.h"
#include "mad/adapters.h"
#include "polling/poller.h"
#include "simulator/scenarios/scenarios.h"
#include "sources/options.h"

namespace ibscope {

/// Where to look, as the source options of every program say it.
struct SourceSpec {
    enum class Kind : std::uint8_t { Adapter, Agent, Simulation, File };

    Kind kind = Kind::Adapter;
    AdapterChoice adapter;
    PollerSettings poller;
    /// For an agent; empty runs it on this host.
    std::string sshHost;
    std::string agentCommand;
    /// Without it ssh asks on the terminal.
    PromptHandler sshPrompts;
    /// A scenario, `fat-tree:HOSTS` or a topology file.
    std::string simulate;
    SimulationSettings simulation;
    std::filesystem::path file;
    /// Empty for the system's.
    std::filesystem::path nameMap;
    /// Where an adapter's or an agent's fabric is remembered. Empty for the default.
    std::filesystem::path stateFolder;
    /// For an adapter. An agent has its own.
    SlurmSettings slurm;
    /// The folder of a collector to attach to, on this host or on `sshHost`.
    std::filesystem::path collector;
    /// A collector to attach to if it is running, unless an option speaks against that. Only the window names one.
    std::filesystem::path usualCollector;
    bool noAttach = false;
};

/// The options fill in `spec`, which must outlive them.
std::vector<Option> sourceOptions(SourceSpec& spec);

/// Gives `schedule` the default collections, and makes the option that takes them away. It must outlive the option.
Option collectByDefault(Schedule& schedule);
/// The same for Slurm's jobs.
Option followJobsByDefault(Schedule& schedule);

/// Fails if options were given that the chosen kind of source would ignore.
Result<void> checkSource(const SourceSpec& spec);

/// Whether it has options that only make sense for a source that polls by itself.
bool asksForOwnPolling(const SourceSpec& spec);

/// The adapter, host, scenario or file, for titles and messages.
std::string describeSource(const SourceSpec& spec);

/// The fabric that `spec.simulate` names. Lines of a file that could not be read go to `warnings`.
Result<std::unique_ptr<Transport>> openSimulation(const SourceSpec& spec, std::vector<std::string>& warnings);

/// The name map that `spec` asks for, or else the system's.
Result<NameMapFile> readChosenNames(const SourceSpec& spec);

class Attachment;
/// Asks once for the jobs on an adapter's fabric, or gives the demo's.
Result<std::vector<SlurmJob>> presentJobs(const SourceSpec& spec);

class RememberingSource;

struct OpenedSource {
    /// Its topologies carry `names`. A recording is replayed from its start.
    std::unique_ptr<Source> source;
    /// Set if the file is a recording, for those who would rather not read all of it.
    std::shared_ptr<Recording> recording;
    /// The part of `source` that takes what a person accepts. Null for a file and a collector.
    RememberingSource* memory = nullptr;
    /// Set if the source is a collector.
    std::shared_ptr<Attachment> attachment;
    NameMap names;
    std::vector<std::string> warnings;
};

/// It waits for a collector, and for the login to its host, until `givesUp` says so.
Result<OpenedSource> openSource(const SourceSpec& spec, const std::function<bool()>& givesUp = {});

} // namespace ibscope
