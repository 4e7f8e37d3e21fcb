// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/groups/samplingpanel.h"

#include "catalog/sampling.h"
#include "gui/charts/timechart.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/portchoice.h"
#include "gui/core/workspace/readingfeed.h"
#include "gui/core/workspace/sourcecontent.h"
#include "gui/groups/sampleresults.h"
#include "gui/tables/fieldrows.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

#include <algorithm>
#include <set>

namespace ibscope {
namespace {

/// Runs hardware samples on the chosen port, and shows their results beside the state of its sampler.
class SamplingPanel : public DetailsPanel {
    Q_DECLARE_TR_FUNCTIONS(SamplingPanel)

public:
    SamplingPanel(Workspace& workspace, PortChoice& choice)
        : m_workspace(workspace),
          m_choice(choice),
          m_feed(new ReadingFeed(workspace, this)),
          m_table(new SmallTable(workspace, tr("Hardware samples"))),
          m_sampler(new SmallTable(workspace, QStringLiteral("PortSamplesControl"))),
          m_chart(new TimeChart(workspace))
    {
        m_chart->setObjectName(QStringLiteral("sampleChart"));
        m_chart->setFitsPoints(true);
        m_chart->hide();
        std::vector<TableColumn> columns = valueColumns();
        columns.front().title = "PortSamplesControl";
        m_sampler->setColumns(std::move(columns));
        m_chart->setEmptyText(tr("No samples in this time range."));
        m_table->setEmptyText(tr("No samples in this time range."));
        m_status->setObjectName(QStringLiteral("samplingStatus"));
        m_status->setWordWrap(true);
        m_tick->setObjectName(QStringLiteral("samplingTick"));
        m_tick->setWordWrap(true);
        auto* tables = new QSplitter;
        tables->addWidget(m_table);
        tables->addWidget(m_sampler);
        tables->setSizes({550, 400});
        auto* body = new QSplitter(Qt::Vertical);
        body->addWidget(m_chart);
        body->addWidget(tables);
        body->setSizes({200, 170});
        auto* subject = new QHBoxLayout;
        subject->addWidget(choice.makeList(this));
        subject->addWidget(m_status, 1);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(createQuantities());
        layout->addLayout(createControls());
        layout->addLayout(subject);
        layout->addWidget(m_tick);
        layout->addWidget(body, 1);

        m_refresher = new ViewRefresher(this, [this] { refresh(); });
        m_refresher->on(&workspace, &Workspace::rangeChanged, &Workspace::scheduleChanged, &Workspace::frameChanged);
        m_refresher->on(&choice, &PortChoice::changed);
        m_refresher->on(m_feed, &ReadingFeed::changed);
        connect(m_ticks, &QDoubleSpinBox::valueChanged, this, [this] { showControls(); });
        connect(m_once, &QPushButton::clicked, this, [this] { run(1); });
        connect(m_repeat, &QPushButton::clicked, this, [this] { run(0); });
        connect(m_stop, &QPushButton::clicked, this, [this] { stop(); });
        connect(&workspace, &Workspace::scheduleChanged, this, [this] {
            if (!m_workspace.schedule().allowWrites)
                stop();
        });
        connect(&workspace, &Workspace::sourceChanged, this, [this] {
            m_running.reset();
            setPort(noPort);
        });
    }

    QString title() const override { return tr("Sampling"); }
    bool appliesTo(const Selection&, const Topology&) const override
    {
        return m_choice.port() != noPort && sourceHasCounters(m_workspace);
    }

private:
    QLayout* createQuantities()
    {
        auto* row = new QHBoxLayout;
        row->addWidget(new QLabel(tr("Count:")));
        for (const Counter counter : mandatorySamplerQuantities) {
            auto* box = new QCheckBox(quantityName(counter));
            box->setAccessibleName(tr("Sample %1").arg(box->text()));
            box->setToolTip(quantityToolTip(counter));
            connect(box, &QCheckBox::clicked, this, [this] {
                m_userChoseQuantities = true;
                showControls();
            });
            m_quantities.push_back(box);
            row->addWidget(box);
        }
        row->addStretch();
        return row;
    }

