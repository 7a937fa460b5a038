#pragma once

#include <QImage>

#include <optional>

namespace garden {

/// The drawing in a photo of white paper, with all around it clear: the paper, its soft shadows, the table,
/// specks, and small writing far from the drawing. White that an outline encloses stays. Blank paper gives a
/// clear picture, and a picture that is not on white paper gives none.
///
/// `photo` has the format ARGB32, and no clear parts.
std::optional<QImage> cutFromPaper(const QImage& photo);

} // namespace garden
