// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/dumpsections.h"
#include "polling/counters/widths.h"

#include <algorithm>

namespace ibscope {
namespace {

Sample readDumpCell(DumpRow& row, DumpRow::Column column, const Field& field)
{
    const auto value = row.number(column, field.bits);
    if (!value)
        return {.state = row.failed(column) ? SampleState::NoReply : SampleState::Unsupported};
    const bool stuck = field.role == FieldRole::Counter && *value == allOnes(field.bits);
    return {.value = *value, .state = stuck ? SampleState::Saturated : SampleState::Valid};
}

/// The columns that hold the fields of one attribute, under the catalog's names.
class DumpAttributeColumns {
public:
    DumpAttributeColumns(const DumpSection& section, AttributeId id) : m_attribute(attribute(id))
    {
        for (const Field& field : m_attribute.fields) {
            const bool renamed = field.name == "PortMalformedPktErrors";
            m_columns.push_back(section.column(field.name == "PortSelect" ? "PortNumber"
                                               : renamed                  ? "PortMalformedPacketErrors"
                                                                          : field.name));
        }
    }

    /// Nothing if the row has no value for it.
    std::optional<Reading> read(DumpRow& row, PortIndex port, Time time) const
    {
        Reading reading{.port = port, .attribute = m_attribute.id, .time = time};
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            const Field& field = m_attribute.fields[index];
            const Sample sample = readDumpCell(row, m_columns[index], field);
            reading.values.push_back(sample.value);
            reading.states.push_back(sample.state);
            if (hasValue(sample.state) && field.name != "PortSelect")
                reading.state = SampleState::Valid;
        }
        return reading.state == SampleState::Valid ? std::optional(std::move(reading)) : std::nullopt;
    }

private:
    const Attribute& m_attribute;
    std::vector<DumpRow::Column> m_columns;
};

void setCounter(PortSample& sample, Counter counter, const Sample& cell)
{
    sample.values[indexOf(counter)] = cell.value;
    sample.states[indexOf(counter)] = cell.state;
}

class DumpCounterColumns {
public:
    explicit DumpCounterColumns(const DumpSection& section)
    {
        for (const Counter counter : allCounters) {
            const std::string& name = wideField(counter).name;
            const bool hasNarrow = narrowField(counter) != nullptr;
            m_wide[indexOf(counter)] = section.column(name + (!hasNarrow           ? ""
                                                              : isTraffic(counter) ? "Extended"
                                                                                   : "Ext"));
            m_narrow[indexOf(counter)] = hasNarrow ? section.column(name) : std::nullopt;
        }
    }

    /// A counter that a row has in one width only has that value in all three.
    struct Samples {
        PortSample both;
        PortSample narrow;
        PortSample wide;
    };

    /// Also adds what the row shows the device to have to `capabilities`.
    Samples read(DumpRow& row, Time time, PmaCapabilities& capabilities) const
    {
        const PortSample blank{.trafficTime = time, .errorTime = time};
        Samples samples{blank, blank, blank};
        PortSample& sample = samples.both;
        std::array<bool, counterCount> wide{};
        for (const Counter counter : allCounters) {
            const std::size_t index = indexOf(counter);
            const Sample wideCell = readDumpCell(row, m_wide[index], wideField(counter));
            const Sample narrowCell = m_narrow[index] ? readDumpCell(row, m_narrow[index], *narrowField(counter))
                                                      : Sample{.state = SampleState::Unsupported};
            wide[index] = hasValue(wideCell.state);
            mergeWidths(counter, narrowCell, wideCell, sample);
            setCounter(samples.narrow, counter, hasValue(narrowCell.state) ? narrowCell : sample[counter]);
            setCounter(samples.wide, counter, wide[index] ? wideCell : sample[counter]);
        }
        // The dump has no ClassPortInfo.
        const auto bitIf = [](bool holds, unsigned bit) { return static_cast<std::uint16_t>(holds ? 1U << bit : 0); };
        capabilities.mask |= bitIf(wide[indexOf(Counter::XmitData)], wide[indexOf(Counter::UnicastXmitPkts)] ? 9 : 10) |
                             bitIf(hasValue(sample[Counter::XmitWait].state), 12) |
                             bitIf(hasValue(sample[Counter::Qp1Dropped].state), 15);
        capabilities.mask2 |= bitIf(wide[indexOf(Counter::SymbolErrors)], 1);
        return samples;
    }

private:
    std::array<DumpRow::Column, counterCount> m_wide;
    std::array<DumpRow::Column, counterCount> m_narrow;
};

PmaCapabilities& capabilitiesOf(PortIndex port, Topology& topology)
{
    auto& capabilities = topology.port(topology.endportOf(port)).pma;
    return capabilities ? *capabilities : capabilities.emplace();
}

Sweep sweepWithoutReplies(const Topology& topology, Time time)
{
    Sweep sweep{.started = time, .finished = time};
    sweep.ports.resize(topology.ports().size(), {.trafficTime = time, .errorTime = time});
    return sweep;
}

void readDumpSweep(const DumpSection& section, Time time, FabricDraft& draft)
{
    Topology& topology = draft.topology;
    Sweep& sweep = draft.sweep.emplace(sweepWithoutReplies(topology, time));
    Sweep& narrow = draft.sweepByWidth[AttributeId::PortCounters] = sweep;
    Sweep& wide = draft.sweepByWidth[AttributeId::PortCountersExtended] = sweep;

    const DumpPortColumns which(section, "NodeGUID", "PortNumber");
    const DumpCounterColumns counters(section);
    const std::array details{DumpAttributeColumns(section, AttributeId::PortRcvErrorDetails),
                             DumpAttributeColumns(section, AttributeId::PortXmitDiscardDetails)};
    section.forEachRow(draft.warnings, [&](DumpRow& row) {
        const auto port = which.find(row, topology);
        if (!port)
            return false;
        const auto samples = counters.read(row, time, capabilitiesOf(*port, topology));
        sweep.ports[*port] = samples.both;
        narrow.ports[*port] = samples.narrow;
        wide.ports[*port] = samples.wide;
        for (const Counter counter : allCounters) {
            if (const std::uint64_t value = samples.wide[counter].value;
                !isTraffic(counter) && isImpossibleCount(value)) {
                draft.warnings.add(
                    row.line(),
                    translatable("the 64-bit {} of {} is unreliable and is not used: no link can have counted {}"),
                    wideField(counter).name, defaultName(topology.nodeOf(*port)), value);
            }
        }
        for (const DumpAttributeColumns& columns : details) {
            if (auto reading = columns.read(row, *port, time))
                draft.readings.push_back(std::move(*reading));
        }
        return true;
    });
    for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
        sweep.portsAsked += topology.port(port).linked() ? 1 : 0;
        sweep.portsAnswered += topology.port(port).linked() && sweep.ports[port].answered() ? 1 : 0;
    }
}

