#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace garden {

/// With no headline there is no card, and with no text no button.
struct PlayCardWords {
    QString headline;
    QString detail;
    QString button;
    /// Why a round for two ended as it did, or a puzzle's moves and par.
    QString reason;
    /// Those that a solved puzzle has earned, of so many.
    int stars = 0;
    int starsShown = 0;
    /// The pack's opening or ending.
    QString story;
};

/// What is said over the board at this moment of play, which must be under way.
class PlayWords {
    Q_DECLARE_TR_FUNCTIONS(garden::PlayWords)
public:
    explicit PlayWords(const Workspace& workspace);

    PlayCardWords card() const;
    /// One line at the board's edge, which leaves the board free for painting or watching.
    QString strip() const;
    /// Whether a demonstration has just come to its end.
    bool hasShownTrap() const;

private:
    /// The sentences that name keys are left out on a projector, which may have none.
    QString withKeys(const QString& words, const QString& keys) const;
    QString pilotsLine() const;
    QString steeringLine() const;
    QString waitingLine() const;
    PlayCardWords lessonOfTrap() const;
    QString steeredLine() const;
    /// The keys that go on from a crash.
    QString keysAfterCrash() const;
    PlayCardWords endOfRound() const;
    PlayCardWords endOfPuzzle() const;
    PlayCardWords endOfPack() const;

    const PackDocument& m_document;
    /// Null until it is ready.
    const Diagnosis* m_diagnosis;
    const ViewState& m_view;
    const PlayController& m_play;
    const PlaySession& m_session;
};

} // namespace garden
