// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/otherrecordings.h"

#include "gui/core/text/format.h"
#include "history/recording/recording.h"

namespace ibscope {
namespace {

OtherRecordings::Opened openOtherRecording(const std::string& path)
{
    const auto opened = Recording::open(toPath(toQString(path)));
    if (!opened)
        return {.problem = opened.error().message};
    const auto span = (*opened)->span();
    const TopologyPtr topology = (*opened)->topologyAt(Time::max());
    if (!span || !topology)
        return {.problem = phrase("{} holds no samples.", path)};
    return {*opened, topology, span->range};
}

} // namespace

Time shownStartOf(const Workspace& workspace)
{
    const auto& span = workspace.state()->span;
    return std::max(workspace.range().from, span ? span->range.from : Time::min());
}

void OtherRecordings::keepOpen(std::set<std::string> paths)
{
    m_wanted = std::move(paths);
    std::erase_if(m_opened, [this](const auto& entry) { return !m_wanted.contains(entry.first); });
    openNext();
}

void OtherRecordings::reopen(const std::string& path)
{
    if (m_opened.erase(path) > 0) {
        openNext();
        emit changed();
    }
}

const OtherRecordings::Opened* OtherRecordings::find(const std::string& path) const
{
    const auto found = m_opened.find(path);
    return found == m_opened.end() ? nullptr : &found->second;
}

void OtherRecordings::setShift(const std::string& path, Duration shift)
{
    if (const auto found = m_opened.find(path); found != m_opened.end())
        found->second.shift = shift;
    emit changed();
}

void OtherRecordings::openNext()
{
    m_job.cancel();
    const auto path = std::ranges::find_if(m_wanted, [this](const std::string& each) { return !find(each); });
    if (path == m_wanted.end())
        return;
    m_job.run([path = *path] { return openOtherRecording(path); },
              [this, path = *path](Opened recording) {
                  if (!recording.problem.empty())
                      emit m_workspace.noticeRaised(shownText(recording.problem));
                  else if (!recording.span.contains(shownStartOf(m_workspace)))
                      recording.shift = shownStartOf(m_workspace) - recording.span.from;
                  m_opened[path] = std::move(recording);
                  openNext();
                  emit changed();
              });
}

} // namespace ibscope
