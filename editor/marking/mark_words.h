#pragma once

#include "editor/marking/marked_game.h"

#include <QString>

/// What the checks found, in words that suit both the teacher and the child.
namespace garden::marking {

/// "Turns with the arrows"
QString titleOf(Check check);
/// "Works", "Goes wrong", "Not begun" or "Not sure"
QString labelOf(Result result);
/// "Step 3: Keep a steady beat"
QString headingOfStep(int step);
/// "Works up to step 3"
QString describeStepReached(int step);
QString describeProgress(const Results& results);
/// One thing that works, said to the child.
QString praiseFor(Check check);

/// What happens, in one sentence. With `hidesWords`, it quotes nothing of the pupil's.
QString describeFault(const Finding& finding, bool hidesWords = false);
QString adviseCard(int step);
/// The card to look at again, and the cause if that is plain. Each line is a paragraph.
QString adviseOnFault(const Finding& finding, const Explanation& explanation);
QString describeDoubt(const Finding& finding, KitCode code);
QString describeTip(Tip tip);
/// For a game that is not marked.
QString describeKind(const MarkedGame& game);

/// The first fault with its advice, or else why a check is unsure, or else the tips. It may be empty.
QString hintFor(const MarkedGame& game, const Overrules& overrules = {});

} // namespace garden::marking
