#pragma once

#include "editor/importing/program/tokeniser.h"

#include <span>
#include <vector>

namespace garden::program {

/// A piece of a program, worked out as far as that can be done without running it.
struct Value {
    enum class Kind {
        /// A string. `"#" * 3 + "."` is one too.
        Text,
        Number,
        Word,
        Sign,
        /// Whatever is between brackets of any kind. Its parts are the items or statements.
        List,
        /// Anything else, such as `draw(rows)`. Its parts stand side by side: a Word and a List.
        Computed,
        /// `a = b`, `a: b` and `a += b`. The last part is b, and those before it are a.
        Assignment,
        Member,
        Addition,
    };
    /// A slip that leaves the meaning clear enough for a row, though the program would not run.
    enum class Flaw { None, Unclosed, BadEscape, CommaMissing };

    /// From the letter `index` on, `text` follows the source from `place`.
    struct Origin {
        int index = 0;
        Place place;
    };

    Kind kind = Kind::Computed;
    Flaw flaw = Flaw::None;
    Place flawPlace;
    Place place;
    /// Of the line that it starts on.
    int indent = 0;
    /// Whether a comma follows it.
    bool hasComma = false;
    /// As it stands in the source.
    QStringView spelling;
    /// The letters of a Text, without quotes and escapes.
    QString text;
    std::vector<Origin> origins;
    std::vector<Value> parts;

    bool is(Kind wanted, QStringView spelled) const { return kind == wanted && spelling == spelled; }
    /// Whether it is a List that opens with this bracket.
    bool opensWith(QChar bracket) const { return kind == Kind::List && spelling.front() == bracket; }
    bool isBinding() const {
        return kind == Kind::Assignment || kind == Kind::Member || kind == Kind::Addition;
    }
    /// The two sides of a binding.
    std::span<const Value> left() const { return std::span(parts).first(parts.size() - 1); }
    const Value& right() const { return parts.back(); }

    /// Whether `test` holds for it, or for anything inside it.
    template <typename Test>
    bool holds(const Test& test) const {
        for (const Value& part : parts) {
            if (part.holds(test))
                return true;
        }
        return test(*this);
    }

    /// Keeps the first flaw.
    void noteFlaw(Flaw found, Place where) {
        if (flaw == Flaw::None) {
            flaw = found;
            flawPlace = where;
        }
    }
};

/// The source from the start of `first` to the end of `last`.
inline QStringView spellingFrom(QStringView first, QStringView last) {
    return {first.begin(), last.end()};
}

} // namespace garden::program
