#pragma once

#include "editor/formats/format_table.h"

#include <QListWidget>

namespace garden {

/// The formats, each under what a class would use it with.
class FormatList : public QListWidget {
public:
    FormatList();

    const Format& format() const;
    void select(const Format& format);
};

} // namespace garden
