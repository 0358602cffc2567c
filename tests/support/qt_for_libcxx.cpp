// Debian's Qt is built on libstdc++, so it lacks these for libc++'s strings. They let `./dev compilers` link.
#include <QByteArray>

#if defined(_LIBCPP_VERSION) && defined(Q_OS_LINUX) && QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

std::string QByteArray::toStdString() const { return {data(), static_cast<std::size_t>(size())}; }
QByteArray QByteArray::fromStdString(const std::string& text) { return {text.data(), std::ssize(text)}; }

#endif
