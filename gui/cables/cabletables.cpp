// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/cabletables.h"

#include "catalog/registers.h"
#include "gui/cables/hardwarecells.h"

#include <QCoreApplication>

#include <cmath>

namespace ibscope {
namespace {

using EndProperties = std::vector<std::pair<Phrase, ListCell>>;

TableCell rowTitleCell(Phrase title)
{
    return {.text = std::move(title), .color = theme::mutedText()};
}

ListCell linkDownCell(const CableEnd& end, const ReadOutcome& read)
{
    if (!end.lastDown)
        return absentCell(read);
    const Phrase reason = describeLinkDown(*end.lastDown);
    return {.text = reason.empty() ? phrase("never") : reason};
}

ListCell linkDownSideCell(const CableEnd& end)
{
    using Side = LinkDownReason::Side;
    const Side side = end.lastDown ? end.lastDown->side : Side::Unknown;
    return side == Side::Unknown ? ListCell()
                                 : ListCell{side == Side::Local ? phrase("this end") : phrase("the other end")};
}

ListCell diagnosisCell(const CableEnd& end, const ReadOutcome& read)
{
    if (!end.diagnosisCode)
        return outsideTextCell(end.diagnosis, read);
    return {.text = end.diagnosis.empty() ? describeDiagnosis(*end.diagnosisCode) : Phrase(end.diagnosis)};
}

ListCell countedTimeCell(const CableEnd& end)
{
    if (end.counts.bits <= 0)
        return absentCell(end.countersRead);
    const Phrase span = durationPhrase(end.counts.span);
    return {.text = end.countsSinceClear ? phrase("{}, since the last clear", span) : span};
}

ListCell retransmissionCell(const CableEnd& end)
{
    if (!end.retransmissions)
        return absentCell(end.countersRead);
    return {.text = countPhrase(end.retransmissions->events),
            .value = end.retransmissions->events,
            .toolTip = phrase("Codewords sent again: {} of {}", countPhrase(end.retransmissions->sentAgain),
                              countPhrase(end.retransmissions->codewordsSent))};
}

EndProperties propertiesOfEnd(const CableEnd& end)
{
    const Module& module = end.module;
    const auto text = [&](const std::string& outside) { return outsideTextCell(outside, module.read); };
    const auto number = [](const auto& value) { return value ? ListCell{*value, std::uint64_t{*value}} : ListCell(); };
    return {{phrase("Module"), module.plugged == false ? ListCell{phrase("none")} : text(module.type)},
            {phrase("Part number"), text(module.partNumber)},
            {phrase("Serial"), text(module.serial)},
            {phrase("Length"), lengthCell(module)},
            {phrase("Raw BER"), berCell(end, BitErrors::Raw)},
            {phrase("Effective BER"), berCell(end, BitErrors::Effective)},
            {phrase("Symbol BER"), berCell(end, BitErrors::Symbol)},
            {phrase("Retransmissions"), retransmissionCell(end)},
            {phrase("Counted over"), countedTimeCell(end)},
            {phrase("Last link-down"), linkDownCell(end, module.read)},
            {phrase("First lost by"), linkDownSideCell(end)},
            {phrase("Diagnosis"), diagnosisCell(end, module.read)},
            {phrase("Vendor"), text(module.vendor)},
            {phrase("Revision"), text(module.revision)},
            {phrase("Firmware"), text(module.firmware)},
            {"MTU", number(end.mtu)},
            {phrase("Data VLs"), number(end.virtualLanes)}};
}

TableCell limitsCell(std::optional<float> low, std::optional<float> high, Unit unit)
{
    if (!low && !high)
        return tableCellOf({});
    const auto bare = [unit](std::optional<float> value) {
        if (!value)
            return missingPhrase();
        // Limits of light come in whole microwatts, which makes -8.4 dBm -8.386.
        return figurePhrase(formatGauge(unit == Unit::Dbm       ? std::round(*value * 10) / 10
                                        : unit == Unit::Amperes ? *value * 1000
                                                                : *value,
                                        Unit::None));
    };
    return {.text = phrase("{} to {}", bare(low), bare(high))};
}

TableRow levelRow(const Module& module, Level level, std::size_t lanes, bool linkUp)
{
    const LevelLimits& limits = module.limitsOf(level);
    TableRow row{{rowTitleCell(levelTitle(level))}};
    for (std::size_t lane = 0; lane < module.placesOf(level); ++lane) {
        ListCell cell = levelCell(module, level, lane, linkUp);
        if (const auto margin = module.margin(level, lane))
            cell.bar = margin->towardsHigh ? 1 - margin->share : margin->share;
        row.cells.push_back(tableCellOf(cell));
    }
    row.cells.resize(1 + lanes);
    row.cells.push_back(limitsCell(limits.lowWarning, limits.highWarning, unitOf(level)));
    row.cells.push_back(limitsCell(limits.lowAlarm, limits.highAlarm, unitOf(level)));
    return row;
}

} // namespace

TableContent cableEndsTable(const Hardware& hardware, PortIndex port)
{
    TableContent content{{{phrase("Property")}, {phrase("This end")}}, {}};
    for (const auto& [title, cell] : propertiesOfEnd(hardware.end(port)))
        content.rows.push_back({{rowTitleCell(title), tableCellOf(cell)}});
    if (const PortIndex peer = hardware.topology()->port(port).peer; peer != noPort) {
        content.columns.push_back({phrase("Peer")});
        auto row = content.rows.begin();
        for (const auto& [title, cell] : propertiesOfEnd(hardware.end(peer)))
            row++->cells.push_back(tableCellOf(cell));
    }
    return content;
}

TableContent laneTable(const CableEnd& end, bool linkUp)
{
    const std::vector<std::uint64_t>& errors = end.counts.laneErrors;
    const std::size_t lanes = std::max({end.module.lanes.size(), errors.size(), std::size_t{1}});
    TableContent content{{{phrase("Level")}}, {}};
    const QString barMeaning = plainToolTip(
        QCoreApplication::translate("CableTables", "The bar shows where the value lies between the two alarm limits."));
    for (std::size_t lane = 1; lane <= lanes; ++lane)
        content.columns.push_back({phrase("Lane {}", lane), barMeaning, true});
    content.columns.push_back({phrase("Warning limits")});
    content.columns.push_back({phrase("Alarm limits")});

    const auto addLevel = [&](Level level) {
        if (end.module.highest(level))
            content.rows.push_back(levelRow(end.module, level, lanes, linkUp));
    };
    std::ranges::for_each(std::array{Level::RxPower, Level::TxPower, Level::Bias}, addLevel);
    if (!errors.empty() && end.counts.bits > 0) {
        TableRow counts{{rowTitleCell(phrase("Raw errors"))}};
        TableRow rates{{rowTitleCell(phrase("Raw BER"))}};
        for (std::size_t lane = 0; lane < errors.size(); ++lane) {
            const auto ber = end.counts.laneBer(lane);
            counts.cells.push_back({.text = amountPhrase(errors[lane], Unit::Events), .value = errors[lane]});
            rates.cells.push_back(tableCellOf(
                ber ? ListCell{berPhrase(*ber, end.counts.bits / double(errors.size())), *ber} : ListCell()));
        }
        content.rows.insert(content.rows.end(), {counts, rates});
    }
    std::ranges::for_each(std::array{Level::Temperature, Level::Voltage}, addLevel);
    return content;
}

Bars fecHistogramBars(const CableEnd& end)
{
    double codewords = 0;
    for (const FecBin& bin : end.histogram)
        codewords += double(bin.codewords);
    // As a bit error rate, a share of the codewords spans many powers of ten.
    Bars bars{.sets = {{}}, .scale = {Measurement::of(metricOf(BitErrors::Raw))}};
    for (const FecBin& bin : codewords > 0 ? end.histogram : std::vector<FecBin>()) {
        bars.categories << toQString(bin.fewest == bin.most ? std::to_string(bin.most)
                                                            : fmt::format("{}-{}", bin.fewest, bin.most));
        bars.sets.front().values.emplace_back(double(bin.codewords) / codewords);
    }
    return bars;
}

} // namespace ibscope
