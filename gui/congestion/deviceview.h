// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/readingfeed.h"
#include "history/derived/algorithmnames.h"
#include "history/derived/congestionjournal.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace ibscope {

class CongestionCharts;
class DelayCurve;
class PortRanking;
class SettingChangeList;
class SmallTable;

/// The congestion control of the selected switch or adapter port.
class CongestionDeviceView : public QWidget {
    Q_OBJECT

public:
    explicit CongestionDeviceView(Workspace& workspace, QWidget* parent = nullptr);

    enum Part : std::uint8_t { Settings, Records, Delays, Log };
    void showPart(Part part);

private:
    void createParts();
    void followSelection();
    void follow(PortIndex endport, std::vector<PortIndex> ports, std::size_t among = 0);

    ReadItem itemOf(AttributeId id) const { return {m_endport, id}; }
    AttributeId settingAttribute() const;
    AttributeId recordsAttribute() const;
    AttributeId logAttribute() const;

    void showReadings();
    void showState();
    void showValues(std::initializer_list<AttributeId> attributes);
    void showRecords();
    void showDelays();
    void showLog();
    void showAlgorithm();

    Workspace& m_workspace;
    ReadingFeed* m_feed;
    QLabel* m_heading;
    QLabel* m_state;
    QLabel* m_hint;
    QWidget* m_body = nullptr;
    QStackedWidget* m_parts;
    SmallTable* m_settings;
    SmallTable* m_records;
    SmallTable* m_delayTable;
    DelayCurve* m_delayCurve;
    QLabel* m_logSummary;
    SmallTable* m_log;
    SmallTable* m_algorithm;
    SettingChangeList* m_changes;
    CongestionCharts* m_charts;

    PortRanking* m_mostWaiting;

    PortIndex m_endport = noPort;
    bool m_isSwitch = false;
    std::vector<PortIndex> m_ports;
    std::vector<InjectionDelay> m_delays;
    CongestionJournal m_journal;
    BackgroundJob m_journalJob;
    AlgorithmNames m_names;
    /// The AlgorithmId that they are for, or are being fetched for.
    std::optional<std::uint64_t> m_namedAlgorithm;
    BackgroundJob m_namesJob;
};

} // namespace ibscope
