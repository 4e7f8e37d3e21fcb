// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ibscope {

/// What a reader has to say about single lines of a file. Past a thousand it only counts them.
class LineWarnings {
public:
    explicit LineWarnings(std::string_view fileName);

    /// Lines count from 1.
    void add(std::size_t line, std::string_view problem);

    /// Quotes the start of the line, so it is not for files that may hold keys.
    void addUnreadable(std::size_t line, std::string_view text);

    const std::string& fileName() const { return m_fileName; }
    std::vector<std::string> take() &&;

private:
    std::string m_fileName;
    std::vector<std::string> m_warnings;
    std::size_t m_unlisted = 0;
};

} // namespace ibscope
