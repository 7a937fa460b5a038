#pragma once

#include <QXmlStreamReader>

#include <functional>

namespace garden {

/// One pass over an XML document. Names come without their prefix.
struct XmlWalk {
    /// Returns false to pass over the element and all that is in it.
    std::function<bool(QStringView name, const QXmlStreamAttributes& attributes)> onStart;
    std::function<void(QStringView name)> onEnd = [](QStringView) {};
    std::function<void(QStringView text)> onText = [](QStringView) {};

    /// Throws FileError if the XML is damaged.
    void run(const QByteArray& bytes) const;
};

/// The same pass, for a walker with the functions start(), end() and addText().
template <typename Walker>
void walkXml(const QByteArray& bytes, Walker& walker) {
    XmlWalk{std::bind_front(&Walker::start, &walker), std::bind_front(&Walker::end, &walker),
            std::bind_front(&Walker::addText, &walker)}
        .run(bytes);
}

/// Its name without the prefix. Empty if the bytes are not XML.
QString rootElementOf(const QByteArray& bytes);

/// The value of an attribute, whatever its prefix. Empty if there is none.
QString attributeOf(const QXmlStreamAttributes& attributes, QStringView name);

} // namespace garden
