// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/filedialogs.h"

#include "gui/core/text/format.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QRegularExpression>
#include <QSettings>
#include <QTreeView>

namespace ibscope {
namespace {

constexpr auto lastFolderKey = "files/folder";

QStringList nameFiltersOf(const QList<FileType>& types)
{
    QStringList filters;
    for (const FileType& type : types)
        filters.append(type.name +
                       (type.suffix.isEmpty() ? QStringLiteral(" (*)") : QStringLiteral(" (*.%1)").arg(type.suffix)));
    return filters;
}

QString safeFileName(QString name)
{
    static const QRegularExpression unsafe(QStringLiteral("[^\\p{L}\\p{N}_-]+"));
    // The end stays, since it has the date.
    constexpr qsizetype keptStart = 60;
    constexpr qsizetype keptEnd = 16;
    name = name.replace(unsafe, QStringLiteral(" ")).simplified().replace(u' ', u'-');
    return name.size() > keptStart + keptEnd ? name.left(keptStart) + name.right(keptEnd) : name;
}

void prepareFileDialog(QFileDialog& dialog, const QList<FileType>& types)
{
    // Qt's own dialog, because a desktop's cannot hold our options.
    dialog.setOption(QFileDialog::DontUseNativeDialog);
    dialog.setDirectory(QSettings().value(lastFolderKey, QDir::currentPath()).toString());
    if (!types.isEmpty())
        dialog.setNameFilters(nameFiltersOf(types));
    // At Qt's own size, the sizes and dates of files are cut short.
    dialog.resize(860, 540);
    if (const auto* files = dialog.findChild<QTreeView*>()) {
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

/// Below the dialog's own rows, and in line with them.
void addFileOptions(QGridLayout& grid, QWidget& options)
{
    QList<QWidget*> labels;
    for (QLabel* label : options.findChildren<QLabel*>())
        labels << label;
    for (int row = 0; row < grid.rowCount(); ++row) {
        if (QLayoutItem* first = grid.itemAtPosition(row, 0); first && qobject_cast<QLabel*>(first->widget()))
            labels << first->widget();
    }
    int widest = 0;
    for (const QWidget* label : labels)
        widest = std::max(widest, label->sizeHint().width());
    for (QWidget* label : labels)
        label->setMinimumWidth(widest);
    grid.addWidget(&options, grid.rowCount(), 0, 1, 2);
}

/// Qt gives the list of types no key, and puts it after the list of files.
void leadKeysToChoices(QFileDialog& dialog, const QWidget* options)
{
    auto* label = dialog.findChild<QLabel*>(QStringLiteral("fileTypeLabel"));
    auto* types = dialog.findChild<QWidget*>(QStringLiteral("fileTypeCombo"));
    auto* previous = dialog.findChild<QWidget*>(QStringLiteral("fileNameEdit"));
    if (!label || !types || !previous)
        return;
    label->setText(QCoreApplication::translate("FileDialogs", "&Type:"));
    label->setBuddy(types);
    QList<QWidget*> choices{types};
    if (options)
        choices << options->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (QWidget* choice : std::as_const(choices)) {
        if (choice->focusPolicy() != Qt::NoFocus)
            QWidget::setTabOrder(std::exchange(previous, choice), choice);
    }
}

std::optional<QFileInfo> runFileDialog(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return std::nullopt;
    QFileInfo file(dialog.selectedFiles().constFirst());
    QSettings().setValue(lastFolderKey, file.absolutePath());
    return file;
}

} // namespace

std::optional<SaveChoice> chooseFileToSave(QWidget* parent, const QString& title, const QString& name,
                                           const QList<FileType>& types, QWidget* options)
{
    QFileDialog dialog(parent, title);
    prepareFileDialog(dialog, types);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto listedType = [&] {
        return std::max<qsizetype>(0, dialog.nameFilters().indexOf(dialog.selectedNameFilter()));
    };
    const QString suffix = types.first().suffix;
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suffix.isEmpty() ? safeFileName(name) : safeFileName(name) + u'.' + suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&] { dialog.setDefaultSuffix(types[listedType()].suffix); });
    if (auto* grid = qobject_cast<QGridLayout*>(dialog.layout()); grid && options)
        addFileOptions(*grid, *options);
    leadKeysToChoices(dialog, options);

    const auto file = runFileDialog(dialog);
    if (options)
        options->setParent(nullptr);
    if (!file)
        return std::nullopt;
    SaveChoice choice{toPath(file->filePath()), listedType(), file->exists()};
    for (qsizetype type = 0; type < types.size(); ++type) {
        if (file->suffix().compare(types[type].suffix, Qt::CaseInsensitive) == 0 &&
            types[type].suffix != types[choice.type].suffix)
            choice.type = type;
    }
    return choice;
}

std::optional<std::filesystem::path> chooseFileToOpen(QWidget* parent, const QString& title,
                                                      const QList<FileType>& types)
{
    QFileDialog dialog(parent, title);
    prepareFileDialog(dialog, types);
    dialog.setFileMode(QFileDialog::ExistingFile);
    const auto file = runFileDialog(dialog);
    return file ? std::optional(toPath(file->filePath())) : std::nullopt;
}

} // namespace ibscope
