#pragma once

#include "editor/packs/handout_options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace garden {

/// Which hand-outs.
class HandoutChoices : public QWidget {
    Q_OBJECT
public:
    HandoutChoices();

    QList<HandoutPart> parts() const;

signals:
    void changed();

private:
    QList<QCheckBox*> m_parts;
};

/// The paper chosen last, or else the usual one in the user's country.
Paper preferredPaper();
/// A box that changes it.
QComboBox* makePaperChoice();

} // namespace garden
