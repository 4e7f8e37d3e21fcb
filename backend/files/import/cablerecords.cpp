// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/phrase.h"
#include "catalog/registers.h"
#include "files/import/fabricdraft.h"
#include "files/import/linescanner.h"
#include "files/import/readingdraft.h"

#include <algorithm>
#include <charconv>

// ibdiagnet2.cables: a record for each port with a module, made of "Name: value" lines.

namespace ibscope {
namespace {

/// The number before `unit`, as in "58C" or "7.242 mA".
std::optional<double> numberWithUnit(std::string_view text, std::string_view unit)
{
    text = trimmed(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && trimmed({end, text.data() + text.size()}) == unit ? std::optional(number)
                                                                                     : std::nullopt;
}

std::optional<double> scaledBy(std::optional<double> number, double factor)
{
    return number ? std::optional(*number * factor) : number;
}

/// The device gives whole dBm with a sign, which ibdiagnet prints as if they had none: -6 becomes 65530.
std::optional<double> signedDbm(std::optional<double> printed)
{
    constexpr double brightest = 20;
    const double dbm = printed.value_or(0) - (printed >= 0x8000 ? 0x10000 : 0);
    return printed && dbm >= darkDbm && dbm <= brightest ? std::optional(dbm) : std::nullopt;
}

class CableRecord {
public:
    void add(std::string_view line)
    {
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos)
            m_values.try_emplace(trimmed(line.substr(0, colon)), trimmed(line.substr(colon + 1)));
    }

    void addTo(FabricDraft& draft, PortIndex port, Time time) const
    {
        if (text("PN").empty() && text("SN").empty())
            return;
        const auto metres = numberWithUnit(text("Length"), "m");
        const ModuleType type = text("Type").find("unequalized") != std::string_view::npos ? ModuleType::Copper
                                : metres > 0                                               ? ModuleType::ActiveCable
                                                                                           : ModuleType::Transceiver;
        const std::string_view form = LineScanner(text("Identifier")).takeWord();
        const std::string kind = moduleTypeName(static_cast<std::uint64_t>(type), allOnes(8));
        const auto addFact = [&](const char* name, std::string_view value) {
            if (!value.empty())
                draft.facts.list.push_back({draft.topology.idOf(port), name, printable(value)});
        };
        addFact(fact::vendor, text("Vendor"));
        addFact(fact::partNumber, text("PN"));
        addFact(fact::serial, text("SN"));
        addFact(fact::revision, text("Rev"));
        addFact(fact::moduleFirmware, text("FW Version"));
        addFact(fact::type, trimmed(fmt::format("{} {}", form, kind)));
        addFact(fact::length, metres > 0 ? fmt::format("{}", *metres) : "");

        ReadingDraft reading(port, AttributeId::Module, time);
        reading.set("ModuleType", static_cast<int>(type));
        // A cable without monitors has zeros in their place.
        if (const auto volts = scaledBy(numberWithUnit(text("Supply Voltage Reporting"), "uV"), 1e-6); volts > 0) {
            reading.set("ModuleVoltage", volts).set("ModuleTemperature", numberWithUnit(text("Temperature"), "C"));
            setLanes(reading, draft.topology.port(port).linked());
            setLimits(reading);
        }
        reading.addTo(draft.readings);
    }

private:
    /// Empty where the file has no value.
    std::string_view text(std::string_view name) const
    {
        const auto found = m_values.find(name);
        return found == m_values.end() || found->second == "N/A" || found->second == "NA" ? "" : found->second;
    }

    /// From "1.585 mW, 2.000 dBm", whose milliwatts are often misprinted.
    std::optional<double> power(std::string_view name) const
    {
        return signedDbm(numberWithUnit(text(name).substr(text(name).find(',') + 1), "dBm"));
    }

    void setLanes(ReadingDraft& reading, bool linkUp) const
    {
        std::array<std::optional<double>, portLaneCount> received;
        for (unsigned lane = 0; lane < portLaneCount; ++lane) {
            const auto bias = numberWithUnit(text(fmt::format("TX{} Bias", lane + 1)), "mA");
            // A lane without a laser has zeros too.
            if (bias <= 0)
                continue;
            received[lane] = power(fmt::format("RX{} Power", lane + 1));
            reading.set(fmt::format("BiasLane{}", lane), scaledBy(bias, 1e-3))
                .set(fmt::format("TxPowerLane{}", lane), power(fmt::format("TX{} Power", lane + 1)));
        }
        // No link is up without any light, so these were read at another time.
        if (linkUp && std::ranges::all_of(received, [](std::optional<double> dbm) { return dbm <= darkDbm; }))
            return;
        for (unsigned lane = 0; lane < portLaneCount; ++lane)
            reading.set(fmt::format("RxPowerLane{}", lane), received[lane]);
    }

    void setLimits(ReadingDraft& reading) const
    {
        for (const std::string side : {"High", "Low"}) {
            for (const auto& [theirs, ours] : {std::pair("Alarm", "Alarm"), std::pair("Warn", "Warning")}) {
                const auto limit = [&, grade = theirs](std::string_view of, std::string_view unit) {
                    return numberWithUnit(text(fmt::format("{}{}{}Thresh", grade, of, side)), unit);
                };
                reading.set("ModuleTemperature" + side + ours, limit("Temperature", "C"))
                    .set("ModuleVoltage" + side + ours, scaledBy(limit("Voltage", "uV"), 1e-6));
            }
            // These have no unit, which is known only for the register that the PHY sources read.
            if (!text("Source").starts_with("PHY"))
                continue;
            const auto bare = [&](const std::string& of) { return numberWithUnit(text(of + side + "Thresh"), ""); };
            reading.set("RxPower" + side + "Alarm", signedDbm(bare("RXPower")))
                .set("TxPower" + side + "Alarm", signedDbm(bare("TXPower")))
                .set("Bias" + side + "Alarm", scaledBy(bare("TXBias"), 2e-6));
        }
    }

    std::map<std::string_view, std::string_view> m_values;
};

class CableRecordReader {
public:
    CableRecordReader(FabricDraft& draft, LineWarnings& warnings)
        : m_draft(draft), m_warnings(warnings), m_time(draft.dumped.value_or(Time()))
    {
        for (const Port& port : draft.topology.ports()) {
            if (port.guid != 0)
                m_nodeByPortGuid.try_emplace(port.guid, draft.topology.node(port.node).guid);
        }
    }

