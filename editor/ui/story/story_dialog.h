#pragma once

#include "editor/document/pack_document.h"

#include <QDialog>

class QLabel;

namespace garden {

/// The pack's own pictures, its opening and its ending. Each change is an undo step at once, so that closing
/// the window in any way loses nothing.
class StoryDialog : public QDialog {
    Q_OBJECT
public:
    StoryDialog(QWidget* parent, PackDocument& document);

private:
    void addHistoryKeys();
    QLayout* makeWells();
    QLayout* makeStoryField(std::string Pack::*member, const char* name, const QString& title,
                            const QString& example, const QString& stepName);
    /// With no refusal, it gives the usual advice.
    void showRefusal(const QString& refusal);

    PackDocument& m_document;
    QLabel* m_advice;
};

} // namespace garden
