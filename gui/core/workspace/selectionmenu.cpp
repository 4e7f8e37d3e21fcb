// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/selectionmenu.h"

#include "gui/core/text/format.h"
#include "gui/core/workspace/enclosures.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace ibscope {
namespace {

struct SelectionMenu {
    Q_DECLARE_TR_FUNCTIONS(SelectionMenu)
};

QString selectionNames(const Selection& selection, const Topology& topology)
{
    if (selection.node)
        return nodeText(topology, *selection.node);
    if (selection.isEnclosure)
        return toQString(enclosureNameOf(topology, *nodeOf(selection, topology)));
    QStringList names;
    for (const PortIndex port : selection.ports)
        names.append(portText(topology, port));
    return names.join(u'\n');
}

} // namespace

void addSelectionActions(QMenu& menu, Workspace& workspace, const Selection& selection)
{
    const TopologyPtr topology = workspace.topology();
    const std::vector<PortIndex> ports = portsOf(selection, *topology);
    const auto addDetails = [&](const QString& text, const Selection& target) {
        menu.addAction(text, &workspace, [&workspace, target] { emit workspace.detailsRequested(target, {}); });
    };

    addDetails(SelectionMenu::tr("Show &Details"), selection);
    if (selection.ports.size() == 1 && topology->port(ports.front()).peer != noPort)
        addDetails(SelectionMenu::tr("Go to &Peer"), Selection::ofPort(topology->port(ports.front()).peer));
    if (!ports.empty()) {
        menu.addAction(SelectionMenu::tr("&Overlay on the Charts"), &workspace,
                       [&workspace, ports] { emit workspace.overlayRequested(ports); });
        menu.addAction(SelectionMenu::tr("Co&mpare"), &workspace,
                       [&workspace, ports] { emit workspace.compareRequested(ports); });
    }
    menu.addSeparator();
    menu.addAction(SelectionMenu::tr("Cop&y Name"), [selection, topology] {
        QGuiApplication::clipboard()->setText(selectionNames(selection, *topology));
    });
    menu.addAction(SelectionMenu::tr("Copy Node &GUID"), [guid = topology->node(*nodeOf(selection, *topology)).guid] {
        QGuiApplication::clipboard()->setText(guidText(guid));
    });
    menu.addSeparator();
}

} // namespace ibscope
