<workbook><sheet name="One" id="a"/></workbook><r><Relationship Id="a" Target="sheet.xml"/></r><sst><si><t>#</t></si><si><r><t>.</t></r></si></sst><sheetData>
<row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1" t="inlineStr"><is><t>:</t></is></c><c t="s"><v>1</v></c></row>
<row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="inlineStr"><is><t>:</t></is></c><c t="s"><v>1</v></c></row>
<row r="3"><c r="A3" t="s"><v>0</v></c><c r="C3" t="inlineStr"><is><t>:</t></is></c><c t="s"><v>1</v></c></row>
<row r="4"><c r="A4" t="s"><v>0</v></c><c r="C4" t="inlineStr"><is><t>:</t></is></c><c t="s"><v>1</v></c></row>
</sheetData>
