#pragma once

#include "editor/document/pack_document.h"

#include <QComboBox>

namespace garden {

/// The scenery of the selected levels, each choice with a picture. The last entry gives it to every level.
class SceneryField : public QComboBox {
    Q_OBJECT
public:
    explicit SceneryField(PackDocument& document);

    void showPopup() override;
    void hidePopup() override;

private:
    void choose(int index);
    void followDocument();

    PackDocument& m_document;
};

} // namespace garden
