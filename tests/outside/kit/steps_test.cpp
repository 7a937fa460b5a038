#include "core/game/game.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rows.h"
#include "editor/packs/shipped_packs.h"
#include "tests/outside/kit/step_play.h"
#include "tests/support/kits.h"
#include "tests/support/testing.h"

namespace garden {
namespace {

using kit::Step;

QString headIn(const QJsonObject& state) {
    return state["snake"].toString().section(' ', 0, 0);
}

QChar letterIn(const QJsonObject& look, Cell cell) {
    return look["picture"].toString().split('\n').value(cell.row - 1).at(cell.column - 1);
}

/// The level under the rules that the game has by this step.
Level levelAsFarAs(Step step, Level level, const Rules& speeds) {
    level.rules = {.goal = step < kit::Levels ? 0 : level.rules.goal,
                   .edges = step < kit::Wrap ? Edges::Wall : Edges::Wrap,
                   .gapMs = speeds.gapMs,
                   .speedupMs = speeds.speedupMs,
                   .minGapMs = speeds.minGapMs};
    if (step == kit::Start)
        level.grid = Grid();
    return level;
}

QString pictureOfGame(const Game& game) {
    return pictureOf(game.level().grid, game.apple(), game.snake().cells());
}

/// A game of one step as the engine plays it: towards the apple and through portals, with a flurry of keys
/// now and then, and in the end straight on.
class EngineGame {
public:
    EngineGame(Step step, const kit::KitLevels& levels, Dice& dice) : m_step(step) {
        constexpr int carefulTicks = 45;
        const auto gameOf = [&](int index) {
            return Game(levelAsFarAs(step, *levels.at(step)[index], levels.rules()), StepPlay::stepSeed);
        };
        int index = 0;
        for (Game game = gameOf(0); game.isPlaying() && keys.size() < carefulTicks + 16;) {
            keys << (keys.size() < carefulTicks ? carefulKeys(game, dice) : QString());
            press(game, keys.last());
            if (game.state() == GameState::Won && index + 1 < std::ssize(levels.at(step)))
                game = gameOf(++index);
            m_states.emplace_back(game, index + 1);
        }
    }

    void repeatIn(StepPlay& play) const {
        for (const QString& pressed : keys)
            play.play({pressed}).look();
        play.then([game = *this](const StepRecord& record) { game.check(record); });
    }

    void check(const StepRecord& record) const {
        QCOMPARE(record.ticks.size(), keys.size());
        for (qsizetype tick = 0; tick < keys.size(); ++tick) {
            const auto& [game, number] = m_states[tick];
            const QJsonObject& look = record.looks[tick];
            QCOMPARE(look["snake"].toString(), cellsText(game.snake().cells()));
            QCOMPARE(look["score"].toInt(), game.score());
            QCOMPARE(look["level"].toInt(), number);
            if (m_step >= kit::Timer)
                QCOMPARE(look["gapMs"].toInt(), game.gapMs());
            if (!game.isPlaying()) {
                VERIFY_CONTAINS(look["said"].toString(), game.state() == GameState::Won
                                                             ? "You won every level!"
                                                             : describeCrash(*game.snake().crashCause()));
            } else if (m_step >= kit::DrawChanges) {
                QCOMPARE(look["picture"].toString(), pictureOfGame(game));
            } else {
                QCOMPARE(look["picture"].toString().replace(',', '.'), pictureOfGame(game).replace(',', '.'));
            }
        }
    }

    int apples() const {
        return std::ranges::max(m_states, {}, [](const auto& state) { return state.first.score(); })
            .first.score();
    }
    int levelReached() const { return m_states.back().second; }

    QStringList keys;

private:
    static void press(Game& game, const QString& pressed) {
        for (const QChar key : pressed)
            game.turn(headingFromLetter(key.toLatin1()).value_or(Heading::Up));
        game.step();
    }

    static QString carefulKeys(const Game& game, Dice& dice) {
        // Scratch takes one key only once in a frame.
        QString flurry = QString("UDLRUDLRDULR").mid(dice.between(0, 4), dice.between(2, 4));
        Game after = game;
        press(after, flurry);
        after.step();
        if (dice.percent(15) && after.state() != GameState::Crashed)
            return flurry;
        const auto cost = [&](const QString& key) {
            Game next = game;
            press(next, key);
            if (next.score() > game.score())
                return 0;
            return next.isPlaying() ? stepsBetween(next.head(), next.apple().value_or(Cell())) : 1000;
        };
        return std::ranges::min(QStringList{"", "U", "D", "L", "R"}, {}, cost);
    }

