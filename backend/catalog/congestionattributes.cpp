// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"
#include "catalog/attributebuilder.h"
#include "catalog/congestion.h"

namespace ibscope {
namespace {

AttributeBuilder congestionAttribute(AttributeId id, std::uint16_t wireId, std::string_view name, const char* meaning)
{
    return {id, MadClass::Congestion, wireId, name, meaning};
}

Attribute congestionInfoAttribute()
{
    return congestionAttribute(AttributeId::CongestionInfo, 0x11, "CongestionInfo",
                               translatable("The congestion control features that the device has."))
        .value(IB_CC_CONGESTION_INFO_F, translatable("Bit 0: the switch can starve a port of credits."))
        .value(IB_CC_CONGESTION_INFO_CONTROL_TABLE_CAP_F,
               translatable("Room in the congestion control table, in blocks of 64 entries."))
        .finish();
}

Attribute congestionKeyAttribute()
{
    return congestionAttribute(AttributeId::CongestionKeyInfo, 0x12, "CongestionKeyInfo",
                               translatable("How congestion control is protected."))
        .add(libraryField(IB_CC_CONGESTION_KEY_INFO_CC_KEY_F,
                          translatable("The key that guards the settings. It is never shown or stored."),
                          FieldRole::Key))
        .value(IB_CC_CONGESTION_KEY_INFO_CC_KEY_PROTECT_BIT_F,
               translatable("Whether the key is hidden from those who do not have it."))
        .value(IB_CC_CONGESTION_KEY_INFO_CC_KEY_LEASE_PERIOD_F,
               translatable("Seconds after a violation until the protection lapses; 0 is never."))
        .counter(IB_CC_CONGESTION_KEY_INFO_CC_KEY_VIOLATIONS_F, Unit::Events,
                 translatable("Requests that came with the wrong key."))
        .finish();
}

AttributeBuilder congestionLogAttribute(AttributeId id, std::string_view name, const char* meaning, AppliesTo kind)
{
    auto builder = congestionAttribute(id, 0x13, name, meaning);
    builder.onlyOn(kind)
        .startingAt(32)
        .value(IB_CC_CONGESTION_LOG_LOGTYPE_F, translatable("1 for a switch's log, 2 for an adapter's."))
        .value(IB_CC_CONGESTION_LOG_CONGESTION_FLAGS_F, translatable("Bit 0: the lease of the key has run out."));
    return builder;
}

Attribute switchLogAttribute()
{
    return congestionLogAttribute(AttributeId::SwitchCongestionLog, "SwitchCongestionLog",
                                  translatable("The latest flows that a switch marked as congested."),
                                  AppliesTo::Switch)
        .value(IB_CC_CONGESTION_LOG_SWITCH_LOG_EVENTS_COUNTER_F, translatable("Events since anyone last read the log."))
        .value(IB_CC_CONGESTION_LOG_SWITCH_CURRENT_TIME_STAMP_F,
               translatable("The device's clock when the log was read, in units of 1.024 µs."))
        .value(IB_CC_CONGESTION_LOG_SWITCH_PORTMAP_F, translatable("The ports that marked packets."))
        .records(
            "Entry", 40, 12, switchLogEntries,
            {libraryField(IB_CC_CONGESTION_LOG_ENTRY_SWITCH_SLID_F, translatable("The sender of the marked packet.")),
             libraryField(IB_CC_CONGESTION_LOG_ENTRY_SWITCH_DLID_F,
                          translatable("The destination of the marked packet.")),
             libraryField(IB_CC_CONGESTION_LOG_ENTRY_SWITCH_SL_F, translatable("The service level of the flow.")),
             libraryField(IB_CC_CONGESTION_LOG_ENTRY_SWITCH_TIMESTAMP_F,
                          translatable("The device's clock at the event."))})
        .finish();
}

Attribute adapterLogAttribute()
{
    // opensm lays an entry out differently and uses this byte. With it, a reading holds all 16 bytes.
    Field spare = libraryField(IB_CC_CONGESTION_LOG_CONGESTION_FLAGS_F,
                               translatable("The one byte of the entry that libibmad leaves unnamed."));
    spare.stem = "Reserved_CN_Entry";
    spare.bitOffset = 7 * 8;

    return congestionLogAttribute(
               AttributeId::CaCongestionLog, "CACongestionLog",
               translatable("The latest flows that an adapter slowed down past its trigger threshold."),
               AppliesTo::Adapter)
        .value(IB_CC_CONGESTION_LOG_CA_THRESHOLD_EVENT_COUNTER_F,
               translatable("Events since anyone last read the log."))
        .value(IB_CC_CONGESTION_LOG_CA_THRESHOLD_CONGESTION_EVENT_MAP_F,
               translatable("The service levels that had events."))
        .value(IB_CC_CONGESTION_LOG_CA_CURRENT_TIMESTAMP_F,
               translatable("The device's clock when the log was read, in units of 1.024 µs."))
        .records(
            "Entry", 12, 16, adapterLogEntries,
            {libraryField(IB_CC_CONGESTION_LOG_ENTRY_CA_LOCAL_QP_CN_ENTRY_F,
                          translatable("The queue pair that was slowed down.")),
             libraryField(IB_CC_CONGESTION_LOG_ENTRY_CA_SL_CN_ENTRY_F, translatable("The service level of the flow.")),
             libraryField(IB_CC_CONGESTION_LOG_ENTRY_CA_SERVICE_TYPE_CN_ENTRY_F,
                          translatable("The transport service of the queue pair.")),
             libraryField(IB_CC_CONGESTION_LOG_ENTRY_CA_REMOTE_QP_NUMBER_CN_ENTRY_F,
                          translatable("The queue pair at the other end.")),
             spare,
             libraryField(IB_CC_CONGESTION_LOG_ENTRY_CA_LOCAL_LID_CN_F,
                          translatable("The LID that the flow is sent from.")),
             libraryField(IB_CC_CONGESTION_LOG_ENTRY_CA_REMOTE_LID_CN_ENTRY_F,
                          translatable("The LID that the flow goes to.")),
             libraryField(IB_CC_CONGESTION_LOG_ENTRY_CA_TIMESTAMP_CN_ENTRY_F,
                          translatable("The device's clock at the event."))})
        .finish();
}

Attribute switchSettingAttribute()
{
    return congestionAttribute(AttributeId::SwitchCongestionSetting, 0x14, "SwitchCongestionSetting",
                               translatable("When and how often a switch marks packets."))
        .onlyOn(AppliesTo::Switch)
        .value(IB_CC_SWITCH_CONGESTION_SETTING_CONTROL_MAP_F, translatable("Which of the other fields are valid."))
        .value(IB_CC_SWITCH_CONGESTION_SETTING_VICTIM_MASK_F,
               translatable("Ports that mark packets even when they only lack credits; usually those that face hosts."))
        .value(IB_CC_SWITCH_CONGESTION_SETTING_CREDIT_MASK_F, translatable("Ports to which credit starvation applies."))
        .value(IB_CC_SWITCH_CONGESTION_SETTING_THRESHOLD_F,
               translatable("How early to mark: 0 is off, 15 the most aggressive."))
        .value(IB_CC_SWITCH_CONGESTION_SETTING_PACKET_SIZE_F,
               translatable("Packets smaller than this many 64-byte credits are not marked."))
        .value(IB_CC_SWITCH_CONGESTION_SETTING_CS_THRESHOLD_F,
               translatable("How early to starve a port of credits: 0 is off, 15 the most aggressive."))
        .value(IB_CC_SWITCH_CONGESTION_SETTING_CS_RETURN_DELAY_F,
               translatable("How long credits are held back, as a shift and a multiplier."))
        .value(IB_CC_SWITCH_CONGESTION_SETTING_MARKING_RATE_F,
               translatable("The mean number of packets left unmarked between two marked ones."))
        .finish();
}

Attribute switchPortSettingAttribute()
{
    return congestionAttribute(AttributeId::SwitchPortCongestionSetting, 0x15, "SwitchPortCongestionSetting",
                               translatable("Each switch port's own marking settings."))
        .onlyOn(AppliesTo::Switch)
        .records("Port", 0, 4, portSettingsPerBlock,
                 {libraryField(IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_VALID_F,
                               translatable("Whether this port's settings are valid.")),
                  libraryField(IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_CONTROL_TYPE_F,
                               translatable("0 if they are for marking, 1 if for credit starvation.")),
                  libraryField(IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_THRESHOLD_F,
                               translatable("How early to mark: 0 is off, 15 the most aggressive.")),
                  libraryField(IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_PACKET_SIZE_F,
                               translatable("Packets smaller than this many 64-byte credits are not marked.")),
                  libraryField(IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_CONG_PARM_MARKING_RATE_F,
                               translatable("The marking rate, or for credit starvation the return delay."))})
        .finish();
}

Attribute adapterSettingAttribute()
{
    return congestionAttribute(AttributeId::CaCongestionSetting, 0x16, "CACongestionSetting",
                               translatable("How an adapter slows down and recovers, by service level."))
        .onlyOn(AppliesTo::Adapter)
        .value(IB_CC_CA_CONGESTION_SETTING_PORT_CONTROL_F,
               translatable("Bit 0: slow down a whole service level, not one queue pair."))
        .value(IB_CC_CA_CONGESTION_SETTING_CONTROL_MAP_F, translatable("The service levels whose settings are valid."))
        .records("SL", 4, 8, serviceLevelCount,
                 {libraryField(IB_CC_CA_CONGESTION_ENTRY_CCTI_TIMER_F,
                               translatable("The table index falls by one after this many units of 1.024 µs.")),
                  libraryField(IB_CC_CA_CONGESTION_ENTRY_CCTI_INCREASE_F,
                               translatable("The table index rises by this much with each backward congestion mark.")),
                  libraryField(IB_CC_CA_CONGESTION_ENTRY_TRIGGER_THRESHOLD_F,
                               translatable("The table index at which an event is logged.")),
                  libraryField(IB_CC_CA_CONGESTION_ENTRY_CCTI_MIN_F,
                               translatable("The table index never falls below this."))})
        .finish();
}

Attribute controlTableAttribute()
{
    return congestionAttribute(AttributeId::CongestionControlTable, 0x17, "CongestionControlTable",
                               translatable("The delay that an adapter puts between packets at each table index."))
        .onlyOn(AppliesTo::Adapter)
        .value(IB_CC_CONGESTION_CONTROL_TABLE_CCTI_LIMIT_F, translatable("The last valid index."))
        .records("Entry", 4, 2, tableEntriesPerBlock,
                 {libraryField(IB_CC_CONGESTION_CONTROL_TABLE_ENTRY_CCT_SHIFT_F,
                               translatable("The packet's time on the wire is halved this many times.")),
                  libraryField(IB_CC_CONGESTION_CONTROL_TABLE_ENTRY_CCT_MULTIPLIER_F,
                               translatable("The shifted packet time is multiplied by this to give the delay."))})
        .finish();
}

} // namespace

void addCongestionAttributes(std::vector<Attribute>& attributes)
{
    attributes.push_back(classPortInfoAttribute(AttributeId::CcClassPortInfo, MadClass::Congestion,
                                                "CongestionClassPortInfo",
                                                translatable("What the congestion control agent can do.")));
    attributes.push_back(congestionInfoAttribute());
    attributes.push_back(congestionKeyAttribute());
    attributes.push_back(switchLogAttribute());
    attributes.push_back(adapterLogAttribute());
    attributes.push_back(switchSettingAttribute());
    attributes.push_back(switchPortSettingAttribute());
    attributes.push_back(adapterSettingAttribute());
    attributes.push_back(controlTableAttribute());
    attributes.push_back(
        congestionAttribute(AttributeId::Timestamp, 0x18, "Timestamp",
                            translatable("The clock that dates the congestion log."))
            .value(IB_CC_TIMESTAMP_F,
                   translatable("The device's clock, in units of 1.024 µs. It wraps after 73 minutes."))
            .finish());
}

} // namespace ibscope
