#pragma once

#include "core/Literals.h"

#include <tl/expected.hpp>

#include <utility>

namespace lorewright {

enum class ErrorKind {
    Input, ///< The user's file, text or arguments are at fault.
    NotFound,
    Conflict, ///< A name is taken, or the thing changed since it was read.
    Busy,     ///< Another writer holds the library; trying again later can succeed.
    Cancelled,
    System, ///< The disk, the database or the operating system failed.
};

/// A failure, with a translated message that names the thing and the cause.
struct Error {
    ErrorKind kind = ErrorKind::System;
    QString message;
};

template<class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error)
{
    return tl::make_unexpected(std::move(error));
}

inline tl::unexpected<Error> failure(ErrorKind kind, QString message)
{
    return failure(Error{kind, std::move(message)});
}

#define LW_JOIN_EXPANDED(a, b) a##b
#define LW_JOIN(a, b) LW_JOIN_EXPANDED(a, b)

/// Returns the error of a Result from the enclosing function.
#define LW_CHECK(...)                                                                                        \
    do {                                                                                                     \
        if (auto lwChecked = (__VA_ARGS__); !lwChecked)                                                      \
            return ::lorewright::failure(std::move(lwChecked).error());                                      \
    } while (false)

/// Moves the value of a Result into `target`, which may be a declaration, or returns its error.
/// Expands to several statements, so it needs braces around it under an `if` or a loop.
#define LW_TRY(target, ...) LW_TRY_AS(LW_JOIN(lwTried, __COUNTER__), target, __VA_ARGS__)
#define LW_TRY_AS(name, target, ...)                                                                         \
    auto name = (__VA_ARGS__);                                                                               \
    if (!name)                                                                                               \
        return ::lorewright::failure(std::move(name).error());                                               \
    target = std::move(*name)

} // namespace lorewright
