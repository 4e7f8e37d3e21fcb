// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

// The system's Qt is not instrumented, so the thread sanitizer cannot see the lock around its event queue, and takes
// every queued call for a race. This shows it that lock. Include it in one file of a program.
#ifdef __SANITIZE_THREAD__

#include <QCoreApplication>

#include <sanitizer/tsan_interface.h>

namespace ibscope::test {

class EventQueueLock : public QObject {
public:
    using QObject::QObject;

    static inline char address = 0;

private:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::MetaCall)
            __tsan_acquire(&address);
        return false;
    }
};

static void installEventQueueLock()
{
    qApp->installEventFilter(new EventQueueLock(qApp));
}
Q_COREAPP_STARTUP_FUNCTION(installEventQueueLock)

// tests/sanitize has the linker send QMetaObject::invokeMethodImpl() through here.
#define INVOKE_METHOD                                                                                                  \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
bool invokeInQt(QObject*, void*, Qt::ConnectionType, void*) asm("__real_" INVOKE_METHOD);
bool invokeInOrder(QObject*, void*, Qt::ConnectionType, void*) asm("__wrap_" INVOKE_METHOD);

bool invokeInOrder(QObject* receiver, void* slot, Qt::ConnectionType type, void* result)
{
    __tsan_release(&EventQueueLock::address);
    return invokeInQt(receiver, slot, type, result);
}

/// What Qt's own code does under its own locks.
extern "C" const char* __tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so.6\ncalled_from_lib:libQt6Test.so.6\n";
}

} // namespace ibscope::test

#endif
