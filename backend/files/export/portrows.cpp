// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/portrows.h"

#include "catalog/amounts.h"
#include "files/export/rowwriter.h"
#include "history/rates.h"

#include <algorithm>

namespace ibscope {
namespace {

std::vector<std::string> columnsOf(const PortRows::Layout& layout)
{
    std::vector<std::string> columns{"time", "node_guid", "port", "node", "peer_guid", "peer_port", "peer_node"};
    if (layout.blocks)
        columns.emplace_back("block");
    for (const Field* field : layout.fields)
        columns.push_back(columnName(*field, layout.rates ? Measure::Rate : Measure::Raw));
    columns.emplace_back("notes");
    return columns;
}

class PortTable final : public PortRows {
public:
    PortTable(Layout layout, TextSink sink)
        : m_layout(std::move(layout)),
          m_rows(m_layout.format, columnsOf(m_layout), std::move(sink)),
          m_remarks(m_layout.fields.size())
    {
    }

    void add(const TopologyPtr& topology, PortIndex port, std::uint16_t block, Time time,
             std::span<const FieldCell> cells) override
    {
        if (topology != m_topology) {
            m_topology = topology;
            m_nodes.assign(topology->nodes().size(), {});
        }
        m_rows.time(time);
        addIdentity(port);
        addIdentity(topology->port(port).peer);
        if (m_layout.blocks)
            m_rows.number(block);
        bool remarked = false;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const FieldCell& cell = cells[i];
            if (m_layout.rates)
                m_rows.real(exportedRate(cell.rate, *m_layout.fields[i]));
            else if (hasValue(cell.sample.state) && m_layout.fields[i]->role == FieldRole::Gauge)
                m_rows.real(scaledValue(*m_layout.fields[i], cell.sample.value));
            else if (hasValue(cell.sample.state))
                m_rows.number(cell.sample.value);
            else
                m_rows.none();
            m_remarks[i] = remarksOn(cell, m_layout.rates);
            remarked |= m_remarks[i][0] != nullptr || m_remarks[i][1] != nullptr;
        }
        addNotes(remarked);
        m_rows.endRow();
    }

    Result<void> flush() override { return m_rows.flush(); }
    Result<void> finish() override { return m_rows.finish(); }

private:
    struct NodeCells {
        std::string guid;
        std::string name;
    };

    void addIdentity(PortIndex index)
    {
        if (index == noPort) {
            for (int cell = 0; cell < 3; ++cell)
                m_rows.none();
            return;
        }
        const Port& port = m_topology->port(index);
        NodeCells& cells = m_nodes[port.node];
        if (cells.guid.empty()) {
            const Node& node = m_topology->node(port.node);
            cells = {m_rows.encode(formatGuid(node.guid)), m_rows.encode(node.name)};
        }
        m_rows.encoded(cells.guid);
        m_rows.number(port.number);
        m_rows.encoded(cells.name);
    }

    /// Ports of one kind of device lack the same counters, so the last notes usually serve again.
    void addNotes(bool remarked)
    {
        if (!remarked)
            return m_rows.none();
        if (m_remarks != m_notedRemarks) {
            m_notedRemarks = m_remarks;
            m_notes = m_rows.encode(notesOf(m_remarks, [this](std::size_t i) { return m_layout.fields[i]->name; }));
        }
        m_rows.encoded(m_notes);
    }

    Layout m_layout;
    RowWriter m_rows;
    TopologyPtr m_topology;
    std::vector<NodeCells> m_nodes;
    std::vector<CellRemarks> m_remarks;
    std::vector<CellRemarks> m_notedRemarks;
    std::string m_notes;
};

/// A paragraph for each port, with a line for each field.
class PortListing final : public PortRows {
public:
    PortListing(Layout layout, TextSink sink) : m_layout(std::move(layout)), m_sink(std::move(sink))
    {
        for (const Field* field : m_layout.fields)
            m_nameWidth = std::max(m_nameWidth, field->name.size());
    }

