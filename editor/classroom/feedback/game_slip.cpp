#include "editor/classroom/feedback/game_slip.h"

#include "editor/base/text.h"
#include "editor/kit/lesson.h"
#include "editor/marking/explanation.h"
#include "editor/marking/film.h"
#include "editor/marking/mark_words.h"

namespace garden {
namespace {

/// An empty garden would be no picture of a game that never started.
std::optional<Scene> pictureOf(const marking::Runner& run, const Scene& scene) {
    return marking::hasDrawnNothing(run) ? std::nullopt : std::optional(scene);
}

} // namespace

Slip slipForGame(const HandIn& handIn) {
    using marking::Check;
    using marking::Result;
    const marking::Marks& marks = handIn.game->marks;
    const marking::Results results = handIn.results();
    const std::optional<Check> praised = results.toPraise();
    Slip slip{.subject = Text::tr("Your game"),
              .picture = pictureOf(*marks.sample, marking::sceneOf(*marks.sample, marks.appleSprite)),
              .sentence = praised ? praiseFor(*praised) : Text::tr("Thank you for handing in your game.")};
    if (const std::optional<Check> failed = results.first(Result::Fails)) {
        const marking::Finding& finding = marks[*failed];
        slip.adviceTitle = Text::tr("One thing to mend");
        if (finding.result != Result::Fails) {
            slip.advice = Text::tr("Your teacher found that “%1” does not work yet.").arg(titleOf(*failed)) +
                          '\n' + marking::adviseCard(stepOf(*failed));
            return slip;
        }
        const marking::Explanation explanation = finding.run->explain(*failed, false);
        slip.picture = pictureOf(*finding.run, sceneOfFault(finding, marks.appleSprite));
        slip.advice = describeFault(finding) + '\n' + adviseOnFault(finding, explanation);
        slip.code = explanation;
        return slip;
    }
    // Until the teacher has settled what is unsure, nobody knows whether it is time to go on.
    if (results.first(Result::Unsure))
        return slip;
    int next = 0;
    for (const Check check : marking::allChecks)
        next = results.of(check) == Result::NotYet ? next : stepOf(check) + 1;
    QStringList advice;
    if (next < marking::stepCount)
        advice << Text::tr("Go on to card %1, “%2”.")
                      .arg(QString::number(next), kit::stepTitle(static_cast<kit::Step>(next)));
    else
        advice << Text::tr("You have come to the last card. What could you add that nobody else has?");
    if (const std::optional<Check> skipped = results.first(Result::NotYet);
        skipped && stepOf(*skipped) < next)
        advice << Text::tr("You could also go back to card %1, “%2”.")
                      .arg(QString::number(stepOf(*skipped)),
                           kit::stepTitle(static_cast<kit::Step>(stepOf(*skipped))));
    if (!marks.tips.empty())
        advice << describeTip(*marks.tips.begin());
    slip.adviceTitle = Text::tr("Try this next");
    slip.advice = advice.join('\n');
    return slip;
}

Slip slipForMissingGame(const HandIn& handIn, bool isPython) {
    return {.subject = Text::tr("Your game"),
            .sentence = handIn.game || isPython
                            ? Text::tr("Thank you for handing this in: it just has no game in it yet.")
                            : Text::tr("Thank you for handing this in: it just does not open."),
            .adviceTitle = Text::tr("Try this next"),
            .advice = isPython
                          ? Text::tr("Save your game again, and hand in the new file.")
                          : Text::tr("Open your game in Scratch, save it to your computer again, and hand in "
                                     "the new file.")};
}

} // namespace garden
