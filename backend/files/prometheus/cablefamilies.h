// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/prometheus/exposition.h"
#include "history/cables/cableend.h"

namespace ibscope {

/// A family of metrics that is written from a cable end. `labels` are those of its port.
struct CableFamily {
    const char* name = "";
    const char* help = "";
    void (*write)(FamilyLines& lines, const std::string& labels, const CableEnd& end, bool linkUp) = nullptr;
};

std::span<const CableFamily> cableFamilies();

} // namespace ibscope
