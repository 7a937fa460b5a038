// Step 8: a click swaps grass and wall.
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/picture.h"

namespace garden::marking {
namespace {

void pass(Runner& run, double milliseconds) {
    for (const double end = run.milliseconds() + milliseconds; run.milliseconds() < end;)
        run.frame(usualFrameMs);
}

/// A sprite that is passing may take a click, so it tries a few. False if one was seen nearby.
bool click(Runner& run, Cell cell, double offCentre, int appleSprite = -1) {
    const Rows before = run.rows();
    const auto isNear = [&](const Figure& figure) {
        // One that stamps has only come to draw the cell.
        return stepsBetween(figure.cell, cell) < (figure.look.sprite == appleSprite ? 1 : 2) &&
               std::ranges::none_of(run.canvas().prints, [&](const Print& print) {
                   return print.look.sprite == figure.look.sprite;
               });
    };
    bool wasClear = true;
    // A second click could show what the first one did, so a new wall gets one only if a sprite was near.
    const bool isWall = letterAt(before, cell) == '#';
    for (int tries = 0; tries < 3 && run.rows() == before && (tries == 0 || isWall || !wasClear); ++tries) {
        for (const bool isDown : {true, false}) {
            run.setMouse(cell.column + offCentre, cell.row + offCentre, isDown);
            // One that glides is on a cell only in some frames.
            for (int frame = 0; frame < (isDown ? 1 : 12); ++frame) {
                wasClear = wasClear && std::ranges::none_of(run.figures(), isNear);
                run.frame(usualFrameMs);
            }
        }
    }
    return wasClear;
}

/// Waits a while for the picture of a cell to change.
bool isRedrawn(const Runner& clicked, Cell cell, Look before) {
    const std::unique_ptr<Runner> run = clicked.copy();
    for (int wait = 0; wait < 40 && looksOf(*run)[indexOf(cell)] == before; ++wait)
        pass(*run, 200);
    return looksOf(*run)[indexOf(cell)] != before;
}

/// None if the click changed no single row, as when the game is not ready to be drawn in.
std::optional<Finding> tryClick(const Runner& ready, Cell cell, double offCentre, int appleSprite) {
    const std::unique_ptr<Runner> run = ready.copy();
    const Rows before = run->rows();
    Rows wanted = before;
    wanted[cell.row - 1][cell.column - 1] = '#';
    click(*run, cell, offCentre);
    const Rows after = run->rows();
    if (after != wanted) {
        // The right cell has got a letter that is not drawn.
        wanted[cell.row - 1][cell.column - 1] = letterAt(after, cell);
        if (after == wanted && after != before)
            return Finding::fails(Fault::PaintHidden, *run, {cell});
        int changed = 0;
        for (std::size_t row = 0; row < before.size() && after.size() == before.size(); ++row)
            changed += after[row] == before[row] ? 0 : 1;
        return changed == 1 ? std::optional(Finding::fails(Fault::WrongCell, *run, {cell})) : std::nullopt;
    }
    const bool canSee = ready.canvas().lines == 0;
    if (canSee && !isRedrawn(*run, cell, looksOf(ready)[indexOf(cell)]))
        return Finding::fails(Fault::PaintHidden, *run, {cell});
    const Look wall = looksOf(*run)[indexOf(cell)];
    const bool wasClear = click(*run, cell, offCentre, appleSprite);
    if (run->rows() != before)
        return wasClear ? Finding::fails(Fault::PaintStays, *run, {cell})
                        : Finding::unsure(Doubt::NeedsPixels);
    if (canSee && !wall.isNothing() && !isRedrawn(*run, cell, wall))
        return Finding::fails(Fault::PaintHidden, *run, {cell});
    return Finding::works();
}

/// Its wall may come with the next click, which on the same cell would rub it out.
Finding faultOfSilentClick(Runner& run, Cell cell, Cell next) {
    click(run, cell, 0);
    const std::unique_ptr<Runner> again = run.copy();
    click(*again, next, 0);
    return Finding::fails(letterAt(again->rows(), cell) == '#' ? Fault::PaintHidden : Fault::NoPaint, run,
                          {cell});
}

/// Grass away from the snakes' paths, the sprites and the middle, where a wrong sum would not show.
std::vector<Cell> cellsToClick(const Runner& run) {
    constexpr std::size_t wanted = 3;
    std::vector<Cell> cells;
    const Rows rows = run.rows();
    const std::vector<Figure> figures = run.figures();
    for (int index = 0; index < cellCount && cells.size() < wanted; ++index) {
        const Cell cell = cellAt((35 + index * 71) % cellCount);
        const auto isInLine = [&](Player player) {
            return std::ranges::any_of(run.snake(player), [&](Cell part) {
                return part.row == cell.row || part.column == cell.column;
            });
        };
        const auto isNear = [&](const Figure& figure) { return stepsBetween(figure.cell, cell) < 3; };
        if (letterAt(rows, cell) == '.' && cell.column != cell.row && !isInLine(Player::First) &&
            !isInLine(Player::Second) && std::ranges::none_of(figures, isNear))
            cells.push_back(cell);
    }
    return cells;
}

} // namespace

Finding checkPaints(Examination& exam) {
    if (!exam.has(Sign::Painting))
        return {};
    const std::unique_ptr<Runner> title = exam.start.run().fresh();
    title->restart();
    pass(*title, 500);
    const std::unique_ptr<Runner> afterIntro = title->copy();
    pass(*afterIntro, Trial::patienceMs);
    std::optional<Finding> unanswered;
    // A game may have to be put into a mode for drawing first.
    for (int nudge = -1; nudge < 0 || title->copy()->nudge(nudge); ++nudge) {
        for (const Runner* moment : {static_cast<const Runner*>(title.get()), &exam.start.run(),
                                     static_cast<const Runner*>(afterIntro.get())}) {
            const std::unique_ptr<Runner> ready = moment->copy();
            if (nudge >= 0 && ready->nudge(nudge))
                pass(*ready, 200);
            const std::vector<Cell> cells = cellsToClick(*ready);
            for (std::size_t index = 0; index < cells.size(); ++index) {
                const std::optional<Finding> finding =
                    tryClick(*ready, cells[index], std::array{0.0, 0.4, -0.4}[index], exam.marks.appleSprite);
                if (!finding) {
                    unanswered = unanswered.value_or(
                        faultOfSilentClick(*ready, cells[index], cells[(index + 1) % cells.size()]));
                    break;
                }
                // The click that seems to miss has only drawn the one before.
                if (finding->result == Result::Fails && unanswered && unanswered->fault == Fault::PaintHidden)
                    return *unanswered;
                if (finding->result != Result::Works || index + 1 == cells.size())
                    return *finding;
            }
        }
    }
    return unanswered.value_or(Finding::unsure(Doubt::NoRoom));
}

} // namespace garden::marking
