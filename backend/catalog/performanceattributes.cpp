// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"
#include "catalog/attributebuilder.h"
#include "catalog/counters.h"

namespace ibscope {
namespace {

constexpr std::uint16_t anyExtendedCapability = 0x0600;
constexpr std::uint16_t castCountersCapability = 0x0200;
constexpr std::uint16_t xmitWaitCapability = 0x1000;
constexpr std::uint16_t rsFecCapability = 0x4000;
constexpr std::uint16_t qp1DroppedCapability = 0x8000;
constexpr std::uint32_t extendedErrorsCapability2 = 0x2;

struct SweptCounterRow {
    MAD_FIELDS wide;
    MAD_FIELDS narrow;
    Unit unit;
    const char* meaning;
    std::uint16_t capability = 0;
};

/// In the order of Counter.
constexpr std::array<SweptCounterRow, counterCount> sweptCounterRows{{
    {IB_PC_EXT_XMT_BYTES_F, IB_PC_XMT_BYTES_F, Unit::Words,
     translatable("Data sent on all data lanes, in 4-byte words.")},
    {IB_PC_EXT_RCV_BYTES_F, IB_PC_RCV_BYTES_F, Unit::Words,
     translatable("Data received on all data lanes, in 4-byte words.")},
    {IB_PC_EXT_XMT_PKTS_F, IB_PC_XMT_PKTS_F, Unit::Packets, translatable("Packets sent, link packets aside.")},
    {IB_PC_EXT_RCV_PKTS_F, IB_PC_RCV_PKTS_F, Unit::Packets,
     translatable("Packets received, damaged ones included and link packets aside.")},
    {IB_PC_EXT_XMT_UPKTS_F, IB_NO_FIELD, Unit::Packets, translatable("Unicast packets sent."), castCountersCapability},
    {IB_PC_EXT_RCV_UPKTS_F, IB_NO_FIELD, Unit::Packets, translatable("Unicast packets received."),
     castCountersCapability},
    {IB_PC_EXT_XMT_MPKTS_F, IB_NO_FIELD, Unit::Packets, translatable("Multicast packets sent."),
     castCountersCapability},
    {IB_PC_EXT_RCV_MPKTS_F, IB_NO_FIELD, Unit::Packets, translatable("Multicast packets received."),
     castCountersCapability},
    {IB_PC_EXT_ERR_SYM_F, IB_PC_ERR_SYM_F, Unit::Events,
     translatable("Minor errors on the physical lanes. Steady growth points to the cable or a connector.")},
    {IB_PC_EXT_LINK_RECOVERS_F, IB_PC_LINK_RECOVERS_F, Unit::Events,
     translatable("Times the link retrained after errors and stayed up. Traffic stalls each time.")},
    {IB_PC_EXT_LINK_DOWNED_F, IB_PC_LINK_DOWNED_F, Unit::Events,
     translatable("Times the link failed to retrain and went down. A reboot of the peer counts too.")},
    {IB_PC_EXT_ERR_RCV_F, IB_PC_ERR_RCV_F, Unit::Events,
     translatable("Packets that arrived damaged or malformed. Usually a fault of this link.")},
    {IB_PC_EXT_ERR_PHYSRCV_F, IB_PC_ERR_PHYSRCV_F, Unit::Events,
     translatable("Packets that arrived already marked as bad. The fault is on an earlier link.")},
    {IB_PC_EXT_ERR_SWITCH_REL_F, IB_PC_ERR_SWITCH_REL_F, Unit::Events,
     translatable("Packets received that the switch could not forward: no route, no lane, or a loop.")},
    {IB_PC_EXT_XMT_DISCARDS_F, IB_PC_XMT_DISCARDS_F, Unit::Events,
     translatable("Outbound packets dropped because the port was down or congested, or they were too large.")},
    {IB_PC_EXT_ERR_XMTCONSTR_F, IB_PC_ERR_XMTCONSTR_F, Unit::Events,
     translatable("Packets not sent because of a partition or raw packet filter.")},
    {IB_PC_EXT_ERR_RCVCONSTR_F, IB_PC_ERR_RCVCONSTR_F, Unit::Events,
     translatable("Packets dropped on arrival by a partition or raw packet filter.")},
    {IB_PC_EXT_ERR_LOCALINTEG_F, IB_PC_ERR_LOCALINTEG_F, Unit::Events,
     translatable("Times that physical errors came faster than the port's threshold allows.")},
    {IB_PC_EXT_ERR_EXCESS_OVR_F, IB_PC_ERR_EXCESS_OVR_F, Unit::Events,
     translatable("Times the receive buffer overran in several flow control periods in a row.")},
    {IB_PC_EXT_VL15_DROPPED_F, IB_PC_VL15_DROPPED_F, Unit::Events,
     translatable("Subnet management packets dropped for lack of buffers. Their lane has no flow control.")},
    {IB_PC_EXT_XMT_WAIT_F, IB_PC_XMT_WAIT_F, Unit::Ticks,
     translatable("Ticks in which the port had data but sent none. A sign of congestion further on, not an error."),
     xmitWaitCapability},
    {IB_PC_EXT_QP1_DROP_F, IB_PC_QP1_DROP_F, Unit::Events,
     translatable("General management packets dropped for lack of resources."), qp1DroppedCapability},
}};

Field portSelectField()
{
    return libraryField(IB_PC_PORT_SELECT_F, translatable("The port that was asked for; 255 is all ports."),
                        FieldRole::Selector);
}

Field counterSelectField(MAD_FIELDS id)
{
    return libraryField(id, translatable("In a reset, the counters to clear."), FieldRole::Selector);
}

AttributeBuilder counterGroup(AttributeId id, std::uint16_t wireId, std::string_view name, const char* meaning,
                              MAD_FIELDS counterSelect = IB_PC_COUNTER_SELECT_F)
{
    AttributeBuilder builder(id, MadClass::Performance, wireId, name, meaning);
    builder.add(portSelectField()).add(counterSelectField(counterSelect));
    return builder;
}

Field narrowCounter(Counter counter)
{
    const SweptCounterRow& row = sweptCounterRows[indexOf(counter)];
    return counterField(row.narrow, row.unit, row.meaning, {row.capability});
}

void addNarrowCounters(AttributeBuilder& builder, Counter first, Counter last)
{
    for (std::size_t i = indexOf(first); i <= indexOf(last); ++i)
        builder.add(narrowCounter(allCounters[i]));
}

Attribute portCountersAttribute()
{
    // libibmad's field reads VL15Dropped a second time.
    Field qp1Dropped = narrowCounter(Counter::Qp1Dropped);
    qp1Dropped.bitOffset = 20 * 8;
    qp1Dropped.resetBit = 17;

    auto builder = counterGroup(AttributeId::PortCounters, 0x12, "PortCounters",
                                translatable("Errors and traffic, in counters of 4 to 32 bits. Every port has them."));
    addNarrowCounters(builder, Counter::SymbolErrors, Counter::RcvConstraintErrors);
    builder.add(counterSelectField(IB_PC_COUNTER_SELECT2_F));
    addNarrowCounters(builder, Counter::LocalLinkIntegrityErrors, Counter::ExcessiveBufferOverrunErrors);
    builder.add(qp1Dropped).add(narrowCounter(Counter::Vl15Dropped));
    addNarrowCounters(builder, Counter::XmitData, Counter::RcvPkts);
    return builder.add(narrowCounter(Counter::XmitWait)).finish();
}

Attribute portCountersExtendedAttribute()
{
    auto builder = counterGroup(AttributeId::PortCountersExtended, 0x1d, "PortCountersExtended",
                                translatable("Traffic, and on newer devices errors too, in 64-bit counters."));
    for (const Counter counter : allCounters) {
        const SweptCounterRow& row = sweptCounterRows[indexOf(counter)];
        Field field = counterField(row.wide, row.unit, row.meaning,
                                   {row.capability != 0 ? row.capability : anyExtendedCapability});
        if (!isTraffic(counter)) {
            field.gate.allOfMask2 = extendedErrorsCapability2;
            field.resetBit = static_cast<std::uint8_t>(16 + indexOf(counter) - indexOf(Counter::SymbolErrors));
        }
        if (counter == Counter::SymbolErrors) {
            Field select = counterSelectField(IB_PC_EXT_COUNTER_SELECT2_F);
            select.gate = field.gate;
            builder.add(select);
        }
        builder.add(field);
    }
    return builder.finish();
}

Attribute discardDetailsAttribute()
{
    return counterGroup(AttributeId::PortXmitDiscardDetails, 0x16, "PortXmitDiscardDetails",
                        translatable("PortXmitDiscards by cause."))
        .counter(IB_PC_XMT_INACT_DISC_F, Unit::Events, translatable("Packets dropped because the port was not active."),
                 optionGate(12))
        .counter(IB_PC_XMT_NEIGH_MTU_DISC_F, Unit::Events,
                 translatable("Packets dropped for being larger than the peer's MTU."), optionGate(13))
        .counter(IB_PC_XMT_SW_LIFE_DISC_F, Unit::Events, translatable("Packets dropped after too long in the switch."),
                 optionGate(14))
        .counter(IB_PC_XMT_SW_HOL_DISC_F, Unit::Events,
                 translatable("Packets dropped after too long at the head of the queue: the peer takes no data."),
                 optionGate(15))
        .finish();
}

Attribute errorDetailsAttribute()
{
    return counterGroup(AttributeId::PortRcvErrorDetails, 0x15, "PortRcvErrorDetails",
                        translatable("PortRcvErrors and PortRcvSwitchRelayErrors by cause."))
        .counter(IB_PC_RCV_LOCAL_PHY_ERR_F, Unit::Events,
                 translatable("Packets with a bad checksum or another physical error from this link."), optionGate(6))
        .counter(IB_PC_RCV_MALFORMED_PKT_ERR_F, Unit::Events,
                 translatable("Packets with a bad length, lane, version or operand."), optionGate(7))
        .counter(IB_PC_RCV_BUF_OVR_ERR_F, Unit::Events,
                 translatable("Packets dropped because the receive buffer was full."), optionGate(8))
        .counter(IB_PC_RCV_DLID_MAP_ERR_F, Unit::Events,
                 translatable("Packets dropped because the switch has no route to their LID."), optionGate(9))
        .counter(IB_PC_RCV_VL_MAP_ERR_F, Unit::Events,
                 translatable("Packets dropped because their service level maps to no usable lane."), optionGate(10))
        .counter(IB_PC_RCV_LOOPING_ERR_F, Unit::Events,
                 translatable("Packets dropped because their route leads back out of this port."), optionGate(11))
        .finish();
}

AttributeBuilder extendedSpeedsGroup(AttributeId id, std::string_view name, const char* meaning, Gate gate)
{
    auto builder = counterGroup(id, 0x1f, name, meaning, IB_PESC_COUNTER_SELECT_F);
    builder
        .counter(IB_PESC_SYNC_HDR_ERR_CTR_F, Unit::Events,
                 translatable("Blocks that arrived with an invalid sync header."), gate)
        .counter(IB_PESC_UNK_BLOCK_CTR_F, Unit::Events, translatable("Control blocks of an unknown type."), gate);
    return builder;
}

Attribute extendedSpeedsAttribute()
{
    return extendedSpeedsGroup(
               AttributeId::PortExtendedSpeedsCounters, "PortExtendedSpeedsCounters",
               translatable("Physical errors by lane at FDR and above, without Reed-Solomon error correction."), {})
        .row("Lane",
             counterField(IB_PESC_ERR_DET_CTR_LANE0_F, Unit::Events, translatable("Errors detected on this lane.")), 12)
        .row("Lane",
             counterField(IB_PESC_FEC_CORR_BLOCK_CTR_LANE0_F, Unit::Events,
                          translatable("Blocks on this lane that error correction repaired.")),
             12)
        .row("Lane",
             counterField(IB_PESC_FEC_UNCORR_BLOCK_CTR_LANE0_F, Unit::Events,
                          translatable("Blocks on this lane that error correction could not repair.")),
             12)
        .finish();
}

Attribute rsFecAttribute()
{
    const Gate gate{rsFecCapability};
    return extendedSpeedsGroup(AttributeId::PortExtendedSpeedsCountersRsFec, "PortExtendedSpeedsCountersRsFec",
                               translatable("Physical errors by lane, with Reed-Solomon error correction active."),
                               gate)
        .row("Lane",
             counterField(
                 IB_PESC_RSFEC_FEC_CORR_SYMBOL_CTR_LANE0_F, Unit::Events,
                 translatable(
                     "Symbols on this lane that error correction repaired. One lane far above the rest is suspect."),
                 gate),
             12)
        .counter(IB_PESC_PORT_FEC_CORR_BLOCK_CTR_F, Unit::Events,
                 translatable("Blocks that error correction repaired. Some are normal."), gate)
        .counter(IB_PESC_PORT_FEC_UNCORR_BLOCK_CTR_F, Unit::Events,
                 translatable("Blocks that error correction could not repair: data was lost."), gate)
        .counter(IB_PESC_PORT_FEC_CORR_SYMBOL_CTR_F, Unit::Events,
                 translatable("Symbols that error correction repaired, on all lanes."), gate)
        .finish();
}

void addServiceLevelData(std::vector<Attribute>& attributes)
{
    attributes.push_back(
        counterGroup(AttributeId::PortXmitDataSL, 0x36, "PortXmitDataSL", translatable("Data sent, by service level."))
            .row("SL",
                 counterField(IB_PC_XMT_DATA_SL0_F, Unit::Words,
                              translatable("Data sent on this service level, in 4-byte words."), optionGate(55)),
                 16)
            .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortRcvDataSL, 0x37, "PortRcvDataSL",
                     translatable("Data received, by service level."))
            .row("SL",
                 counterField(IB_PC_RCV_DATA_SL0_F, Unit::Words,
                              translatable("Data received on this service level, in 4-byte words."), optionGate(56)),
                 16)
            .finish());
}

void addLinkLayerGroups(std::vector<Attribute>& attributes)
{
    attributes.push_back(counterGroup(AttributeId::PortOpRcvCounters, 0x17, "PortOpRcvCounters",
                                      translatable("Traffic received with one transport opcode."))
                             .counter(IB_PC_PORT_OP_RCV_PKTS_F, Unit::Packets,
                                      translatable("Packets received with the opcode."), optionGate(16))
                             .counter(IB_PC_PORT_OP_RCV_DATA_F, Unit::Words,
                                      translatable("Data received with the opcode, in 4-byte words."), optionGate(17))
                             .finish());
    attributes.push_back(counterGroup(AttributeId::PortFlowCtlCounters, 0x18, "PortFlowCtlCounters",
                                      translatable("Link packets that carry flow control credits."))
                             .counter(IB_PC_PORT_XMIT_FLOW_PKTS_F, Unit::Packets,
                                      translatable("Flow control packets sent."), optionGate(18))
                             .counter(IB_PC_PORT_RCV_FLOW_PKTS_F, Unit::Packets,
                                      translatable("Flow control packets received."), optionGate(19))
                             .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortVLOpPackets, 0x19, "PortVLOpPackets",
                     translatable("Packets received with one transport opcode, by virtual lane."))
            .row("VL",
                 counterField(IB_PC_PORT_VL_OP_PACKETS0_F, Unit::Packets,
                              translatable("Packets received on this virtual lane with the opcode."), optionGate(20)),
                 16)
            .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortVLOpData, 0x1a, "PortVLOpData",
                     translatable("Data received with one transport opcode, by virtual lane."))
            .row("VL",
                 counterField(IB_PC_PORT_VL_OP_DATA0_F, Unit::Words,
                              translatable("Data received on this virtual lane with the opcode, in 4-byte words."),
                              optionGate(21)),
                 16)
            .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortVLXmitFlowCtlUpdateErrors, 0x1b, "PortVLXmitFlowCtlUpdateErrors",
                     translatable("Missed flow control updates, by virtual lane."))
            .row("VL",
                 counterField(
                     IB_PC_PORT_VL_XMIT_FLOW_CTL_UPDATE_ERRORS0_F, Unit::Events,
                     translatable("Flow control updates for this virtual lane that did not come in time. Full at 3."),
                     optionGate(22)),
                 16)
            .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortVLXmitWaitCounters, 0x1c, "PortVLXmitWaitCounters",
                     translatable("PortXmitWait by virtual lane."))
            .row("VL",
                 counterField(IB_PC_PORT_VL_XMIT_WAIT0_F, Unit::Ticks,
                              translatable("Ticks in which this virtual lane had data but sent none."), optionGate(23)),
                 16)
            .finish());
}

