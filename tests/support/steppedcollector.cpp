// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/steppedcollector.h"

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
      m_state(std::make_shared<const CollectorState>(CollectorState{.history = m_pipeline.history()}))
{
    dropClients();
}

Result<void> SteppedCollector::serve(int descriptor, const std::stop_token& stop)
{
    Client client(*this);
    return serveAttachment(descriptor, client, stop);
}

void SteppedCollector::dropClients(std::optional<Error> refusal)
{
    const auto admit = [this, refusal = std::move(refusal)](int descriptor, const Credentials&,
                                                            const std::stop_token& stop) {
        if (refusal)
            refuseAttachment(descriptor, *refusal);
        else
            std::ignore = serve(descriptor, stop);
    };
    m_socket = nullptr;
    m_socket = CollectorSocket::open(folder(), admit, [] {}).value();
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
