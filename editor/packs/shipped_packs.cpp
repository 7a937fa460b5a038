#include "editor/packs/shipped_packs.h"

#include "editor/base/disk.h"
#include "editor/base/language.h"
#include "editor/base/text.h"
#include "editor/packs/pack_file.h"

namespace garden {

Pack shippedPack(const QString& name) {
    const auto translate = [](std::string& words) {
        if (!words.empty())
            words = QCoreApplication::translate("Levels", words.c_str()).toStdString();
    };
    Pack pack = readPackFile(readFile(":/levels/" + name + ".snakepack")).pack;
    for (std::string* words : {&pack.title, &pack.opening, &pack.ending})
        translate(*words);
    for (SharedLevel& shared : pack.levels) {
        Level level = *shared;
        translate(level.name);
        translate(level.hint);
        shared = level;
    }
    return pack;
}

std::vector<ExamplePack> examplePacks() {
    return {{"starter", Text::tr("&Starter Pack")}, {"walled-gardens", Text::tr("&Walled Gardens")},
            {"portals", Text::tr("&Portals")},      {"challenges", Text::tr("&Challenges")},
            {"puzzles", Text::tr("Pu&zzles")},      {"two-snakes", Text::tr("&Two Snakes")}};
}

const std::vector<SharedLevel>& exampleLevels() {
    static const std::vector<SharedLevel> levels = [] {
        std::vector<SharedLevel> all{walledGarden(), Level()};
        for (const Language language : allLanguages) {
            const InLanguage asHandedOut(language);
            for (const ExamplePack& example : examplePacks())
                std::ranges::copy(shippedPack(example.name).levels, std::back_inserter(all));
        }
        return all;
    }();
    return levels;
}

} // namespace garden
