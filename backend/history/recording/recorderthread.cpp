// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/recorderthread.h"

namespace ibscope {
namespace {

/// About the memory that it takes, in samples of a port.
std::size_t backlogWeightOf(const Update& update)
{
    std::size_t weight = 1;
    if (const auto* sweep = std::get_if<SweepPtr>(&update))
        weight += (*sweep)->ports.size();
    if (const auto* topology = std::get_if<TopologyPtr>(&update))
        weight += (*topology)->ports().size() / 2;
    if (const auto* readings = std::get_if<Readings>(&update))
        weight += readings->size();
    if (const auto* unmet = std::get_if<UnmetLinks>(&update))
        weight += unmet->links.size();
    return weight;
}

} // namespace

RecorderThread::RecorderThread(std::function<Result<std::unique_ptr<Recorder>>()> open, Settings settings)
    : m_settings(std::move(settings)),
      // A source that can wait gets a short queue, so that stopping is quick. Any other needs room beyond the backlog
      // for the events that come while sweeps are dropped.
      m_queue(m_settings.sourceCanWait ? m_settings.backlog / 6 : 2 * m_settings.backlog),
      m_result(std::async(std::launch::async, [this, open = std::move(open)] {
          const auto recorder = open();
          Result<void> written = recorder && *recorder ? write(**recorder) : recorder.map([](const auto&) {});
          m_queue.close();
          if (!written)
              m_settings.failed(written.error());
          return written;
      }))
{
}

void RecorderThread::append(Update update)
{
    if (std::holds_alternative<SourceStatus>(update) || std::holds_alternative<Response>(update))
        return;
    const auto* sweep = std::get_if<SweepPtr>(&update);
    if (!m_settings.sourceCanWait && !m_gap && m_queue.load() > m_settings.backlog) {
        m_gap.emplace();
        m_settings.notify(
            localized("The disk cannot keep up. Sweeps are left out of the recording until it has caught up."));
    }
    if (m_gap && sweep && m_queue.load() <= m_settings.backlog / 2) {
        auto marked = std::make_shared<Sweep>(**sweep);
        marked->afterPause |= m_gap->sweeps > 0;
        update = SweepPtr(std::move(marked));
        endGap();
    }
    if (m_gap)
        return appendInGap(std::move(update));
    if (auto* readings = std::get_if<Readings>(&update); readings && !m_readingsDropped.empty()) {
        for (Reading& reading : *readings)
            reading.afterPause |= m_readingsDropped.erase(store::ReadingKey::of(reading)) > 0;
    }
    enqueue(std::move(update));
}

void RecorderThread::enqueue(Update update)
{
    if (const auto* topology = std::get_if<TopologyPtr>(&update))
        m_portsQueued = (*topology)->ports().size();
    const std::size_t weight = backlogWeightOf(update);
    if (!m_settings.sourceCanWait && !m_queue.hasRoomFor(weight)) {
        m_overrun = true;
        m_queue.close();
    }
    m_queue.push(std::move(update), weight);
}

/// Drops sweeps, but keeps the updates that are not repeated, such as events and settings.
void RecorderThread::appendInGap(Update update)
{
    if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
        ++m_gap->sweeps;
        ++m_sweepsDropped;
        m_gap->lastSweep = (*sweep)->started;
        return;
    }
    if (const auto* topology = std::get_if<TopologyPtr>(&update)) {
        // Events may name the ports that it adds.
        m_gap->topology = (*topology)->ports().size() == m_portsQueued ? *topology : nullptr;
        if (m_gap->topology)
            return;
    }
    if (auto* readings = std::get_if<Readings>(&update)) {
        std::erase_if(*readings, [this](const Reading& reading) {
            if (!holdsSettings(reading.attribute))
                m_readingsDropped.insert(store::ReadingKey::of(reading));
            return !holdsSettings(reading.attribute);
        });
        if (readings->empty())
            return;
        readings->shrink_to_fit();
    }
    enqueue(std::move(update));
}

void RecorderThread::endGap()
{
    const Gap gap = *std::exchange(m_gap, std::nullopt);
    if (gap.topology)
        enqueue(gap.topology);
    if (gap.sweeps == 0)
        return;
    const Event mark{gap.lastSweep, EventKind::SamplesDropped, noPort, std::to_string(gap.sweeps)};
    enqueue(mark);
    m_settings.notify(wordsOf(describeEvent(mark, {})));
}

void RecorderThread::close()
{
    if (m_gap)
        endGap();
    m_queue.close();
}

Result<void> RecorderThread::finish()
{
    close();
    return m_result.get();
}

Result<void> RecorderThread::write(Recorder& recorder)
{
    std::filesystem::path announced = recorder.path();
    std::filesystem::path locked;
    const auto report = [&] {
        if (recorder.path() != announced) {
            announced = recorder.path();
            m_settings.notify(localized("Recording to {}.", printable(announced.string())));
        }
        if (recorder.isLockedOut() && locked != announced) {
            locked = announced;
            m_settings.notify(localized("Another program has locked {0}. Until it lets go, samples are saved in "
                                        "{0}-pending, which belongs to the recording.",
                                        printable(locked.string())));
        }
    };
    while (!m_queue.exhausted()) {
        const auto update = m_queue.pop(std::chrono::milliseconds(100));
        if (auto written = update ? recorder.append(*update) : recorder.flushIfDue(); !written)
            return written;
        report();
    }
    return recorder.finish().and_then([&]() -> Result<void> {
        report();
        if (m_overrun)
            return failure("The disk fell so far behind that the recording has stopped. What it holds can be opened.");
        return {};
    });
}

} // namespace ibscope
