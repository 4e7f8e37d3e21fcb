// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/narrowing.h"

#include "analysis/path.h"
#include "analysis/stretch.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

struct HostList {
    Q_DECLARE_TR_FUNCTIONS(HostList)
};

struct ResolvedScope {
    /// Null if the list is malformed or names nothing.
    ScopePtr scope;
    QString notice;
};

/// The listed hosts and the links between them. Slow on a large fabric.
ResolvedScope scopeOf(const Topology& topology, const QString& hostList, const HistoryPtr& history, Time time)
{
    const auto selected = selectNodes(topology, hostList.toStdString());
    if (!selected)
        return {nullptr, toQString(selected.error().message)};
    if (selected->nodes.empty())
        return {nullptr, unmatchedNotice(selected->unmatched)};
    FabricPart part = partBetween(topology, selected->nodes);
    if (const auto added = history ? addRoutesAt(part, *history, time, selected->nodes) : Result<void>(); !added)
        return {nullptr, toQString(added.error().message)};
    part.unmatched = selected->unmatched;
    return {std::make_shared<const Scope>(Scope{std::move(part), hostList}), unmatchedNotice(selected->unmatched)};
}

ResolvedScope scopeOverStretch(const Topology& topology, const QString& hostList, const History& history,
                               TimeRange stretch)
{
    auto chosen = partOverStretch(history, topology, stretch, hostList.toStdString());
    if (!chosen)
        return {nullptr, toQString(chosen.error().message)};
    return {chosen->hosts.nodes.empty() ? nullptr
                                        : std::make_shared<const Scope>(Scope{std::move(chosen->part), hostList}),
            unmatchedNotice(chosen->hosts.unmatched)};
}

} // namespace

QString unmatchedNotice(const std::vector<std::string>& unmatched)
{
    constexpr std::size_t mostNamed = 8;
    if (unmatched.empty())
        return {};
    QStringList names;
    for (std::size_t i = 0; i < std::min(unmatched.size(), mostNamed); ++i)
        names.append(toQString(unmatched[i]));
    const QString list = names.join(QStringLiteral(", "));
    if (unmatched.size() <= mostNamed)
        return HostList::tr("Not in this fabric: %1.").arg(list);
    return HostList::tr("Not in this fabric: %1 and %2 more.").arg(list, countText(unmatched.size() - mostNamed));
}

void Narrowing::narrowTo(const QString& hostList)
{
    m_job.cancel();
    m_hostList = hostList.trimmed();
    resolve(true);
    if (m_hostList.isEmpty() && std::exchange(m_scope, nullptr))
        emit scopeChanged();
}

void Narrowing::follow(TopologyPtr topology, HistoryPtr history, Time time, std::optional<TimeRange> stretch)
{
    m_stretch = stretch;
    m_topology = std::move(topology);
    m_history = std::move(history);
    m_time = time;
    resolve(false);
}

void Narrowing::clear()
{
    m_job.cancel();
    m_hostList.clear();
    m_topology = nullptr;
    m_history = nullptr;
    m_scope = nullptr;
}

void Narrowing::resolve(bool announce)
{
    if (m_hostList.isEmpty() || !m_topology)
        return;
    m_job.run(
        [topology = m_topology, text = m_hostList, history = m_history, time = m_time, stretch = m_stretch] {
            return stretch && history ? scopeOverStretch(*topology, text, *history, *stretch)
                                      : scopeOf(*topology, text, history, time);
        },
        [this, announce](const ResolvedScope& resolved) {
            if (announce && !resolved.notice.isEmpty())
                emit noticeRaised(resolved.notice);
            if (!announce && m_scope && resolved.scope && m_scope->text == resolved.scope->text &&
                static_cast<const FabricPart&>(*m_scope) == *resolved.scope)
                return;
            if (resolved.scope)
                m_scope = resolved.scope;
            m_hostList = m_scope ? m_scope->text : QString();
            emit scopeChanged();
        });
}

} // namespace ibscope
