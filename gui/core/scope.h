// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace.h"

namespace ibscope {

struct ResolvedScope {
    /// Null if the list is malformed or names nothing.
    ScopePtr scope;
    /// What the user should know about the list; empty if nothing.
    QString notice;
};

/// The listed hosts and the links between them. Slow on a large fabric.
ResolvedScope scopeOf(const Topology& topology, const QString& hostList);

} // namespace ibscope
