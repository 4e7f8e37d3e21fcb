// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "files/export/export.h"
#include "sources/options.h"

#include <optional>

namespace ibscope {

// For Option::apply. The target must outlive the option.

/// --format text|json.
Option textOrJsonOption(bool& json);

/// --format text|csv|json.
Option exportFormatOption(ExportFormat& format);

/// A time as parseTime() takes it; "start" gives Time::min() and "end" Time::max().
Result<Time> parseTimeOrEnd(std::string_view text);

} // namespace ibscope
