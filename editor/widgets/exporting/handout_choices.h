#pragma once

#include "editor/formats/contracts/handout_options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace garden {

/// Which hand-outs, on which paper.
class HandoutChoices : public QWidget {
    Q_OBJECT
public:
    HandoutChoices();

    HandoutOptions options() const;

signals:
    void changed();

private:
    QList<QCheckBox*> m_parts;
    QComboBox* m_paper;
};

/// The paper chosen last, or else the usual one in the user's country.
Paper preferredPaper();

} // namespace garden
