#pragma once

#include "core/Result.h"

#include <QTest>

#include <functional>
#include <memory>

namespace lorewright::test {

bool registerTest(const char *name, std::function<std::unique_ptr<QObject>()> create);

/// Runs the test class that the first argument names, or all of them. Settings and the default library
/// go to a temporary folder.
int runRegisteredTests(QCoreApplication &application);

/// A path in tests/data.
QString dataPath(const QString &relative);
/// A path among the data that is not in the repository; empty if LOREWRIGHT_SHARED_DATA is not set.
QString sharedPath(const QString &relative);

/// The value of a Result that the test relies on. An error ends the test run, with its message.
template<class T>
T must(Result<T> result)
{
    if (!result)
        qFatal("Unexpected error: %s", qUtf8Printable(result.error().message));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The kind of a Result's error; nullopt if it succeeded.
template<class T>
std::optional<ErrorKind> kindOf(const Result<T> &result)
{
    return result ? std::nullopt : std::optional(result.error().kind);
}

template<class T>
QString messageOf(const Result<T> &result)
{
    return result ? u"(no error)"_s : result.error().message;
}

} // namespace lorewright::test

#define LW_REGISTER_TEST(Class)                                                                              \
    [[maybe_unused]] const bool registered##Class =                                                          \
        registerTest(#Class, [] { return std::make_unique<Class>(); })

#define LW_NEEDS_SHARED_DATA()                                                                               \
    do {                                                                                                     \
        if (sharedPath({}).isEmpty())                                                                        \
            QSKIP(                                                                                           \
                "LOREWRIGHT_SHARED_DATA is not set, and this data may not be copied into the repository.");  \
    } while (false)

#define LW_VERIFY_CONTAINS(text, part)                                                                       \
    do {                                                                                                     \
        const QString lwText = QStringView(text).toString();                                                 \
        QVERIFY2(lwText.contains(part), qUtf8Printable(lwText));                                             \
    } while (false)
