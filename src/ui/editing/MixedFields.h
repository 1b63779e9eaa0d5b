#pragma once

#include "analysis/Fix.h"

#include <QObject>

class QFormLayout;

namespace lorewright {

/// Fills a form with a control for each field of many entries at once. One whose entries differ says "Mixed",
/// and nothing is written until the author changes it.
class MixedFields : public QObject
{
    Q_OBJECT

public:
    MixedFields(QFormLayout *form, QObject *parent);

    /// For each control, the value that all entries have, or nullopt.
    using Values = QList<std::optional<QString>>;
    using Survey = std::function<Values(const QList<const Entry *> &)>;

    /// It may run on any thread.
    Survey survey() const;
    void showValues(const Values &values);
    void show(const QList<const Entry *> &entries) { showValues(survey()(entries)); }

signals:
    void changed(const QString &field, const lorewright::EntryRewrite &rewrite);
    void refused(const QString &message);

private:
    /// A value as its control shows it.
    using Reader = std::function<QString(const Entry &)>;
    /// Nullopt if the text is no such value.
    using Parser = std::function<std::optional<EntryRewrite>(const QString &)>;
    using Choices = QList<std::pair<QString, EntryRewrite>>;

    struct Control {
        const EntryField *field = nullptr;
        Reader read;
        std::function<void(const std::optional<QString> &)> display; ///< Nullopt for mixed.
    };

    void addText(const QString &name, const QString &label, Reader read, const Parser &parse);
    void addChoice(const QString &name, const QString &label, Reader read, const Choices &choices);
    void addSection(const QString &title, std::initializer_list<AnyEntryMember> members);
    /// Says what the control of that name takes, for one that can refuse a text.
    static QString valuesOf(const QString &name);
    template<class T>
    void addChoices(EntryMember<T> member, const QList<T> &values);
    template<class T>
    void addNumber(EntryMember<T> member);
    void addField(const EntryField &field);
    void addCharacterFilter();

    QFormLayout *m_form;
    QList<Control> m_controls;
};

} // namespace lorewright
