// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <zlib.h>

#include <array>
#include <string>

namespace ibscope {

/// Compresses one text piece by piece.
class GzipStream {
public:
    GzipStream()
    {
        // The higher levels take several times as long, and a large fabric's scrape must end within its timeout.
        constexpr int level = 1;
        constexpr int withGzipHeader = 16;
        constexpr int usualMemoryLevel = 8;
        deflateInit2(&m_stream, level, Z_DEFLATED, MAX_WBITS + withGzipHeader, usualMemoryLevel, Z_DEFAULT_STRATEGY);
    }
    GzipStream(const GzipStream&) = delete;
    GzipStream& operator=(const GzipStream&) = delete;
    ~GzipStream() { deflateEnd(&m_stream); }

    /// Appends to `output` what is ready, which after the last piece is all. False if zlib got no memory.
    bool compress(std::string& piece, bool isLast, std::string& output)
    {
        m_stream.next_in = reinterpret_cast<Bytef*>(piece.data());
        m_stream.avail_in = static_cast<uInt>(piece.size());
        std::array<char, 16 << 10> room{};
        do {
            m_stream.next_out = reinterpret_cast<Bytef*>(room.data());
            m_stream.avail_out = room.size();
            if (deflate(&m_stream, isLast ? Z_FINISH : Z_NO_FLUSH) == Z_STREAM_ERROR)
                return false;
            output.append(room.data(), room.size() - m_stream.avail_out);
        } while (m_stream.avail_out == 0);
        return true;
    }

private:
    z_stream m_stream{};
};

} // namespace ibscope