/// Only the errors are taken back to the start of the run. The dump does not say when each port was read, so traffic
/// and waits would get rates that nobody measured.
void readDumpGrowth(const DumpSection& section, Time start, const Sweep& last, FabricDraft& draft)
{
    Sweep& first = draft.earlierSweep.emplace(sweepWithoutReplies(draft.topology, start));
    first.portsAsked = last.portsAsked;
    first.portsAnswered = last.portsAnswered;
    const DumpPortColumns which(section, "NodeGUID", "PortNumber");
    const DumpCounterColumns counters(section);
    section.forEachRow(draft.warnings, [&](DumpRow& row) {
        const auto port = which.find(row, draft.topology);
        if (!port)
            return false;
        PmaCapabilities unused;
        const PortSample grown = counters.read(row, start, unused).both;
        first.ports[*port].widthsDiffer = last.ports[*port].widthsDiffer & ~widthBitOf(Counter::XmitWait);
        for (const Counter counter : allCounters) {
            Sample sample = last.ports[*port][counter];
            if (!isError(counter) || (hasValue(sample.state) && !hasValue(grown[counter].state)))
                continue;
            if (const std::uint64_t growth = std::min(grown[counter].value, sample.value); growth > 0)
                sample = {.value = sample.value - growth, .state = SampleState::Valid};
            setCounter(first.ports[*port], counter, sample);
        }
        return true;
    });
}

void readDumpSamplesControl(const DumpSection& section, Time time, FabricDraft& draft)
{
    constexpr AttributeId id = AttributeId::PortSamplesControl;
    const DumpPortColumns which(section, "NodeGUID", "PortNumber");
    const DumpAttributeColumns columns(section, id);
    const std::size_t tickField = fieldIndex(id, "Tick");
    const std::size_t optionsField = fieldIndex(id, "OptionMask");
    section.forEachRow(draft.warnings, [&](DumpRow& row) {
        const auto port = which.find(row, draft.topology);
        auto reading = port ? columns.read(row, *port, time) : std::nullopt;
        if (!reading)
            return port.has_value();
        PmaCapabilities& capabilities = capabilitiesOf(*port, draft.topology);
        // As on a live fabric, a switch has one tick: that of a port with a link.
        if (hasValue(reading->states[tickField]) && !capabilities.tick && draft.topology.port(*port).linked())
            capabilities.tick = static_cast<std::uint8_t>(reading->values[tickField]);
        if (hasValue(reading->states[optionsField]) && !capabilities.optionMask)
            capabilities.optionMask = reading->values[optionsField];
        draft.readings.push_back(std::move(*reading));
        return true;
    });
}

} // namespace

Result<void> readDumpCounters(DumpSections& sections, TimeRange run, FabricDraft& draft)
{
    const DumpSection& counters = sections["PM_INFO"];
    const DumpSection& growth = sections["PM_DELTA"];
    const DumpSection& samplesControl = sections["PM_PORT_SAMPLES_CONTROL"];
    for (const DumpSection* section : {&counters, &growth, &samplesControl}) {
        if (auto complete = section->require({"NodeGUID", "PortNumber"}, draft.warnings); !complete)
            return complete;
    }
    if (!counters.empty())
        readDumpSweep(counters, run.to, draft);
    if (draft.sweep && !growth.empty())
        readDumpGrowth(growth, run.from, *draft.sweep, draft);
    readDumpSamplesControl(samplesControl, run.to, draft);
    return {};
}

} // namespace ibscope
