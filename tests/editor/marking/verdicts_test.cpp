#include "editor/base/job.h"
#include "editor/kit/lesson.h"
#include "editor/marking/explanation.h"
#include "editor/marking/mark_words.h"
#include "editor/scratch/scratch_writer.h"
#include "tests/support/kits.h"
#include "tests/support/made_up_games.h"
#include "tests/support/vm_replay.h"

namespace garden {

using marking::Check;
using marking::markScratchGame;
using marking::Result;

class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void marksEachStepOfReleasedKit() {
        const KitFiles files = filesByName(fixture("kit/release-0.2.0.zip"));
        for (const kit::Step step : kit::allSteps) {
            const marking::MarkedGame game =
                markScratchGame(projectJsonIn(files["scratch/" + kit::stepName(step) + ".sb3"]));
            QCOMPARE(lettersOf(game), rightLetters(step));
            QCOMPARE(marking::Results(game.marks).step(), std::optional<int>(step));
            QCOMPARE(hintFor(game), QString());
        }
    }

    void marksLessonsOwnGame() {
        QCOMPARE(lettersOf(markScratchGame(MadeUpGame(lessonGame).json())), rightLetters(lessonGame));
    }

    void findsEachPlantedMistake() {
        QStringList faults;
        for (const PlantedMistake& planted : plantedMistakes()) {
            const marking::MarkedGame game = markScratchGame(planted.game.json());
            const marking::Finding& finding = game.marks[planted.check];
            const std::optional<Check> first = marking::Results(game.marks).first(Result::Fails);
            const QString hint = hintFor(game);
            const QString marked =
                first ? markedLines(game.marks[*first].run->explain(*first, false)) : QString();
            if (finding.result != Result::Fails || finding.fault != planted.fault ||
                game.marks[*first].card != planted.card || !QString(hint + marked).contains(planted.pointer))
                faults << QString("step %1, %2 “%3”: %4 %5 %6")
                              .arg(planted.game.step)
                              .arg(marking::checkWords[static_cast<int>(planted.check)], planted.pointer,
                                   lettersOf(game), hint, marked);
        }
        VERIFY_NONE(faults);
    }

    void plantsEveryUsualMistake() {
        const QList<PlantedMistake> planted = plantedMistakes();
        const kit::KitLevels levels({.levels = {walledGarden()}});
        QStringList inNotes;
        QStringList withGames;
        for (const kit::Step step : kit::allSteps) {
            for (const kit::Mistake& mistake : kit::lessonOf(step, KitCode::Scratch, levels).scratchMistakes)
                inNotes << QString("%1 %2").arg(step).arg(mistake.sight);
        }
        for (const PlantedMistake& mistake : planted) {
            if (!mistake.sight.isEmpty())
                withGames << QString("%1 %2").arg(mistake.game.step).arg(mistake.sight);
        }
        withGames.removeDuplicates();
        QCOMPARE(withGames, inNotes);
    }

    void harmlessChangesChangeNothing() {
        int unsure = 0;
        const int count = caseCount(44);
        QStringList faults;
        for (unsigned seed = firstSeed(); seed < firstSeed() + count; ++seed) {
            Dice dice(seed);
            const int step = static_cast<int>(seed % 11) - 1;
            QStringList changes;
            const QByteArray json = jsonOf(withHarmlessChanges(MadeUpGame(step), dice, changes));
            const marking::MarkedGame game = markScratchGame(json);
            unsure += lettersOf(game).contains('?') ? 1 : 0;
            if (!QRegularExpression(lettersOf(game).replace('.', "\\.").replace('?', '.'))
                     .match(rightLetters(step))
                     .hasMatch())
                faults << QString("seed %1, %2: %3 %4")
                              .arg(seed)
                              .arg(changes.join("; "), lettersOf(game), hintFor(game));
        }
        VERIFY_NONE(faults);
        QVERIFY(unsure * 20 <= count);
    }

    void noKitFailsOnTeachersLevels() {
        QStringList faults;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                Pack pack = randomKitPack(dice, dice.between(1, 4));
                pack.levels.emplace_back(randomKitLevelForTwo(dice));
                const int step = static_cast<int>(seed % 10);
                const QByteArray json = MadeUpGame(step, pack).json();
                const marking::MarkedGame game = markScratchGame(json);
                if (!game.isMarked() || lettersOf(game).contains('X'))
                    faults << QString("seed %1: %2 %3").arg(seed).arg(lettersOf(game), hintFor(game));
            },
            30);
        VERIFY_NONE(faults);
    }

    void noExportedGameFails() {
        QStringList faults;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                Level first =
                    seed % 4 == 0 ? randomKitLevelForTwo(dice) : randomKitLevel(dice, dice.percent(40));
                const Level other = randomLevel(dice);
                const FirstApple firstApple = first.rules.firstApple;
                first.rules = other.rules;
                first.rules.firstApple = firstApple;
                const bool isStandard = seed % 5 != 0;
                const Pack pack{.levels = {isStandard ? first : other,
                                           dice.percent(50) ? other : randomKitLevel(dice, true)}};
                const QByteArray json = projectJsonIn(writeScratchProject(pack, {}).bytes);
                const marking::MarkedGame game = markScratchGame(json);
                if (game.isMarked() !=
                        (pack.levels[0]->grid.width() == 16 && pack.levels[0]->grid.height() == 12) ||
                    lettersOf(game).contains('X'))
                    faults << QString("seed %1: %2 %3").arg(seed).arg(lettersOf(game), hintFor(game));
            },
            20);
        VERIFY_NONE(faults);
    }

private:
    static QString markedLines(const marking::Explanation& explanation) {
        QString text;
        for (const scratch::ShownLine& line : explanation.theirs + explanation.cards)
            text += line.look == scratch::ShownLine::Look::Added
                        ? " / " + line.text.trimmed().remove(QChar(0x200B))
                        : QString();
        return text;
    }
};

const bool verdictsTestKnown = registerTest<VerdictsTest>(__FILE__);

} // namespace garden

#include "verdicts_test.moc"
