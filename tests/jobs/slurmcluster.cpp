// SPDX-License-Identifier: GPL-3.0-or-later
#include "jobs/slurmcluster.h"

#include "base/text.h"
#include "support/sshserver.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

namespace ibscope::test {

SlurmCluster::SlurmCluster()
{
    using std::filesystem::perms;
    // squeue runs as nobody.
    permissions(m_folder.path(), perms::owner_all | perms::others_read | perms::others_exec);
    m_folder.write("hosts", "127.0.0.1 localhost\n");
    const auto configuration =
        m_folder.write("slurm.conf", fmt::format(R"(ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={1}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/none
CredType=cred/none
SlurmUser={4}
SlurmdUser={4}
StateSaveLocation={0}/state
SlurmdSpoolDir={0}/spool-%n
SlurmctldPidFile={0}/controller.pid
SlurmdPidFile={0}/%n.pid
ProctrackType=proctrack/pgid
MailProg=/bin/true
MessageTimeout=100
SelectType=select/linear
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
NodeName=gpu001 NodeHostname=localhost NodeAddr=127.0.0.1 Port={2}
NodeName=gpu002 NodeHostname=localhost NodeAddr=127.0.0.1 Port={3}
PartitionName=all Nodes=ALL Default=YES OverSubscribe=FORCE:8
)",
                                                 m_folder.path().string(), freeLoopbackPort(), freeLoopbackPort(),
                                                 freeLoopbackPort(), getuid()));
    permissions(configuration, perms::owner_all | perms::others_read);
    create_directory(m_folder.path() / "state");
    setenv("SLURM_CONF", configuration.c_str(), 1);
    m_daemons.push_back(std::make_unique<Process>(onLoopback({"slurmctld", "-D"})));
    controller().waitForOutput("Running as primary controller");
    for (const char* host : {"gpu001", "gpu002"})
        m_daemons.push_back(std::make_unique<Process>(onLoopback({"slurmd", "-D", "-N", host})));
    controller().waitUntil([] { return run({{"sinfo", "--noheader", "--format=%D %t"}}).out == "2 idle\n"; },
                           "two idle nodes");
}

/// A job's slurmstepd outlives the daemons, and never ends unless it can tell them.
SlurmCluster::~SlurmCluster()
{
    controller().sendSignal(SIGCONT);
    m_folder.write("end", "");
    waitUntil([] { return run({{"squeue", "--noheader", "--states=R,CG"}}).out.empty(); });
    setenv("SLURM_CONF", "/dev/null", 1);
}

/// The daemons bind to what the host's name resolves to, so for them that name is localhost.
Launch SlurmCluster::onLoopback(Arguments command) const
{
    return {std::move(command),
            {{"LD_PRELOAD", "libnss_wrapper.so"},
             {"NSS_WRAPPER_HOSTNAME", "localhost"},
             {"NSS_WRAPPER_HOSTS", m_folder.path() / "hosts"}},
            m_folder.path()};
}

std::string SlurmCluster::submit(const Arguments& options) const
{
    const Finished submitted = run(onLoopback(joined({"sbatch", "--parsable", "--output=/dev/null", "--wrap",
                                                      "timeout 120 sh -c 'until [ -e end ]; do sleep 0.1; done'"},
                                                     options)));
    if (submitted.status != 0)
        throw std::runtime_error(submitted.err);
    return std::string(trimmed(submitted.out));
}

void SlurmCluster::waitForJobs(const std::string& states, std::size_t count) const
{
    m_daemons.front()->waitUntil(
        [&] {
            const std::string listed = run({{"squeue", "--noheader", "--format=%A", "--states=" + states}}).out;
            return static_cast<std::size_t>(std::ranges::count(listed, '\n')) == count;
        },
        "jobs in the state " + states);
}

void SlurmCluster::endJobs() const
{
    m_folder.write("end", "");
    waitForJobs("R,CG", 0);
}

std::string SlurmCluster::fieldOf(const std::string& id, const std::string& name) const
{
    const std::string shown = run({{"scontrol", "show", "job", id}, {{"SLURM_TIME_FORMAT", "%s"}}}).out;
    const std::size_t start = shown.find(' ' + name + '=') + name.size() + 2;
    return shown.substr(start, shown.find_first_of(" \n", start) - start);
}

} // namespace ibscope::test
