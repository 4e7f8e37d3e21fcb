// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/connect/connectdialog.h"

#include "agent/remoteshell.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace ibscope {

namespace {

constexpr qsizetype mostRecentHosts = 10;
constexpr QLatin1String recentHostsKey("connect/recent");
constexpr QLatin1String recentHostKey("host");
constexpr QLatin1String recentCommandKey("command");
constexpr QLatin1String recentAdapterKey("adapter");
constexpr QLatin1String recentPortKey("port");

QComboBox* makeEditableChoice(const QString& placeholder)
{
    auto* choice = new QComboBox;
    choice->setEditable(true);
    choice->setInsertPolicy(QComboBox::NoInsert);
    // Completion would turn "mgmt1" into "mgmt12", or add --allow-writes, unasked.
    choice->setCompleter(nullptr);
    choice->setMinimumContentsLength(46);
    choice->lineEdit()->setPlaceholderText(placeholder);
    return choice;
}

} // namespace

ConnectDialog::ConnectDialog(QWidget* parent)
    : QDialog(parent),
      m_host(makeEditableChoice(tr("user@host, or a name from your ssh configuration"))),
      m_command(makeEditableChoice(tr("Automatic"))),
      m_adapter(new QLineEdit),
      m_port(new QSpinBox),
      m_problem(theme::plainLabel())
{
    setWindowTitle(tr("Connect to Host"));
    m_host->setObjectName(QStringLiteral("host"));
    m_command->setObjectName(QStringLiteral("agentCommand"));
    m_problem->setObjectName(QStringLiteral("problem"));
    m_command->addItems(
        {QString(), QStringLiteral("sudo -n ibscope-agent"), QStringLiteral("sudo -n ibscope-agent --allow-writes")});
    m_adapter->setPlaceholderText(tr("The first with an active InfiniBand port"));
    m_port->setRange(0, 254);
    m_port->setSpecialValueText(tr("Automatic"));
    m_problem->setWordWrap(true);
    m_problem->hide();

    QLabel* hint = theme::mutedLabel(tr("The agent needs the adapter's umad device, which usually takes sudo. With no "
                                        "host, the command runs on this computer."));
    hint->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Connect"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ConnectDialog::reject);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Host:"), m_host);
    form->addRow(tr("Agent co&mmand:"), m_command);
    form->addRow(QString(), hint);
    form->addRow(tr("&Adapter:"), m_adapter);
    form->addRow(tr("&Port:"), m_port);
    form->addRow(m_problem);
    form->addRow(buttons);

    for (const QVariant& entry : QSettings().value(recentHostsKey).toList()) {
        m_recent << entry.toMap();
        m_host->addItem(m_recent.last().value(recentHostKey).toString());
    }
    showRecent(m_host->currentText());
    connect(m_host, &QComboBox::currentTextChanged, this, &ConnectDialog::showRecent);
    m_host->lineEdit()->selectAll();
}

SourceSpec ConnectDialog::appliedTo(const SourceSpec& current) const
{
    SourceSpec spec{.kind = SourceSpec::Kind::Agent, .nameMap = current.nameMap};
    spec.usualCollector = current.usualCollector;
    spec.noAttach = current.noAttach;
    spec.sshHost = m_host->currentText().trimmed().toStdString();
    spec.agentCommand = m_command->currentText().trimmed().toStdString();
    spec.adapter.adapter = m_adapter->text().trimmed().toStdString();
    if (m_port->value() != 0)
        spec.adapter.port = static_cast<std::uint8_t>(m_port->value());
    const bool wasReal = current.kind == SourceSpec::Kind::Adapter || current.kind == SourceSpec::Kind::Agent;
    if (wasReal && current.sshHost == spec.sshHost)
        spec.poller = current.poller;
    return spec;
}

void ConnectDialog::showProblem(const QString& text)
{
    m_problem->setText(text);
    m_problem->show();
}

void ConnectDialog::accept()
{
    const SourceSpec spec = appliedTo({});
    if (const auto checked = checkAgentAddress({spec.sshHost, spec.agentCommand}); !checked) {
        showProblem(toQString(checked.error().message));
        m_host->setFocus();
        return;
    }
    remember();
    QDialog::accept();
}

void ConnectDialog::showRecent(const QString& host)
{
    for (const QVariantMap& entry : std::as_const(m_recent)) {
        if (host.isEmpty() || entry.value(recentHostKey).toString() != host)
            continue;
        m_command->setCurrentText(entry.value(recentCommandKey).toString());
        m_adapter->setText(entry.value(recentAdapterKey).toString());
        m_port->setValue(entry.value(recentPortKey).toInt());
    }
}

void ConnectDialog::remember()
{
    const QString host = m_host->currentText().trimmed();
    if (host.isEmpty())
        return;
    QVariantList entries{QVariantMap{{recentHostKey, host},
                                     {recentCommandKey, m_command->currentText()},
                                     {recentAdapterKey, m_adapter->text()},
                                     {recentPortKey, m_port->value()}}};
    for (const QVariantMap& entry : std::as_const(m_recent)) {
        if (entry.value(recentHostKey).toString() != host && entries.size() < mostRecentHosts)
            entries << entry;
    }
    QSettings().setValue(recentHostsKey, entries);
}

} // namespace ibscope
