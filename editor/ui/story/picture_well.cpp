#include "editor/ui/story/picture_well.h"

#include "editor/importing/pictures/picture_reader.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/files/file_dialogs.h"
#include "editor/ui/importing/importing.h"

#include <QAction>
#include <QClipboard>
#include <QDropEvent>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QTextBoundaryFinder>

namespace garden {
namespace {

/// A flag or a family is several code points, and still one letter.
QString lastLetterOf(QString text) {
    constexpr int longestEmoji = 32;
    text = text.right(longestEmoji);
    // Each is taken off by itself, since Qt 6.4 splits a flag that follows another emoji.
    for (qsizetype first = 0; first < text.size() && first >= 0;
         first = QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, text).toNextBoundary())
        text.remove(0, first);
    return text;
}

std::function<OwnPicture()> pictureSourceIn(const QMimeData& data) {
    if (const QStringList paths = localPathsIn(data); !paths.isEmpty())
        return [path = paths.first()] { return readPictureFile(path); };
    // Only a file's bytes say which way is up, and let its size be checked before it is read.
    for (const char* type : {"image/png", "image/jpeg"}) {
        if (const QByteArray bytes = data.data(type); !bytes.isEmpty())
            return [bytes] { return pictureFromBytes(bytes); };
    }
    if (const auto image = data.imageData().value<QImage>(); !image.isNull())
        return [image] { return pictureFromImage(image); };
    return [text = data.text().trimmed()] {
        if (text.isEmpty() || text != lastLetterOf(text))
            throw FileError(Text::later("There is no picture in that.")
                                .then(Text::later("Copy a picture or one emoji, and then paste it.")));
        return pictureFromEmoji(text);
    };
}

} // namespace

PictureWell::PictureWell(PackDocument& document, OwnPicture OwnPictures::*member, const CellPicture& sample,
                         const QString& title)
    : m_document(document), m_member(member), m_emoji(new QLineEdit) {
    setRole(this, "card");
    setAccessibleName(title);
    setAcceptDrops(true);
    auto* picture = new QToolButton;
    picture->setObjectName("picture");
    picture->setIconSize({88, 88});
    picture->setFocusPolicy(Qt::NoFocus);
    picture->setAccessibleName(title);
    QPushButton* chooser = quietButton(tr("Choose…"), "choose");
    QPushButton* paster = quietButton(tr("Paste"), "paste");
    const auto changeButton = [&](const char* name, const QString& icon, const QString& words,
                                  const auto& change) {
        auto* action = new QAction(themedIcon(icon), words, this);
        connect(action, &QAction::triggered, this, change);
        QToolButton* button = actionButton(action);
        button->setObjectName(name);
        button->setAccessibleName(tr("%1: %2").arg(title, words));
        return button;
    };
    QToolButton* turner = changeButton("turn", "turn", tr("Turn Picture"), [this] {
        setPicture(turnedPicture(m_document.pack().pictures.*m_member));
    });
    QToolButton* remover = changeButton("remove", "delete", tr("Remove Picture"), [this] { setPicture({}); });
    m_emoji->setObjectName("emoji");
    m_emoji->setPlaceholderText(tr("Type an emoji"));
    m_emoji->setAccessibleName(tr("%1: emoji").arg(title));
    m_emoji->setToolTip(tr("On Windows, the Windows key and a full stop show the emoji."));
    m_emoji->setAcceptDrops(false);
    shareWindowKeys(m_emoji);
    m_emoji->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_emoji->setMinimumWidth(fontMetrics().horizontalAdvance(m_emoji->placeholderText()) + 24);
    for (QPushButton* button : {chooser, paster}) {
        button->setAutoDefault(false);
        button->setAccessibleName(tr("%1: %2").arg(title, button->text()));
    }
    for (QWidget* control : QList<QWidget*>{chooser, paster, m_emoji})
        control->installEventFilter(this);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 4, 10, 8);
    layout->setVerticalSpacing(4);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(plainLabel(title, "dockTitle"), 1);
    heading->addWidget(turner);
    heading->addWidget(remover);
    layout->addLayout(heading, 0, 0, 1, 2);
    layout->addWidget(picture, 1, 0, 3, 1);
    layout->addWidget(chooser, 1, 1);
    layout->addWidget(paster, 2, 1);
    layout->addWidget(m_emoji, 3, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowMinimumHeight(0, remover->sizeHint().height());

    connect(picture, &QToolButton::clicked, this, &PictureWell::choose);
    connect(chooser, &QPushButton::clicked, this, &PictureWell::choose);
    connect(paster, &QPushButton::clicked, this, &PictureWell::paste);
    connect(m_emoji, &QLineEdit::textEdited, this, &PictureWell::takeEmoji);
    runNowAndOn(&document, &PackDocument::packChanged, this, [this, picture, turner, remover, sample] {
        const OwnPictures& pictures = m_document.pack().pictures;
        picture->setIcon(cellIcon(sample, Artwork::of(m_document.level(), pictures)));
        for (QToolButton* button : {turner, remover})
            button->setVisible(!(pictures.*m_member).empty());
    });
}

bool PictureWell::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isPaste =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste);
    if (isPaste)
        paste();
    return isPaste;
}

void PictureWell::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setRole(this, "litCard");
}

void PictureWell::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    setRole(this, "card");
}

void PictureWell::dropEvent(QDropEvent* event) {
    setRole(this, "card");
    // A move would let the file manager delete the photo.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The program that it came from waits until this returns.
    QMetaObject::invokeMethod(
        this, [this, source = pictureSourceIn(*event->mimeData())] { takeFrom(source); },
        Qt::QueuedConnection);
}

void PictureWell::choose() {
    if (const QString path = askPicture(*this); !path.isEmpty())
        takeFrom([path] { return readPictureFile(path); });
}

void PictureWell::paste() {
    const QMimeData nothing;
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    takeFrom(pictureSourceIn(copied != nullptr ? *copied : nothing));
}

void PictureWell::takeEmoji(const QString& typed) {
    // A second emoji replaces the first.
    const QString emoji = lastLetterOf(typed.trimmed());
    if (emoji.isEmpty())
        return;
    try {
        setPicture(pictureFromEmoji(emoji));
    } catch (const FileError& error) {
        emit answered(error.message());
    }
    m_emoji->setText(emoji);
}

void PictureWell::takeFrom(const std::function<OwnPicture()>& source) {
    try {
        OwnPicture picture;
        if (waitForWork(*window(), tr("Cutting out the picture…"),
                        [&](const Progress& /*progress*/) { picture = source(); }))
            setPicture(picture);
    } catch (const FileError& error) {
        emit answered(error.message());
    }
}

void PictureWell::setPicture(const OwnPicture& picture) {
    m_document.editSelection(
        picture.empty() ? tr("Remove Picture") : tr("Change Picture"),
        [&](Pack& pack, LevelSelection& /*selection*/) { pack.pictures.*m_member = picture; });
    m_emoji->clear();
    emit answered({});
}

} // namespace garden
