#include "editor/render/scenery.h"

namespace garden {

std::vector<const char*> sceneryWords() {
    std::vector<const char*> words;
    std::ranges::transform(allSceneries(), std::back_inserter(words), &Scenery::word);
    return words;
}

const Scenery* sceneryCalled(std::string_view word) {
    const auto found = std::ranges::find(allSceneries(), word, &Scenery::word);
    return found == allSceneries().end() ? nullptr : &*found;
}

std::vector<const Scenery*> sceneriesOf(const Pack& pack) {
    std::vector<const Scenery*> used;
    for (const SharedLevel& level : pack.levels) {
        if (const Scenery* scenery = Artwork::of(*level).scenery; std::ranges::count(used, scenery) == 0)
            used.push_back(scenery);
    }
    return used;
}

const SceneryColors& Scenery::colorsIn(const Theme& theme) const {
    if (theme.leavesGroundBlank && onPaper)
        return *onPaper;
    return theme.look == Look::Light ? light : theme.look == Look::Dark ? dark : highContrast;
}

Artwork Artwork::of(const Level& level, const OwnPictures& pictures) {
    // Every reader refuses a word that is not known.
    const Scenery* scenery = sceneryCalled(level.scenery);
    return {scenery != nullptr ? scenery : Artwork().scenery, pictures};
}

Artwork Artwork::ofPieces(const Pack& pack) {
    const auto lightness = [](const Scenery* one) { return one->light.groundLight.lightness(); };
    return {std::ranges::min(sceneriesOf(pack), {}, lightness), pack.pictures};
}

} // namespace garden
