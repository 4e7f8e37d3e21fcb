// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/metricsserver.h"
#include "cli/reportoptions.h"
#include "collector/collector.h"
#include "collector/sharedpolling.h"
#include "sources/wallclock.h"

#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <set>

namespace ibscope {
namespace {

Result<gid_t> parseGroup(std::string_view text)
{
    if (const auto number = parseUnsigned(text); number && *number < allOnes(32))
        return static_cast<gid_t>(*number);
    if (const group* found = getgrnam(std::string(text).c_str()))
        return found->gr_gid;
    return failure("There is no group \"{}\" on this host.", printable(text));
}

Result<Account> parseAccount(std::string_view text)
{
    const auto number = parseUnsigned(text);
    const passwd* found =
        number && *number < allOnes(32) ? getpwuid(static_cast<uid_t>(*number)) : getpwnam(std::string(text).c_str());
    if (found == nullptr)
        return failure("There is no user \"{}\" on this host.", printable(text));
    if (found->pw_uid == 0)
        return failure("Commands never run as root. Name a user without privileges.");
    if (geteuid() != 0 && found->pw_uid != geteuid())
        return failure("Only root can run commands as another user.");
    return Account{found->pw_uid, found->pw_gid};
}

std::string nameOfThisHost()
{
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

/// systemd takes a line's priority from a prefix.
void writeToJournal(Severity severity, std::string_view text)
{
    constexpr std::array prefixes{"<6>", "<4>", "<3>"};
    static const bool underSystemd = [] {
        struct stat errors{};
        const char* stream = std::getenv("JOURNAL_STREAM");
        return stream != nullptr && fstat(STDERR_FILENO, &errors) == 0 &&
               stream == fmt::format("{}:{}", errors.st_dev, errors.st_ino);
    }();
    if (underSystemd)
        std::fputs(fmt::format("{}{}\n", prefixes[static_cast<std::size_t>(severity)], printable(text)).c_str(),
                   stderr);
    else
        printMessage(text);
}

class CollectCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec& spec) override
    {
        return {
            {"budget", 0, "SIZE", translatable("The most that FOLDER may hold, such as 500M (default: 20G)"),
             setsParsed(m_settings.archive.budgetBytes, parseByteSize)},
            {"interval", 0, "SECONDS",
             translatable("From one stored sweep to the next (default: 10, more on a large fabric)"),
             setsSpan(m_settings.schedule.period)},
            {"sweeps", 0, "N", translatable("Stop after this many sweeps"),
             setsNumber(m_settings.sweeps, std::uint64_t{1}, allOnes(62))},
            {"listen", 0, "ADDRESS", translatable("Also serve metrics to Prometheus, on HOST:PORT"),
             setsParsed(m_address, parseListenAddress)},
            {"alert-command", 0, "CMD", translatable("Run this for each alert, with the alert as JSON on stdin"),
             setsText(m_alertCommand)},
            {"alertmanager", 0, "URL", translatable("Send alerts to this Alertmanager; repeat it for a cluster"),
             [this](std::string_view url) {
                 return checkAlertmanagerUrl(url).map([&] { m_alertmanagers.emplace(url); });
             }},
            {"command-user", 0, "USER", translatable("Whom root runs alert and Slurm commands as (default: nobody)"),
             setsParsed(spec.slurm.account, parseAccount)},
            {"operators", 0, "GROUP",
             translatable("Who may accept changes and write, beside root and the collector's user"),
             setsParsed(m_settings.operators, parseGroup)},
            {"allow-writes", 0, "", translatable("Let operators clear counters and take hardware samples"),
             setsFlag(m_settings.schedule.allowWrites)},
            thresholdsOption(m_thresholdsPath),
            collectByDefault(m_settings.schedule),
            followJobsByDefault(m_settings.schedule),
        };
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) override
    {
        if (operands.size() != 1 || operands.front().empty())
            return failure("Name one folder for the archive, such as: collect /var/lib/ibscope-collector");
        if (spec.kind == SourceSpec::Kind::File || !spec.collector.empty())
            return failure("collect needs a live fabric: an adapter, an agent or a simulation.");
        auto thresholds = readChosenThresholds(m_thresholdsPath);
        if (!thresholds)
            return failureOf(thresholds);
        m_settings.thresholds = std::move(*thresholds);
        auto opened = openSource(spec);
        if (!opened)
            return failureOf(opened);
        std::ranges::for_each(opened->warnings, printMessage);
        if (keepsRealTime(spec))
            opened->source = followWallClock(std::move(opened->source));
        // Nothing that it writes is for everyone to read.
        umask(umask(0) | 0007);
        completeSettings(spec, operands.front());
        return serveMetrics(spec)
            .and_then([&] { return runCollector(std::move(m_settings), std::move(*opened), stopRequested); })
            .map([] { return ExitStatus::Done; });
    }

private:
    void completeSettings(const SourceSpec& spec, const std::filesystem::path& folder)
    {
        ArchiveSettings& archive = m_settings.archive;
        archive.folder = folder;
        archive.period = m_settings.schedule.period.value_or(SharedPolling::usualPeriod);
        archive.origin = describeSource(spec);
        archive.simulated = spec.kind == SourceSpec::Kind::Simulation;
        archive.sourceCanWait = !keepsRealTime(spec);
        m_settings.journal = writeToJournal;
        if (!m_alertCommand.empty())
            m_settings.receivers.push_back(commandReceiver(m_alertCommand, spec.slurm.account));
        for (const std::string& url : m_alertmanagers)
            m_settings.receivers.push_back(alertmanagerReceiver(url, nameOfThisHost(), spec.slurm.account));
    }

    Result<void> serveMetrics(const SourceSpec& spec)
    {
        if (!m_address)
            return {};
        const Duration interval = m_settings.archive.period;
        return MetricsServer::start(*m_address,
                                    {.simulated = m_settings.archive.simulated,
                                     .live = true,
                                     .timestamps = keepsRealTime(spec) && interval <= longestTimestampedInterval,
                                     .interval = interval})
            .map([this](std::unique_ptr<MetricsServer> server) {
                m_server = std::move(server);
                writeToJournal(Severity::Info, localized("Serving metrics at {}", m_server->url()));
                m_settings.passOn = [this](const Update& update) { m_server->observe(update); };
                m_settings.findingsChanged = [this](const FindingChanges& changes) {
                    m_server->observeFindings(changes);
                };
            });
    }

    CollectorSettings m_settings;
    std::optional<ListenAddress> m_address;
    std::string m_alertCommand;
    std::set<std::string> m_alertmanagers;
    std::string m_thresholdsPath;
    std::unique_ptr<MetricsServer> m_server;
};

const CliCommandRegistration collectRegistration(
    {"collect", "FOLDER", translatable("Keep an archive of the fabric, send alerts and serve windows"),
     createCliCommand<CollectCommand>});

} // namespace
} // namespace ibscope
