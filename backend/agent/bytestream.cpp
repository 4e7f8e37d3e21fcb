// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/bytestream.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace ibscope {

std::optional<std::string> readAvailable(int descriptor)
{
    std::array<char, 65536> buffer; // NOLINT(*-member-init): filling it would cost more than the read
    const ssize_t size = read(descriptor, buffer.data(), buffer.size());
    if (size > 0)
        return std::string(buffer.data(), static_cast<std::size_t>(size));
    return size < 0 && (errno == EAGAIN || errno == EINTR) ? std::optional<std::string>("") : std::nullopt;
}

bool Backlog::writeTo(int descriptor)
{
    while (size() > 0) {
        ssize_t written = send(descriptor, m_bytes.data() + m_written, size(), MSG_NOSIGNAL);
        if (written < 0 && errno == ENOTSOCK)
            written = write(descriptor, m_bytes.data() + m_written, size());
        if (written < 0)
            return errno == EAGAIN || errno == EINTR;
        m_written += static_cast<std::size_t>(written);
        if (m_written >= size())
            m_bytes.erase(0, std::exchange(m_written, 0));
    }
    return true;
}

void stopBlocking(int descriptor)
{
    fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | O_NONBLOCK);
}

} // namespace ibscope
