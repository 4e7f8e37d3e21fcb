// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/metricpicker.h"

#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QSettings>
#include <QStandardItemModel>
#include <QStyle>
#include <QStyleOptionComboBox>

#include <algorithm>

namespace ibscope {

MetricPicker::MetricPicker(const QString& purpose, const std::vector<Entry>& usual, MetricOffer offer)
    : m_offer(std::move(offer)), m_usualCount(usual.size())
{
    setAccessibleName(purpose);
    addItem(tr("More…"));
    setItemData(0, plainToolTip(tr("Search all counters, gauges and settings. Typing a name does so too.")),
                Qt::ToolTipRole);
    enableSearchEntry(false);
    for (const Entry& entry : usual)
        addEntry(entry);
    choose(usual.front().measurement);
    connect(this, &QComboBox::currentIndexChanged, this, &MetricPicker::takeIndex);
}

void MetricPicker::addEntry(const Entry& entry)
{
    const int index = m_modeCount + int(m_listed.size());
    m_listed.push_back(entry.measurement);
    insertItem(index, entry.title.isEmpty() ? measurementTitle(entry.measurement) : entry.title);
    setItemData(index, metricToolTip(*entry.measurement.metric), Qt::ToolTipRole);
}

void MetricPicker::choose(Measurement measurement)
{
    constexpr std::size_t mostOthers = 5;
    {
        const QScopedValueRollback choosing(m_choosing, true);
        if (std::ranges::count(m_listed, measurement) == 0)
            addEntry({measurement, {}});
        if (m_listed.size() > m_usualCount + mostOthers) {
            m_listed.erase(m_listed.begin() + std::ptrdiff_t(m_usualCount));
            removeItem(m_modeCount + int(m_usualCount));
        }
        setCurrentIndex(m_modeCount + int(std::ranges::find(m_listed, measurement) - m_listed.begin()));
    }
    setToolTip(metricToolTip(*measurement.metric));
    updateGeometry();
    if (std::exchange(m_chosen, measurement) != measurement)
        emit chosenChanged(measurement);
    if (std::exchange(m_mode, -1) != -1)
        emit modeChanged(-1);
}

void MetricPicker::setModes(const QStringList& titles)
{
    const QScopedValueRollback choosing(m_choosing, true);
    insertItems(0, titles);
    m_modeCount = int(titles.size());
}

void MetricPicker::chooseMode(int mode)
{
    if (mode < 0 || mode >= m_modeCount)
        return choose(m_chosen);
    const QScopedValueRollback choosing(m_choosing, true);
    setCurrentIndex(mode);
    setToolTip({});
    if (std::exchange(m_mode, mode) != mode)
        emit modeChanged(mode);
}

void MetricPicker::remember(const QString& key)
{
    const QString saved = QSettings().value(key).toString();
    // Version 0.1 saved a position among the usual ones.
    bool isPosition = false;
    const std::size_t position = saved.toUInt(&isPosition);
    const auto named = findMeasurement(saved.toStdString());
    if (isPosition && position < m_usualCount)
        choose(m_listed[position]);
    else if (named && (!m_offer.accepts || m_offer.accepts(*named->metric)))
        choose(*named);
    connect(this, &MetricPicker::chosenChanged, this,
            [key](const Measurement& measurement) { QSettings().setValue(key, toQString(measurement.key())); });
}

void MetricPicker::takeIndex(int index)
{
    if (m_choosing || index < 0)
        return;
    if (index < m_modeCount)
        return chooseMode(index);
    if (index - m_modeCount < std::ssize(m_listed))
        return choose(m_listed[std::size_t(index - m_modeCount)]);
    chooseMode(m_mode);
    search({});
}

void MetricPicker::search(const QString& typed)
{
    MetricDialog::ask(this, m_offer, [this](const Measurement& measurement) { choose(measurement); }, typed);
}

/// Only the open list offers it, so that the arrow keys and the wheel never open a dialog.
void MetricPicker::enableSearchEntry(bool enabled)
{
    static_cast<QStandardItemModel*>(model())->item(count() - 1)->setEnabled(enabled);
}

/// As wide as the usual entries and the chosen one, whose name may be very long.
QSize MetricPicker::sizeHint() const
{
    int width = fontMetrics().horizontalAdvance(currentText());
    for (std::size_t index = 0; index < std::size_t(m_modeCount) + m_usualCount; ++index)
        width = std::max(width, fontMetrics().horizontalAdvance(itemText(int(index))));
    QStyleOptionComboBox option;
    initStyleOption(&option);
    return {style()->sizeFromContents(QStyle::CT_ComboBox, &option, {width + 4, fontMetrics().height()}, this).width(),
            QComboBox::sizeHint().height()};
}

QSize MetricPicker::minimumSizeHint() const
{
    const QSize wanted = sizeHint();
    return {std::min(wanted.width(), 30 * fontMetrics().horizontalAdvance(u'0')), wanted.height()};
}

void MetricPicker::showPopup()
{
    enableSearchEntry(true);
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
    QComboBox::showPopup();
}

void MetricPicker::hidePopup()
{
    QComboBox::hidePopup();
    enableSearchEntry(false);
}

void MetricPicker::keyPressEvent(QKeyEvent* event)
{
    const QString typed = event->text();
    if (!typed.isEmpty() && typed.front().isLetter() &&
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        search(typed);
    else
        QComboBox::keyPressEvent(event);
}

} // namespace ibscope
