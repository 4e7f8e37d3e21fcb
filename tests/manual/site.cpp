// SPDX-License-Identifier: GPL-3.0-or-later
#include "manual/site.h"

#include "history/recording/recording.h"
#include "manual/examples.h"
#include "polling/shiftedtimes.h"

namespace ibscope::test {
namespace {

constexpr std::array<const char*, 2> filesOfTheManual{"night.ibscope", "planned.topo"};

/// Half an hour of the demo around the time that the manual asks about.
void recordTheNight(const std::filesystem::path& path)
{
    const std::string today = path.string() + ".today";
    runCli({"record", today, "--demo", "--fast", "--interval", "2m", "--sweeps", "15"});
    const auto recording = Recording::open(today).value();
    const Duration shift = parseTime("2027-01-02T02:45Z").value() - recording->span().value().range.from;
    const auto recorder = Recorder::create({.path = path}).value();
    const auto copy = [&](const Update& update) {
        if (std::holds_alternative<SlurmJobs>(update))
            return recorder->append(shifted(update, shift)).has_value();
        const auto* original = std::get_if<SweepPtr>(&update);
        if (!original)
            return !std::holds_alternative<TopologyPtr>(update) || recorder->append(update).has_value();
        Sweep sweep = **original;
        sweep.started += shift;
        sweep.finished += shift;
        for (PortSample& port : sweep.ports) {
            port.trafficTime += shift;
            port.errorTime += shift;
        }
        return recorder->append(std::make_shared<const Sweep>(std::move(sweep))).has_value();
    };
    if (const auto done = recording->replay({}, copy).and_then([&] { return recorder->finish(); }); !done)
        throw std::runtime_error(done.error().message);
}

} // namespace

Site::Site()
{
    // As the example rule has it: the agent, with no arguments.
    const std::string sudo = R"([ "$*" = "-n ibscope-agent" ] && exec ibscope-agent; exit 1)";
    m_ssh.install("sudo", sudo);
    m_ssh.install(m_agent);
    writeScript(m_folder.path() / "bin/sudo", sudo);
    std::filesystem::create_symlink(m_agent.command(), m_folder.path() / "bin/ibscope-agent");
    m_collector.sweep(12);
    recordTheNight(m_folder.path() / "night.ibscope");
    m_folder.write("planned.topo", runCli({"topology", "--demo", "--fast", "--format", "ibnetdiscover"}).out);
}

std::string Site::withOwnAddresses(std::string command) const
{
    const std::string metrics = fmt::format("127.0.0.1:{}", m_metricsPort);
    const std::string buildFolder = std::filesystem::path(programPath("ibscope-cli")).parent_path().parent_path();
    const std::vector<std::pair<std::string, std::string>> replacements{
        {R"(--ssh[ =]\S+)", fmt::format("--ssh {}", SshServer::host)},
        {R"(--attach \S+)", "--attach " + m_collector.folder().string()},
        {R"(^(ibscope-cli serve .*))", "\\1 --listen " + metrics},
        {R"(^curl .*/)", fmt::format("curl --fail --noproxy '*' http://{}/", metrics)},
        {R"((--socket |IBSIM_SOCKNAME=)\S+)", "\\1" + m_fabric.socketName() + "-own"},
        {R"(-C mlx5_\d)", "-C ibsim0"},
        {R"(\bFILE\b)", filesOfTheManual.front()},
        {R"(\bCOMMAND\b)", "check"},
        {R"(^/usr/bin/ibscope-agent)", "ibscope-agent"},
        {R"(^sudo cmake --install build$)", fmt::format("DESTDIR=root cmake --install '{}'", buildFolder)},
        {R"(^cmake -S \. )", fmt::format("cmake -S '{}' ", sourcePath("").string())},
        {R"(^ctest --test-dir build$)", fmt::format("ctest --show-only --test-dir '{}'", buildFolder)},
    };
    command = replaced(command, "^build/bin/", "");
    for (const auto& [pattern, replacement] : replacements)
        command = replaced(command, pattern, replacement);
    return command;
}

Launch Site::prepare(const std::string& command, const ScratchFolder& folder) const
{
    const std::string own = withOwnAddresses(command);
    for (const std::string name : filesOfTheManual) {
        if (matches(own, "(?<!record )" + name))
            copy(m_folder.path() / name, folder.path(), std::filesystem::copy_options::overwrite_existing);
    }
    Launch launch = m_fabric.client({});
    const bool usesAdapter = matches(own, "^(ibscope|ibscope-cli|ibnetdiscover|ibqueryerrors|perfquery)( |$)") &&
                             !matches(own, "--(ssh|attach|agent-command|demo|simulate|open)|^ibscope-cli simulate");
    launch.command = {"bash", "-c", (usesAdapter ? "exec ibsim-run " : "exec env ") + own};
    launch.folder = folder.path();
    Environment& environment = launch.environment;
    environment["PATH"] = fmt::format("{}/bin:{}:{}", m_folder.path().string(), programPath(""), environment["PATH"]);
    environment["HOME"] = environment["XDG_CONFIG_HOME"] = folder.path();
    environment["LC_ALL"] = "C.UTF-8";
    environment["QT_QPA_PLATFORM"] = "offscreen";
    environment["QT_LOGGING_RULES"] = "qt.widgets.painting=true";
    return launch;
}

} // namespace ibscope::test
