#include "editor/classroom/spreadsheet.h"

#include "editor/base/disk.h"
#include "editor/base/note.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <clocale>
#include <cmath>
#include <xlsxwriter.h>

namespace garden {
namespace {

QByteArray textForCell(QString text) {
    constexpr qsizetype longestText = 8000;
    // A spreadsheet reads _x0041_ as "A", unless its first letter is written in the same way.
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    if (text.size() > longestText)
        text = text.left(longestText) + u'…';
    text.removeIf([](QChar letter) { return letter.isNull() || letter.unicode() >= 0xFFFE; });
    return text.replace(escape, "_x005F_").toUtf8();
}

/// LibreOffice does not make a row as high as its text, so that is estimated.
double linesOf(const Spreadsheet::Cell& cell, double width) {
    const QString* text = std::get_if<QString>(&cell);
    double lines = 0;
    for (const QString& paragraph : text == nullptr ? QStringList() : text->split('\n')) {
        const auto wide =
            std::ranges::count(paragraph, QChar::Script_Han, [](QChar letter) { return letter.script(); });
        lines += std::max(1.0, std::ceil(static_cast<double>(paragraph.size() + wide) / (0.95 * width)));
    }
    return lines;
}

lxw_format* cellFormat(lxw_workbook* book, bool isCentred, bool isHeading) {
    constexpr lxw_color_t headingFill = 0xDDEFC9;
    lxw_format* format = workbook_add_format(book);
    format_set_text_wrap(format);
    format_set_align(format, isHeading ? LXW_ALIGN_VERTICAL_BOTTOM : LXW_ALIGN_VERTICAL_TOP);
    format_set_align(format, isCentred && !isHeading ? LXW_ALIGN_CENTER : LXW_ALIGN_LEFT);
    if (isHeading) {
        format_set_bold(format);
        format_set_bg_color(format, headingFill);
        format_set_bottom(format, LXW_BORDER_THIN);
    }
    return format;
}

/// Gives the first error.
lxw_error fillWorkbook(lxw_workbook* book, const Spreadsheet& sheet) {
    constexpr int filterButtonWidth = 5;
    constexpr double widthOfAPage = 220;
    constexpr double highestRow = 409;
    lxw_worksheet* page = workbook_add_worksheet(book, sheet.name.toUtf8().constData());
    if (page == nullptr)
        return LXW_ERROR_PARAMETER_VALIDATION;
    lxw_error first = LXW_NO_ERROR;
    const auto write = [&](lxw_row_t row, lxw_col_t column, const Spreadsheet::Cell& cell,
                           lxw_format* format) {
        const QString* text = std::get_if<QString>(&cell);
        const lxw_error error =
            text != nullptr
                ? worksheet_write_string(page, row, column, textForCell(*text).constData(), format)
                : worksheet_write_number(page, row, column, std::get<double>(cell), format);
        first = first == LXW_NO_ERROR ? error : first;
    };
    double totalWidth = 0;
    std::vector<double> lines(sheet.rows.size(), 1);
    const auto lastColumn = static_cast<lxw_col_t>(sheet.columns.size() - 1);
    for (lxw_col_t column = 0; column <= lastColumn; ++column) {
        const Spreadsheet::Column& spec = sheet.columns[column];
        lxw_format* format = cellFormat(book, spec.isCentred, false);
        const double width = std::max<double>(spec.width, spec.heading.size() + filterButtonWidth);
        totalWidth += width;
        worksheet_set_column(page, column, column, width, format);
        write(0, column, spec.heading, cellFormat(book, spec.isCentred, true));
        for (lxw_row_t row = 0; row < sheet.rows.size(); ++row) {
            write(row + 1, column, sheet.rows[row][column], format);
            lines[row] = std::max(lines[row], linesOf(sheet.rows[row][column], width));
        }
    }
    for (lxw_row_t row = 0; row < lines.size(); ++row)
        worksheet_set_row(page, row + 1, std::min(highestRow, lines[row] * LXW_DEF_ROW_HEIGHT), nullptr);
    worksheet_freeze_panes(page, 1, 1);
    worksheet_autofilter(page, 0, 0, sheet.rows.size(), lastColumn);
    worksheet_set_landscape(page);
    worksheet_fit_to_pages(page, static_cast<std::uint16_t>(std::ceil(totalWidth / widthOfAPage)), 0);
    worksheet_repeat_columns(page, 0, 0);
    worksheet_repeat_rows(page, 0, 0);
    return first;
}

} // namespace

QByteArray xlsxBytes(const Spreadsheet& sheet) {
    // The library prints numbers in the C library's locale, where a decimal comma would damage the file.
    std::ignore = std::setlocale(LC_NUMERIC, "C");
    // It writes only to a file, and its folder is private to this user.
    const QTemporaryDir folder;
    const QString path = folder.filePath("sheet.xlsx");
    lxw_workbook* book = folder.isValid() ? workbook_new(QFile::encodeName(path).constData()) : nullptr;
    const lxw_error filling = book == nullptr ? LXW_ERROR_CREATING_TMPFILE : fillWorkbook(book, sheet);
    const lxw_error closing = book == nullptr ? filling : workbook_close(book);
    if (const lxw_error error = filling == LXW_NO_ERROR ? closing : filling; error != LXW_NO_ERROR)
        throw FileError(
            Text::later("The spreadsheet could not be made: %1").arg(verbatim(lxw_strerror(error))));
    return readFile(path);
}

} // namespace garden
