// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"
#include "gui/overview/acceptactions.h"
#include "gui/overview/findingrows.h"
#include "gui/overview/verdictheadline.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;
class QSplitter;
class QStackedWidget;
class QTextBrowser;
class QToolButton;

namespace ibscope {

/// The verdict, the findings worst first, and beneath them all about the chosen one.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// All that are in the scope, also those that the list has folded away or filtered out.
    const std::vector<FindingRow>& rows() const { return m_rows; }

    /// Puts the details beside the list, for when the panel has the whole width of the page.
    void setWide(bool wide);

private:
    QWidget* makeDetails();
    void addListActions();

    void refresh();
    static QString describeChecks(const Verdict* verdict);
    void showCurrent();
    const FindingRow* listedRow() const;
    /// Null on a fold too.
    const FindingRow* currentRow() const;
    void toggleFold();

    void openPorts(const std::vector<PortIndex>& ports, const std::vector<Quantity>& quantities);
    void showChart();
    void toggleAcknowledged();
    void toggleSharedAcknowledgement(const FindingRow& row);
    void exportFindings();

    Workspace& m_workspace;
    Acknowledgements m_acknowledgements;
    std::vector<FindingRow> m_rows;
    std::set<std::string> m_openFolds;
    FindingsModel* m_model;
    VerdictHeadline* m_headline;
    QStackedWidget* m_stack;
    QLabel* m_emptyText;
    QLineEdit* m_filter;
    QListView* m_list;
    QSplitter* m_splitter;
    QTextBrowser* m_details = nullptr;
    QAction* m_chartAction = nullptr;
    QAction* m_foldAction = nullptr;
    QAction* m_copyAction = nullptr;
    QAction* m_acknowledgeAction = nullptr;
    QAction* m_baselineAction = nullptr;
    QAction* m_victimsAction = nullptr;
    AcceptActions* m_accept = nullptr;
    /// No finding needs both buttons, so they share a place.
    QToolButton* m_baselineButton = nullptr;
    QToolButton* m_acceptButton = nullptr;
    /// Empty until the user has picked one; till then the worst is on show.
    std::string m_chosenId;
    QString m_shownMarkup;
    bool m_refreshing = false;
    /// The cursor has moved, and the findings are still those of another time.
    bool m_behindCursor = false;
};

} // namespace ibscope