    Step m_step;
    std::vector<std::pair<Game, int>> m_states;
};

/// Level 1 is open, with a wall above the start. Level 2 has another start and is walled. Level 3 has
/// portals.
Pack probingPack() {
    Level first{.rules = {.goal = 1, .gapMs = 100, .speedupMs = 0}};
    for (const int row : {2, 3, 4})
        first.grid.set({5, row}, Tile::Wall);
    Pack pack = shippedPack("starter");
    Level second = *pack.levels[0];
    second.start = {{9, 3}, Heading::Down, 2};
    return {.levels = {first, second, pack.levels[2]}};
}

Pack quickStarterPack() {
    Pack pack;
    for (const SharedLevel& shipped : shippedPack("starter").levels) {
        Level level = *shipped;
        level.rules = {.goal = 2, .gapMs = 100};
        pack.levels.emplace_back(level);
    }
    return pack;
}

using Probe = std::function<void(StepPlayer& player, Step step, bool isThere)>;

void probeWalls(StepPlayer& player, Step step, bool isThere) {
    player.start(step).play({"U", ""}).look().run(600).look().then([=](const StepRecord& record) {
        QCOMPARE(letterIn(record.looks[0], {5, 4}) == '#', isThere);
        QCOMPARE(record.looks[0]["said"].toString().contains("Hit a wall!"), isThere);
        QCOMPARE(headIn(record.looks[1]) == "5,5", isThere);
    });
}

void probeDrawChanges(StepPlayer& player, Step step, bool isThere) {
    player.start(step).ticks(2).then([=](const StepRecord& record) {
        // Python draws the apple again too.
        QCOMPARE(record.ticks.at(1)["drawn"].toInt() <= 4, isThere);
    });
}

void probeTimer(StepPlayer& player, Step step, bool isThere) {
    player.start(step).ticks(11).then([=](const StepRecord& record) {
        const int tenGaps = record.ticks.at(10)["ms"].toInt() - record.ticks.at(0)["ms"].toInt();
        QVERIFY2(isThere ? std::abs(tenGaps - 1000) <= 34 : tenGaps >= 2000, QByteArray::number(tenGaps));
    });
}

void probeWrap(StepPlayer& player, Step step, bool isThere) {
    player.start(step).ticks(12).look().then([=](const StepRecord& record) {
        QCOMPARE(headIn(record.looks[0]), isThere ? "1,6" : "16,6");
        QCOMPARE(record.looks[0]["said"].toString().contains("Hit the edge!"), !isThere);
    });
}

void probeLevels(StepPlayer& player, Step step, bool isThere) {
    player.start(step)
        .set({{"apple x", 6}, {"apple y", 6}})
        .ticks(1)
        .look()
        .ticks(2)
        .then([=](const StepRecord& record) {
            QCOMPARE(record.looks[0]["snake"].toString(), isThere ? "9,3 9,2" : "6,6 5,6 4,6 3,6");
            QCOMPARE(record.looks[0]["said"].toString().contains("Level 2"), isThere);
            QCOMPARE(letterIn(record.looks[0], {1, 1}) == '#', isThere);
            const auto wait = [&](int tick) {
                return record.ticks.at(tick)["ms"].toInt() - record.ticks.at(tick - 1)["ms"].toInt();
            };
            QVERIFY(std::abs(wait(1) - (isThere ? 1100 : 100)) <= 34 && std::abs(wait(2) - 100) <= 34);
        });
}

void probePortals(StepPlayer& player, Step step, bool isThere) {
    // The way out lies over the edge.
    Grid grid;
    grid.set({7, 6}, Tile::PortalO);
    grid.set({16, 2}, Tile::PortalO);
    player.start(step)
        .set({{"level", QJsonArray::fromStringList(gridRows(grid))}})
        .ticks(2)
        .then([=](const StepRecord& record) {
            QCOMPARE(record.ticks.at(1)["snake"].toString(), isThere ? "1,2 6,6 5,6" : "7,6 6,6 5,6");
        });
}

void probePause(StepPlayer& player, Step step, bool isThere) {
    StepPlay& play = player.start(step).ticks(1).press("p").press("D").run(1000).look().press("p").ticks(4);
    play.then([=](const StepRecord& record) {
        QCOMPARE(record.looks[0]["tickCount"].toInt() == 1, isThere);
        if (!isThere)
            return;
        VERIFY_CONTAINS(record.looks[0]["said"].toString(), "Paused");
        QCOMPARE(headIn(record.ticks.at(4)), "10,6");
        // The pause began just after a tick, so nearly all of a gap is left, and no tick races.
        const int fourGaps = record.ticks.at(4)["ms"].toInt() - record.looks[0]["ms"].toInt();
        QVERIFY2(std::abs(fourGaps - 400) <= 34, QByteArray::number(fourGaps));
    });
}

void probeDrawYourOwn(StepPlayer& player, Step step, bool isThere) {
    StepPlay& play = player.open(step).run(300);
    // The top left and bottom right of two cells, a wall, the snake, and one cell twice.
    for (const QPoint place : {QPoint(211, 151), {478, 358}, {135, 105}, {105, 165}, {45, 45}, {45, 45}})
        play.click(place);
    play.look().press(" ").ticks(3).look().press(" ").ticks(1).look().then([=](const StepRecord& record) {
        const QJsonObject& drawn = record.looks[0];
        QCOMPARE(drawn["tickCount"].toInt() == 0, isThere);
        QCOMPARE(drawn["picture"].toString().count('#'), isThere ? 4 : 3);
        if (!isThere)
            return;
        QVERIFY(letterIn(drawn, {8, 6}) == '#' && letterIn(drawn, {16, 12}) == '#');
        VERIFY_CONTAINS(record.looks[1]["said"].toString(), "Hit a wall!");
        QCOMPARE(record.looks[2]["snake"].toString(), "6,6 5,6 4,6");
        QCOMPARE(letterIn(record.looks[2], {8, 6}), '#');
    });
}

} // namespace

class StepsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { addLanguageRows(); }

