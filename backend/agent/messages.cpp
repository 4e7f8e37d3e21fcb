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
    member(5, &AgentSetup::noVendorReads);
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

} // namespace ibscope::schema

namespace ibscope {

namespace frames {

constexpr std::size_t headerSize = 4;

/// Time::min() stands for "since ever", for which 1970 does as well.
constexpr TimeRange times{Time(), Time(schema::longestDuration)};

template <typename Message>
std::string encode(const Message& message)
{
    std::string bytes;
    schema::Writer(bytes, times).write(message);
    return frameOf(bytes);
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

std::optional<Greeting> Greeting::find(std::string_view text, std::string_view mark)
{
    const std::size_t start = text.find(mark);
    const std::size_t end = text.find('\n', start);
    if (end == std::string_view::npos)
        return std::nullopt;
    const std::string_view line = text.substr(0, end).substr(start + mark.size(), 64);
    const std::string_view protocol = line.substr(0, line.find(' '));
    return Greeting{protocol, trimmed(line.substr(protocol.size())), text.substr(end + 1)};
}

std::string frameOf(std::string_view message)
{
    std::string bytes(frames::headerSize, '\0');
    writeBigEndian({reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size()}, 0,
                   static_cast<std::uint32_t>(message.size()));
    return bytes.append(message);
}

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
