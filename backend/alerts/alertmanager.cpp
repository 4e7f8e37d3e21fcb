// SPDX-License-Identifier: GPL-3.0-or-later
#include "alerts/receiver.h"

#include <map>

namespace ibscope {
namespace {

/// Alertmanager calls an alert resolved once its end has passed, which must not happen while the collector is down.
constexpr Duration openAlertLasts = std::chrono::days(7);
/// Longer than Alertmanager's default group_interval, so that a notification goes out.
constexpr Duration missedAlertLasts = std::chrono::minutes(6);
/// An end must be in the past by Alertmanager's clock too.
constexpr Duration clockAllowance = std::chrono::minutes(1);

class AlertPost {
public:
    explicit AlertPost(std::string instance) : m_instance(std::move(instance)) {}

    /// `severity` is a label, so another severity is another alert.
    JsonValue& add(const Alert& alert, Severity severity, Duration endsIn)
    {
        JsonValue labels{{"alertname", "IbscopeFinding"},
                         {"instance", m_instance},
                         {"id", alert.id},
                         {"kind", alert.kind},
                         {"severity", severityName(severity)}};
        // Labels must not change while it lasts, as names and the list of its ports may.
        if (const auto subject = subjectOfFinding(alert.id)) {
            labels["node_guid"] = formatGuid(subject->node);
            labels["port"] = std::to_string(subject->number);
        }
        JsonValue annotations{{"summary", alert.finding.value("summary", "")},
                              {"description", alert.finding.value("ticket_line", "")},
                              {"next_step", alert.finding.value("next_step", "")}};
        m_list.push_back({{"labels", std::move(labels)},
                          {"annotations", std::move(annotations)},
                          {"startsAt", formatTime(std::min({alert.time, m_now, m_now + endsIn}))},
                          {"endsAt", formatTime(m_now + endsIn)}});
        return m_list.back();
    }

    std::string text() const { return compactText(m_list); }

private:
    std::string m_instance;
    Time m_now = wallClockNow();
    JsonValue m_list = JsonValue::array();
};

std::string postFor(const Alerts& owed, const Alerts& open, const std::string& instance)
{
    struct Outcome {
        const Alert* onset = nullptr;
        const Alert* latest = nullptr;
    };
    std::map<std::string_view, Outcome> outcomes;
    for (const auto& alert : owed) {
        Outcome& outcome = outcomes[alert->id];
        outcome.latest = alert.get();
        if (alert->state != AlertState::Cleared && (!outcome.onset || alert->severity > outcome.onset->severity))
            outcome.onset = alert.get();
    }

    AlertPost post(instance);
    for (const auto& [id, outcome] : outcomes) {
        const Alert& latest = *outcome.latest;
        const bool ended = latest.state == AlertState::Cleared;
        for (const Severity severity : {Severity::Warning, Severity::Error}) {
            if (ended || severity != latest.severity)
                post.add(latest, severity, -clockAllowance);
        }
        // Alertmanager tells nobody of an alert that arrives resolved.
        if (ended && outcome.onset != nullptr) {
            JsonValue& annotations = post.add(*outcome.onset, outcome.onset->severity, missedAlertLasts)["annotations"];
            annotations["cleared_at"] = formatTime(latest.time);
            annotations["summary"] = localized("{} This ended at {}, while Alertmanager was out of reach.",
                                               annotations.value("summary", ""), formatTime(latest.time));
        }
    }
    for (const auto& alert : open)
        post.add(*alert, alert->severity, openAlertLasts);
    return post.text();
}

} // namespace

Result<void> checkAlertmanagerUrl(std::string_view url)
{
    if (!url.starts_with("http://") && !url.starts_with("https://"))
        return failure("Give a URL such as http://localhost:9093.");
    if (url.find('@') != std::string_view::npos)
        return failure("Everyone can read a command line. Put the password into the .netrc of --command-user.");
    return {};
}

/// curl runs as a command, since loading its library would slow the start of every other command, and so that replies
/// from the network are read without privileges.
Receiver alertmanagerReceiver(std::string url, std::string instance, const Account& account)
{
    constexpr std::string_view path = "/api/v2/alerts";
    url.erase(url.find_last_not_of('/') + 1);
    if (url.ends_with(path))
        url.resize(url.size() - path.size());
    const UnprivilegedCommand curl{.arguments = {"curl", "--silent", "--show-error", "--globoff", "--netrc-optional",
                                                 "--noproxy", "*", "--header", "Content-Type: application/json",
                                                 "--data-binary", "@-", "--output", "/dev/null", "--write-out",
                                                 "%{http_code}", "--url", url + std::string(path)},
                                   .timeout = std::chrono::seconds(10),
                                   .account = account};
    const auto deliver = [curl, instance = std::move(instance)](const Alerts& owed, const Alerts& open,
                                                                const std::stop_token& stop) {
        UnprivilegedCommand command = curl;
        command.input = postFor(owed, open, instance);
        return runReceiverCommand(std::move(command), stop)
            .and_then([&](const std::string& status) -> Result<std::vector<std::size_t>> {
                if (status != "200")
                    return failure("It answered with HTTP status {}.", printable(status));
                return firstPositions(owed.size());
            });
    };
    // Alertmanager forgets its alerts when it restarts.
    return {url, deliver, std::chrono::seconds(30)};
}

} // namespace ibscope
