// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/source/startpage.h"

#include "gui/connect/connectdialog.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/filedialogs.h"
#include "gui/window/source/adapterdialog.h"
#include "gui/window/source/recentsources.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace ibscope {

StartPage::StartPage(Workspace& workspace, QWidget* window, const QString& title, const QString& explanation)
    : QDialog(window), m_list(new QTreeWidget)
{
    setObjectName("startPage");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    resize(820, 400);
    m_list->setObjectName("recentSources");
    m_list->setAccessibleName(tr("Recent sources"));
    m_list->setHeaderLabels({tr("Recent sources"), tr("Kind")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_open = buttons->addButton(tr("&Open"), QDialogButtonBox::ActionRole);
    m_forget = buttons->addButton(tr("&Remove from the List"), QDialogButtonBox::ResetRole);
    m_forget->setObjectName("forgetSource");
    m_forget->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_open, &QPushButton::click);
    connect(m_open, &QPushButton::clicked, this, [this] {
        if (const SourceSpec* spec = currentSource())
            choose(*spec);
    });
    connect(m_forget, &QPushButton::clicked, this, [this] {
        if (const SourceSpec* spec = currentSource())
            forgetSource(*spec);
        listRecent();
    });

    QLabel* note = theme::mutedLabel(explanation);
    note->setWordWrap(true);
    auto* choices = new QHBoxLayout;
    choices->addWidget(m_list, 1);
    choices->addLayout(makeButtons(workspace));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choices, 1);
    layout->addWidget(note);
    layout->addWidget(buttons);
    // Only now is it in the dialog, which would otherwise give Enter to the first button.
    m_open->setDefault(true);
    listRecent();
    m_list->setFocus();
}

QLayout* StartPage::makeButtons(Workspace& workspace)
{
    using Kind = SourceSpec::Kind;
    auto* layout = new QVBoxLayout;
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        layout->addWidget(button);
    };
    add("startHere", tr("&This Host's Fabric"), [this] { choose({}); });
    add("startAdapter", tr("Choose &Adapter…"), [this, &workspace] {
        if (AdapterDialog dialog(workspace, this); dialog.exec() == QDialog::Accepted)
            choose({.adapter = dialog.choice()});
    });
    add("startHost", tr("Connect to &Host…"), [this] {
        if (ConnectDialog dialog(this); dialog.exec() == QDialog::Accepted)
            choose(dialog.appliedTo({}));
    });
    add("startFile", tr("Open &File…"), [this] {
        if (const auto path = chooseFileToOpen(this, tr("Open a Recording, a Topology or an ibdiagnet Dump")))
            choose({.kind = Kind::File, .file = *path});
    });
    add("startDemo", tr("Simulated &Demo"), [this] { choose({.kind = Kind::Simulation, .simulate = "demo"}); });
    layout->addStretch();
    return layout;
}

void StartPage::listRecent()
{
    m_recent = recentSources();
    m_list->clear();
    for (const SourceSpec& spec : m_recent) {
        auto* item = new QTreeWidgetItem(m_list, {sourceTitle(spec), sourceKindText(spec)});
        item->setToolTip(0, plainToolTip(argumentsOfSource(spec).join(u'\n')));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_open->setEnabled(!m_recent.empty());
    m_forget->setEnabled(!m_recent.empty());
}

const SourceSpec* StartPage::currentSource() const
{
    const int row = m_list->currentIndex().row();
    return row < 0 ? nullptr : &m_recent[std::size_t(row)];
}

void StartPage::choose(const SourceSpec& spec)
{
    // It is deleted only afterwards, since a receiver may run an event loop to ask a question.
    hide();
    emit chosen(spec);
    deleteLater();
}

} // namespace ibscope
