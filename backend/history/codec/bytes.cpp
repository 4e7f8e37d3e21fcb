// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/bytes.h"

#include <zstd.h>

#include <algorithm>

namespace ibscope::store {

std::uint64_t ByteReader::get()
{
    const auto [value, size] = leadingNumber(m_rest);
    m_rest = m_rest.subspan(size);
    m_good = m_good && size > 0;
    return value;
}

std::size_t ByteReader::getCount()
{
    const std::uint64_t count = get();
    m_good = m_good && count <= m_rest.size();
    return m_good ? count : 0;
}

ByteView ByteReader::getBytes(std::uint64_t size)
{
    m_good = m_good && size <= m_rest.size();
    const ByteView bytes = m_rest.first(m_good ? size : 0);
    m_rest = m_rest.subspan(bytes.size());
    return bytes;
}

Blob makeBlob(Bytes bytes)
{
    bytes.shrink_to_fit();
    return std::make_shared<const Bytes>(std::move(bytes));
}

Bytes compress(ByteView plain)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    Bytes packed(ZSTD_compressBound(plain.size()));
    packed.resize(ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size()));
    return packed;
}

std::optional<std::size_t> unpackedSize(ByteView packed)
{
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    // A block of four bytes gives at most 128 KiB, so a larger size is a damaged one, and not worth the memory.
    constexpr std::size_t greatestRatio = ZSTD_BLOCKSIZE_MAX / 4;
    if (size > std::min(largestPiece, packed.size() * greatestRatio))
        return std::nullopt;
    return size;
}

std::optional<Bytes> decompress(ByteView packed)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const auto size = unpackedSize(packed);
    if (!size)
        return std::nullopt;
    Bytes plain(*size);
    if (ZSTD_decompressDCtx(context.get(), plain.data(), plain.size(), packed.data(), packed.size()) != *size)
        return std::nullopt;
    return plain;
}

} // namespace ibscope::store
