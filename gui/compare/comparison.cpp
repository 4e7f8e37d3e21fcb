// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/compare/comparison.h"

#include "gui/core/text/format.h"

#include <QSettings>

namespace ibscope {
namespace {

/// One map rather than a key for each, since a name may hold any character.
constexpr auto savedComparisonsKey = "compare/saved";

QVariantMap savedComparisons()
{
    return QSettings().value(savedComparisonsKey).toMap();
}

QVariant storedTime(Duration sinceEpoch)
{
    return static_cast<qlonglong>(sinceEpoch.count());
}

} // namespace

QStringList savedComparisonNames()
{
    return savedComparisons().keys();
}

std::optional<Comparison> loadComparison(const QString& name)
{
    const QVariantMap stored = savedComparisons().value(name).toMap();
    if (stored.isEmpty())
        return std::nullopt;
    Comparison comparison;
    for (const QVariant& entry : stored[QStringLiteral("ports")].toList()) {
        const QVariantList fields = entry.toList();
        const auto guid = parseUnsigned(fields.value(0).toString().toStdString());
        if (guid && comparison.ports.size() < mostComparedPorts) {
            comparison.ports.push_back({{*guid, static_cast<std::uint8_t>(fields.value(1).toUInt())},
                                        fields.value(2).toString(),
                                        Duration(fields.value(3).toLongLong())});
        }
    }
    const Metric* metric = findMetric(stored[QStringLiteral("counter")].toString().toStdString());
    const auto measure =
        static_cast<Measure>(std::min(stored[QStringLiteral("measure")].toUInt(), uint(Measure::Total)));
    comparison.measurement = Measurement::of(metric ? *metric : *comparison.measurement.metric, measure);
    comparison.overlay = stored[QStringLiteral("overlay")].toBool();
    comparison.sharedScale = stored[QStringLiteral("sharedScale")].toBool();
    if (const QVariantList range = stored[QStringLiteral("range")].toList(); range.size() == 2)
        comparison.range = TimeRange{Time(Duration(range[0].toLongLong())), Time(Duration(range[1].toLongLong()))};
    return comparison;
}

void saveComparison(const QString& name, const Comparison& comparison)
{
    QVariantList ports;
    for (const ComparedPort& port : comparison.ports)
        ports.append(QVariant(
            QVariantList{guidText(port.id.node), uint(port.id.number), port.recording, storedTime(port.shift)}));
    QVariantMap stored{{QStringLiteral("ports"), ports},
                       {QStringLiteral("counter"), toQString(comparison.measurement.metric->key)},
                       {QStringLiteral("measure"), uint(comparison.measurement.measure)},
                       {QStringLiteral("overlay"), comparison.overlay},
                       {QStringLiteral("sharedScale"), comparison.sharedScale}};
    if (const auto& range = comparison.range) {
        stored[QStringLiteral("range")] =
            QVariantList{storedTime(range->from.time_since_epoch()), storedTime(range->to.time_since_epoch())};
    }
    QVariantMap all = savedComparisons();
    all[name] = stored;
    QSettings().setValue(savedComparisonsKey, all);
}

void deleteComparison(const QString& name)
{
    QVariantMap all = savedComparisons();
    all.remove(name);
    QSettings().setValue(savedComparisonsKey, all);
}

} // namespace ibscope
