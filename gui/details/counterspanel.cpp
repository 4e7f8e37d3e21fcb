// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/counterspanel.h"

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/portchoice.h"
#include "gui/core/workspace/sourcecontent.h"
#include "gui/details/tablepanel.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace ibscope {
namespace {

/// The port's sample in the last sweep by `frame` in which it gave one.
std::optional<PortSample> lastSampleOf(const History& history, PortIndex port, const Frame& frame,
                                       const std::stop_token& stop)
{
    const Time now = frame.sweep()->finished;
    // The whole history is searched only if its end has nothing.
    for (const Time from : {now - std::chrono::minutes(5), Time::min()}) {
        const auto samples = history.samples({port, Counter::SymbolErrors}, {from, now}, stop);
        if (!samples)
            break;
        const auto last = std::find_if(samples->rbegin(), samples->rend(),
                                       [](const Sample& sample) { return hasValue(sample.state); });
        const auto started = last == samples->rend() ? std::nullopt : history.sweepBefore(last->time + Duration(1));
        if (!started)
            continue;
        std::optional<PortSample> found;
        const auto replayed = history.replayPorts({*started, *started}, {&port, 1}, [&](const Update& update) {
            if (const auto* sweep = std::get_if<SweepPtr>(&update))
                found = (*sweep)->ports[port];
            return true;
        });
        return replayed ? found : std::nullopt;
    }
    return std::nullopt;
}

/// Every counter of the sweeps, for one port.
class CountersPanel : public TablePanel {
    Q_DECLARE_TR_FUNCTIONS(CountersPanel)

public:
    CountersPanel(Workspace& workspace, PortChoice& choice) : TablePanel(workspace, tr("Counters")), m_choice(choice)
    {
        table().setObjectName("countersTable");
        auto* bar = new QHBoxLayout;
        bar->addWidget(choice.makeList(this));
        bar->addWidget(m_note, 1);
        bar->addWidget(m_reset);
        static_cast<QBoxLayout*>(layout())->insertLayout(0, bar);
        m_reset->setObjectName("resetSaturated");
        m_reset->hide();
        connect(&choice, &PortChoice::changed, this, [this] {
            refreshSoon();
            m_search.cancel();
            m_searched.reset();
            m_lastSample.reset();
        });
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

    bool appliesTo(const Selection&, const Topology&) const override
    {
        return m_choice.port() != noPort && sourceHasCounters(workspace());
    }

protected:
    TableContent contentOf(const Selection&, const Frame& frame) const override
    {
        TableContent content{columns(), {}};
        if (const PortIndex port = m_choice.port(); hasCounters(frame, port)) {
            for (const Counter counter : allCounters)
                content.rows.push_back(counterRow(frame, port, counter));
        }
        return content;
    }

    void refreshed(const Frame* frame) override
    {
        m_port = frame ? m_choice.port() : noPort;
        const bool counted = frame && hasCounters(*frame, m_port);
        if (counted && isSkipped(*frame, m_port))
            findLastSample();
        m_saturated.clear();
        for (const Counter counter : allCounters) {
            if (counted && frame->sample(m_port, counter).state == SampleState::Saturated)
                m_saturated.emplace_back(counter);
        }
        if (frame && !frame->sweep())
            table().setEmptyText(workspace().state()->live ? tr("Waiting for the first sweep.")
                                                           : tr("This file holds no counters."));
        m_note->setText(counted ? tr("The counters of %1. Totals count from %2. Double-click a counter to chart it.")
                                      .arg(portText(*frame->topology(), m_port), dateTimeText(frame->baseline()))
                                : QString());
        m_reset->setVisible(!m_saturated.empty() && workspace().state()->live);
        m_reset->setText(m_saturated.size() == 1 ? tr("Reset %1…").arg(quantityName(m_saturated.front()))
                                                 : tr("Reset the Saturated Counters…"));
    }

private:
    static bool hasCounters(const Frame& frame, PortIndex port)
    {
        return frame.sweep() && port < frame.topology()->ports().size();
    }

    /// A port that is down is read in some sweeps only, or in none.
    static bool isSkipped(const Frame& frame, PortIndex port)
    {
        return !frame.topology()->port(port).linked() &&
               frame.sample(port, Counter::SymbolErrors).state == SampleState::NoReply;
    }

    void findLastSample()
    {
        const FramePtr& frame = workspace().frame();
        if (std::exchange(m_searched, frame->time()) == frame->time())
            return;
        m_search.run([history = workspace().history(), port = m_port,
                      frame](const std::stop_token& stop) { return lastSampleOf(*history, port, *frame, stop); },
                     [this](const std::optional<PortSample>& found) {
                         if (std::exchange(m_lastSample, found) != found)
                             refreshSoon();
                     });
    }

    static TableCell stateCell(const Sample& sample, bool widthsDiffer, std::optional<Duration> age)
    {
        std::vector<Phrase> words;
        QStringList explanations{stateExplanation(sample.state)};
        if (!age || sample.state != SampleState::Valid)
            words.push_back(age && sample.state == SampleState::NoReply ? phrase("port down")
                                                                        : statePhrase(sample.state));
        if (widthsDiffer) {
            words.push_back(phrase("widths differ"));
            explanations << widthsExplanation();
        }
        if (age && hasValue(sample.state)) {
            words.push_back(phrase("read {} earlier", durationPhrase(std::chrono::round<std::chrono::seconds>(*age))));
            explanations << tr("The port is down. This is its last value, of %1.").arg(dateTimeText(sample.time));
        }
        TableCell cell{.text = std::move(words), .toolTip = plainToolTip(explanations.join(u' ').trimmed())};
        if (sample.state == SampleState::Saturated || sample.state == SampleState::Unreliable)
            cell.icon = theme::icon(theme::Icon::Warning);
        else if (widthsDiffer)
            cell.icon = theme::icon(theme::Icon::Info);
        else
            cell.color = theme::mutedText();
        return cell;
    }

    static std::vector<TableColumn> columns()
    {
        return {
            {phrase("Counter")},
            {phrase("Value"), plainToolTip(tr("Exactly what the device reports. Data counters count 4-byte words.")),
             true},
            {phrase("Amount"), plainToolTip(tr("Data in bytes, in steps of 1024; counts in steps of 1000.")), true},
            {phrase("Rate"), plainToolTip(tr("Between the last two replies.")), true},
            {phrase("Since baseline"), plainToolTip(tr("Growth since the baseline, carried on across resets.")), true},
            {phrase("State")}};
    }

    TableRow counterRow(const Frame& frame, PortIndex port, Counter counter) const
    {
        const bool skipped = isSkipped(frame, port);
        const bool remembered = skipped && m_lastSample && m_lastSample->errorTime <= frame.time();
        const Sample sample = remembered ? (*m_lastSample)[counter] : frame.sample(port, counter);
        const TableCell state =
            stateCell(sample, remembered ? m_lastSample->widthsDifferIn(counter) : widthsDifferIn(frame, port, counter),
                      skipped ? std::optional(frame.time() - sample.time) : std::nullopt);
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
        TableCell perSecond = numberCell(rateText(rate, unit), rate);
        if (unit == Unit::Words)
            perSecond.bar = frame.load(port, counter);
        // As text, because a bare number would not say that data is counted in words.
        perSecond.text = ratePhrase(rate, unit);
        perSecond.value.reset();
        return {
            {{.text = wideField(counter).name, .toolTip = quantityToolTip(counter)},
             exactCell(known ? sampleText(sample) : missingText(), known ? std::optional(sample.value) : std::nullopt),
             {.text = known ? atLeastPhrase(amountPhrase(sample.value, unit), sample.state == SampleState::Saturated)
                            : missingPhrase()},
             perSecond,
             grown,
             state}};
    }

    void chart(Counter counter) { emit workspace().detailsRequested(Selection::ofPort(m_port), {counter}); }
    void requestReset(const std::vector<Quantity>& counters)
    {
        emit workspace().resetRequested({m_port}, std::vector(counters));
    }

    PortChoice& m_choice;
    QLabel* m_note = makeShrinkable(theme::mutedLabel());
    QToolButton* m_reset = makeButton(theme::Icon::Refresh, tr("Reset the Saturated Counters…"));
    PortIndex m_port = noPort;
    std::vector<Quantity> m_saturated;
    /// Of the selected port, as found for the frame of `m_searched`.
    std::optional<PortSample> m_lastSample;
    std::optional<Time> m_searched;
    BackgroundJob m_search;
};

} // namespace

DetailsPanel* createCountersPanel(Workspace& workspace, PortChoice& choice)
{
    return new CountersPanel(workspace, choice);
}

} // namespace ibscope
