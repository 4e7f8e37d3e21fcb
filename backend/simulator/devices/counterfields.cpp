// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/counterfields.h"

#include <algorithm>

namespace ibscope::sim {
namespace {

struct SweptField {
    const Field* field;
    Counter counter;
};

const std::vector<SweptField>& sweptFieldsOf(Width width)
{
    static const auto fields = [] {
        std::array<std::vector<SweptField>, 2> byWidth;
        for (const Counter counter : allCounters) {
            if (const Field* narrow = narrowField(counter))
                byWidth[static_cast<std::size_t>(Width::Narrow)].push_back({narrow, counter});
            byWidth[static_cast<std::size_t>(Width::Wide)].push_back({&wideField(counter), counter});
        }
        return byWidth;
    }();
    return fields[static_cast<std::size_t>(width)];
}

std::optional<Width> sweptWidthOf(AttributeId id)
{
    if (id == AttributeId::PortCounters)
        return Width::Narrow;
    return id == AttributeId::PortCountersExtended ? std::optional(Width::Wide) : std::nullopt;
}

/// A field of an optional group counts this share of a quantity.
struct FieldSource {
    Quantity quantity = Counter::XmitData;
    double share = 0;
};

/// Nearly everything travels on level and lane 0. The next three carry little enough to take hours to fill 32 bits.
double levelShare(const Field& field)
{
    constexpr std::array<double, 4> shares{1 - 17e-5, 10e-5, 5e-5, 2e-5};
    return *field.element < shares.size() ? shares[*field.element] : 0;
}

FieldSource physicalSourceOf(const Field& field, std::uint8_t lanes)
{
    constexpr double correctedPerPacket = 2e-6;
    const bool uncorrected = field.stem.find("Uncorr") != std::string::npos;
    if (field.element && *field.element >= lanes)
        return {};
    if (!uncorrected && field.stem.find("Corr") != std::string::npos)
        return {Counter::RcvPkts, correctedPerPacket * (field.element ? 1 + 0.1 * *field.element : lanes)};
    if (field.element.value_or(0) != 0)
        return {};
    return {uncorrected ? Counter::RcvErrors : Counter::SymbolErrors, 1};
}

FieldSource sourceOf(AttributeId group, const Field& field, std::uint8_t lanes)
{
    constexpr double opcodeShare = 1e-5;
    const unsigned position = *field.resetBit;
    switch (group) {
    case AttributeId::PortXmitDataSL:
        return {Counter::XmitData, levelShare(field)};
    case AttributeId::PortRcvDataSL:
        return {Counter::RcvData, levelShare(field)};
    case AttributeId::PortXmitDiscardDetails:
        return {static_cast<Detail>(counterCount + position), 1};
    case AttributeId::PortRcvErrorDetails:
        return position == 0 ? FieldSource{Counter::RcvErrors, 1}
                             : FieldSource{Counter::RcvSwitchRelayErrors, position == 3 ? 1.0 : 0};
    case AttributeId::PortExtendedSpeedsCounters:
    case AttributeId::PortExtendedSpeedsCountersRsFec:
        return physicalSourceOf(field, lanes);
    case AttributeId::PortOpRcvCounters:
        return {position == 0 ? Counter::RcvPkts : Counter::RcvData, opcodeShare};
    case AttributeId::PortFlowCtlCounters:
        return {position == 0 ? Counter::RcvPkts : Counter::XmitPkts, 1.0 / 64};
    case AttributeId::PortVLOpPackets:
        return {Counter::RcvPkts, opcodeShare * levelShare(field)};
    case AttributeId::PortVLOpData:
        return {Counter::RcvData, opcodeShare * levelShare(field)};
    case AttributeId::PortVLXmitWaitCounters:
        return {Counter::XmitWait, levelShare(field)};
    case AttributeId::SwPortVLCongestion:
        return {Detail::HeadOfQueueDiscards, position == 0 ? 1.0 : 0};
    case AttributeId::PortRcvConCtrl:
        return {position == 0 ? Detail::ForwardMarks : Detail::BackwardMarks, 1};
    case AttributeId::PortSLRcvFECN:
        return {Detail::ForwardMarks, levelShare(field)};
    case AttributeId::PortSLRcvBECN:
        return {Detail::BackwardMarks, levelShare(field)};
    case AttributeId::PortXmitConCtrl:
        return {Detail::CongestedTicks, 1};
    case AttributeId::PortVLXmitTimeCong:
        return {Detail::CongestedTicks, levelShare(field)};
    default:
        return {};
    }
}

std::uint64_t optionalTotal(const Model& model, PortIndex port, AttributeId group, const Field& field)
{
    const SimulatedPort& end = model.ports[port];
    const FieldSource source = sourceOf(group, field, model.topology.port(port).enabledRate.lanes);
    return static_cast<std::uint64_t>(source.share *
                                      static_cast<double>(end.counts.total(source.quantity, model.seconds())));
}

/// perfquery cuts its output of the extended speed counters short when their values are long.
std::uint64_t distinctOptionalValue(PortIndex port, AttributeId group, const Field& field)
{
    if (field.bits == 2)
        return 1 + (port + *field.resetBit) % 2;
    if (group == AttributeId::PortExtendedSpeedsCounters || group == AttributeId::PortExtendedSpeedsCountersRsFec)
        return 1 + (port + *field.resetBit) % 97;
    return 1000 * static_cast<unsigned>(group) + 17 * *field.resetBit + port % 701;
}

std::uint64_t optionalValue(const Model& model, PortIndex port, const Attribute& group, std::size_t position)
{
    const Field& field = group.fields[position];
    const Mark* mark = model.ports[port].counts.findMark(group.id, position);
    const Mark initial{model.nodeOf(port).distinctValues ? distinctOptionalValue(port, group.id, field) : 0, 0};
    return (mark != nullptr ? *mark : initial).shownAt(optionalTotal(model, port, group.id, field), field.bits);
}

void addToField(const Field& field, std::span<std::uint8_t> data, std::uint64_t value)
{
    writeField(field, data, Mark{readField(field, data), 0}.shownAt(value, field.bits));
}

} // namespace

void addCounters(Model& model, PortIndex port, const Attribute& group, std::span<std::uint8_t> data)
{
    const PmaCapabilities& capabilities = model.nodeOf(port).profile.pma;
    if (const auto width = sweptWidthOf(group.id)) {
        const PortCounts& counts = model.ports[port].counts;
        const bool lacksSymbolErrors = *width == Width::Wide && model.nodeOf(port).profile.wideSymbolErrorsStayZero;
        for (const auto& [field, counter] : sweptFieldsOf(*width)) {
            const std::uint64_t value = counts.shown(counter, *width, field->bits, model.seconds());
            if (value != 0 && isSupported(*field, capabilities) &&
                !(lacksSymbolErrors && counter == Counter::SymbolErrors))
                addToField(*field, data, value);
        }
        return;
    }
    for (std::size_t position = 0; position < group.fields.size(); ++position) {
        if (const Field& field = group.fields[position];
            field.role == FieldRole::Counter && isSupported(field, capabilities))
            addToField(field, data, optionalValue(model, port, group, position));
    }
}

void showCounter(Model& model, PortIndex port, const Attribute& group, std::size_t field, std::uint64_t value)
{
    PortCounts& counts = model.ports[port].counts;
    const Field& described = group.fields[field];
    if (described.role != FieldRole::Counter)
        return;
    if (const auto width = sweptWidthOf(group.id))
        counts.show(std::ranges::find(sweptFieldsOf(*width), &described, &SweptField::field)->counter, *width, value,
                    model.seconds());
    else
        counts.setMark(group.id, field, {value, optionalTotal(model, port, group.id, described)});
}

void showInBothWidths(Model& model, PortIndex port, Counter counter, std::uint64_t value)
{
    for (const Width width : {Width::Narrow, Width::Wide})
        model.ports[port].counts.show(counter, width, value, model.seconds());
}

void resetCounters(Model& model, PortIndex port, const Attribute& group, std::uint64_t mask)
{
    const bool bothWidths = model.nodeOf(port).profile.resetsBothWidths && sweptWidthOf(group.id);
    for (std::size_t position = 0; position < group.fields.size(); ++position) {
        const Field& field = group.fields[position];
        if (!field.resetBit || (mask >> *field.resetBit & 1) == 0)
            continue;
        if (bothWidths)
            showInBothWidths(model, port, *findCounter(field.name), 0);
        else
            showCounter(model, port, group, position, 0);
    }
}

void showDistinctCounters(Model& model, PortIndex port)
{
    PortCounts& counts = model.ports[port].counts;
    for (const auto& [field, counter] : sweptFieldsOf(Width::Wide)) {
        const std::size_t index = indexOf(counter);
        if (isError(counter)) {
            // Thirteen errors, all below 15, where the narrowest stick.
            showInBothWidths(model, port, counter, 1 + (std::min(index, indexOf(Counter::XmitWait)) + port) % 13);
            continue;
        }
        const std::uint64_t past = counts.shown(counter, Width::Wide, field->bits, model.seconds());
        const std::uint64_t narrow = 1000003 * (index + 1) + 1009 * std::uint64_t{port};
        counts.show(counter, Width::Narrow, narrow, model.seconds());
        counts.show(counter, Width::Wide, past != 0 ? past : narrow, model.seconds());
    }
    // perfquery prints VL15Dropped in the place of the narrow QP1Dropped. Widths that differ are a finding, which a
    // running demo should have only where it is meant.
    const std::uint64_t dropped = counts.shown(Counter::Vl15Dropped, Width::Narrow, 16, model.seconds());
    counts.show(Counter::Qp1Dropped, Width::Narrow, dropped, model.seconds());
    if (!model.frozen)
        counts.show(Counter::Qp1Dropped, Width::Wide, dropped, model.seconds());
}

} // namespace ibscope::sim
