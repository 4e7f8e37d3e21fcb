// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/source/fabricnames.h"

#include "files/import/namemap.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/fabrickey.h"

#include <QSettings>

namespace ibscope {
namespace {

/// Empty while the fabric is not known.
QString nameMapKeyOf(const Workspace& workspace)
{
    const QString group = settingsKeyOf(workspace);
    return group.isEmpty() ? group : group + QStringLiteral("/nameMapFile");
}

} // namespace

FabricNames::FabricNames(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_job.cancel();
        m_asked = false;
    });
    connect(&workspace, &Workspace::stateChanged, this, &FabricNames::readOnce);
}

bool FabricNames::keepFor(const Workspace& workspace, const QString& file)
{
    const QString key = nameMapKeyOf(workspace);
    if (!key.isEmpty())
        QSettings().setValue(key, file);
    return !key.isEmpty();
}

void FabricNames::readOnce()
{
    const QString key = m_asked ? QString() : nameMapKeyOf(m_workspace);
    if (key.isEmpty())
        return;
    m_asked = true;
    const std::filesystem::path path = toPath(QSettings().value(key).toString());
    if (path.empty() || path == m_workspace.session()->settings().source.nameMap)
        return;
    m_job.run(
        [path] {
            std::error_code absent;
            return std::filesystem::exists(path, absent) ? readNameMap(path) : NameMapFile();
        },
        [this](Result<NameMapFile> read) {
            if (!read) {
                emit m_workspace.noticeRaised(toQString(read.error().message));
            } else if (!read->names.empty()) {
                read->names.insert(m_workspace.state()->names.begin(), m_workspace.state()->names.end());
                m_workspace.session()->setNames(std::move(read->names));
            }
        });
}

} // namespace ibscope
