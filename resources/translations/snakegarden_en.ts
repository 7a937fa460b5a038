<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>garden::AddLevelsDialog</name>
    <message numerus="yes">
        <source>Add %n Levels</source>
        <translation>
            <numerusform>Add %n Level</numerusform>
            <numerusform>Add %n Levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::ClassHeading</name>
    <message numerus="yes">
        <source>%n to sort out</source>
        <translation>
            <numerusform>%n to sort out</numerusform>
            <numerusform>%n to sort out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::ExportDialog</name>
    <message numerus="yes">
        <source>%n pages will print.</source>
        <translation>
            <numerusform>%n page will print.</numerusform>
            <numerusform>%n pages will print.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n selected levels</source>
        <translation>
            <numerusform>The selected level</numerusform>
            <numerusform>The %n selected levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::FileNotice</name>
    <message numerus="yes">
        <source>%n notes (click to read): %1</source>
        <translation>
            <numerusform>%n note (click to read): %1</numerusform>
            <numerusform>%n notes (click to read): %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::GamePanel</name>
    <message numerus="yes">
        <source>Next of Their %n Files</source>
        <translation>
            <numerusform>Next of Their %n File</numerusform>
            <numerusform>Next of Their %n Files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::ImportPreview</name>
    <message numerus="yes">
        <source>This makes %n levels; the first is shown.</source>
        <translation>
            <numerusform>This makes %n level.</numerusform>
            <numerusform>This makes %n levels; the first is shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more rows are marked.</source>
        <translation>
            <numerusform>One more row is marked.</numerusform>
            <numerusform>%n more rows are marked.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::PythonBanner</name>
    <message numerus="yes">
        <source>Run %n Python Games</source>
        <translation>
            <numerusform>Run %n Python Game</numerusform>
            <numerusform>Run %n Python Games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::StuckLine</name>
    <message numerus="yes">
        <source>%n pupils are stuck on step %1, “%2”.</source>
        <translation>
            <numerusform>%n pupil is stuck on step %1, “%2”.</numerusform>
            <numerusform>%n pupils are stuck on step %1, “%2”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::SurpriseDialog</name>
    <message numerus="yes">
        <source>It needs planning, and its shortest win has %n moves.</source>
        <translation>
            <numerusform>It needs planning, and its shortest win has %n move.</numerusform>
            <numerusform>It needs planning, and its shortest win has %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::Text</name>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels cannot be played yet</source>
        <translation>
            <numerusform>One level cannot be played yet</numerusform>
            <numerusform>%n levels cannot be played yet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more copies of unsaved work are waiting, under File &gt; Recover Unsaved Work.</source>
        <translation>
            <numerusform>One more copy of unsaved work is waiting, under File &gt; Recover Unsaved Work.</numerusform>
            <numerusform>%n more copies of unsaved work are waiting, under File &gt; Recover Unsaved Work.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels are copied. Paste adds them to any pack.</source>
        <translation>
            <numerusform>The level is copied. Paste adds it to any pack.</numerusform>
            <numerusform>%n levels are copied. Paste adds them to any pack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kit takes %1 of these %n levels. The teacher&apos;s notes name the others.</source>
        <translation>
            <numerusform>The kit takes %1 of these %n levels. The teacher&apos;s notes name the others.</numerusform>
            <numerusform>The kit takes %1 of these %n levels. The teacher&apos;s notes name the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minutes</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; must be text within the limit of %n characters, not %3.</source>
        <translation>
            <numerusform>%1: &quot;%2&quot; must be text within the limit of %n character, not %3.</numerusform>
            <numerusform>%1: &quot;%2&quot; must be text within the limit of %n characters, not %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n keys are unknown. These are the first.</source>
        <translation>
            <numerusform>%1: %n key is unknown.</numerusform>
            <numerusform>%1: %n keys are unknown. These are the first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list &quot;%1&quot; is filled in %n places. Choose one:</source>
        <translation>
            <numerusform>The list &quot;%1&quot; is filled in %n place. Choose one:</numerusform>
            <numerusform>The list &quot;%1&quot; is filled in %n places. Choose one:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level has 12 rows of 16 letters, but this one has %n rows of %1.</source>
        <translation>
            <numerusform>A level has 12 rows of 16 letters, but this one has %n row of %1.</numerusform>
            <numerusform>A level has 12 rows of 16 letters, but this one has %n rows of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too short: it has %2 of its %n letters.</source>
        <translation>
            <numerusform>Row %1 is too short: it has %2 of its %n letter.</numerusform>
            <numerusform>Row %1 is too short: it has %2 of its %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too long: it has %n letters, not %2.</source>
        <translation>
            <numerusform>Row %1 is too long: it has %n letter, not %2.</numerusform>
            <numerusform>Row %1 is too long: it has %n letters, not %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by, and then the game was over.</source>
        <translation>
            <numerusform>%n tick raced by, and then the game was over.</numerusform>
            <numerusform>%n ticks raced by, and then the game was over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by after a pause of %1 seconds.</source>
        <translation>
            <numerusform>%n tick raced by after a pause of %1 seconds.</numerusform>
            <numerusform>%n ticks raced by after a pause of %1 seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No safe way round the garden was found for a snake that grows to %n cells.</source>
        <translation>
            <numerusform>No safe way round the garden was found for a snake that grows to %n cell.</numerusform>
            <numerusform>No safe way round the garden was found for a snake that grows to %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(And %n more like it.)</source>
        <translation>
            <numerusform>(And %n more like it.)</numerusform>
            <numerusform>(And %n more like it.)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n walls.</source>
        <translation>
            <numerusform>Takes away %n wall.</numerusform>
            <numerusform>Takes away %n walls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n walls.</source>
        <translation>
            <numerusform>Adds %n wall.</numerusform>
            <numerusform>Adds %n walls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covers %n cells of grass.</source>
        <translation>
            <numerusform>Covers %n cell of grass.</numerusform>
            <numerusform>Covers %n cells of grass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Makes it %n cells long.</source>
        <translation>
            <numerusform>Makes it %n cell long.</numerusform>
            <numerusform>Makes it %n cells long.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n portals.</source>
        <translation>
            <numerusform>Takes away %n portal.</numerusform>
            <numerusform>Takes away %n portals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would cover %1 of the %n cells of grass.</source>
        <translation>
            <numerusform>It would cover %1 of the %n cell of grass.</numerusform>
            <numerusform>It would cover %1 of the %n cells of grass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake at %1 is %n cells long, and this board has room for %2 in a line. Make it shorter.</source>
        <translation>
            <numerusform>The snake at %1 is %n cell long, and this board has room for %2 in a line. Make it shorter.</numerusform>
            <numerusform>The snake at %1 is %n cells long, and this board has room for %2 in a line. Make it shorter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n portals %1, the first at %2. Keep just two.</source>
        <translation>
            <numerusform>There is %n portal %1, at %2.</numerusform>
            <numerusform>There are %n portals %1, the first at %2. Keep just two.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, and %n more</numerusform>
            <numerusform>%1, and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put walls in the %n yellow frames.</source>
        <translation>
            <numerusform>Put a wall in the yellow frame.</numerusform>
            <numerusform>Put walls in the %n yellow frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n portals in yellow frames.</source>
        <translation>
            <numerusform>Take away the portal in the yellow frame.</numerusform>
            <numerusform>Take away the %n portals in yellow frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n walls in yellow frames.</source>
        <translation>
            <numerusform>Take away the wall in the yellow frame.</numerusform>
            <numerusform>Take away the %n walls in yellow frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This level has %n rows, but the text has %1.</source>
        <translation>
            <numerusform>This level has %n row, but the text has %1.</numerusform>
            <numerusform>This level has %n rows, but the text has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fair</source>
        <translation>
            <numerusform>%n fair</numerusform>
            <numerusform>%n fair</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfair</source>
        <translation>
            <numerusform>%n unfair</numerusform>
            <numerusform>%n unfair</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsure</source>
        <translation>
            <numerusform>%n unsure</numerusform>
            <numerusform>%n unsure</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n broken</numerusform>
            <numerusform>%n broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same as another</source>
        <translation>
            <numerusform>%n the same as another</numerusform>
            <numerusform>%n the same as another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n could not be read</numerusform>
            <numerusform>%n could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show Details has %n more.</source>
        <translation>
            <numerusform>Show Details has %n more.</numerusform>
            <numerusform>Show Details has %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels are not ready</source>
        <translation>
            <numerusform>One level is not ready</numerusform>
            <numerusform>%n levels are not ready</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels need a fix</source>
        <translation>
            <numerusform>One level needs a fix</numerusform>
            <numerusform>%n levels need a fix</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Doctor can fix %n of them here.</source>
        <translation>
            <numerusform>The Doctor can fix %n of them here.</numerusform>
            <numerusform>The Doctor can fix %n of them here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix %n Levels</source>
        <translation>
            <numerusform>Fix %n Level</numerusform>
            <numerusform>Fix %n Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n columns of words, and no heading says which hold the names.</source>
        <translation>
            <numerusform>There is %n column of words, and no heading says which hold the names.</numerusform>
            <numerusform>There are %n columns of words, and no heading says which hold the names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more notes on this file.</source>
        <translation>
            <numerusform>There is %n more note on this file.</numerusform>
            <numerusform>There are %n more notes on this file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your puzzle can be solved in %n moves, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>
            <numerusform>Your puzzle can be solved in %n move, but the snake at %1 has little room ahead, so players must turn at once.</numerusform>
            <numerusform>Your puzzle can be solved in %n moves, but the snake at %1 has little room ahead, so players must turn at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and its par is %n moves.</source>
        <translation>
            <numerusform>Well done: your puzzle can be solved, and its par is %n move.</numerusform>
            <numerusform>Well done: your puzzle can be solved, and its par is %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and the best that the computer found is %n moves.</source>
        <translation>
            <numerusform>Well done: your puzzle can be solved, and the best that the computer found is %n move.</numerusform>
            <numerusform>Well done: your puzzle can be solved, and the best that the computer found is %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves</source>
        <translation>
            <numerusform>Can be won in %n move</numerusform>
            <numerusform>Can be won in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves or fewer</source>
        <translation>
            <numerusform>Can be won in %n move or fewer</numerusform>
            <numerusform>Can be won in %n moves or fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n moves.</source>
        <translation>
            <numerusform>Par is %n move.</numerusform>
            <numerusform>Par is %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best win found has %n moves.</source>
        <translation>
            <numerusform>The best win found has %n move.</numerusform>
            <numerusform>The best win found has %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: wherever the food lands among your %n walls, the snake can eat it and get away.</source>
        <translation>
            <numerusform>Well done: wherever the food lands beside your %n wall, the snake can eat it and get away.</numerusform>
            <numerusform>Well done: wherever the food lands among your %n walls, the snake can eat it and get away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Type colons in the %n yellow frames. They are gravel, where no food lands.</source>
        <translation>
            <numerusform>Type a colon in the %n yellow frame. It is gravel, where no food lands.</numerusform>
            <numerusform>Type colons in the %n yellow frames. They are gravel, where no food lands.</numerusform>
        </translation>
    </message>
</context>
</TS>
