// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/cables/hardware.h"

#include "history/cables/decoding.h"
#include "history/cables/likelinks.h"
#include "history/derived/readingseries.h"

#include <algorithm>
#include <map>

namespace ibscope {
namespace {

/// Those with counters come first.
constexpr std::array attributesOfCables{AttributeId::BitErrors, AttributeId::FecHistogram, AttributeId::Retransmission,
                                        AttributeId::Module,    AttributeId::LastLinkDown, AttributeId::LinkDiagnosis,
                                        AttributeId::PortInfo};
constexpr std::size_t countedAttributes = 3;
constexpr std::array attributesOfNodes{AttributeId::GeneralInfo, AttributeId::ChipSensor, AttributeId::Fans,
                                       AttributeId::SmInfo};

std::size_t placeAmong(std::span<const AttributeId> attributes, AttributeId id)
{
    return static_cast<std::size_t>(std::ranges::find(attributes, id) - attributes.begin());
}

struct LastRead {
    ReadOutcome outcome;
    Duration period{0};

    /// False for a reading that has been overtaken.
    bool take(const Reading& reading)
    {
        if (outcome.state && reading.time <= outcome.time)
            return false;
        outcome = {reading.state, reading.time};
        period = reading.isCollected() ? reading.period : period;
        return true;
    }

    bool isOverdue(Time now) const { return outcome.valid() && now - outcome.time > staleAfter(period); }
    ReadOutcome at(Time now) const
    {
        return isOverdue(now) ? ReadOutcome{SampleState::NoReply, outcome.time} : outcome;
    }
};

/// The counters of one attribute, from one reading to the next.
class CounterTrack {
public:
    /// What the sums in the cable end are of.
    enum class Basis : std::uint8_t { Nothing, Restarted, SinceClear, LastInterval, ChosenTime };

    Basis basis() const { return m_basis; }

    void restart()
    {
        m_last.clear();
        m_basis = Basis::Restarted;
    }

    void take(const Reading& reading, Time countFrom, CableEnd& end)
    {
        const bool first = m_last.empty();
        const bool chosen = !first && m_time >= countFrom;
        const auto growth = advance(reading);
        if (!growth || (first && m_basis == Basis::Restarted))
            return;
        if (m_basis != Basis::ChosenTime)
            cabledecoding::clearCounts(reading.attribute, end);
        m_basis = first ? Basis::SinceClear : chosen ? Basis::ChosenTime : Basis::LastInterval;
        cabledecoding::addGrowth(reading, *growth, end);
        if (reading.attribute == AttributeId::BitErrors && !first)
            cabledecoding::addBitErrors(*growth, end.latestCounts = {});
    }

private:
    /// The counters of an attribute are cleared together, and then hold what they have counted since.
    std::optional<cabledecoding::FieldGrowth> advance(const Reading& reading)
    {
        const std::vector<Field>& fields = attribute(reading.attribute).fields;
        const auto counts = [&](std::size_t i) {
            return fields[i].role == FieldRole::Counter && hasValue(reading[i].state);
        };
        const auto before = [&](std::size_t i) { return i < m_last.size() ? m_last[i] : 0; };
        bool cleared = false;
        bool untold = false;
        std::size_t used = 1;
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (!counts(i))
                continue;
            const bool fell = reading[i].value < before(i);
            cleared |= fell || reading[i].state == SampleState::Reset;
            untold |= reading[i].state == SampleState::Saturated || (fell && mayHaveWrapped(before(i)));
            used = i + 1;
        }
        cabledecoding::FieldGrowth growth(fields.size());
        std::vector<std::uint64_t> values(used);
        for (std::size_t i = 0; i < used; ++i) {
            values[i] = counts(i) ? reading[i].value : before(i);
            if (counts(i))
                growth[i] = values[i] - (cleared ? 0 : before(i));
        }
        m_last = std::move(values);
        m_time = reading.time;
        return untold ? std::nullopt : std::optional(std::move(growth));
    }

