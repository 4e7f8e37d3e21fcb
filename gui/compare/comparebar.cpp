// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/compare/comparebar.h"

#include "gui/compare/portsets.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/filedialogs.h"
#include "gui/core/widgets/formdialog.h"
#include "gui/core/widgets/metricpicker.h"
#include "gui/core/widgets/timefield.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QStandardItemModel>

namespace ibscope {
namespace {

constexpr auto lastComparisonKey = "compare/last";

std::vector<MetricPicker::Entry> sweptCounterEntries()
{
    std::vector<MetricPicker::Entry> entries;
    for (const Metric& metric : allMetrics()) {
        if (metric.isSwept() && metric.kind == MetricKind::Counter)
            entries.push_back({Measurement::of(metric), {}});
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

} // namespace

std::vector<Event> markersIn(const History& history)
{
    std::vector<Event> events = history.events({});
    std::erase_if(events, [](const Event& event) { return event.kind != EventKind::Marker; });
    return events;
}

CompareBar::CompareBar(Workspace& workspace, CompareModel& model, QMenu* exportMenu)
    : m_workspace(workspace),
      m_model(model),
      m_portText(new QLineEdit),
      m_metric(new MetricPicker(tr("Compared metric"), sweptCounterEntries())),
      m_measure(new QComboBox),
      m_arrangement(new QComboBox),
      m_sharedScale(new QCheckBox(tr("Sa&me scale")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(makePortRow());
    layout->addLayout(makeViewRow(exportMenu));
    connect(&model, &CompareModel::changed, this, &CompareBar::showComparison);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_portJob.cancel();
        m_markerJob.cancel();
    });

    // A comparison with a time range is not restored, since the window would then start in the past.
    m_name = QSettings().value(lastComparisonKey).toString();
    if (auto last = loadComparison(m_name); last && !last->range)
        model.setComparison(std::move(*last));
    showComparison();
}

QLayout* CompareBar::makePortRow()
{
    m_portText->setAccessibleName(tr("Ports to add"));
    m_portText->setPlaceholderText(tr("Add ports: leaf01:3, leaf[01-04]:1-2 or a host"));
    connect(m_portText, &QLineEdit::returnPressed, this, &CompareBar::addTypedPorts);

    auto* addSelected = new QPushButton(theme::icon(theme::Icon::Add), tr("A&dd Selected"));
    addSelected->setAccessibleName(tr("Add Selected"));
    addSelected->setEnabled(false);
    connect(&m_workspace, &Workspace::selectionChanged, addSelected,
            [this, addSelected] { addSelected->setEnabled(!m_workspace.selection().empty()); });
    connect(addSelected, &QPushButton::clicked, this,
            [this] { m_model.addPorts(portsOf(m_workspace.selection(), *m_workspace.topology())); });
    auto* clear = new QPushButton(tr("&Clear"));
    clear->setAccessibleName(tr("Clear the comparison"));
    connect(clear, &QPushButton::clicked, this, [this] {
        QSettings().remove(lastComparisonKey);
        m_name.clear();
        m_model.replacePorts({});
    });

    auto* againstMenu = new QMenu(this);
    auto* savedMenu = new QMenu(this);
    connect(againstMenu, &QMenu::aboutToShow, this, [this, againstMenu] { fillAgainstMenu(*againstMenu); });
    connect(savedMenu, &QMenu::aboutToShow, this, [this, savedMenu] { fillSavedMenu(*savedMenu); });
    QPushButton* against = menuButton(tr("A&gainst"), againstMenu);
    against->setToolTip(plainToolTip(tr("Compare these ports with another time or with a recording")));
    m_needPorts << clear << against;

    auto* row = new QHBoxLayout;
    row->addWidget(m_portText, 1);
    for (QWidget* button : {addSelected, against, clear, menuButton(tr("&Named"), savedMenu)})
        row->addWidget(button);
    return row;
}

QLayout* CompareBar::makeViewRow(QMenu* exportMenu)
{
    m_metric->setMaxVisibleItems(2 * m_metric->count());
    connect(m_metric, &MetricPicker::chosenChanged, this, [this](const Measurement& chosen) {
        if (chosen.metric != m_model.comparison().measurement.metric)
            m_model.setMetric(*chosen.metric);
    });
    m_measure->addItems({tr("Raw"), tr("Rate"), tr("Share of link"), tr("Growth")});
    m_measure->setAccessibleName(tr("Compared measure"));
    m_arrangement->addItems({tr("Small charts"), tr("Overlay")});
    m_arrangement->setAccessibleName(tr("Arrangement"));
    m_sharedScale->setAccessibleName(tr("Same scale"));
    connect(m_sharedScale, &QCheckBox::clicked, this, &CompareBar::takeControls);

    auto* row = new QHBoxLayout;
    row->addWidget(m_metric);
    for (QComboBox* box : {m_measure, m_arrangement}) {
        connect(box, &QComboBox::activated, this, &CompareBar::takeControls);
        row->addWidget(box);
    }
    row->addWidget(m_sharedScale);
    row->addStretch();
    QPushButton* exporting = menuButton(tr("E&xport"), exportMenu);
    exporting->setIcon(theme::icon(theme::Icon::Export));
    m_needPorts << exporting;
    row->addWidget(exporting);
    return row;
}

void CompareBar::showComparison()
{
    const Comparison& comparison = m_model.comparison();
    const Metric& metric = *comparison.measurement.metric;
    m_metric->choose(Measurement::of(metric));
    m_measure->setCurrentIndex(int(comparison.measurement.measure));
    for (int index = 0; index < m_measure->count(); ++index)
        static_cast<QStandardItemModel*>(m_measure->model())->item(index)->setEnabled(metric.has(Measure(index)));
    m_measure->setEnabled(metric.measures.size() > 1);
    m_arrangement->setCurrentIndex(int(comparison.overlay));
    m_sharedScale->setChecked(comparison.sharedScale);
    m_sharedScale->setEnabled(!comparison.overlay);
    for (QWidget* widget : std::as_const(m_needPorts))
        widget->setEnabled(!comparison.ports.empty());
}

void CompareBar::takeControls()
{
    Comparison next = m_model.comparison();
    next.measurement = Measurement::of(*next.measurement.metric, static_cast<Measure>(m_measure->currentIndex()));
    next.overlay = m_arrangement->currentIndex() == 1;
    next.sharedScale = m_sharedScale->isChecked();
    m_model.setComparison(std::move(next));
}

void CompareBar::addTypedPorts()
{
    if (!m_workspace.topology() || m_portText->text().trimmed().isEmpty())
        return;
    m_portJob.run([topology = m_workspace.topology(),
                   text = m_portText->text().toStdString()] { return portsNamed(*topology, text); },
                  [this](const Result<std::vector<PortIndex>>& ports) {
                      if (!ports) {
                          emit m_workspace.noticeRaised(toQString(ports.error().message));
                          return;
                      }
                      m_portText->clear();
                      m_model.addPorts(*ports);
                  });
}

void CompareBar::fillAgainstMenu(QMenu& menu)
{
    menu.clear();
    const auto cursor = m_workspace.cursor();
    menu.addAction(tr("Before and After the &Cursor"), this, [this, cursor] { m_model.compareAround(*cursor); })
        ->setEnabled(cursor.has_value());
    QAction* afterMarkers = menu.addSeparator();
    menu.addAction(tr("Another &Time…"), this, [this] {
        const TimeRange range = m_workspace.range();
        if (const auto start = askTime(range.from - (range.to - range.from)))
            m_model.compareWithTime(*start);
    });
    menu.addAction(tr("A &Recording…"), this, [this] {
        const auto path =
            chooseFileToOpen(this, tr("Compare with a Recording"), {{tr("Recording"), QStringLiteral("ibscope")}});
        if (path)
            m_model.compareWithRecording(pathText(*path));
    });
    if (!m_workspace.history())
        return;
    m_markerJob.run(
        [history = m_workspace.history()] { return markersIn(*history); },
        [this, &menu, place = QPointer(afterMarkers)](const std::vector<Event>& markers) {
            constexpr std::size_t mostListed = 12;
            for (std::size_t age = 0; place && age < std::min(markers.size(), mostListed); ++age) {
                const Event& marker = markers[markers.size() - 1 - age];
                const QString label = withoutMnemonics(toQString(marker.detail).left(60));
                auto* action = new QAction(tr("Before and After “%1” at %2").arg(label, timeText(marker.time)), &menu);
                connect(action, &QAction::triggered, this, [this, time = marker.time] { m_model.compareAround(time); });
                menu.insertAction(place, action);
            }
        });
}

void CompareBar::fillSavedMenu(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    menu.addAction(tr("&Save As…"), this, &CompareBar::askName)->setEnabled(!m_model.comparison().ports.empty());
    const QStringList names = savedComparisonNames();
    QMenu* deletion = menu.addMenu(tr("&Delete"));
    deletion->setEnabled(!names.isEmpty());
    menu.addSeparator();
    for (const QString& name : names) {
        QAction* action = menu.addAction(withoutMnemonics(name), this, [this, name] { open(name); });
        action->setCheckable(true);
        action->setChecked(loadComparison(name) == m_model.comparison());
        deletion->addAction(withoutMnemonics(name), this, [name] { deleteComparison(name); });
    }
}

void CompareBar::askName()
{
    FormDialog dialog(
        this, tr("Save Comparison"),
        tr("The ports, the metric and the arrangement are kept. A comparison of the same name is replaced."));
    const QLineEdit* field = dialog.addTextRow(tr("&Name:"), m_name);
    const QString name = dialog.exec() == QDialog::Accepted ? field->text().trimmed() : QString();
    if (name.isEmpty())
        return;
    saveComparison(name, m_model.comparison());
    QSettings().setValue(lastComparisonKey, m_name = name);
}

void CompareBar::open(const QString& name)
{
    auto comparison = loadComparison(name);
    if (!comparison)
        return;
    QSettings().setValue(lastComparisonKey, m_name = name);
    const auto& span = m_workspace.state()->span;
    if (comparison->range && !(span && span->range.contains(comparison->range->from))) {
        emit m_workspace.noticeRaised(
            tr("This comparison is of %1, which this source does not hold. Open a recording of that time.")
                .arg(dateTimeText(comparison->range->from)));
        comparison->range.reset();
    } else if (comparison->range) {
        m_workspace.setRange(*comparison->range);
    }
    m_model.setComparison(std::move(*comparison));
}

void CompareBar::askAlignment(std::size_t entry)
{
    if (const auto start = askTime(m_model.rangeStart() - m_model.entries()[entry].shift))
        m_model.alignEntry(entry, *start);
}

std::optional<Time> CompareBar::askTime(Time suggested)
{
    const Time shownStart = m_model.rangeStart();
    const auto time = askForTime(this, tr("Compare with Another Time"),
                                 tr("This time is laid over %1, where the charts start.").arg(dateTimeText(shownStart)),
                                 suggested, {});
    if (!time)
        return std::nullopt;
    // A live range slides on while the dialog is open.
    return *time + (m_model.rangeStart() - shownStart);
}

} // namespace ibscope
