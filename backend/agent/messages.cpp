// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/messages.h"

#include "schema/commands.h"
#include "schema/reader.h"
#include "schema/writer.h"

#include <algorithm>
#include <utility>

namespace ibscope::schema {

constexpr void describe(Of<AgentSetup>, auto member)
{
    member(1, &AgentSetup::adapter);
    member(2, &AgentSetup::keys);
    member(3, &AgentSetup::discovery);
    member(4, &AgentSetup::timeout);
}

constexpr void describe(Of<Receipt>, auto member)
{
    member(1, &Receipt::frames);
}

constexpr void describe(Of<UnknownMessage>, auto member)
{
    member(untagged, &UnknownMessage::request);
}

constexpr void describe(Of<Welcome>, auto member)
{
    member(1, &Welcome::now);
    member(2, &Welcome::allowsWrites);
}

constexpr void describe(Of<Heartbeat>, auto) {}

constexpr void describe(Of<SweepDelta>, auto member)
{
    member(1, &SweepDelta::started);
    member(2, &SweepDelta::finished);
    member(3, &SweepDelta::portsAsked);
    member(4, &SweepDelta::portsAnswered);
    member(5, &SweepDelta::madsSent);
    member(6, &SweepDelta::afterPause);
    member(7, &SweepDelta::samples);
}

} // namespace ibscope::schema

namespace ibscope {

namespace frames {

constexpr std::size_t headerSize = 4;

/// Time::min() stands for "since ever", for which 1970 does as well.
constexpr TimeRange times{Time(), Time(schema::longestDuration)};

template <typename Message>
std::string encode(const Message& message)
{
    std::string bytes(headerSize, '\0');
    schema::Writer(bytes, times).write(message);
    writeBigEndian({reinterpret_cast<std::uint8_t*>(bytes.data()), headerSize}, 0,
                   static_cast<std::uint32_t>(bytes.size() - headerSize));
    return bytes;
}

/// For a message of a later version, `standIn` builds a substitute from the members that could be read.
template <typename Message, typename StandIn>
Result<Message> decode(std::string_view payload, Duration shift, StandIn standIn)
{
    // Limits what a hostile message can allocate: no real one takes 32 times its size in memory.
    const std::size_t room = std::min(32 * payload.size() + 65536, 4 * largestFrameFromAgent);
    std::size_t taken = 0;
    schema::Reader reader({.admit = [&](std::size_t bytes) { return (taken += bytes) <= room; },
                           .times = times,
                           .shift = shift,
                           .longestText = 65536,
                           .mostElements = 4 * mostRemotePorts});
    Message message;
    const schema::Outcome outcome = reader.read(payload, message);
    if (outcome == schema::Outcome::Malformed)
        return failure("A frame is malformed.");
    if (outcome == schema::Outcome::Unknown)
        return Message(standIn(message));
    return message;
}

} // namespace frames

std::string encodeFrame(const ToAgent& message)
{
    return frames::encode(message);
}

std::string encodeFrame(const FromAgent& message)
{
    return frames::encode(message);
}

Result<ToAgent> decodeToAgent(std::string_view payload)
{
    return frames::decode<ToAgent>(payload, {}, [](const ToAgent& understood) {
        const auto* request = std::get_if<Request>(std::get_if<Command>(&understood));
        return UnknownMessage{request ? request->id : 0};
    });
}

Result<FromAgent> decodeFromAgent(std::string_view payload, Duration shift)
{
    return frames::decode<FromAgent>(payload, shift, [](const FromAgent&) { return Heartbeat{}; });
}

void FrameSplitter::append(std::string_view bytes)
{
    m_bytes.erase(0, std::exchange(m_taken, 0));
    m_bytes += bytes;
}

Result<std::optional<std::string_view>> FrameSplitter::next()
{
    const std::string_view rest = std::string_view(m_bytes).substr(m_taken);
    if (rest.size() < frames::headerSize)
        return std::nullopt;
    const std::size_t length =
        readBigEndian<std::uint32_t>({reinterpret_cast<const std::uint8_t*>(rest.data()), rest.size()}, 0);
    if (length > m_largestFrame)
        return failure("A frame of {} bytes is over the limit of {}.", length, m_largestFrame);
    if (rest.size() < frames::headerSize + length)
        return std::nullopt;
    m_taken += frames::headerSize + length;
    return rest.substr(frames::headerSize, length);
}

} // namespace ibscope
