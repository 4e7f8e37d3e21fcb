// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/textfile.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/progressline.h"
#include "cli/reportoptions.h"
#include "cli/sweepoptions.h"
#include "cli/whereoption.h"
#include "files/export/seriesexport.h"
#include "pipeline/pipeline.h"

#include <algorithm>

namespace ibscope {
namespace {

class CountersCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        std::vector<Option> all = m_options.options();
        all.insert(all.end(), {{"rates", 0, "", translatable("Per second, after one more sweep that is not printed"),
                                setsFlag(m_what.rates)},
                               m_where.option(),
                               exportFormatOption(m_what.format),
                               {"columns", 0, "METRICS",
                                translatable("From a recording: a column for each port and each of these metrics, "
                                             "such as PortXmitData,wait_share"),
                                [this](std::string_view list) {
                                    m_columns = list;
                                    return Result<void>();
                                }}});
        return all;
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string>) override
    {
        if (const auto chosen = chooseGroup(); !chosen)
            return failureOf(chosen);
        auto client = SourceClient::openOnWallClock(spec);
        if (!client)
            return failureOf(client);
        m_what.limit = m_options.sweeps;
        m_what.linkedOnly = true;
        return m_options.check(spec, *client)
            .and_then([&]() -> Result<void> {
                m_what.range = m_options.range();
                if (const History* recording = m_options.pastOf(*client)) {
                    auto printed = printRecording(*client, spec, *recording);
                    client->noteDamage();
                    return printed;
                }
                if (m_columns)
                    return failure("--columns is for a recording. Make one with record, and name it with --open.");
                return printSource(*client, spec);
            })
            .and_then([&] { return m_where.report(); })
            .map([] { return ExitStatus::Done; });
    }

private:
    Result<void> chooseGroup()
    {
        if (m_options.groups.empty())
            return {};
        if (m_options.groups.size() > 1)
            return failure("Give one --group: each has columns of its own.");
        m_what.group = m_options.groups.front();
        if (m_what.rates && counterFields(attribute(*m_what.group)).empty())
            return failure("{} holds no counters, so it has no rates.", attribute(*m_what.group).name);
        return {};
    }

    /// Sweeps are filtered one by one. For a group or for columns the ports are chosen once, and false says that none
    /// is left.
    Result<bool> applyWhere(SourceClient& client, const SourceSpec& spec, std::vector<PortIndex>& ports)
    {
        if (!m_where.given())
            return true;
        if (m_what.group || m_columns) {
            return m_where.chooseOnce(client, spec, m_what.range, ports).map([&](std::vector<PortIndex>&& chosen) {
                ports = std::move(chosen);
                return !ports.empty();
            });
        }
        const bool isDump = spec.kind == SourceSpec::Kind::File && !m_options.pastOf(client);
        m_what.skipsFirstSweep = m_where.needsTwoSweeps() && !isDump;
        m_what.choose = std::bind_front(&WhereOption::choose, &m_where);
        if (isDump || m_options.pastOf(client))
            return true;
        return m_where.readFabric(client, spec).map([&](std::vector<Collection>&& collections) {
            m_collections = m_options.sweeps > 1U ? std::move(collections) : std::vector<Collection>();
            return true;
        });
    }

    /// What a switch has once is filed under its port 0, which is among the ports of a chosen node.
    Result<void> printRecording(SourceClient& client, const SourceSpec& spec, const History& recording)
    {
        auto ports = m_options.choosePorts(recording);
        if (!ports)
            return failureOf(ports);
        m_where.useHistory(recording, m_what.range.from);
        if (const auto any = applyWhere(client, spec, *ports); !any || !*any)
            return any ? printNoRows() : failureOf(any);
        m_what.ports = std::move(*ports);
        if (m_columns)
            return printColumns(recording);
        if (const TopologyPtr topology = recording.topologyAt(Time::max()); m_where.given() && m_what.group)
            m_what.ports = portsWithGroup(*topology, m_what.ports, *m_what.group);
        if (m_where.given() && m_what.group && m_what.ports.empty())
            return failure("{} applies to none of those ports.", attribute(*m_what.group).name);
        // A filter may ask about the peers of the chosen ports.
        const auto replayedPorts = m_what.choose ? std::span<PortIndex>() : m_what.ports;
        // One sweep of a large fabric takes a second to print as text.
        const auto writer = CounterWriter::create(
            m_what, [](std::string_view text) { return stopRequested() ? stoppedEarly() : printResult(text); });
        const auto replayed = replayWithProgress(
            recording, m_what.range, replayedPorts, m_what.rates || m_what.skipsFirstSweep,
            [&](double done) { return !writer->complete() && progressUntilStopped(done); },
            [&](const Update& update) {
                if (m_what.choose)
                    m_where.take(update);
                return writer->add(update);
            },
            [&](const store::Segment& peaks) { return writer->addPeaks(peaks); });
        if (stopRequested())
            return stoppedEarly();
        return replayed || replayed.error().kind == ErrorKind::Cancelled ? finish(*writer) : replayed;
    }

