// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/about.h"

#include <QAction>
#include <QCoreApplication>
#include <QDialog>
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
                  "QCustomPlot, rdma-core, SQLite and zstd.</p>")
            .arg(QStringLiteral(IBSCOPE_VERSION), QLatin1String(qVersion())));
}

void showKeys(QWidget* window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(About::tr("Keyboard Shortcuts"));
    dialog.resize(460, 560);
    auto* list = new QTreeWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setHeaderLabels({About::tr("Action"), About::tr("Keys")});
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    QList<QStringList> rows;
    for (const QAction* action : window->findChildren<QAction*>()) {
        const QStringList row{action->text().remove(u'&').remove(u'…'),
                              QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)};
        if (!row.last().isEmpty() && !rows.contains(row))
            list->addTopLevelItem(new QTreeWidgetItem(rows.emplace_back(row)));
    }
    list->sortItems(0, Qt::AscendingOrder);
    (new QVBoxLayout(&dialog))->addWidget(list);
    dialog.exec();
}

} // namespace ibscope
