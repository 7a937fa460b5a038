#include "editor/classroom/pupils/pupil_names.h"

#include <QRegularExpression>

namespace garden {
namespace {

/// Unicode does not take these letters apart, but people type them without their stroke or as two.
QStringView plainSpellingOf(const QChar& letter) {
    switch (letter.unicode()) {
    case u'ł': return u"l";
    case u'ø': return u"o";
    case u'đ': return u"d";
    case u'ı': return u"i";
    case u'ß': return u"ss";
    case u'æ': return u"ae";
    case u'œ': return u"oe";
    default: return {&letter, 1};
    }
}

/// In other scripts a mark is a vowel, and tells names apart.
bool isAccent(QChar letter) {
    return letter.unicode() >= 0x300 && letter.unicode() < 0x370;
}

} // namespace

QStringList wordsOfName(const QString& name) {
    QStringList words;
    bool isInWord = false;
    bool wasDigit = false;
    for (const QChar& letter : name.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (isAccent(letter))
            continue;
        const bool isPart = letter.isLetterOrNumber() || letter.isMark() || letter.isSurrogate();
        if (isPart && (!isInWord || letter.isDigit() != wasDigit))
            words.emplaceBack();
        if (isPart)
            words.last() += plainSpellingOf(letter);
        isInWord = isPart;
        wasDigit = letter.isDigit();
    }
    return words;
}

QString keyOfName(const QString& name) {
    QStringList words = wordsOfName(name);
    words.sort();
    return words.join(' ');
}

QString lettersOfName(const QString& name) {
    return wordsOfName(name).join("").removeIf([](QChar letter) { return letter.isDigit(); });
}

bool shareAWord(const QString& one, const QString& other) {
    const QStringList words = wordsOfName(one);
    return std::ranges::any_of(wordsOfName(other), [&](const QString& word) { return words.contains(word); });
}

bool isShortFor(const QString& shortened, const QString& name) {
    const QStringList words = wordsOfName(name);
    return std::ranges::all_of(wordsOfName(shortened), [&](const QString& start) {
        return std::ranges::any_of(words, [&](const QString& word) { return word.startsWith(start); });
    });
}

QString withoutRemark(const QString& name) {
    static const QRegularExpression remark(R"((?<=\S) *[(\[].*[)\]]$)");
    return QString(name).remove(remark);
}

QString firstNameOf(const QString& name) {
    static const QRegularExpression chinese(R"(^\p{Han}{2,4}$)");
    const QString plain = withoutRemark(name);
    const QString given = plain.section(',', -1).simplified();
    if (given == plain && plain.contains(chinese))
        return plain.mid(plain.size() / 2);
    const QStringList words = given.split(' ');
    const auto hasSmallLetters = [](const QString& word) { return word != word.toUpper(); };
    // Two capitals may be a name such as "AJ". More of them mark the surname.
    const auto first = words.first().size() > 2 ? std::ranges::find_if(words, hasSmallLetters) : words.end();
    return first == words.end() ? words.first() : *first;
}

} // namespace garden
