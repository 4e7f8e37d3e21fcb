// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace ibscope {

/// Chooses the counters to reset and asks for confirmation. It is accepted only if they are to be reset.
class ResetDialog : public QDialog {
    Q_OBJECT

public:
    /// `counters` choose the group, and are ticked at first unless they are all of its several counters.
    ResetDialog(Workspace& workspace, const std::vector<PortIndex>& ports, const std::vector<Quantity>& counters,
                QWidget* parent);

    std::vector<Quantity> counters() const;
    bool readsFirst() const;

private:
    enum Preset : std::uint8_t { All, Errors, Traffic, Chosen };

    QWidget* createPortList(const std::vector<PortIndex>& ports);
    QLayout* createChoices();
    QWidget* createButtons();
    void offerGroup();
    void applyPreset();
    void tick(const std::function<bool(const Quantity&)>& wanted);
    void summarize();

    Workspace& m_workspace;
    QString m_firstPort;
    std::size_t m_portCount;

    std::vector<Quantity> m_offered;
    /// The group cannot be reset in part.
    bool m_wholeOnly = false;
    QComboBox* m_group;
    QComboBox* m_preset;
    QListWidget* m_list;
    QCheckBox* m_readFirst;
    QCheckBox* m_allowWrites;
    QLabel* m_summary;
    QPushButton* m_reset = nullptr;
};

} // namespace ibscope
