// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/diff/diffsidepicker.h"

#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/filedialogs.h"
#include "gui/core/widgets/timefield.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace ibscope {
namespace {

TimeField* makeDiffTimeField(const Workspace& workspace)
{
    const auto& span = workspace.state()->span;
    return span ? new TimeField(workspace.cursor().value_or(span->range.from), span->range)
                : new TimeField(workspace.present(), {});
}

} // namespace

DiffSidePicker::DiffSidePicker(Workspace& workspace, const QString& title, bool startsWithFile)
    : QGroupBox(title),
      m_workspace(workspace),
      m_kind(new QComboBox),
      m_path(new QLineEdit),
      m_browse(new QToolButton),
      m_atTime(new QCheckBox(tr("As it was at"))),
      m_time(makeDiffTimeField(workspace))
{
    m_kind->addItems({tr("The open fabric"), tr("A file")});
    m_kind->setCurrentIndex(startsWithFile ? 1 : 0);
    m_kind->setAccessibleName(tr("%1: source").arg(title));
    m_path->setAccessibleName(tr("%1: file").arg(title));
    m_browse->setIcon(theme::icon(theme::Icon::Open));
    m_browse->setToolTip(tr("Choose a topology file or a recording"));
    m_browse->setAccessibleName(tr("%1: choose a file").arg(title));
    m_atTime->setAccessibleName(tr("%1: at a time").arg(title));
    m_time->setAccessibleName(tr("%1: time").arg(title));

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_kind, 0, 0);
    layout->addWidget(m_path, 0, 1);
    layout->addWidget(m_browse, 0, 2);
    layout->addWidget(m_atTime, 1, 0);
    layout->addWidget(m_time, 1, 1, 1, 2);
    layout->setColumnStretch(1, 1);
    if (startsWithFile)
        setFocusProxy(m_path);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &DiffSidePicker::changed);
    connect(m_path, &QLineEdit::editingFinished, this, &DiffSidePicker::changed);
    connect(m_atTime, &QCheckBox::toggled, this, &DiffSidePicker::changed);
    connect(m_time, &QLineEdit::editingFinished, this, [this] {
        // Shows which day was understood.
        if (const auto time = m_time->time())
            m_time->setText(dateTimeText(*time));
        emit changed();
    });
    connect(m_browse, &QToolButton::clicked, this, &DiffSidePicker::browse);
    connect(this, &DiffSidePicker::changed, this, &DiffSidePicker::updateControls);
    updateControls();
}

bool DiffSidePicker::isFile() const
{
    return m_kind->currentIndex() == 1;
}

bool DiffSidePicker::isLiveNow() const
{
    return !isFile() && !m_atTime->isChecked() && m_workspace.state()->live;
}

DiffSidePicker::Loader DiffSidePicker::loader() const
{
    const auto time = m_atTime->isChecked() ? m_time->time() : std::nullopt;
    if (m_atTime->isChecked() && !time) {
        return [advice = TimeField::advice().toStdString()](std::vector<std::string>&) -> Result<FabricState> {
            return failure("{}", advice);
        };
    }
    if (isFile() ? m_path->text().isEmpty() : !m_workspace.history())
        return {};
    if (isFile()) {
        return [path = toPath(m_path->text()), time, state = m_workspace.state()](std::vector<std::string>& warnings) {
            return readFabricState(path, time, state->names, warnings);
        };
    }
    return [history = m_workspace.history(), time](std::vector<std::string>&) {
        return fabricStateAt(*history, time.value_or(Time::max()));
    };
}

void DiffSidePicker::browse()
{
    const auto path = chooseFileToOpen(this, tr("Compare with a Topology File or a Recording"));
    if (!path)
        return;
    m_path->setText(pathText(*path));
    const QSignalBlocker once(m_kind);
    m_kind->setCurrentIndex(1);
    emit changed();
}

void DiffSidePicker::updateControls()
{
    m_path->setEnabled(isFile());
    m_path->setPlaceholderText(isFile() ? tr("Topology file or recording") : QString());
    m_time->setEnabled(m_atTime->isChecked());
}

} // namespace ibscope