    QLayout* createControls()
    {
        // A QSpinBox ends at 31 bits.
        m_ticks->setDecimals(0);
        m_ticks->setRange(1, static_cast<double>(allOnes(32)));
        m_ticks->setValue(1e6);
        m_ticks->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        m_ticks->setGroupSeparatorShown(true);
        m_ticks->setSuffix(tr(" ticks"));
        m_ticks->setAccessibleName(tr("Sample interval"));
        m_once->setObjectName(QStringLiteral("sampleOnce"));
        m_repeat->setObjectName(QStringLiteral("sampleRepeatedly"));
        m_stop->setObjectName(QStringLiteral("stopSampling"));
        auto* label = new QLabel(tr("&Interval:"));
        label->setBuddy(m_ticks);
        auto* row = new QHBoxLayout;
        for (QWidget* widget : std::initializer_list<QWidget*>{label, m_ticks, m_length, m_once, m_repeat, m_stop})
            row->addWidget(widget);
        row->addStretch();
        return row;
    }

    ReadItem controlItem() const { return {m_port, AttributeId::PortSamplesControl}; }

    void setPort(PortIndex port)
    {
        if (std::exchange(m_port, port) == port)
            return;
        m_job.cancel();
        m_failure.clear();
        showHardwareSamples({});
        m_feed->follow(port == noPort ? std::vector<Watch>() : std::vector<Watch>{{controlItem(), std::nullopt}});
    }

    void refresh()
    {
        setPort(m_choice.port());
        showSampler();
        showControls();
        if (m_port == noPort || !m_workspace.history())
            return;
        TimeRange range = m_workspace.range();
        if (m_workspace.followsPresent())
            range.to = Time::max();
        m_job.run([history = m_workspace.history(), port = m_port,
                   range](const std::stop_token& stop) { return newestHardwareSamples(*history, port, range, stop); },
                  [this](const HardwareSamplesInRange& found) { showHardwareSamples(found); });
    }

    std::vector<std::uint16_t> chosenSelects() const
    {
        std::vector<std::uint16_t> selects;
        for (std::size_t i = 0; i < m_quantities.size(); ++i) {
            if (m_quantities[i]->isChecked())
                selects.push_back(static_cast<std::uint16_t>(i + 1));
        }
        return selects;
    }

    /// How many quantities the device counts at once; a Quantum-2 has one counter.
    std::size_t countersPresent() const
    {
        const LatestReading& control = (*m_feed)[controlItem()];
        return control.isValid() ? samplerCountersPresent(control.blocks.front().values) : samplerCounterCount;
    }

    void chooseDefaultQuantities()
    {
        for (std::size_t i = 0; i < m_quantities.size(); ++i) {
            const Counter counter = mandatorySamplerQuantities[i];
            m_quantities[i]->setChecked(counter == Counter::XmitWait ||
                                        (counter == Counter::XmitData && countersPresent() > 1));
        }
    }

    /// Why no sample can be started; empty if one can.
    QString obstacle() const
    {
        const LatestReading& control = (*m_feed)[controlItem()];
        if (m_running)
            return tr("Sampling %1…").arg(portText(*m_workspace.topology(), m_running->second));
        if (!m_workspace.state()->live)
            return tr("Samples can be taken on a live fabric only.");
        if (control.state() == SampleState::Unsupported)
            return m_feed->explain(controlItem());
        if (!m_workspace.schedule().allowWrites)
            return tr("A sample writes to the device's sampler. Switch on Fabric > Allow Writes to take one.");
        if (chosenSelects().size() > countersPresent())
            return tr("Choose less to count. This device takes at most %1 at once.").arg(countText(countersPresent()));
        return chosenSelects().empty() ? tr("Choose what to count.") : QString();
    }

