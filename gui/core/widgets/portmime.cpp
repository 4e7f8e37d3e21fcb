// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/portmime.h"

#include <QMimeData>

namespace ibscope {
namespace {

/// Indices mean nothing to another process, so they never leave this one as bytes.
class DraggedPorts : public QMimeData {
public:
    std::vector<PortIndex> ports;
};

} // namespace

QMimeData* mimeDataFor(const std::vector<PortIndex>& ports)
{
    auto* data = new DraggedPorts;
    data->ports = ports;
    data->setData(portMimeType(), {});
    return data;
}

std::vector<PortIndex> portsIn(const QMimeData& data)
{
    const auto* dragged = dynamic_cast<const DraggedPorts*>(&data);
    return dragged ? dragged->ports : std::vector<PortIndex>();
}

QString portMimeType()
{
    return QStringLiteral("application/x-ibscope-ports");
}

} // namespace ibscope
