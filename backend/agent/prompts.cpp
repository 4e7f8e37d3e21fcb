// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/prompts.h"

#include "agent/childprocess.h"
#include "base/textfile.h"

#include <sys/socket.h>
#include <sys/un.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

namespace ibscope {

namespace {

constexpr const char* listenerVariable = "IBSCOPE_ASKPASS_SOCKET";

/// Abstract sockets have no permissions, so each side checks who the other is.
bool peerIsThisUser(const Descriptor& socket)
{
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == geteuid();
}

// A message is one byte that says its kind, and text.
void sendMessage(const Descriptor& socket, char kind, std::string_view text)
{
    const std::string message = kind + std::string(text);
    send(socket.get(), message.data(), message.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

std::string receiveMessage(const Descriptor& socket)
{
    std::string message(8192, '\0');
    const ssize_t size = recv(socket.get(), message.data(), message.size(), 0);
    message.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
    return message;
}

Prompt::Kind kindOfQuestion(std::string_view question)
{
    const char* hint = std::getenv("SSH_ASKPASS_PROMPT");
    const std::string_view asked = hint ? hint : "";
    if (asked == "none")
        return Prompt::Kind::Notice;
    const bool yesOrNo = asked == "confirm" || question.find("(yes/no") != std::string_view::npos;
    return yesOrNo ? Prompt::Kind::YesOrNo : Prompt::Kind::Secret;
}

} // namespace

Prompt::Prompt(Descriptor asker, Kind kind, std::string text, std::shared_ptr<std::atomic<bool>> refused)
    : m_asker(std::move(asker)), m_kind(kind), m_text(std::move(text)), m_refused(std::move(refused))
{
}

void Prompt::answer(std::string_view text)
{
    sendMessage(m_asker, static_cast<char>(m_kind), text);
}

void Prompt::refuse()
{
    *m_refused = true;
}

Result<PromptListener> PromptListener::open(PromptHandler handler)
{
    PromptListener listener;
    listener.m_handler = std::move(handler);
    listener.m_socket = Descriptor(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    // Bound with no name, the socket gets an unused abstract one from the kernel.
    sockaddr_un address{.sun_family = AF_UNIX};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(listener.descriptor(), generic, sizeof(sa_family_t)) != 0 || listen(listener.descriptor(), 4) != 0 ||
        getsockname(listener.descriptor(), generic, &size) != 0)
        return failure("Cannot listen for the questions of ssh: {}.", std::strerror(errno));
    listener.m_name = &address.sun_path[1];
    return listener;
}

std::vector<std::string> PromptListener::environment() const
{
    return {"SSH_ASKPASS=" + siblingProgram("ibscope-askpass").string(), "SSH_ASKPASS_REQUIRE=force",
            fmt::format("{}={}", listenerVariable, m_name)};
}

void PromptListener::takePrompt()
{
    Descriptor asker(accept4(descriptor(), nullptr, nullptr, SOCK_CLOEXEC));
    if (!asker || !peerIsThisUser(asker))
        return;
    const timeval patience{.tv_sec = 10};
    setsockopt(asker.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const std::string message = receiveMessage(asker);
    if (message.empty())
        return;
    std::string text;
    for (const std::string_view line : splitLines(std::string_view(message).substr(1)))
        text += printable(line) + '\n';
    m_handler(std::make_shared<Prompt>(std::move(asker), static_cast<Prompt::Kind>(message.front()),
                                       std::string(trimmed(text)), m_refused));
}

Result<std::string> askListener(std::string_view question)
{
    const char* variable = std::getenv(listenerVariable);
    const std::string_view name = variable ? variable : "";
    sockaddr_un address{.sun_family = AF_UNIX};
    const std::size_t length = name.copy(&address.sun_path[1], sizeof address.sun_path - 1);
    const Descriptor listener(socket(AF_UNIX, SOCK_SEQPACKET, 0));
    const auto size = static_cast<socklen_t>(sizeof(sa_family_t) + 1 + length);
    if (name.empty() || connect(listener.get(), reinterpret_cast<sockaddr*>(&address), size) != 0 ||
        !peerIsThisUser(listener))
        return failure("No ibscope window is waiting for this question.");
    sendMessage(listener, static_cast<char>(kindOfQuestion(question)), question);
    const std::string answer = receiveMessage(listener);
    if (answer.empty())
        return failure("The question was not answered.");
    return answer.substr(1);
}

} // namespace ibscope
