#include "editor/base/xml_walk.h"

#include "editor/base/note.h"
#include "editor/base/text.h"

#include <QBuffer>

namespace garden {
namespace {

constexpr int deepestXml = 500;
constexpr qsizetype mostAttributesInTag = 1000;

/// Qt compares each attribute of a tag with all the others, and keeps them all.
bool hasCrowdedTag(const QByteArray& bytes) {
    qsizetype count = 0;
    char previous = 0;
    for (const char byte : bytes) {
        if (byte == '<')
            count = 0;
        else if (previous == '=' && (byte == '"' || byte == '\'') && ++count > mostAttributesInTag)
            return true;
        previous = byte > ' ' ? byte : previous;
    }
    return false;
}

/// No file of ours defines entities, and they can swell without end. Only the reader can see them in every
/// encoding. It may use them before it reports them, so they must not be allowed to expand.
constexpr int noEntityExpansion = 0;

bool declaresEntities(const QXmlStreamReader& xml) {
    return xml.isDTD() && !xml.entityDeclarations().isEmpty();
}

} // namespace

void XmlWalk::run(const QByteArray& bytes) const {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    const auto damage = [&](const LaterText& cause) {
        return FileError(
            Text::later("The file is damaged near line %1 of its XML: %2").arg(xml.lineNumber(), cause));
    };
    const auto needless = [&] {
        return damage(Text::later("It has entities or attributes that no level needs."));
    };
    if (hasCrowdedTag(bytes))
        throw needless();
    xml.setEntityExpansionLimit(noEntityExpansion);
    int depth = 0;
    int passedOverAt = 0;
    while (!xml.atEnd()) {
        xml.readNext();
        if (declaresEntities(xml))
            throw needless();
        if (xml.isStartElement()) {
            if (++depth > deepestXml)
                throw damage(Text::later("It is nested too deeply."));
            if (passedOverAt == 0 && !onStart(xml.name(), xml.attributes()))
                passedOverAt = depth;
        } else if (xml.isEndElement()) {
            if (passedOverAt == 0)
                onEnd(xml.name());
            if (passedOverAt == depth--)
                passedOverAt = 0;
        } else if (xml.isCharacters() && passedOverAt == 0) {
            onText(xml.text());
        }
    }
    if (xml.hasError())
        throw damage(verbatim(xml.errorString().left(200)));
}

QString rootElementOf(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    xml.setEntityExpansionLimit(noEntityExpansion);
    if (hasCrowdedTag(bytes))
        return {};
    while (!xml.atEnd() && !xml.isStartElement() && !declaresEntities(xml))
        xml.readNext();
    return xml.isStartElement() ? xml.name().toString() : QString();
}

QString attributeOf(const QXmlStreamAttributes& attributes, QStringView name) {
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

} // namespace garden
