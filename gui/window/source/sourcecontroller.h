// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"
#include "gui/window/windowoptions.h"

class QAction;
class QWidget;

namespace ibscope {

class Connector;
class MessageBar;

/// Opens sources with the options and preferences in force, and says what is wrong with the one that is open.
class SourceController : public QObject {
    Q_OBJECT

public:
    SourceController(Workspace& workspace, WindowOptions options, MessageBar& bar, QWidget* window);

    void addFileActions(QMenu& menu);
    void addSourceActions(QMenu& menu);
    void addSettingsActions(QMenu& menu);
    /// It opens the sources that are on other hosts. Set it before start().
    void setConnector(Connector* connector) { m_connector = connector; }

    /// Opens what the command line names.
    void start();
    /// What is open stays unless the file can be read.
    void openFile(const std::filesystem::path& path);

signals:
    void warned(const QStringList& warnings);
    void windowStarted(qint64 processId);

private:
    SourceSpec specOfKind(SourceSpec::Kind kind) const;
    SessionSettings settingsFor(SourceSpec spec, const Schedule& schedule) const;
    void open(SourceSpec spec, const Schedule& schedule = {});
    void openIfSound(const SourceSpec& spec);
    /// Calls `replace` unless the user would rather keep a running recording or the history.
    void confirmReplacing(const std::function<void()>& replace);
    void openDemo();
    void chooseAdapter();
    void openAdapterSource(const SourceSpec& spec);
    void showStartPage();
    /// One that the start page or the recent sources name.
    void openChosen(SourceSpec spec);
    void openInNewWindow(const SourceSpec& spec);
    void chooseKeyFiles();
    void changePreferences();
    void fillRecentMenu(QMenu& menu);

    void followSession();
    void handleFailure(const Error& error);
    void sayAttached();
    void showProblem();

    Workspace& m_workspace;
    WindowOptions m_options;
    MessageBar& m_bar;
    QWidget* m_window;
    Connector* m_connector = nullptr;
    ErrorThresholds m_thresholds;
    QAction* m_openAction = nullptr;
    QAction* m_adapterAction = nullptr;
    QAction* m_demoAction = nullptr;
    QAction* m_reopenAction = nullptr;
    bool m_fallsBackToDemo = false;
    bool m_saidAttached = false;
    bool m_remembered = false;
    std::string m_problemShown;
};

} // namespace ibscope
