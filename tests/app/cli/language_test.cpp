#include "editor/base/archive.h"
#include "editor/base/job.h"
#include "editor/base/resources.h"
#include "editor/base/words/level_messages.h"
#include "editor/doctor/fix_messages.h"
#include "editor/exporting/format_table.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/shipped_packs.h"
#include "editor/scratch/block_picture.h"
#include "editor/scratch/block_words.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTranslator>

#include <thread>

namespace garden {
namespace {

Pack packForOneAndTwo() {
    Pack pack = shippedPack("starter");
    pack.levels.push_back(shippedPack("two-snakes").levels.front());
    return pack;
}

QString costOfWalls(int count) {
    return fixCost({.kind = Fix::Kind::Walls, .cells = std::vector<Cell>(count)});
}

/// Every sprite, variable, list and costume.
QStringList namesInProject(const QByteArray& sb3) {
    const QList<NamedFile> files = filesInZip(sb3);
    const QByteArray json = std::ranges::find(files, "project.json", &NamedFile::name)->bytes;
    QStringList names;
    for (const auto& entry : QJsonDocument::fromJson(json).object().value("targets").toArray()) {
        const QJsonObject target = entry.toObject();
        names << target["name"].toString() << target["variables"].toObject().keys()
              << target["lists"].toObject().keys();
        for (const auto& costume : target["costumes"].toArray())
            names << costume.toObject().value("name").toString();
    }
    return names;
}

/// As a careless correction might be, for the words of games and scripts.
class AwkwardTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        const bool isOurs = QStringList{"Games", "Scripts"}.contains(context);
        return isOurs ? QString(source) + "\"\\{x}`]\n</script>" : QString();
    }
};

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { setEditorLanguage(Language::English); }

    void theSystemsLanguageIsTheFirstThatWeHave() {
        QCOMPARE(languageAmong({"cy-GB", "de-AT", "en"}), Language::German);
        QCOMPARE(languageAmong({"en-IE", "fr"}), Language::English);
        QCOMPARE(languageAmong({"pt-PT"}), Language::Portuguese);
        QCOMPARE(languageAmong({"zh-Hans-SG"}), Language::Chinese);
        QVERIFY(!languageAmong({"zh-TW", "C", ""}));
    }

    void countsTakeEachLanguagesPlurals() {
        QCOMPARE(costOfWalls(1), "Adds 1 wall.");
        QCOMPARE(costOfWalls(2), "Adds 2 walls.");
        const InLanguage polish(Language::Polish);
        QCOMPARE(costOfWalls(22).remove("22"), costOfWalls(3).remove('3'));
        QCOMPARE(costOfWalls(12).remove("12"), costOfWalls(5).remove('5'));
        QVERIFY(costOfWalls(3).remove('3') != costOfWalls(5).remove('5'));
    }

    void missingWordsAreEnglish() {
        const InLanguage french(Language::French);
        QVERIFY(describeCrash(CrashCause::Wall) != "Hit a wall!");
        QCOMPARE(Text::tr("In no catalogue: %1").arg(1), "In no catalogue: 1");
    }

    void aLanguageHoldsForItsOwnWorkAlone() {
        setEditorLanguage(Language::German);
        {
            const InLanguage french(Language::French);
            std::array<Language, 64> helpers{};
            forEachInParallel(64, [&](int index) {
                QThread::usleep(100);
                helpers.at(index) = currentLanguage();
            });
            QCOMPARE(std::ranges::count(helpers, Language::French), 64);
            Language elsewhere{};
            std::thread([&] { elsewhere = currentLanguage(); }).join();
            QCOMPARE(elsewhere, Language::German);
        }
        QCOMPARE(currentLanguage(), Language::German);
    }

    void everyGameReadsBackWholeAndHasOnlyItsOwnWords() {
        const Pack pack = packForOneAndTwo();
        QStringList crashes;
        for (const Language language : allLanguages) {
            const InLanguage speaking(language);
            crashes << QCoreApplication::translate("Games", "Hit your own tail!");
        }
        const QStringList englishNames = namesInProject(formatNamed("scratch")->write(pack, {}).bytes);
        for (const Language language : allLanguages) {
            for (const QString name : {"scratch", "pygame", "turtle", "html"}) {
                const QByteArray bytes = formatNamed(name)->write(pack, {.language = language}).bytes;
                QCOMPARE(packFileBytes(readJoined(bytes)), packFileBytes(pack));
                if (name == "scratch") {
                    QCOMPARE(namesInProject(bytes), englishNames);
                    continue;
                }
                for (const Language other : allLanguages)
                    QCOMPARE(bytes.contains(crashes[static_cast<int>(other)].toUtf8()), other == language);
            }
        }
    }

    void aBundleInAnotherLanguageHasTheSameEntriesAndReadsBack() {
        const Pack pack = shippedPack("starter");
        const QByteArray chinese = bundleFormat().write(pack, {.language = Language::Chinese}).bytes;
        QCOMPARE(Archive(chinese).names(), Archive(bundleFormat().write(pack, {}).bytes).names());
        QCOMPARE(packFileBytes(readJoined(chinese)), packFileBytes(pack));
        for (const NamedFile& file : filesInZip(chinese))
            QVERIFY2(!file.bytes.contains("To play now") && !file.bytes.contains("Hit a wall"),
                     qPrintable(file.name));
    }

    void theClassGetsItsLanguageAndNotesStayInTheEditors() {
        Pack pack = shippedPack("starter");
        Level hasty = *pack.levels[0];
        hasty.rules = {.goal = 0, .gapMs = 30, .minGapMs = 20};
        pack.levels[0] = hasty;
        for (const QString name : {"scratch", "kit", "zip"}) {
            const auto exported = [&](Language editor, Language pupils) {
                setEditorLanguage(editor);
                const Output output =
                    formatNamed(name)->write(pack, {.kit = {KitCode::Scratch}, .language = pupils});
                QStringList notes;
                for (const Note& note : output.notes)
                    notes << note.message();
                return std::pair(withoutPdfDates(output.bytes), notes);
            };
            const auto [forFrench, inEnglish] = exported(Language::English, Language::French);
            const auto [alsoForFrench, inPolish] = exported(Language::Polish, Language::French);
            QVERIFY2(forFrench == alsoForFrench, qPrintable(name));
            VERIFY_CONTAINS(inEnglish.join(' '), "Scratch makes at most 30 moves a second");
            for (const QString& note : inPolish)
                QVERIFY2(!inEnglish.contains(note), qPrintable(note));
        }
    }

    void pagesKeepToTheirMarginsInEveryLanguage() {
        for (const Language language : std::span(allLanguages).subspan(1)) {
            const KitCode code = static_cast<int>(language) % 2 == 0 ? KitCode::Scratch : KitCode::Pygame;
            for (const char* name : {"kit", "pdf"})
                verifyClearMargins(
                    formatNamed(name)->pages(shippedPack("starter"), {.kit = {code}, .language = language}));
        }
    }

    void blocksHaveScratchsWordsAndOurNames() {
        using namespace scratch;
        const QSizeF english = BlockPicture("set [score v] to (0)").size();
        const InLanguage french(Language::French);
        QCOMPARE(blockWording("set @ to _"), "mettre %1 à %2");
        QCOMPARE(blockWording("tile at _ _"), "tile at %1 %2");
        QCOMPARE(menuWording("KEY_OPTION", "space"), "espace");
        QCOMPARE(menuWording("VARIABLE", "space"), "space");
        QVERIFY(BlockPicture("set [score v] to (0)").size().width() > english.width());
        const InLanguage chinese(Language::Chinese);
        QCOMPARE(blockWording("letter _ of _"), "%2 的第 %1 个字符");
    }

    void examplesComeInTheLanguageAndKeepToTheLimits() {
        for (const Language language : std::span(allLanguages).subspan(1)) {
            for (const ExamplePack& example : examplePacks()) {
                const Pack english = shippedPack(example.name);
                const InLanguage speaking(language);
                const Pack pack = shippedPack(example.name);
                QVERIFY(pack.levels[0]->hint != english.levels[0]->hint);
                QCOMPARE(pack.levels[0]->grid, english.levels[0]->grid);
                QVERIFY(readJoined(packFileBytes(pack)) == pack);
            }
        }
    }

    void aTranslationStaysText() {
        AwkwardTranslator awkward;
        QCoreApplication::installTranslator(&awkward);
        VERIFY_CONTAINS(translatedResource(":/games/snake_play.py"),
                        "f\"Level {self.index + 1}!\\\"\\\\\\u007bx\\u007d\\u0060]\\u000a\\u003c/script>\"");
        VERIFY_CONTAINS(translatedResource(":/games/page.html"),
                        ">Undo&quot;\\{x}`]\n&lt;/script&gt;</button>");
        VERIFY_CONTAINS(translatedResource(":/kit/scratch.txt"),
                        "say (join [Level ] (join (level no) [\"\\{x}`) </script>]))\n");
        VERIFY_CONTAINS(translatedResource(":/kit/python.txt"), "# The keys.\"\\{x}`] </script>\n");
    }

    void theCommandTakesALanguageAndIsEnglishWithout() {
        const QStringList command{"export", sourcePath("levels/starter.snakepack"), "--format", "html", "-o",
                                  "-"};
        setEditorLanguage(Language::Spanish);
        VERIFY_CONTAINS(cli(command).out, "<html lang=\"en\">");
        setEditorLanguage(Language::English);
        for (const char* code : {"pt_BR", "pt-br"})
            VERIFY_CONTAINS(cli(command + QStringList{"--language", code}).out, "<html lang=\"pt-BR\">");
        const CliResult refused = cli(command + QStringList{"--language", "it"});
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.err, "en, de, es, fr, pl, pt_BR, zh_CN");
    }
};

const bool languageTestKnown = registerTest<LanguageTest>(__FILE__);

} // namespace garden

#include "language_test.moc"