    std::vector<std::uint64_t> m_last;
    Time m_time;
    Basis m_basis = Basis::Nothing;
};

/// Copies share their records until one changes.
template <typename Record>
Record& ownRecord(std::shared_ptr<std::vector<std::shared_ptr<Record>>>& records, std::size_t index)
{
    using List = std::vector<std::shared_ptr<Record>>;
    if (records.use_count() != 1)
        records = records ? std::make_shared<List>(*records) : std::make_shared<List>();
    records->resize(std::max(records->size(), index + 1));
    std::shared_ptr<Record>& record = (*records)[index];
    if (record.use_count() != 1)
        record = record ? std::make_shared<Record>(*record) : std::make_shared<Record>();
    return *record;
}

template <typename Record>
const Record& recordAt(const std::shared_ptr<std::vector<std::shared_ptr<Record>>>& records, std::size_t index)
{
    static const Record blank;
    return records && index < records->size() && (*records)[index] ? *(*records)[index] : blank;
}

/// Takes out what the readings that `holds` is true of have said.
template <typename Decoded, typename Holds>
void takeOutReadings(std::span<const AttributeId> attributes, std::span<const LastRead> reads, Decoded& decoded,
                     Holds holds)
{
    for (std::size_t i = 0; i < attributes.size(); ++i) {
        if (holds(reads[i]))
            cabledecoding::decode(Reading{.attribute = attributes[i]}, decoded);
    }
}

/// A device has counters for four lanes even where the link has two, and the bits are shared among those two only.
void dropIdleLanes(CableEnd& end, const Port& port)
{
    for (BitCounts* counts : {&end.counts, &end.latestCounts, &end.sinceClear}) {
        while (port.rate.lanes > 0 && counts->laneErrors.size() > port.rate.lanes && counts->laneErrors.back() == 0)
            counts->laneErrors.pop_back();
    }
}

/// Behind a split port half of a module's lanes are dark by design. Those that a link has lost are of interest.
void dropUnusedLanes(Module& module, const Topology& topology, PortIndex index)
{
    const Port& port = topology.port(index);
    if (!port.linked() || port.peer == noPort)
        return;
    const std::size_t enabled = std::min(port.enabledRate.lanes, topology.port(port.peer).enabledRate.lanes);
    if (const std::size_t used = std::max<std::size_t>(port.rate.lanes, enabled); used > 0)
        module.lanes.resize(std::min(module.lanes.size(), used));
}

template <typename Index>
void sortWithoutRepeats(std::vector<Index>& list)
{
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

} // namespace

struct Hardware::LinkGroups {
    /// A speed, and the hash of a part number.
    using Key = std::pair<LinkSpeed, std::size_t>;

    std::map<Key, LikeLinks> byKey;
};

struct Hardware::PortRecord {
    CableEnd end;
    /// Where it is counted among like links, and as what.
    LinkGroups::Key group;
    std::optional<LaneBer> worstLane;
    std::array<LastRead, attributesOfCables.size()> reads;
    std::array<CounterTrack, countedAttributes> counters;

    void restartCounts()
    {
        for (std::size_t i = 0; i < countedAttributes; ++i) {
            counters[i].restart();
            cabledecoding::clearCounts(attributesOfCables[i], end);
        }
        end.latestCounts = {};
    }
};

struct Hardware::NodeRecord {
    NodeHardware node;
    std::array<LastRead, attributesOfNodes.size()> reads;
    bool hasRegisters = true;

    /// Registers are not asked for where GeneralInfo has failed or denies them.
    ReadOutcome outcomeOfRegister(const LastRead& read, Time now) const
    {
        const ReadOutcome& general = reads.front().outcome;
        if (general.state == SampleState::NoReply && read.outcome.valid() && general.time > read.outcome.time)
            return {SampleState::NoReply, read.outcome.time};
        if (read.outcome.state || !general.state || (general.valid() && hasRegisters))
            return read.at(now);
        return {general.valid() ? SampleState::Unsupported : general.state, general.time};
    }
};

std::span<const AttributeId> cableAttributes()
{
    return attributesOfCables;
}

std::span<const AttributeId> nodeAttributes()
{
    return attributesOfNodes;
}

Hardware::Changes Hardware::take(const Update& update)
{
    Changes changes;
    if (const auto* topology = std::get_if<TopologyPtr>(&update))
        m_topology = *topology;
    if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
        if (!m_topology || m_topology->version < (*sweep)->topology->version)
            m_topology = (*sweep)->topology;
        advanceTo((*sweep)->finished);
    }
    if (!m_topology)
        return changes;
    if (const auto* readings = std::get_if<Readings>(&update)) {
        for (const Reading& reading : *readings)
            takeReading(reading, changes);
    }
    if (const auto* facts = std::get_if<Facts>(&update)) {
        for (const Fact& fact : facts->list)
            takeFact(fact, changes);
    }
    if (const auto* withdrawn = std::get_if<WithdrawnSamples>(&update))
        withdraw(*withdrawn, changes);
    sortWithoutRepeats(changes.ends);
    sortWithoutRepeats(changes.nodes);
    for (const PortIndex port : changes.ends)
        fileAmongLikeLinks(port);
    return changes;
}

void Hardware::fileAmongLikeLinks(PortIndex port)
{
    PortRecord& record = ownRecord(m_ports, port);
    if (m_groups.use_count() != 1)
        m_groups = m_groups ? std::make_shared<LinkGroups>(*m_groups) : std::make_shared<LinkGroups>();
    if (record.worstLane)
        m_groups->byKey[record.group].add(record.worstLane->ber, -1);
    record.worstLane = record.end.newestCounts().worstLane();
    if (!record.worstLane)
        return;
    record.group = {m_topology->port(port).rate.speed, std::hash<std::string>()(record.end.module.partNumber)};
    m_groups->byKey[record.group].add(record.worstLane->ber, 1);
}

