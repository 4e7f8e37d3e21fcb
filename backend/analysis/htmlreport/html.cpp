// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/htmlreport/html.h"

#include <algorithm>

namespace ibscope {

Html::Html(std::string_view text)
{
    for (const char character : printable(text)) {
        if (std::string_view("&<>\"'").find(character) == std::string_view::npos)
            m_markup += character;
        else
            m_markup += fmt::format("&#{};", static_cast<int>(character));
    }
}

Html Html::trusted(std::string markup)
{
    Html html;
    html.m_markup = std::move(markup);
    return html;
}

Html& Html::operator+=(const Html& more)
{
    m_markup += more.m_markup;
    return *this;
}

Html htmlElement(std::string_view opening, const Html& content)
{
    return Html::trusted(fmt::format("<{}>{}</{}>", opening, content.markup(), opening.substr(0, opening.find(' '))));
}

Html htmlTable(const std::vector<std::vector<Html>>& rows)
{
    std::vector<bool> used(rows.front().size());
    for (std::size_t column = 0; column < used.size(); ++column)
        used[column] = std::any_of(rows.begin() + 1, rows.end(), [&](const auto& row) { return !row[column].empty(); });
    const auto rowOf = [&](const std::vector<Html>& cells, std::string_view tag) {
        Html row;
        for (std::size_t column = 0; column < used.size(); ++column)
            row += used[column] ? htmlElement(tag, cells[column]) : Html();
        return htmlElement("tr", row) + Html::trusted("\n");
    };
    Html body;
    for (std::size_t row = 1; row < rows.size(); ++row)
        body += rowOf(rows[row], "td");
    return htmlElement("table", htmlElement("thead", rowOf(rows.front(), "th")) + htmlElement("tbody", body));
}

std::string reportTime(Time time)
{
    const std::string exact = formatTime(time);
    return fmt::format("{} {} UTC", exact.substr(0, 10), exact.substr(11, 8));
}

} // namespace ibscope
