#pragma once

#include "editor/packs/kit_options.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QSpinBox;

namespace garden {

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
