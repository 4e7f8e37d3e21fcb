// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/servedcollector.h"

namespace ibscope {

Result<void> serveAttachment(int /*descriptor*/, ServedCollector& /*collector*/, const std::stop_token& /*stop*/)
{
    return failure("This version cannot serve clients.");
}

void refuseAttachment(int /*descriptor*/, const Error& /*reason*/) {}

} // namespace ibscope
