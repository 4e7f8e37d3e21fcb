// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/cablepanel.h"

#include "fabric/structure/structure.h"
#include "gui/cables/cableactions.h"
#include "gui/cables/cablecharts.h"
#include "gui/cables/cabletables.h"
#include "gui/cables/hardwarefeed.h"
#include "gui/cables/linkfindings.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/portchoice.h"
#include "gui/core/workspace/readingfeed.h"
#include "history/cables/cablelist.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace ibscope {
namespace {

class CablePanel : public DetailsPanel {
    Q_DECLARE_TR_FUNCTIONS(CablePanel)

public:
    CablePanel(Workspace& workspace, PortChoice& choice)
        : m_workspace(workspace), m_choice(choice), m_refresher(this, [this] { refresh(); })
    {
        m_notes->setObjectName("cableNotes");
        m_ends->setObjectName("cableEnds");
        m_lanes->setObjectName("cableLanes");
        m_overTime->setObjectName("cableChart");
        m_histogram->setTitle(tr("Share of codewords, by symbols corrected"));
        m_charts->addWidget(m_overTime);
        m_charts->addWidget(m_histogram);
        // As high as the most rows that it can have, so that the chart stays put from port to port.
        m_lanes->setFixedHeight(8 * m_lanes->verticalHeader()->defaultSectionSize() + 6);
        m_notes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* actions = new CableActions(workspace, this);
        QToolButton* copy = makeMenuButton(theme::Icon::Copy, tr("Copy"), [this, actions](QMenu& menu) {
            if (selectedPort() != noPort)
                actions->addTo(menu, selectedPort());
        });

        auto* bar = new QHBoxLayout;
        bar->addWidget(choice.makeList(this));
        bar->addWidget(m_notes, 1);
        bar->addWidget(m_chart);
        bar->addWidget(copy);
        auto* splitter = new QSplitter;
        splitter->addWidget(m_ends);
        splitter->addWidget(m_charts);
        splitter->setChildrenCollapsible(false);
        splitter->setSizes({500, 500});
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 4, 0, 4);
        layout->addLayout(bar);
        layout->addWidget(m_lanes);
        layout->addWidget(splitter, 1);
        setFocusProxy(m_ends);

        m_refresher.on(&choice, &PortChoice::changed);
        m_refresher.on(&workspace, &Workspace::findingsChanged);
        m_refresher.on(m_feed, &HardwareFeed::changed);
        m_refresher.on(m_chart, &QComboBox::currentIndexChanged);
    }

    QString title() const override { return tr("Cable"); }

    bool appliesTo(const Selection& selection, const Topology& topology) const override
    {
        if (selection.ports.size() != 1)
            return m_choice.port() != noPort;
        return topology.port(selection.ports.front()).number != 0 && !isInternalLink(topology, selection.ports.front());
    }

private:
    PortIndex selectedPort() const
    {
        const Selection& selection = m_workspace.selection();
        return m_workspace.topology() && appliesTo(selection, *m_workspace.topology()) ? m_choice.port() : noPort;
    }

    /// The collections come round only every few minutes, which is too slow for someone who is cleaning a plug.
    void watch(PortIndex port)
    {
        constexpr Duration period = std::chrono::seconds(3);
        const Topology& topology = *m_workspace.topology();
        std::vector<Watch> watches;
        for (const PortIndex end : {port, topology.port(port).peer}) {
            for (const AttributeId id : end == noPort ? std::span<const AttributeId>() : cableAttributes()) {
                if (topology.port(end).linked() || counterFields(attribute(id)).empty())
                    watches.push_back({{end, id}, period});
            }
        }
        m_readings->follow(std::move(watches));
    }

    void refresh()
    {
        const PortIndex port = selectedPort();
        if (port == noPort)
            return m_readings->follow({});
        watch(port);
        m_feed->narrowTo({port});
        const HardwarePtr hardware = m_feed->hardware();
        if (hardware && port < hardware->topology()->ports().size())
            return showEnd(*hardware, port);
        const QString absence =
            hardware ? tr("This was not in the fabric at the time of the cursor.") : m_feed->absence();
        for (SmallTable* table : {m_ends, m_lanes}) {
            table->setEmptyText(absence);
            table->setRows({});
        }
        m_notes->clear();
        showChart({.port = port});
    }

    void showEnd(const Hardware& hardware, PortIndex port)
    {
        const Topology& topology = *hardware.topology();
        const CableEnd end = hardware.end(port);
        const std::vector<HardwareNote> notes =
            LinkFindings(*m_workspace.findings()).addedTo(notesOn(end, topology), port);
        m_notes->setText(notes.empty() ? QString() : tr("Notes: %1").arg(shownText(joinNotes(notes))));
        m_notes->setToolTip(plainToolTip(m_notes->text()));
        m_ends->setContent(cableEndsTable(hardware, port));
        m_lanes->setContent(laneTable(end, topology.port(port).linked()));
        m_lanes->setEmptyText(whyNoLevels(end));
        showChart(end);
    }

    QString whyNoLevels(const CableEnd& end) const
    {
        if (end.module.plugged == false)
            return tr("There is no module in this cage.");
        if (end.module.read.valid())
            return tr("This module measures nothing, as is usual for copper.");
        if (end.module.read.state)
            return tr("The module could not be read: %1.").arg(stateText(*end.module.read.state));
        return tr("The module has not been read.");
    }

    void showChart(const CableEnd& end)
    {
        const auto chart = CableChart(m_chart->currentIndex());
        m_charts->setCurrentIndex(chart == CableChart::Histogram ? 1 : 0);
        m_overTime->setTitle(m_chart->currentText());
        m_overTime->setSeries(cableChartSeries(chart, end), cableChartMeasure(chart));
        m_histogram->setBars(fecHistogramBars(end));
        m_histogram->setEmptyText(
            end.countersRead.state && !end.countersRead.valid() ? stateText(*end.countersRead.state) : QString());
    }

    Workspace& m_workspace;
    PortChoice& m_choice;
    HardwareFeed* m_feed = new HardwareFeed(m_workspace, this);
    ReadingFeed* m_readings = new ReadingFeed(m_workspace, this);
    QLabel* m_notes = theme::plainLabel();
    QComboBox* m_chart = makeChoice("cableChartChoice", tr("What the chart shows"), cableChartTitles());
    SmallTable* m_ends = new SmallTable(m_workspace, tr("Cable ends"));
    SmallTable* m_lanes = new SmallTable(m_workspace, tr("Lanes"));
    QStackedWidget* m_charts = new QStackedWidget;
    TimeChart* m_overTime = new TimeChart(m_workspace);
    BarChart* m_histogram = new BarChart(m_workspace, Qt::Vertical);
    ViewRefresher m_refresher;
};

} // namespace

DetailsPanel* createCablePanel(Workspace& workspace, PortChoice& choice)
{
    return new CablePanel(workspace, choice);
}

} // namespace ibscope
