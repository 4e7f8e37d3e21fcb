// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/plancolumns.h"

#include "base/ascii.h"

#include <vector>

namespace ibscope {
namespace {

enum class ColumnRole : std::uint8_t { Other, Node, Adapter, Port, PortLabel, Guid, Rate, CableLabel };

/// The end of a cable that a heading speaks of, as "Source port" does of the first.
using CableSide = std::optional<std::size_t>;

struct Heading {
    std::size_t column = 0;
    std::vector<std::string> words;
    ColumnRole role = ColumnRole::Other;
    CableSide side;

    /// `choices` has a blank before and after each word.
    bool says(std::string_view choices) const
    {
        return std::ranges::any_of(
            words, [&](const std::string& word) { return choices.find(' ' + word + ' ') != std::string_view::npos; });
    }
};

/// "SrcPort2" and "src_port 2" both give src, port and 2.
std::vector<std::string> headingWords(std::string_view text)
{
    std::vector<std::string> words;
    char before = ' ';
    for (const char character : text) {
        const auto isWordPart = [](char each) { return isAsciiLetterOrDigit(each) || (each & 0x80) != 0; };
        const bool startsCapital = asciiLower(character) != character && asciiLower(before) == before;
        if (isWordPart(character)) {
            if (!isWordPart(before) || startsCapital || isAsciiDigit(character) != isAsciiDigit(before))
                words.emplace_back();
            words.back() += asciiLower(character);
        }
        before = character;
    }
    return words;
}

ColumnRole roleOf(const Heading& heading)
{
    using enum ColumnRole;
    if (heading.says(" guid "))
        return Guid;
    if (heading.says(" speed rate ") || heading.words == std::vector<std::string>{"link"})
        return Rate;
    if (heading.says(" rack u ru row slot type model lid serial sn length location loc role state status note notes "
                     "comment comments part vendor count ports reason ber firmware ip date "))
        return Other;
    if (heading.says(" cable kabel "))
        return heading.words.size() == 1 || heading.says(" id label no nr number name ") ? CableLabel : Other;
    if (heading.says(" label "))
        return heading.side || heading.says(" port ") ? PortLabel : CableLabel;
    if (heading.says(" port interface intf portnum termination anschluss 端口 "))
        return Port;
    if (heading.says(" hca adapter nic "))
        return Adapter;
    const bool isNode = heading.says(" name node host hostname switch device system server leaf spine core description "
                                     "desc knoten gerät ");
    return isNode || (heading.side && (heading.words.size() == 1 || heading.says(" end side ")) &&
                      !isAsciiDigit(heading.words.front().front()))
               ? Node
               : Other;
}

Heading readHeading(std::size_t column, std::string_view text)
{
    Heading heading{column, headingWords(text)};
    if (heading.says(" a 1 src source from local near start von quelle "))
        heading.side = 0;
    else if (heading.says(" b z 2 dst dest destination target to remote far peer neighbor neighbour nach ziel "))
        heading.side = 1;
    heading.role = roleOf(heading);
    return heading;
}

class ColumnFinder {
public:
    explicit ColumnFinder(std::span<const std::string> texts)
    {
        for (const std::string& text : texts)
            m_headings.push_back(readHeading(m_headings.size(), text));
    }

    std::optional<PlanColumns> find()
    {
        reassignSurplusNodes(ColumnRole::Other, [](const Heading& each) { return each.says(" description desc "); });
        reassignSurplusNodes(ColumnRole::Other, [](const Heading& each) { return !each.side; });
        // Beside "side_a_device", "side_a_name" is its interface.
        reassignSurplusNodes(ColumnRole::Port,
                             [](const Heading& each) { return each.says(" side ") && each.says(" name "); });
        // Beside hosts, "Device" is their adapter.
        reassignSurplusNodes(ColumnRole::Adapter, [](const Heading& each) { return each.says(" device "); });
        if (withRole(ColumnRole::Node).size() > 2)
            return std::nullopt;
        place(ColumnRole::Node, &PlanColumns::End::node);
        place(ColumnRole::Guid, &PlanColumns::End::guid);
        place(ColumnRole::Port, &PlanColumns::End::port);
        place(ColumnRole::PortLabel, &PlanColumns::End::port);
        place(ColumnRole::Adapter, &PlanColumns::End::adapter);
        if (const auto rates = withRole(ColumnRole::Rate); !rates.empty())
            m_columns.rate = rates.front()->column;
        // Beside "peer_label", a plain "label" is a port's too.
        for (const Heading* label : withRole(ColumnRole::CableLabel)) {
            if (!m_columns.label && (label->says(" cable kabel ") || withRole(ColumnRole::PortLabel).size() != 1))
                m_columns.label = label->column;
        }
        const bool whole = std::ranges::all_of(m_columns.ends, [](const auto& end) { return end.node || end.guid; });
        return whole ? std::optional(m_columns) : std::nullopt;
    }

private:
    std::vector<Heading*> withRole(ColumnRole role)
    {
        std::vector<Heading*> found;
        for (Heading& heading : m_headings) {
            if (heading.role == role)
                found.push_back(&heading);
        }
        return found;
    }

    /// Where more than two columns could name the nodes, gives some another role, if that leaves enough.
    void reassignSurplusNodes(ColumnRole role, bool (*isSurplus)(const Heading&))
    {
        std::vector<Heading*> nodes = withRole(ColumnRole::Node);
        const std::size_t left = std::erase_if(nodes, [&](const Heading* heading) { return !isSurplus(*heading); });
        for (Heading* heading : nodes)
            heading->role = left >= 2 ? role : ColumnRole::Node;
    }

    /// "Switch port" belongs to "Switch", if only one end's node has that word.
    CableSide sideByNode(const Heading& heading) const
    {
        const auto shares = [&](std::size_t side) {
            const PlanColumns::Column node = m_columns.ends[side].node;
            return node && std::ranges::find_first_of(heading.words, m_headings[*node].words) != heading.words.end();
        };
        return shares(0) == shares(1) ? CableSide() : CableSide(shares(0) ? 0 : 1);
    }

    /// The end whose node is the nearest to its left.
    std::size_t sideByPosition(const Heading& heading) const
    {
        const auto distance = [&](std::size_t side) { return heading.column - m_columns.ends[side].node.value_or(0); };
        return distance(1) < distance(0) ? 1 : 0;
    }

    void place(ColumnRole role, PlanColumns::Column PlanColumns::End::* member)
    {
        std::vector<const Heading*> open;
        for (const Heading* heading : withRole(role)) {
            const CableSide side = heading->side || role == ColumnRole::Node ? heading->side : sideByNode(*heading);
            if (!side)
                open.push_back(heading);
            else if (!(m_columns.ends[*side].*member))
                m_columns.ends[*side].*member = heading->column;
        }
        const bool secondIsLeft = m_columns.ends[1].node < m_columns.ends[0].node && role != ColumnRole::Node;
        for (const Heading* heading : open) {
            std::size_t side = open.size() == 1 ? sideByPosition(*heading) : secondIsLeft ? 1 : 0;
            side = m_columns.ends[side].*member ? 1 - side : side;
            if (!(m_columns.ends[side].*member))
                m_columns.ends[side].*member = heading->column;
        }
    }

    std::vector<Heading> m_headings;
    PlanColumns m_columns;
};

} // namespace

std::optional<PlanColumns> findPlanColumns(std::span<const std::string> headings)
{
    return ColumnFinder(headings).find();
}

} // namespace ibscope
