#include "editor/importing/text/decoding.h"

#include "editor/base/note.h"
#include "editor/base/text.h"

#include <QStringDecoder>

namespace garden {
namespace {

void refuseOtherKinds(const QByteArray& bytes) {
    const auto startsWithAny = [&](std::initializer_list<const char*> marks) {
        return std::ranges::any_of(marks, [&](const char* mark) { return bytes.startsWith(mark); });
    };
    if (bytes.left(16).contains("{\\rtf")) {
        throw FileError(
            Text::later("This is rich text (RTF).")
                .then(Text::later(
                    "Save it as plain text (.txt); in TextEdit, choose Format, then Make Plain Text.")));
    }
    if (bytes.startsWith("%PDF-"))
        throw FileError(
            Text::later("This is a PDF.")
                .then(Text::later("Copy the rows from it, and paste them or save them as plain text.")));
    if (startsWithAny({"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"}) || bytes.mid(8, 7) == "WEBPVP8" ||
        bytes.mid(4, 8) == "ftypheic" || (bytes.startsWith("BM") && bytes.mid(6, 4) == QByteArray(4, '\0'))) {
        throw FileError(
            Text::later("This is a picture, and its letters cannot be read.")
                .then(Text::later("Type the rows as plain text, or export the list from Scratch.")));
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw FileError(Text::later("This is an old or password-protected Word or Excel file.")
                            .then(Text::later("Save it as .docx, .xlsx or plain text, with no password.")));
    }
}

QStringConverter::Encoding likelyEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Our letters are ASCII, so every other byte of their UTF-16 is zero.
    std::array<qsizetype, 2> zeros{};
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 4096);
    for (qsizetype index = 0; index < sample; ++index)
        zeros[index % 2] += bytes[index] == '\0' ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) * 32 <= sample || std::max(zeros[0], zeros[1]) < 4)
        return QStringConverter::Utf8;
    return zeros[0] > zeros[1] ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

/// Qt 6.4 has no decoder for it. It differs from Latin-1 in these 32 letters.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr std::u16string_view from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from0x80.size() == 32);
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0)
            letter = from0x80[letter.unicode() - 0x80];
    }
    return text;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    refuseOtherKinds(bytes);
    const QStringConverter::Encoding encoding = likelyEncoding(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8)
        text = fromWindows1252(bytes);
    // Some programs end a text with one of these.
    while (text.endsWith(QChar::Null) || text.endsWith(u'\x1A'))
        text.chop(1);
    if (text.contains(QChar::Null))
        throw FileError(
            Text::later("There is no level in this file: it is not plain text, nor a kind of file that "
                        "Snake Garden reads."));
    return text;
}

QString withPlainLineEnds(QString text) {
    qsizetype size = 0;
    char16_t previous = 0;
    QChar* const letters = text.data();
    for (qsizetype index = 0; index < text.size(); ++index) {
        const char16_t letter = letters[index].unicode();
        const bool endsLine =
            (letter >= u'\n' && letter <= u'\r') || letter == 0x85 || letter == 0x2028 || letter == 0x2029;
        if (letter != u'\n' || previous != u'\r')
            letters[size++] = endsLine ? u'\n' : letter;
        previous = letter;
    }
    text.truncate(size);
    return text;
}

} // namespace garden
