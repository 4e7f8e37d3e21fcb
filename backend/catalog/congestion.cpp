// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/congestion.h"

#include <fmt/format.h>

#include <algorithm>

namespace ibscope {
namespace {

/// Takes an attribute's values in the catalog's order, so that decoding a whole fabric looks up no names.
class ValueCursor {
public:
    explicit ValueCursor(FieldValues values) : m_rest(values) {}

    FieldValues take(std::size_t count)
    {
        const FieldValues taken = m_rest.first(count);
        m_rest = m_rest.subspan(count);
        return taken;
    }

    template <typename... Targets>
    void read(Targets&... targets)
    {
        ((targets = static_cast<Targets>(take(1)[0])), ...);
    }

private:
    FieldValues m_rest;
};

constexpr std::size_t portMaskParts = 4;

CongestionLogEntry takeLogEntry(ValueCursor& cursor, bool ofSwitch)
{
    CongestionLogEntry entry;
    if (ofSwitch) {
        cursor.read(entry.sourceLid, entry.destinationLid, entry.serviceLevel, entry.timestamp);
    } else {
        cursor.read(entry.localQueuePair, entry.serviceLevel, entry.serviceType, entry.remoteQueuePair);
        cursor.take(1);
        cursor.read(entry.sourceLid, entry.destinationLid, entry.timestamp);
    }
    return entry;
}

} // namespace

std::vector<unsigned> bitsSetIn(FieldValues parts)
{
    std::vector<unsigned> numbers;
    for (unsigned bit = 0; bit < parts.size() * 64; ++bit) {
        if ((parts[parts.size() - 1 - bit / 64] >> bit % 64 & 1) != 0)
            numbers.push_back(bit);
    }
    return numbers;
}

std::string formatNumberList(std::span<const unsigned> numbers)
{
    std::string text;
    for (std::size_t first = 0; first < numbers.size();) {
        std::size_t last = first;
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        text += fmt::format("{}{}", first == 0 ? "" : ", ", numbers[first]);
        if (last != first)
            text += fmt::format("-{}", numbers[last]);
        first = last + 1;
    }
    return text;
}

CongestionLog decodeCongestionLog(AttributeId id, FieldValues values)
{
    const bool ofSwitch = id == AttributeId::SwitchCongestionLog;
    ValueCursor cursor(values.subspan(2));
    CongestionLog log;
    cursor.read(log.events);
    if (ofSwitch) {
        cursor.read(log.timestamp);
        log.affected = bitsSetIn(cursor.take(portMaskParts));
    } else {
        log.affected = bitsSetIn(cursor.take(1));
        cursor.read(log.timestamp);
    }
    for (unsigned i = 0; i < (ofSwitch ? switchLogEntries : adapterLogEntries); ++i) {
        if (const CongestionLogEntry entry = takeLogEntry(cursor, ofSwitch); entry != CongestionLogEntry{})
            log.entries.push_back(entry);
    }
    return log;
}

SwitchCongestion decodeSwitchCongestion(FieldValues values)
{
    ValueCursor cursor(values.subspan(1));
    SwitchCongestion setting;
    setting.victimPorts = bitsSetIn(cursor.take(portMaskParts));
    setting.creditPorts = bitsSetIn(cursor.take(portMaskParts));
    cursor.read(setting.threshold, setting.packetSize, setting.starvationThreshold, setting.starvationReturnDelay,
                setting.markingRate);
    return setting;
}

std::vector<PortCongestion> decodePortCongestion(FieldValues values, unsigned block, unsigned lastPort)
{
    ValueCursor cursor(values);
    std::vector<PortCongestion> ports;
    const unsigned first = block * portSettingsPerBlock;
    for (unsigned port = first; port < first + portSettingsPerBlock && port <= lastPort; ++port) {
        PortCongestion& setting = ports.emplace_back();
        setting.port = port;
        cursor.read(setting.valid, setting.creditStarvation, setting.threshold, setting.packetSize,
                    setting.markingRate);
    }
    return ports;
}

bool AdapterCongestion::isOn() const
{
    return std::ranges::any_of(levels, [](const Level& level) { return level.increase != 0; });
}

AdapterCongestion decodeAdapterCongestion(FieldValues values)
{
    ValueCursor cursor(values);
    AdapterCongestion setting;
    setting.perServiceLevel = (cursor.take(1)[0] & 1) != 0;
    cursor.read(setting.controlMap);
    for (AdapterCongestion::Level& level : setting.levels)
        cursor.read(level.timer, level.increase, level.triggerThreshold, level.minimum);
    return setting;
}

std::vector<InjectionDelay> decodeControlTable(FieldValues values, unsigned block)
{
    ValueCursor cursor(values);
    const std::uint64_t limit = cursor.take(1)[0];
    std::vector<InjectionDelay> delays;
    const unsigned first = block * tableEntriesPerBlock;
    for (unsigned index = first; index < first + tableEntriesPerBlock && index <= limit; ++index) {
        InjectionDelay& delay = delays.emplace_back();
        delay.index = index;
        cursor.read(delay.shift, delay.multiplier);
    }
    return delays;
}

bool isCongestionControlOn(AttributeId id, FieldValues values)
{
    return id == AttributeId::SwitchCongestionSetting ? decodeSwitchCongestion(values).isOn()
                                                      : decodeAdapterCongestion(values).isOn();
}

} // namespace ibscope
