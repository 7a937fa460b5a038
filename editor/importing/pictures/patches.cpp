#include "editor/importing/pictures/patches.h"

namespace garden {

std::vector<Patch> patchesOf(std::vector<bool> isChosen, QSize size) {
    const QRect whole({}, size);
    std::vector<Patch> patches;
    for (int seed = 0; seed < std::ssize(isChosen); ++seed) {
        if (!isChosen[seed])
            continue;
        isChosen[seed] = false;
        Patch patch{.pixels = {seed}};
        for (int next = 0; next < patch.area(); ++next) {
            const QPoint point(patch.pixels[next] % size.width(), patch.pixels[next] / size.width());
            patch.bounds |= QRect(point, point);
            patch.onEdge += whole.contains(point, true) ? 0 : 1;
            for (const QPoint step : {QPoint(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
                const QPoint beside = point + step;
                if (const int index = beside.y() * size.width() + beside.x();
                    whole.contains(beside) && isChosen[index]) {
                    isChosen[index] = false;
                    patch.pixels.push_back(index);
                }
            }
        }
        patches.push_back(std::move(patch));
    }
    return patches;
}

} // namespace garden