    /// A name without a measure goes by --rates.
    Result<Measurement> measurementNamed(std::string_view name) const
    {
        const std::string key =
            m_what.group ? fmt::format("{}.{}", attribute(*m_what.group).name, name) : std::string(name);
        if (const Metric* metric = findMetric(key))
            return Measurement::of(*metric, m_what.rates ? Measure::Rate : Measure::Raw);
        if (const auto measurement = findMeasurement(key))
            return *measurement;
        if (m_what.group)
            return failure("{} has no field \"{}\".", attribute(*m_what.group).name, printable(name));
        return failure("There is no counter \"{}\". Name it as perfquery does, such as PortXmitData.", printable(name));
    }

    /// Those with a link at either end of the range.
    std::vector<PortIndex> columnPorts(const History& recording, const Metric& metric) const
    {
        const bool ownGroup = !metric.isSwept() && !metric.inPortTable;
        const AttributeId group = ownGroup ? std::get<FieldRef>(metric.quantity).attribute : AttributeId::PortCounters;
        std::vector<PortIndex> ports;
        for (const Time time : {m_what.range.from, m_what.range.to}) {
            const TopologyPtr topology = recording.topologyAt(time);
            std::vector<PortIndex> known = m_what.ports;
            if (!topology ||
                (std::erase_if(known, [&](PortIndex port) { return port >= topology->ports().size(); }) > 0 &&
                 known.empty()))
                continue;
            std::ranges::copy(portsWithGroup(*topology, known, group), std::back_inserter(ports));
        }
        if (metric.inPortTable) {
            const TopologyPtr topology = recording.topologyAt(Time::max());
            std::erase_if(ports, [&](PortIndex port) { return !topology || !topology->nodeOf(port).isSwitch(); });
        }
        std::ranges::sort(ports);
        ports.erase(std::unique(ports.begin(), ports.end()), ports.end());
        return ports;
    }

    Result<void> printColumns(const History& recording) const
    {
        if (m_options.sweeps)
            return failure("With --columns, choose the sweeps by --from and --to.");
        const TopologyPtr topology = recording.topologyAt(Time::max());
        std::vector<std::pair<PortIndex, MeasuredSeries>> columns;
        for (const std::string_view name : splitAtCommas(*m_columns)) {
            auto measurement = measurementNamed(name);
            if (!measurement)
                return failureOf(measurement);
            for (const PortIndex port :
                 topology ? columnPorts(recording, *measurement->metric) : std::vector<PortIndex>()) {
                const SeriesKey key = seriesKeyOf(*measurement->metric, *topology, port);
                // An entry of a switch's table is named with its port's number.
                const Metric* metric = measurement->metric->inPortTable ? metricOf(key.quantity) : measurement->metric;
                columns.push_back({port, {key, {metric, measurement->measure}}});
            }
        }
        std::ranges::stable_sort(columns, {}, [](const auto& column) { return column.first; });
        std::vector<MeasuredSeries> series;
        series.reserve(columns.size());
        for (const auto& column : columns)
            series.push_back(column.second);
        return exportMeasuredSeries(recording, series, {.range = m_what.range, .format = m_what.format}, printResult,
                                    progressUntilStopped);
    }

