<d xmlns:table="t" xmlns:text="x"><spreadsheet><table:table table:name="One">
<table:table-row table:number-rows-repeated="4"><table:table-cell table:number-columns-repeated="2"><text:p>#<text:s/></text:p></table:table-cell>
<table:covered-table-cell/><table:table-cell><text:p>:</text:p></table:table-cell></table:table-row>
</table:table></spreadsheet></d>
