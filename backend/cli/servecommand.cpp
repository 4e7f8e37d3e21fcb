// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/textfile.h"
#include "catalog/layouts.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/metricsserver.h"
#include "cli/reportoptions.h"
#include "cli/sourceclient.h"
#include "pipeline/pipeline.h"
#include "sources/wallclock.h"

#include <algorithm>
#include <thread>

namespace ibscope {

namespace {

/// N/N is 0/N, so that shards may be counted from 0 or from 1.
Result<Shard> parseShard(std::string_view text)
{
    constexpr std::uint64_t mostShards = 4096;
    const std::size_t slash = text.find('/');
    const auto index = parseUnsigned(text.substr(0, slash));
    const auto count = slash == std::string_view::npos ? std::nullopt : parseUnsigned(text.substr(slash + 1));
    if (!index || !count || *count == 0 || *count > mostShards || *index > *count)
        return failure("\"{}\" is not I/N with I at most N and N from 1 to {}. Two hosts take 1/2 and 2/2.",
                       printable(text), mostShards);
    return Shard{static_cast<std::uint32_t>(*index % *count), static_cast<std::uint32_t>(*count)};
}

Result<std::vector<Measurement>> parseMeasurements(std::string_view list)
{
    std::vector<Measurement> all;
    for (const std::string_view key : splitAtCommas(list)) {
        const auto measurement = findMeasurement(key);
        if (!measurement)
            return failure("\"{}\" is not a metric. Spell it as the column of an export.", printable(key));
        all.push_back(*measurement);
    }
    return all;
}

void collectAlso(const Metric& metric, Schedule& schedule)
{
    if (metric.isSwept())
        return;
    const AttributeId id = mainLayoutOf(std::get<FieldRef>(metric.quantity).attribute);
    if (std::ranges::count(schedule.collections, id, &Collection::attribute) == 0)
        schedule.collections.push_back({id, usualCollectionPeriod});
}

class ServeCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        return {
            {"listen", 0, "ADDRESS", translatable("HOST:PORT to serve on (default: 127.0.0.1:19315)"),
             setsParsed(m_address, parseListenAddress)},
            {"shard", 0, "I/N", translatable("Poll and export only part I of N of the nodes"),
             setsParsed(m_schedule.shard, parseShard)},
            {"interval", 0, "SECONDS", translatable("From one sweep to the next (default: 1, more on a large fabric)"),
             setsParsed(m_schedule.period, parseDuration)},
            {"metrics", 0, "METRICS", translatable("Export these too, such as wait_share,PortSLRcvFECN3"),
             setsParsed(m_more, parseMeasurements)},
            thresholdsOption(m_thresholdsPath),
            collectByDefault(m_schedule),
        };
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string>) override
    {
        // It keeps no history that could be asked for a route.
        m_schedule.followsRoutes = false;
        const auto thresholds = readChosenThresholds(m_thresholdsPath);
        if (!thresholds)
            return failureOf(thresholds);
        auto client = SourceClient::openOnWallClock(spec);
        if (!client)
            return failureOf(client);
        const bool live = spec.kind != SourceSpec::Kind::File;
        const Duration interval = m_schedule.period.value_or(Duration::zero());
        const auto server = MetricsServer::start(
            m_address, {.shard = m_schedule.shard,
                        .simulated = spec.kind == SourceSpec::Kind::Simulation || client->holdsSimulation(),
                        .live = live,
                        .timestamps = keepsRealTime(spec) && interval <= longestTimestampedInterval,
                        .interval = interval,
                        .followed = MetricFollower(exportedMeasurements(m_more))});
        if (!server)
            return failureOf(server);
        printMessage(localized("Serving metrics at {}", (*server)->url()));

        for (const Measurement& each : m_more)
            collectAlso(*each.metric, m_schedule);
        Pipeline pipeline(
            {.thresholds = *thresholds,
             .ask =
                 [&](Request request) {
                     if (live)
                         client->submit(std::move(request));
                 },
             .passOn = [&](const Update& update) { (*server)->observe(update); },
             .findingsChanged = [&](const FindingChanges& changes) { (*server)->observeFindings(changes); }});
        client->submit(m_schedule);
        while (!stopRequested()) {
            const auto update = client->next();
            if (!update)
                return failureOf(update);
            if (*update)
                pipeline.take(**update);
            else
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
        return ExitStatus::Done;
    }

private:
    ListenAddress m_address;
    Schedule m_schedule;
    std::vector<Measurement> m_more;
    std::string m_thresholdsPath;
};

const CliCommandRegistration serveRegistration({"serve", "", translatable("Export the fabric to Prometheus"),
                                                createCliCommand<ServeCommand>});

} // namespace

} // namespace ibscope
