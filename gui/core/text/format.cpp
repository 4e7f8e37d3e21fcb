// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/text/format.h"

#include "catalog/amounts.h"
#include "catalog/metric.h"
#include "fabric/portcodes.h"
#include "fabric/structure/structure.h"

#include <QCoreApplication>
#include <QFile>

namespace ibscope {
namespace {

struct Format {
    Q_DECLARE_TR_FUNCTIONS(Format)
};

Phrase twoUnitsPhrase(const char* large, const char* small, qint64 smallUnits, qint64 perLarge)
{
    const Phrase first = phrase(large, smallUnits / perLarge);
    return smallUnits % perLarge == 0 ? first : phrase("{} {}", first, phrase(small, smallUnits % perLarge));
}

/// Where points set off thousands, "3.488 k" would be misread.
std::string withLocalSeparators(const Phrase& part)
{
    if (part.form != Phrase::Form::Figure)
        return part.text;
    const QLocale locale;
    std::string text;
    for (const char character : part.text) {
        if (character == '.' || character == ',')
            text += (character == '.' ? locale.decimalPoint() : locale.groupSeparator()).toStdString();
        else
            text += character;
    }
    return text;
}

} // namespace

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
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

QString shownText(const Phrase& phrase)
{
    return toQString(wordsOf(phrase, Wording::Translated, withLocalSeparators));
}

Phrase verbatim(const QString& text)
{
    return text.toStdString();
}

Phrase missingPhrase()
{
    return "–";
}

QString missingText()
{
    return shownText(missingPhrase());
}

Phrase countPhrase(std::uint64_t count)
{
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return figurePhrase(english.toString(static_cast<qulonglong>(count)).toStdString());
}

QString countText(std::uint64_t count)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(count));
}

Phrase amountPhrase(std::uint64_t value, Unit unit)
{
    return figurePhrase(formatAmount(value, unit));
}

QString amountText(std::uint64_t value, Unit unit)
{
    return shownText(amountPhrase(value, unit));
}

Phrase ratePhrase(std::optional<double> perSecond, Unit unit)
{
    return perSecond ? figurePhrase(formatRate(*perSecond, unit)) : missingPhrase();
}

QString rateText(std::optional<double> perSecond, Unit unit)
{
    return shownText(ratePhrase(perSecond, unit));
}

QString shareText(std::optional<double> share)
{
    constexpr double smallest = 0.001;
    if (!share)
        return missingText();
    if (*share > 0 && *share < smallest)
        return Format::tr("<%1%").arg(QLocale().toString(smallest * 100, 'f', 1));
    return Format::tr("%1%").arg(QLocale().toString(*share * 100, 'f', *share == 0 ? 0 : 1));
}

Phrase atLeastPhrase(Phrase value, bool lowerBound)
{
    return lowerBound ? phrase("≥ {}", std::move(value)) : value;
}

QString atLeastText(const QString& value, bool lowerBound)
{
    return shownText(atLeastPhrase(verbatim(value), lowerBound));
}

Phrase totalPhrase(std::optional<Total> total, Unit unit)
{
    if (!total)
        return missingPhrase();
    const bool exact = unit == Unit::Events || unit == Unit::None;
    return atLeastPhrase(exact ? countPhrase(total->value) : amountPhrase(total->value, unit), total->lowerBound);
}

QString totalText(std::optional<Total> total, Unit unit)
{
    return shownText(totalPhrase(total, unit));
}

Phrase statePhrase(SampleState state)
{
    return phrase(sampleStateName(state));
}

QString stateText(SampleState state)
{
    return shownText(statePhrase(state));
}

