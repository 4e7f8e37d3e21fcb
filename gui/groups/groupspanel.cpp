// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/groups/groupspanel.h"

#include "gui/charts/categorical/barchart.h"
#include "gui/charts/timechart.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/portchoice.h"
#include "gui/core/workspace/readingfeed.h"
#include "gui/core/workspace/sourcecontent.h"
#include "gui/groups/groupfields.h"
#include "gui/tables/fieldrows.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

#include <algorithm>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

/// A performance attribute of the chosen port: a table, its fields over time, and bars for those in a row.
class GroupsPanel : public DetailsPanel {
    Q_DECLARE_TR_FUNCTIONS(GroupsPanel)

public:
    GroupsPanel(Workspace& workspace, PortChoice& choice, bool perVirtualLane)
        : m_workspace(workspace),
          m_choice(choice),
          m_perVirtualLane(perVirtualLane),
          m_feed(new ReadingFeed(workspace, this)),
          m_table(new SmallTable(workspace, tr("Counter group"))),
          m_chart(new TimeChart(workspace)),
          m_bars(new BarChart(workspace, Qt::Vertical))
    {
        m_chart->setObjectName(QStringLiteral("groupChart"));
        m_bars->setEmptyText(tr("No rates: they take two reads, and a saturated counter has none."));
        m_bars->setObjectName(QStringLiteral("groupBars"));
        m_status->setObjectName(QStringLiteral("groupStatus"));
        m_status->setWordWrap(true);
        m_charts->setMinimumSize(m_chart->minimumSizeHint());
        m_charts->addWidget(m_chart);
        m_charts->addWidget(m_bars);
        m_charts->setSizes({200, 160});
        m_body->addWidget(m_table);
        m_body->addWidget(m_charts);
        m_body->setSizes({450, 550});
        auto* layout = new QVBoxLayout(this);
        auto* subject = new QHBoxLayout;
        subject->addWidget(choice.makeList(this));
        subject->addWidget(m_status, 1);
        layout->addLayout(createControls());
        layout->addLayout(subject);
        layout->addWidget(m_body, 1);

        auto* refresher = new ViewRefresher(this, [this] { follow(); });
        refresher->on(&workspace, &Workspace::topologyChanged);
        refresher->on(&choice, &PortChoice::changed);
        refresher->on(m_group, &QComboBox::currentIndexChanged);
        refresher->on(m_period, &QComboBox::currentIndexChanged);
        // Reading starts when the tab opens, which would leave the lines a sliver of the live range.
        const auto fitWhileLive = [this] {
            m_chart->setFitsPoints(m_workspace.state()->live && m_workspace.followsPresent());
        };
        connect(&workspace, &Workspace::rangeChanged, this, fitWhileLive);
        connect(m_measure, &QComboBox::currentIndexChanged, this, [this] { showCharts(); });
        connect(m_table, &SmallTable::currentRowChanged, this, [this] { showCharts(); });
        connect(m_table, &SmallTable::menuOpening, this, [this](QMenu* menu) { offerReset(*menu); });
        connect(m_feed, &ReadingFeed::changed, this, [this] { showReading(); });
        connect(m_keep, &QCheckBox::clicked, this, [this](bool keep) { setKept(keep); });
        connect(m_stopKept, &QPushButton::clicked, this, [this] {
            m_kept.clear();
            publishKept();
        });
        connect(m_reset, &QPushButton::clicked, this, [this] { requestReset(); });
        connect(&workspace, &Workspace::sourceChanged, this, [this] {
            m_kept.clear();
            m_watch = {};
            publishKept();
            showReading();
        });
    }

    QString title() const override { return m_perVirtualLane ? tr("Per VL") : tr("More Counters"); }
    bool appliesTo(const Selection&, const Topology&) const override
    {
        return m_choice.port() != noPort && sourceHasCounters(m_workspace);
    }

private:
    QLayout* createControls()
    {
        std::vector<AttributeId> groups = counterGroups();
        groups.insert(groups.end(), {AttributeId::PortSamplesControl, AttributeId::PmaClassPortInfo});
        std::erase_if(groups, [this](AttributeId id) { return isPerVirtualLane(id) != m_perVirtualLane; });
        addGroups(*m_group, groups);
        m_group->setCurrentIndex(m_group->findData(static_cast<int>(
            m_perVirtualLane ? AttributeId::PortVLXmitWaitCounters : AttributeId::PortExtendedSpeedsCounters)));
        m_group->setAccessibleName(tr("Group to watch"));
        m_period->setAccessibleName(tr("Watch period"));
        m_period->addItem(tr("Every sweep"));
        for (const Duration period : {10ms, 50ms, 100ms, 250ms, 1000ms, 5000ms})
            m_period->addItem(tr("Every %1").arg(durationText(period)), qlonglong{period.count()});
        m_measure->setAccessibleName(tr("What the group's charts show"));
        m_measure->addItems({tr("Rates"), tr("Raw values")});
        m_keep->setToolTip(tr("Go on reading this group of this port while you look at something else"));

        auto* label = new QLabel(tr("&Group:"));
        label->setBuddy(m_group);
        auto* row = new QHBoxLayout;
        for (QWidget* widget : std::initializer_list<QWidget*>{label, m_group, m_period, m_measure, m_keep, m_stopKept})
            row->addWidget(widget);
        row->addStretch();
        row->addWidget(m_reset);
        m_stopKept->hide();
        return row;
    }

