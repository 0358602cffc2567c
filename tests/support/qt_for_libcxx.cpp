// Debian's Qt is built on libstdc++, so it lacks these for libc++'s types. They let `./dev compilers` link.
#include <QtCore/qtestsupport_core.h>
#include <QByteArray>

#include <thread>

#if defined(_LIBCPP_VERSION) && defined(Q_OS_LINUX) && QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

std::string QByteArray::toStdString() const { return {data(), static_cast<std::size_t>(size())}; }
QByteArray QByteArray::fromStdString(const std::string& text) { return {text.data(), std::ssize(text)}; }
void QTest::qSleep(std::chrono::milliseconds time) { std::this_thread::sleep_for(time); }

#endif
