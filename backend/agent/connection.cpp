// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/connection.h"

#include "polling/shiftedtimes.h"

#include <charconv>

namespace ibscope {

namespace {

std::string agentCommand(const AgentAddress& address, bool askForWrites)
{
    if (!address.command.empty())
        return address.command;
    return agentScript(askForWrites ? R"(exec "$agent" --allow-writes)" : R"(exec "$agent")");
}

LinkFailure versionMismatch(const AgentAddress& address, std::string_view protocol, std::string_view version)
{
    unsigned theirs = 0;
    std::from_chars(protocol.data(), protocol.data() + protocol.size(), theirs);
    const std::string versions =
        localized("The agent of {} is version {} (protocol {}), and this is version {} (protocol {}).", address.name(),
                  printable(version), printable(protocol), IBSCOPE_VERSION, protocolVersion);
    Error error{theirs < protocolVersion ? localized("{} Upgrade ibscope-agent on that host.", versions)
                                         : localized("{} Upgrade ibscope on this computer.", versions)};
    if (address.command.empty())
        error = {localized("{} Or copy the right agent to your own folder there with \"ibscope-cli --ssh {} "
                           "copy-agent\".",
                           error.message, address.name()),
                 ErrorKind::NoAgent};
    return {error, true};
}

} // namespace

LinkResult<AgentConnection> AgentConnection::open(const AgentAddress& address, AgentSetup setup, bool askForWrites,
                                                  Time earliest, std::optional<RemoteShell> started)
{
    auto shell = started ? std::move(*started) : RemoteShell::start(address, agentCommand(address, askForWrites));
    if (!shell)
        return tl::unexpected(LinkFailure{shell.error()});
    return AgentConnection(std::move(*shell), address, std::move(setup), earliest);
}

AgentConnection::AgentConnection(RemoteShell shell, AgentAddress address, AgentSetup setup, Time earliest)
    : m_shell(std::move(shell)),
      m_address(std::move(address)),
      m_setup(std::move(setup)),
      m_earliest(earliest),
      m_giveUpAt(monotonicNow() + loginPatience)
{
}

void AgentConnection::send(Command command)
{
    m_shell.send(encodeFrame(ToAgent(std::move(command))));
}

LinkResult<std::optional<FromAgent>> AgentConnection::receive(Duration patience)
{
    auto payload = m_frames.next();
    if (payload && !*payload) {
        if (const auto listened = listen(patience); !listened)
            return tl::unexpected(listened.error());
        payload = m_frames.next();
    }
    if (!payload)
        return tl::unexpected(violation(payload.error()));
    return *payload ? takeFrame(**payload) : std::optional<FromAgent>();
}

LinkFailure AgentConnection::violation(const Error& error) const
{
    return {{localized("The agent of {} sent something it should not have. {} Check that nothing else prints to its "
                       "output.",
                       m_address.name(), error.message)},
            true};
}

LinkResult<void> AgentConnection::listen(Duration patience)
{
    const auto bytes = m_shell.receive(patience);
    if (!bytes)
        return tl::unexpected(m_shell.explainEnd());
    if (m_banner) {
        if (auto greeted = takeGreeting(*bytes); !greeted)
            return greeted;
    } else if (!bytes->empty()) {
        m_frames.append(*bytes);
        m_giveUpAt = monotonicNow() + silencePatience;
    }
    if (monotonicNow() > m_giveUpAt)
        return tl::unexpected(LinkFailure{{localized("The agent of {} does not answer.", m_address.name())}});
    return {};
}

LinkResult<void> AgentConnection::takeGreeting(std::string_view bytes)
{
    *m_banner += bytes;
    const auto greeting = Greeting::find(*m_banner, greetingMark);
    if (!greeting) {
        if (m_banner->size() <= longestBanner)
            return {};
        return tl::unexpected(violation({localized("It prints a great deal, and no greeting.")}));
    }
    if (greeting->protocol != std::to_string(protocolVersion))
        return tl::unexpected(versionMismatch(m_address, greeting->protocol, greeting->version));
    m_frames.append(greeting->rest);
    m_banner.reset();
    m_shell.forgetErrors();
    m_giveUpAt = monotonicNow() + silencePatience;
    // Only now, so that keys go to nothing but an agent.
    m_shell.send(encodeFrame(ToAgent(m_setup)));
    return {};
}

/// The two hosts' clocks drift apart by seconds a day, and ours stands still while a virtual machine is paused.
bool AgentConnection::followAgentClock(const SweepDelta& sweep)
{
    const Duration sinceLast = sweep.started - m_lastSweepEnd.value_or(sweep.started);
    const Duration error = monotonicNow() - sweep.finished;
    // A sweep that seems late may have been delayed on its way, but none comes early. Times must still rise.
    constexpr Duration leeway = std::chrono::seconds(1);
    const bool steps = error < -leeway && sinceLast + leeway > -error;
    const Duration correction = steps ? std::max(error, Duration(1) - sinceLast) : slew(error, sinceLast);
    *m_shift += correction;
    m_lastSweepEnd = sweep.finished + correction;
    return steps;
}

LinkResult<std::optional<FromAgent>> AgentConnection::takeFrame(std::string_view payload)
{
    auto message = decodeFromAgent(payload, m_shift.value_or(Duration::zero()));
    if (!message)
        return tl::unexpected(violation(message.error()));
    if (const auto* error = std::get_if<Error>(&*message)) {
        const ErrorKind kind = error->kind == ErrorKind::NoPermission ? error->kind : ErrorKind::Other;
        return tl::unexpected(LinkFailure{{fmt::format("{}: {}", m_address.name(), error->message), kind}});
    }
    auto* welcome = std::get_if<Welcome>(&*message);
    if (m_shift.has_value() == (welcome != nullptr))
        return tl::unexpected(violation({localized("Its frames are out of order.")}));
    if (welcome) {
        m_shift = std::max(monotonicNow(), m_earliest) - welcome->now;
        welcome->now += *m_shift;
    }
    if (const auto* sweep = std::get_if<SweepDelta>(&*message); sweep && followAgentClock(*sweep)) {
        message = decodeFromAgent(payload, *m_shift);
        std::get<SweepDelta>(*message).afterPause = true;
    }
    m_shell.send(encodeFrame(ToAgent(Receipt{1})));
    if (std::holds_alternative<Heartbeat>(*message))
        return std::nullopt;
    return std::move(*message);
}

} // namespace ibscope
