// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/controls.h"
#include "gui/core/format.h"
#include "gui/details/tablepanel.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace ibscope {
namespace {

/// Every counter of the sweeps, for one port.
class CountersPanel : public TablePanel {
    Q_DECLARE_TR_FUNCTIONS(CountersPanel)

public:
    explicit CountersPanel(Workspace& workspace) : TablePanel(workspace, tr("Counters"))
    {
        table().setObjectName("countersTable");
        auto* footer = new QHBoxLayout;
        footer->addWidget(m_note, 1);
        footer->addWidget(m_reset);
        static_cast<QBoxLayout*>(layout())->addLayout(footer);
        m_reset->setObjectName("resetSaturated");
        m_reset->hide();
        connect(m_reset, &QToolButton::clicked, this, [this] { requestReset(m_saturated); });
        connect(&table(), &CellView::rowActivated, this, [this](int row) { chart(allCounters[row]); });
        connect(&table(), &SmallTable::menuOpening, this, [this](QMenu* menu, int row) {
            if (row < 0)
                return;
            const Counter counter = allCounters[row];
            menu->addAction(tr("C&hart %1").arg(quantityName(counter)), this, [this, counter] { chart(counter); });
            menu->addAction(tr("&Reset %1…").arg(quantityName(counter)), this,
                            [this, counter] { requestReset({counter}); })
                ->setEnabled(this->workspace().state()->live);
        });
    }

    bool appliesTo(const Selection& selection, const Topology& topology) const override
    {
        return !selection.node ||
               (!topology.node(*selection.node).isSwitch() && portsOf(selection, topology).size() == 1);
    }

protected:
    TableContent contentOf(const Selection& selection, const Frame& frame) const override
    {
        TableContent content{columns(), {}};
        if (const PortIndex port = portOf(selection); hasCounters(frame, port)) {
            for (const Counter counter : allCounters)
                content.rows.push_back(counterRow(frame, port, counter));
        }
        return content;
    }

    void refreshed(const Frame* frame) override
    {
        m_port = frame ? portOf(workspace().selection()) : noPort;
        const bool counted = frame && hasCounters(*frame, m_port);
        m_saturated.clear();
        for (const Counter counter : allCounters) {
            if (counted && frame->sample(m_port, counter).state == SampleState::Saturated)
                m_saturated.emplace_back(counter);
        }
        if (frame && !frame->sweep())
            table().setEmptyText(workspace().state()->live ? tr("Waiting for the first sweep.")
                                                           : tr("This file holds no counters."));
        m_note->setText(
            counted
                ? tr("Totals count from %1. Double-click a counter to chart it.").arg(dateTimeText(frame->baseline()))
                : QString());
        m_reset->setVisible(!m_saturated.empty() && workspace().state()->live);
        m_reset->setText(m_saturated.size() == 1 ? tr("Reset %1…").arg(quantityName(m_saturated.front()))
                                                 : tr("Reset the Saturated Counters…"));
    }

private:
    PortIndex portOf(const Selection& selection) const { return portsOf(selection, *workspace().topology()).front(); }

    static bool hasCounters(const Frame& frame, PortIndex port)
    {
        return frame.sweep() && port < frame.topology()->ports().size();
    }

    static std::vector<TableColumn> columns()
    {
        return {
            {tr("Counter")},
            {tr("Value"), plainToolTip(tr("Exactly what the device reports. Data counters count 4-byte words.")), true},
            {tr("Amount"), plainToolTip(tr("Data in bytes, in steps of 1024; counts in steps of 1000.")), true},
            {tr("Rate"), plainToolTip(tr("Between the last two replies.")), true},
            {tr("Since baseline"), plainToolTip(tr("Growth since the baseline, carried on across resets.")), true},
            {tr("State")}};
    }

    static TableRow counterRow(const Frame& frame, PortIndex port, Counter counter)
    {
        const Sample sample = frame.sample(port, counter);
        const Unit unit = wideField(counter).unit;
        const auto rate = frame.rate(port, counter);
        const auto total = frame.total(port, counter);
        const bool known = hasValue(sample.state);

        TableCell grown = exactCell(totalText(total, unit), total ? std::optional(total->value) : std::nullopt);
        grown.toolTip = total ? plainToolTip(countText(total->value)) : QString();
        if (isError(counter) && total && total->value > 0) {
            grown.color = theme::severityColor(Severity::Error);
            grown.bold = true;
        }
        TableCell state{.text = stateText(sample.state),
                        .value = std::string(sampleStateName(sample.state)),
                        .toolTip = plainToolTip(stateExplanation(sample.state))};
        if (sample.state == SampleState::Saturated)
            state.icon = theme::icon(theme::Icon::Warning);
        else
            state.color = theme::mutedText();
        TableCell perSecond = numberCell(rateText(rate, unit), rate);
        if (unit == Unit::Words)
            perSecond.bar = frame.load(port, counter);
        // As text, because a bare number would not say that data is counted in words.
        perSecond.value.reset();
        return {
            {{.text = quantityName(counter), .toolTip = quantityToolTip(counter)},
             exactCell(known ? sampleText(sample) : missingText(), known ? std::optional(sample.value) : std::nullopt),
             {.text = known ? amountText(sample.value, unit) : missingText()},
             perSecond,
             grown,
             state}};
    }

    void chart(Counter counter) { emit workspace().detailsRequested(Selection::ofPort(m_port), {counter}); }
    void requestReset(const std::vector<Quantity>& counters)
    {
        emit workspace().resetRequested({m_port}, std::vector(counters));
    }

    QLabel* m_note = makeShrinkable(theme::mutedLabel());
    QToolButton* m_reset = makeButton(theme::Icon::Refresh, tr("Reset the Saturated Counters…"));
    PortIndex m_port = noPort;
    std::vector<Quantity> m_saturated;
};

const PartRegistration countersPanelRegistration(10, [](Workspace& workspace) -> DetailsPanel* {
    return new CountersPanel(workspace);
});

} // namespace
} // namespace ibscope
