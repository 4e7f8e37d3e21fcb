// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/audit.h"
#include "analysis/diff.h"
#include "files/import/fabricfile.h"
#include "history/recording/recording.h"

#include <algorithm>

namespace ibscope {

Result<FabricState> fabricStateAt(const History& history, Time time)
{
    const auto span = history.span();
    // Times are shown to the second, so the second in which the history starts or ends is within it.
    constexpr std::chrono::seconds slack{1};
    if (span && time != Time::min() && time != Time::max() &&
        (time < span->range.from - slack || time > span->range.to + slack)) {
        return failure("Nothing is stored for {}. The fabric was watched from {} to {}.", formatTime(time),
                       formatTime(span->range.from), formatTime(span->range.to));
    }
    TopologyPtr topology = history.topologyAt(time);
    if (!topology)
        return failure("No fabric has been stored yet.");
    return congestionSettingsAt(history, time).map([&](Readings settings) {
        return FabricState{std::move(topology), std::move(settings)};
    });
}

Result<FabricState> readFabricState(const std::filesystem::path& path, std::optional<Time> time, const NameMap& names,
                                    std::vector<std::string>& warnings)
{
    if (holdsRecording(path)) {
        const auto recording = Recording::open(path);
        if (!recording)
            return failureOf(recording);
        (*recording)->setNames(names);
        auto state = fabricStateAt(**recording, time.value_or(Time::max()));
        std::ranges::copy((*recording)->damage(), std::back_inserter(warnings));
        return state;
    }
    const auto file = readFabricFile(path);
    if (!file)
        return failureOf(file);
    if (time)
        return failure("{} shows one instant only. A time can be given for a recording.", printable(path.string()));
    std::ranges::copy(file->warnings, std::back_inserter(warnings));
    auto topology = std::make_shared<Topology>(*file->topology);
    applyNames(*topology, names);
    return FabricState{std::move(topology), {}};
}

} // namespace ibscope
