// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/portchoice.h"

#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include <algorithm>

namespace ibscope {

PortChoice::PortChoice(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::sourceChanged, this, [this] { choose(noPort); });
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        const std::vector<PortIndex> ports = choices();
        const auto isLinked = [this](PortIndex port) { return m_workspace.topology()->port(port).linked(); };
        const auto first = m_workspace.selection().node ? std::ranges::find_if(ports, isLinked) : ports.begin();
        choose(first != ports.end() ? *first : ports.empty() ? noPort : ports.front());
    });
}

std::vector<PortIndex> PortChoice::choices() const
{
    constexpr std::size_t mostListed = 2000;
    const Selection& selection = m_workspace.selection();
    const TopologyPtr topology = m_workspace.topology();
    if (!topology)
        return {};
    const std::span offered =
        selection.node ? std::span(topology->node(*selection.node).ports).subspan(1) : std::span(selection.ports);
    std::vector<PortIndex> ports;
    std::ranges::remove_copy(offered.first(std::min(offered.size(), mostListed)), std::back_inserter(ports), noPort);
    return ports;
}

void PortChoice::choose(PortIndex port)
{
    if (std::exchange(m_port, port) != port)
        emit changed();
}

QWidget* PortChoice::makeList(QWidget* tab)
{
    QComboBox* box = makeChoice("portChoice", tr("Port to show"), {});
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(30);
    box->setMaxVisibleItems(24);
    auto* label = new QLabel(tr("&Port:"));
    label->setBuddy(box);
    auto* list = new QWidget(tab);
    auto* row = new QHBoxLayout(list);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(box);
    list->hide();

    const auto fill = [this, box, list] {
        const TopologyPtr topology = m_workspace.topology();
        box->clear();
        for (const PortIndex port : choices()) {
            const PortIndex peer = topology->port(port).peer;
            const QString number = toQString(numberAndLabel(*topology, port));
            box->addItem(!m_workspace.selection().node ? portText(*topology, port)
                         : peer == noPort ? number
                                          : tr("%1 to %2").arg(number, nodeText(*topology, topology->port(peer).node)),
                         port);
        }
        box->setCurrentIndex(box->findData(m_port));
        list->setVisible(box->count() > 1);
    };
    (new ViewRefresher(tab, fill))->on(&m_workspace, &Workspace::selectionChanged, &Workspace::topologyChanged);
    connect(this, &PortChoice::changed, box, [this, box] { box->setCurrentIndex(box->findData(m_port)); });
    connect(box, &QComboBox::activated, this, [this, box] { choose(box->currentData().toUInt()); });
    return list;
}

} // namespace ibscope
