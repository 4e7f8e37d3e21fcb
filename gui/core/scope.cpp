// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/scope.h"

#include "analysis/path.h"
#include "files/nodesearch.h"
#include "gui/core/format.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

struct HostList {
    Q_DECLARE_TR_FUNCTIONS(HostList)
};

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

} // namespace

ResolvedScope scopeOf(const Topology& topology, const QString& hostList)
{
    const auto selected = selectNodes(topology, hostList.toStdString());
    if (!selected)
        return {nullptr, toQString(selected.error().message)};
    if (selected->nodes.empty())
        return {nullptr, unmatchedNotice(selected->unmatched)};
    FabricPart part = partBetween(topology, selected->nodes);
    return {std::make_shared<const Scope>(Scope{hostList, std::move(part.nodes), std::move(part.ports)}),
            unmatchedNotice(selected->unmatched)};
}

} // namespace ibscope
