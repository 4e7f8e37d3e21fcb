// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/about.h"

#include "gui/core/parts.h"
#include "gui/core/widgets/controls.h"

#include <QAction>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMessageBox>
#include <QPainter>
#include <QSvgRenderer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ibscope {
namespace {

struct About {
    Q_DECLARE_TR_FUNCTIONS(About)
};

/// Empty for keys that work in the whole window.
QString placeOfKeys(const QAction& action)
{
    const auto* owner = qobject_cast<const QWidget*>(action.parent());
    if (!owner || action.shortcutContext() == Qt::WindowShortcut)
        return {};
    if (const auto* page = qobject_cast<const Page*>(owner))
        return page->title();
    const bool chart = owner->inherits("ibscope::TimeChart") || owner->inherits("ibscope::BarChart") ||
                       owner->inherits("ibscope::DelayCurve");
    return chart ? About::tr("Charts") : owner->accessibleName();
}

} // namespace

QIcon applicationIcon()
{
    QPixmap drawn(128, 128);
    drawn.fill(Qt::transparent);
    QPainter painter(&drawn);
    QSvgRenderer(QStringLiteral(":/ibscope.svg")).render(&painter);
    painter.end();
    return drawn;
}

void showAbout(QWidget* parent)
{
    QMessageBox::about(
        parent, About::tr("About ibscope"),
        About::tr("<h3>ibscope %1</h3><p>A desktop inspector for InfiniBand fabrics.</p><p>Free software under the "
                  "GNU General Public License, version 3 or later. It comes with no warranty.</p><p>Built on Qt %2, "
                  "QCustomPlot, rdma-core, SQLite, zlib and zstd.</p>")
                .arg(QCoreApplication::applicationVersion(), QLatin1String(qVersion())) +
            About::tr("<p>The German and Chinese texts are machine-translated.</p>"));
}

void showKeys(QWidget* window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(About::tr("Keyboard Shortcuts"));
    dialog.resize(520, 560);
    auto* list = new QTreeWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setHeaderLabels({About::tr("Action"), About::tr("Keys")});
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    QMap<QString, QMap<QString, QString>> places;
    for (const QAction* action : window->findChildren<QAction*>()) {
        if (!action->shortcuts().isEmpty())
            places[placeOfKeys(*action)][commandName(action->text())] =
                QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText);
    }
    for (const auto& [place, keys] : places.asKeyValueRange()) {
        auto* group = new QTreeWidgetItem(list, {place.isEmpty() ? About::tr("Anywhere") : place});
        QFont bold;
        bold.setBold(true);
        group->setFont(0, bold);
        for (const auto& [text, key] : keys.asKeyValueRange())
            new QTreeWidgetItem(group, {text, key});
    }
    list->expandAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog.exec();
}

} // namespace ibscope
