// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/recorderthread.h"

#include "cli/console.h"

namespace ibscope {

RecorderThread::RecorderThread(std::unique_ptr<Recorder> recorder)
    : m_result(std::async(std::launch::async, [this, owned = std::move(recorder)] {
          auto written = write(*owned);
          m_updates.close();
          return written;
      }))
{
}

void RecorderThread::append(Update update)
{
    const auto* sweep = std::get_if<SweepPtr>(&update);
    const std::size_t weight = sweep ? (*sweep)->ports.size() : 1;
    m_updates.push(std::move(update), weight);
}

Result<void> RecorderThread::finish()
{
    m_updates.close();
    return m_result.get();
}

Result<void> RecorderThread::write(Recorder& recorder)
{
    std::string announced;
    while (!m_updates.exhausted()) {
        if (recorder.path().native() != announced) {
            announced = recorder.path();
            printMessage(localized("Recording to {}.", announced));
        }
        const auto update = m_updates.pop(std::chrono::milliseconds(100));
        if (auto written = update ? recorder.append(*update) : recorder.flushIfDue(); !written)
            return written;
    }
    return recorder.finish();
}

} // namespace ibscope
