// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/acknowledgements.h"

#include "gui/core/text/format.h"
#include "gui/core/workspace/fabrickey.h"

#include <QCoreApplication>
#include <QSettings>

#include <algorithm>

namespace ibscope {
namespace {

constexpr QLatin1StringView acknowledgementsKey("overview/acknowledged");

} // namespace

Acknowledgements::Acknowledgements() : m_key(acknowledgementsKey)
{
    load();
}

void Acknowledgements::follow(const Workspace& workspace)
{
    if (workspace.topology() && m_keyOf.lock() == workspace.topology())
        return;
    const QString group = settingsKeyOf(workspace);
    m_keyOf = group.isEmpty() ? nullptr : workspace.topology();
    // A fabric that is out of sight for a while is still the same one.
    if (group.isEmpty() && workspace.topology() && m_history.lock() == workspace.history())
        return;
    m_history = workspace.history();
    const QString key = group.isEmpty() ? QString(acknowledgementsKey) : group + QStringLiteral("/acknowledged");
    if (std::exchange(m_key, key) != key)
        load();
}

void Acknowledgements::load()
{
    const QSettings settings;
    m_entries.clear();
    for (const QString& line : settings.value(m_key, settings.value(acknowledgementsKey)).toStringList()) {
        const QStringList parts = line.split(u' ');
        if (parts.size() == 3)
            m_entries[parts[0]] = {static_cast<Severity>(parts[1].toInt()), Time(Duration(parts[2].toLongLong()))};
    }
}

bool Acknowledgements::covers(const Finding& finding, Time watchedFrom) const
{
    const auto found = m_entries.constFind(toQString(finding.id));
    if (found == m_entries.cend())
        return false;
    // A finding that is raised in the first minutes of a run is taken to have begun before the run.
    const bool beganAnew = finding.since > found->lastSeen && finding.since - std::chrono::minutes(2) > watchedFrom;
    return finding.severity <= found->severity && !beganAnew;
}

void Acknowledgements::add(const Finding& finding)
{
    constexpr qsizetype maxEntries = 2000;
    // Another window may show the same fabric.
    load();
    if (m_entries.size() >= maxEntries) {
        m_entries.erase(std::min_element(m_entries.cbegin(), m_entries.cend(),
                                         [](const Entry& a, const Entry& b) { return a.lastSeen < b.lastSeen; }));
    }
    m_entries[toQString(finding.id)] = {finding.severity, finding.lastSeen};
    save();
}

void Acknowledgements::remove(const Finding& finding)
{
    load();
    m_entries.remove(toQString(finding.id));
    save();
}

void Acknowledgements::save() const
{
    QStringList lines;
    for (auto entry = m_entries.cbegin(); entry != m_entries.cend(); ++entry) {
        lines << QStringLiteral("%1 %2 %3")
                     .arg(entry.key())
                     .arg(static_cast<int>(entry->severity))
                     .arg(entry->lastSeen.time_since_epoch().count());
    }
    QSettings().setValue(m_key, lines);
}

std::optional<Acknowledgement> sharedAcknowledgementOf(const Finding& finding, const Workspace& workspace)
{
    if (!workspace.state()->attached)
        return std::nullopt;
    const std::vector<Acknowledgement>& all = workspace.state()->attached->acknowledgements;
    const auto found = std::ranges::find(all, finding.id, &Acknowledgement::finding);
    if (found == all.end() || found->time > workspace.cursor().value_or(Time::max()))
        return std::nullopt;
    return *found;
}

QString acknowledgementMarkup(const std::optional<Acknowledgement>& acknowledgement)
{
    if (!acknowledgement)
        return {};
    const QString who = QCoreApplication::translate("Acknowledgements", "Acknowledged by %1 at %2.")
                            .arg(toQString(acknowledgement->user), dateTimeText(acknowledgement->time));
    return QStringLiteral("<p><i>%1</i> %2</p>")
        .arg(who.toHtmlEscaped(), toQString(acknowledgement->note).toHtmlEscaped());
}

} // namespace ibscope
