#pragma once

#include "editor/base/language.h"
#include "editor/packs/writing.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QSpinBox;

namespace garden {

/// Of exports, print-outs and slips. It follows the editor's until another is chosen.
Language classLanguage();
/// A box that shows classLanguage(), and sets it.
QComboBox* makeClassLanguageChoice();

/// The language's own name, or words that say that no font has its letters.
QString labelOf(Language language);
bool hasFontFor(Language language);

/// A tick box for each kind of hand-out. All start ticked.
class HandoutChoices : public QWidget {
    Q_OBJECT
public:
    HandoutChoices();

    /// Without a puzzle there are no moves to write, and that box is neither shown nor among the parts.
    void offerMoves(bool isOffered);
    QList<HandoutPart> parts() const;

signals:
    /// `part` is the title of the kind that was ticked or unticked.
    void changed(const QString& part);

private:
    std::map<HandoutPart, QCheckBox*> m_parts;
};

/// The paper chosen last, or else the usual one in the user's country.
Paper preferredPaper();
/// A box that shows preferredPaper(), and sets it.
QComboBox* makePaperChoice();

/// The class's programming language and its set of questions; for a printer, also which parts and cards.
class KitChoices : public QWidget {
    Q_OBJECT
public:
    /// It starts on the language and the set chosen last.
    explicit KitChoices(bool offersParts);

    KitOptions options() const;
    int questionSet() const;

signals:
    /// `part` is the title of the part that the preview should turn to, if any.
    void changed(const QString& part = {});

private:
    QWidget* makeCardRange();

    QButtonGroup* m_codes;
    QList<QCheckBox*> m_parts;
    QSpinBox* m_questionSet;
    QSpinBox* m_firstCard;
    QSpinBox* m_lastCard;
};

} // namespace garden
