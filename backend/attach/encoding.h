// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/replyschema.h"
#include "history/codec/sensibletimes.h"
#include "schema/reader.h"
#include "schema/writer.h"

namespace ibscope::attach {

/// Makes a message of any value.
template <typename Value>
struct Boxed {
    Value value{};
};

} // namespace ibscope::attach

namespace ibscope::schema {

template <typename Value>
constexpr void describe(Of<attach::Boxed<Value>>, auto member)
{
    member(1, &attach::Boxed<Value>::value);
}

} // namespace ibscope::schema

namespace ibscope::attach {

inline store::ByteView bytesOf(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// It refuses a message that takes more than `growth` times its `size` in memory.
schema::Reader readerFor(std::size_t size, std::size_t growth);

std::string frameFor(const ToCollector& message);
std::string frameFor(const FromCollector& message);
/// With Outcome::Unknown, `message` has the members that could be understood.
schema::Outcome readFrame(std::string_view payload, ToCollector& message);
schema::Outcome readFrame(std::string_view payload, FromCollector& message);

std::string compressReply(std::string_view reply);
/// Absent if it is damaged or larger than largestReply.
std::optional<store::Bytes> decompressReply(std::string_view compressed);

template <typename Value>
std::string encodeReply(Value value)
{
    std::string bytes;
    schema::Writer(bytes).write(Boxed<Value>{std::move(value)});
    return bytes;
}

tl::unexpected<Error> malformedReply();

/// Nothing for a reply that only a later version understands.
template <typename Value>
Result<std::optional<Value>> decodeReply(std::string_view compressed)
{
    const auto bytes = decompressReply(compressed);
    if (!bytes)
        return malformedReply();
    Boxed<Value> reply;
    const schema::Outcome outcome =
        readerFor(bytes->size(), 32).read({reinterpret_cast<const char*>(bytes->data()), bytes->size()}, reply);
    if (outcome == schema::Outcome::Malformed)
        return malformedReply();
    if (outcome == schema::Outcome::Unknown)
        return std::optional<Value>();
    return std::optional<Value>(std::in_place, std::move(reply.value));
}

} // namespace ibscope::attach
