// SPDX-License-Identifier: GPL-3.0-or-later
#include "alerts/alerter.h"

#include <ranges>

namespace ibscope {
namespace {

constexpr Duration firstRetryGap = std::chrono::seconds(1);
constexpr Duration longestRetryGap = std::chrono::minutes(5);
constexpr Duration closingPatience = std::chrono::seconds(10);

JsonValue storedListOf(const Alerts& alerts)
{
    JsonValue list = JsonValue::array();
    for (const auto& alert : alerts)
        list.push_back(storedFormOf(*alert));
    return list;
}

Alerts alertsFromStored(const JsonValue& list)
{
    Alerts alerts;
    for (const JsonValue& stored : list)
        alerts.push_back(std::make_shared<const Alert>(alertFromStored(stored)));
    return alerts;
}

Alerts alertsIn(const std::map<std::string, Alerts::value_type>& byId)
{
    Alerts alerts;
    for (const auto& [id, alert] : byId)
        alerts.push_back(alert);
    return alerts;
}

} // namespace

Alerter::Alerter(std::filesystem::path file, std::vector<Receiver> receivers, JournalWriter journal)
    : m_file(std::move(file)), m_journal(std::move(journal))
{
    for (Receiver& receiver : receivers)
        m_lines.push_back({std::move(receiver)});
    restore();
    for (Line& line : m_lines)
        line.thread = std::jthread([this, &line](const std::stop_token& stop) { serve(line, stop); });
}

Alerter::~Alerter()
{
    {
        std::unique_lock lock(m_mutex);
        m_closing = true;
        m_changed.notify_all();
        m_changed.wait_for(lock, closingPatience, [this] { return m_linesEnded == m_lines.size(); });
    }
    for (Line& line : m_lines)
        line.thread = {};
    save();
}

void Alerter::restore()
{
    const auto read = readJsonFile(m_file, [this](const JsonValue& stored) {
        for (auto& alert : alertsFromStored(stored.at("open"))) {
            Finding finding;
            finding.id = alert->id;
            finding.kind = alert->kind;
            finding.severity = alert->severity;
            m_tracker.restore(std::move(finding));
            m_open[alert->id] = alert;
        }
        for (Line& line : m_lines)
            line.owed = alertsFromStored(stored.at("owed").value(line.receiver.name, JsonValue::array()));
    });
    if (!read)
        m_journal(Severity::Warning, localized("{} Alerts of earlier runs may be sent again.", read.error().message));
}

void Alerter::judge(const Verdict& verdict, const Topology& topology, Time now)
{
    for (const AlertChange& change : m_tracker.judge(verdict, now)) {
        Alert made = makeAlert(change, topology, now);
        const std::scoped_lock lock(m_mutex);
        if (!change.finding.data)
            made.finding = m_open.at(made.id)->finding;
        const auto alert = std::make_shared<const Alert>(std::move(made));
        if (alert->state == AlertState::Cleared)
            m_open.erase(alert->id);
        else
            m_open[alert->id] = alert;
        for (Line& line : m_lines)
            line.owed.push_back(alert);
        ++m_alertsMade;
        m_unsaved = true;
        m_changed.notify_all();
    }
}

/// A full disk is itself an alert, so it keeps none from being sent.
void Alerter::save()
{
    const std::scoped_lock saving(m_saving);
    std::unique_lock lock(m_mutex);
    if (!std::exchange(m_unsaved, false) && !m_saveFailed)
        return;
    const Alerts open = alertsIn(m_open);
    std::map<std::string, Alerts> owed;
    for (const Line& line : m_lines)
        owed[line.receiver.name] = line.owed;
    lock.unlock();

    JsonValue stored{{"open", storedListOf(open)}, {"owed", JsonValue::object()}};
    for (const auto& [name, alerts] : owed)
        stored["owed"][name] = storedListOf(alerts);
    const auto saved = writeJsonFile(m_file, stored);
    if (!std::exchange(m_saveFailed, !saved) && !saved)
        m_journal(Severity::Warning, localized("{} A restart may repeat alerts.", saved.error().message));
}

void Alerter::serve(Line& line, const std::stop_token& stop)
{
    const std::optional<Duration> refresh = line.receiver.refresh;
    std::optional<Duration> retryGap;
    bool due = refresh.has_value();
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        const std::uint64_t made = m_alertsMade;
        const bool closing = m_closing;
        if (std::exchange(due, false) || !line.owed.empty()) {
            lock.unlock();
            if (deliver(line, retryGap.has_value(), stop))
                retryGap.reset();
            else
                retryGap = retryGap ? std::min(*retryGap * 2, refresh.value_or(longestRetryGap)) : firstRetryGap;
            lock.lock();
        }
        if (!retryGap && !line.owed.empty())
            continue;
        if (closing)
            break;
        const bool woken = m_changed.wait_for(lock, retryGap.value_or(refresh.value_or(longestRetryGap)),
                                              [&] { return m_closing || m_alertsMade != made; });
        due = !woken && refresh;
    }
    ++m_linesEnded;
    m_changed.notify_all();
}

bool Alerter::deliver(Line& line, bool failedBefore, const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    const std::size_t dropped = line.owed.size() - std::min(line.owed.size(), mostOwed);
    line.owed.erase(line.owed.begin(), line.owed.begin() + static_cast<std::ptrdiff_t>(dropped));
    const Alerts owed = line.owed;
    const Alerts open = alertsIn(m_open);
    lock.unlock();
    const std::string name = printable(line.receiver.name);
    if (dropped > 0)
        m_journal(Severity::Warning, localized("Old alerts that {} will not get: {}.", name, dropped));

    // Whatever a receiver has had, the next run must know of.
    save();
    const auto delivered = line.receiver.deliver(owed, open, stop);
    if (!delivered) {
        if (!failedBefore) {
            m_journal(Severity::Warning, localized("Alerts cannot be sent to {}, and are kept for it. {}", name,
                                                   delivered.error().message));
        }
        return false;
    }
    if (failedBefore)
        m_journal(Severity::Info, localized("Alerts are sent to {} again.", name));
    lock.lock();
    for (const auto position : std::views::reverse(*delivered))
        line.owed.erase(line.owed.begin() + static_cast<std::ptrdiff_t>(position));
    m_unsaved = m_unsaved || !delivered->empty();
    lock.unlock();
    save();
    return true;
}

} // namespace ibscope
