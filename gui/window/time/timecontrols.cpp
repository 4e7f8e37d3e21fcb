// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/time/timecontrols.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/formdialog.h"
#include "gui/core/widgets/timefield.h"
#include "gui/window/messagebar.h"
#include "gui/window/time/stretchdialog.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QToolBar>

namespace ibscope {
namespace {

/// An item's data is its duration in microseconds, or nothing.
QVariant durationData(std::optional<Duration> duration)
{
    return duration ? QVariant(qlonglong{duration->count()}) : QVariant();
}

std::optional<Duration> durationIn(const QVariant& data)
{
    return data.isValid() ? std::optional(Duration(data.toLongLong())) : std::nullopt;
}

int itemWithDuration(const QComboBox& box, std::optional<Duration> duration)
{
    for (int item = 0; item < box.count(); ++item) {
        if (durationIn(box.itemData(item)) == duration)
            return item;
    }
    return -1;
}

/// A submenu with the box's choices.
QAction* mirrorInMenu(QMenu& parent, const QString& title, QComboBox* box)
{
    QMenu* menu = parent.addMenu(title);
    QObject::connect(menu, &QMenu::aboutToShow, box, [menu, box] {
        menu->clear();
        for (int item = 0; item < box->count(); ++item) {
            QAction* action = menu->addAction(box->itemText(item), box, [box, item] { emit box->activated(item); });
            action->setCheckable(true);
            action->setChecked(item == box->currentIndex());
        }
    });
    return menu->menuAction();
}

} // namespace

TimeControls::TimeControls(Workspace& workspace, MessageBar& stoppedBar, QWidget* window)
    : QObject(window), m_workspace(workspace), m_stoppedBar(stoppedBar), m_window(window)
{
}

void TimeControls::addTo(QMenu& menu, QToolBar& toolBar)
{
    addPolling(menu, toolBar);
    menu.addSeparator();
    toolBar.addSeparator();
    addCursor(menu, toolBar);
    menu.addSeparator();
    toolBar.addSeparator();
    addNotes(menu, toolBar);
    connect(&m_workspace, &Workspace::stateChanged, this, &TimeControls::showState);
    connect(&m_workspace, &Workspace::scheduleChanged, this, &TimeControls::showSchedule);
    for (const auto changed : {&Workspace::rangeChanged, &Workspace::cursorChanged})
        connect(&m_workspace, changed, this, &TimeControls::showRange);
}

void TimeControls::addPolling(QMenu& menu, QToolBar& toolBar)
{
    m_period = makeChoice(
        "period",
        tr("How often all ports are read. Automatic is 1 s, or longer to stay under 10,000 queries a second."),
        {tr("Automatic period")});
    m_period->setAccessibleName(tr("Period"));
    for (const double seconds : {0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0})
        m_period->addItem(tr("Every %1").arg(durationText(fromSeconds(seconds))), durationData(fromSeconds(seconds)));
    connect(m_period, &QComboBox::activated, this, [this](int item) {
        Schedule schedule = m_workspace.schedule();
        schedule.period = durationIn(m_period->itemData(item));
        m_workspace.setSchedule(schedule);
    });
    m_pause = menu.addAction(QString(), QKeySequence(tr("Ctrl+P")), this, [this] {
        if (m_workspace.cursor())
            m_workspace.goLive();
        else
            m_workspace.setCursor(m_workspace.frame()->time());
        showRange();
    });
    m_pause->setObjectName("pauseAction");
    m_pause->setCheckable(true);
    m_pause->setToolTip(tr("Freeze the view. The fabric is still polled, so nothing is missed. (Ctrl+P)"));
    m_polling = menu.addAction(QString(), QKeySequence(tr("Ctrl+Shift+P")), this, [this] {
        Schedule schedule = m_workspace.schedule();
        schedule.activity = isPolling() ? Schedule::Activity::Requests : Schedule::Activity::Sweep;
        m_workspace.setSchedule(schedule);
    });
    m_polling->setObjectName("pollingAction");
    m_needingLive << m_pause << mirrorInMenu(menu, tr("P&eriod"), m_period) << toolBar.addWidget(m_period);
    toolBar.addAction(m_pause);
}

bool TimeControls::isPolling() const
{
    return m_workspace.schedule().activity == Schedule::Activity::Sweep;
}

void TimeControls::addCursor(QMenu& menu, QToolBar& toolBar)
{
    m_range = makeChoice("range", tr("The time range of the charts"), {});
    for (const int minutes : {1, 5, 15, 60, 360, 1440})
        m_range->addItem(tr("Last %1").arg(durationText(std::chrono::minutes(minutes))),
                         durationData(std::chrono::minutes(minutes)));
    m_range->addItem(tr("All history"));
    connect(m_range, &QComboBox::activated, this, [this](int item) {
        m_workspace.setRangeLength(durationIn(m_range->itemData(item)));
        showRange();
    });
    m_range->setMinimumContentsLength(12);
    mirrorInMenu(menu, tr("&Range"), m_range);
    toolBar.addWidget(m_range);

    m_back = menu.addAction(theme::icon(theme::Icon::StepBack), tr("One Sweep &Back"), QKeySequence(tr("Alt+Left")),
                            this, [this] { m_workspace.step(-1); });
    m_forward = menu.addAction(theme::icon(theme::Icon::StepForward), tr("One Sweep &Forward"),
                               QKeySequence(tr("Alt+Right")), this, [this] { m_workspace.step(1); });
    m_needingSweeps << m_back << m_forward
                    << menu.addAction(tr("&Go to Time…"), QKeySequence(tr("Ctrl+Shift+T")), this,
                                      &TimeControls::goToTime);
    QAction* typeRange = menu.addAction(tr("From and &To…"), QKeySequence(tr("Ctrl+T")), this,
                                        [this] { askForStretch(m_workspace, m_window); });
    typeRange->setToolTip(tr("Type a stretch of time for the charts, the findings and the top lists (Ctrl+T)"));
    m_needingSweeps << typeRange;
    toolBar.addAction(typeRange);
    m_live = menu.addAction(theme::icon(theme::Icon::Live), tr("Back to &Live"), &m_workspace, &Workspace::goLive);
    m_live->setShortcuts({QKeySequence(Qt::Key_F5), QKeySequence(tr("Ctrl+L"))});
    m_live->setIconText(tr("Live"));
    m_live->setToolTip(tr("Follow the present again (F5)"));
    toolBar.addAction(m_live);
}

void TimeControls::addNotes(QMenu& menu, QToolBar& toolBar)
{
    QAction* baseline = menu.addAction(theme::icon(theme::Icon::Baseline), tr("&Set Baseline"),
                                       QKeySequence(tr("Ctrl+B")), &m_workspace, &Workspace::setBaseline);
    baseline->setIconText(tr("Baseline"));
    baseline->setToolTip(
        tr("Count totals and findings from the cursor, or from now. Nothing is cleared in the fabric. (Ctrl+B)"));
    m_needingSweeps << baseline << menu.addAction(tr("&Clear Baseline"), this, [this] {
        m_workspace.session()->setBaseline(Time::min());
    });
    QAction* marker = menu.addAction(theme::icon(theme::Icon::Marker), tr("Add &Marker…"), QKeySequence(tr("Ctrl+M")),
                                     this, &TimeControls::addMarker);
    marker->setIconText(tr("Marker"));
    marker->setToolTip(tr("Mark the cursor's time, or now, on all charts (Ctrl+M)"));
    m_needingLive << marker;
    toolBar.addActions({baseline, marker});
}

void TimeControls::showState()
{
    const LiveState& state = *m_workspace.state();
    for (QAction* action : m_needingLive)
        action->setEnabled(state.live && state.frame);
    // A collector polls for all its clients.
    m_polling->setEnabled(state.live && state.frame && !state.attached);
    for (QAction* action : m_needingSweeps)
        action->setEnabled(state.frame && state.frame->sweep());
}

void TimeControls::showSchedule()
{
    const Schedule& schedule = m_workspace.schedule();
    m_polling->setText(isPolling() ? tr("St&op Polling the Fabric") : tr("Start P&olling the Fabric"));
    if (isPolling())
        m_stoppedBar.hide();
    else
        m_stoppedBar.showMessage(Severity::Warning, tr("Polling is stopped. Nothing is collected, recorded or judged."),
                                 {m_polling});
    if (itemWithDuration(*m_period, schedule.period) < 0)
        m_period->addItem(schedule.period == Duration() ? tr("Back to back")
                                                        : tr("Every %1").arg(durationText(*schedule.period)),
                          durationData(schedule.period));
    m_period->setCurrentIndex(itemWithDuration(*m_period, schedule.period));
}

void TimeControls::showRange()
{
    const bool paused = m_workspace.cursor() && m_workspace.state()->live;
    m_pause->setChecked(paused);
    m_pause->setText(paused ? tr("Resume the &View") : tr("Pause the &View"));
    m_pause->setIconText(paused ? tr("Resume") : tr("Pause"));
    m_pause->setIcon(theme::icon(paused ? theme::Icon::Play : theme::Icon::Pause));
    const bool follows = m_workspace.followsPresent();
    m_live->setEnabled(!follows);
    m_range->setCurrentIndex(follows ? itemWithDuration(*m_range, m_workspace.rangeLength()) : -1);
    if (!follows) {
        m_range->setPlaceholderText(
            tr("Held: %1").arg(durationText(m_workspace.range().to - m_workspace.range().from)));
        m_range->setCurrentIndex(-1);
        m_range->update();
    }
}

void TimeControls::goToTime()
{
    const TimeRange held = m_workspace.state()->span.value_or(HistorySpan{m_workspace.range()}).range;
    const QString explanation =
        tr("The history runs from %1 to %2, local time.").arg(dateTimeText(held.from), dateTimeText(held.to));
    if (const auto time =
            askForTime(m_window, tr("Go to Time"), explanation, m_workspace.cursor().value_or(held.to), held))
        m_workspace.setCursor(*time);
}

void TimeControls::addMarker()
{
    constexpr int longestLabel = 200;
    const Time time = m_workspace.cursor().value_or(m_workspace.present());
    FormDialog dialog(m_window, tr("Add Marker"),
                      tr("The marker stands at %1 on all charts, and is saved with recordings.").arg(timeText(time)));
    auto* field = new QLineEdit;
    field->setMaxLength(longestLabel);
    field->setPlaceholderText(tr("For example: cable replaced"));
    dialog.addRow(tr("&Label:"), field);
    if (dialog.exec() == QDialog::Accepted)
        m_workspace.session()->addMarker(time, printable(field->text().trimmed().toStdString()));
}

} // namespace ibscope
