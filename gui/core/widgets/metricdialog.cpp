// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/metricdialog.h"

#include "base/text.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "gui/core/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace ibscope {
namespace {

/// A group of readings goes by the name of their attribute, which is the same in every language.
std::string groupTitleOf(const Metric& metric)
{
    return metric.isSwept() ? localized(metric.group.c_str()) : metric.group;
}

enum class MetricMatch : std::uint8_t { None, InMeaning, InName, WholeName };

MetricMatch matchOfMetric(const Metric& metric, const QStringList& words)
{
    const auto holdsAll = [&words](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const QString title = toQString(metric.title());
    const QString key = toQString(metric.key);
    const QString typed = words.join(u' ');
    if (title.compare(typed, Qt::CaseInsensitive) == 0 || key.compare(typed, Qt::CaseInsensitive) == 0)
        return MetricMatch::WholeName;
    const QString names = title + u' ' + key;
    if (holdsAll(names))
        return MetricMatch::InName;
    return holdsAll(names + u' ' + toQString(groupTitleOf(metric) + ' ' + localized(metric.meaning)))
               ? MetricMatch::InMeaning
               : MetricMatch::None;
}

QString measureChoiceText(Measure measure)
{
    return measure == Measure::Rate    ? MetricDialog::tr("Rate")
           : measure == Measure::Total ? MetricDialog::tr("Total since the baseline")
           : measure == Measure::Share ? MetricDialog::tr("Share of the link")
                                       : MetricDialog::tr("Raw value");
}

} // namespace

void MetricDialog::ask(QWidget* parent, const MetricOffer& offer, std::function<void(const Measurement&)> take,
                       const QString& typed)
{
    auto* dialog = new MetricDialog(parent, offer);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, parent, [dialog, take = std::move(take)] {
        if (const Metric* metric = dialog->current())
            take({metric, metric->measures[std::size_t(dialog->m_measure->currentIndex())]});
    });
    dialog->open();
    dialog->m_search->setText(typed);
}

MetricDialog::MetricDialog(QWidget* parent, MetricOffer offer)
    : QDialog(parent),
      m_offer(std::move(offer)),
      m_search(makeSearchField("metricSearch", tr("Search names and meanings"), theme::Icon::Search)),
      m_list(new QTreeWidget),
      m_meaning(theme::mutedLabel()),
      m_measure(makeChoice("metricMeasure", tr("What to show of the metric"), {}))
{
    setWindowTitle(tr("Choose a Metric"));
    m_list->setObjectName("metricList");
    m_list->setAccessibleName(tr("Metrics"));
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_meaning->setWordWrap(true);
    m_meaning->setAlignment(Qt::AlignTop);
    m_meaning->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_measure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_choose = buttons->button(QDialogButtonBox::Ok);

    auto* lastRow = new QHBoxLayout;
    lastRow->addWidget(m_measure);
    lastRow->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_meaning);
    layout->addLayout(lastRow);
    resize(64 * fontMetrics().horizontalAdvance(u'0'), 30 * fontMetrics().lineSpacing());

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_search, &QLineEdit::textChanged, this, &MetricDialog::listMatches);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &MetricDialog::showCurrent);
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_choose, &QPushButton::click);
    m_search->installEventFilter(this);
    m_search->setFocus();
    listMatches();
}

bool MetricDialog::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched != m_search ||
        (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown))
        return QDialog::eventFilter(watched, event);
    QCoreApplication::sendEvent(m_list, event);
    return true;
}

void MetricDialog::listMatches()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    m_list->clear();
    QTreeWidgetItem* group = nullptr;
    QTreeWidgetItem* best = nullptr;
    std::pair bestMatch(MetricMatch::None, false);
    for (const Metric& metric : allMetrics()) {
        const MetricMatch match = matchOfMetric(metric, words);
        // Hundreds of log entries and parts of masks would bury the rest, so only their names bring them up.
        const bool shown = metric.listed ? match != MetricMatch::None : !words.empty() && match >= MetricMatch::InName;
        if (!shown || (m_offer.accepts && !m_offer.accepts(metric)))
            continue;
        if (const QString heading = toQString(groupTitleOf(metric)); !group || group->text(0) != heading) {
            group = new QTreeWidgetItem(m_list, QStringList{heading});
            group->setExpanded(!words.empty() || m_list->topLevelItemCount() == 1);
        }
        auto* item = new QTreeWidgetItem(group, QStringList{toQString(metric.title())});
        item->setData(0, Qt::UserRole, toQString(metric.key));
        item->setToolTip(0, metricToolTip(metric));
        if (std::pair(match, metric.listed) > bestMatch) {
            bestMatch = {match, metric.listed};
            best = item;
        }
    }
    m_list->setCurrentItem(best);
    if (best) {
        m_list->scrollToItem(best->parent(), QAbstractItemView::PositionAtTop);
        m_list->scrollToItem(best);
    }
    showCurrent();
}

const Metric* MetricDialog::current() const
{
    const QTreeWidgetItem* item = m_list->currentItem();
    return item ? findMetric(item->data(0, Qt::UserRole).toString().toStdString()) : nullptr;
}

void MetricDialog::showCurrent()
{
    const Metric* metric = current();
    m_choose->setEnabled(metric != nullptr);
    m_meaning->setText(metric                             ? toQString(localized(metric->meaning))
                       : m_list->topLevelItemCount() == 0 ? tr("No metric has these words in its name or meaning.")
                                                          : QString());
    m_measure->clear();
    for (const Measure measure : metric ? metric->measures : std::vector<Measure>())
        m_measure->addItem(measureChoiceText(measure));
    m_measure->setVisible(m_offer.withMeasure && m_measure->count() > 1);
}

} // namespace ibscope
