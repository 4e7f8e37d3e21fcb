// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/caller.h"

namespace ibscope::attach {

/// As Attachment::makeSource().
std::unique_ptr<Source> makeAttachedSource(std::shared_ptr<Caller> caller, bool responsesOnly);

} // namespace ibscope::attach