    void follow()
    {
        const TopologyPtr topology = m_workspace.topology();
        const PortIndex port = m_choice.port();
        const ReadItem before = m_watch.item;
        m_watch = {};
        if (topology && port != noPort) {
            const AttributeId id = chosenGroup(*m_group).value_or(AttributeId::PortCounters);
            m_watch.item = {attribute(id).perPort ? port : topology->endportOf(port), id};
            if (m_period->currentData().isValid())
                m_watch.period = Duration(m_period->currentData().toLongLong());
        }
        if (m_watch.item != before) {
            m_charted.clear();
            m_growing.clear();
        }
        m_feed->follow(m_watch.item.port == noPort ? std::vector<Watch>() : std::vector{m_watch});
        const auto kept = m_kept.find(m_watch.item);
        m_keep->setChecked(kept != m_kept.end());
        if (kept != m_kept.end() && m_watch.item == before)
            setKept(true);
        showReading();
    }

    void setKept(bool keep)
    {
        if (keep)
            m_kept[m_watch.item] = m_watch;
        else
            m_kept.erase(m_watch.item);
        publishKept();
    }

    void publishKept()
    {
        std::vector<Watch> watches;
        watches.reserve(m_kept.size());
        for (const auto& [item, watch] : m_kept)
            watches.push_back(watch);
        m_workspace.setWatches(this, std::move(watches));
        m_keep->setChecked(m_kept.contains(m_watch.item));
        m_stopKept->setText(tr("Stop All (%1)").arg(m_kept.size()));
        m_stopKept->setVisible(!m_kept.empty());
    }

    const LatestReading& latest() const { return (*m_feed)[m_watch.item]; }
    const Attribute& shownGroup() const
    {
        return attribute(latest().isValid() ? latest().blocks.front().attribute : m_watch.item.attribute);
    }

    void showReading()
    {
        const bool counts = !counterFields(shownGroup()).empty();
        const bool live = m_workspace.state()->live;
        QString status = meaningOf(shownGroup());
        m_table->setEmptyText(m_feed->explain(m_watch.item));
        m_table->setColumns(counts ? counterColumns() : valueColumns());
        m_counters.clear();
        if (latest().isValid()) {
            findCountersInUse();
            status += u' ' + tr("Read at %1.").arg(timeText(latest().blocks.front().time));
            if (live && counts && std::ranges::count(latest().blocks.front().states, SampleState::Saturated) > 0)
                status += u' ' + tr("A saturated counter has no rate; its row's context menu resets it alone.");
            m_table->setRows(counts ? counterRows(latest(), m_counters) : valueRows(latest().blocks.front(), true));
        } else {
            m_table->setRows({});
        }
        m_status->setText(status);
        // Values in words need the width, and what an endport can do does not change.
        m_body->setOrientation(counts ? Qt::Horizontal : Qt::Vertical);
        m_charts->setVisible(shownGroup().perPort && (latest().isValid() || !m_charted.empty()));
        m_measure->setEnabled(counts);
        m_period->setEnabled(live);
        m_keep->setEnabled(live && m_watch.item.port != noPort);
        m_reset->setEnabled(live && counts && latest().isValid());
        showCharts();
    }

    void findCountersInUse()
    {
        const Topology& topology = *m_workspace.frame()->topology();
        const PortIndex port = m_watch.item.port;
        m_counters = countersInUse(latest(), port < topology.ports().size() ? topology.port(port) : Port());
        if (const auto growing = growingCounter(latest(), m_counters); growing && m_growing.empty())
            m_growing = shownGroup().fields[*growing].name;
    }

    /// The table's current row, or else the first counter that was seen to grow, or else the field that says most about
    /// the group.
    std::size_t chosenField() const
    {
        const std::vector<Field>& fields = shownGroup().fields;
        const TableRow* row = m_table->currentRow();
        auto chosen = std::ranges::find(fields, row ? row->key.toStdString() : m_growing, &Field::name);
        if (chosen == fields.end())
            chosen = std::ranges::find_if(fields, [](const Field& field) {
                return (field.element && field.role == FieldRole::Counter) || field.name == "SampleStatus" ||
                       field.name == "CapabilityMask";
            });
        return chosen == fields.end() ? counterFields(shownGroup()).front()
                                      : static_cast<std::size_t>(chosen - fields.begin());
    }

