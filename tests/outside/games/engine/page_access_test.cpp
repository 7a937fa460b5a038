#include "editor/render/scenery.h"
#include "tests/outside/games/engine/page_visits.h"

namespace garden {
namespace {

/// As fitting.js describes it.
Pack packOfLongWords(bool isForTwo) {
    Level first = walledGarden();
    if (isForTwo) {
        first.start = {{5, 2}};
        first.secondStart = {{9, 11}, Heading::Left, 4};
        first.rules.bothCrash = BothCrash::LongerWins;
    }
    first.rules.waitForKey = true;
    first.hint =
        (QString("Go round the hedge. ").repeated(20) + "This is the last word of the hint").toStdString();
    Level second = walledGarden();
    second.name = "حديقة 3 (صعبة جدا، ولها اسم طويل لا يتسع له سطر واحد على الهاتف)!";
    Level steered = walledGarden();
    steered.hint = first.hint;
    steered.rules.turning = Turning::OnlyWhenSteered;
    for (int column = 6; column <= 15; ++column)
        steered.apples.push_back({column, 6});
    Level byTheClock = walledGarden();
    byTheClock.apples = {{6, 6}};
    steered.scenery = allSceneries()[1].word;
    const std::string story = QString("Far from home, the snake set off.\n").repeated(58).toStdString();
    return {.title = "Wonderful winter gardens, up to the last word of the title",
            .levels = {first, second, steered, byTheClock},
            .opening = story,
            .ending = story};
}

/// One for one and one for two, in each language.
QStringList pagesOfLongWords(const QTemporaryDir& folder, std::span<const Language> languages) {
    QStringList pages;
    for (const Language language : languages) {
        for (const bool isForTwo : {false, true}) {
            pages << exportedPage(packOfLongWords(isForTwo),
                                  folder.filePath(codeOf(language) + (isForTwo ? "-two.html" : ".html")),
                                  {.language = language});
        }
    }
    return pages;
}

} // namespace

class PageAccessTest : public QObject {
    Q_OBJECT
private slots:
    void everyLanguageFitsEveryScreen() {
        const QTemporaryDir folder;
        const OutsideRun run = runInBrowser("fitting.js", pagesOfLongWords(folder, allLanguages));
        QVERIFY2(run.succeeded, run.err.left(900));
    }

    void everyChildCanUseIt() {
        const QTemporaryDir folder;
        const OutsideRun run =
            runInBrowser("access.js", pagesOfLongWords(folder, std::array{Language::English}));
        QVERIFY2(run.succeeded, run.err.left(900));
    }

    void frenchHasItsOwnKeys() {
        const QString page =
            formatNamed("html")->write(packOfLongWords(true), {.language = Language::French}).bytes;
        QVERIFY(page.contains("Z Q S D") &&
                !page.contains(QRegularExpression("[>\"][^<\"\\n]*W A S D[^<\"\\n]*[<\"]")));
    }
};

const bool pageAccessTestKnown = registerTest<PageAccessTest>(__FILE__);

} // namespace garden

#include "page_access_test.moc"
