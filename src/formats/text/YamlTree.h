#pragma once

#include "formats/text/Yaml.h"

#include <QList>

namespace lorewright::yaml {

/// YAML as it is written, with its aliases expanded. What a plain scalar means is left to the reader.
struct Node {
    enum class Kind { Null, Plain, Quoted, List, Map };

    Kind kind = Kind::Null;
    QString text;      ///< Of a scalar.
    QList<Node> items; ///< Those of a map have names, which may repeat.
    QString name;
    qsizetype line = 0;

    bool isScalar() const { return kind == Kind::Plain || kind == Kind::Quoted; }
};

struct Document {
    Node root;
    bool hasSuccessor = false; ///< Another document follows it, which was not read.
};

/// `firstLine` is the line of the file at which the text starts. Aliases may stand for `aliasBytes` in all.
tl::expected<Document, Fault> parseTree(QByteArrayView text, qsizetype firstLine, qint64 aliasBytes);

} // namespace lorewright::yaml