    void add(const TopologyPtr& topology, PortIndex port, std::uint16_t block, Time time,
             std::span<const FieldCell> cells) override
    {
        constexpr std::size_t pieceBytes = 1 << 18;
        if (!m_state)
            return;
        m_text += fmt::format("{}  {} ({})", formatTime(time), printable(describePort(*topology, port)),
                              formatGuid(topology->nodeOf(port).guid));
        if (const PortIndex peer = topology->port(port).peer; peer != noPort)
            m_text += fmt::format(" <-> {}  {}", printable(describePort(*topology, peer)),
                                  rateName(topology->port(port).rate));
        else if (topology->port(port).number != 0 && !topology->port(port).linked())
            m_text += "  " + localized("link down");
        m_text += m_layout.blocks ? localized(", block {}", block) + '\n' : "\n";
        const SampleState state = cells.front().sample.state;
        if (!hasValue(state) &&
            std::ranges::all_of(cells, [&](const FieldCell& cell) { return cell.sample.state == state; })) {
            m_text += "  " + localized(sampleStateName(state)) + '\n';
        } else {
            for (std::size_t i = 0; i < cells.size(); ++i)
                addLine(*m_layout.fields[i], cells[i], LinkScale::of(*topology, port));
        }
        m_text += '\n';
        if (m_text.size() >= pieceBytes)
            flush();
    }

    Result<void> flush() override
    {
        if (m_state && !m_text.empty())
            m_state = m_sink(m_text);
        m_text.clear();
        return m_state;
    }

    Result<void> finish() override { return flush(); }

private:
    void addLine(const Field& field, const FieldCell& cell, LinkScale link)
    {
        constexpr std::uint64_t smallestAmount = 1000;
        std::string value = "-";
        std::string aside;
        if (cell.rate) {
            value = formatRate(*cell.rate, field.unit);
            if (const auto share = link.share(*cell.rate, field.unit)) {
                aside = field.unit == Unit::Words ? localized("{:.1f}% of the link", *share * 100)
                                                  : localized("about {:.1f}% of the link lost", *share * 100);
            }
        } else if (!m_layout.rates && hasValue(cell.sample.state)) {
            value = field.role == FieldRole::Gauge ? formatGauge(scaledValue(field, cell.sample.value), field.unit)
                                                   : formatRawValue(field, cell.sample.value);
            if (field.role == FieldRole::Counter && (field.unit == Unit::Words || cell.sample.value >= smallestAmount))
                aside = formatAmount(cell.sample.value, field.unit);
        }
        for (const char* remark : remarksOn(cell, m_layout.rates)) {
            if (remark)
                aside += (aside.empty() ? "" : ", ") + localized(remark);
        }
        fmt::format_to(std::back_inserter(m_text), "  {:<{}} {:>20}{}{}\n", field.name, m_nameWidth, value,
                       aside.empty() ? "" : "  ", aside);
    }

    Layout m_layout;
    TextSink m_sink;
    std::size_t m_nameWidth = 0;
    std::string m_text;
    Result<void> m_state;
};

} // namespace

std::string notesOf(std::span<const CellRemarks> remarks, const std::function<std::string(std::size_t)>& nameOf)
{
    std::string notes;
    for (std::size_t kind = 0; kind < CellRemarks().size(); ++kind) {
        const auto ofKind = [kind](const CellRemarks& each) { return each[kind]; };
        for (auto first = remarks.begin(); first != remarks.end(); ++first) {
            const char* remark = ofKind(*first);
            if (!remark || std::ranges::find(remarks.begin(), first, remark, ofKind) != first)
                continue;
            notes += fmt::format("{}{}", notes.empty() ? "" : "; ", remark);
            if (std::ranges::count(remarks, remark, ofKind) == std::ssize(remarks))
                break;
            notes += ':';
            for (std::size_t i = 0; i < remarks.size(); ++i) {
                if (remarks[i][kind] == remark)
                    notes += ' ' + nameOf(i);
            }
        }
    }
    return notes;
}

CellRemarks remarksOn(const FieldCell& cell, bool rates)
{
    const char* widths = cell.thinned ? cell.thinned : cell.widthsDiffer ? translatable("widths differ") : nullptr;
    if (cell.sample.state != SampleState::Valid)
        return {sampleStateName(cell.sample.state), widths};
    return {rates && !cell.rate ? translatable("after a gap") : nullptr, widths};
}

std::unique_ptr<PortRows> PortRows::create(Layout layout, TextSink sink)
{
    if (layout.format == ExportFormat::Text)
        return std::make_unique<PortListing>(std::move(layout), std::move(sink));
    return std::make_unique<PortTable>(std::move(layout), std::move(sink));
}

} // namespace ibscope
