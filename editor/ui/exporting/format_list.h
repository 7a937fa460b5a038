#pragma once

#include "editor/exporting/format_table.h"

#include <QListWidget>

namespace garden {

/// The formats under three headings, each with what a class would use it with.
class FormatList : public QListWidget {
public:
    /// Its accessible name is the question that it asks.
    explicit FormatList(bool isForPrinting);

    const Format& format() const;
    /// A name that is not in the list changes nothing.
    void select(const QString& formatName);

private:
    void addHeading(const QString& text);

    /// By row, with null for a heading.
    std::vector<const Format*> m_formats;
};

} // namespace garden
