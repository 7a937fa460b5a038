#include "core/game/game.h"
#include "editor/base/words/game_messages.h"
#include "editor/kit/questions.h"
#include "tests/outside/kit/step_play.h"
#include "tests/support/kits.h"
#include "tests/support/testing.h"

#include <QSet>

namespace garden {
namespace {

/// In the order of allHeadings.
const PerPlayer<QString> duelKeys{{"RDLU", "dsaw"}};

/// A round as the engine plays it, for step 9 to repeat.
class EngineDuel {
public:
    /// Each entry of `keys` is pressed within one frame, before a tick.
    EngineDuel(Level level, QStringList keys) : m_level(std::move(level)), m_keys(std::move(keys)) {
        Game duel(m_level, StepPlay::stepSeed);
        for (const QString& pressed : std::as_const(m_keys)) {
            for (const Player player : bothPlayers) {
                for (const QChar key : pressed) {
                    if (duelKeys[player].contains(key))
                        duel.turn(allHeadings.at(duelKeys[player].indexOf(key)), player);
                }
            }
            duel.step();
            m_states.push_back(duel);
        }
    }

    /// "Blue hit a wall." and "Orange wins!" Empty if the round goes on.
    QStringList ending() const {
        const Game& last = m_states.back();
        QStringList sentences = describeCrashes(last);
        if (!last.isPlaying())
            sentences << (last.crashCount() == 0 ? "On apples: " : "") + describeWinner(last.winner());
        return sentences;
    }

    void repeatIn(StepPlayer& player) const {
        player.useStepOf({.levels = {m_level}}, kit::TwoSnakes);
        StepPlay& play = player.start(kit::TwoSnakes);
        if (const FirstApple& apple = m_level.rules.firstApple; apple.isFixed())
            play.set({{"apple x", apple.cell.column}, {"apple y", apple.cell.row}});
        for (const QString& pressed : m_keys)
            play.play({pressed}).look();
        play.then([duel = *this](const StepRecord& record) { duel.check(record); });
    }

private:
    void check(const StepRecord& record) const {
        QCOMPARE(record.ticks.size(), m_keys.size());
        for (qsizetype tick = 0; tick < m_keys.size(); ++tick) {
            const Game& duel = m_states[tick];
            const Snake& blue = duel.snake(Player::First);
            const Snake& orange = duel.snake(Player::Second);
            const QJsonObject& look = record.looks[tick];
            QCOMPARE(look["snake"].toString(), cellsText(blue.cells()));
            QCOMPARE(look["snake2"].toString(), cellsText(orange.cells()));
            QCOMPARE(look["score"].toInt(), blue.score());
            QCOMPARE(look["score2"].toInt(), orange.score());
            const QString said = look["said"].toString();
            const QString winner = look["winner"].toVariant().toString();
            if (duel.isPlaying()) {
                QCOMPARE(look["gapMs"].toInt(), duel.gapMs());
                QVERIFY2(!said.contains('!') && winner.isEmpty(), qPrintable(said));
            } else {
                VERIFY_CONTAINS(said, describeWinner(duel.winner()));
                if (look.contains("winner"))
                    QCOMPARE(winner, QString::number(numberOf(duel.winner())));
            }
            // An apple that was typed in is not drawn, and after the last one the step still lands another.
            if (duel.apple() && !m_level.rules.firstApple.isFixed())
                QCOMPARE(look["picture"].toString(),
                         pictureOf(m_level.grid, duel.apple(), blue.cells(), orange.cells()));
        }
    }

