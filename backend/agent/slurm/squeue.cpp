// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/slurm/squeue.h"

#include "base/numbers.h"
#include "base/text.h"

#include <algorithm>
#include <array>
#include <random>

namespace ibscope {
namespace {

/// The name comes last, since it may hold anything.
constexpr std::string_view squeueFields = "%i|%A|%t|%S|%e|%u|%N|%j";

std::string_view takeUpTo(std::string_view& text, std::string_view separator)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + separator.size()));
    return taken;
}

/// An agent's frame takes no longer text. What is cut off becomes a name that no node has, so that it is seen to lack.
std::string boundedHostList(std::string_view hosts)
{
    constexpr std::size_t longest = 60'000;
    if (hosts.size() <= longest)
        return printable(hosts);
    hosts = hosts.substr(0, std::min(hosts.rfind(',', longest), longest));
    const bool inBrackets = std::ranges::count(hosts, '[') > std::ranges::count(hosts, ']');
    return printable(hosts) + (inBrackets ? "],..." : ",...");
}

/// Absent for a job that has not started.
Result<std::optional<SlurmJob>> parseSqueueRecord(std::string_view record)
{
    constexpr std::size_t longestWord = 256;
    constexpr std::uint64_t latestSecond = allOnes(33);
    std::array<std::string_view, 7> fields;
    for (std::string_view& field : fields)
        field = trimmed(takeUpTo(record, "|"));
    const auto [id, number, state, start, end, user, hosts] = fields;
    const auto isAmong = [state = state](std::initializer_list<std::string_view> states) {
        return std::ranges::find(states, state) != states.end();
    };
    // While its hosts boot, a job's start is still to move.
    const bool completing = state == "CG";
    if (isAmong({"PD", "CF"}) || (hosts.empty() && !completing))
        return std::nullopt;
    const auto secondsIn = [](std::string_view text) {
        const auto seconds = parseUnsigned(text);
        return seconds && *seconds <= latestSecond ? seconds : std::nullopt;
    };
    const bool runs = isAmong({"R", "S", "ST", "RS", "SI"});
    const auto started = secondsIn(start);
    const auto ended = secondsIn(end);
    if (!parseUnsigned(number) || id.empty() || id.size() > longestWord || (runs && !started))
        return failure("squeue printed a job that cannot be read: {}", printable(id.substr(0, longestWord)));
    // A job that is requeued loses its times.
    if (!started || (!runs && !ended))
        return std::nullopt;
    const auto timeAt = [](std::uint64_t seconds) { return Time(std::chrono::seconds(seconds)); };
    return SlurmJob{.id = printable(id),
                    .number = *parseUnsigned(number),
                    .run = *started,
                    .name = printable(trimmed(record).substr(0, longestWord)),
                    .user = printable(user.substr(0, longestWord)),
                    .hosts = completing ? std::string() : boundedHostList(hosts),
                    .start = timeAt(*started),
                    .end = runs ? std::nullopt : std::optional(timeAt(std::max(*ended, *started)))};
}

} // namespace

Result<std::optional<std::vector<SlurmJob>>> askSqueue(const SlurmSettings& settings, const std::stop_token& stop)
{
    // Any user can put line breaks into a job's name. With a mark that cannot be guessed, that forges no other job.
    std::random_device random;
    const std::string mark = fmt::format("#{:08x}{:08x}#", random(), random());
    UnprivilegedCommand command{{"env"}, {"SLURM_TIME_FORMAT=%s"}};
    // These would hide jobs, or show another cluster's.
    for (const char* filter : {"SQUEUE_ACCOUNT", "SQUEUE_LICENSES", "SQUEUE_NAMES", "SQUEUE_PARTITION", "SQUEUE_QOS",
                               "SQUEUE_USERS", "SQUEUE_FORMAT2", "SLURM_CLUSTERS"})
        command.arguments.insert(command.arguments.end(), {"-u", filter});
    command.arguments.insert(command.arguments.end(), {"squeue", "--all", "--local", "--noheader", "--states=all",
                                                       fmt::format("--format={}{}", mark, squeueFields)});
    command.timeout = settings.timeout;
    command.account = settings.account;
    const auto outcome = runUnprivileged(command, stop);
    if (!outcome)
        return failure("squeue gave no answer. {}", outcome.error().message);
    if (outcome->status == 127)
        return std::nullopt;
    if (outcome->status != 0)
        return failure("squeue failed: {}", printable(trimmed(outcome->errors)));

    std::string_view rest = outcome->output;
    if (!trimmed(takeUpTo(rest, mark)).empty() && rest.empty())
        return failure("squeue did not print the format that it was asked for.");
    std::vector<SlurmJob> jobs;
    while (!rest.empty()) {
        auto job = parseSqueueRecord(takeUpTo(rest, mark));
        if (!job)
            return failureOf(job);
        if (*job)
            jobs.push_back(std::move(**job));
    }
    return jobs;
}

} // namespace ibscope
