// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/wire.h"

#include "attach/encoding.h"

#include <poll.h>

namespace ibscope::attach {

namespace {

/// The name passes through the user's login shell. Characters that any shell treats specially within single quotes are
/// refused.
Result<std::string> quotedFolder(const std::filesystem::path& folder)
{
    const std::string name = folder.string();
    if (name != printable(name) || name.find_first_of("'\\!") != std::string::npos)
        return failure("An agent cannot be given a folder with a quote, a backslash or \"!\" in its name: {}",
                       printable(name));
    return fmt::format("'{}'", name.starts_with("~/") ? name.substr(2) : name);
}

std::string relayCommand(const AgentAddress& agent, const std::string& folder, bool orAgent)
{
    if (!agent.command.empty())
        return fmt::format("{} --attach {}", agent.command, folder);
    const std::string relayOrPoll = fmt::format(
        R"([ -S "$1/{}" ] && {{ "$agent" --attach "$1" 2>/dev/null; [ $? = {} ] || exit 0; }}; exec "$agent")",
        collectorSocketName, statusOfNoCollector);
    return fmt::format("{} sh {}", agentScript(orAgent ? relayOrPoll : R"(exec "$agent" --attach "$1")"), folder);
}

} // namespace

LinkResult<Wire> Wire::open(const CollectorAddress& address, bool orAgent, const std::function<bool()>& givesUp)
{
    Wire wire;
    wire.m_address = address;
    if (auto connected = wire.connect(orAgent); !connected)
        return tl::unexpected(connected.error());
    while (!givesUp()) {
        const auto first = wire.receive(std::chrono::milliseconds(50));
        if (!first)
            return tl::unexpected(first.error());
        if (wire.m_isAgent || !first->empty())
            return wire;
    }
    return tl::unexpected(
        LinkFailure{{localized("Connecting to {} was cancelled.", address.name()), ErrorKind::Cancelled}, true});
}

LinkResult<void> Wire::connect(bool orAgent)
{
    m_agentAllowed = orAgent;
    m_giveUpAt = monotonicNow() + (m_address.isLocal() ? silencePatience : loginPatience);
    const auto overSocket = [this] {
        return connectToCollector(m_address.folder).map([this](Descriptor socket) { m_socket = std::move(socket); });
    };
    const auto throughAgent = [&](const std::string& folder) {
        return RemoteShell::start(m_address.agent, relayCommand(m_address.agent, folder, orAgent))
            .map([this](RemoteShell shell) { m_shell = std::move(shell); });
    };
    return (m_address.isLocal() ? overSocket() : quotedFolder(m_address.folder).and_then(throughAgent))
        .map_error([](Error error) { return LinkFailure{std::move(error)}; });
}

std::optional<RemoteShell> Wire::takeAgent()
{
    return m_isAgent ? std::exchange(m_shell, std::nullopt) : std::nullopt;
}

void Wire::send(std::string_view frames)
{
    if (m_shell)
        return m_shell->send(frames);
    m_unsent.append(frames);
    if (!m_unsent.writeTo(m_socket.get()))
        m_unsent = {};
}

std::optional<std::string> Wire::read(Duration patience, int waker)
{
    if (m_shell)
        return m_shell->receive(patience, waker);
    send({});
    std::array<pollfd, 2> awaited{
        {{m_socket.get(), static_cast<short>(POLLIN | (m_unsent.size() > 0 ? POLLOUT : 0)), 0}, {waker, POLLIN, 0}}};
    poll(awaited.data(), awaited.size(),
         static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count()));
    return readAvailable(m_socket.get());
}

LinkResult<std::vector<FromCollector>> Wire::receive(Duration patience, int waker)
{
    const auto bytes = read(patience, waker);
    if (!bytes)
        return tl::unexpected(explainEnd());
    if (m_banner) {
        if (const auto greeted = takeGreeting(*bytes); !greeted)
            return tl::unexpected(greeted.error());
    } else {
        m_frames.append(*bytes);
    }
    if (!m_banner && !bytes->empty())
        m_giveUpAt = monotonicNow() + silencePatience;
    if (monotonicNow() > m_giveUpAt)
        return tl::unexpected(LinkFailure{{localized("The collector of {} does not answer.", m_address.name())}});

    std::vector<FromCollector> messages;
    for (;;) {
        const auto payload = m_frames.next();
        if (!payload)
            return tl::unexpected(violation(payload.error()));
        if (!*payload)
            return messages;
        FromCollector& message = messages.emplace_back();
        const schema::Outcome outcome = readFrame(**payload, message);
        if (outcome == schema::Outcome::Malformed)
            return tl::unexpected(violation({localized("A frame is malformed.")}));
        if (outcome == schema::Outcome::Unknown)
            message = Heartbeat{};
        if (const auto* error = std::get_if<Error>(&message))
            return tl::unexpected(LinkFailure{{fmt::format("{}: {}", m_address.name(), error->message)}});
    }
}

LinkResult<void> Wire::takeGreeting(std::string_view bytes)
{
    *m_banner += bytes;
    if (m_agentAllowed && m_shell && Greeting::find(*m_banner, greetingMark)) {
        m_isAgent = true;
        m_shell->putBack(std::move(*m_banner));
        return {};
    }
    const auto greeting = Greeting::find(*m_banner, collectorMark);
    if (!greeting) {
        if (m_banner->size() <= longestBanner)
            return {};
        return tl::unexpected(violation({localized("It prints a great deal, and no greeting.")}));
    }
    if (greeting->protocol != std::to_string(attachProtocol)) {
        return tl::unexpected(
            LinkFailure{{localized("The collector of {} is version {}, and this is version {}. Upgrade the older one.",
                                   m_address.name(), printable(greeting->version), IBSCOPE_VERSION)},
                        true});
    }
    m_frames.append(greeting->rest);
    m_banner.reset();
    if (m_shell)
        m_shell->forgetErrors();
    return {};
}

LinkFailure Wire::explainEnd()
{
    if (m_shell && !m_shell->succeeded())
        return m_shell->explainEnd();
    return {{localized("The collector of {} has closed the connection.", m_address.name())}};
}

LinkFailure Wire::violation(const Error& error) const
{
    return {{localized("The collector of {} sent something it should not have. {}", m_address.name(), error.message)},
            true};
}

} // namespace ibscope::attach
