// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/thresholdlist.h"

#include "catalog/layouts.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/metricdialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

/// Shares are typed in percent, as tables show them, and stored from 0 to 1.
double typedPerStored(const Measurement& measurement)
{
    return measurement.measure == Measure::Share ? 100 : 1;
}

QString thresholdUnit(const Measurement& measurement)
{
    const Unit unit = measurement.metric->unit;
    if (measurement.measure == Measure::Share)
        return QStringLiteral("%");
    if (measurement.measure == Measure::Rate)
        return unit == Unit::Words ? QStringLiteral("B/s") : QStringLiteral("/s");
    if (unit == Unit::Words)
        return measurement.exported(1) == 1 ? ThresholdList::tr("words") : QStringLiteral("B");
    return toQString(trimmed(describeUnit(unit).symbol));
}

bool takesThreshold(const std::string& line)
{
    ErrorThresholds scratch;
    return addThreshold(scratch, line).has_value();
}

} // namespace

ThresholdList::ThresholdList(const QStringList& lines, QWidget* parent) : QWidget(parent)
{
    auto* rows = new QWidget;
    m_layout = new QVBoxLayout(rows);
    m_layout->addStretch();
    auto* area = new QScrollArea;
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(rows);
    area->setMinimumSize(fontMetrics().horizontalAdvance(u'0') * 80, fontMetrics().height() * 11);

    auto* add = new QPushButton(theme::icon(theme::Icon::Add), tr("&Add a Threshold…"));
    add->setObjectName("addThreshold");
    add->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, [this, area] {
        const auto accepts = [](const Metric& metric) { return takesThreshold(Measurement::of(metric).key() + ">0"); };
        MetricDialog::ask(this, {accepts, true}, [this, area](const Measurement& chosen) {
            const Row row = addRow(chosen);
            row.widget->show();
            row.value->setFocus();
            QMetaObject::invokeMethod(
                row.widget, [area, row] { area->ensureWidgetVisible(row.widget); }, Qt::QueuedConnection);
        });
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(area);
    layout->addWidget(add, 0, Qt::AlignLeft);
    for (const QString& line : lines)
        addLine(line);
}

void ThresholdList::addLine(const QString& line)
{
    ErrorThresholds read;
    if (!addThreshold(read, line.toStdString()))
        return;
    for (const auto& [counter, growth] : read.growth)
        addRow(Measurement::of(metricOf(counter))).value->setText(QString::number(growth));
    for (const MetricLimit& limit : read.limits) {
        const Row row = addRow(findMeasurement(limit.key).value());
        row.relation->setCurrentIndex(row.relation->findData(QString(limit.below ? u'<' : u'>')));
        row.value->setText(QString::number(limit.value * typedPerStored(row.measurement), 'g', 15));
    }
}

ThresholdList::Row ThresholdList::addRow(const Measurement& measurement)
{
    const QString title = measurementTitle(measurement);
    const Row row{new QWidget, measurement, makeChoice("thresholdRelation", tr("When %1 is a warning").arg(title), {}),
                  new QLineEdit};
    if (measurement == Measurement::of(*measurement.metric) && takesThreshold(measurement.metric->key + "=0"))
        row.relation->addItem(tr("grows by more than"), QStringLiteral("="));
    row.relation->addItem(tr("is above"), QStringLiteral(">"));
    row.relation->addItem(tr("is below"), QStringLiteral("<"));
    row.value->setObjectName("thresholdValue");
    row.value->setAccessibleName(tr("Threshold of %1").arg(title));
    row.value->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 12);
    QLabel* name = makeShrinkable(theme::plainLabel(title));
    name->setToolTip(metricToolTip(*measurement.metric));
    QLabel* unit = theme::plainLabel(thresholdUnit(measurement));
    unit->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 5);
    const auto showUnit = [row, unit] {
        unit->setText(row.relation->currentData() == QStringLiteral("=") ? QString() : thresholdUnit(row.measurement));
    };
    showUnit();
    connect(row.relation, &QComboBox::currentIndexChanged, unit, showUnit);
    QToolButton* remove = makeButton(theme::Icon::Close, tr("Remove"));
    remove->setObjectName("removeThreshold");
    remove->setToolButtonStyle(Qt::ToolButtonIconOnly);
    connect(remove, &QToolButton::clicked, this, [this, widget = row.widget] {
        std::erase_if(m_rows, [widget](const Row& each) { return each.widget == widget; });
        widget->deleteLater();
    });

    auto* layout = new QHBoxLayout(row.widget);
    layout->setContentsMargins({});
    layout->addWidget(name, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{row.relation, row.value, unit, remove})
        layout->addWidget(part);
    m_layout->insertWidget(m_layout->count() - 1, row.widget);
    return m_rows.emplace_back(row);
}

QString ThresholdList::Row::line() const
{
    const QString sign = relation->currentData().toString();
    QString text = value->text().trimmed();
    if (sign == u"=") {
        const auto growth = parseUnsigned(text.toStdString());
        return growth ? toQString(measurement.metric->key) + sign + QString::number(*growth) : QString();
    }
    if (measurement.measure == Measure::Share && text.endsWith(u'%'))
        text.chop(1);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber) / typedPerStored(measurement);
    return isNumber && std::isfinite(number) ? toQString(measurement.key()) + sign + QString::number(number, 'g', 15)
                                             : QString();
}

QString ThresholdList::problem() const
{
    const auto faulty = std::ranges::find_if(m_rows, [](const Row& row) { return row.line().isEmpty(); });
    if (faulty == m_rows.end())
        return {};
    return (faulty->relation->currentData() == QStringLiteral("=")
                ? tr("The threshold of %1 takes a whole number, such as 10.")
                : tr("The threshold of %1 takes a number, such as 20, 0.5 or 1e-6."))
        .arg(measurementTitle(faulty->measurement));
}

QStringList ThresholdList::lines() const
{
    QStringList found;
    std::ranges::transform(m_rows, std::back_inserter(found), &Row::line);
    found.removeAll(QString());
    return found;
}

} // namespace ibscope
