// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/writes/resetdialog.h"

#include "catalog/layouts.h"
#include "gui/core/text/format.h"
#include "gui/tables/fieldrows.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace ibscope {
namespace {

/// Names only the rows in sight, so that a whole fabric can be listed.
class ResetPortsModel : public QAbstractListModel {
public:
    ResetPortsModel(TopologyPtr topology, std::vector<PortIndex> ports, QObject* parent)
        : QAbstractListModel(parent), m_topology(std::move(topology)), m_ports(std::move(ports))
    {
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_ports.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::DisplayRole ? portText(*m_topology, m_ports[static_cast<std::size_t>(index.row())])
                                       : QVariant();
    }

private:
    TopologyPtr m_topology;
    std::vector<PortIndex> m_ports;
};

} // namespace

ResetDialog::ResetDialog(Workspace& workspace, const std::vector<PortIndex>& ports,
                         const std::vector<Quantity>& counters, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_firstPort(portText(*workspace.topology(), ports.front())),
      m_portCount(ports.size()),
      m_group(new QComboBox),
      m_preset(new QComboBox),
      m_list(new QListWidget),
      m_readFirst(new QCheckBox(tr("Read them &first, so that the history misses nothing"))),
      m_allowWrites(new QCheckBox(tr("Allow &writes to this fabric"))),
      m_summary(theme::plainLabel())
{
    setWindowTitle(tr("Reset Counters"));

    m_readFirst->setChecked(true);
    m_allowWrites->setObjectName(QStringLiteral("resetAllowWrites"));
    m_allowWrites->setVisible(false);
    m_summary->setObjectName(QStringLiteral("resetSummary"));
    m_summary->setWordWrap(true);
    QLabel* advice =
        theme::mutedLabel(tr("A reset cannot be undone, and every other tool that reads these counters loses them too. "
                             "A baseline makes this window count from now and writes nothing."));
    advice->setWordWrap(true);

    auto* columns = new QHBoxLayout;
    columns->addWidget(createPortList(ports), 2);
    columns->addLayout(createChoices(), 3);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_summary, advice, m_readFirst, m_allowWrites, createButtons()})
        layout->addWidget(widget);
    m_allowWrites->setVisible(!workspace.schedule().allowWrites);
    resize(660, 560);

    if (const auto* field = counters.empty() ? nullptr : std::get_if<FieldRef>(&counters.front())) {
        if (field->attribute != mainLayoutOf(field->attribute))
            addGroups(*m_group, {field->attribute});
        m_group->setCurrentIndex(m_group->findData(static_cast<int>(field->attribute)));
    }
    offerGroup();
    if ((counters.size() == 1 || counters.size() != m_offered.size()) && !m_wholeOnly)
        tick([&](const Quantity& counter) { return std::ranges::find(counters, counter) != counters.end(); });

    connect(m_group, &QComboBox::currentIndexChanged, this, &ResetDialog::offerGroup);
    connect(m_preset, &QComboBox::currentIndexChanged, this, &ResetDialog::applyPreset);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_preset->setCurrentIndex(Chosen);
        if (m_wholeOnly)
            tick([ticked = item->checkState() == Qt::Checked](const Quantity&) { return ticked; });
        summarize();
    });
    connect(m_allowWrites, &QCheckBox::toggled, this, [this](bool allowed) {
        Schedule schedule = m_workspace.schedule();
        schedule.allowWrites = allowed;
        m_workspace.setSchedule(schedule);
    });
    connect(&workspace, &Workspace::scheduleChanged, this, &ResetDialog::summarize);
    connect(&workspace, &Workspace::sourceChanged, this, &QDialog::reject);
}

std::vector<Quantity> ResetDialog::counters() const
{
    std::vector<Quantity> ticked;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            ticked.push_back(m_offered[static_cast<std::size_t>(row)]);
    }
    return ticked;
}

bool ResetDialog::readsFirst() const
{
    return m_readFirst->isChecked();
}

QWidget* ResetDialog::createPortList(const std::vector<PortIndex>& ports)
{
    auto* view = new QListView;
    view->setAccessibleName(tr("Ports to reset"));
    view->setUniformItemSizes(true);
    view->setSelectionMode(QAbstractItemView::NoSelection);
    view->setModel(new ResetPortsModel(m_workspace.topology(), ports, view));
    return view;
}

