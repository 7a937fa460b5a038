"""Office files as other people's libraries write them."""

import itertools

import docx
import openpyxl
from odf import opendocument, table, text

from reading import ROWS, ReadingTest

OPEN_ROWS = ["." * 16] * 3 + ["....##....:....."] * 4 + ["." * 16] * 5


def fill_sheet(sheet, rows, top=1, left=1):
    for row, letters in enumerate(rows, top):
        for column, letter in enumerate(letters, left):
            if letter != " ":
                sheet.cell(row, column, letter)


def without_dots(rows):
    return [row.replace(".", " ") for row in rows]


def open_document_table(name, rows):
    """Equal neighbours are stored once, with a count, as LibreOffice stores them."""
    result = table.Table(name=name)
    for letters, equal_rows in itertools.groupby(rows):
        row = table.TableRow(numberrowsrepeated=len(list(equal_rows)))
        for letter, equal_cells in itertools.groupby(letters):
            cell = table.TableCell(numbercolumnsrepeated=len(list(equal_cells)))
            if letter != " ":
                cell.addElement(text.P(text=letter))
            row.addElement(cell)
        result.addElement(row)
    return result


class WordTest(ReadingTest):
    def test_paragraphs_in_several_runs(self):
        document = docx.Document()
        document.add_heading("My garden")
        for row in ROWS:
            paragraph = document.add_paragraph(row[:5], style="List Number")
            paragraph.add_run(row[5:].replace("...", "…")).bold = True
        document.save(self.path)
        self.assert_rows(ROWS)

    def test_line_breaks_in_one_cell(self):
        document = docx.Document()
        cells = document.add_table(1, 2).rows[0].cells
        cells[0].text, cells[1].text = "Level", "\n".join(ROWS)
        document.save(self.path)
        self.assert_rows(ROWS)

    def test_tables_with_empty_cells(self):
        document = docx.Document()
        for title, rows in (("Walled", ROWS), ("Open", OPEN_ROWS)):
            document.add_paragraph(title)
            for row, letters in zip(document.add_table(12, 16).rows, without_dots(rows)):
                for cell, letter in zip(row.cells, letters):
                    cell.text = letter
        document.save(self.path)
        self.assertEqual([(level["name"], level["rows"]) for level in self.levels()],
                         [("Walled", ROWS), ("Open", OPEN_ROWS)])

    def test_a_document_with_no_letters(self):
        docx.Document().save(self.path)
        self.assert_refused("no level in this document")


class ExcelTest(ReadingTest):
    def setUp(self):
        super().setUp()
        self.book = openpyxl.Workbook()

    def test_a_grid_away_from_the_corner_under_a_title(self):
        self.book.active["A1"] = "My garden, by me"
        self.book.active["V5"] = "Key: # is a wall"
        fill_sheet(self.book.active, without_dots(ROWS), top=3, left=2)
        self.book.save(self.path)
        self.assert_rows(ROWS)

    def test_each_sheet_is_a_level(self):
        fill_sheet(self.book.create_sheet("Walled"), without_dots(ROWS))
        fill_sheet(self.book.create_sheet("Open"), [[row] for row in OPEN_ROWS])
        self.book.save(self.path)
        self.assertEqual([(level["name"], level["rows"]) for level in self.levels()],
                         [("Walled", ROWS), ("Open", OPEN_ROWS)])

    def test_numbers(self):
        fill_sheet(self.book.active, [[int(letter == "#") for letter in row] for row in ROWS])
        self.book.save(self.path)
        self.assert_rows([row.replace("O", ".") for row in ROWS])

    def test_a_sheet_cropped_to_its_used_cells(self):
        fill_sheet(self.book.active, without_dots(OPEN_ROWS))
        self.book.save(self.path)
        self.assert_refused("cropped to its used cells")

    def test_another_games_letters(self):
        fill_sheet(self.book.active, without_dots(row.replace("#", "W") for row in ROWS))
        self.book.save(self.path)
        self.assert_refused('hand-in:1:1: Row 1, column 1 has "W"')
        self.assert_rows([row.replace("O", ".") for row in ROWS], "--walls", "W")


class OpenDocumentTest(ReadingTest):
    def test_paragraphs(self):
        document = opendocument.OpenDocumentText()
        for row in ROWS:
            paragraph = text.P()
            paragraph.addElement(text.S(c=4))
            paragraph.addElement(text.Span(text=row))
            document.text.addElement(paragraph)
        document.save(str(self.path))
        self.assert_rows(ROWS)

    def test_a_table_with_empty_edges(self):
        document = opendocument.OpenDocumentText()
        document.text.addElement(open_document_table("Table1", without_dots(OPEN_ROWS)))
        document.save(str(self.path))
        self.assert_rows(OPEN_ROWS)

    def test_a_sheet_that_ends_in_a_million_empty_rows(self):
        document = opendocument.OpenDocumentSpreadsheet()
        sheet = open_document_table("Sheet1", [row + " " * 1008 for row in without_dots(ROWS)])
        rest = table.TableRow(numberrowsrepeated=1048564)
        rest.addElement(table.TableCell(numbercolumnsrepeated=1024))
        sheet.addElement(rest)
        document.spreadsheet.addElement(sheet)
        document.save(str(self.path))
        self.assert_rows(ROWS)
