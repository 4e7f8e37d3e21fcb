// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"
#include "base/phrase.h"

#include <QDateTime>
#include <QLocale>
#include <QString>

#include <filesystem>

namespace ibscope {

QString toQString(std::string_view text);
QString pathText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);

/// Qt takes tooltips for markup. This shows `text` as it is, line breaks included, and wraps it.
QString plainToolTip(const QString& text);
/// For menus, buttons and tabs, where & marks a shortcut.
QString withoutMnemonics(QString text);

/// In the window's language, and with the locale's separators in its figures.
QString shownText(const Phrase& phrase);
/// For what is the same in every language, such as a name.
Phrase verbatim(const QString& text);

// What may also go into a file is a phrase. Each is described by its text below.
Phrase missingPhrase();
Phrase countPhrase(std::uint64_t count);
Phrase amountPhrase(std::uint64_t value, Unit unit);
Phrase ratePhrase(std::optional<double> perSecond, Unit unit);
Phrase atLeastPhrase(Phrase value, bool lowerBound);
Phrase totalPhrase(std::optional<Total> total, Unit unit);
Phrase statePhrase(SampleState state);
Phrase durationPhrase(Duration duration);
Phrase portPhrase(const Topology& topology, PortIndex port);
Phrase nodeTypePhrase(const Node& node);

/// Stands for a value that is not known.
QString missingText();
/// With the locale's separators: "8,192".
QString countText(std::uint64_t count);
/// "1.500 KiB".
QString amountText(std::uint64_t value, Unit unit);
QString rateText(std::optional<double> perSecond, Unit unit);
/// "12.5%" for 0.125. What is above 0 never rounds to it.
QString shareText(std::optional<double> share);
/// `value`, after "≥" if it is a lower bound.
QString atLeastText(const QString& value, bool lowerBound);
/// Exact for events, an amount otherwise, after "≥" where it is a lower bound.
QString totalText(std::optional<Total> total, Unit unit);
/// "valid", "no reply" and so on, translated.
QString stateText(SampleState state);
/// What the state means, and what to do about it.
QString stateExplanation(SampleState state);
/// Whether PortCounters and PortCountersExtended disagreed on the counter in the frame's sweep.
bool widthsDifferIn(const Frame& frame, PortIndex port, Counter counter);
/// What that means for the value on show.
QString widthsExplanation();
/// The exact value, after "≥" if saturated; the state where there is no value.
QString sampleText(const Sample& sample);
QString severityText(Severity severity);

/// The window shows local time; files hold UTC.
QDateTime toDateTime(Time time);
Time fromDateTime(const QDateTime& dateTime);
/// "03:04:05".
QString timeText(Time time);
/// "2027-01-02 03:04:05".
QString dateTimeText(Time time);
/// The local zone as it is then: "CET (UTC+01:00)".
QString zoneText(Time time);
/// "2027-01-02 03:00:00 to 04:00:00 CET (UTC+01:00)". The date and the zone are repeated where they differ.
QString stretchText(TimeRange range);
/// With the date only if `now` is on another day.
QString timeTextSeenFrom(Time time, Time now);
/// "250 ms", "1.5 s", "5 min", "2 h 10 min".
QString durationText(Duration duration);

QString guidText(Guid guid);
/// The node's short name.
QString nodeText(const Topology& topology, NodeIndex node);
/// "Leaves", "Spines" and so on.
QString tierTitle(std::uint8_t tier, std::uint8_t highest);
/// "leaf07 port 33"; missingText() for noPort.
QString portText(const Topology& topology, PortIndex port);
QString nodeTypeText(const Node& node);
/// "Host with 8 adapters" or "Chassis with 54 chips", for one of so many members.
QString enclosureText(const Node& member, std::size_t members);
/// Active or, as topology files give no state, merely linked.
bool carriesTraffic(const Port& port);
/// "Active", or for a link that is not up its physical state.
QString linkStateText(const Port& port);

/// As perfquery spells it.
QString quantityName(const Quantity& quantity);
/// Name, meaning and unit from the catalog, ready for setToolTip().
QString quantityToolTip(const Quantity& quantity);

} // namespace ibscope
