// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

namespace ibscope {

/// Turns any number of signals into one call of `refresh`, soon after, and none while the widget is hidden or its
/// window minimised. What was missed is made up when it shows again.
class ViewRefresher : public QObject {
public:
    ViewRefresher(QWidget* widget, std::function<void()> refresh);

    template <typename Sender, typename... Signals>
    void on(const Sender* sender, Signals... signal)
    {
        (connect(sender, signal, this, [this] { request(); }), ...);
    }

    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refreshIfShown();

    QWidget* m_widget;
    std::function<void()> m_refresh;
    QTimer m_timer;
    bool m_stale = true;
};

} // namespace ibscope
