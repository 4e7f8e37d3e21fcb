// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QApplication>
#include <QTest>

#include <map>
#include <string>

namespace ibscope::test {

using TestMain = int (*)(int argc, char** argv);

/// The test classes of test-gui, by the name that its first argument gives.
inline std::map<std::string, TestMain>& windowTests()
{
    static std::map<std::string, TestMain> tests;
    return tests;
}

/// Stands in for QTEST_MAIN, since one program is much quicker to build than one for each class.
template <typename Test>
bool registerTest(const char* name)
{
    windowTests()[name] = [](int argc, char** argv) {
        if constexpr (requires { Test::initMain(); })
            Test::initMain();
        const QApplication application(argc, argv);
        QApplication::setAttribute(Qt::AA_Use96Dpi);
        Test test;
        return QTest::qExec(&test, argc, argv);
    };
    return true;
}

} // namespace ibscope::test
