#pragma once

#include "services/EntryDraft.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace lorewright {

class ChipEdit;
class ProseEdit;

/// Ties widgets to the fields of the draft's entry. A field is written only when the author changes its
/// widget, so one that is missing or null stays so.
class FieldBinder : public QObject
{
    Q_OBJECT

public:
    using Pace = EntryDraft::Pace;

    explicit FieldBinder(EntryDraft &draft)
        : m_draft(draft)
    {}

    /// The general form: `show` puts the entry into the widget, and after `signal`, `read` says what changed.
    template<class Widget, class Signal>
    void bind(Widget *widget, Signal signal, Pace pace, std::function<void(const Entry &)> show,
              std::function<EntryPatch(const Entry &)> read)
    {
        m_showers.append(std::move(show));
        watch(widget);
        connect(widget, signal, this, [this, pace, read = std::move(read)] {
            if (const std::optional<Entry> &entry = m_draft.entry(); entry && !m_showing)
                m_draft.edit(read(*entry), pace);
        });
    }

    void bind(QCheckBox *box, EntryMember<bool> member);
    /// The items are: as in the settings, yes, no.
    void bind(QComboBox *box, EntryMember<bool> member);
    void bind(QLineEdit *edit, EntryMember<QString> member);
    void bind(ProseEdit *edit, EntryMember<QString> member);
    void bind(ChipEdit *edit, EntryMember<QStringList> member);
    void bind(QDoubleSpinBox *box, std::function<double(const Entry &)> get,
              std::function<EntryPatch(double)> set);
    void bind(QSpinBox *box, EntryMember<int> member, int ifNotSet);
    /// The box's minimum stands for null.
    void bindOptional(QSpinBox *box, EntryMember<int> member);

    /// The items are in the order of the enumeration's values.
    template<class Enum>
    void bindChoice(QComboBox *box, EntryMember<Enum> member);

    void show(const Entry &entry);
    /// Gives a control the manners of the bound ones, such as leaving Undo to the library.
    void watch(QWidget *widget);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    EntryDraft &m_draft;
    QList<std::function<void(const Entry &)>> m_showers;
    bool m_showing = false;
};

} // namespace lorewright
