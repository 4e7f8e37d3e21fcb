// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QString>

#include <filesystem>
#include <optional>

class QWidget;

namespace ibscope {

struct FileType {
    /// "CSV", "PNG image".
    QString name;
    /// Without the dot; empty for any file.
    QString suffix;
};

struct SaveChoice {
    std::filesystem::path path;
    /// Position among the types offered. A suffix that was typed wins over the list.
    qsizetype type = 0;
    /// The file exists, and the user has agreed to replace it.
    bool replaces = false;
};

/// Asks before replacing a file, and starts in the folder last used. `name` has no suffix and may be any text.
/// `options` is shown under the file name, and stays the caller's.
std::optional<SaveChoice> chooseFileToSave(QWidget* parent, const QString& title, const QString& name,
                                           const QList<FileType>& types, QWidget* options = nullptr);

std::optional<std::filesystem::path> chooseFileToOpen(QWidget* parent, const QString& title,
                                                      const QList<FileType>& types = {});

} // namespace ibscope
