// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <cstdint>
#include <vector>

namespace ibscope {

/// What a reader has to say about single lines of a file, which count from 1. A complaint is a translatable() pattern,
/// and all lines with the same one share a message.
class LineWarnings {
public:
    explicit LineWarnings(std::string_view fileName);

    /// For an oddity that costs no node, link or counter.
    template <typename... Arguments>
    void add(std::size_t line, const char* complaint, const Arguments&... arguments)
    {
        addFormatted(line, complaint, fmt::make_format_args(arguments...));
    }

    /// For what the file says, or should say, of the fabric and cannot be read.
    template <typename... Arguments>
    void addUnread(std::size_t line, const char* complaint, const Arguments&... arguments)
    {
        ++m_unread;
        add(line, complaint, arguments...);
    }

    /// Quotes the start of the line, so it is not for files that may hold keys.
    void addUnknownLine(std::size_t line, std::string_view text, bool describesFabric);

    const std::string& fileName() const { return m_fileName; }
    std::uint32_t unreadLines() const { return m_unread; }
    std::vector<std::string> messages() const;

private:
    struct Complaint {
        std::string_view pattern;
        /// About the first of the lines.
        std::string text;
        /// The first few.
        std::vector<std::size_t> lines;
        std::size_t count = 0;
    };

    void addFormatted(std::size_t line, const char* complaint, fmt::format_args arguments);

    std::string m_fileName;
    std::vector<Complaint> m_complaints;
    std::uint32_t m_unread = 0;
};

} // namespace ibscope
