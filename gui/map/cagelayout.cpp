// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/cagelayout.h"

#include "base/naturalorder.h"

#include <algorithm>

namespace ibscope {
namespace {

/// The ports that share one socket: one, or the halves of a split.
using CageSocket = std::vector<PortIndex>;

struct GroupedCage {
    std::string label;
    std::vector<CageSocket> sockets;
};

/// The first `parts` numbers of a label such as "1/17/2".
std::string_view labelStart(std::string_view label, std::size_t parts)
{
    std::size_t end = 0;
    for (std::size_t part = 0; part < parts && end != std::string_view::npos; ++part)
        end = label.find('/', part == 0 ? 0 : end + 1);
    return label.substr(0, end);
}

std::vector<GroupedCage> groupIntoCages(const Topology& topology, const Node& node)
{
    std::vector<std::pair<std::string, PortIndex>> labelled;
    std::vector<GroupedCage> bare;
    for (const PortIndex port : std::span(node.ports).subspan(1)) {
        if (std::string label = port == noPort ? "" : labelOf(topology, port); !label.empty())
            labelled.emplace_back(std::move(label), port);
        else if (port != noPort)
            bare.push_back({{}, {{port}}});
    }
    std::ranges::stable_sort(labelled, naturallyLess, [](const auto& entry) { return std::string_view(entry.first); });
    // A first number that all share is the chassis's own.
    const bool prefixed =
        !labelled.empty() && labelStart(labelled.front().first, 1) == labelStart(labelled.back().first, 1);
    const std::size_t cageParts = prefixed ? 2 : 1;
    std::vector<GroupedCage> cages;
    std::string_view lastSocket;
    std::string whole;
    for (const auto& [label, port] : labelled) {
        // Where a split-ready port is whole, the number for its second half leads nowhere.
        if (!whole.empty() && label.starts_with(whole) && !topology.port(port).linked())
            continue;
        whole = label + '/';
        if (cages.empty() || cages.back().label != labelStart(label, cageParts))
            cages.push_back({std::string(labelStart(label, cageParts))});
        const std::string_view socket = labelStart(label, cageParts + 1);
        if (std::exchange(lastSocket, socket) != socket)
            cages.back().sockets.emplace_back();
        cages.back().sockets.back().push_back(port);
    }
    cages.insert(cages.end(), bare.begin(), bare.end());
    return cages;
}

/// The `index`th of `count` equal parts, side by side or one above the other, with a gap between them.
QRect partOfArea(QRect area, Qt::Orientation direction, std::size_t index, std::size_t count)
{
    constexpr int gap = 2;
    const int step = ((direction == Qt::Horizontal ? area.width() : area.height()) + gap) / int(count);
    return direction == Qt::Horizontal ? QRect(area.left() + step * int(index), area.top(), step - gap, area.height())
                                       : QRect(area.left(), area.top() + step * int(index), area.width(), step - gap);
}

} // namespace

CageLayout layOutCages(const Topology& topology, const Node& node, QRect room, int headingHeight)
{
    constexpr int bankGap = 10;
    constexpr int leastPortWidth = 46;
    const std::vector<GroupedCage> grouped = groupIntoCages(topology, node);
    int across = 1;
    int down = 1;
    for (const GroupedCage& cage : grouped) {
        down = std::max(down, int(cage.sockets.size()));
        across = std::max(across, int(std::ranges::max(cage.sockets, {}, &CageSocket::size).size()));
    }
    const bool labelled = !grouped.empty() && !grouped.front().label.empty();
    const int heading = labelled ? headingHeight : 0;
    const int pairs = std::max(int(grouped.size() + 1) / 2, 1);
    const auto slotFor = [&](int banks) {
        const int columns = (pairs + banks - 1) / banks;
        return QSize(room.width() / columns, (room.height() / banks - bankGap) / 2)
            .boundedTo({120, 66 * down + heading});
    };
    const auto legibility = [&](int banks) {
        return std::min(slotFor(banks).width() / across * 2, (slotFor(banks).height() - heading) / down * 3);
    };
    int banks = 1;
    // Real cages stay in their two rows for as long as they can be read.
    while (!(labelled && slotFor(banks).width() / across >= leastPortWidth) &&
           legibility(banks + 1) > legibility(banks))
        ++banks;
    const int columns = (pairs + banks - 1) / banks;
    const QSize slot = slotFor(banks);

    CageLayout layout{.cells = std::vector<QRect>(node.ports.size())};
    for (const GroupedCage& cage : grouped) {
        const int place = int(layout.cages.size());
        const QPoint corner(place / 2 % columns * slot.width(),
                            place / 2 / columns * (2 * slot.height() + bankGap) + place % 2 * slot.height());
        CageLayout::Cage& placed =
            layout.cages.emplace_back(CageLayout::Cage{cage.label, {room.topLeft() + corner, slot - QSize(4, 4)}});
        const QRect inner = labelled ? placed.area.adjusted(2, heading, -2, -2) : placed.area;
        for (std::size_t socket = 0; socket < cage.sockets.size(); ++socket) {
            const CageSocket& halves = cage.sockets[socket];
            for (std::size_t half = 0; half < halves.size(); ++half) {
                placed.ports.push_back(halves[half]);
                layout.cells[topology.port(halves[half]).number] = partOfArea(
                    partOfArea(inner, Qt::Vertical, socket, cage.sockets.size()), Qt::Horizontal, half, halves.size());
            }
        }
    }
    return layout;
}

} // namespace ibscope
