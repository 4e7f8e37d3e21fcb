// SPDX-License-Identifier: GPL-3.0-or-later
#include "commit.h"
#include "gui/window/desktopalerts.h"
#include "gui/window/language.h"
#include "gui/window/mainwindow.h"

#include <QApplication>

namespace {

constexpr int couldNotStart = 2;

/// Under an application object of its own, so that help and errors are translated and need no display.
ibscope::Result<ibscope::WindowOptions> readCommandLine(int argc, char** argv)
{
    int nameOnly = 1;
    QCoreApplication application(nameOnly, argv);
    ibscope::installLanguage(ibscope::preferredLanguage(), application);
    auto options = ibscope::parseWindowOptions({argv + 1, argv + argc});
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    if (options && options->output.empty() && !hasDisplay) {
        return ibscope::failure(
            "There is no display. Run \"ibscope --ssh HOST\" on your workstation to see this host's "
            "fabric, or use ibscope-cli here.");
    }
    return options;
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(QStringLiteral("ibscope"));
    QCoreApplication::setApplicationName(QStringLiteral("ibscope"));
    QCoreApplication::setApplicationVersion(QStringLiteral(IBSCOPE_VERSION " (commit " IBSCOPE_COMMIT ")"));
    QGuiApplication::setDesktopFileName(QStringLiteral("ibscope"));

    const auto options = readCommandLine(argc, argv);
    if (!options) {
        fmt::print(stderr, "ibscope: {}\n", options.error().message);
        return couldNotStart;
    }
    if (!options->output.empty()) {
        fmt::print("{}", options->output);
        return 0;
    }

    int nameOnly = 1;
    QApplication application(nameOnly, argv);
    ibscope::installLanguage(ibscope::preferredLanguage(), application);
    ibscope::MainWindow window(*options);
    ibscope::DesktopAlerts alerts(window, window.workspace());
    window.show();
    return QApplication::exec();
}
