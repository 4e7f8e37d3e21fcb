// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/groups/aggregatepanel.h"

#include "fabric/structure/structure.h"
#include "files/search/portlist.h"
#include "gui/charts/portcharts.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/readingfeed.h"
#include "gui/core/workspace/sourcecontent.h"
#include "gui/groups/aggregatetables.h"
#include "gui/tables/fieldrows.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace ibscope {
namespace {

/// Each watched port costs one more MAD in every sweep.
constexpr std::size_t mostAggregateWatches = 512;

/// The counters of a node's ports, or of the selected ones, summed or one by one.
class AggregatePanel : public DetailsPanel {
    Q_DECLARE_TR_FUNCTIONS(AggregatePanel)

public:
    explicit AggregatePanel(Workspace& workspace)
        : m_workspace(workspace),
          m_feed(new ReadingFeed(workspace, this)),
          m_table(new SmallTable(workspace, tr("Aggregated counters"))),
          m_chart(new TimeChart(workspace))
    {
        m_status->setObjectName(QStringLiteral("aggregateStatus"));
        m_status->setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(createControls());
        layout->addWidget(m_status);
        m_chart->setObjectName(QStringLiteral("sumChart"));
        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(m_table);
        splitter->addWidget(m_chart);
        splitter->setSizes({300, 200});
        layout->addWidget(splitter, 1);

        auto* following = new ViewRefresher(this, [this] { follow(); });
        following->on(&workspace, &Workspace::selectionChanged, &Workspace::topologyChanged);
        following->on(m_group, &QComboBox::currentIndexChanged);
        following->on(m_portList, &QLineEdit::textChanged);
        m_tabulating = new ViewRefresher(this, [this] { tabulate(); });
        m_tabulating->on(&workspace, &Workspace::frameChanged);
        m_tabulating->on(m_feed, &ReadingFeed::changed);
        m_tabulating->on(m_form, &QComboBox::currentIndexChanged);
        connect(m_table, &SmallTable::currentRowChanged, this, [this] { chartSum(); });
        connect(m_askDevice, &QPushButton::clicked, this, [this] { askDevice(); });
        connect(m_reset, &QPushButton::clicked, this, [this] { requestReset(); });
        connect(&workspace, &Workspace::sourceChanged, this, [this] { setSubject({}, std::nullopt); });
    }

    QString title() const override { return tr("Sums"); }
    bool appliesTo(const Selection& selection, const Topology&) const override
    {
        return (selection.node || selection.ports.size() > 1) && sourceHasCounters(m_workspace);
    }

private:
    QLayout* createControls()
    {
        m_group->addItem(tr("Counters of the sweeps"));
        addGroups(*m_group, counterGroups());
        m_group->setAccessibleName(tr("Group to add up"));
        m_form->addItems({tr("Summed"), tr("One by one"), tr("One by one, as rates")});
        m_form->setAccessibleName(tr("Form of the aggregate"));
        m_portList->setAccessibleName(tr("Ports to add up"));
        m_portList->setPlaceholderText(tr("All linked ports, or 1-10,12"));
        m_portList->setMinimumWidth(fontMetrics().horizontalAdvance(m_portList->placeholderText()) + 16);
        m_portList->setClearButtonEnabled(true);
        m_askDevice->setObjectName(QStringLiteral("askDeviceForSum"));
        m_askDevice->setToolTip(tr("Ask the device for its own sum over all ports, with AllPortSelect"));

        auto* label = new QLabel(tr("&Group:"));
        label->setBuddy(m_group);
        auto* row = new QHBoxLayout;
        for (QWidget* widget : std::initializer_list<QWidget*>{label, m_group, m_form, m_portList})
            row->addWidget(widget);
        row->addStretch();
        row->addWidget(m_askDevice);
        row->addWidget(m_reset);
        return row;
    }

    Result<std::vector<PortIndex>> chosenPorts(const Topology& topology) const
    {
        const Selection& selection = m_workspace.selection();
        const std::string text = m_portList->text().trimmed().toStdString();
        if (!selection.node || text.empty())
            return portsOf(selection, topology);
        const auto numbers = parsePortList(text);
        if (!numbers)
            return failureOf(numbers);
        const Node& node = topology.node(*selection.node);
        std::vector<PortIndex> ports;
        for (const std::uint8_t number : *numbers) {
            if (number > node.portCount() || node.ports[number] == noPort)
                return failure("{} has no port {}", shortNameOf(topology, *selection.node), number);
            ports.push_back(node.ports[number]);
        }
        return ports;
    }

    void follow()
    {
        const TopologyPtr topology = m_workspace.topology();
        const auto group = chosenGroup(*m_group);
        auto ports = topology ? chosenPorts(*topology) : std::vector<PortIndex>();
        if (ports && group && ports->size() > mostAggregateWatches)
            ports = failure("A group is watched on at most {} ports at once. Select fewer.", mostAggregateWatches);
        m_table->setEmptyText(ports ? tr("There is no linked port here. Type the ports to add up.")
                                    : toQString(ports.error().message));
        setSubject(ports.value_or(std::vector<PortIndex>()), group);

        const std::optional<NodeIndex> node = m_workspace.selection().node;
        const auto capabilities =
            node && !m_ports.empty() ? topology->port(topology->endportOf(m_ports.front())).pma : std::nullopt;
        const bool live = m_workspace.state()->live;
        m_portList->setVisible(node.has_value());
        m_askDevice->setVisible(live && capabilities && capabilities->hasAllPortSelect());
        m_askDevice->setEnabled(m_portList->text().isEmpty());
        m_reset->setEnabled(live && !m_ports.empty());
        m_tabulating->request();
    }

