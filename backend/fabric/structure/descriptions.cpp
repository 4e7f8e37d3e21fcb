// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/structure/descriptions.h"

#include "base/ascii.h"
#include "base/numbers.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace ibscope {
namespace {

constexpr std::array<std::string_view, 6> numberedDevices{"HCA-", "mlx4_", "mlx5_", "mthca", "qib", "hfi1_"};

std::string_view takeNameWord(std::string_view& rest)
{
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
    rest = trimmed(rest.substr(word.size()));
    return word;
}

/// "MT4119" or "ConnectX5".
bool namesAModel(std::string_view word)
{
    return (word.starts_with("MT") && word.size() > 2 && std::ranges::all_of(word.substr(2), isAsciiDigit)) ||
           word.starts_with("ConnectX") || word.starts_with("ConnectIB") || word.starts_with("InfiniHost");
}

} // namespace

bool hasFactoryName(const Node& node)
{
    return node.name.find(factoryMark) != std::string::npos;
}

bool namesADevice(std::string_view word)
{
    return word.starts_with("ibp") || word.starts_with("mlx5_bond") ||
           std::ranges::any_of(numberedDevices, [&](std::string_view prefix) {
               return word.starts_with(prefix) && word.size() > prefix.size();
           });
}

bool AdapterName::hostIsNamed() const
{
    return !host.empty() && !host.starts_with("localhost") && host != "(none)";
}

std::string AdapterName::position() const
{
    for (const std::string_view prefix : numberedDevices) {
        // Only "HCA-" counts from 1.
        if (const auto number = device.starts_with(prefix) ? parseUnsigned(device.substr(prefix.size())) : std::nullopt)
            return fmt::format("{:04}", *number + (prefix == numberedDevices.front() ? 0 : 1));
    }
    return std::string(device);
}

AdapterName parseAdapterName(std::string_view name)
{
    std::string_view rest = trimmed(name);
    for (const std::string_view driver : {"Intel Infiniband HCA ", "QLogic Infiniband HCA "}) {
        if (rest.starts_with(driver))
            return {trimmed(rest.substr(driver.size())), {}};
    }
    const std::string_view first = takeNameWord(rest);
    const std::string_view second = takeNameWord(rest);
    if (namesADevice(first))
        return {{}, first};
    if (namesAModel(first) || first.starts_with("0x") || first == "Mellanox")
        return {};
    if (namesADevice(second))
        return {first, second};
    // Any other text of several words is a sentence about the device.
    return rest.empty() || namesAModel(second) ? AdapterName{first, {}} : AdapterName{};
}

SwitchName parseSwitchName(std::string_view name)
{
    std::string_view rest = trimmed(name);
    const std::size_t start = rest.find(';');
    const std::size_t end = rest.rfind(':');
    if (rest.starts_with("MF") && start < end && end != std::string_view::npos) {
        const std::string_view modelAndChip = rest.substr(end + 1);
        const std::size_t slash = modelAndChip.find('/');
        const std::string_view chip = slash == std::string_view::npos ? "" : modelAndChip.substr(slash + 1);
        return {std::string(rest.substr(start + 1, end - start - 1)), modelAndChip.substr(0, slash), chip,
                chip.find('/') != std::string_view::npos};
    }
    if (const std::size_t mark = rest.find(" GUID=0x"); mark != std::string_view::npos) {
        const std::string_view model = rest.substr(0, mark);
        rest = rest.substr(mark + 1);
        const std::string_view guid = takeNameWord(rest);
        return {fmt::format("{} {}", model.substr(model.rfind(' ') + 1), guid.substr(guid.size() - 6)), model, rest,
                !rest.empty()};
    }
    if (const std::size_t mark = rest.find(" # "); rest.starts_with("Voltaire") && mark != std::string_view::npos)
        return {std::string(trimmed(rest.substr(mark + 3))), rest.substr(0, mark), {}};
    if (rest.starts_with("SUN DCS ") || rest.starts_with("SUN IB ")) {
        for (std::string_view before; !rest.empty();) {
            const std::string_view word = takeNameWord(rest);
            if (before == "QDR" && word != "GW")
                return {std::string(word == "switch" ? takeNameWord(rest) : word), {}, {}};
            before = word == "GW" ? before : word;
        }
    }
    return {};
}

std::string_view hostNameOf(const Node& node)
{
    if (node.type != NodeType::Adapter || node.isAggregationNode())
        return {};
    const AdapterName parsed = parseAdapterName(node.name);
    return parsed.hostIsNamed() ? parsed.host : std::string_view();
}

} // namespace ibscope
