// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/style/theme.h"

#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace ibscope {

/// One message across the top of the pages, with what can be done about it.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    explicit MessageBar(const char* objectName, QWidget* parent = nullptr);

    /// `text` is plain. Each action becomes a button.
    void showMessage(Severity severity, const QString& text, const QList<QAction*>& actions = {});
    /// For news that needs no answer: it goes after a while.
    void showBriefly(const QString& text);
    QString text() const;

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity = Severity::Info;
    QLabel* m_text;
    QHBoxLayout* m_buttons;
    QTimer m_expiry;
};

} // namespace ibscope
