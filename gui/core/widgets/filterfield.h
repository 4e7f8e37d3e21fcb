// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/filter.h"

#include <QLineEdit>
#include <QPointer>

class QCompleter;
class QLabel;
class QMenu;
class QStandardItemModel;

namespace ibscope {

class Workspace;

/// Takes a filter expression. It completes names and values, and marks and explains a mistake where it is.
class FilterField : public QLineEdit {
    Q_OBJECT

public:
    /// `purpose` is the placeholder, and what screen readers say.
    explicit FilterField(const QString& purpose, QWidget* parent = nullptr);
    ~FilterField() override;

    /// That of the last text without a mistake.
    const Filter& filter() const { return m_filter; }
    /// Empty unless the text has a mistake.
    QString problem() const;

    /// From now on the metrics that the filter asks about are collected.
    void collectFor(Workspace& workspace);

    /// What a table says when it has no rows, and beside its count of them. `unknown` rows lacked a value.
    QString emptyText(std::size_t unknown) const;
    QString countText(const QString& count, std::size_t unknown) const;

    /// Adds "Filter by This", whose entries each narrow the filter by one of `conditions`.
    void addConditionsTo(QMenu* menu, const std::vector<std::string>& conditions);

signals:
    /// filter() or problem() has changed.
    void filterChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* list, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void readText();
    void placeProblem();
    void offerCompletions(bool asked);
    void complete(const QString& word);

    Filter m_filter;
    std::optional<FilterProblem> m_problem;
    /// It lies over what is below the field, so that nothing moves while one types.
    QPointer<QLabel> m_problemLabel;
    QCompleter* m_completer = nullptr;
    QStandardItemModel* m_completions;
};

} // namespace ibscope
