// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/firstpicture.h"

#include "base/phrase.h"
#include "files/export/topologywriter.h"
#include "files/import/fabricfile.h"
#include "sources/renumbering.h"

#include <sys/stat.h>

#include <ctime>
#include <deque>
#include <future>

namespace ibscope {
namespace {

/// The local port and the one that it is cabled to. A fabric that was seen from elsewhere may be another.
std::optional<std::pair<PortId, PortId>> vantageOf(const Topology& topology)
{
    if (topology.localPort == noPort)
        return std::nullopt;
    const PortIndex local = topology.localPort;
    const PortIndex peer = topology.nodeOf(local).isSwitch() ? local : topology.port(local).peer;
    return peer == noPort ? std::nullopt : std::optional(std::pair(topology.idOf(local), topology.idOf(peer)));
}

class FirstPictureSource final : public Source {
public:
    FirstPictureSource(std::unique_ptr<Source> source, FirstPictureSettings settings)
        : m_source(std::move(source)), m_settings(std::move(settings))
    {
    }

    void submit(Command command) override
    {
        auto* schedule = std::get_if<Schedule>(&command);
        if (schedule != nullptr)
            schedule->sweepsEarly = !m_discovered;
        if (m_discovered)
            return m_source->submit(std::move(command));
        if (schedule == nullptr)
            return m_waiting.push_back(std::move(command));
        m_schedule = *schedule;
        // A pause must not leave half a fabric.
        schedule->activity = std::max(schedule->activity, Schedule::Activity::Survey);
        m_source->submit(std::move(command));
    }

    Result<std::optional<Update>> next(Duration patience) override
    {
        if (m_updates.empty()) {
            auto update = m_source->next(patience);
            if (!update && !m_discovered)
                update.error().message = withCaution(update.error().message);
            if (!update || !*update || m_discovered)
                return update;
            take(std::move(**update));
        }
        if (m_updates.empty())
            return std::nullopt;
        std::optional<Update> update = std::move(m_updates.front());
        m_updates.pop_front();
        return update;
    }

private:
    using Phase = SourceStatus::Phase;

    void take(Update update)
    {
        auto* status = std::get_if<SourceStatus>(&update);
        const Phase before = status != nullptr ? std::exchange(m_phase, status->phase) : m_phase;
        const auto* topology = std::get_if<TopologyPtr>(&update);
        const bool isSweep = std::holds_alternative<SweepPtr>(update);
        if (m_phase == Phase::Running && (before == Phase::Discovering || topology != nullptr || isSweep))
            return endDiscovery(std::move(update));
        // Only what follows a topology tells whether it was the whole one.
        if (topology != nullptr) {
            m_topology = *topology;
            m_topologyShown = false;
        } else if (m_topology && (isSweep || status != nullptr)) {
            showTopology();
        }
        if (status != nullptr)
            status->problem = withCaution(status->problem);
        if (isSweep || std::holds_alternative<WithdrawnSamples>(update))
            show(std::move(update));
        else if (topology == nullptr && !std::holds_alternative<Event>(update))
            m_updates.push_back(std::move(update));
    }

    void showTopology()
    {
        if (std::exchange(m_topologyShown, true))
            return;
        if (m_caution.empty()) {
            m_caution = localized("The fabric is still being discovered, so only a part of it is shown.");
            recall();
        }
        show(m_topology);
    }

    void show(Update update)
    {
        if (m_renumbering)
            m_renumbering->apply(update, PortNumbering::Unseen::Kept);
        if (!m_caution.empty())
            m_settings.preview(std::move(update));
    }

    std::string withCaution(const std::string& problem) const
    {
        return std::string(trimmed(problem + ' ' + m_caution));
    }

    /// Empty if there can be none.
    std::filesystem::path file() const
    {
        const auto vantage = vantageOf(*m_topology);
        if (!vantage || m_settings.folder.empty())
            return {};
        return m_settings.folder / fmt::format("seen-from-{}-{}-{}.topo", formatGuid(vantage->first.node),
                                               vantage->first.number, formatGuid(vantage->second.node));
    }

    /// A file that cannot be read costs only this picture, and is written anew.
    void recall()
    {
        struct stat facts{};
        if (stat(file().c_str(), &facts) != 0)
            return;
        const auto read = readFabricFile(file());
        if (!read)
            return;
        auto remembered = std::make_shared<Topology>(*read->topology);
        applyNames(*remembered, m_settings.names);
        m_renumbering.emplace(std::move(remembered));
        const std::chrono::seconds age(std::time(nullptr) - facts.st_mtime);
        m_caution = localized("The fabric is still being discovered. What has not been reached yet is shown as it was "
                              "{} earlier, without counters.",
                              wordsOf(nameSpan(age)));
    }

    void endDiscovery(Update update)
    {
        m_discovered = true;
        if (const auto* topology = std::get_if<TopologyPtr>(&update))
            m_topology = *topology;
        else if (m_topology)
            m_updates.emplace_back(m_topology);
        m_updates.push_back(std::move(update));
        if (!m_caution.empty() && !file().empty())
            m_saving = std::async(std::launch::async, remember, file(), m_topology);
        if (m_renumbering) {
            for (Update& each : m_updates)
                m_renumbering->apply(each);
            m_source = continuingIndices(std::move(m_source), *std::exchange(m_renumbering, std::nullopt));
        }
        m_topology = nullptr;
        submit(m_schedule);
        for (Command& command : std::exchange(m_waiting, {}))
            submit(std::move(command));
    }

    /// The expected fabric is kept in the same folder, and trouble with that is reported.
    static void remember(const std::filesystem::path& file, const TopologyPtr& topology)
    {
        std::error_code ignored;
        std::filesystem::create_directories(file.parent_path(), ignored);
        std::ignore = writeFileAtomically(
            file, [&](const TextSink& sink) { return writeTopology(*topology, TopologyFormat::Ibnetdiscover, sink); });
    }

    std::unique_ptr<Source> m_source;
    FirstPictureSettings m_settings;
    std::deque<Update> m_updates;
    Schedule m_schedule{.activity = Schedule::Activity::Requests};
    std::vector<Command> m_waiting;
    Phase m_phase = Phase::Connecting;
    bool m_discovered = false;
    /// The source's latest.
    TopologyPtr m_topology;
    bool m_topologyShown = false;
    /// Empty until there is a preview.
    std::string m_caution;
    std::optional<Renumbering> m_renumbering;
    std::future<void> m_saving;
};

} // namespace

std::unique_ptr<Source> withFirstPicture(std::unique_ptr<Source> source, FirstPictureSettings settings)
{
    return std::make_unique<FirstPictureSource>(std::move(source), std::move(settings));
}

} // namespace ibscope
