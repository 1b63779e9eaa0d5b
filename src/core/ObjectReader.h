#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>
#include <optional>
#include <span>

namespace lorewright {

/// Reads typed members of a JSON object. It remembers the first fault, with the path of the member,
/// so that a caller reads everything and checks once. A null member counts as missing.
class ObjectReader
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ObjectReader)

public:
    /// `fault` must outlive this reader and those that it hands out.
    ObjectReader(const Json &object, QString path, std::optional<Error> &fault);

    // Each leaves `value` as it is if the member is missing.
    void read(std::string_view name, bool &value);
    void read(std::string_view name, int &value);
    void read(std::string_view name, qint64 &value);
    void read(std::string_view name, double &value);
    void read(std::string_view name, QString &value);
    void read(std::string_view name, QStringList &value);

    template<class T>
    void read(std::string_view name, std::optional<T> &value)
    {
        if (has(name))
            read(name, value.emplace());
    }

    /// Reads an enumeration from its name. `names` are in the order of its values.
    template<class Enum>
    void read(std::string_view name, Enum &value, std::span<const std::string_view> names)
    {
        if (const auto index = readChoice(name, names))
            value = Enum(*index);
    }

    bool has(std::string_view name);
    void require(std::string_view name);
    const Json &raw(std::string_view name);
    ObjectReader object(std::string_view name);
    std::vector<ObjectReader> objects(std::string_view name);

    /// Makes a fault of any member that nothing has asked for.
    void refuseOthers();
    void fail(std::string_view name, const QString &cause);

private:
    template<class T>
    void convert(std::string_view name, T &value, std::optional<T> (*from)(const Json &),
                 const QString &expected);
    std::optional<size_t> readChoice(std::string_view name, std::span<const std::string_view> names);
    QString pathOf(std::string_view name) const;

    const Json *m_object;
    QString m_path;
    std::optional<Error> *m_fault;
    std::vector<std::string_view> m_asked;
};

} // namespace lorewright
