#include "editor/importing/office/stand_ins.h"

#include "editor/base/text.h"

#include <QRegularExpression>

namespace garden {

void refuseLink(const QString& text) {
    constexpr qsizetype longestLink = 10'000;
    static const QRegularExpression link(
        R"re(\A\s*(?:https?://\S+\s*\z|\{[^\[]*"(?:doc_id|resource_id)"\s*:))re"
        R"(|^\[InternetShortcut\]|<key>URL</key>|^Type=Link)",
        QRegularExpression::MultilineOption);
    if (text.size() > longestLink || !text.contains(link))
        return;
    if (text.contains("scratch.mit.edu")) {
        throw FileError(Text::later("This is only a link to a Scratch project.")
                            .then(Text::later(
                                "Open it, choose File > Save to your computer, and hand in the .sb3 file.")));
    }
    throw FileError(Text::later("This is only a link, and the document is not in it.")
                        .then(Text::later("Open it, download a copy as Word (.docx), Excel (.xlsx) or "
                                          "PowerPoint (.pptx), and hand in that file.")));
}

bool isAppleDocument(const Archive& archive) {
    const QStringList& names = archive.names();
    return names.contains("Index/Document.iwa") ||
           (names.contains("Index.zip") && names.contains("preview.jpg")) ||
           (names.contains("index.xml") && names.contains("buildVersionHistory.plist"));
}

FileError appleDocumentError() {
    return FileError(
        Text::later("This file is from Pages, Numbers or Keynote.")
            .then(Text::later(
                "There, choose File > Export To, pick Word, Excel or PowerPoint, and hand in that file.")));
}

} // namespace garden
