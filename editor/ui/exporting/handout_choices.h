#pragma once

#include "editor/packs/handout_options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace garden {

/// A tick box for each kind of hand-out. All start ticked.
class HandoutChoices : public QWidget {
    Q_OBJECT
public:
    HandoutChoices();

    QList<HandoutPart> parts() const;

signals:
    /// `part` is the title of the kind that was ticked or unticked.
    void changed(const QString& part);

private:
    QList<QCheckBox*> m_parts;
};

/// The paper chosen last, or else the usual one in the user's country.
Paper preferredPaper();
/// A box that shows preferredPaper(), and sets it.
QComboBox* makePaperChoice();

} // namespace garden