    Level m_level;
    QStringList m_keys;
    std::vector<Game> m_states;
};

EngineDuel seededDuel(Dice& dice) {
    const Level level = randomKitLevelForTwo(dice);
    const PerPlayer<std::string> moves = randomMovesOfEach(dice, level, StepPlay::stepSeed, 24);
    QStringList keys(std::ssize(moves[Player::First]));
    for (qsizetype tick = 0; tick < keys.size(); ++tick) {
        for (const Player player : bothPlayers) {
            if (const std::optional<Heading> heading = headingFromLetter(moves[player][tick]))
                keys[tick] += duelKeys[player].at(static_cast<int>(*heading));
        }
    }
    return {level, keys};
}

/// Quick, so that few frames pass between ticks.
Level quickDuelLevel(const Start& blue, const Start& orange, const Grid& grid = {}) {
    return {.grid = grid, .start = blue, .secondStart = orange, .rules = {.gapMs = 100}};
}

void addSeededRoundsThatEndInEveryWay(StepPlayer& player, int takenAnyway) {
    QSet<QString> unseen{"On apples: Blue wins!", "On apples: Orange wins!", "A draw!"};
    for (const Player snake : bothPlayers) {
        unseen << describeWinner(snake);
        for (const CrashCause cause :
             {CrashCause::Wall, CrashCause::Self, CrashCause::HeadOn, CrashCause::Other})
            unseen << describeCrash(snake, cause);
    }
    Dice dice(firstSeed());
    for (int round = 0; round < 20000 && (!unseen.isEmpty() || round < takenAnyway); ++round) {
        const EngineDuel duel = seededDuel(dice);
        const qsizetype before = unseen.size();
        for (const QString& sentence : duel.ending())
            unseen.remove(sentence);
        if (unseen.size() < before || round < takenAnyway)
            duel.repeatIn(player);
    }
    QCOMPARE(unseen.values(), QStringList());
}

void addPositionsOfWhoCrashed(StepPlayer& player) {
    const kit::Question question =
        kit::makeQuestions(kit::KitLevels(Pack()), KitCode::Scratch, static_cast<int>(firstSeed())).last();
    QCOMPARE(question.parts.size(), 6);
    for (const kit::Question::Part& part : question.parts) {
        const EngineDuel duel(part.position->level, {""});
        VERIFY_CONTAINS(part.answer, duel.ending().isEmpty() ? "Nobody crashes" : duel.ending().join(' '));
        duel.repeatIn(player);
    }
}

void addRareMeetings(StepPlayer& player) {
    const auto expect = [&](const Level& level, const QStringList& keys, const QString& ending) {
        const EngineDuel duel(level, keys);
        QCOMPARE(duel.ending().join(' '), ending);
        duel.repeatIn(player);
    };
    const QString headOn = "They crashed head-on. A draw!";
    const Start lone{{5, 6}, Heading::Right, 1};
    expect(quickDuelLevel(lone, {{6, 6}, Heading::Left, 1}), {""}, headOn);
    // Each follows the other's only cell in turn.
    expect(quickDuelLevel(lone, {{6, 6}, Heading::Right, 1}), {"", "Uw", "La"}, "");

    Grid portals;
    portals.set({6, 6}, Tile::PortalO);
    portals.set({16, 2}, Tile::PortalO);
    expect(quickDuelLevel({}, {{1, 2}, Heading::Left, 1}, portals), {""}, headOn);

    // Both make a U-turn with two quick keys. A key that would reverse, and a third turn, are dropped.
    expect(quickDuelLevel({}, {{12, 9}, Heading::Left}), {"LdUsw", "", "DwRd", "", "UsLaDw", "", ""}, "");

    // A row of gravel with one cell of grass, which Orange takes.
    Level full = quickDuelLevel(lone, {{9, 6}, Heading::Left, 1}, Grid(16, 12, Tile::Wall));
    for (const int column : {5, 6, 8, 9})
        full.grid.set({column, 6}, column == 8 ? Tile::Grass : Tile::Gravel);
    expect(full, {""}, "On apples: Orange wins!");
}

void addDrawingPausingAndAnotherRound(StepPlayer& player, const QString& language) {
    player.useStepOf({.levels = {quickDuelLevel({{5, 3}}, {{12, 10}, Heading::Left})}}, kit::TwoSnakes);
    StepPlay& play = player.open(kit::TwoSnakes).run(300);
    // On Blue, on Orange, and two cells in front of Orange.
    play.click({105, 75}).click({375, 285}).click({285, 285}).look();
    play.press(" ").ticks(1).press("p").press("wU").run(300).press("p").ticks(1).look();
    // With Caps Lock, which pygame's names of keys do not heed.
    const QString up = language == "scratch" ? "W" : language == "turtle" ? "^w^" : "w";
    play.press(" ").play({up}).look().then([](const StepRecord& record) {
        QCOMPARE(record.looks[0]["tickCount"].toInt(), 0);
        QCOMPARE(record.looks[0]["picture"].toString().count('#'), 1);
        VERIFY_CONTAINS(record.looks[1]["said"].toString(), "Blue wins!");
        QCOMPARE(record.looks[1]["snake"].toString(), "6,3 5,3 4,3");
        QCOMPARE(record.looks[2]["snake2"].toString(), "12,9 12,10 13,10");
        QVERIFY(!record.looks[2]["said"].toString().contains('!'));
        QCOMPARE(record.looks[2]["winner"].toVariant().toString(), "");
    });
}

} // namespace

class TwoSnakesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { addLanguageRows(); }

    // All in one, since starting the player takes longer than most rounds.
    void stepNinePlaysAsDuelDoes() {
        QFETCH_GLOBAL(QString, language);
        StepPlayer player(language);
        // Scratch is the quickest to play, so it also takes rounds that show nothing new.
        addSeededRoundsThatEndInEveryWay(player, language == "scratch" ? caseCount(8) : 0);
        addPositionsOfWhoCrashed(player);
        addRareMeetings(player);
        addDrawingPausingAndAnotherRound(player, language);
        player.finish();
    }
};

const bool twoSnakesTestKnown = registerTest<TwoSnakesTest>(__FILE__);

} // namespace garden

#include "two_snakes_test.moc"