void Hardware::takeReading(const Reading& reading, Changes& changes)
{
    if (reading.port >= m_topology->ports().size())
        return;
    advanceTo(reading.time);
    const bool valid = reading.state == SampleState::Valid;
    if (const std::size_t i = placeAmong(attributesOfCables, reading.attribute); i < attributesOfCables.size()) {
        PortRecord& record = ownRecord(m_ports, reading.port);
        if (!record.reads[i].take(reading))
            return;
        cabledecoding::decode(reading, record.end);
        if (valid && i < countedAttributes)
            record.counters[i].take(reading, m_countFrom, record.end);
        if (reading.attribute == AttributeId::BitErrors)
            dropIdleLanes(record.end, m_topology->port(reading.port));
        changes.ends.push_back(reading.port);
    }
    if (const std::size_t i = placeAmong(attributesOfNodes, reading.attribute); i < attributesOfNodes.size()) {
        const NodeIndex node = m_topology->port(reading.port).node;
        NodeRecord& record = ownRecord(m_nodes, node);
        if (!record.reads[i].take(reading))
            return;
        cabledecoding::decode(reading, record.node);
        if (valid && reading.attribute == AttributeId::GeneralInfo)
            record.hasRegisters = cabledecoding::announcesRegisters(reading);
        changes.nodes.push_back(node);
    }
}

void Hardware::takeFact(const Fact& fact, Changes& changes)
{
    if (const auto node = fact.owner.number == 0 ? m_topology->findNode(fact.owner.node) : std::nullopt) {
        cabledecoding::decode(fact, ownRecord(m_nodes, *node).node);
        changes.nodes.push_back(*node);
    } else if (const auto port = m_topology->findPort(fact.owner)) {
        cabledecoding::decode(fact, ownRecord(m_ports, *port).end);
        changes.ends.push_back(*port);
    }
}

void Hardware::withdraw(const WithdrawnSamples& withdrawn, Changes& changes)
{
    if (withdrawn.port >= m_topology->ports().size())
        return;
    const auto affected = [&](const LastRead& read) {
        return read.outcome.state && read.outcome.time >= withdrawn.range.from;
    };
    if (std::ranges::any_of(recordAt(m_ports, withdrawn.port).reads, affected)) {
        PortRecord& record = ownRecord(m_ports, withdrawn.port);
        takeOutReadings(attributesOfCables, record.reads, record.end, affected);
        std::ranges::replace_if(record.reads, affected, LastRead{});
        record.restartCounts();
        changes.ends.push_back(withdrawn.port);
    }
    const NodeIndex node = m_topology->port(withdrawn.port).node;
    if (std::ranges::any_of(recordAt(m_nodes, node).reads, affected)) {
        NodeRecord& record = ownRecord(m_nodes, node);
        takeOutReadings(attributesOfNodes, record.reads, record.node, affected);
        std::ranges::replace_if(record.reads, affected, LastRead{});
        changes.nodes.push_back(node);
    }
}

void Hardware::restartCounts(PortIndex port)
{
    for (PortIndex each = 0; m_ports && each < m_ports->size(); ++each) {
        if ((port == noPort || port == each) && (*m_ports)[each])
            ownRecord(m_ports, each).restartCounts();
    }
}

CableEnd Hardware::end(PortIndex port) const
{
    const PortRecord& record = recordAt(m_ports, port);
    const NodeRecord& device = recordAt(m_nodes, m_topology->port(port).node);
    const auto outcomeOf = [&](AttributeId id) {
        return device.outcomeOfRegister(record.reads[placeAmong(attributesOfCables, id)], m_now);
    };
    CableEnd end = record.end;
    end.port = port;
    takeOutReadings(attributesOfCables, record.reads, end, [&](const LastRead& read) { return read.isOverdue(m_now); });
    dropUnusedLanes(end.module, *m_topology, port);
    end.module.read = outcomeOf(AttributeId::Module);
    end.countersRead = outcomeOf(AttributeId::BitErrors);
    end.countsSinceClear = record.counters.front().basis() == CounterTrack::Basis::SinceClear;
    if (!end.module.plugged && !(end.module.serial.empty() && end.module.partNumber.empty()))
        end.module.plugged = true;
    // Few are high enough to stand out from any group.
    if (const auto worst = end.newestCounts().worstLane(); worst && record.worstLane && worst->isFarAbove(0)) {
        if (const auto usual = m_groups->byKey.at(record.group).usualBer(); usual && worst->isFarAbove(*usual))
            end.usualRawBer = usual;
    }
    return end;
}

NodeHardware Hardware::node(NodeIndex index) const
{
    const NodeRecord& record = recordAt(m_nodes, index);
    NodeHardware node = record.node;
    node.node = index;
    takeOutReadings(attributesOfNodes, record.reads, node, [&](const LastRead& read) { return read.isOverdue(m_now); });
    node.read = record.reads.front().at(m_now);
    node.temperatureRead =
        record.outcomeOfRegister(record.reads[placeAmong(attributesOfNodes, AttributeId::ChipSensor)], m_now);
    if (node.model.empty())
        node.model = modelOf(m_topology->node(index));
    return node;
}

} // namespace ibscope
