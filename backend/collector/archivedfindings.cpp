// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/archivedfindings.h"

#include "analysis/findingrecord.h"

namespace ibscope {

ArchivedFindings::ArchivedFindings(const std::shared_ptr<Archive>& archive, ErrorThresholds thresholds)
    : m_archive(*archive),
      m_thresholds(std::move(thresholds)),
      m_log(logOfStoredFindings([archive](std::size_t number) { return archive->findings(number); }))
{
    for (; const auto bytes = m_archive.findings(m_earlier); ++m_earlier) {
        if (const auto record = decodeFindingRecord(*bytes); record && record->changes.time >= m_latest) {
            m_latest = record->changes.time;
            m_log->append(record->changes, m_earlier);
        }
    }
    // The last verdict of the run before says nothing of the time since.
    auto last = m_log->at(Time::max());
    const auto span = m_archive.span();
    if (!last || !span || last->watch.contactLost)
        return;
    last->time = std::max(m_latest, span->range.to) + Duration(1);
    last->watch.contactLost = true;
    last->complete = true;
    m_gap = std::move(last);
}

void ArchivedFindings::take(FindingChanges changes)
{
    const auto keepWhole = [&](const FindingData& finding) {
        if (finding.severity > Severity::Info)
            m_archive.keepWhole(finding.ports, changes.time);
    };
    for (const std::string& id : changes.cleared) {
        if (const auto ended = m_inForce.extract(id))
            keepWhole(*ended.mapped());
    }
    for (const FindingDataPtr& finding : changes.current) {
        const FindingDataPtr before = std::exchange(m_inForce[finding->id], finding);
        if (!before || before->severity < finding->severity)
            keepWhole(*finding);
    }
    if (auto gap = std::exchange(m_gap, std::nullopt); gap && gap->time < changes.time)
        store(std::move(*gap));
    store(std::move(changes));
}

void ArchivedFindings::store(FindingChanges changes)
{
    changes.time = m_latest = std::max(m_latest, changes.time);
    m_log->append(changes, m_earlier + m_number);
    m_archive.appendFindings(encodeFindingRecord({m_number++, m_thresholds, std::move(changes)}));
}

const FindingData* ArchivedFindings::find(const std::string& id) const
{
    const auto found = m_inForce.find(id);
    return found == m_inForce.end() ? nullptr : found->second.get();
}

} // namespace ibscope
