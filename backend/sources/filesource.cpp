// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/filesource.h"

#include "base/boundedqueue.h"
#include "history/derived/recordedroute.h"
#include "sources/storedanswers.h"

#include <algorithm>
#include <thread>

namespace ibscope {

namespace {

using UpdateVisitor = std::function<bool(const Update&)>;

class FileSource : public Source {
public:
    using Replay = std::function<Result<void>(const UpdateVisitor&)>;

    FileSource(StoredFabric fabric, Replay replay, std::string origin)
        : m_fabric(std::move(fabric)), m_replay(std::move(replay)), m_origin(std::move(origin))
    {
    }

    ~FileSource() override { m_replayed.close(); }

    void submit(Command command) override
    {
        if (const auto* request = std::get_if<Request>(&command)) {
            announceTopology();
            m_ready.emplace_back(answerFromFile(*request, m_fabric));
        }
        const auto* schedule = std::get_if<Schedule>(&command);
        if (!schedule || m_replayer.joinable())
            return;
        if (schedule->activity == Schedule::Activity::Sweep) {
            startReplay();
        } else if (schedule->activity == Schedule::Activity::Survey) {
            announceTopology();
            m_ready.emplace_back(statusOf(SourceStatus::Phase::Finished));
        }
    }

    Result<std::optional<Update>> next(Duration patience) override
    {
        if (!m_ready.empty()) {
            std::optional<Update> update = std::move(m_ready.front());
            m_ready.pop_front();
            return update;
        }
        auto replayed = m_replayed.pop(patience);
        if (!replayed)
            return std::nullopt;
        if (!*replayed)
            return failureOf(*replayed);
        m_announced = m_announced && !std::holds_alternative<TopologyPtr>(**replayed);
        return std::move(**replayed);
    }

private:
    void announceTopology()
    {
        if (m_fabric.topology && !m_announced)
            m_ready.emplace_back(m_fabric.topology);
        m_announced = true;
    }

    SourceStatus statusOf(SourceStatus::Phase phase) const
    {
        const std::size_t nodes = m_fabric.topology ? m_fabric.topology->nodes().size() : 0;
        return {.phase = phase, .origin = m_origin, .nodesFound = static_cast<std::uint32_t>(nodes)};
    }

    /// A replay pushes and a source is pulled, so the replay has a thread of its own.
    void startReplay()
    {
        m_ready.emplace_back(statusOf(SourceStatus::Phase::Running));
        m_replayer = std::jthread([this] {
            const auto done = m_replay([this](const Update& update) { return m_replayed.push(update); });
            m_replayed.push(done.map([this] { return Update(statusOf(SourceStatus::Phase::Finished)); }));
        });
    }

    static constexpr std::size_t readAhead = 4;

    const StoredFabric m_fabric;
    const Replay m_replay;
    const std::string m_origin;
    bool m_announced = false;
    std::deque<Update> m_ready;
    BoundedQueue<Result<Update>> m_replayed{readAhead};
    std::jthread m_replayer;
};

StoredFabric newestOf(const History& history)
{
    return {history.topologyAt(Time::max()),
            [&history](AttributeId) {
                const FramePtr frame = history.frameAt(Time::max(), Time::min()).value_or(nullptr);
                return frame ? frame->sweep() : nullptr;
            },
            [&history](const ReadItem& item) { return history.readingsAt(item, Time::max()).value_or(Readings()); },
            [&history](const RouteRequest& ends) { return routeAt(history, Time::max(), ends.from, ends.to); }};
}

} // namespace

std::unique_ptr<Source> makeSnapshotSource(FabricFile file, std::string origin)
{
    const auto itemOf = [](const Reading& reading) { return ReadItem{reading.port, reading.attribute}; };
    std::ranges::sort(file.readings, {}, [&](const Reading& each) { return std::pair(itemOf(each), each.block); });
    const auto held = std::make_shared<const FabricFile>(std::move(file));
    StoredFabric fabric{held->topology,
                        [held](AttributeId width) {
                            return held->sweepByWidth.contains(width) ? held->sweepByWidth.at(width) : held->sweep;
                        },
                        [held, itemOf](const ReadItem& item) {
                            const auto found = std::ranges::lower_bound(held->readings, item, {}, itemOf);
                            return Readings(found, std::ranges::upper_bound(held->readings, item, {}, itemOf));
                        }};
    const auto replay = [held](const UpdateVisitor& visit) -> Result<void> {
        visit(held->topology);
        if (!held->facts.list.empty())
            visit(held->facts);
        for (const SweepPtr& sweep : {held->earlierSweep, held->sweep}) {
            if (sweep)
                visit(sweep);
        }
        if (!held->readings.empty())
            visit(held->readings);
        return {};
    };
    return std::make_unique<FileSource>(std::move(fabric), replay, std::move(origin));
}

std::unique_ptr<Source> makeReplaySource(HistoryPtr history, std::string origin)
{
    StoredFabric fabric = newestOf(*history);
    auto replay = [history = std::move(history)](const UpdateVisitor& visit) { return history->replay({}, visit); };
    return std::make_unique<FileSource>(std::move(fabric), std::move(replay), std::move(origin));
}

Response answerFromHistory(const Request& request, const History& history)
{
    return answerFromFile(request, newestOf(history));
}

} // namespace ibscope
