// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/collector.h"

#include "collector/collectorclient.h"
#include "collector/collectorworker.h"
#include "pipeline/queueweight.h"
#include "sources/rememberingsource.h"
#include "sources/renumbering.h"

namespace ibscope {
namespace {

/// How long a client's command may wait while the source listens to the fabric.
constexpr Duration collectorPatience = std::chrono::milliseconds(40);

/// The work of the thread that sends the MADs.
class CollectorDriver {
public:
    CollectorDriver(CollectorChannels& channels, OpenedSource& opened, const Archive& archive)
        : m_channels(channels), m_opened(opened), m_archive(archive)
    {
    }

    Result<void> run(const std::function<bool()>& stop)
    {
        while (!stop() && m_sweeps != m_channels.settings.sweeps) {
            for (Command& command : m_channels.polling.takeCommands(monotonicNow()))
                m_opened.source->submit(std::move(command));
            if (auto pending = m_acceptedBy.empty() ? m_channels.toAccept.pop(Duration::zero()) : std::nullopt) {
                m_acceptedBy = pending->detail;
                pending->done.set_value(m_opened.memory->accept(pending->request));
            }
            auto update = m_opened.source->next(collectorPatience);
            if (!update) {
                m_channels.toWorker.push([error = update.error()](CollectorWorker& worker) { worker.lose(error); }, 0);
                return failureOf(update);
            }
            signAcceptance(*update);
            if (auto taken = *update ? take(std::move(**update)) : Result<void>(); !taken)
                return taken;
        }
        return {};
    }

private:
    /// Adds the user and the note to the events of an acceptance, which all come before the source polls again.
    void signAcceptance(std::optional<Update>& update)
    {
        if (auto* event = update ? std::get_if<Event>(&*update) : nullptr; event && event->kind == EventKind::Accepted)
            event->detail = m_acceptedBy;
        if (!update || std::holds_alternative<SweepPtr>(*update))
            m_acceptedBy.clear();
    }

    /// Nothing reaches the archive until the fabric has been discovered, and is known to be the archive's.
    Result<void> take(Update update)
    {
        if (const auto* topology = std::get_if<TopologyPtr>(&update))
            m_topology = *topology;
        const auto* sweep = std::get_if<SweepPtr>(&update);
        if (sweep != nullptr) {
            ++m_sweeps;
            m_channels.polling.noteSweep(**sweep);
        }
        if (m_admitted || std::holds_alternative<SourceStatus>(update)) {
            handOn(std::move(update));
            return {};
        }
        m_held.push_back(std::move(update));
        if (sweep == nullptr)
            return {};
        return m_archive.admits(*m_topology).map([this] {
            m_admitted = true;
            for (Update& held : std::exchange(m_held, {}))
                handOn(std::move(held));
        });
    }

    void handOn(Update update)
    {
        const std::size_t weight = queueWeightOf(update);
        m_channels.toWorker.push(
            [update = std::move(update)](CollectorWorker& worker) mutable { worker.take(std::move(update)); }, weight);
    }

    CollectorChannels& m_channels;
    OpenedSource& m_opened;
    const Archive& m_archive;
    TopologyPtr m_topology;
    std::vector<Update> m_held;
    bool m_admitted = false;
    std::uint64_t m_sweeps = 0;
    std::string m_acceptedBy;
};

void serveConnection(CollectorChannels& channels, int descriptor, const Credentials& credentials,
                     const std::stop_token& stop)
{
    const auto client = makeCollectorClient(channels, credentials);
    if (const auto served = serveAttachment(descriptor, *client, stop); !served && !stop.stop_requested())
        channels.settings.journal(
            Severity::Info, localized("A client of {} was dropped. {}", client->peer().user, served.error().message));
}

Result<void> collectInto(const std::shared_ptr<Archive>& archive, CollectorChannels& channels, OpenedSource& opened,
                         const std::function<bool()>& stop)
{
    const CollectorSettings& settings = channels.settings;
    if (const auto loaded = channels.acknowledgements.load(); !loaded)
        settings.journal(Severity::Warning, loaded.error().message);
    CollectorWorker worker(channels, archive);
    auto socket = CollectorSocket::open(settings.archive.folder, std::bind_front(serveConnection, std::ref(channels)),
                                        [&channels] { std::ignore = channels.acknowledgements.save(); });
    if (!socket)
        return failureOf(socket);
    settings.journal(Severity::Info, localized("Collecting into {}.", settings.archive.folder.string()));
    std::jthread working([&worker] { worker.run(); });

    auto driven = CollectorDriver(channels, opened, *archive).run(stop);
    // Clients may be waiting for either thread.
    channels.toAccept.close();
    while (auto pending = channels.toAccept.pop(Duration::zero()))
        pending->done.set_value(failure("The collector is stopping."));
    socket->reset();
    channels.toWorker.close();
    working.join();
    std::ignore = channels.acknowledgements.save();
    return driven;
}

} // namespace

Result<void> runCollector(CollectorSettings settings, OpenedSource source, const std::function<bool()>& stop)
{
    const auto archive = Archive::open(settings.archive);
    if (!archive)
        return failureOf(archive);
    if (const TopologyPtr last = (*archive)->topologyAt(Time::max()))
        source.source = continuingIndices(std::move(source.source), Renumbering(last));
    CollectorChannels channels{std::move(settings)};
    const Result<void> collected = collectInto(*archive, channels, source, stop);
    const Result<void> closed = (*archive)->close();
    return collected ? closed : collected;
}

} // namespace ibscope
