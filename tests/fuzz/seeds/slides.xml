<presentation><sldId id="a"/></presentation><r Id="a" Target="part.xml"/><sld><sp><off y="9"/><p><t>####</t><br/><t>#..#</t></p></sp>
<sp><off y="1"/><p><pBdr><bottom val="thinThickThin"/></pBdr><t>#..#</t><txbxContent><p><t>####</t></p></txbxContent></p></sp></sld>