    void showCharts()
    {
        // One lost reply is a gap in the chart, not the end of it.
        if (latest().state() == SampleState::NoReply && !m_charted.empty()) {
            m_bars->setBars({});
            return;
        }
        const Attribute& group = shownGroup();
        const std::size_t chosen = chosenField();
        const Field& field = group.fields[chosen];
        const Measure measure =
            measureFor(fieldRef(group.id, chosen), m_measure->currentIndex() == 0 ? Measure::Rate : Measure::Raw);
        const std::vector<std::size_t> fields =
            latest().isValid() ? chartedCompanions(group, m_counters, chosen) : std::vector<std::size_t>();
        m_chart->setEmptyText(m_feed->explain(m_watch.item));
        m_chart->setTitle(toQString(fields.size() == 1 ? field.name : field.element ? field.stem : group.name));
        showSeries(group, fields, chosen, measure);
        m_bars->setVisible(field.element && fields.size() > 1);
        if (field.element)
            showBars(group, fields, measure);
    }

    static QString shortLabel(const Attribute& group, const Field& field)
    {
        return field.element && field.role == FieldRole::Counter
                   ? QStringLiteral("%1 %2").arg(toQString(group.elementName)).arg(*field.element)
                   : toQString(field.name);
    }

    /// Sixteen idle lanes would bury the busy ones, so a counter is drawn once it has counted.
    void showSeries(const Attribute& group, const std::vector<std::size_t>& fields, std::size_t chosen, Measure measure)
    {
        std::vector<SeriesKey> keys;
        std::vector<ChartSeries> series;
        for (const std::size_t i : fields) {
            const SeriesKey key{m_watch.item.port, fieldRef(group.id, i)};
            if (i == chosen || latest().sample(i).value != 0 || std::ranges::find(m_charted, key) != m_charted.end()) {
                keys.push_back(key);
                series.push_back(
                    {.key = key, .label = shortLabel(group, group.fields[i]), .style = group.fields[i].element});
            }
        }
        if (keys == m_charted && measure == m_chartedMeasure && !keys.empty())
            return;
        m_charted = std::move(keys);
        m_chartedMeasure = measure;
        m_chart->setSeries(std::move(series), measure);
    }

    void showBars(const Attribute& group, const std::vector<std::size_t>& fields, Measure measure)
    {
        Bars bars;
        if (!fields.empty()) {
            const Field& first = group.fields[fields.front()];
            bars.scale = scaleOf(fieldRef(group.id, fields.front()), measure);
            bars.sets.push_back({.name = toQString(first.stem)});
            m_bars->setTitle(tr("%1 by %2").arg(toQString(first.stem), toQString(group.elementName)));
        }
        for (const std::size_t i : fields) {
            const auto raw = MetricValue::of(latest().sample(i), group.fields[i]).number;
            bars.categories << QString::number(group.fields[i].element.value_or(0));
            bars.sets.front().values.push_back(measure == Measure::Rate ? latest().rate(i) : raw);
        }
        m_bars->setBars(std::move(bars));
    }

    void requestReset()
    {
        std::vector<Quantity> counters;
        for (const std::size_t i : counterFields(shownGroup()))
            counters.emplace_back(fieldRef(shownGroup().id, i));
        emit m_workspace.resetRequested({m_watch.item.port}, counters);
    }

    void offerReset(QMenu& menu)
    {
        if (!m_table->currentRow() || !m_reset->isEnabled())
            return;
        const Quantity counter = fieldRef(shownGroup().id, chosenField());
        menu.addAction(tr("Reset %1…").arg(quantityName(counter)), this, [this, port = m_watch.item.port, counter] {
            emit m_workspace.resetRequested({port}, {counter});
        });
    }

    Workspace& m_workspace;
    PortChoice& m_choice;
    bool m_perVirtualLane;
    ReadingFeed* m_feed;
    SmallTable* m_table;
    TimeChart* m_chart;
    BarChart* m_bars;
    QSplitter* m_charts = new QSplitter(Qt::Vertical);
    QSplitter* m_body = new QSplitter;
    QComboBox* m_group = new QComboBox;
    QComboBox* m_period = new QComboBox;
    QComboBox* m_measure = new QComboBox;
    QCheckBox* m_keep = new QCheckBox(tr("&Keep watching"));
    QPushButton* m_stopKept = new QPushButton;
    QPushButton* m_reset = new QPushButton(tr("&Reset…"));
    QLabel* m_status = theme::mutedLabel();
    Watch m_watch;
    std::map<ReadItem, Watch> m_kept;
    std::vector<std::size_t> m_counters;
    std::string m_growing;
    std::vector<SeriesKey> m_charted;
    Measure m_chartedMeasure = Measure::Rate;
};

} // namespace

DetailsPanel* createVirtualLanesPanel(Workspace& workspace, PortChoice& choice)
{
    return new GroupsPanel(workspace, choice, true);
}

DetailsPanel* createGroupsPanel(Workspace& workspace, PortChoice& choice)
{
    return new GroupsPanel(workspace, choice, false);
}

} // namespace ibscope
