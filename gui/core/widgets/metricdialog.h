// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/metric.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace ibscope {

struct MetricOffer {
    /// Null accepts all.
    std::function<bool(const Metric&)> accepts;
    /// Whether the user also chooses among a counter's measures. Otherwise it comes in its first.
    bool withMeasure = false;
};

/// All metrics by group, with a search over their names and meanings.
class MetricDialog : public QDialog {
    Q_OBJECT

public:
    /// Returns at once. `take` is called if a metric is chosen. `typed` starts the search.
    static void ask(QWidget* parent, const MetricOffer& offer, std::function<void(const Measurement&)> take,
                    const QString& typed = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MetricDialog(QWidget* parent, MetricOffer offer);

    void listMatches();
    void showCurrent();
    /// Null on a group's heading.
    const Metric* current() const;

    MetricOffer m_offer;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLabel* m_meaning;
    QComboBox* m_measure;
    QPushButton* m_choose = nullptr;
};

} // namespace ibscope
