// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/linewarnings.h"

#include <algorithm>

namespace ibscope {
namespace {

constexpr std::size_t mostListedLines = 10;
constexpr std::size_t longestQuotation = 100;

} // namespace

LineWarnings::LineWarnings(std::string_view fileName) : m_fileName(printable(fileName)) {}

void LineWarnings::addFormatted(std::size_t line, const char* complaint, fmt::format_args arguments)
{
    auto known = std::ranges::find(m_complaints, std::string_view(complaint), &Complaint::pattern);
    if (known == m_complaints.end())
        known = m_complaints.insert(known, Complaint{complaint, formatLocalized(complaint, arguments), {}});
    if (++known->count <= mostListedLines)
        known->lines.push_back(line);
}

void LineWarnings::addUnknownLine(std::size_t line, std::string_view text, bool describesFabric)
{
    const std::string start = printable(trimmed(text).substr(0, longestQuotation));
    if (describesFabric)
        addUnread(line, translatable("not understood and left out: {}"), start);
    else
        add(line, translatable("skipped, as it describes no node or link: {}"), start);
}

std::vector<std::string> LineWarnings::messages() const
{
    std::vector<std::string> messages;
    messages.reserve(m_complaints.size());
    for (const auto& [pattern, text, lines, count] : m_complaints) {
        std::string message = localized("{}, line {}: {}", m_fileName, lines.front(), text);
        const std::string others = fmt::to_string(fmt::join(lines.begin() + 1, lines.end(), ", "));
        if (count > lines.size())
            message = localized("{} (likewise line {} and {} more)", message, others, count - lines.size());
        else if (count > 1)
            message = localized("{} (likewise line {})", message, others);
        messages.push_back(std::move(message));
    }
    return messages;
}

} // namespace ibscope
