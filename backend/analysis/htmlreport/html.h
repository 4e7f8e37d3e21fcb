// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <vector>

namespace ibscope {

/// Markup. Any text that is added to it is escaped, so outside text cannot become a tag.
class Html {
public:
    Html() = default;
    Html(std::string_view text);
    Html(const std::string& text) : Html(std::string_view(text)) {}
    Html(const char* text) : Html(std::string_view(text)) {}

    /// For the program's own markup only.
    static Html trusted(std::string markup);

    Html& operator+=(const Html& more);
    friend Html operator+(Html first, const Html& second) { return std::move(first += second); }

    bool empty() const { return m_markup.empty(); }
    const std::string& markup() const { return m_markup; }

private:
    std::string m_markup;
};

/// `opening` is a tag's name with any attributes, as in "td class='n'". It is the program's own.
Html htmlElement(std::string_view opening, const Html& content);

/// The first row is the heading. A column that is empty in all others is left out.
Html htmlTable(const std::vector<std::vector<Html>>& rows);

/// "2027-01-02 03:04:05 UTC".
std::string reportTime(Time time);

} // namespace ibscope
