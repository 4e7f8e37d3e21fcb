// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/presentfeed.h"

namespace ibscope::attach {

/// Answers one client's queries, on any thread. It trusts nothing in them.
class Answers {
public:
    Answers(ServedCollector& collector, const PresentFeed& present) : m_collector(collector), m_present(present) {}

    /// The one reply to a query that has no stream of them, encoded.
    Result<std::string> answer(const Query& query, Replier& replier);
    Result<void> replay(const ReplayQuery& query, Replier& replier) const;

private:
    class Answering;

    ServedCollector& m_collector;
    const PresentFeed& m_present;

    std::mutex m_mapping;
    ActivityMapper m_mapper;
    /// The mapper keeps what it has for as long as the filter is the same object.
    PortFilter m_filter;
};

} // namespace ibscope::attach
