// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/partlist.h"

#include "gui/boards/boardspage.h"
#include "gui/cables/cablepanel.h"
#include "gui/cables/cablespage.h"
#include "gui/congestion/congestionpage.h"
#include "gui/connect/connector.h"
#include "gui/core/widgets/portchoice.h"
#include "gui/details/chartspanel.h"
#include "gui/details/counterspanel.h"
#include "gui/details/detailspage.h"
#include "gui/details/nodeportspanel.h"
#include "gui/details/propertiespanel.h"
#include "gui/diff/diffdialog.h"
#include "gui/groups/aggregatepanel.h"
#include "gui/groups/groupspanel.h"
#include "gui/groups/samplingpanel.h"
#include "gui/jobs/jobspage.h"
#include "gui/map/frontpanel.h"
#include "gui/map/mappage.h"
#include "gui/map/metricbox.h"
#include "gui/overview/overviewpage.h"
#include "gui/ports/portspage.h"
#include "gui/window/source/sourcecontroller.h"
#include "gui/writes/writeactions.h"

namespace ibscope {

Pages createPages(Workspace& workspace, QObject& owner)
{
    auto* linkMetric = new MetricChoice(&owner);
    auto* port = new PortChoice(workspace, &owner);
    DetailsPanel* cableTab = nullptr;
    const auto createPanels = [&] {
        return QList<DetailsPanel*>{
            new ChartsPanel(workspace),
            createNodePortsPanel(workspace),
            createFrontPanelTab(workspace, *linkMetric),
            createCountersPanel(workspace, *port),
            createVirtualLanesPanel(workspace, *port),
            createGroupsPanel(workspace, *port),
            createAggregatePanel(workspace),
            createSamplingPanel(workspace, *port),
            cableTab = createCablePanel(workspace, *port),
            createPropertiesPanel(workspace),
        };
    };

    // A page's position is its shortcut, and is what the settings remember it by: add new pages at the end.
    Pages pages;
    pages.all << createOverviewPage(workspace);
    pages.all << createPortsPage(workspace);
    pages.details = createDetailsPage(workspace, createPanels);
    pages.all << pages.details;
    pages.all << new BoardsPage(workspace);
    pages.all << createCongestionPage(workspace);
    pages.all << new MapPage(workspace, *linkMetric);
    pages.all << createJobsPage(workspace, *pages.all.front());
    pages.all << createCablesPage(workspace, *cableTab);
    return pages;
}

void addPartActions(Workspace& workspace, const Pages& pages, SourceController& sources, const Menus& menus)
{
    sources.setConnector(new Connector(workspace, menus));
    for (Page* page : pages.all)
        page->addMenuActions(menus);
    addDiffAction(workspace, menus);
    addWriteActions(workspace, menus);
}

} // namespace ibscope