void addCongestionCounterGroups(std::vector<Attribute>& attributes)
{
    attributes.push_back(
        counterGroup(AttributeId::SwPortVLCongestion, 0x30, "SwPortVLCongestion",
                     translatable("Packets a switch dropped through congestion, by virtual lane."))
            .onlyOn(AppliesTo::Switch)
            .row("VL",
                 counterField(IB_PC_SW_PORT_VL_CONGESTION0_F, Unit::Events,
                              translatable("Outbound packets on this virtual lane dropped through congestion."),
                              optionGate(48)),
                 16)
            .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortRcvConCtrl, 0x31, "PortRcvConCtrl",
                     translatable("Congestion notifications received."))
            .counter(
                IB_PC_RCV_CON_CTRL_PKT_RCV_FECN_F, Unit::Packets,
                translatable("Packets received with a forward congestion mark: they met congestion on the way here."),
                optionGate(49))
            .counter(
                IB_PC_RCV_CON_CTRL_PKT_RCV_BECN_F, Unit::Packets,
                translatable("Packets received with a backward congestion mark: this sender is told to slow down."),
                optionGate(50))
            .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortSLRcvFECN, 0x32, "PortSLRcvFECN",
                     translatable("Forward congestion marks received, by service level."))
            .row("SL",
                 counterField(IB_PC_SL_RCV_FECN0_F, Unit::Packets,
                              translatable("Packets received on this service level with a forward congestion mark."),
                              optionGate(51)),
                 16)
            .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortSLRcvBECN, 0x33, "PortSLRcvBECN",
                     translatable("Backward congestion marks received, by service level."))
            .row("SL",
                 counterField(IB_PC_SL_RCV_BECN0_F, Unit::Packets,
                              translatable("Packets received on this service level with a backward congestion mark."),
                              optionGate(52)),
                 16)
            .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortXmitConCtrl, 0x34, "PortXmitConCtrl",
                     translatable("Time the port spent congested."))
            .counter(IB_PC_XMIT_CON_CTRL_TIME_CONG_F, Unit::Ticks,
                     translatable("Ticks in which any virtual lane was over its congestion threshold."), optionGate(53))
            .finish());
    attributes.push_back(
        counterGroup(AttributeId::PortVLXmitTimeCong, 0x35, "PortVLXmitTimeCong",
                     translatable("Time spent congested, by virtual lane."))
            .row("VL",
                 counterField(IB_PC_VL_XMIT_TIME_CONG0_F, Unit::Ticks,
                              translatable("Ticks in which this virtual lane was over its congestion threshold."),
                              optionGate(54)),
                 15)
            .finish());
}

