#include "editor/packs/rows.h"
#include "editor/packs/shipped_packs.h"
#include "tests/outside/kit/step_play.h"
#include "tests/support/kits.h"
#include "tests/support/testing.h"

namespace garden {

class TypedRowsTest : public QObject {
    Q_OBJECT
private slots:
    void rowsTypedIntoScratchOutlastTheGreenFlag() {
        StepPlayer player("scratch");
        player.useKitOf(shippedPack("starter"));
        Grid grid;
        grid.set({1, 1}, Tile::Wall);
        for (const kit::Step step : {kit::Walls, kit::DrawChanges, kit::Timer, kit::Wrap}) {
            player.open(step)
                .set({{"level", QJsonArray::fromStringList(gridRows(grid))}})
                .clickGreenFlag()
                .look()
                .then([](const StepRecord& record) {
                    QCOMPARE(record.looks[0]["picture"].toString().count('#'), 1);
                });
        }
        player.open(kit::DrawYourOwn)
            .click({45, 45})
            .clickGreenFlag()
            .look()
            .then([](const StepRecord& record) {
                QCOMPARE(record.looks[0]["picture"].toString().count('#'), 53);
            });
        player.finish();
    }

    void aPythonPupilWhoWinsCanGoBackToTheirDrawing() {
        for (const char* language : {"turtle", "pygame"}) {
            StepPlayer player(language);
            player.useKitOf({.levels = {Level{.rules = {.goal = 1}}, walledGarden()}});
            for (const bool byClick : {false, true}) {
                StepPlay& play = player.open(kit::DrawYourOwn).click({45, 45}).press(" ");
                play.set({{"apple x", 6}, {"apple y", 6}}).ticks(1).look();
                (byClick ? play.click({105, 45}) : play.press(" ")).look().then([](const StepRecord& record) {
                    QCOMPARE(record.looks[0]["level"].toInt(), 2);
                    QCOMPARE(record.looks[1]["level"].toInt(), 1);
                    QCOMPARE(record.looks[1]["picture"].toString().count('#'), 1);
                });
            }
            player.finish();
        }
    }
};

const bool typedRowsTestKnown = registerTest<TypedRowsTest>(__FILE__);

} // namespace garden

#include "typed_rows_test.moc"
