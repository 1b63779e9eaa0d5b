#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"

#include <QByteArray>

/// YAML as the JSON value that it stands for.

namespace lorewright::yaml {

struct Fault {
    QString message;
    bool pastLimit = false;
};

/// A plain scalar is a number or a flag only if writing that gives the same text, so "007" stays as it is.
/// `firstLine` is the line of the file at which the text starts.
tl::expected<Json, Fault> parse(QByteArrayView text, qsizetype firstLine);

/// Ends with a line break.
QByteArray write(const Json &value);
/// The same with each item of a list on a line of its own, as PyYAML writes it.
QByteArray writeBlock(const Json &value);

} // namespace lorewright::yaml
