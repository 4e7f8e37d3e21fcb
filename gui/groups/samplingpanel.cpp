// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/groups/samplingpanel.h"

#include "catalog/sampling.h"
#include "gui/charts/timechart.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/readingfeed.h"
#include "gui/tables/fieldrows.h"
#include "history/derived/hardwaresamples.h"
#include "history/rates.h"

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

constexpr std::size_t mostSampleRows = 200;

struct HardwareSamplesInRange {
    /// The newest, newest first.
    std::vector<HardwareSample> samples;
    /// All that any sample counted.
    std::set<std::uint16_t> selects;
};

Result<std::vector<HardwareSample>> fetchHardwareSamples(const History& history, PortIndex port, TimeRange range,
                                                         const std::stop_token& stop)
{
    auto readings = history.readings({port, AttributeId::PortSamplesResult}, range, stop);
    if (!readings)
        return failureOf(readings);
    if (readings->empty())
        return {};
    const ReadItem control{port, AttributeId::PortSamplesControl};
    const TimeRange results{readings->front().time, readings->back().time};
    return history.readings(control, results, stop).map([&](const Readings& controls) {
        // The control of the first result may lie before the range.
        std::ranges::copy(history.readingsAt(control, results.from, stop).value_or(Readings()),
                          std::back_inserter(*readings));
        std::ranges::copy(controls, std::back_inserter(*readings));
        return hardwareSamplesIn(*readings);
    });
}

HardwareSamplesInRange newestHardwareSamples(const History& history, PortIndex port, TimeRange range,
                                             const std::stop_token& stop)
{
    HardwareSamplesInRange found{
        fetchHardwareSamples(history, port, range, stop).value_or(std::vector<HardwareSample>()), {}};
    for (const HardwareSample& sample : found.samples) {
        for (const HardwareSample::Count& count : sample.counts)
            found.selects.insert(count.select);
    }
    std::ranges::reverse(found.samples);
    found.samples.resize(std::min(found.samples.size(), mostSampleRows));
    return found;
}

/// A quantity moves from one hardware counter to another as the choice changes, so no stored series holds it.
TraceMaker sampledQuantityTrace(PortIndex port, std::uint16_t select)
{
    return [port, select](const History& history, Measure, TimeRange range, std::size_t,
                          const std::stop_token& stop) -> Result<Trace> {
        const auto samples = fetchHardwareSamples(history, port, range, stop);
        if (!samples)
            return failureOf(samples);
        Trace trace;
        for (const HardwareSample& sample : *samples) {
            const auto count = std::ranges::find(sample.counts, select, &HardwareSample::Count::select);
            if (count == sample.counts.end())
                continue;
            const auto value = static_cast<double>(count->value);
            trace.push_back(
                {sample.time, value, value, value, count->saturated ? SampleState::Saturated : SampleState::Valid});
        }
        return trace;
    };
}

