// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/registerreplies.h"

#include "base/text.h"
#include "catalog/amounts.h"
#include "polling/registers/registerread.h"

#include <algorithm>

namespace ibscope::test {
namespace {

/// A scan of every local port, and the longest reading after it.
constexpr std::size_t mostMadsInReading = 2 * 254 + 100;

class MadeUpDevice {
public:
    explicit MadeUpDevice(std::string_view input) : m_input(input) {}

    std::uint8_t nextByte() { return static_cast<std::uint8_t>(m_input[m_taken++ % m_input.size()]); }

    /// Most replies are well-formed and repeat the query, so that the reading goes on.
    MadReply answer(const MadRequest& request)
    {
        const std::uint8_t kind = nextByte();
        const Time time(std::chrono::seconds(1'800'000'000 + m_taken));
        if (kind >= 0xfc) {
            constexpr std::array<std::pair<Outcome, std::uint16_t>, 4> failures{
                {{Outcome::NoReply, 0}, {Outcome::Rejected, 0x1c}, {Outcome::Rejected, 0x14}, {Outcome::Malformed, 0}}};
            return {failures[kind & 3].first, failures[kind & 3].second, time};
        }
        std::ranges::generate(m_mad, [this] { return nextByte(); });
        if (request.data.empty() && kind < 0xf0)
            m_mad[161] |= 0x10;
        const auto repeat = [&](std::size_t byte) { m_mad[registerOffset + byte] = request.data[4 + byte]; };
        if (!request.data.empty() && kind < 0xf0) {
            repeat(1);
            if (request.modifier == 0x5008 || request.modifier == 0x9014)
                repeat(3);
            if (request.modifier == 0x5031)
                repeat(7);
            if (request.modifier == 0x500a && kind < 0x80)
                writeBigEndian<std::uint16_t>(m_mad, registerOffset + 2, request.data[5]);
            if (request.modifier == 0x9014 && kind < 0x80)
                m_mad[registerOffset + 0x10] = kind < 0x40 ? 0x19 : 0x11;
            for (std::size_t lane = 0; request.modifier == 0x5002 && kind < 0x80 && lane < 4; ++lane)
                m_mad[registerOffset + 7 + 4 * lane] = 9;
        }
        return {Outcome::Answered, 0, time, m_mad};
    }

private:
    std::string_view m_input;
    std::size_t m_taken = 0;
    MadBytes m_mad{};
};

std::string flawInRead(const RegisterRead& read)
{
    const Reading& reading = read.reading;
    const Attribute& asked = attribute(reading.attribute);
    const std::size_t fields = reading.state == SampleState::Valid ? asked.fields.size() : 0;
    if (reading.values.size() != fields || reading.states.size() != fields)
        return "a valid reading has every field, and any other has none";
    for (std::size_t i = 0; i < fields; ++i) {
        const Field& field = asked.fields[i];
        if (reading.values[i] > (hasValue(reading.states[i]) ? allOnes(field.bits) : 0) ||
            wordsOf(describeField(asked, i, reading.values)).empty())
            return field.name + " fits its field and has words";
    }
    for (const Fact& each : read.facts.list) {
        if (each.text != printable(each.text))
            return each.name + " is printable";
    }
    return {};
}

} // namespace

std::string flawWithRegisterReplies(std::string_view input)
{
    MadeUpDevice device(input);
    const std::uint8_t shape = device.nextByte();
    const Node node{.guid = 1,
                    .type = (shape & 1) != 0 ? NodeType::Switch : NodeType::Adapter,
                    .deviceId = static_cast<std::uint16_t>(54000 + (shape & 6)),
                    .ports = std::vector<PortIndex>(2U + (shape & 0xf8U))};
    DeviceRegisterNotes notes;
    ParameterNames names;
    for (int round = 0; round < 2; ++round) {
        for (const Attribute& each : allAttributes()) {
            RegisterReplies replies(notes.lacking);
            while (each.madClass == MadClass::Vendor) {
                RegisterRead read{node, 1, replies, notes, names, {0, each.id}};
                readRegisters(read);
                if (!replies.wanted()) {
                    if (std::string flaw = flawInRead(read); !flaw.empty())
                        return flaw;
                    break;
                }
                MadRequest request;
                encodeQuery(*replies.wanted(), request);
                if (!onlyReads(request) || replies.count() > mostMadsInReading)
                    return "a reading ends, and only reads";
                replies.add(device.answer(request));
            }
        }
    }
    const auto isPort = [&](const auto& label) { return label.first >= 1 && label.first <= node.portCount(); };
    return std::ranges::all_of(notes.newLabels, isPort) ? "" : "labels are of ports that exist";
}

} // namespace ibscope::test
