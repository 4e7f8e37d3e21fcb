// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/groups/sampleresults.h"

#include "catalog/sampling.h"
#include "gui/tables/fieldrows.h"
#include "history/rates.h"

#include <QCoreApplication>

#include <algorithm>

namespace ibscope {
namespace {

constexpr std::size_t mostSampleRows = 200;

struct SampleResults {
    Q_DECLARE_TR_FUNCTIONS(SampleResults)
};

Result<std::vector<HardwareSample>> fetchHardwareSamples(const History& history, PortIndex port, TimeRange range,
                                                         const std::stop_token& stop)
{
    auto readings = history.readings({port, AttributeId::PortSamplesResult}, range, stop);
    if (!readings)
        return failureOf(readings);
    if (readings->empty())
        return {};
    const ReadItem control{port, AttributeId::PortSamplesControl};
    const TimeRange results{readings->front().time, readings->back().time};
    return history.readings(control, results, stop).map([&](const Readings& controls) {
        // The control of the first result may lie before the range.
        std::ranges::copy(history.readingsAt(control, results.from, stop).value_or(Readings()),
                          std::back_inserter(*readings));
        std::ranges::copy(controls, std::back_inserter(*readings));
        return hardwareSamplesIn(*readings);
    });
}

std::optional<double> sampledRate(const HardwareSample& sample, std::uint64_t count,
                                  std::optional<double> secondsPerTick)
{
    if (!secondsPerTick || sample.intervalTicks == 0)
        return std::nullopt;
    return static_cast<double>(count) / (*secondsPerTick * sample.intervalTicks);
}

/// A quantity moves from one hardware counter to another as the choice changes, so no stored series holds it.
TraceMaker sampledQuantityTrace(PortIndex port, std::uint16_t select, std::optional<double> secondsPerTick)
{
    return [=](const History& history, Measure measure, TimeRange range, std::size_t,
               const std::stop_token& stop) -> Result<Trace> {
        const auto samples = fetchHardwareSamples(history, port, range, stop);
        if (!samples)
            return failureOf(samples);
        Trace trace;
        for (const HardwareSample& sample : *samples) {
            const auto count = std::ranges::find(sample.counts, select, &HardwareSample::Count::select);
            if (count == sample.counts.end())
                continue;
            const auto value = measure == Measure::Rate ? sampledRate(sample, count->value, secondsPerTick)
                                                        : static_cast<double>(count->value);
            if (value)
                trace.push_back({sample.time, *value, *value, *value,
                                 count->saturated ? SampleState::Saturated : SampleState::Valid});
        }
        return trace;
    };
}

/// A column for what the samples counted, or for what follows from that.
struct SampleColumn {
    TableColumn heading;
    std::uint16_t select = 0;
    std::function<TableCell(const HardwareSample&, const HardwareSample::Count&)> cellOf;
};

std::vector<SampleColumn> sampleColumns(const std::set<std::uint16_t>& selects, const Topology& topology,
                                        PortIndex port)
{
    const auto tick = secondsPerSamplerTick(topology, port);
    const auto dataRate = [tick](const HardwareSample& sample, const HardwareSample::Count& count) {
        constexpr double gigabitsInAWord = 32e-9;
        const auto rate = sampledRate(sample, count.value, tick);
        return numberCell(atLeastText(rateText(rate, Unit::Words), rate && count.saturated),
                          rate && !count.saturated ? std::optional(*rate * gigabitsInAWord) : std::nullopt);
    };
    const auto loss = [tick, &topology, port](const HardwareSample& sample, const HardwareSample::Count& count) {
        const auto rate = count.saturated ? std::nullopt : sampledRate(sample, count.value, tick);
        return shareCell(rate ? lostShare(*rate, topology, port) : std::nullopt, theme::Scale::Wait);
    };
    const auto exact = [](const HardwareSample& sample, const HardwareSample::Count& count) {
        return sampleCell({sample.time, count.value, count.saturated ? SampleState::Saturated : SampleState::Valid});
    };
    std::vector<SampleColumn> columns;
    for (const std::uint16_t select : selects) {
        const auto counter = sampledCounter(select);
        if (counter == Counter::XmitData || counter == Counter::RcvData) {
            columns.push_back(
                {{counter == Counter::XmitData ? phrase("Sent") : phrase("Received"),
                  plainToolTip(SampleResults::tr("The data counted, over the sample's nominal length.")), true, "Gb/s"},
                 select,
                 dataRate});
        } else if (counter == Counter::XmitWait) {
            columns.push_back(
                {{phrase("Estimated loss"),
                  plainToolTip(SampleResults::tr("The share of the link's bandwidth that PortXmitWait stands for.")),
                  true},
                 select,
                 loss});
        }
    }
    for (const std::uint16_t select : selects) {
        const auto counter = sampledCounter(select);
        columns.push_back(
            {{samplerSelectName(select), counter ? quantityToolTip(*counter) : QString(), true}, select, exact});
    }
    return columns;
}

} // namespace

HardwareSamplesInRange newestHardwareSamples(const History& history, PortIndex port, TimeRange range,
                                             const std::stop_token& stop)
{
    HardwareSamplesInRange found{
        fetchHardwareSamples(history, port, range, stop).value_or(std::vector<HardwareSample>()), {}};
    for (const HardwareSample& sample : found.samples) {
        for (const HardwareSample::Count& count : sample.counts)
            found.selects.insert(count.select);
    }
    std::ranges::reverse(found.samples);
    found.samples.resize(std::min(found.samples.size(), mostSampleRows));
    return found;
}

std::vector<ChartSeries> hardwareSampleSeries(PortIndex port, const std::set<std::uint16_t>& selects,
                                              std::optional<double> secondsPerTick)
{
    constexpr AttributeId id = AttributeId::PortSamplesResult;
    std::vector<ChartSeries> series;
    for (const std::uint16_t select : selects) {
        const auto counter = sampledCounter(select);
        series.push_back({.key = {port, counter ? Quantity(*counter) : fieldRef(id, fieldIndex(id, "Counter", 0))},
                          .label = toQString(samplerSelectName(select)),
                          .compute = sampledQuantityTrace(port, select, secondsPerTick),
                          .name = samplerSelectName(select)});
    }
    return series;
}

TableContent hardwareSampleContent(std::span<const HardwareSample> samples, const Topology& topology, PortIndex port)
{
    std::set<std::uint16_t> selects;
    for (const HardwareSample& sample : samples)
        std::ranges::transform(sample.counts, std::inserter(selects, selects.end()), &HardwareSample::Count::select);
    const std::vector<SampleColumn> columns = sampleColumns(selects, topology, port);

    TableContent content{{{.title = phrase("Time")}}, {}};
    std::ranges::transform(columns, std::back_inserter(content.columns), &SampleColumn::heading);
    content.columns.insert(content.columns.end(),
                           {{.title = phrase("Ticks"), .numeric = true}, {.title = phrase("Tag")}});
    for (const HardwareSample& sample : samples) {
        TableRow& row = content.rows.emplace_back(TableRow{.key = toQString(formatTime(sample.time))});
        const QString time = toDateTime(sample.time).toString(u"HH:mm:ss.zzz");
        row.cells.push_back({.text = verbatim(time), .value = formatTime(sample.time)});
        for (const SampleColumn& column : columns) {
            const auto count = std::ranges::find(sample.counts, column.select, &HardwareSample::Count::select);
            row.cells.push_back(count == sample.counts.end() ? numberCell(missingText(), std::nullopt)
                                                             : column.cellOf(sample, *count));
        }
        row.cells.push_back(exactCell(countText(sample.intervalTicks), sample.intervalTicks));
        row.cells.push_back({.text = fmt::format("{:#06x}", sample.tag)});
    }
    return content;
}

} // namespace ibscope
