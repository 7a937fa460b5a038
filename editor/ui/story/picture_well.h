#pragma once

#include "editor/document/pack_document.h"
#include "editor/render/scene.h"

#include <QFrame>

class QLineEdit;

namespace garden {

/// One of the pack's own pictures as it looks on the board, with the ways to change it: choose a file, drop
/// or paste one, or type an emoji.
class PictureWell : public QFrame {
    Q_OBJECT
public:
    /// `sample` is a cell that shows the picture.
    PictureWell(PackDocument& document, OwnPicture OwnPictures::*member, const CellPicture& sample,
                const QString& title);

signals:
    /// Why a picture was refused. Empty when one was taken.
    void answered(const QString& refusal);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose();
    void paste();
    void takeEmoji(const QString& typed);
    /// A photo may take a moment, so `source` runs on another thread.
    void takeFrom(const std::function<OwnPicture()>& source);
    void setPicture(const OwnPicture& picture);

    PackDocument& m_document;
    OwnPicture OwnPictures::*m_member;
    QLineEdit* m_emoji;
};

} // namespace garden
