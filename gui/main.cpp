// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/theme.h"
#include "gui/window/mainwindow.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const auto launch = ibscope::parseLaunch({argv + 1, argv + argc});
    if (!launch) {
        fmt::print(stderr, "ibscope: {}\n", launch.error().message);
        return 2;
    }
    const QApplication application(argc, argv);
    ibscope::theme::apply(ibscope::theme::Scheme::System);
    ibscope::MainWindow window(*launch);
    window.show();
    return QApplication::exec();
}