    void showControls()
    {
        if (m_port == noPort || !m_workspace.topology())
            return;
        if (!m_userChoseQuantities)
            chooseDefaultQuantities();
        const QString why = obstacle();
        m_once->setEnabled(why.isEmpty());
        m_repeat->setEnabled(why.isEmpty());
        m_stop->setEnabled(m_running.has_value());
        m_status->setText(!why.isEmpty()         ? why
                          : !m_failure.isEmpty() ? m_failure
                                                 : tr("Ready. A sample that someone else is running is left alone."));

        const auto tick = secondsPerSamplerTick(*m_workspace.topology(), m_port);
        m_length->setText(tick ? tr("nominally %L1 ms").arg(*tick * m_ticks->value() * 1e3, 0, 'g', 4) : QString());
        const FramePtr& frame = m_workspace.frame();
        const auto waiting =
            frame && m_port < frame->topology()->ports().size() ? frame->rate(m_port, Counter::XmitWait) : std::nullopt;
        m_tick->setVisible(waiting.has_value());
        if (!waiting)
            return;
        const QString ticks = rateText(waiting, Unit::Ticks);
        const auto share = frame->waitShare(m_port);
        m_tick->setText(
            share
                ? tr("By the sweeps, PortXmitWait is %1: an estimated %2 of the link's bandwidth.")
                      .arg(ticks, shareText(share))
                : tr("By the sweeps, PortXmitWait is %1. What a tick costs is not known for this device.").arg(ticks));
    }

    void run(std::uint32_t rounds)
    {
        m_failure.clear();
        const HardwareSampleRequest request{m_port, chosenSelects(), static_cast<std::uint32_t>(m_ticks->value()),
                                            rounds};
        const RequestId id =
            m_workspace.session()->request(request, this, [this, port = m_port](const Response& response) {
                m_running.reset();
                if (response.error && port == m_port && isVisible())
                    m_failure = toQString(response.error->message);
                else if (response.error)
                    emit m_workspace.noticeRaised(toQString(response.error->message));
                m_refresher->request();
            });
        m_running = {id, m_port};
        showControls();
    }

    void stop()
    {
        if (m_running)
            m_workspace.session()->cancel(m_running->first);
    }

    void showHardwareSamples(const HardwareSamplesInRange& found)
    {
        const TopologyPtr topology = m_workspace.topology();
        const bool any = !found.samples.empty();
        m_table->setContent(any ? hardwareSampleContent(found.samples, *topology, m_port) : TableContent());
        m_chart->setVisible(any);
        const auto tick = any ? secondsPerSamplerTick(*topology, m_port) : std::nullopt;
        if (const std::pair wanted(found.selects, tick); std::exchange(m_charted, wanted) == wanted)
            return;
        m_chart->setTitle(tick ? tr("Rate during each hardware sample") : tr("Counts per hardware sample"));
        m_chart->setSeries(hardwareSampleSeries(m_port, found.selects, tick), tick ? Measure::Rate : Measure::Raw);
    }

    void showSampler()
    {
        const LatestReading& control = (*m_feed)[controlItem()];
        m_sampler->setEmptyText(m_port == noPort ? QString() : m_feed->explain(controlItem()));
        m_sampler->setRows(control.isValid() ? valueRows(control.blocks.front(), true) : std::vector<TableRow>());
    }

    Workspace& m_workspace;
    PortChoice& m_choice;
    ReadingFeed* m_feed;
    SmallTable* m_table;
    SmallTable* m_sampler;
    TimeChart* m_chart;
    ViewRefresher* m_refresher = nullptr;
    BackgroundJob m_job;
    std::vector<QCheckBox*> m_quantities;
    bool m_userChoseQuantities = false;
    QDoubleSpinBox* m_ticks = new QDoubleSpinBox;
    QLabel* m_length = theme::mutedLabel();
    QPushButton* m_once = new QPushButton(tr("Sample O&nce"));
    QPushButton* m_repeat = new QPushButton(tr("&Repeat"));
    QPushButton* m_stop = new QPushButton(tr("St&op"));
    QLabel* m_status = theme::plainLabel();
    QLabel* m_tick = theme::mutedLabel();
    PortIndex m_port = noPort;
    std::optional<std::pair<RequestId, PortIndex>> m_running;
    QString m_failure;
    /// The selects on the chart, and the length of a tick.
    std::pair<std::set<std::uint16_t>, std::optional<double>> m_charted;
};

} // namespace

DetailsPanel* createSamplingPanel(Workspace& workspace, PortChoice& choice)
{
    return new SamplingPanel(workspace, choice);
}

} // namespace ibscope