    void setSubject(std::vector<PortIndex> ports, std::optional<AttributeId> group)
    {
        if (ports == m_ports && group == m_shownGroup)
            return;
        m_job.cancel();
        m_table->setRows({});
        m_chart->setSeries({}, Measure::Rate);
        m_deviceSums.clear();
        m_counters.clear();
        m_ports = std::move(ports);
        m_shownGroup = group;
        std::vector<Watch> watches;
        for (std::size_t i = 0; group && i < m_ports.size(); ++i)
            watches.push_back({{m_ports[i], *group}, std::nullopt});
        m_feed->follow(std::move(watches));
    }

    void tabulate()
    {
        const int form = m_form->currentIndex();
        const bool cut = form != 0 && m_ports.size() > AggregateTables::mostPortRows;
        m_status->setText(cut ? tr("The first %1 of %2 ports. The Ports page lists them all.")
                                    .arg(countText(AggregateTables::mostPortRows), countText(m_ports.size()))
                              : tr("Ports: %1.").arg(countText(m_ports.size())) + u' ' +
                                    (m_shownGroup
                                         ? meaningOf(attribute(*m_shownGroup))
                                         : tr("Each counter comes from the widest field that the device has.")));
        if (m_ports.empty() || !m_workspace.frame())
            return;
        std::vector<LatestReading> readings;
        for (std::size_t i = 0; m_shownGroup && i < m_ports.size(); ++i)
            readings.push_back((*m_feed)[{m_ports[i], *m_shownGroup}]);
        if (m_shownGroup && std::ranges::none_of(readings, &LatestReading::isValid)) {
            m_job.cancel();
            m_table->setEmptyText(m_feed->explain({m_ports.front(), *m_shownGroup}));
            m_chart->setVisible(!m_chart->series().empty());
            m_table->setRows({});
            return;
        }
        auto tables = m_shownGroup
                          ? AggregateTables(m_workspace.topology(), m_ports, *m_shownGroup, std::move(readings))
                          : AggregateTables(m_workspace.frame(), m_ports);
        m_counters = tables.counters();
        m_chart->setVisible(m_workspace.frame()->sweep() != nullptr);
        chartSum();
        m_job.run([tables = std::move(tables), sums = m_deviceSums,
                   form] { return form == 0 ? tables.summed(sums) : tables.portByPort(form == 2); },
                  [this](TableContent content) { m_table->setContent(std::move(content)); });
    }

    /// Of the counter in the current row, or else the first.
    void chartSum()
    {
        m_chart->setEmptyText(m_ports.size() > mostAggregateWatches
                                  ? tr("A sum is charted for at most %1 ports.").arg(mostAggregateWatches)
                                  : QString());
        if (m_counters.empty() || m_ports.empty() || m_ports.size() > mostAggregateWatches)
            return;
        const TableRow* row = m_table->currentRow();
        const auto chosen = std::ranges::find(m_counters, row ? row->key : QString(), quantityName);
        const Quantity counter = chosen != m_counters.end() ? *chosen : m_counters.front();
        if (!m_chart->series().empty() && m_chart->series().front().key.quantity == counter)
            return;
        m_chart->setTitle(tr("Sum"));
        m_chart->setSeries({sumSeries(m_ports, counter, quantityName(counter))}, Measure::Rate);
    }

    void askDevice()
    {
        ReadRequest request;
        request.allPorts = true;
        for (const AttributeId id : m_shownGroup
                                        ? std::vector{*m_shownGroup}
                                        : std::vector{AttributeId::PortCountersExtended, AttributeId::PortCounters})
            request.items.push_back({m_ports.front(), id});
        m_workspace.session()->request(std::move(request), this,
                                       [this, ports = m_ports, group = m_shownGroup](const Response& response) {
                                           if (response.error)
                                               emit m_workspace.noticeRaised(toQString(response.error->message));
                                           if (ports != m_ports || group != m_shownGroup)
                                               return;
                                           m_deviceSums = response.readings;
                                           std::ranges::sort(m_deviceSums, std::greater(), &Reading::attribute);
                                           m_form->setCurrentIndex(0);
                                           m_tabulating->request();
                                       });
    }

    void requestReset()
    {
        std::vector<Quantity> counters;
        if (m_shownGroup) {
            for (const std::size_t field : counterFields(attribute(*m_shownGroup)))
                counters.emplace_back(fieldRef(*m_shownGroup, field));
        }
        emit m_workspace.resetRequested(m_ports, counters);
    }

    Workspace& m_workspace;
    ReadingFeed* m_feed;
    SmallTable* m_table;
    TimeChart* m_chart;
    ViewRefresher* m_tabulating = nullptr;
    BackgroundJob m_job;
    QComboBox* m_group = new QComboBox;
    QComboBox* m_form = new QComboBox;
    QLineEdit* m_portList = new QLineEdit;
    QPushButton* m_askDevice = new QPushButton(tr("Ask the &Device"));
    QPushButton* m_reset = new QPushButton(tr("&Reset…"));
    QLabel* m_status = theme::mutedLabel();
    std::vector<PortIndex> m_ports;
    std::optional<AttributeId> m_shownGroup;
    std::vector<Quantity> m_counters;
    Readings m_deviceSums;
};

} // namespace

DetailsPanel* createAggregatePanel(Workspace& workspace)
{
    return new AggregatePanel(workspace);
}

} // namespace ibscope
