// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"
#include "files/export/export.h"

#include <QStringList>

namespace ibscope {

/// All that a finding says, as rich text in which outside text stays text. A port is a link to "port:INDEX".
QString findingMarkup(const Finding& finding, const Topology& topology);

/// A title over a list, both of plain text.
QString listMarkup(const QString& title, const QStringList& items);

Table findingsTable(const Findings& findings);

} // namespace ibscope
