#include "editor/ui/exporting/broken_question.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/ui/common/message_boxes.h"

#include <QPushButton>

namespace garden {

std::optional<LevelChoice> confirmBrokenLevels(QWidget& window, PackDocument& document, const Format& format,
                                               const LevelChoice& levels, std::vector<SharedLevel>& agreed) {
    const Pack pack = document.pack();
    std::vector<int> broken;
    std::vector<int> others;
    QStringList causes;
    for (int index = 0; index < pack.levelCount(); ++index) {
        const SharedLevel& level = pack.levels[index];
        if (!levels.includes(index))
            continue;
        const bool mayGo =
            !isBroken(*level) || (!format.refusesBrokenLevels && std::ranges::count(agreed, level) > 0);
        (mayGo ? others : broken).push_back(index);
        if (!mayGo)
            causes << describeBrokenLevel(*level, index);
    }
    // The editor's own file is where broken levels wait to be fixed.
    if (broken.empty() || &format == &packFormat())
        return levels;

    const bool isOne = broken.size() == 1;
    MessageBox box(&window, MessageBox::Tone::Question,
                   Text::tr("%n levels cannot be played yet", nullptr, static_cast<int>(broken.size())),
                   causes);
    const auto* leaveOut = others.empty()
                               ? nullptr
                               : box.addChoice(isOne ? Text::tr("Leave It Out") : Text::tr("Leave Them Out"),
                                               "leaveOut", QMessageBox::AcceptRole);
    const auto* keepIn = format.refusesBrokenLevels ? nullptr
                                                    : box.addChoice(Text::tr("Export Anyway"), "exportAnyway",
                                                                    QMessageBox::ActionRole);
    box.addChoice(Text::tr("Go and Fix"), "cancel", QMessageBox::RejectRole);
    box.exec();
    if (leaveOut != nullptr && box.clickedButton() == leaveOut)
        return LevelChoice(others);
    if (keepIn == nullptr || box.clickedButton() != keepIn) {
        document.selectLevel(broken.front());
        return std::nullopt;
    }
    for (const int index : broken)
        agreed.push_back(pack.levels[index]);
    return levels;
}

} // namespace garden
