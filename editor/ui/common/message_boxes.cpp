#include "editor/ui/common/message_boxes.h"

#include "editor/base/text.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/look.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileInfo>
#include <QPushButton>
#include <QUrl>

namespace garden {
namespace {

QIcon toneIcon(MessageBox::Tone tone) {
    if (tone == MessageBox::Tone::Trouble)
        return themedIcon("warning", &Theme::danger);
    return themedIcon(tone == MessageBox::Tone::Good ? "good" : "question", &Theme::accent);
}

} // namespace

MessageBox::MessageBox(QWidget* parent, Tone tone, const QString& headline, const QStringList& paragraphs)
    : QMessageBox(parent) {
    constexpr qsizetype mostParagraphs = 5;
    // Windows has a font of its own for messages, which may be smaller.
    setFont(QApplication::font());
    if (parent != nullptr && parent->window()->isFullScreen())
        setStyleSheet(projectorStyleSheet(1));
    setWindowTitle(Text::tr("Snake Garden"));
    setIconPixmap(toneIcon(tone).pixmap(QSize(40, 40), devicePixelRatio()));
    // Qt guesses the format of informative text, so all of it goes into the main text, escaped.
    QString html = "<h3>" + headline.toHtmlEscaped() + "</h3>";
    for (const QString& paragraph : paragraphs.mid(0, mostParagraphs))
        html += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    if (paragraphs.size() > mostParagraphs)
        html += "<p>" +
                Text::tr("Show Details has %n more.", nullptr,
                         static_cast<int>(paragraphs.size() - mostParagraphs))
                    .toHtmlEscaped() +
                "</p>";
    setTextFormat(Qt::RichText);
    setText(html);
    if (paragraphs.size() > mostParagraphs)
        setDetailedText(paragraphs.mid(mostParagraphs).join('\n'));
}

QPushButton* MessageBox::addChoice(const QString& text, const QString& objectName, ButtonRole role) {
    QPushButton* button = addButton(text, role);
    button->setObjectName(objectName);
    // Enter never destroys anything.
    if (role == AcceptRole || (role == RejectRole && defaultButton() == nullptr))
        setDefaultButton(button);
    if (role == RejectRole || escapeButton() == nullptr)
        setEscapeButton(button);
    return button;
}

bool confirmDiscarding(QWidget* parent, const QString& headline, const QString& explanation,
                       const QString& verb) {
    MessageBox box(parent, MessageBox::Tone::Question, headline, {explanation});
    const auto* discard = box.addChoice(verb, "discard", QMessageBox::DestructiveRole);
    box.addChoice(Text::tr("Cancel"), "cancel", QMessageBox::RejectRole);
    box.exec();
    return box.clickedButton() == discard;
}

void tell(QWidget* parent, MessageBox::Tone tone, const QString& headline, const QStringList& paragraphs) {
    MessageBox box(parent, tone, headline, paragraphs);
    box.addChoice(Text::tr("OK"), "ok", QMessageBox::AcceptRole);
    box.exec();
}

void tellOfFile(QWidget& parent, MessageBox::Tone tone, const QString& headline,
                const QStringList& paragraphs, const QString& path) {
    MessageBox box(&parent, tone, headline, paragraphs);
    box.addChoice(Text::tr("Done"), "ok", QMessageBox::AcceptRole);
    const auto* show = box.addChoice(Text::tr("Show in Folder"), "showInFolder", QMessageBox::ActionRole);
    box.exec();
    if (box.clickedButton() == show)
        showInFolder(path);
}

void showInFolder(const QString& path) {
    QFileInfo folder(QFileInfo(path).absolutePath());
    // On macOS, opening a folder such as Game.app would run it.
    while (folder.isBundle())
        folder.setFile(folder.absolutePath());
    QDesktopServices::openUrl(QUrl::fromLocalFile(folder.filePath()));
}

} // namespace garden
