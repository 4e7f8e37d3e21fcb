// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/ibsim.h"
#include "support/paths.h"

#include <QCoreApplication>
#include <QTest>

namespace ibscope::test {

/// libibumad reaches ibsim only in a process started by ibsim-run, so each test starts itself again. The outer run
/// keeps the simulator's console.
inline bool runsUnderIbsim()
{
    return qEnvironmentVariableIsSet("IBSCOPE_INNER_TEST");
}

inline Launch thisTestUnder(const Ibsim& simulator)
{
    const char* row = QTest::currentDataTag();
    const std::string test = QTest::currentTestFunction() + (row ? std::string(":") + row : std::string());
    Launch launch =
        simulator.client({programPath("test-gui"), QCoreApplication::arguments().front().toStdString(), test});
    launch.environment["IBSCOPE_INNER_TEST"] = "1";
    return launch;
}

inline void expectPass(Process& inner)
{
    const Finished finished = inner.wait();
    QVERIFY2(finished.status == 0, (finished.out + finished.err).c_str());
}

} // namespace ibscope::test