    Result<void> printSource(SourceClient& client, const SourceSpec& spec)
    {
        const bool live = spec.kind != SourceSpec::Kind::File;
        const auto topology = client.survey();
        auto ports = topology.and_then([&](const TopologyPtr& found) { return m_options.choosePorts(*found); });
        if (!ports)
            return failureOf(ports);
        if (const auto any = applyWhere(client, spec, *ports); !any || !*any)
            return any ? printNoRows() : failureOf(any);
        m_what.ports = m_what.group ? portsWithGroup(**topology, *ports, *m_what.group) : std::move(*ports);
        if (m_what.group && m_what.ports.empty())
            return failure("{} applies to none of those ports.", attribute(*m_what.group).name);
        m_what.limit = m_options.sweeps.value_or(1);
        const auto writer = CounterWriter::create(m_what, printResult);
        return writer->add(*topology)
            .and_then([&] {
                const bool once = m_what.group && live && m_what.limit == 1 && !m_what.rates;
                return once ? readOnce(client, *writer) : follow(client, *writer, live);
            })
            .and_then([&] { return finish(*writer); });
    }

    Result<void> readOnce(SourceClient& client, CounterWriter& writer) const
    {
        ReadRequest request;
        for (const PortIndex port : m_what.ports)
            request.items.push_back({port, *m_what.group});
        return client.ask(std::move(request)).and_then([&](Response response) {
            std::ranges::sort(response.readings, {},
                              [](const Reading& each) { return std::pair(each.port, each.block); });
            return writer.add(std::move(response.readings));
        });
    }

    Result<void> follow(SourceClient& client, CounterWriter& writer, bool live)
    {
        if (m_what.group && live) {
            WatchList list;
            for (const PortIndex port : m_what.ports)
                list.watches.push_back({{port, *m_what.group}});
            client.submit(std::move(list));
        }
        client.submit(Schedule{.period = m_options.interval, .collections = m_collections});
        client.setActivity(localized("Reading the counters"));
        SweepPtr lastOfDump;
        Result<void> written;
        Pipeline pipeline({.analyse = false, .passOn = [&](const Update& update) {
                               if (m_what.choose)
                                   m_where.take(update);
                               // A dump's earlier sweep is worked out from its growth, and has too little for a row.
                               if (const auto* sweep = std::get_if<SweepPtr>(&update); sweep && !live)
                                   lastOfDump = *sweep;
                               else
                                   written = writer.add(update);
                           }});
        // A file's readings of a port may come in several updates.
        while (written && (!live || !writer.complete())) {
            const auto update = client.next();
            if (!update)
                return failureOf(update);
            if (!*update)
                break;
            if (client.status().phase == SourceStatus::Phase::Interrupted && writer.rowCount() == 0)
                return failure("Giving up, as {} cannot be reached.", client.status().origin);
            if (const auto* withdrawn = std::get_if<WithdrawnSamples>(&**update); withdrawn && writer.rowCount() > 0) {
                printMessage(localized("The LID of {} has moved: its rows from {} on may be another port's.",
                                       describePort(*client.topology(), withdrawn->port),
                                       formatTime(withdrawn->range.from)));
            }
            pipeline.take(**update);
        }
        return written && lastOfDump ? writer.add(lastOfDump) : written;
    }

    Result<void> printNoRows() const
    {
        return m_columns ? Result<void>() : CounterWriter::create(m_what, printResult)->finish();
    }

    Result<void> finish(CounterWriter& writer) const
    {
        if (writer.rowCount() > 0 || (m_what.choose && m_where.hasJudged()))
            return writer.finish();
        if (stopRequested())
            return stoppedEarly();
        if (m_what.group)
            return failure(
                "There are no readings of {} to print. A recording has the groups that were recorded with it.",
                attribute(*m_what.group).name);
        if (writer.sweepsSeen() == 0 && !m_options.from && !m_options.to)
            return failure("The file has no counters, only a topology. List it with the topology command, or bring it "
                           "to life with --simulate.");
        if ((m_what.rates || m_what.skipsFirstSweep) && writer.sweepsSeen() == 1)
            return failure("Rates take two sweeps, and there is only one.");
        return failure("There are no counters to print: no sweep in that time has a linked port among those chosen.");
    }

    SweepOptions m_options;
    CounterExport m_what{.format = ExportFormat::Text};
    std::optional<std::string> m_columns;
    WhereOption m_where;
    /// What the filter needs read again while the sweeps go on.
    std::vector<Collection> m_collections;
};

const CliCommandRegistration
    countersRegistration({"counters", "", translatable("Print the counters of every linked port, or their rates"),
                          createCliCommand<CountersCommand>});

} // namespace
} // namespace ibscope
