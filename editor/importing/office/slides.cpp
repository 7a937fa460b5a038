#include "editor/importing/office/office_package.h"
#include "editor/importing/office/office_parts.h"

#include "editor/base/text.h"
#include "editor/base/xml_walk.h"

namespace garden {
namespace {

bool isHiddenSlide(const QByteArray& xml) {
    bool isHidden = false;
    XmlWalk{[&](QStringView, const QXmlStreamAttributes& attributes) {
        isHidden = QStringList{"0", "false"}.contains(attributeOf(attributes, u"show"));
        return false;
    }}.run(xml);
    return isHidden;
}

} // namespace

void spellPresentation(Archive& archive, const QString& part, SpelledDocument& document) {
    Relationships parts(archive, part);
    int number = 0;
    XmlWalk{[&](QStringView name, const QXmlStreamAttributes& attributes) {
        if (name == u"sldId") {
            const QByteArray slide = officePart(archive, parts.take(attributes));
            ++number;
            if (isHiddenSlide(slide)) {
                document.addNote(
                    Note{Text::later("Slide %1 is hidden, so it was left out.").arg(number)}.asLoss());
            } else {
                document.openSlide();
                spellParagraphs(slide, document);
                document.closeSlide();
            }
        }
        // Sections list the slides again.
        return name != u"extLst";
    }}.run(officePart(archive, part));
}

} // namespace garden