QLayout* ResetDialog::createChoices()
{
    m_group->addItem(tr("Counters of the sweeps, at both widths"));
    std::vector<AttributeId> groups = counterGroups();
    std::erase_if(groups, [](AttributeId id) { return attribute(id).madClass != MadClass::Performance; });
    addGroups(*m_group, groups);
    m_group->setAccessibleName(tr("Group to reset"));
    m_preset->addItems({tr("All"), tr("Errors only"), tr("Traffic only"), tr("Those ticked")});
    m_preset->setAccessibleName(tr("Which counters to reset"));
    m_list->setAccessibleName(tr("Counters to reset"));
    auto* form = new QFormLayout;
    form->addRow(tr("&Group:"), m_group);
    form->addRow(tr("C&ounters:"), m_preset);
    auto* column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(m_list, 1);
    return column;
}

QWidget* ResetDialog::createButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* baseline = buttons->addButton(tr("Set &Baseline Instead"), QDialogButtonBox::ActionRole);
    baseline->setObjectName(QStringLiteral("baselineInstead"));
    m_reset = buttons->addButton(tr("&Reset Counters"), QDialogButtonBox::DestructiveRole);
    m_reset->setObjectName(QStringLiteral("confirmReset"));
    // Enter must never be what clears a counter.
    m_reset->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    connect(m_reset, &QPushButton::clicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(baseline, &QPushButton::clicked, this, [this] {
        m_workspace.setBaseline();
        reject();
    });
    return buttons;
}

void ResetDialog::offerGroup()
{
    m_offered.assign(allCounters.begin(), allCounters.end());
    m_wholeOnly = false;
    if (const auto id = chosenGroup(*m_group)) {
        const std::vector<std::size_t> fields = counterFields(attribute(*id));
        m_wholeOnly = !encodeReset(attribute(*id), std::span(fields).first(1));
        m_offered.clear();
        for (const std::size_t field : fields)
            m_offered.emplace_back(fieldRef(*id, field));
    }
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Quantity& counter : m_offered) {
        auto* item = new QListWidgetItem(quantityName(counter), m_list);
        item->setToolTip(quantityToolTip(counter));
        item->setCheckState(Qt::Unchecked);
    }
    m_preset->setCurrentIndex(Chosen);
    m_preset->setEnabled(!m_wholeOnly);
    summarize();
}

void ResetDialog::applyPreset()
{
    const int preset = m_preset->currentIndex();
    if (preset == Chosen)
        return;
    tick([preset](const Quantity& counter) {
        const Unit unit = fieldOf(counter).unit;
        return preset == All ||
               (preset == Errors ? unit == Unit::Events : unit == Unit::Words || unit == Unit::Packets);
    });
}

void ResetDialog::tick(const std::function<bool(const Quantity&)>& wanted)
{
    const QSignalBlocker quiet(m_list);
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setCheckState(wanted(m_offered[static_cast<std::size_t>(row)]) ? Qt::Checked
                                                                                          : Qt::Unchecked);
    m_list->viewport()->update();
    summarize();
}

void ResetDialog::summarize()
{
    constexpr qsizetype mostNamed = 4;
    QStringList names;
    for (const Quantity& counter : counters())
        names << quantityName(counter);
    const bool named = names.size() <= mostNamed;
    const QString which = named ? names.join(QStringLiteral(", ")) : QString::number(names.size());
    QString summary = m_portCount == 1
                          ? (named ? tr("This clears %1 on %2.") : tr("This clears the %1 counters ticked on %2."))
                                .arg(which, m_firstPort)
                          : (named ? tr("This clears %1 on the %2 ports listed.")
                                   : tr("This clears the %1 counters ticked on the %2 ports listed."))
                                .arg(which, countText(m_portCount));
    if (m_wholeOnly)
        summary += u' ' + tr("This group can only be cleared as a whole, in whichever layout a port has.");
    if (!m_workspace.schedule().allowWrites)
        summary += u' ' + tr("Writes are switched off.");
    m_summary->setText(names.isEmpty() ? tr("Tick the counters to clear.") : summary);
    m_reset->setEnabled(!names.isEmpty() && m_workspace.schedule().allowWrites);
}

} // namespace ibscope