    void read(Lines lines)
    {
        bool open = false;
        bool anyRecord = false;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const std::string_view text = trimmed(lines[index]);
            LineScanner line(text);
            if (isCableRecordLine(text)) {
                anyRecord = true;
                startRecord(line, index + 1);
            } else if (line.take("# Running timestamp")) {
                open = true;
                compareTimes(line, index + 1);
            } else if (line.take("# File closed")) {
                open = false;
            } else {
                m_record.add(text);
            }
        }
        if (!anyRecord)
            m_warnings.add(1, translatable("the file has no record of a cable"));
        else if (open)
            m_warnings.add(lines.size(), translatable("the file is incomplete, so its last record is left out"));
        else
            endRecord();
    }

private:
    /// "Port=1 Lid=0x0018 GUID=0xb0cf0e0300e5b940 Port Name=...". The GUID is the port's.
    void startRecord(LineScanner line, std::size_t number)
    {
        endRecord();
        const auto port = line.take("Port=") ? line.takeNumber(highestPortNumber) : std::nullopt;
        line.takeWord();
        const auto guid = line.take("GUID=") ? line.takeNumber(allOnes(64), 16) : std::nullopt;
        const auto owner = m_nodeByPortGuid.find(guid.value_or(0));
        const Guid node = owner == m_nodeByPortGuid.end() ? guid.value_or(0) : owner->second;
        m_port = port > 0U ? m_draft.topology.findPort({node, static_cast<std::uint8_t>(*port)}) : std::nullopt;
        if (!m_port)
            m_warnings.add(number, translatable("left out, as the dump has no such port"));
    }

    void endRecord()
    {
        if (m_port)
            m_record.addTo(m_draft, *m_port, m_time);
        m_record = {};
    }

    void compareTimes(LineScanner line, std::size_t number)
    {
        line.take(":");
        const auto written = parseDumpTime(line.rest());
        if (written && std::chrono::abs(*written - m_time) > std::chrono::hours(1))
            m_warnings.add(number,
                           translatable("the modules were read in another run, {} from the dump's, and may have "
                                        "changed in between"),
                           wordsOf(nameSpan(std::chrono::abs(*written - m_time))));
    }

    FabricDraft& m_draft;
    LineWarnings& m_warnings;
    Time m_time;
    std::map<Guid, Guid> m_nodeByPortGuid;
    std::optional<PortIndex> m_port;
    CableRecord m_record;
};

} // namespace

bool isCableRecordLine(std::string_view line)
{
    return trimmed(line).starts_with("Port=");
}

void readCableRecords(Lines lines, FabricDraft& draft, LineWarnings& warnings)
{
    CableRecordReader(draft, warnings).read(lines);
}

} // namespace ibscope
