// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ibscope {

/// What can be read without waiting, which may be empty; nothing once the other end has closed.
std::optional<std::string> readAvailable(int descriptor);

/// Bytes on their way into a descriptor that must not be waited for.
class Backlog {
public:
    void append(std::string_view bytes) { m_bytes += bytes; }
    std::size_t size() const { return m_bytes.size() - m_written; }

    /// False once the other end has closed. A pipe, unlike a socket, then raises SIGPIPE too.
    bool writeTo(int descriptor);

private:
    std::string m_bytes;
    std::size_t m_written = 0;
};

void stopBlocking(int descriptor);

} // namespace ibscope
