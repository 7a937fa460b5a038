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

/// The value of an attribute, whatever its prefix. Empty if there is none.
QString attributeOf(const QXmlStreamAttributes& attributes, QStringView name);

} // namespace garden
