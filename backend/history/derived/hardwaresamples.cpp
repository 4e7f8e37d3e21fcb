// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/hardwaresamples.h"

#include "catalog/sampling.h"

#include <algorithm>
#include <map>

namespace ibscope {
namespace {

std::uint64_t samplerValue(const Reading& reading, std::string_view name)
{
    return reading.values[fieldIndex(reading.attribute, name)];
}

HardwareSample pairedSample(const Reading& control, const Reading& result)
{
    HardwareSample sample;
    sample.time = result.time;
    sample.tag = static_cast<std::uint16_t>(samplerValue(result, "Tag"));
    sample.intervalTicks = static_cast<std::uint32_t>(samplerValue(control, "SampleInterval"));
    const std::size_t firstSelect = fieldIndex(control.attribute, "CounterSelect", 0);
    const std::size_t firstCount = fieldIndex(result.attribute, "Counter", 0);
    const std::uint64_t limit = samplerCounterLimit(control.values);
    for (std::size_t i = 0; i < samplerCounterCount; ++i) {
        const auto select = static_cast<std::uint16_t>(control.values[firstSelect + i]);
        const std::uint64_t value = result.values[firstCount + i];
        if (select != 0)
            sample.counts.push_back({select, value, value >= limit});
    }
    return sample;
}

} // namespace

std::vector<HardwareSample> hardwareSamplesIn(std::span<const Reading> readings)
{
    std::vector<const Reading*> ordered;
    for (const Reading& reading : readings) {
        if (reading.state == SampleState::Valid)
            ordered.push_back(&reading);
    }
    std::ranges::sort(ordered, {}, [](const Reading* reading) { return std::pair(reading->time, reading->attribute); });

    std::map<std::uint64_t, const Reading*> controlByTag;
    std::vector<HardwareSample> samples;
    for (const Reading* reading : ordered) {
        if (reading->attribute == AttributeId::PortSamplesControl) {
            controlByTag[samplerValue(*reading, "Tag")] = reading;
        } else if (reading->attribute == AttributeId::PortSamplesResult &&
                   samplerValue(*reading, "SampleStatus") == 0) {
            if (const auto control = controlByTag.extract(samplerValue(*reading, "Tag")))
                samples.push_back(pairedSample(*control.mapped(), *reading));
        }
    }
    return samples;
}

std::optional<double> secondsPerSamplerTick(const Topology& topology, PortIndex port)
{
    const std::optional<PmaCapabilities>& capabilities = topology.port(topology.endportOf(port)).pma;
    const LinkRate rate = topology.port(port).rate;
    const auto bitsPerSecond = payloadBitsPerSecond(rate);
    if (!capabilities || !capabilities->tick || !bitsPerSecond)
        return std::nullopt;
    return (*capabilities->tick + 1) * 8.0 * rate.lanes / *bitsPerSecond;
}

} // namespace ibscope
