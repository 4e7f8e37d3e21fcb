// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/tables/smalltable.h"

#include <QDialog>

class QPushButton;

namespace ibscope {

/// Lists every RDMA port of this host, with the reason where one cannot be used.
class AdapterDialog : public QDialog {
    Q_OBJECT

public:
    AdapterDialog(Workspace& workspace, QWidget* parent);

    std::vector<TableRow> portRows() const;
    void showPorts(std::vector<AdapterPort> ports);
    /// After the dialog was accepted.
    AdapterChoice choice() const;

private:
    const AdapterPort* usableChoice() const;

    SmallTable* m_table;
    QPushButton* m_use;
    std::vector<AdapterPort> m_ports;
};

} // namespace ibscope
