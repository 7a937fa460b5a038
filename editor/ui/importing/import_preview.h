#pragma once

#include "editor/importing/pile.h"
#include "editor/ui/importing/import_attempt.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace garden {

class BoardView;
class LetterChoices;
class SizeChoices;
class SourceEditor;

/// Shows a file that needs a decision beside its picture, and reads it again after each correction.
/// It can be accepted only while the file reads.
class ImportPreview : public QDialog {
    Q_OBJECT
public:
    /// What exec() gives for the button that offerSkipping() adds.
    static constexpr int skipped = Accepted + 1;

    /// What to show of a file; null if it needs no decision, or the preview cannot help.
    static std::shared_ptr<const Draft> draftOf(const Input& input);

    /// `acceptText` is the main button's: "Open".
    ImportPreview(QWidget* parent, const Draft& draft, const QString& headline, const QString& acceptText);

    /// For one file of several.
    void offerSkipping();
    /// Once accepted.
    const ReadResult& levels() const { return *m_attempt.result; }

    /// Asks first if the text has been corrected.
    void reject() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makePanes();
    QLayout* makeOtherGameRow();
    QLayout* makeButtons();
    void refresh();
    void showPicture();
    QString successSentence() const;
    QString problemSentence() const;

    Draft m_draft;
    ImportAttempt m_attempt;
    QLabel* m_message;
    SourceEditor* m_source;
    BoardView* m_picture;
    LetterChoices* m_letters;
    SizeChoices* m_sizes;
    QCheckBox* m_isOtherGame;
    QLineEdit* m_walls;
    QPushButton* m_accept;
    QPushButton* m_skip;
};

} // namespace garden
