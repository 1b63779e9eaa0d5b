#include "core/Files.h"

#include "core/Limits.h"
#include "core/Unicode.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Files)
};

QString fromWindows1252(const QByteArray &bytes)
{
    // Qt has no such codec. It is Latin-1, but for these.
    constexpr std::u16string_view from0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    QString text = QString::fromLatin1(bytes.constData(), bytes.size());
    for (QChar &c : text) {
        if (c.unicode() >= 0x80 && c.unicode() < 0xA0)
            c = from0x80[c.unicode() - 0x80];
    }
    return text;
}

DecodedText recode(const QByteArray &bytes, QStringConverter::Encoding encoding, bool guessed)
{
    QStringDecoder decoder(encoding);
    const QString text = decoder.decode(bytes);
    return {unicode::toUtf8(text), guessed, decoder.hasError() || !text.isValidUtf16()};
}

} // namespace

Result<QByteArray> readFile(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(ErrorKind::Input, Text::tr("There is no such file."));
    if (info.isDir())
        return failure(ErrorKind::Input, Text::tr("This is a folder, not a file."));

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(ErrorKind::Input, Text::tr("The file cannot be read: %1.").arg(file.errorString()));

    // A pipe has no size, so the limit is also checked while reading.
    QByteArray bytes;
    while (std::max<qint64>(info.size(), bytes.size()) <= limits::fileBytes) {
        const QByteArray chunk = file.read(std::max<qint64>(info.size() - bytes.size(), limits::mebibyte));
        if (file.error() != QFile::NoError)
            return failure(ErrorKind::System,
                           Text::tr("The file cannot be read: %1.").arg(file.errorString()));
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
    }
    return failure(
        ErrorKind::Input,
        Text::tr("The file is larger than the limit of %1 MiB.").arg(limits::fileBytes / limits::mebibyte));
}

Result<> replaceFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return {};
    return failure(ErrorKind::System, Text::tr("The file cannot be written: %1.").arg(file.errorString()));
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    return replaceFile(path, bytes).map_error([&](const Error &cause) { return aboutFile(path, cause); });
}

Error aboutFile(const QString &path, const Error &cause)
{
    return {cause.kind, Text::tr("%1: %2").arg(QDir::toNativeSeparators(path), cause.message)};
}

QString safeFileName(const QString &text)
{
    static const QRegularExpression forbidden(uR"([\x00-\x1F<>:"/\\|?*]|^[. ]+|[. ]+$)"_s);
    static const QRegularExpression windowsDevice(uR"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 80; // Three bytes each still fit the usual limit of 255.
    QString name = unicode::excerpt(text, longest).replace(forbidden, u"_"_s);
    if (name.isEmpty() || windowsDevice.match(name).hasMatch())
        name.prepend(u'_');
    return name;
}

DecodedText decodeText(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return recode(bytes, *marked, false);
    // Text that starts with ASCII gives UTF-16 away by its zero bytes.
    if (bytes.size() >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0)
        return recode(bytes, QStringConverter::Utf16LE, true);
    if (bytes.size() >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0)
        return recode(bytes, QStringConverter::Utf16BE, true);

    // A download that stopped inside a character is still UTF-8, so its last bytes do not count.
    const auto lastAscii = std::find_if(bytes.rbegin(), bytes.rend(), [](char c) { return uchar(c) < 0x80; });
    const qsizetype tail = lastAscii - bytes.rbegin();
    if (bytes.isValidUtf8() || (tail > 1 && QByteArrayView(bytes).chopped(tail).isValidUtf8()))
        return {bytes};
    return {fromWindows1252(bytes).toUtf8(), true};
}

} // namespace lorewright
