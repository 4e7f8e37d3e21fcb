// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/encoding.h"

namespace ibscope::attach {

namespace {

template <typename Message>
std::string framed(const Message& message)
{
    std::string bytes;
    schema::Writer(bytes).write(message);
    return frameOf(bytes);
}

} // namespace

schema::Reader readerFor(std::size_t size, std::size_t growth)
{
    const std::size_t room = std::min(growth * size + 65536, 4 * largestReply);
    return schema::Reader(
        {.admit = [room, taken = std::size_t{0}](std::size_t bytes) mutable { return (taken += bytes) <= room; },
         .times = store::sensibleTimes,
         .longestText = std::size_t{1} << 20,
         .openEnds = true});
}

std::string frameFor(const ToCollector& message)
{
    return framed(message);
}

std::string frameFor(const FromCollector& message)
{
    return framed(message);
}

schema::Outcome readFrame(std::string_view payload, ToCollector& message)
{
    return readerFor(payload.size(), 8).read(payload, message);
}

schema::Outcome readFrame(std::string_view payload, FromCollector& message)
{
    return readerFor(payload.size(), 8).read(payload, message);
}

std::string compressReply(std::string_view reply)
{
    const store::Bytes compressed = store::compress(bytesOf(reply));
    return {compressed.begin(), compressed.end()};
}

std::optional<store::Bytes> decompressReply(std::string_view compressed)
{
    if (store::unpackedSize(bytesOf(compressed)).value_or(0) > largestReply)
        return std::nullopt;
    return store::decompress(bytesOf(compressed));
}

tl::unexpected<Error> malformedReply()
{
    return failure("A reply of the collector is malformed.");
}

} // namespace ibscope::attach
