// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/steppedcollector.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace ibscope::test {

class SteppedCollector::Client : public ServedCollector {
public:
    explicit Client(SteppedCollector& collector) : m_collector(collector) {}

    const Peer& peer() const override { return m_peer; }
    CollectorStatePtr state() const override { return m_collector.state(); }

    void listen(Listener listener) override
    {
        const std::lock_guard lock(m_collector.m_mutex);
        m_collector.m_listeners.erase(this);
        if (listener.updated)
            m_collector.m_listeners[this] = std::move(listener);
    }

    void submit(Command command) override
    {
        const std::lock_guard lock(m_collector.m_mutex);
        if (const auto* request = std::get_if<Request>(&command))
            m_collector.m_listeners.at(this).updated(Response{.id = request->id});
        m_collector.m_commands.push_back(std::move(command));
    }

    Result<void> addMarker(Time time, const std::string& label) override
    {
        m_collector.take(Event{.time = std::min(time, state()->history->span()->range.to), .detail = label});
        return {};
    }

    Result<Findings> accept(const std::vector<std::string>& /*ids*/, const std::string& /*note*/) override
    {
        return refusal();
    }
    Result<void> acknowledge(const std::string& /*id*/, const std::string& /*note*/) override { return refusal(); }
    Result<void> withdrawAcknowledgement(const std::string& /*id*/) override { return refusal(); }
    Result<void> setCableBaseline(PortIndex /*port*/) override { return refusal(); }

private:
    static tl::unexpected<Error> refusal() { return tl::unexpected(Error{"Not for you.", ErrorKind::NoPermission}); }

    SteppedCollector& m_collector;
    Peer m_peer{"viewer"};
};

SteppedCollector::SteppedCollector(std::shared_ptr<LiveHistory> history)
    : m_pipeline({.history = std::move(history)}),
      m_state(std::make_shared<const CollectorState>(CollectorState{.history = m_pipeline.history()})),
      m_socket(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
    (folder() / collectorSocketName).string().copy(address.sun_path, sizeof address.sun_path - 1);
    if (bind(m_socket.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
        listen(m_socket.get(), 8) != 0)
        throw std::runtime_error("cannot listen in the scratch folder");
    m_door = std::jthread([this](const std::stop_token& stop) { admitClients(stop); });
}

SteppedCollector::~SteppedCollector()
{
    m_door = {};
    dropClients();
}

void SteppedCollector::admitClients(const std::stop_token& stop)
{
    for (pollfd awaited{m_socket.get(), POLLIN, 0}; !stop.stop_requested();) {
        if (poll(&awaited, 1, 20) <= 0)
            continue;
        Descriptor client(accept4(m_socket.get(), nullptr, nullptr, SOCK_CLOEXEC));
        const std::lock_guard lock(m_mutex);
        if (m_refusal) {
            refuseAttachment(client.get(), *m_refusal);
            continue;
        }
        m_clients.emplace_back([this, client = std::move(client)](const std::stop_token& dropped) mutable {
            std::ignore = serve(client.get(), dropped);
            client = {};
        });
    }
}

Result<void> SteppedCollector::serve(int descriptor, const std::stop_token& stop)
{
    Client client(*this);
    return serveAttachment(descriptor, client, stop);
}

void SteppedCollector::dropClients(std::optional<Error> refusal)
{
    std::unique_lock lock(m_mutex);
    m_refusal = std::move(refusal);
    const auto leaving = std::exchange(m_clients, {});
    lock.unlock();
}

void SteppedCollector::take(const Update& update)
{
    const std::lock_guard lock(m_mutex);
    m_pipeline.take(update);
    CollectorState state = *m_state;
    if (const auto* status = std::get_if<SourceStatus>(&update))
        state.status = *status;
    state.topology = m_pipeline.topology();
    state.findingLog = m_pipeline.findingLog();
    if (state.topology && (!state.verdict || std::holds_alternative<SweepPtr>(update)))
        state.verdict = std::make_shared<const Verdict>(m_pipeline.verdict().value());
    state.simulated = true;
    m_state = std::make_shared<const CollectorState>(std::move(state));
    for (const auto& [client, listener] : m_listeners) {
        listener.updated(update);
        listener.stateChanged();
    }
}

void SteppedCollector::sweep(int count, const std::string& scenario)
{
    if (!m_source) {
        m_source =
            openSource({.kind = SourceSpec::Kind::Simulation, .simulate = scenario, .simulation = {.fast = true}})
                .value()
                .source;
        m_source->submit(Schedule{.period = std::chrono::seconds(1),
                                  .collections = defaultCollections(),
                                  .followsRoutes = true,
                                  .followsJobs = true});
    }
    while (count > 0) {
        if (const auto update = m_source->next(std::chrono::seconds(1)).value()) {
            take(*update);
            count -= std::holds_alternative<SweepPtr>(*update) ? 1 : 0;
        }
    }
}

CollectorStatePtr SteppedCollector::state() const
{
    const std::lock_guard lock(m_mutex);
    return m_state;
}

std::vector<Command> SteppedCollector::commands() const
{
    const std::lock_guard lock(m_mutex);
    return m_commands;
}

std::shared_ptr<Attachment> SteppedCollector::attach() const
{
    auto opened = Attachment::open({folder()}, [] { return false; });
    if (!opened)
        throw std::runtime_error(opened.error().message);
    return std::move(*opened);
}

} // namespace ibscope::test
