// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/text/format.h"

#include "base/english.h"
#include "catalog/amounts.h"
#include "fabric/nodenames.h"

#include <QCoreApplication>
#include <QFile>
#include <QFontMetrics>

namespace ibscope {
namespace {

struct Format {
    Q_DECLARE_TR_FUNCTIONS(Format)
};

QString twoUnitsText(const QString& large, const QString& small, qint64 smallUnits, qint64 perLarge)
{
    const QString first = large.arg(smallUnits / perLarge);
    return smallUnits % perLarge == 0 ? first : first + u' ' + small.arg(smallUnits % perLarge);
}

QLocale englishLocale()
{
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return english;
}

/// Where points set off thousands, "3.488 k" would be misread.
QString withLocalPoint(std::string_view figure)
{
    return toQString(figure).replace(u'.', numberLocale().decimalPoint());
}

} // namespace

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString elidedName(const QFontMetrics& metrics, QString text, int width)
{
    static const QString mark = toQString(factoryMark);
    if (!text.contains(mark) || metrics.horizontalAdvance(text) <= width)
        return metrics.elidedText(text, Qt::ElideMiddle, width);
    // Only the digits of the GUID that follow differ between such nodes.
    return metrics.elidedText(text.remove(mark).simplified(), Qt::ElideLeft, width);
}

QString pathText(const std::filesystem::path& path)
{
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& text)
{
    return QFile::encodeName(text).toStdString();
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longestUnwrapped = 60;
    if (text.isEmpty())
        return {};
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(QLatin1String(text.size() > longestUnwrapped ? "pre-wrap" : "pre"), text.toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QLocale numberLocale()
{
    return EnglishScope::holds() ? englishLocale() : QLocale();
}

bool readsAsEnglish()
{
    return !isTranslating() && numberLocale() == englishLocale();
}

QString missingText()
{
    return QStringLiteral("–");
}

QString countText(std::uint64_t count)
{
    QLocale locale = numberLocale();
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(count));
}

QString amountText(std::uint64_t value, Unit unit)
{
    return withLocalPoint(formatAmount(value, unit));
}

QString rateText(std::optional<double> perSecond, Unit unit)
{
    return perSecond ? withLocalPoint(formatRate(*perSecond, unit)) : missingText();
}

QString shareText(std::optional<double> share)
{
    constexpr double smallest = 0.001;
    if (!share)
        return missingText();
    if (*share > 0 && *share < smallest)
        return Format::tr("<%1%").arg(numberLocale().toString(smallest * 100, 'f', 1));
    return Format::tr("%1%").arg(numberLocale().toString(*share * 100, 'f', *share == 0 ? 0 : 1));
}

QString atLeastText(const QString& value, bool lowerBound)
{
    return lowerBound ? QStringLiteral("≥ ") + value : value;
}

QString totalText(std::optional<Total> total, Unit unit)
{
    if (!total)
        return missingText();
    const bool exact = unit == Unit::Events || unit == Unit::None;
    return atLeastText(exact ? countText(total->value) : amountText(total->value, unit), total->lowerBound);
}

QString stateText(SampleState state)
{
    return toQString(localized(sampleStateName(state)));
}

QString stateExplanation(SampleState state)
{
    switch (state) {
    case SampleState::Valid:
        return {};
    case SampleState::Saturated:
        return Format::tr("The counter is full and has stopped counting. It has no rate until it is reset.");
    case SampleState::Reset:
        return Format::tr("The counter was cleared since the sweep before. Its total carries on.");
    case SampleState::Unsupported:
        return Format::tr("The device does not have this counter.");
    case SampleState::Unreliable:
        return Format::tr("The device gave a number that no link can have counted, so there is no value.");
    case SampleState::Damaged:
        return Format::tr("This part of the recording cannot be read. That says nothing about the device.");
    case SampleState::NoReply:
        break;
    }
    return Format::tr("This sweep has no value: the port is down, has no LID or did not answer.");
}

bool widthsDifferIn(const Frame& frame, PortIndex port, Counter counter)
{
    const SweepPtr& sweep = frame.sweep();
    return sweep && port < sweep->ports.size() && sweep->ports[port].widthsDifferIn(counter);
}

QString widthsExplanation()
{
    return Format::tr("PortCounters and PortCountersExtended disagree on this counter. This is the greater of their "
                      "plausible values; the Groups tab has each as the device gives it.");
}

QString sampleText(const Sample& sample)
{
    return hasValue(sample.state) ? atLeastText(countText(sample.value), sample.state == SampleState::Saturated)
                                  : stateText(sample.state);
}

QString severityText(Severity severity)
{
    return severity == Severity::Error     ? Format::tr("Error")
           : severity == Severity::Warning ? Format::tr("Warning")
                                           : Format::tr("Info");
}

QDateTime toDateTime(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(
        std::chrono::floor<std::chrono::milliseconds>(time).time_since_epoch().count());
}

Time fromDateTime(const QDateTime& dateTime)
{
    return Time(std::chrono::milliseconds(dateTime.toMSecsSinceEpoch()));
}

QString timeText(Time time)
{
    return toDateTime(time).toString(u"HH:mm:ss");
}

QString dateTimeText(Time time)
{
    return toDateTime(time).toString(u"yyyy-MM-dd HH:mm:ss");
}

QString timeTextSeenFrom(Time time, Time now)
{
    return toDateTime(time).date() == toDateTime(now).date() ? timeText(time) : dateTimeText(time);
}

QString durationText(Duration duration)
{
    const double seconds = toSeconds(duration);
    const qint64 whole = qRound64(seconds);
    if (std::abs(seconds) < 0.9995)
        return Format::tr("%1 ms").arg(numberLocale().toString(seconds * 1000, 'g', 3));
    if (whole < 60)
        return Format::tr("%1 s").arg(numberLocale().toString(seconds, 'g', std::abs(seconds) < 60 ? 3 : 9));
    if (whole < 3600)
        return twoUnitsText(Format::tr("%1 min"), Format::tr("%1 s"), whole, 60);
    if (whole < 86400)
        return twoUnitsText(Format::tr("%1 h"), Format::tr("%1 min"), whole / 60, 60);
    return twoUnitsText(Format::tr("%1 d"), Format::tr("%1 h"), whole / 3600, 24);
}

QString guidText(Guid guid)
{
    return toQString(formatGuid(guid));
}

QString portText(const Topology& topology, PortIndex port)
{
    return port < topology.ports().size() ? toQString(describePort(topology, port)) : missingText();
}

QString nodeTypeText(const Node& node)
{
    if (node.isAggregationNode())
        return Format::tr("Aggregation node");
    return node.isSwitch()                 ? Format::tr("Switch")
           : node.type == NodeType::Router ? Format::tr("Router")
                                           : Format::tr("Host adapter");
}

bool carriesTraffic(const Port& port)
{
    return port.linked() && (port.state == PortState::Active || port.state == PortState::Unknown);
}

QString linkStateText(const Port& port)
{
    if (port.physicalState == PhysicalState::Unknown || port.physicalState == PhysicalState::Polling)
        return toQString(portStateName(port.state));
    const bool logical = port.physicalState == PhysicalState::LinkUp && port.state != PortState::Unknown;
    return toQString(logical ? portStateName(port.state) : physicalStateName(port.physicalState));
}

QString quantityName(const Quantity& quantity)
{
    return toQString(fieldOf(quantity).name);
}

QString quantityToolTip(const Quantity& quantity)
{
    const Field& field = fieldOf(quantity);
    QString text = QStringLiteral("<p><b>%1</b><br>%2</p>")
                       .arg(toQString(field.name).toHtmlEscaped(), toQString(localized(field.meaning)).toHtmlEscaped());
    if (field.unit == Unit::Words)
        text += plainToolTip(Format::tr("The raw value counts 4-byte words, on every link width."));
    return text;
}

} // namespace ibscope
