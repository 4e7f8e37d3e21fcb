// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <fmt/compile.h>

#include <optional>
#include <utility>

namespace ibscope {

using ExposedValue = std::optional<double>;

inline std::string escapedForMetrics(std::string_view text, std::string_view special)
{
    std::string escaped;
    for (const char each : printable(text)) {
        if (special.find(each) != std::string_view::npos)
            escaped += '\\';
        escaped += each;
    }
    return escaped;
}

inline std::string metricLabel(std::string_view name, std::string_view value)
{
    return fmt::format("{}=\"{}\"", name, escapedForMetrics(value, "\\\""));
}

/// Appends the samples of one family of metrics.
class FamilyLines {
public:
    FamilyLines(std::string& text, std::string_view name, std::string_view header, bool& announced)
        : m_text(text), m_name(name), m_header(header), m_announced(announced)
    {
    }

    /// `value` is text, and may end in a timestamp. A metric with no samples is not even announced.
    void addText(std::string_view labels, std::string_view value)
    {
        if (!std::exchange(m_announced, true))
            m_text += m_header;
        m_text += m_name;
        if (!labels.empty())
            m_text.append("{").append(labels).append("}");
        m_text.append(" ").append(value).push_back('\n');
    }

    void add(std::string_view labels, ExposedValue value)
    {
        if (value)
            addText(labels, fmt::format(FMT_COMPILE("{}"), *value));
    }

private:
    std::string& m_text;
    std::string_view m_name;
    std::string_view m_header;
    bool& m_announced;
};

} // namespace ibscope
