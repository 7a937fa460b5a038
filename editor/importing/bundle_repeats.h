#pragma once

#include "editor/importing/input.h"

#include <QHash>

namespace garden {

/// A class bundle holds each level five times: in its pack, its text and three games. A pupil who hands one
/// back may have worked in any of them, so all are read, and only what the pack lacks is kept.
class BundleRepeatFilter {
public:
    /// Call it for each file of the pile.
    void notice(const Input& input, const QByteArray& bytes);
    QList<Input> withoutRepeats(QList<Input> inputs) const;

private:
    /// By place. An untouched level text is known by its bytes, whatever the options made of it.
    QHash<QString, QByteArray> m_textFingerprints;
};

} // namespace garden
