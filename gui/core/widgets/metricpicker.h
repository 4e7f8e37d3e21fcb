// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/widgets/metricdialog.h"

#include <QComboBox>

namespace ibscope {

/// Chooses one metric. It lists the usual ones and the last few others; its last entry, or typing, searches them all.
class MetricPicker : public QComboBox {
    Q_OBJECT

public:
    struct Entry {
        Measurement measurement;
        /// Empty for the metric's own.
        QString title;
    };

    /// The first of `usual` is chosen. `purpose` is what screen readers say.
    MetricPicker(const QString& purpose, const std::vector<Entry>& usual, MetricOffer offer = {});

    const Measurement& chosen() const { return m_chosen; }
    void choose(Measurement measurement);
    /// Chooses what the settings hold under `key`, and keeps every later choice there.
    void remember(const QString& key);

    /// Lists choices that are no metric before the metrics. Call it once.
    void setModes(const QStringList& titles);
    /// By position among the modes. Any other number goes back to the chosen metric.
    void chooseMode(int mode);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    void showPopup() override;
    void hidePopup() override;

signals:
    void chosenChanged(const ibscope::Measurement& measurement);
    /// -1 for a metric.
    void modeChanged(int mode);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addEntry(const Entry& entry);
    void takeIndex(int index);
    void search(const QString& typed);
    void enableSearchEntry(bool enabled);

    MetricOffer m_offer;
    /// They follow the modes, and the entry that searches follows them.
    std::vector<Measurement> m_listed;
    std::size_t m_usualCount;
    Measurement m_chosen;
    int m_modeCount = 0;
    int m_mode = -1;
    bool m_choosing = false;
};

} // namespace ibscope
