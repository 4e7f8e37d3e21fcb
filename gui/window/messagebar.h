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
    /// Lays it over the bottom edge of `window`, so that nothing moves when it comes and goes.
    void floatOver(QWidget& window);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void place();

    bool m_floats = false;
    Severity m_severity = Severity::Info;
    QLabel* m_text;
    QHBoxLayout* m_buttons;
    QTimer m_expiry;
};

} // namespace ibscope
