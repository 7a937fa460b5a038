#include "editor/formats/format.h"

#include "editor/formats/bundle/bundle.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/formats/picture/level_picture.h"
#include "editor/formats/text/level_text.h"
#include "editor/messages/text.h"

#include <QFileInfo>

namespace garden {
namespace {

template <typename Matches>
const Format* firstFormat(Matches matches) {
    const auto found = std::ranges::find_if(allFormats(), matches);
    return found == allFormats().end() ? nullptr : &*found;
}

} // namespace

std::span<const Format> allFormats() {
    using Holds = Format::Holds;
    static const std::vector<Format> formats{
        {"zip", "zip", Holds::WholePack, Text::tr("Class bundle"),
         Text::tr("Share this file with your class. Pupils unzip it and open \"Start here\"."), writeBundle},
        {"text", "txt", Holds::OneLevel, Text::tr("Level text"),
         Text::tr(
             "In Scratch, right-click the list \"level\" on the stage, choose import, and pick this file."),
         [](const Pack& pack, const WriteOptions&) { return Output{levelText(pack.levels[0]->grid)}; }},
        {"png", "png", Holds::OneLevel, Text::tr("Picture"),
         Text::tr("In Scratch, choose Upload Backdrop and pick this file. It also goes into slides."),
         [](const Pack& pack, const WriteOptions&) { return Output{PictureWriter().png(*pack.levels[0])}; }},
        {"pack", "snakepack", Holds::WholePack, Text::tr("Snake Garden pack"),
         Text::tr("Anyone with Snake Garden can open this file and change it."),
         [](const Pack& pack, const WriteOptions&) { return Output{packFileBytes(pack)}; }},
    };
    return formats;
}

const Format* formatNamed(const QString& name) {
    return firstFormat([&](const Format& format) { return format.name == name; });
}

const Format* formatForFileName(const QString& fileName) {
    const QString extension = QFileInfo(fileName).suffix().toLower();
    return firstFormat([&](const Format& format) { return format.extension == extension; });
}

} // namespace garden
