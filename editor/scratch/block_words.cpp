#include "editor/scratch/block_words.h"

#include "editor/scratch/script_text.h"

#include <QCoreApplication>

namespace garden::scratch {

class Blocks {
    Q_DECLARE_TR_FUNCTIONS(garden::scratch::Blocks)
};

QString blockWording(const QString& words) {
    QString numbered;
    int inputs = 0;
    for (const QChar letter : words == flagHatWords ? QString("when _ clicked") : words)
        numbered += letter == '_' || letter == '@' ? '%' + QString::number(++inputs) : QString(letter);
    const auto kind = blockKinds().constFind(words);
    if (kind == blockKinds().constEnd())
        return numbered;
    // A list and a text both have "length of", and some languages have a word for each.
    return Blocks::tr(numbered.toUtf8().constData(), kind->opcode.toUtf8().constData());
}

QString menuWording(const QString& socket, const QString& choice) {
    if (!QStringList{"KEY_OPTION", "STOP_OPTION", "OPERATOR", "NUMBER_NAME"}.contains(socket))
        return choice;
    const QHash<QString, QString> choices{{"up arrow", Blocks::tr("up arrow")},
                                          {"down arrow", Blocks::tr("down arrow")},
                                          {"left arrow", Blocks::tr("left arrow")},
                                          {"right arrow", Blocks::tr("right arrow")},
                                          {"space", Blocks::tr("space")},
                                          {"all", Blocks::tr("all")},
                                          {"this script", Blocks::tr("this script")},
                                          {"other scripts in sprite", Blocks::tr("other scripts in sprite")},
                                          {"floor", Blocks::tr("floor")},
                                          {"sin", Blocks::tr("sin")},
                                          {"cos", Blocks::tr("cos")}};
    return choices.value(choice, choice);
}

QString elseWording() {
    return Blocks::tr("else");
}

QString defineWording() {
    return Blocks::tr("define %1");
}

} // namespace garden::scratch
