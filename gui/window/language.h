// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

class QMenu;
class QObject;

namespace ibscope {

class Workspace;

/// "en", "de" or "zh_CN": the first that we have of `wanted`, which are names such as "de-AT".
QString firstKnownLanguage(const QStringList& wanted);

/// The language chosen in the window, or else the desktop's.
QString preferredLanguage();

/// Translates the window, Qt's own dialogs and the backend's messages for as long as `owner` lives.
void installLanguage(const QString& language, QObject& owner);

void addLanguageActions(QMenu& menu, Workspace& workspace);

} // namespace ibscope
