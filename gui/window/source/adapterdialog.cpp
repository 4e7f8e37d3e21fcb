// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/source/adapterdialog.h"

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/text/format.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace ibscope {

AdapterDialog::AdapterDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_table(new SmallTable(workspace, tr("Adapters")))
{
    setWindowTitle(tr("Choose an Adapter"));
    resize(680, 300);
    m_table->setColumns({{phrase("Adapter")}, {phrase("Port"), {}, true}, {phrase("Port GUID")}, {phrase("State")}});
    m_table->setStretchColumn(3);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEmptyText(tr("Looking for adapters…"));
    QLabel* reason = theme::plainLabel();
    reason->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use = buttons->addButton(tr("&Use This Port"), QDialogButtonBox::AcceptRole);
    m_use->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_table);
    layout->addWidget(reason);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_table, &CellView::rowActivated, m_use, &QPushButton::click);
    connect(m_table, &SmallTable::currentRowChanged, this, [this, reason] {
        m_use->setEnabled(usableChoice() != nullptr);
        reason->setText(m_table->currentRow() && !usableChoice() ? shownText(m_table->currentRow()->cells.back().text)
                                                                 : QString());
    });
    (new BackgroundJob(this))->run(listAdapterPorts, [this](std::vector<AdapterPort> ports) {
        showPorts(std::move(ports));
    });
}

std::vector<TableRow> AdapterDialog::portRows() const
{
    std::vector<TableRow> rows;
    for (const AdapterPort& port : m_ports) {
        const Phrase state = port.obstacle ? port.obstacle->message
                             : port.active ? phrase("Active")
                             : port.linkUp ? phrase("Up, but no subnet manager has set it up")
                                           : phrase("Down: check the cable");
        const theme::Icon icon = port.obstacle ? theme::Icon::Error
                                 : port.active ? theme::Icon::Good
                                               : theme::Icon::Warning;
        rows.push_back({{{.text = port.adapter},
                         {.text = std::to_string(port.number)},
                         {.text = formatGuid(port.portGuid)},
                         {.text = state,
                          .value = port.obstacle ? std::optional<Cell>(std::string("Unusable")) : std::nullopt,
                          .icon = theme::icon(icon)}}});
    }
    return rows;
}

void AdapterDialog::showPorts(std::vector<AdapterPort> ports)
{
    m_ports = std::move(ports);
    m_table->setRows(portRows());
    m_table->setEmptyText(tr(
        "This host has no RDMA adapter, or its driver is not loaded.\nTo use another host's, choose Connect to Host."));
    const auto best =
        std::ranges::find_if(m_ports, [](const AdapterPort& port) { return port.active && !port.obstacle; });
    if (best != m_ports.end())
        m_table->selectRow(static_cast<int>(best - m_ports.begin()));
}

const AdapterPort* AdapterDialog::usableChoice() const
{
    const TableRow* row = m_table->currentRow();
    const AdapterPort* port = row ? &m_ports[static_cast<std::size_t>(row - m_table->rows().data())] : nullptr;
    return port && !port->obstacle ? port : nullptr;
}

AdapterChoice AdapterDialog::choice() const
{
    const AdapterPort* port = usableChoice();
    return port ? AdapterChoice{.adapter = port->adapter, .port = port->number} : AdapterChoice();
}

} // namespace ibscope
