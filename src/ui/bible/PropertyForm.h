#pragma once

#include "services/Draft.h"
#include "ui/bible/PropertyEditing.h"

#include <QWidget>

class QGridLayout;
class QMenu;

namespace lorewright {

class ProseEdit;

/// Edits properties with a control that fits each value. It builds its controls anew only when the make-up of
/// the properties changes, and not while one is being typed in.
class PropertyForm : public QWidget
{
    Q_OBJECT

public:
    explicit PropertyForm(QWidget *parent = nullptr);

    /// With an aspect it offers that one's fields, and secrets. Those in `hidden` are kept, but not shown.
    void setProperties(const Properties &properties, const std::optional<ResourceAspect> &aspect = {},
                       const QStringList &hidden = {});
    const Properties &properties() const { return m_properties; }
    /// For before it is given the properties of something else.
    void clear();
    void focusFirst();

signals:
    void edited(lorewright::Draft::Pace pace);
    /// Or what was typed could not be taken as it was meant.
    void refused(const lorewright::Error &error);
    void editorMade(QWidget *editor);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// The field of the aspect that a path is.
    std::optional<AspectField> fieldAt(const PropertyPath &path) const;
    PropertyValue valueAt(const PropertyPath &path) const { return PropertyValue(m_properties).at(path); }
    ValueKind kindAt(const PropertyPath &path) const;
    QStringList namesIn(const PropertyPath &group) const;
    bool isSecret(const PropertyPath &path) const;
    bool hasChips(const PropertyPath &path) const;
    void describeShape(const PropertyPath &path, QStringList &shape) const;

    void refresh();
    void rebuild();
    QWidget *buildCollection(const PropertyPath &path, QWidget *parent);
    void addRow(QGridLayout *grid, const PropertyPath &path, bool isItem);
    QWidget *buildLabel(const PropertyPath &path, QWidget *editor);
    QWidget *buildEditor(const PropertyPath &path, QWidget *parent);
    QWidget *buildText(const PropertyPath &path, QWidget *parent);
    QWidget *buildNumber(const PropertyPath &path, QWidget *parent);
    void addItem(const PropertyPath &list);
    void fillMenu(QMenu *menu, const PropertyPath &path, bool isItem);

    PropertyEditing editing() const { return {m_properties, m_aspect}; }
    void take(const Result<Properties> &properties, Draft::Pace pace = Draft::Pace::Single,
              const PropertyPath &toFocus = {});

    Properties m_properties;
    std::optional<ResourceAspect> m_aspect;
    QList<AspectField> m_fields;
    QStringList m_hidden;
    QSet<PropertyPath> m_prose;    ///< The texts that the author has asked more room for.
    QSet<PropertyPath> m_unfolded; ///< The long lists that are shown whole.
    QStringList m_shape;
    QWidget *m_body = nullptr;
    QHash<PropertyPath, QWidget *> m_editors;
    QList<std::function<void()>> m_updaters;
};

} // namespace lorewright
