// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/boardbar.h"

#include "gui/boards/chartedits.h"
#include "gui/boards/portsets.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/filedialogs.h"
#include "gui/core/widgets/filterfield.h"
#include "gui/core/widgets/metricpicker.h"
#include "gui/core/widgets/timefield.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QStandardItemModel>
#include <QToolButton>

namespace ibscope {
namespace {

std::vector<MetricPicker::Entry> sweptMetricEntries()
{
    std::vector<MetricPicker::Entry> entries;
    for (const MetricKind kind : {MetricKind::Counter, MetricKind::Derived}) {
        for (const Metric& metric : allMetrics()) {
            if (metric.isSwept() && metric.kind == kind)
                entries.push_back({Measurement::of(metric), {}});
        }
    }
    return entries;
}

QPushButton* menuButton(const QString& text, QMenu* menu)
{
    auto* button = new QPushButton(text);
    button->setAccessibleName(commandName(text));
    button->setMenu(menu);
    return button;
}

void showChoice(QComboBox& box, int current, const std::function<bool(int)>& isPossible)
{
    int possible = 0;
    for (int index = 0; index < box.count(); ++index) {
        static_cast<QStandardItemModel*>(box.model())->item(index)->setEnabled(isPossible(index));
        possible += isPossible(index) ? 1 : 0;
    }
    box.setCurrentIndex(current);
    box.setEnabled(possible > 1);
}

} // namespace

Result<std::vector<Event>> markersIn(const History& history)
{
    auto events = history.events({});
    if (events)
        std::erase_if(*events, [](const Event& event) { return event.kind != EventKind::Marker; });
    return events;
}

BoardBar::BoardBar(Workspace& workspace, BoardModel& model, QMenu* boardMenu)
    : m_workspace(workspace),
      m_model(model),
      m_boards(new QComboBox),
      m_addChart(new QPushButton(theme::icon(theme::Icon::Chart), tr("Add &Chart…"))),
      m_portText(new FilterField(tr("Ports or a filter"))),
      m_metric(new MetricPicker(tr("Compared metric"), sweptMetricEntries())),
      m_measure(new QComboBox),
      m_arrangement(new QComboBox),
      m_smoothing(new QComboBox),
      m_sharedScale(new QCheckBox(tr("Sa&me scale")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(makePortRow(boardMenu));
    layout->addLayout(makeViewRow());
    connect(&model, &BoardModel::changed, this, [this] {
        m_portJob.cancel();
        listBoards();
        showChart();
    });
    connect(&workspace, &Workspace::sourceChanged, &m_markerJob, &BackgroundJob::cancel);
    listBoards();
    showChart();
}

QLayout* BoardBar::makePortRow(QMenu* boardMenu)
{
    m_boards->setAccessibleName(tr("Board on show"));
    m_boards->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_boards->setMinimumContentsLength(14);
    m_boards->setMaxVisibleItems(25);
    connect(m_boards, &QComboBox::activated, this, [this] { m_model.open(m_boards->currentData().toString()); });

    m_addChart->setAccessibleName(tr("Add Chart"));
    m_addChart->setToolTip(plainToolTip(
        tr("Chart another metric of the same ports. Ports that are dropped here get a chart of their own.")));
    m_portText->setPlaceholderText(tr("Ports or a filter: leaf[01-04]:1-2, uplink top 10 by wait"));
    m_portText->installEventFilter(this);
    connect(m_portText, &QLineEdit::returnPressed, this, &BoardBar::takeTypedText);

    QToolButton* addSelected = makeButton(theme::Icon::Add, tr("Add Selected"));
    addSelected->setEnabled(false);
    connect(&m_workspace, &Workspace::selectionChanged, addSelected,
            [this, addSelected] { addSelected->setEnabled(!m_workspace.selection().empty()); });
    connect(addSelected, &QToolButton::clicked, this, [this] {
        const Topology& topology = *m_workspace.topology();
        addPortsToChart(m_model, topology, portsOf(m_workspace.selection(), topology));
    });

    auto* row = new QHBoxLayout;
    row->addWidget(m_boards);
    row->addWidget(menuButton(tr("&Board"), boardMenu));
    row->addWidget(m_addChart);
    row->addWidget(m_portText, 1);
    row->addWidget(addSelected);
    return row;
}

QLayout* BoardBar::makeViewRow()
{
    m_metric->setMaxVisibleItems(2 * m_metric->count());
    connect(m_metric, &MetricPicker::chosenChanged, this, [this](const Measurement& chosen) {
        if (chosen.metric != m_model.chart().measurement.metric)
            setChartMetric(m_model, *chosen.metric);
    });
    m_measure->addItems({tr("Raw"), tr("Rate"), tr("Share of link"), tr("Growth")});
    m_measure->setAccessibleName(tr("Compared measure"));
    m_arrangement->addItems({tr("Small charts"), tr("Overlay"), tr("Sum"), tr("Mean"), tr("Maximum"), tr("By lane")});
    m_arrangement->setAccessibleName(tr("Arrangement"));
    m_smoothing->setAccessibleName(tr("Smoothing"));
    m_smoothing->addItem(tr("Not smoothed"), qlonglong{0});
    for (const int seconds : {10, 60, 300, 3600}) {
        const Duration length = std::chrono::seconds(seconds);
        m_smoothing->addItem(tr("Smoothed: %1").arg(durationText(length)), qlonglong{length.count()});
    }
    m_sharedScale->setAccessibleName(tr("Same scale"));
    connect(m_sharedScale, &QCheckBox::clicked, this, &BoardBar::takeControls);

    auto* againstMenu = new QMenu(this);
    connect(againstMenu, &QMenu::aboutToShow, this, [this, againstMenu] { fillAgainstMenu(*againstMenu); });
    m_against = menuButton(tr("A&gainst"), againstMenu);
    m_against->setToolTip(plainToolTip(tr("Compare these ports with another time or with a recording")));

    auto* row = new QHBoxLayout;
    row->addWidget(m_metric);
    for (QComboBox* box : {m_measure, m_arrangement, m_smoothing}) {
        connect(box, &QComboBox::activated, this, &BoardBar::takeControls);
        row->addWidget(box);
    }
    row->addWidget(m_sharedScale);
    row->addStretch();
    row->addWidget(m_against);
    return row;
}

/// Once what was typed has gone to the board, undo and redo in the field are the board's.
bool BoardBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isHistoryKey =
        key->modifiers().testFlag(Qt::ControlModifier) && (key->key() == Qt::Key_Z || key->key() == Qt::Key_Y);
    if (!isHistoryKey || m_portText->isModified())
        return false;
    event->ignore();
    return true;
}

/// Another window may have added one.
void BoardBar::showEvent(QShowEvent*)
{
    listBoards();
}

void BoardBar::listBoards()
{
    m_boards->clear();
    m_boards->addItem(tr("Comparison"), QString());
    for (const QString& name : m_model.store().names())
        m_boards->addItem(name, name);
    m_boards->setCurrentIndex(std::max(m_boards->findData(toQString(m_model.board().name)), 0));
    m_boards->view()->setMinimumWidth(m_boards->view()->sizeHintForColumn(0));
}

void BoardBar::showChart()
{
    const BoardChart& chart = m_model.chart();
    const Measurement& measurement = chart.measurement;
    m_metric->choose(Measurement::of(*measurement.metric));
    showChoice(*m_measure, int(measurement.measure),
               [&](int index) { return measurement.metric->has(Measure(index)); });
    showChoice(*m_arrangement, int(chart.arrangement),
               [&](int index) { return canArrange(measurement, Arrangement(index)); });
    const qlonglong smoothing = chart.smoothing.count();
    if (m_smoothing->findData(smoothing) < 0)
        m_smoothing->addItem(tr("Smoothed: %1").arg(durationText(chart.smoothing)), smoothing);
    showChoice(*m_smoothing, m_smoothing->findData(smoothing), [&](int) { return canSmooth(measurement); });
    m_sharedScale->setChecked(chart.sharedScale);
    m_sharedScale->setEnabled(chart.arrangement == Arrangement::SmallCharts);
    m_against->setEnabled(!chart.empty());
    m_addChart->setEnabled(!chart.empty());
    if (std::exchange(m_shownFilter, chart.filter) != chart.filter)
        m_portText->setText(toQString(chart.filter.text()));
}

void BoardBar::takeControls()
{
    BoardChart chart = m_model.chart();
    chart.measurement = Measurement::of(*chart.measurement.metric, static_cast<Measure>(m_measure->currentIndex()));
    chart.arrangement = static_cast<Arrangement>(m_arrangement->currentIndex());
    chart.smoothing = Duration(m_smoothing->currentData().toLongLong());
    chart.sharedScale = m_sharedScale->isChecked();
    m_model.setChart(std::move(chart));
}

/// What names ports adds them. Anything else is a filter to follow.
void BoardBar::takeTypedText()
{
    const std::string text = m_portText->text().trimmed().toStdString();
    const auto filter = Filter::parse(text);
    if (filter && (filter->empty() || !filter->isPlain())) {
        m_portText->setModified(false);
        return followFilter(m_model, *filter);
    }
    if (!m_workspace.topology())
        return;
    m_portJob.run([topology = m_workspace.topology(), text] { return portsNamed(*topology, text); },
                  [this, filter](const Result<std::vector<PortIndex>>& ports) {
                      if (!ports) {
                          emit m_workspace.noticeRaised(
                              toQString(filter ? ports.error().message : filter.error().message));
                          return;
                      }
                      m_portText->setText({});
                      if (m_model.chart().filter.empty())
                          addPortsToChart(m_model, *m_workspace.topology(), *ports);
                      else
                          m_model.setChart(withPorts(m_model.chart(), *m_workspace.topology(), *ports));
                  });
}

void BoardBar::fillAgainstMenu(QMenu& menu)
{
    menu.clear();
    const auto cursor = m_workspace.cursor();
    menu.addAction(tr("Before and After the &Cursor"), this,
                   [this, cursor] { compareAround(m_model, m_workspace, *cursor); })
        ->setEnabled(cursor.has_value());
    QAction* afterMarkers = menu.addSeparator();
    menu.addAction(tr("Another &Time…"), this, [this] {
        const TimeRange range = m_workspace.range();
        if (const auto shift = askShift(range.to - range.from))
            compareWithShift(m_model, *shift);
    });
    menu.addAction(tr("A &Recording…"), this, [this] {
        const auto path =
            chooseFileToOpen(this, tr("Compare with a Recording"), {{tr("Recording"), QStringLiteral("ibscope")}});
        if (path)
            compareWithRecording(m_model, pathText(*path).toStdString());
    });
    if (!m_workspace.history())
        return;
    m_markerJob.run([history = m_workspace.history()] { return markersIn(*history).value_or(std::vector<Event>()); },
                    [this, &menu, place = QPointer(afterMarkers)](const std::vector<Event>& markers) {
                        constexpr std::size_t mostListed = 12;
                        for (std::size_t age = 0; place && age < std::min(markers.size(), mostListed); ++age) {
                            const Event& marker = markers[markers.size() - 1 - age];
                            const QString label = withoutMnemonics(toQString(marker.detail).left(60));
                            auto* action =
                                new QAction(tr("Before and After “%1” at %2").arg(label, timeText(marker.time)), &menu);
                            connect(action, &QAction::triggered, this,
                                    [this, time = marker.time] { compareAround(m_model, m_workspace, time); });
                            menu.insertAction(place, action);
                        }
                    });
}

void BoardBar::askAlignment(std::size_t entry)
{
    if (const auto shift = entry < m_model.entries().size() ? askShift(m_model.entries()[entry].shift) : std::nullopt)
        shiftEntry(m_model, entry, *shift);
}

std::optional<Duration> BoardBar::askShift(Duration suggested)
{
    const Time start = shownStartOf(m_workspace);
    const auto time = askForTime(this, tr("Compare with Another Time"),
                                 tr("This time is laid over %1, where the charts start.").arg(dateTimeText(start)),
                                 start - suggested, {});
    return time ? std::optional(start - *time) : std::nullopt;
}

} // namespace ibscope
