#include "core/Limits.h"
#include "formats/cards/PngChunks.h"
#include "support/Terminal.h"

#include <QDataStream>

#include <zlib.h>

namespace lorewright::test {

namespace {

constexpr qint64 bombMebibytes = 3000;

/// A deflate stream of zeros, without an end. A flushed block can be repeated, so nothing large is
/// compressed.
QByteArray deflatedZeros()
{
    QByteArray zeros(limits::mebibyte, '\0');
    QByteArray block(limits::mebibyte / 100, '\0');
    z_stream stream = {};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    stream.next_in = reinterpret_cast<Bytef *>(zeros.data());
    stream.avail_in = uInt(zeros.size());
    stream.next_out = reinterpret_cast<Bytef *>(block.data());
    stream.avail_out = uInt(block.size());
    deflate(&stream, Z_FULL_FLUSH);
    block.chop(stream.avail_out);
    deflateEnd(&stream);
    return block.repeated(bombMebibytes);
}

QByteArray archiveBomb(quint32 claimedSize)
{
    const QByteArray name = "card.json";
    const QByteArray data = deflatedZeros();
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto describe = [&] {
        out << quint16(20) << quint16(0) << quint16(Z_DEFLATED) << quint32(0) << quint32(0)
            << quint32(data.size()) << claimedSize << quint16(name.size()) << quint16(0);
    };
    out << quint32(0x04034B50);
    describe();
    out.writeRawData(QByteArray(name + data).constData(), int(name.size() + data.size()));
    const auto directory = quint32(file.size());
    out << quint32(0x02014B50) << quint16(20);
    describe();
    out << quint16(0) << quint16(0) << quint16(0) << quint32(0) << quint32(0);
    out.writeRawData(name.constData(), int(name.size()));
    const auto directorySize = quint32(file.size()) - directory;
    out << quint32(0x06054B50) << quint32(0) << quint16(1) << quint16(1) << directorySize << directory
        << quint16(0);
    return file;
}

QByteArray imageBomb()
{
    QByteArray image = png::plainImage(1, 1, 0);
    return image.insert(image.size() - 12,
                        png::textChunk("chara", '\0' + ("\x78\xDA" + deflatedZeros())).replace(4, 4, "zTXt"));
}

QByteArray aliasBomb()
{
    QByteArray text = "---\na0: &a0 [x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level) {
        const QByteArray name = 'a' + QByteArray::number(level);
        text +=
            name + ": &" + name + " [" + ("*a" + QByteArray::number(level - 1) + ", ").repeated(9) + "x]\n";
    }
    return text + "---\n";
}

} // namespace

class TestLimits : public QObject
{
    Q_OBJECT

private slots:
    void eachLimitIsRefusedByNameUnderAMemoryCap()
    {
        const QByteArray longText(limits::textBytes + 1, 'a');
        const qsizetype tooMany = limits::entriesPerBook + 1;
        const std::initializer_list<std::tuple<const char *, std::function<QByteArray()>, QString>> cases = {
            {"honest.charx", [] { return archiveBomb(bombMebibytes * limits::mebibyte); },
             u"limit of 512 MiB"_s},
            {"lying.charx", [] { return archiveBomb(100); }, u"limit of 512 MiB"_s},
            {"bomb.png", imageBomb, u"limit of 512 MiB"_s},
            {"deep.json", [] { return "{\"entries\":" + QByteArray(5000000, '['); },
             u"limit of 200 levels"_s},
            {"deep.md", [] { return "---\na: " + QByteArray(100000, '[') + "\n---\n"; },
             u"limit of 200 levels"_s},
            {"aliases.md", aliasBomb, u"limit of 1 MiB"_s},
            {"many.json",
             [&] {
                 return "{\"entries\":[" + QByteArray(R"({"key":["a"],"content":"b"},)").repeated(tooMany)
                        + "]}";
             },
             u"more entries than the limit"_s},
            {"many.csv", [&] { return "keys,content\n" + QByteArray("a,b\n").repeated(tooMany); },
             u"more entries than the limit"_s},
            {"many.md", [&] { return QByteArray("# a\nb\n").repeated(tooMany); },
             u"more entries than the limit"_s},
            {"long.json", [&] { return "{\"entries\":[{\"content\":\"" + longText + "\"}]}"; },
             u"limit of 16 MiB"_s},
            {"long.csv", [&] { return "keys,content\na," + longText; }, u"limit of 16 MiB"_s},
            {"long.md", [&] { return "# a\n" + longText; }, u"limit of 16 MiB"_s},
            {"regex.json",
             [] {
                 return "{\"entries\":[{\"key\":[\"/" + QByteArray(limits::regexBytes + 1, 'a') + "/\"]}]}";
             },
             u"limit of 16 KiB"_s},
            {"huge.json", [] { return QByteArray("{"); }, u"limit of 512 MiB"_s},
        };
        for (const auto &[name, make, message] : cases) {
            Terminal terminal;
            terminal.memoryCap = 256 * limits::mebibyte;
            const QString path = terminal.folder.write(QLatin1StringView(name), make());
            if (path.endsWith(u"huge.json"))
                QVERIFY(QFile::resize(path, limits::fileBytes + 1));
            const Terminal::Outcome outcome =
                terminal.run(u"convert %1 out.json"_s.arg(QLatin1StringView(name)));
            LW_VERIFY_CONTAINS(outcome.err, message);
            QCOMPARE(outcome.code, 2);
            QVERIFY(!QFile::exists(terminal.folder.path(u"out.json"_s)));
        }
    }
};

LW_REGISTER_TEST(TestLimits);

} // namespace lorewright::test

#include "TestLimits.moc"
