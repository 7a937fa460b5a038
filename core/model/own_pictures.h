#pragma once

#include "core/model/level.h"

#include <memory>
#include <string_view>

namespace garden {

/// The bytes of a small PNG file, or none. Copies share them, so that an undo step does not cost a picture.
class OwnPicture {
public:
    OwnPicture() = default;
    explicit OwnPicture(std::string png) : m_png(std::make_shared<const std::string>(std::move(png))) {}

    bool empty() const { return png().empty(); }
    std::string_view png() const { return m_png ? std::string_view(*m_png) : std::string_view(); }

    bool operator==(const OwnPicture& other) const { return m_png == other.m_png || png() == other.png(); }

private:
    std::shared_ptr<const std::string> m_png;
};

/// A pack's own pictures, which stand in for those of every scenery.
struct OwnPictures {
    OwnPicture food;
    OwnPicture wall;
    /// Of the first snake. The second keeps its own, so that the two still differ.
    OwnPicture head;

    bool operator==(const OwnPictures&) const = default;
};

/// What sentences may call the level's food. None where it is drawn as neither an apple nor a mouse: a mouse
/// lives in every scenery, but apples grow only in the garden.
inline std::optional<Food> namedFood(const Level& level, const OwnPictures& pictures) {
    if (!pictures.food.empty() || (level.rules.food == Food::Apple && level.scenery != usualScenery))
        return std::nullopt;
    return level.rules.food;
}

} // namespace garden
