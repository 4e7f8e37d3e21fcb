// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/linewarnings.h"

#include "base/text.h"

namespace ibscope {
namespace {

constexpr std::size_t mostListedWarnings = 1000;
constexpr std::size_t longestQuotation = 100;

} // namespace

LineWarnings::LineWarnings(std::string_view fileName) : m_fileName(printable(fileName)) {}

void LineWarnings::add(std::size_t line, std::string_view problem)
{
    if (m_warnings.size() < mostListedWarnings)
        m_warnings.push_back(localized("{}, line {}: {}", m_fileName, line, problem));
    else
        ++m_unlisted;
}

void LineWarnings::addUnreadable(std::size_t line, std::string_view text)
{
    if (m_warnings.size() < mostListedWarnings)
        add(line, localized("not understood and left out: {}", printable(trimmed(text).substr(0, longestQuotation))));
    else
        ++m_unlisted;
}

std::vector<std::string> LineWarnings::take() &&
{
    if (m_unlisted > 0)
        m_warnings.push_back(localized("{}: further lines with problems: {}.", m_fileName, m_unlisted));
    return std::move(m_warnings);
}

} // namespace ibscope
