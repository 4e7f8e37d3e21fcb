// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/progressline.h"
#include "cli/reportoptions.h"
#include "cli/sweepoptions.h"
#include "pipeline/pipeline.h"
#include "sources/wallclock.h"

#include <algorithm>

namespace ibscope {
namespace {

class RecordCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        std::vector<Option> all = m_options.options();
        all.insert(
            all.end(),
            {{"force", 0, "", translatable("Replace FILE if it exists"), setsFlag(m_settings.overwrite)},
             {"rotate-size", 0, "SIZE", translatable("Go on in a new, numbered file at this size, such as 500M"),
              [this](std::string_view text) {
                  return parseByteSize(text).map([this](std::uint64_t bytes) { m_settings.rotateBytes = bytes; });
              }},
             {"rotate-age", 0, "DURATION", translatable("Go on in a new, numbered file after this long, such as 1d"),
              setsSpan(m_settings.rotateAge)},
             {"clear-before-full", 0, "",
              translatable("Write to the fabric: clear 32-bit traffic counters before they fill, for other tools too"),
              setsFlag(m_schedule.clearBeforeFull)},
             {"job-names", 0, "", translatable("Keep the names and users of Slurm jobs in the file"),
              setsFlag(m_settings.withJobNames)},
             collectByDefault(m_schedule),
             followJobsByDefault(m_schedule)});
        return all;
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) override
    {
        if (operands.size() != 1 || operands.front().empty())
            return failure("Name one file to record to, such as: record fabric.ibscope");
        m_settings.path = operands.front();
        if (const auto sensible = checkRequest(spec); !sensible)
            return failureOf(sensible);
        auto client = SourceClient::openOnWallClock(spec);
        if (!client)
            return failureOf(client);
        m_sourceCanWait = !keepsRealTime(spec);
        m_settings.origin = describeSource(spec);
        m_settings.simulated = spec.kind == SourceSpec::Kind::Simulation || client->holdsSimulation();
        // An excerpt takes its name only once it is complete, so a plain copy is made as one too.
        const bool excerpt = (client->history() && (m_options.job || m_options.hasRange())) ||
                             (client->recording() && (m_options.nodes || !countsOrRotates()));
        return m_options.check(spec, *client)
            .and_then([&] { return excerpt ? saveExcerptOf(*client) : record(*client); })
            .map([] { return ExitStatus::Done; });
    }

private:
    Result<void> checkRequest(const SourceSpec& spec) const
    {
        std::error_code error;
        const bool fromFile = spec.kind == SourceSpec::Kind::File;
        if (fromFile && std::filesystem::equivalent(spec.file, m_settings.path, error))
            return failure("{} is the file being read. Record to another.", printable(m_settings.path.string()));
        if (fromFile && (m_schedule.clearBeforeFull || !m_options.groups.empty()))
            return failure("--group and --clear-before-full are for a live fabric.");
        if (m_settings.rotateAge == Duration::zero())
            return failure("--rotate-age must be longer than 0.");
        return checkRecordingTarget(m_settings.path, m_settings.overwrite).map_error([](Error refusal) {
            if (refusal.kind == ErrorKind::FileExists)
                refusal.message += ' ' + localized("Choose another name, or add --force to replace it.");
            return refusal;
        });
    }

    bool countsOrRotates() const { return m_options.sweeps || m_settings.rotateAge || m_settings.rotateBytes; }

    Result<void> saveExcerptOf(SourceClient& client) const
    {
        if (countsOrRotates())
            return failure("A part of a recording is one file, chosen by --from, --to and --nodes alone.");
        const History& recording = *client.history();
        auto saved = m_options.choosePorts(recording).and_then([&](const std::vector<PortIndex>& ports) {
            return saveExcerpt(recording, m_options.range(), ports, m_settings, progressUntilStopped);
        });
        client.noteDamage();
        return saved;
    }

    Result<void> record(SourceClient& client)
    {
        if (m_options.nodes && m_options.groups.empty())
            return failure("A live recording sweeps the whole fabric; --nodes only says where to read a --group.");
        m_schedule.period = m_options.interval;
        m_schedule.allowWrites = m_schedule.clearBeforeFull;
        client.submit(m_schedule);
        // The recording job runs its own analysis. Without the thresholds it stores only samples, and a reader replays
        // them.
        Pipeline pipeline({.thresholds = readSystemErrorThresholds().value_or(ErrorThresholds()), .analyse = false});
        const auto checkWriter = [&pipeline] {
            RecordingJob* job = pipeline.recordingJob();
            return job != nullptr && job->ended() ? job->finish() : Result<void>();
        };
        // When the source fails, the recorder still closes the file in good order as it goes.
        while (m_sweeps != m_options.sweeps) {
            client.setActivity(localized("Sweeps recorded: {}.", m_sweeps));
            const auto update = client.next(checkWriter);
            if (!update)
                return failureOf(update);
            if (!*update)
                break;
            if (auto taken = take(client, pipeline, **update); !taken)
                return taken;
        }
        RecordingJob* job = pipeline.recordingJob();
        if (job == nullptr)
            return failure("Stopped before the fabric was found, so nothing was recorded.");
        return job->finish().and_then([&]() -> Result<void> {
            printMessage(localized("Sweeps recorded: {}.", m_sweeps - job->sweepsDropped()));
            // Stopping is how a live recording ends, but it leaves a copy incomplete.
            return client.recording() && stopRequested() ? stoppedEarly() : Result<void>();
        });
    }

    Result<void> take(SourceClient& client, Pipeline& pipeline, const Update& update)
    {
        if (const auto* topology = std::get_if<TopologyPtr>(&update)) {
            const bool first = pipeline.recordingJob() == nullptr;
            // The file is made, or replaced, only once there is something to put in it.
            auto ready = watchGroups(client, **topology, first).and_then([&] {
                return first ? begin(pipeline) : Result<void>();
            });
            if (!ready)
                return ready;
        }
        m_sweeps += std::holds_alternative<SweepPtr>(update) ? 1 : 0;
        pipeline.take(update);
        return {};
    }

    Result<void> begin(Pipeline& pipeline) const
    {
        return pipeline.startRecording(
            m_settings, {.sourceCanWait = m_sourceCanWait, .notify = printMessage},
            [path = m_settings.path] { printMessage(localized("Recording to {}.", path.string())); });
    }

    /// For each version anew, so that links that come up are read too.
    Result<void> watchGroups(SourceClient& client, const Topology& topology, bool first)
    {
        if (m_options.groups.empty())
            return {};
        if (first) {
            auto ports = m_options.choosePorts(topology);
            if (!ports)
                return failureOf(ports);
            m_ports = std::move(*ports);
        }
        WatchList list;
        for (const AttributeId group : m_options.groups) {
            for (const PortIndex port : portsWithGroup(topology, m_ports, group))
                list.watches.push_back({{port, group}});
        }
        client.submit(std::move(list));
        return {};
    }

    SweepOptions m_options;
    RecorderSettings m_settings;
    Schedule m_schedule;
    bool m_sourceCanWait = false;
    std::vector<PortIndex> m_ports;
    std::uint64_t m_sweeps = 0;
};

const CliCommandRegistration
    recordRegistration({"record", "FILE", translatable("Record the fabric until stopped, or save part of a recording"),
                        createCliCommand<RecordCommand>});

} // namespace
} // namespace ibscope