QString stateExplanation(SampleState state)
{
    switch (state) {
    case SampleState::Valid:
        return {};
    case SampleState::Saturated:
        return Format::tr("The counter is saturated and has stopped counting. It has no rate until it is reset.");
    case SampleState::Reset:
        return Format::tr("The counter was reset since the sweep before. Its total carries on.");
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
                      "plausible values; the More Counters tab has each as the device gives it.");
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
                                           : Format::tr("Note");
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

QString zoneText(Time time)
{
    const QDateTime local = toDateTime(time);
    const QString offset = local.toOffsetFromUtc(local.offsetFromUtc()).timeZoneAbbreviation();
    const QString name = local.timeZoneAbbreviation();
    return name == offset ? name : QStringLiteral("%1 (%2)").arg(name, offset);
}

QString stretchText(TimeRange range)
{
    const QString zone = zoneText(range.to);
    const QString earlierZone = zoneText(range.from);
    return Format::tr("%1 to %2")
        .arg(dateTimeText(range.from) + (earlierZone == zone ? QString() : u' ' + earlierZone),
             timeTextSeenFrom(range.to, range.from) + u' ' + zone);
}

QString timeTextSeenFrom(Time time, Time now)
{
    return toDateTime(time).date() == toDateTime(now).date() ? timeText(time) : dateTimeText(time);
}

Phrase durationPhrase(Duration duration)
{
    const double seconds = toSeconds(duration);
    const qint64 whole = qRound64(seconds);
    const auto rounded = [](double number, int digits) { return figurePhrase(fmt::format("{:.{}g}", number, digits)); };
    if (std::abs(seconds) < 0.9995)
        return phrase("{} ms", rounded(seconds * 1000, 3));
    if (whole < 60)
        return phrase("{} s", rounded(seconds, std::abs(seconds) < 60 ? 3 : 9));
    if (whole < 3600)
        return twoUnitsPhrase(translatable("{} min"), translatable("{} s"), whole, 60);
    if (whole < 86400)
        return twoUnitsPhrase(translatable("{} h"), translatable("{} min"), whole / 60, 60);
    return twoUnitsPhrase(translatable("{} d"), translatable("{} h"), whole / 3600, 24);
}

QString durationText(Duration duration)
{
    return shownText(durationPhrase(duration));
}

QString guidText(Guid guid)
{
    return toQString(formatGuid(guid));
}

QString nodeText(const Topology& topology, NodeIndex node)
{
    return node < topology.nodes().size() ? toQString(shortNameOf(topology, node)) : missingText();
}

QString tierTitle(std::uint8_t tier, std::uint8_t highest)
{
    if (tier <= 1)
        return tier == 0 ? Format::tr("Hosts") : highest == 1 ? Format::tr("Switches") : Format::tr("Leaves");
    return tier == 2 ? Format::tr("Spines") : tier == 3 ? Format::tr("Cores") : Format::tr("Tier %1").arg(tier);
}

Phrase portPhrase(const Topology& topology, PortIndex port)
{
    return port < topology.ports().size() ? namePort(topology, port) : missingPhrase();
}

QString portText(const Topology& topology, PortIndex port)
{
    return shownText(portPhrase(topology, port));
}

Phrase nodeTypePhrase(const Node& node)
{
    if (node.isAggregationNode())
        return phrase("Aggregation node");
    return node.isSwitch()                 ? phrase("Switch")
           : node.type == NodeType::Router ? phrase("Router")
                                           : phrase("Host adapter");
}

QString nodeTypeText(const Node& node)
{
    return shownText(nodeTypePhrase(node));
}

QString enclosureText(const Node& member, std::size_t members)
{
    return member.isSwitch() ? Format::tr("Chassis with %n chip(s)", nullptr, int(members))
                             : Format::tr("Host with %n adapter(s)", nullptr, int(members));
}

bool carriesTraffic(const Port& port)
{
    return port.linked() && (port.state == PortState::Active || port.state == PortState::Unknown);
}

QString linkStateText(const Port& port)
{
    return toQString(linkStateName(port));
}

QString quantityName(const Quantity& quantity)
{
    const Metric* metric = metricOf(quantity);
    return toQString(metric && metric->isRatio() ? metric->title() : fieldOf(quantity).name);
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