Attribute samplesControlAttribute()
{
    return AttributeBuilder(
               AttributeId::PortSamplesControl, MadClass::Performance, 0x10, "PortSamplesControl",
               translatable("The hardware sampler: what it can count, and the sample it was last asked for."))
        .value(IB_PSC_OPCODE_F, translatable("The transport opcode that the per-opcode quantities count."))
        .add(portSelectField())
        .value(IB_PSC_TICK_F,
               translatable("One less than the length of a tick, in the times that one byte takes on one lane."))
        .value(IB_PSC_COUNTER_WIDTH_F, translatable("The width of the sample counters; 4 is 32 bits."))
        .value(IB_PSC_COUNTER_MASK0_F, translatable("What sample counter 0 can count."))
        .value(IB_PSC_COUNTER_MASKS1TO9_F,
               translatable("What sample counters 1 to 9 can count, in 3 bits each; 0 is absent."))
        .value(IB_PSC_COUNTER_MASKS10TO14_F,
               translatable("What sample counters 10 to 14 can count, in 3 bits each; 0 is absent."))
        .value(IB_PSC_SAMPLE_MECHS_F, translatable("The number of independent samplers, less one."))
        .value(IB_PSC_SAMPLE_STATUS_F, translatable("Whether a sample is done, waiting to start or running."))
        .value(IB_PSC_OPTION_MASK_F, translatable("The optional counters that the device has."))
        .value(IB_PSC_VENDOR_MASK_F, translatable("The vendor's own quantities that the device has."))
        .value(IB_PSC_SAMPLE_START_F, translatable("Ticks to wait before the sample starts."))
        .value(IB_PSC_SAMPLE_INTVL_F, translatable("The length of the sample, in ticks."))
        .value(IB_PSC_TAG_F, translatable("Chosen by whoever started the sample, to recognise its result."))
        .row("Counter",
             libraryField(IB_PSC_COUNTER_SEL0_F, translatable("The quantity that this sample counter counts.")), 15)
        .value(IB_PSC_SAMPLES_ONLY_OPT_MASK_F, translatable("The optional counters that can be sampled but not read."))
        .finish();
}

