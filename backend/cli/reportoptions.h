// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"
#include "base/time.h"
#include "files/export/export.h"
#include "sources/options.h"

#include <optional>

namespace ibscope {

// For Option::apply. The target must outlive the option.

/// `parse` gives a Result.
template <typename Target, typename Parse>
std::function<Result<void>(std::string_view)> setsParsed(Target& target, Parse parse)
{
    return
        [&target, parse](std::string_view text) { return parse(text).map([&](const auto& value) { target = value; }); };
}

/// Bytes, or a whole number with K, M, G or T.
Result<std::uint64_t> parseByteSize(std::string_view text);

/// --format text|json.
Option textOrJsonOption(bool& json);

/// --format text|csv|json.
Option exportFormatOption(ExportFormat& format);

/// --thresholds FILE, and what it names; for an empty path, the system's.
Option thresholdsOption(std::string& path);
Result<ErrorThresholds> readChosenThresholds(const std::string& path);

/// A time as parseTime() takes it; "start" gives Time::min() and "end" Time::max().
Result<Time> parseTimeOrEnd(std::string_view text);

} // namespace ibscope
