// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/metric.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace ibscope {

/// Edits thresholds, a row each. They come and go as lines of a thresholds file.
class ThresholdList : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdList(const QStringList& lines, QWidget* parent = nullptr);

    /// Empty if every row has a number that suits it.
    QString problem() const;
    /// Without the rows that have none.
    QStringList lines() const;

private:
    struct Row {
        QWidget* widget;
        Measurement measurement;
        /// Its data is the sign of the line.
        QComboBox* relation;
        QLineEdit* value;

        /// Empty if the number does not suit.
        QString line() const;
    };

    Row addRow(const Measurement& measurement);
    void addLine(const QString& line);

    QVBoxLayout* m_layout = nullptr;
    std::vector<Row> m_rows;
};

} // namespace ibscope