/// Runs hardware samples on the current port and shows their results.
class SamplingPanel : public DetailsPanel {
    Q_DECLARE_TR_FUNCTIONS(SamplingPanel)

public:
    explicit SamplingPanel(Workspace& workspace)
        : m_workspace(workspace),
          m_feed(new ReadingFeed(workspace, this)),
          m_table(new SmallTable(workspace, tr("Hardware samples"))),
          m_chart(new TimeChart(workspace))
    {
        m_chart->setObjectName(QStringLiteral("sampleChart"));
        m_chart->setTitle(tr("Counts per hardware sample"));
        m_chart->setEmptyText(tr("No samples in this time range."));
        m_table->setEmptyText(tr("No samples in this time range."));
        m_status->setObjectName(QStringLiteral("samplingStatus"));
        m_status->setWordWrap(true);
        m_tick->setObjectName(QStringLiteral("samplingTick"));
        m_tick->setWordWrap(true);
        auto* body = new QSplitter(Qt::Vertical);
        body->addWidget(m_chart);
        body->addWidget(m_table);
        body->setSizes({200, 130});
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(createQuantities());
        layout->addLayout(createControls());
        layout->addWidget(m_status);
        layout->addWidget(m_tick);
        layout->addWidget(body, 1);

        m_refresher = new ViewRefresher(this, [this] { refresh(); });
        m_refresher->on(&workspace, &Workspace::selectionChanged, &Workspace::rangeChanged, &Workspace::scheduleChanged,
                        &Workspace::frameChanged);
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
    bool appliesTo(const Selection& selection, const Topology&) const override { return !selection.ports.empty(); }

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
        const std::vector<PortIndex>& ports = m_workspace.selection().ports;
        setPort(ports.empty() ? noPort : ports.front());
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

    /// Absent where the length of either kind of tick is unknown.
    std::optional<double> lossDuring(const HardwareSample& sample, std::uint64_t waited) const
    {
        const Topology& topology = *m_workspace.topology();
        const auto tick = secondsPerSamplerTick(topology, m_port);
        if (!tick || sample.intervalTicks == 0)
            return std::nullopt;
        return lostShare(static_cast<double>(waited) / (*tick * sample.intervalTicks), topology, m_port);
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
        m_table->setContent(resultTable(found.samples));
        if (found.selects == m_chartedSelects)
            return;
        m_chartedSelects = found.selects;
        std::vector<ChartSeries> series;
        constexpr AttributeId id = AttributeId::PortSamplesResult;
        for (const std::uint16_t select : found.selects) {
            const auto counter = sampledCounter(select);
            series.push_back(
                {.key = {m_port, counter ? Quantity(*counter) : fieldRef(id, fieldIndex(id, "Counter", 0))},
                 .label = toQString(samplerSelectName(select)),
                 .compute = sampledQuantityTrace(m_port, select),
                 .name = samplerSelectName(select)});
        }
        m_chart->setSeries(std::move(series), Measure::Raw);
    }

    TableContent resultTable(const std::vector<HardwareSample>& samples) const
    {
        std::vector<TableColumn> columns{
            {.title = phrase("Time")}, {.title = phrase("Tag")}, {.title = phrase("Ticks"), .numeric = true}};
        std::map<std::uint16_t, std::size_t> columnOf;
        for (const HardwareSample& sample : samples) {
            for (const HardwareSample::Count& count : sample.counts)
                columnOf.emplace(count.select, 0);
        }
        for (auto& [select, column] : columnOf) {
            const auto counter = sampledCounter(select);
            column = columns.size();
            columns.push_back({.title = samplerSelectName(select),
                               .toolTip = counter ? quantityToolTip(*counter) : QString(),
                               .numeric = true});
        }
        columns.push_back(
            {.title = phrase("Estimated loss"),
             .toolTip = plainToolTip(tr("The share of the link's bandwidth that PortXmitWait stands for.")),
             .numeric = true});

        std::vector<TableRow> rows;
        for (const HardwareSample& sample : samples) {
            TableRow row{.cells = {{.text = verbatim(timeText(sample.time)), .value = formatTime(sample.time)},
                                   {.text = fmt::format("{:#06x}", sample.tag)},
                                   exactCell(countText(sample.intervalTicks), sample.intervalTicks)},
                         .key = toQString(formatTime(sample.time))};
            row.cells.resize(columns.size(), numberCell(missingText(), std::nullopt));
            for (const HardwareSample::Count& count : sample.counts) {
                row.cells[columnOf[count.select]] = sampleCell(
                    {sample.time, count.value, count.saturated ? SampleState::Saturated : SampleState::Valid});
                if (sampledCounter(count.select) == Counter::XmitWait && !count.saturated)
                    row.cells.back() = shareCell(lossDuring(sample, count.value), theme::Scale::Wait);
            }
            rows.push_back(std::move(row));
        }
        return {std::move(columns), std::move(rows)};
    }

    Workspace& m_workspace;
    ReadingFeed* m_feed;
    SmallTable* m_table;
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
    std::set<std::uint16_t> m_chartedSelects;
};

} // namespace

DetailsPanel* createSamplingPanel(Workspace& workspace)
{
    return new SamplingPanel(workspace);
}

} // namespace ibscope
