<w:document xmlns:w="w"><w:body><w:p><w:r><w:t>Title</w:t><w:br/><w:tab/></w:r></w:p><w:tbl>
<w:tr><w:tc><w:p><w:t>#</w:t></w:p></w:tc><w:tc><w:p><w:t>.</w:t></w:p></w:tc><w:tc><w:p><w:t>.</w:t></w:p></w:tc><w:tc><w:p><w:t>O</w:t></w:p></w:tc></w:tr>
<w:tr><w:tc><w:p><w:t>.</w:t></w:p></w:tc><w:tc><w:p><w:t>#</w:t></w:p></w:tc><w:tc><w:p><w:t>#</w:t></w:p></w:tc><w:tc><w:p><w:t>.</w:t></w:p></w:tc></w:tr>
<w:tr><w:tc><w:p><w:t>O</w:t></w:p></w:tc><w:tc><w:p><w:t>.</w:t></w:p></w:tc><w:tc><w:p><w:t>.</w:t></w:p></w:tc><w:tc><w:p><w:t>:</w:t></w:p></w:tc></w:tr>
<w:tr><w:tc><w:p><w:t>#</w:t></w:p></w:tc><w:tc><w:p><w:t>#</w:t></w:p></w:tc><w:tc><w:p><w:t>#</w:t></w:p></w:tc><w:tc><w:p><w:t>#</w:t></w:p></w:tc></w:tr>
</w:tbl></w:body></w:document>
