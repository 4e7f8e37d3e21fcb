// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/messages.h"

#include "agent/encoding.h"
#include "agent/members.h"

#include <algorithm>
#include <map>
#include <utility>

namespace ibscope {

namespace frames {

constexpr std::size_t headerSize = 4;
constexpr std::size_t mostElements = 4 * mostRemotePorts;
constexpr std::size_t longestText = 65536;

template <typename Value>
concept Scalar = std::is_enum_v<Value> || std::is_unsigned_v<Value>;

template <typename Value>
concept Composite = requires(Value& value) { members(value); };

class Writer {
public:
    std::string bytes = std::string(headerSize, '\0');

    void put(Scalar auto value) { appendNumber(bytes, static_cast<std::uint64_t>(value)); }
    void put(Duration duration) { put(static_cast<std::uint64_t>(duration.count())); }
    /// Time::min() stands for "since ever", for which 1970 does as well.
    void put(Time time) { put(std::clamp(time.time_since_epoch(), {}, NumberReader::longestDuration)); }
    void put(const PackedSamples& samples) { put(samples.bytes); }

    void put(const std::string& text)
    {
        put(text.size());
        bytes += text;
    }

    template <typename Value>
    void put(const std::optional<Value>& value)
    {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <typename Element>
    void put(const std::vector<Element>& elements)
    {
        put(elements.size());
        for (const Element& element : elements)
            put(element);
    }

    void put(const std::map<Guid, std::uint64_t>& keys)
    {
        put(std::vector<std::pair<Guid, std::uint64_t>>(keys.begin(), keys.end()));
    }

    template <typename... Alternatives>
    void put(const std::variant<Alternatives...>& value)
    {
        put(value.index());
        std::visit([this](const auto& alternative) { this->put(alternative); }, value);
    }

    /// One list of members serves reading and writing; nothing is changed here.
    template <Composite Value>
    void put(const Value& value)
    {
        std::apply([&](const auto&... each) { (this->put(each), ...); }, members(const_cast<Value&>(value)));
    }
};

class Reader {
public:
    NumberReader input;
    Duration shift{0};

    template <Scalar Value>
    void get(Value& value)
    {
        if constexpr (std::is_enum_v<Value>) {
            value = static_cast<Value>(input.number(0xff));
            input.require(isSound(value));
        } else {
            value = static_cast<Value>(input.number(std::numeric_limits<Value>::max()));
        }
    }

    void get(Duration& duration) { duration = Duration(input.number(NumberReader::longestDuration.count())); }
    void get(Time& time) { time = Time(Duration(input.number(NumberReader::longestDuration.count()))) + shift; }
    void get(std::string& text) { text = printable(input.take(input.count(longestText))); }
    void get(PackedSamples& samples) { samples.bytes = input.take(input.count(largestFrameFromAgent)); }

    template <typename Value>
    void get(std::optional<Value>& value)
    {
        if (input.number(1) != 0)
            get(value.emplace());
    }

    template <typename Element>
    void get(std::vector<Element>& elements)
    {
        for (std::size_t left = input.count(mostElements); left > 0 && !input.faulty(); --left)
            get(elements.emplace_back());
    }

    void get(std::map<Guid, std::uint64_t>& keys)
    {
        std::vector<std::pair<Guid, std::uint64_t>> entries;
        get(entries);
        keys.insert(entries.begin(), entries.end());
    }

    template <typename... Alternatives>
    void get(std::variant<Alternatives...>& value)
    {
        const std::size_t chosen = input.number(sizeof...(Alternatives) - 1);
        std::size_t index = 0;
        ((index++ == chosen ? get(value.template emplace<Alternatives>()) : void()), ...);
    }

    template <Composite Value>
    void get(Value& value)
    {
        std::apply([&](auto&... each) { (this->get(each), ...); }, members(value));
        if constexpr (requires { isSound(value); })
            input.require(!input.faulty() && isSound(value));
    }
};

template <typename Message>
std::string encode(const Message& message)
{
    Writer writer;
    writer.put(message);
    writeBigEndian({reinterpret_cast<std::uint8_t*>(writer.bytes.data()), headerSize}, 0,
                   static_cast<std::uint32_t>(writer.bytes.size() - headerSize));
    return std::move(writer.bytes);
}

template <typename Message>
Result<Message> decode(std::string_view payload, Duration shift)
{
    Reader reader{NumberReader(payload), shift};
    Message message;
    reader.get(message);
    if (!reader.input.readExactly())
        return failure("A frame is malformed.");
    return message;
}

} // namespace frames

std::string protocolName()
{
    constexpr int revision = 1;
    std::size_t fields = 0;
    for (const Attribute& each : allAttributes())
        fields += each.fields.size();
    return fmt::format("{}.{}", revision, fields);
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
    return frames::decode<ToAgent>(payload, {});
}

Result<FromAgent> decodeFromAgent(std::string_view payload, Duration shift)
{
    return frames::decode<FromAgent>(payload, shift);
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