    void eachStepDoesWhatItsCardSaysAndNotYetTheNext() {
        QFETCH_GLOBAL(QString, language);
        StepPlayer player(language);
        player.useKitOf(probingPack());
        const QList<Probe> probes{probeWalls,  probeDrawChanges, probeTimer, probeWrap,
                                  probeLevels, probePortals,     probePause, probeDrawYourOwn};
        for (int step = kit::Walls; step <= kit::DrawYourOwn; ++step) {
            probes[step - 1](player, kit::allSteps.at(step - 1), false);
            probes[step - 1](player, kit::allSteps.at(step), true);
            if (step < kit::DrawYourOwn)
                probes[step - 1](player, kit::DrawYourOwn, true);
        }
        player.finish();
    }

    void theSnakeMovesAndShowsAsInTheEngine() {
        QFETCH_GLOBAL(QString, language);
        StepPlayer player(language);
        Dice dice(firstSeed());
        int apples = 0;
        int laterLevels = 0;
        for (int round = 0; round < caseCount(language == "scratch" ? 6 : 2); ++round) {
            // The first has no gravel and one start, so it leaves lines out of the steps.
            const Pack pack = round == 0 ? quickStarterPack() : randomKitPack(dice, 4);
            player.useKitOf(pack);
            for (const Step step : std::span(kit::allSteps).first(kit::TwoSnakes)) {
                const EngineGame game(step, kit::KitLevels(pack), dice);
                apples += game.apples();
                laterLevels += game.levelReached() - 1;
                game.repeatIn(player.start(step));
            }
        }
        QVERIFY(apples >= 18 && laterLevels >= 2);
        player.finish();
    }

    void itMayFollowItsTailButNotBiteIt() {
        QFETCH_GLOBAL(QString, language);
        StepPlayer player(language);
        for (const int length : {4, 5}) {
            player.useKitOf({.levels = {Level{.start = {.length = length}}}});
            for (const Step step : {kit::Start, kit::DrawYourOwn}) {
                player.start(step).play({"UL", "", "D"}).look().then([=](const StepRecord& record) {
                    QCOMPARE(headIn(record.looks[0]), length == 4 ? "4,6" : "4,5");
                    QCOMPARE(record.looks[0]["said"].toString().contains("Hit your own tail!"), length == 5);
                });
            }
        }
        player.finish();
    }

    void aFullGardenIsAWinAndNoHang() {
        QFETCH_GLOBAL(QString, language);
        StepPlayer player(language);
        // A lone head between gravel and the one cell of grass.
        Level cramped{.grid = Grid(16, 12, Tile::Wall), .start = {.length = 1}, .rules = {.goal = 0}};
        cramped.grid.set({5, 6}, Tile::Gravel);
        cramped.grid.set({6, 6}, Tile::Grass);
        player.useKitOf({.levels = {cramped, walledGarden()}});
        for (const Step step : {kit::Walls, kit::Wrap, kit::Levels}) {
            player.start(step).ticks(1).look().then([=](const StepRecord& record) {
                VERIFY_CONTAINS(record.looks[0]["said"].toString(),
                                step < kit::Levels ? "The garden is full!" : "Level 2");
            });
        }
        QJsonObject nearlyFull{{"apple x", 6}, {"apple y", 6}};
        QJsonArray xs{5};
        QJsonArray ys{6};
        for (const Cell cell : Grid().cellsOf(Tile::Grass)) {
            if (cell.row != 6 || (cell.column != 5 && cell.column != 6)) {
                xs << cell.column;
                ys << cell.row;
            }
        }
        nearlyFull["xs"] = xs;
        nearlyFull["ys"] = ys;
        player.start(kit::Start).set(nearlyFull).ticks(1).look().then([](const StepRecord& record) {
            VERIFY_CONTAINS(record.looks[0]["said"].toString(), "The garden is full!");
        });
        player.finish();
    }
};

const bool stepsTestKnown = registerTest<StepsTest>(__FILE__);

} // namespace garden

#include "steps_test.moc"
