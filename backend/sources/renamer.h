// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

namespace ibscope {

/// Puts the names of a name map on the topologies and expected links in a stream of updates.
class Renamer {
public:
    explicit Renamer(NameMap names);

    Update apply(Update update);

private:
    const TopologyPtr& named(const TopologyPtr& topology);

    NameMap m_names;
    TopologyPtr m_original;
    TopologyPtr m_named;
};

std::unique_ptr<Source> withNames(std::unique_ptr<Source> source, NameMap names);

} // namespace ibscope
