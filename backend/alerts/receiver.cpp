// SPDX-License-Identifier: GPL-3.0-or-later
#include "alerts/receiver.h"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <numeric>
#include <set>

namespace ibscope {
namespace {

/// A command that keeps failing on one alert must not hold up those of other findings.
std::size_t chooseAlert(const Alerts& owed, std::size_t failures)
{
    constexpr std::size_t triesOfFirst = 4;
    if (failures < triesOfFirst)
        return 0;
    std::set<std::string_view> ids;
    std::vector<std::size_t> firstOfEach;
    for (std::size_t position = 0; position < owed.size(); ++position) {
        if (ids.insert(owed[position]->id).second)
            firstOfEach.push_back(position);
    }
    return firstOfEach[(failures - triesOfFirst + 1) % firstOfEach.size()];
}

} // namespace

std::vector<std::size_t> firstPositions(std::size_t count)
{
    std::vector<std::size_t> positions(count);
    std::iota(positions.begin(), positions.end(), 0);
    return positions;
}

Result<std::string> runReceiverCommand(UnprivilegedCommand command, const std::stop_token& stop)
{
    // Mailers and curl look for their settings in the home folder, and root's is closed to them.
    passwd entry{};
    passwd* user = nullptr;
    std::array<char, 16384> room{};
    if (geteuid() == 0 && getpwuid_r(command.account.user, &entry, room.data(), room.size(), &user) == 0 && user) {
        command.environment = {fmt::format("HOME={}", user->pw_dir), fmt::format("USER={}", user->pw_name),
                               fmt::format("LOGNAME={}", user->pw_name)};
    }
    return runUnprivileged(command, stop).and_then([](CommandOutcome outcome) -> Result<std::string> {
        if (outcome.status == 0)
            return std::move(outcome.output);
        const std::string_view errors = trimmed(outcome.errors);
        return failure("It ended with status {}. {}", outcome.status, printable(errors.substr(errors.rfind('\n') + 1)));
    });
}

Receiver journalReceiver(JournalWriter write)
{
    return {"journal", [write = std::move(write)](const Alerts& owed, const Alerts&, const std::stop_token&) {
                for (const auto& alert : owed) {
                    write(alert->state == AlertState::Cleared ? Severity::Info : alert->severity,
                          fmt::format("{} {} {}: {}", formatTime(alert->time), alertStateName(alert->state), alert->id,
                                      alert->finding.value("ticket_line", "")));
                }
                return firstPositions(owed.size());
            }};
}

Receiver commandReceiver(std::string command, const Account& account)
{
    return {"--alert-command", [command = std::move(command), account, failures = std::size_t{0}](
                                   const Alerts& owed, const Alerts&, const std::stop_token& stop) mutable {
                const std::size_t position = chooseAlert(owed, failures++);
                const Alert& alert = *owed[position];
                const JsonValue input{{"state", alertStateName(alert.state)},
                                      {"time", formatTime(alert.time)},
                                      {"finding", alert.finding}};
                return runReceiverCommand({.arguments = {"/bin/sh", "-c", command},
                                           .input = compactText(input) + '\n',
                                           .account = account},
                                          stop)
                    .map([&](const std::string&) {
                        failures = 0;
                        return std::vector{position};
                    });
            }};
}

} // namespace ibscope
