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
    if (bytes.contains("MIME-Version:") && bytes.contains("\nContent-Disposition: attachment"))
        throw FileError(
            Text::later("This is a saved e-mail. Open it, and save the file that is attached to it."));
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

} // namespace

DecodedText decodeText(const QByteArray& bytes) {
    refuseOtherKinds(bytes);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    // Some programs end a text with one of these.
    while (text.endsWith(QChar::Null) || text.endsWith(u'\x1A'))
        text.chop(1);
    if (text.contains(QChar::Null))
        throw FileError(
            Text::later("There is no level in this file: it is not plain text, nor a kind of file that "
                        "Snake Garden reads.")
                .then(Text::later("If it is text, save it as UTF-8.")));
    if (decoder.hasError())
        std::ranges::replace_if(
            text, [](QChar letter) { return letter.unicode() >= 0x80; }, QChar::ReplacementCharacter);
    return {text, !decoder.hasError()};
}

Note namesNotUnicodeNote() {
    return Note{
        Text::later("The file is not in UTF-8, so names and hints with letters beyond A to Z were left out.")
            .then(Text::later("To keep them, save it as UTF-8."))}
        .asLoss();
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
