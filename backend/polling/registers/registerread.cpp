// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/registers/registerread.h"

#include "base/text.h"
#include "polling/counters/decoding.h"

#include <algorithm>

namespace ibscope {
namespace {

unsigned lastLocalPort(const Node& node)
{
    constexpr std::uint16_t quantum = 54000;
    constexpr std::uint16_t quantum2 = 54002;
    if (node.deviceId <= quantum2)
        return node.deviceId == quantum2 ? 130 : node.deviceId == quantum ? 82 : 36;
    return std::clamp(node.portCount() + 2U, 148U, 254U);
}

/// Empty for a port without a cage.
std::string cageLabelOf(const RegisterReply& pllp)
{
    const std::uint32_t cage = pllp.bits(0, 9, 0);
    const bool sharesCage = pllp.bits(4, 27, 24) > 0;
    const std::uint32_t placeInCage = pllp.bits(4, 11, 8);
    const bool forManagement = pllp.bits(0x0c, 16, 16) != 0;
    if (cage == 0 || forManagement || (sharesCage && placeInCage == 0))
        return {};
    std::string label = fmt::format("1/{}", cage);
    if (sharesCage)
        label += fmt::format("/{}", placeInCage);
    if (pllp.bits(4, 19, 16) > 0)
        label += fmt::format("/{}", pllp.bits(4, 3, 0) + 1);
    return label;
}

/// A switch's registers have their own numbers for its ports. False while a reply is missing.
bool findLocalPorts(RegisterRead& read)
{
    DeviceRegisterNotes& device = read.device;
    if (!read.node.isSwitch()) {
        // Registers number an adapter's port 1. How they number a second port is unknown, so it gets none.
        read.port().localPort = read.portNumber == 1 ? 1 : 0;
        return true;
    }
    for (; device.localPortsScanned < lastLocalPort(read.node); ++device.localPortsScanned) {
        const unsigned local = device.localPortsScanned + 1;
        const RegisterReply& plib = read.replies.to({Register::Plib, {localPortBits(local)}});
        if (plib.missing())
            return false;
        const std::uint32_t found = plib.bits(0, 9, 0);
        const auto number = static_cast<std::uint8_t>(found);
        if (found == 0 || found > read.node.portCount() || device.port(number).localPort != 0)
            continue;
        const RegisterReply& pllp = read.replies.to({Register::Pllp, {localPortBits(local)}});
        if (pllp.missing())
            return false;
        device.port(number).localPort = static_cast<std::uint8_t>(local);
        device.newLabels.emplace_back(number, cageLabelOf(pllp));
    }
    return true;
}

void readBitErrors(RegisterRead& read)
{
    if (!read.take(read.ofPort(Register::Ppcnt, ppcnt::bitErrorGroup)))
        return;
    // Counters that were cleared may have grown past their last values since.
    Reading& reading = read.reading;
    const Time before = std::exchange(read.port().bitErrorsAt, reading.time);
    const double sinceClear = static_cast<double>(valueOf(reading, "MillisecondsSinceClear")) / 1000;
    if (before < reading.time && sinceClear > 0 && sinceClear < 0.9 * toSeconds(reading.time - before))
        markAllReset(reading);
}

void readFecHistogram(RegisterRead& read)
{
    auto& histogram = read.port().histogram;
    if (!histogram) {
        const RegisterReply& pphcr = read.ofPort(Register::Pphcr);
        if (pphcr.missing())
            return;
        histogram = {static_cast<std::uint8_t>(pphcr.bits(0, 31, 28)),
                     static_cast<std::uint8_t>(pphcr.bits(4, 23, 16))};
        for (unsigned bin = 0; bin < fecBinCount; ++bin)
            histogram->mostErrors[bin] = static_cast<std::uint8_t>(pphcr.bits(0x10 + 4 * bin, 21, 16));
    }
    if (histogram->type == 0) {
        histogram.reset();
        read.reading.state = SampleState::Unsupported;
        return;
    }
    if (!read.take(read.ofPort(Register::Ppcnt, ppcnt::histogramGroup)))
        return;
    read.set("FecType", histogram->type);
    for (unsigned bin = 0; bin < fecBinCount; ++bin) {
        if (bin < histogram->bins)
            read.set("FecBinMostErrors0", histogram->mostErrors[bin], bin);
        else
            read.set("FecBin0", std::nullopt, bin);
    }
}

void readDiagnosis(RegisterRead& read)
{
    constexpr std::size_t messageOffset = 0x14;
    constexpr std::size_t registerSize = 256;
    const RegisterReply& first = read.ofPort(Register::Pddr, 0, pddr::diagnosisPage);
    if (!read.take(first))
        return;
    if (valueOf(read.reading, "DiagnosisCode") == 0)
        return read.addFact(fact::diagnosis, {});
    const auto start = first.bytes(messageOffset, registerBlockSize - messageOffset);
    std::vector<std::uint8_t> message(start.begin(), start.end());
    if (std::ranges::count(message, 0) == 0) {
        const RegisterReply& second = read.ofPort(Register::Pddr, 0, pddr::diagnosisPage, 1);
        if (read.failsWithout(second))
            return;
        std::ranges::copy(second.bytes(0, registerSize - registerBlockSize), std::back_inserter(message));
    }
    read.addFact(fact::diagnosis, RegisterReply::textOf(message));
}

} // namespace

PortRegisterNotes& DeviceRegisterNotes::port(std::uint8_t number)
{
    ports.resize(std::max<std::size_t>(ports.size(), number + 1U));
    return ports[number];
}

const RegisterReply& RegisterRead::ofPort(Register id, std::uint32_t first, std::uint32_t second,
                                          std::uint16_t block) const
{
    return replies.to({id, {localPortBits(port().localPort) | first, second}, block});
}

bool RegisterRead::take(const RegisterReply& reply)
{
    reading.state = reply.state;
    if (!reply.valid())
        return false;
    reading.time = reply.time;
    decodeReading(reading, reply.mad, {}, false);
    return true;
}

bool RegisterRead::failsWithout(const RegisterReply& reply)
{
    if (reply.missing())
        reading = {reading.port, reading.attribute, 0, reading.time};
    return reply.missing();
}

void RegisterRead::set(std::string_view name, std::optional<std::uint64_t> value, std::size_t offset)
{
    const std::size_t field = fieldIndex(reading.attribute, name) + offset;
    reading.values[field] = value.value_or(0);
    reading.states[field] = value ? SampleState::Valid : SampleState::Unsupported;
}

void RegisterRead::addFact(const char* name, std::string text)
{
    const bool ofNode = reading.attribute == AttributeId::GeneralInfo;
    facts.list.push_back({{node.guid, ofNode ? std::uint8_t{0} : portNumber}, name, std::move(text)});
}

void readRegisters(RegisterRead& read)
{
    const AttributeId id = read.reading.attribute;
    if (id == AttributeId::GeneralInfo)
        return readGeneralInfo(read);
    if (!read.device.hasRegisters)
        learnOfDevice(read);
    const bool ofPort = attribute(id).perPort || id == AttributeId::CongestionAlgorithm;
    if (!read.device.hasRegisters || (*read.device.hasRegisters && ofPort && !findLocalPorts(read)))
        return;
    if (!*read.device.hasRegisters || (ofPort && read.port().localPort == 0)) {
        read.reading.state = SampleState::Unsupported;
        return;
    }
    switch (id) {
    case AttributeId::ChipSensor:
        return readChipSensor(read);
    case AttributeId::Fans:
        return readFans(read);
    case AttributeId::CongestionAlgorithm:
        return readCongestionAlgorithm(read);
    case AttributeId::Module:
        return readModule(read);
    case AttributeId::BitErrors:
        return readBitErrors(read);
    case AttributeId::FecHistogram:
        return readFecHistogram(read);
    case AttributeId::LinkDiagnosis:
        return readDiagnosis(read);
    case AttributeId::Retransmission:
        read.take(read.ofPort(Register::Ppcnt, ppcnt::retransmissionGroup));
        break;
    case AttributeId::LastLinkDown:
        read.take(read.ofPort(Register::Pddr, 0, pddr::linkDownPage));
        break;
    default:
        break;
    }
}

} // namespace ibscope