Attribute samplesResultAttribute()
{
    return AttributeBuilder(AttributeId::PortSamplesResult, MadClass::Performance, 0x11, "PortSamplesResult",
                            translatable("What the last hardware sample counted."))
        .value(IB_PSR_TAG_F, translatable("The tag of the sample that these counts belong to."))
        .value(IB_PSR_SAMPLE_STATUS_F, translatable("Whether a sample is done, waiting to start or running."))
        .row("Counter",
             libraryField(IB_PSR_COUNTER0_F, translatable("The count of the selected quantity during the sample.")), 15)
        .finish();
}

} // namespace

Attribute classPortInfoAttribute(AttributeId id, MadClass madClass, std::string_view name, const char* meaning)
{
    return AttributeBuilder(id, madClass, 0x01, name, meaning)
        .oncePerEndport()
        .value(IB_CPI_BASEVER_F, translatable("The version of the management packet format."))
        .value(IB_CPI_CLASSVER_F, translatable("The version of this management class."))
        .value(IB_CPI_CAPMASK_F, translatable("The optional features that the agent has."))
        .value(IB_CPI_CAPMASK2_F, translatable("Further optional features."))
        .value(IB_CPI_RESP_TIME_VALUE_F, translatable("The agent may take 4.096 µs times 2 to this power to answer."))
        .value(IB_CPI_REDIRECT_GID_F, translatable("The GID to send requests to instead; 0 for none."))
        .value(IB_CPI_REDIRECT_TC_F, translatable("The traffic class for redirected requests."))
        .value(IB_CPI_REDIRECT_SL_F, translatable("The service level for redirected requests."))
        .value(IB_CPI_REDIRECT_FL_F, translatable("The flow label for redirected requests."))
        .value(IB_CPI_REDIRECT_LID_F, translatable("The LID to send requests to instead; 0 for none."))
        .value(IB_CPI_REDIRECT_PKEY_F, translatable("The partition for redirected requests."))
        .value(IB_CPI_REDIRECT_QP_F, translatable("The queue pair for redirected requests."))
        .value(IB_CPI_REDIRECT_QKEY_F, translatable("The Q_Key for redirected requests."))
        .value(IB_CPI_TRAP_GID_F, translatable("The GID that traps go to; 0 for none."))
        .value(IB_CPI_TRAP_TC_F, translatable("The traffic class of traps."))
        .value(IB_CPI_TRAP_SL_F, translatable("The service level of traps."))
        .value(IB_CPI_TRAP_FL_F, translatable("The flow label of traps."))
        .value(IB_CPI_TRAP_LID_F, translatable("The LID that traps go to; 0 for none."))
        .value(IB_CPI_TRAP_PKEY_F, translatable("The partition of traps."))
        .value(IB_CPI_TRAP_HL_F, translatable("The hop limit of traps."))
        .value(IB_CPI_TRAP_QP_F, translatable("The queue pair that traps go to."))
        .value(IB_CPI_TRAP_QKEY_F, translatable("The Q_Key of traps."))
        .finish();
}

void addPerformanceAttributes(std::vector<Attribute>& attributes)
{
    attributes.push_back(classPortInfoAttribute(AttributeId::PmaClassPortInfo, MadClass::Performance, "ClassPortInfo",
                                                translatable("What the performance agent can do.")));
    attributes.push_back(portCountersAttribute());
    attributes.push_back(portCountersExtendedAttribute());
    addServiceLevelData(attributes);
    attributes.push_back(discardDetailsAttribute());
    attributes.push_back(errorDetailsAttribute());
    attributes.push_back(extendedSpeedsAttribute());
    attributes.push_back(rsFecAttribute());
    addLinkLayerGroups(attributes);
    addCongestionCounterGroups(attributes);
    attributes.push_back(samplesControlAttribute());
    attributes.push_back(samplesResultAttribute());
}

} // namespace ibscope
