// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/boards/board.h"

#include <QStringList>

namespace ibscope {

/// The boards of one fabric in the user's settings, over those that ibscope comes with. Each has a key of its own, so
/// that two windows do not undo each other's work.
class BoardStore {
public:
    /// Has only the boards that ibscope comes with, and keeps nothing.
    BoardStore() = default;
    /// It takes over the named comparisons of version 0.1 that have a port in this fabric, each once.
    explicit BoardStore(const Topology& topology);

    bool hasFabric() const { return !m_group.isEmpty(); }

    /// Sorted, and without the empty one.
    QStringList names() const;
    /// `wanted`, with a number after it if a board has that name.
    QString unusedName(const QString& wanted) const;
    /// False for a board that is as ibscope comes with it.
    bool isSaved(const QString& name) const;

    /// A name that no board has gives an empty one.
    Result<Board> load(const QString& name) const;
    void save(const Board& board) const;
    void remove(const QString& name) const;

    QString lastShown() const;
    void setLastShown(const QString& name) const;

private:
    QString keyOf(const QString& name) const;
    void takeOverComparisons(const Topology& topology) const;

    QString m_group;
};

} // namespace ibscope
