#include "tests/support/random_codes.h"

#include "editor/packs/code_symbols.h"

#include <QStringList>

namespace garden {

Level randomLevelWithWords(Dice& dice) {
    const QStringList pieces{"a", "z", "A", "Z", " ",  ".", ",",  "'",  "\"",
                             "7", "-", "ß", "Ж", "庭", "🐍", "\n", "<b>"};
    const int widest = dice.percent(5) ? 96 : 20;
    Level level = dice.percent(30)   ? randomLevelForTwo(dice)
                  : dice.percent(40) ? randomPuzzle(dice, widest, 14, dice.percent(20) ? 99 : 10)
                                     : randomLevel(dice, widest, 14);
    if (dice.percent(10))
        level.rules.turning = Turning::OnlyWhenSteered;
    for (std::string* words : {&level.name, &level.author, &level.hint}) {
        for (int count = dice.between(0, 12); count > 0; --count)
            *words += pieces[dice.between(0, static_cast<int>(pieces.size()) - 1)].toStdString();
    }
    return level;
}

QString withSlips(Dice& dice, QString code) {
    for (int slips = dice.between(1, 3); slips > 0; --slips) {
        const int place = dice.between(0, static_cast<int>(code.size()) - 2);
        const QChar letter = code[place];
        switch (dice.between(0, 3)) {
        case 0: code.remove(place, 1); break;
        case 1: code.insert(place, letter); break;
        case 2: code.remove(place, 1).insert(place + 1, letter); break;
        default: code[place] = code::alphabet[dice.between(0, 31)];
        }
    }
    return code;
}

QString randomCodeOfNonsense(Dice& dice) {
    code::Symbols body;
    for (int key = dice.between(0, 13); key < 15; key += dice.between(1, 14)) {
        const int length = dice.between(0, 3) * 2;
        body << static_cast<quint8>(key) << static_cast<quint8>(length);
        for (int count = 0; count < length; ++count)
            body << static_cast<quint8>(dice.between(0, dice.percent(70) ? 5 : 31));
    }
    return code::spelled(1, body);
}

} // namespace garden
