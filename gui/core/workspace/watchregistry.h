// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/commands.h"

#include <QObject>

#include <map>

namespace ibscope {

/// What each part of the window wants read again and again.
class WatchRegistry : public QObject {
    Q_OBJECT

public:
    /// Replaces the watches of `owner`, until it is destroyed.
    void set(QObject* owner, std::vector<Watch> watches);
    /// Empties every owner's list, without a signal.
    void clear();
    /// Each item once, at the shortest period that anyone wants.
    std::vector<Watch> merged() const;

signals:
    void changed();

private:
    std::map<QObject*, std::vector<Watch>> m_watches;
};

} // namespace ibscope
