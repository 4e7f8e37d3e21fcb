// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/sshserver.h"

#include "agent/descriptor.h"
#include "base/textfile.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>
#include <cstdlib>
#include <fstream>

namespace ibscope::test {

int freeLoopbackPort()
{
    const Descriptor probe(socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(probe.get(), generic, size) != 0 || getsockname(probe.get(), generic, &size) != 0)
        throw std::runtime_error("no free port on loopback");
    return ntohs(address.sin_port);
}

std::filesystem::path writeScript(const std::filesystem::path& path, std::string_view body)
{
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << "#!/bin/sh\n" << body << '\n';
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
}

AgentOnFabric::AgentOnFabric(const SocketFabric& fabric)
{
    const Launch launch = fabric.client({});
    std::string settings;
    for (const auto& [name, value] : launch.environment)
        settings += fmt::format("export {}='{}'\n", name, value);
    writeScript(command(), fmt::format(R"(cd '{}'
[ -e blocked ] && exit 3
[ -e node ] && {{ read -r SIM_HOST <node; export SIM_HOST; }}
echo $$ >id
echo "$*" >>starts
{}exec ibsim-run '{}' "$@")",
                                       m_folder.path().string(), settings, programPath("ibscope-agent")));
}

std::vector<std::string> AgentOnFabric::starts() const
{
    const std::string text = readFile(m_folder.path() / "starts");
    const auto lines = splitLines(text);
    return {lines.begin(), lines.end()};
}

void AgentOnFabric::moveTo(std::string_view node) const
{
    m_folder.write("node", node);
}

void AgentOnFabric::block(bool blocked) const
{
    const auto flag = m_folder.write("blocked", "");
    if (!blocked)
        std::filesystem::remove(flag);
}

int AgentOnFabric::latestId() const
{
    return std::stoi(readFile(m_folder.path() / "id"));
}

void AgentOnFabric::signalLatest(int signal) const
{
    kill(latestId(), signal);
}

bool AgentOnFabric::latestIsRunning() const
{
    // One that has ended has no program any more, even before anyone has collected its status.
    std::error_code ignored;
    return std::filesystem::exists(fmt::format("/proc/{}/exe", latestId()), ignored);
}

SshServer::SshServer() : m_formerPath(std::getenv("PATH"))
{
    const std::string folder = m_folder.path();
    std::filesystem::create_directory(home());
    if (geteuid() == 0) // which the service would have made
        std::filesystem::create_directories("/run/sshd");
    m_folder.write("authorized_keys", makeKey("login") + makeKey("locked", passphrase));
    m_folder.write("known_hosts", "server " + makeKey("server"));
    m_folder.write("wrong_hosts", "server " + makeKey("other"));
    m_folder.write("banner", "Authorized use only. Permission denied to everyone else.\n");
    writeScript(m_folder.path() / "shell", "echo 'Welcome. You have no ibscope-agent mail.'\nprintf 'quota: 93%%'\n"
                                           "exec /bin/sh -c \"$SSH_ORIGINAL_COMMAND\"");
    const int port = freeLoopbackPort();
    const auto configuration = m_folder.write("sshd_config", fmt::format(R"(ListenAddress 127.0.0.1:{1}
HostKey {0}/server
AuthorizedKeysFile {0}/authorized_keys
Banner {0}/banner
ForceCommand {0}/shell
SetEnv HOME={0}/home PATH={0}/remote:{0}/tools
PermitOpen 127.0.0.1:{1}
PermitUserRC no
PidFile none
StrictModes no
UsePAM no
)",
                                                                         folder, port));
    // No ibscope-agent that this machine has installed must be found.
    std::filesystem::create_directory(m_folder.path() / "tools");
    for (const std::string tool : {"sh", "cat", "chmod", "mkdir", "mv", "rm", "wc"})
        std::filesystem::create_symlink("/usr/bin/" + tool, m_folder.path() / "tools" / tool);
    m_server = std::make_unique<Process>(Launch{{"/usr/sbin/sshd", "-D", "-e", "-f", configuration}});
    m_server->waitForOutput("Server listening");
    configureClient(port);
}

SshServer::~SshServer()
{
    setenv("PATH", m_formerPath.c_str(), 1);
}

std::string SshServer::makeKey(const std::string& name, const std::string& secret) const
{
    const std::string path = m_folder.path() / name;
    run({{"ssh-keygen", "-q", "-t", "ed25519", "-a", "1", "-C", "", "-N", secret, "-f", path}});
    return readFile(path + ".pub");
}

void SshServer::configureClient(int port) const
{
    const std::string folder = m_folder.path();
    m_folder.write("ssh_config", fmt::format(R"(Host inner
  ProxyJump cluster
Host metered
  ProxyCommand sh -c '/usr/bin/ssh -F {0}/ssh_config -W %h:%p cluster | tee {0}/wire'
Host asking
  UserKnownHostsFile {0}/new_hosts
  StrictHostKeyChecking ask
  IdentityFile {0}/locked
Host password
  PreferredAuthentications password
Host impostor
  UserKnownHostsFile {0}/wrong_hosts
Host stranger
  IdentityFile {0}/other
Host * !asking !stranger
  IdentityFile {0}/login
Host *
  HostName 127.0.0.1
  Port {1}
  HostKeyAlias server
  UserKnownHostsFile {0}/known_hosts
  GlobalKnownHostsFile /dev/null
  StrictHostKeyChecking yes
  IdentitiesOnly yes
  IdentityAgent none
  PreferredAuthentications publickey
  KexAlgorithms curve25519-sha256
  RequestTTY force
)",
                                             folder, port));
    writeScript(m_folder.path() / "local/ssh",
                fmt::format("echo $$ >{0}/client\nexec /usr/bin/ssh -F {0}/ssh_config \"$@\"", folder));
    setenv("PATH", fmt::format("{}/local:{}", folder, m_formerPath).c_str(), 1);
}

void SshServer::install(std::string_view name, std::string_view body) const
{
    writeScript(m_folder.path() / "remote" / name, body);
}

void SshServer::install(const AgentOnFabric& agent) const
{
    install("ibscope-agent", fmt::format("exec '{}' \"$@\"", agent.command()));
}

void SshServer::addHost(std::string_view name, std::string_view setting) const
{
    m_folder.write("ssh_config",
                   fmt::format("Host {}\n  {}\n{}", name, setting, readFile(m_folder.path() / "ssh_config")));
}

void SshServer::dropLink() const
{
    kill(std::stoi(readFile(m_folder.path() / "client")), SIGKILL);
}

} // namespace ibscope::test
