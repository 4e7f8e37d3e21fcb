// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/parts.h"

#include <map>

namespace ibscope {
namespace {

template <typename Function>
std::multimap<int, Function>& registeredParts()
{
    static std::multimap<int, Function> parts;
    return parts;
}

template <typename Part>
QList<Part*> createRegistered(Workspace& workspace)
{
    QList<Part*> parts;
    for (const auto& [order, create] : registeredParts<Part* (*)(Workspace&)>())
        parts.append(create(workspace));
    return parts;
}

} // namespace

PartRegistration::PartRegistration(int order, Page* (*createPage)(Workspace&))
{
    registeredParts<decltype(createPage)>().emplace(order, createPage);
}

PartRegistration::PartRegistration(int order, DetailsPanel* (*createPanel)(Workspace&))
{
    registeredParts<decltype(createPanel)>().emplace(order, createPanel);
}

PartRegistration::PartRegistration(int order, void (*addActions)(Workspace&, const Menus&))
{
    registeredParts<decltype(addActions)>().emplace(order, addActions);
}

QList<Page*> createRegisteredPages(Workspace& workspace)
{
    return createRegistered<Page>(workspace);
}

QList<DetailsPanel*> createRegisteredPanels(Workspace& workspace)
{
    return createRegistered<DetailsPanel>(workspace);
}

void addRegisteredActions(Workspace& workspace, const Menus& menus)
{
    for (const auto& [order, add] : registeredParts<void (*)(Workspace&, const Menus&)>())
        add(workspace, menus);
}

} // namespace ibscope
