#include "editor/ui/files/unfinished_question.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/ui/common/message_boxes.h"

#include <QPushButton>
#include <QSet>

namespace garden {
namespace {

struct UseWords {
    QString outcome;
    QString button;
};

UseWords wordsFor(LevelUse use) {
    switch (use) {
    case LevelUse::Save:
        return {Text::tr("The file will hold the board as you see it. Your text stays in this window."),
                Text::tr("Save the Board")};
    case LevelUse::Play:
        return {Text::tr("You will play the board as you see it. Your text stays in this window."),
                Text::tr("Play the Board")};
    case LevelUse::Export:
        return {Text::tr("Your class will get the board as you see it. Your text stays in this window."),
                Text::tr("Export the Board")};
    case LevelUse::Print:
        return {Text::tr("The sheets will show the board as you see it. Your text stays in this window."),
                Text::tr("Print the Board")};
    case LevelUse::Copy:
        return {Text::tr("The copy will hold the board as you see it. Your text stays in this window."),
                Text::tr("Copy the Board")};
    case LevelUse::Leave:
        return {Text::tr("Unfinished text cannot be saved. If you discard it, it is gone for good."),
                Text::tr("Discard the Text")};
    }
    return {};
}

} // namespace

bool confirmUnfinishedText(QWidget& window, Workspace& workspace, LevelUse use, const LevelChoice& chosen) {
    PackDocument& document = workspace.document;
    QList<int> levels;
    const UseWords words = wordsFor(use);
    QStringList paragraphs{words.outcome};
    for (const auto& [index, typed] : document.unfinishedTexts()) {
        if (!chosen.includes(index))
            continue;
        const Level& level = *document.pack().levels[index];
        levels << index;
        paragraphs << Text::tr("%1: %2").arg(levelReference(level, index),
                                             faultsOfText(typed.text, level.grid).value(0).message);
    }
    if (levels.isEmpty())
        return true;

    MessageBox box(&window, MessageBox::Tone::Question, Text::tr("Your level text is not finished"),
                   paragraphs);
    const bool isLoss = use == LevelUse::Leave;
    const QAbstractButton* goOn = box.addChoice(
        words.button, "withoutText", isLoss ? QMessageBox::DestructiveRole : QMessageBox::AcceptRole);
    const QAbstractButton* finish = box.addChoice(Text::tr("Finish the Text"), "finishText",
                                                  isLoss ? QMessageBox::AcceptRole : QMessageBox::ActionRole);
    box.addChoice(Text::tr("Cancel"), "cancel", QMessageBox::RejectRole);
    box.exec();
    if (box.clickedButton() != finish)
        return box.clickedButton() == goOn;

    workspace.play.stop();
    workspace.view.set(&ViewOptions::projector, false);
    if (!levels.contains(document.levelIndex()))
        document.selectLevel(levels.first());
    emit workspace.view.levelTextWanted();
    return false;
}

void askAboutTextBeforePlay(QWidget& window, Workspace& workspace) {
    workspace.play.setQuestion(
        [&window, &workspace, agreed = QSet<QString>()](const LevelChoice& chosen) mutable {
            QSet<QString> texts;
            for (const auto& [index, typed] : workspace.document.unfinishedTexts()) {
                if (chosen.includes(index))
                    texts << typed.text;
            }
            if (!agreed.contains(texts) && !confirmUnfinishedText(window, workspace, LevelUse::Play, chosen))
                return false;
            agreed |= texts;
            return true;
        });
}

} // namespace garden
