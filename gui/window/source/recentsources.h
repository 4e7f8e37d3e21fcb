// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sources/sourcespec.h"

#include <QStringList>

namespace ibscope {

/// The options that open the same source from any folder. They hold no keys, names or thresholds.
QStringList argumentsOfSource(const SourceSpec& spec);

/// The newest first, in all windows.
std::vector<SourceSpec> recentSources();
/// Leaves out standard input, and the demo and the usual adapter, which are always on offer.
void rememberSource(const SourceSpec& spec);
void forgetSource(const SourceSpec& spec);

/// All that tells it from other sources: a whole path, or a host with its command and adapter.
QString sourceTitle(const SourceSpec& spec);
/// "File", "Collector" and so on.
QString sourceKindText(const SourceSpec& spec);

} // namespace ibscope
