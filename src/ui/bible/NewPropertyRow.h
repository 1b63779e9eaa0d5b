#pragma once

#include "ui/bible/ValueKinds.h"

#include <QWidget>

namespace lorewright {

/// A link that turns into the question for a new property's name and kind.
class NewPropertyRow : public QWidget
{
    Q_OBJECT

public:
    /// Its parts get object names that start with `name`.
    NewPropertyRow(const QString &name, const QString &linkText, QWidget *parent);

signals:
    void wanted(const QString &name, lorewright::ValueKind kind);
};

} // namespace lorewright
