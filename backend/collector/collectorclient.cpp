// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/collectorclient.h"

#include "agent/messages.h"
#include "collector/collectorworker.h"

#include <pwd.h>

#include <array>

namespace ibscope {
namespace {

constexpr std::size_t longestNote = 1000;

/// Only for showing. Rights go by the numbers.
std::string nameOfUser(uid_t user)
{
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> room{};
    getpwuid_r(user, &entry, room.data(), room.size(), &found);
    return found != nullptr ? printable(found->pw_name) : std::to_string(user);
}

tl::unexpected<Error> collectorIsStopping()
{
    return failure("The collector is stopping.");
}

class CollectorClient final : public ServedCollector {
public:
    CollectorClient(CollectorChannels& channels, const Credentials& credentials)
        : m_channels(channels), m_user(credentials.user)
    {
        static std::atomic<ClientId> last = CollectorWorker::ownClient;
        m_id = ++last;
        const bool isOperator = credentials.isIn(channels.settings.operators);
        m_peer = {nameOfUser(m_user), isOperator, isOperator && channels.settings.schedule.allowWrites};
    }
    CollectorClient(const CollectorClient&) = delete;
    CollectorClient& operator=(const CollectorClient&) = delete;

    ~CollectorClient() override
    {
        m_channels.audience.listen(m_id, {});
        m_channels.polling.forget(m_id);
    }

    const Peer& peer() const override { return m_peer; }
    CollectorStatePtr state() const override { return m_channels.audience.state(); }
    void listen(Listener listener) override { m_channels.audience.listen(m_id, std::move(listener)); }

    void submit(Command command) override
    {
        const auto* request = std::get_if<Request>(&command);
        const RequestId id = request != nullptr ? request->id : 0;
        const auto taken = (request != nullptr ? admit(*request) : Result<void>()).and_then([&] {
            return m_channels.polling.submit(m_id, m_user, std::move(command));
        });
        if (!taken)
            m_channels.audience.tell(Response{.id = id, .error = taken.error()}, m_id);
    }

    Result<void> addMarker(Time time, const std::string& label) override
    {
        return admitText(label).and_then([&] {
            return onWorker([&](CollectorWorker& worker) { return worker.addMarker(time, signedText(label)); });
        });
    }

    Result<Findings> accept(const std::vector<std::string>& ids, const std::string& note) override
    {
        auto choice = needOperator().and_then([&] { return admitText(note); }).and_then([&] {
            return onWorker([&](CollectorWorker& worker) { return worker.analyzer().chooseToAccept(ids); });
        });
        if (!choice)
            return failureOf(choice);
        PendingAcceptance pending{choice->request, m_peer.user + (note.empty() ? "" : ": " + printable(note))};
        auto done = pending.done.get_future();
        if (!m_channels.toAccept.push(std::move(pending), 0))
            return collectorIsStopping();
        const Result<void> accepted = done.get();
        // What could not be saved still holds for this run.
        const std::string outcome = accepted ? printable(note) : accepted.error().message;
        if (ids.empty())
            log(localized("accepts the whole fabric. {}", outcome));
        for (const Finding& finding : choice->findings)
            log(localized("accepts {}: {} {}", finding.id, finding.summary, outcome));
        return accepted.map([&] { return std::move(choice->findings); });
    }

    Result<void> acknowledge(const std::string& id, const std::string& note) override
    {
        return admitText(note)
            .and_then([&] {
                return onWorker([&](CollectorWorker& worker) {
                    return worker.acknowledge({.finding = id, .user = m_peer.user, .note = printable(note)});
                });
            })
            .and_then([&] {
                log(localized("acknowledges {}. {}", id, note));
                return m_channels.acknowledgements.save();
            });
    }

    Result<void> withdrawAcknowledgement(const std::string& id) override
    {
        if (!m_channels.acknowledgements.remove(id))
            return {};
        log(localized("withdraws the acknowledgement of {}.", id));
        return onWorker([](CollectorWorker& worker) {
                   worker.publish();
                   return Result<void>();
               })
            .and_then([&] { return m_channels.acknowledgements.save(); });
    }

    Result<void> setCableBaseline(PortIndex port) override
    {
        return needOperator()
            .and_then([&] { return admitText({}); })
            .and_then([&] {
                return onWorker([&](CollectorWorker& worker) { return worker.setCableBaseline(port, m_peer.user); });
            })
            .map([&] { log(localized("sets a baseline for {}.", namePorts({port}))); });
    }

private:
    template <typename Task>
    std::invoke_result_t<Task, CollectorWorker&> onWorker(const Task& task)
    {
        const auto done = std::make_shared<std::promise<std::invoke_result_t<Task, CollectorWorker&>>>();
        auto result = done->get_future();
        if (!m_channels.toWorker.push([done, &task](CollectorWorker& worker) { done->set_value(task(worker)); }, 0))
            return collectorIsStopping();
        return result.get();
    }

    void log(const std::string& deed) const
    {
        m_channels.settings.journal(Severity::Info, fmt::format("{} (uid {}) {}", m_peer.user, m_user, trimmed(deed)));
    }

    std::string signedText(const std::string& text) const
    {
        return std::string(trimmed(fmt::format("{} ({})", printable(text), m_peer.user)));
    }

    std::string namePorts(const std::vector<PortIndex>& ports) const
    {
        const TopologyPtr topology = state()->topology;
        return wordsOf(nameFirstFew(ports.size(), [&](std::size_t position) -> Phrase {
            const PortIndex port = ports[position];
            if (!topology || port >= topology->ports().size())
                return "?";
            return fmt::format("{} ({}/{})", describePort(*topology, port), formatGuid(topology->nodeOf(port).guid),
                               topology->port(port).number);
        }));
    }

    Result<void> needOperator() const
    {
        if (!m_peer.mayAccept)
            return failureOfKind(ErrorKind::NoPermission,
                                 "Only the collector's operators may do that, and {} is not one.", m_peer.user);
        return {};
    }

    Result<void> admitText(const std::string& text) const
    {
        if (text.size() > longestNote)
            return failure("A note or a label can have at most {} bytes.", longestNote);
        if (!m_channels.takeTurnToSay(m_user))
            return failure("You have added too many markers and notes. Try again in a minute.");
        return {};
    }

    Result<void> admit(const Request& request) const
    {
        if (const auto* read = std::get_if<ReadRequest>(&request.body); read != nullptr && read->revealKeys)
            return failureOfKind(ErrorKind::NoPermission, "A collector does not reveal keys.");
        if (!isWrite(request))
            return {};
        if (!m_channels.settings.schedule.allowWrites)
            return failureOfKind(ErrorKind::NoPermission, "The collector is read-only. Start it with --allow-writes.");
        return needOperator().map([&] {
            if (const auto* sample = std::get_if<HardwareSampleRequest>(&request.body))
                return log(localized("asks for a hardware sample of {}.", namePorts({sample->port})));
            std::vector<PortIndex> ports;
            for (const ResetItem& item : std::get<ResetRequest>(request.body).items)
                ports.push_back(item.port);
            ports.erase(std::unique(ports.begin(), ports.end()), ports.end());
            log(localized("asks to clear counters of {}.", namePorts(ports)));
        });
    }

    CollectorChannels& m_channels;
    const uid_t m_user;
    ClientId m_id = 0;
    Peer m_peer;
};

} // namespace

std::unique_ptr<ServedCollector> makeCollectorClient(CollectorChannels& channels, const Credentials& credentials)
{
    return std::make_unique<CollectorClient>(channels, credentials);
}

} // namespace ibscope
