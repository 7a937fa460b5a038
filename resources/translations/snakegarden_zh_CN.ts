<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Games</name>
    <message>
        <source>Close</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>games/dialog.js
----------
games/page.js
----------
games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>for two players</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>双人关卡</translation>
    </message>
    <message>
        <source>It has no room for the snake.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>这里放不下蛇。</translation>
    </message>
    <message>
        <source>Now place the portal&apos;s partner.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>现在放另一个传送门。</translation>
    </message>
    <message>
        <source>Portals come in pairs. Rub out the extra ones with Grass.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>传送门要成对。用“草地”擦掉多余的。</translation>
    </message>
    <message>
        <source>A level for two needs a &quot;second_start&quot; with a &quot;head&quot;.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>双人关卡需要一个带有“head”的“second_start”。</translation>
    </message>
    <message>
        <source>The second snake has no room at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>第 %1 列第 %2 行放不下第二条蛇。</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>两条蛇的起点在第 %1 列第 %2 行重叠了。</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>games/duel_page.js
----------
games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>蓝蛇</translation>
    </message>
    <message>
        <source>Steer</source>
        <extracomment>games/duel_page.js
----------
games/page.html</extracomment>
        <translation>控制方向</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>games/duel_play.js
----------
games/page.html
----------
games/snake_duel.py</extracomment>
        <translation>橙蛇</translation>
    </message>
    <message>
        <source>Blue: arrows.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>蓝蛇：方向键。</translation>
    </message>
    <message>
        <source>Orange: W A S D.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>橙蛇：W A S D。</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1撞墙了。</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1撞到边缘了。</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1撞到自己的尾巴了。</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>蓝蛇撞上了橙蛇。</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>橙蛇撞上了蓝蛇。</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>两条蛇迎头相撞。</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>较长的蛇获胜。</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1先达到目标。</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>花园满了。</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>平局！</translation>
    </message>
    <message>
        <source>Go again</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>%1, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>%1，选个方向就出发。</translation>
    </message>
    <message>
        <source>Both of you, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>两人都选好方向就出发。</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>蓝蛇赢了 %1 局，橙蛇赢了 %2 局。</translation>
    </message>
    <message>
        <source>The portal at %1 needs a partner with the same letter.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>位于 %1 的传送门还需要配一个字母相同的。</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; is grass</source>
        <extracomment>games/letters.js</extracomment>
        <translation>第 %1 列第 %2 行：“.”是草地</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;#&quot; is a wall</source>
        <extracomment>games/letters.js</extracomment>
        <translation>第 %1 列第 %2 行：“#”是墙</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;:&quot; is gravel</source>
        <extracomment>games/letters.js</extracomment>
        <translation>第 %1 列第 %2 行：“:”是石子地</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;%3&quot; is a portal</source>
        <extracomment>games/letters.js</extracomment>
        <translation>第 %1 列第 %2 行：“%3”是传送门</translation>
    </message>
    <message>
        <source>Your level is made of letters</source>
        <extracomment>games/letters.js</extracomment>
        <translation>你的关卡是由字符组成的</translation>
    </message>
    <message>
        <source>There is no level in it.</source>
        <extracomment>games/level_checks.js
----------
games/level_files.js</extracomment>
        <translation>里面没有关卡。</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot; in it, which is not a letter for a level.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>第 %1 行里有“%2”，它不是关卡能用的字符。</translation>
    </message>
    <message>
        <source>Row %1 has %2 letters, but row 1 has %3.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>第 %1 行有 %2 个字符，第 1 行却有 %3 个。</translation>
    </message>
    <message>
        <source>A level has 4 to 72 rows of 4 to 96 letters.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>关卡要有 4 到 72 行，每行 4 到 96 个字符。</translation>
    </message>
    <message>
        <source>Its name, its snake or its rules are damaged.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>它的名称、蛇或规则损坏了。</translation>
    </message>
    <message>
        <source>It is damaged, or cut short.</source>
        <extracomment>games/level_files.js</extracomment>
        <translation>它损坏了，或者不完整。</translation>
    </message>
    <message>
        <source>It needs a newer page than this one.</source>
        <extracomment>games/level_code.js
----------
games/level_files.js</extracomment>
        <translation>它需要更新版本的网页才能打开。</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <extracomment>games/page.html</extracomment>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>This game needs a web browser</source>
        <extracomment>games/page.html</extracomment>
        <translation>这个游戏需要浏览器</translation>
    </message>
    <message>
        <source>A preview cannot play it. Open the file in Chrome, Edge, Firefox or Safari, with JavaScript switched on.</source>
        <extracomment>games/page.html</extracomment>
        <translation>在预览里不能玩。请用 Chrome、Edge、Firefox 或 Safari 打开这个文件，并开启 JavaScript。</translation>
    </message>
    <message>
        <source>On an iPad, ask your teacher for a web link to the game, and open the link in Safari.</source>
        <extracomment>games/page.html</extracomment>
        <translation>如果用 iPad，请向老师要游戏的网页链接，再用 Safari 打开。</translation>
    </message>
    <message>
        <source>Have you changed this file? Then look for a typing mistake in your change.</source>
        <extracomment>games/page.html</extracomment>
        <translation>你改过这个文件吗？如果改过，看看有没有打错的地方。</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>games/page.html</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>games/page.html</extracomment>
        <translation>自己画</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <extracomment>games/page.html</extracomment>
        <translation>回去接着画</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <extracomment>games/page.html
----------
games/pupils.js</extracomment>
        <translation>回到游戏</translation>
    </message>
    <message>
        <source>Start from…</source>
        <extracomment>games/page.html</extracomment>
        <translation>选个底图…</translation>
    </message>
    <message>
        <source>Paint with</source>
        <extracomment>games/page.html</extracomment>
        <translation>用什么画</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>games/page.html</extracomment>
        <translation>墙</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>games/page.html</extracomment>
        <translation>草地</translation>
    </message>
    <message>
        <source>Portal</source>
        <extracomment>games/page.html</extracomment>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Turn snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>转动蛇</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>games/page.html</extracomment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>games/page.html</extracomment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Read all</source>
        <extracomment>games/page.html</extracomment>
        <translation>查看全部</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>games/page.html</extracomment>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>games/page.html</extracomment>
        <translation>回车键</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>games/page.js</extracomment>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>games/page.html</extracomment>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>games/page.html</extracomment>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>games/page.html</extracomment>
        <translation>下</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>games/page.html</extracomment>
        <translation>右</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <extracomment>games/page.html</extracomment>
        <translation>按空格键开始。</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>games/page.html
----------
games/snake_play.py</extracomment>
        <translation>按 P 暂停。</translation>
    </message>
    <message>
        <source>The arrows or W A S D steer.</source>
        <extracomment>games/page.html</extracomment>
        <translation>用方向键或 W A S D 控制。</translation>
    </message>
    <message>
        <source>The letters of your level</source>
        <extracomment>games/hand_in.js
----------
games/page.html</extracomment>
        <translation>你的关卡的字符</translation>
    </message>
    <message>
        <source>Your level&apos;s name</source>
        <extracomment>games/page.html</extracomment>
        <translation>你的关卡名称</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>games/page.html
----------
games/page.js</extracomment>
        <translation>玩一玩</translation>
    </message>
    <message>
        <source>Hand In</source>
        <extracomment>games/page.html</extracomment>
        <translation>提交</translation>
    </message>
    <message>
        <source>Copy letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>复制字符</translation>
    </message>
    <message>
        <source>Download letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>下载字符</translation>
    </message>
    <message>
        <source>Open a level</source>
        <extracomment>games/page.html
----------
games/starts.js</extracomment>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Level %1 cannot be played.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>第 %1 关不能玩。</translation>
    </message>
    <message>
        <source>Your level</source>
        <extracomment>games/page.js</extracomment>
        <translation>你的关卡</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <extracomment>games/page.js</extracomment>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>撞墙了！</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>撞到边缘了！</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>撞到自己的尾巴了！</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake. Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/play.js</extracomment>
        <translation>它有“second_start”，但这个游戏是为一条蛇做的。请用 Snake Garden 打开这个文件，再重新导出。</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>老鼠 %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>苹果 %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>总计 %1</translation>
    </message>
    <message>
        <source>Apples eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>吃到的苹果：%1</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>吃到的苹果和老鼠：%1</translation>
    </message>
    <message>
        <source>Mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>吃到的老鼠：%1</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/play.js</extracomment>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Welcome back!</source>
        <extracomment>games/play.js</extracomment>
        <translation>欢迎回来！</translation>
    </message>
    <message>
        <source>Let&apos;s play!</source>
        <extracomment>games/play.js</extracomment>
        <translation>来玩吧！</translation>
    </message>
    <message>
        <source>Steer with the arrows, or swipe.</source>
        <extracomment>games/play.js</extracomment>
        <translation>用方向键或滑动屏幕来控制。</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>games/play.js</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>第 %1 关！</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>games/play.js
----------
games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>准备好了吗？</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <extracomment>games/play.js</extracomment>
        <translation>选个方向就出发。</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <extracomment>games/play.js</extracomment>
        <translation>重新开始…</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>games/play.js</extracomment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>games/play.js</extracomment>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>蓝蛇用方向键，橙蛇用 W A S D。</translation>
    </message>
    <message>
        <source>Space or a click starts.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>按空格键或点击开始。</translation>
    </message>
    <message>
        <source>Each of you, press one of your keys to set off.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>两人各按一个自己的键就出发。</translation>
    </message>
    <message>
        <source>Waiting for Blue to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>等蓝蛇按键。</translation>
    </message>
    <message>
        <source>Waiting for Orange to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>等橙蛇按键。</translation>
    </message>
    <message>
        <source>Space: go again</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>空格：再来一局</translation>
    </message>
    <message>
        <source>Enter: next level</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>回车：下一关</translation>
    </message>
    <message>
        <source>Chinese letters show as boxes. To see them, install a font such as Noto Sans CJK.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>汉字显示成了方框。要看到它们，请安装一种中文字体，例如 Noto Sans CJK。</translation>
    </message>
    <message>
        <source>This game needs pygame. To get it, type this in a terminal:</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>这个游戏需要 pygame。要安装它，请在终端里输入：</translation>
    </message>
    <message>
        <source>In Thonny, choose Tools, then Manage packages, and search for pygame-ce.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>在 Thonny 中点击“工具”，再点击“管理包”，搜索 pygame-ce。</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>它有“second_start”，但这个游戏是为一条蛇做的。</translation>
    </message>
    <message>
        <source>Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>请用 Snake Garden 打开这个文件，再重新导出。</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>吃到的老鼠：%1。</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>吃到的苹果和老鼠：%1。</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>吃到的苹果：%1。</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>按 P 或空格键继续。</translation>
    </message>
    <message>
        <source>Steer with the arrows. Space or a click starts.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>用方向键控制。按空格键或点击开始。</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>按方向键出发。</translation>
    </message>
    <message>
        <source>Starting again...</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>重新开始…</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>按空格键再试一次。</translation>
    </message>
    <message>
        <source>Space plays again.</source>
        <extracomment>games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>按空格键再玩一次。</translation>
    </message>
    <message>
        <source>This Python has no turtle. On Debian or Ubuntu, install the package python3-tk.</source>
        <extracomment>games/snake_turtle.py</extracomment>
        <translation>这个 Python 没有 turtle。在 Debian 或 Ubuntu 上，请安装 python3-tk 软件包。</translation>
    </message>
    <message>
        <source>A drawing has one snake, so the second is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>自己画的关卡只有一条蛇，所以去掉了第二条。</translation>
    </message>
    <message>
        <source>Its rule for two snakes is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>两条蛇的规则已经去掉了。</translation>
    </message>
    <message>
        <source>Drag to paint, and right-click to rub out. Drag the snake to move it, or click it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>拖动来画，右击擦除。拖动蛇可以移动它，点击蛇可以让它转向。</translation>
    </message>
    <message>
        <source>Portals come in pairs, so the oldest one has moved here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>传送门要成对，所以最早放的那个移到了这里。</translation>
    </message>
    <message>
        <source>Your snake needs a line of open ground to start on.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>蛇需要一排空地才能出发。</translation>
    </message>
    <message>
        <source>Your snake has no room to turn here. Move it first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>蛇在这里没地方转向。先移动它吧。</translation>
    </message>
    <message>
        <source>Here is your new start.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>新的底图准备好了。</translation>
    </message>
    <message>
        <source>Blank board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>空白场地</translation>
    </message>
    <message>
        <source>What will you start from?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>你想从哪张底图画起？</translation>
    </message>
    <message>
        <source>Type your name first, so that your teacher knows whose level it is.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>先输入你的姓名，老师才知道这是谁的关卡。</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>games/page.js</extracomment>
        <translation>就差一点了！</translation>
    </message>
    <message>
        <source>Keep drawing</source>
        <extracomment>games/page.js
----------
games/pupils.js</extracomment>
        <translation>接着画</translation>
    </message>
    <message>
        <source>The letters are copied. Paste them where you need them.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>字符已复制，可以粘贴到需要的地方。</translation>
    </message>
    <message>
        <source>The snake had no room, so it has moved.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>蛇没地方放，所以挪了位置。</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>已打开 %1。</translation>
    </message>
    <message>
        <source>It is larger than 64 MiB.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>它超过了 64 MiB。</translation>
    </message>
    <message>
        <source>Which level?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>选哪一关？</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>%1 没能打开。</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Use the pad in your colour.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>用你那种颜色的方向键。</translation>
    </message>
    <message>
        <source>The page may not copy here. Hold a finger on the box, and choose Copy.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>这里不允许网页复制。用手指按住方框，再选择“复制”。</translation>
    </message>
    <message>
        <source>The page may not copy here. Press Ctrl+C, or on a Mac ⌘C.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>这里不允许网页复制。请按 Ctrl+C，在 Mac 上按 ⌘C。</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads, and send it to your teacher. If it is not there, use the code.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>在下载里找到 %1，把它交给老师。如果找不到，就用代码。</translation>
    </message>
    <message>
        <source>Copy this code, and paste it where your teacher has asked for it.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>复制这个代码，粘贴到老师指定的地方。</translation>
    </message>
    <message>
        <source>One more step</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>还差一步</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>The code is copied. Now paste it for your teacher.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>代码已复制。现在把它粘贴给老师。</translation>
    </message>
    <message>
        <source>Download a file</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>下载文件</translation>
    </message>
    <message>
        <source>Your level code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>你的关卡代码</translation>
    </message>
    <message>
        <source>In Scratch, hold a finger on your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>在 Scratch 里，用手指按住你的列表，选择“导入”。</translation>
    </message>
    <message>
        <source>In Scratch, right-click your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>在 Scratch 里，右键点击你的列表，选择“导入”。</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>在下载里找到 %1。</translation>
    </message>
    <message>
        <source>Letters for your own game</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>给你自己的游戏用的字符</translation>
    </message>
    <message>
        <source>They do not say where the snake starts. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>字符里没有蛇的起点。“提交”里才有完整的关卡。</translation>
    </message>
    <message>
        <source>Its rule &quot;%1&quot; has a value that the game cannot use.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>它的规则“%1”有一个游戏不能用的值。</translation>
    </message>
    <message>
        <source>This code is cut short, or has a wrong letter. Copy all of it again, from SNAKE to its last letter.</source>
        <extracomment>games/level_code.js</extracomment>
        <translation>这个代码不完整，或者有错字。请从 SNAKE 到最后一个字符重新复制。</translation>
    </message>
    <message>
        <source>The arrows choose a cell.</source>
        <extracomment>games/page.html</extracomment>
        <translation>方向键选格子。</translation>
    </message>
    <message>
        <source>Space paints.</source>
        <extracomment>games/page.html</extracomment>
        <translation>空格键画。</translation>
    </message>
    <message>
        <source>Backspace rubs out.</source>
        <extracomment>games/page.html</extracomment>
        <translation>退格键擦除。</translation>
    </message>
    <message>
        <source>T turns the snake.</source>
        <extracomment>games/page.html</extracomment>
        <translation>T 键转动蛇。</translation>
    </message>
    <message>
        <source>My drawings</source>
        <extracomment>games/page.html</extracomment>
        <translation>我的作品</translation>
    </message>
    <message>
        <source>Get the letters</source>
        <extracomment>games/page.html</extracomment>
        <translation>获取字符</translation>
    </message>
    <message>
        <source>Your first name and surname</source>
        <extracomment>games/page.html</extracomment>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>That is me</source>
        <extracomment>games/page.html</extracomment>
        <translation>就是我</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>games/page.js</extracomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>很慢</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>games/page.js</extracomment>
        <translation>速度</translation>
    </message>
    <message>
        <source>Start again, with a total of 0</source>
        <extracomment>games/page.js</extracomment>
        <translation>从头开始，总分归零</translation>
    </message>
    <message>
        <source>How fast should the snake go?</source>
        <extracomment>games/page.js</extracomment>
        <translation>蛇要走多快？</translation>
    </message>
    <message>
        <source>It heads right.</source>
        <extracomment>games/play.js</extracomment>
        <translation>它朝右。</translation>
    </message>
    <message>
        <source>It heads down.</source>
        <extracomment>games/play.js</extracomment>
        <translation>它朝下。</translation>
    </message>
    <message>
        <source>It heads left.</source>
        <extracomment>games/play.js</extracomment>
        <translation>它朝左。</translation>
    </message>
    <message>
        <source>It heads up.</source>
        <extracomment>games/play.js</extracomment>
        <translation>它朝上。</translation>
    </message>
    <message>
        <source>The snake is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>蛇在第 %1 列、第 %2 行。</translation>
    </message>
    <message>
        <source>The food is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>食物在第 %1 列、第 %2 行。</translation>
    </message>
    <message>
        <source>Who is drawing?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>是谁在画？</translation>
    </message>
    <message>
        <source>Choose your name, or type it.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>选择或输入你的姓名。</translation>
    </message>
    <message>
        <source>A level with no name</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>没有名字的关卡</translation>
    </message>
    <message>
        <source>Nobody has signed it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>没有人署名</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Your drawings, %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>%1，这是你的作品</translation>
    </message>
    <message>
        <source>Start a new drawing</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>开始画一个新的</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>我是另一个人</translation>
    </message>
    <message>
        <source>Whatever you draw will be here.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>你画的都会放在这里。</translation>
    </message>
    <message>
        <source>Delete this drawing?</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>要删除这个作品吗？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>留着</translation>
    </message>
    <message>
        <source>Is this your level, %1?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>%1，这是你的关卡吗？</translation>
    </message>
    <message>
        <source>Yes, hand it in as it is</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>是的，就这样提交</translation>
    </message>
    <message>
        <source>Yes, hand it in</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>是的，提交</translation>
    </message>
    <message>
        <source>That is not my name</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>这不是我的名字</translation>
    </message>
    <message>
        <source>Rules that this page does not know are left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>这个网页不认识的规则已被略去。</translation>
    </message>
    <message>
        <source>What you had is under My drawings.</source>
        <extracomment>games/my_drawings.js
----------
games/pupils.js
----------
games/starts.js</extracomment>
        <translation>原来的在“我的作品”里。</translation>
    </message>
    <message>
        <source>That did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>没能打开。</translation>
    </message>
    <message>
        <source>The level is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>关卡已打开。</translation>
    </message>
    <message>
        <source>Paste a level code into the box first.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>先把关卡代码粘贴到方框里。</translation>
    </message>
    <message>
        <source>Open the code</source>
        <extracomment>games/starts.js</extracomment>
        <translation>打开代码</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <extracomment>games/starts.js</extracomment>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Paste a level code here</source>
        <extracomment>games/starts.js</extracomment>
        <translation>把关卡代码粘贴到这里</translation>
    </message>
    <message>
        <source>It is by %1, and your copy has your name.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>它的作者是 %1，你的副本上写的是你的名字。</translation>
    </message>
    <message>
        <source>Letters do not say where the snake starts, so check its place.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>字符里没有蛇的起点，请检查它的位置。</translation>
    </message>
    <message>
        <source>This browser forgets your drawings when you leave. Keep the code from Hand In.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>离开以后，这个浏览器不会记住你的作品。请保存“提交”里的代码。</translation>
    </message>
    <message>
        <source>Drag to paint, and use Grass to rub out. Drag the snake to move it, or tap it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>拖动来画，用“草地”来擦除。拖动蛇可以移动它，点一下可以转动它。</translation>
    </message>
    <message>
        <source>Choose a cell with the arrows first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>先用方向键选一个格子。</translation>
    </message>
    <message>
        <source>Your snake is here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>你的蛇在这里。</translation>
    </message>
    <message>
        <source>This page sends nothing, so you still have to turn your level in.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>这个网页不会发送任何东西，你还得自己把关卡交上去。</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>It may be someone else&apos;s.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>它可能是别人的。</translation>
    </message>
    <message>
        <source>Yes, delete it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>是的，删除</translation>
    </message>
    <message>
        <source>Choose one to get a copy of it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>选一个，就能得到它的副本</translation>
    </message>
    <message>
        <source>Until %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>到 %1 为止</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>较早的版本</translation>
    </message>
    <message>
        <source>Here is your copy.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>这是你的副本。</translation>
    </message>
    <message>
        <source>Its earlier versions are deleted too.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>它较早的版本也会一起删除。</translation>
    </message>
    <message>
        <source>A puzzle has only one snake. Take away its &quot;second_start&quot; or its &quot;apples&quot;.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>谜题只能有一条蛇。请删掉它的“second_start”或“apples”。</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of 1 to 99 cells, such as [[4, 2], [7, 5]].</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>“apples”必须是包含 1 到 99 个格子的列表，例如 [[4, 2], [7, 5]]。</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; must be a whole number of moves, such as 21, with no quotes.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>“%1”必须是表示步数的整数，例如 21，不要加引号。</translation>
    </message>
    <message>
        <source>The portal at %1 leads round in a circle.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>%1 处的传送门会让蛇一直绕圈。</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>步数 %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>标准步数 %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>已知最佳 %1</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>只有你操控时，蛇才会移动。</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>按退格键退回一步。</translation>
    </message>
    <message>
        <source>Space: try again</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>空格：再试一次</translation>
    </message>
    <message>
        <source>Enter: finish</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>回车：完成</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of at most 99 cells, such as [[3, 4], [7, 2]].</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>它的 &quot;apples&quot; 必须是最多 99 个格子的列表，例如 [[3, 4], [7, 2]]。</translation>
    </message>
    <message>
        <source>A puzzle is for one snake, but this one has a &quot;second_start&quot;.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>谜题只能有一条蛇，但这一关有 &quot;second_start&quot;。</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>games/page.html</extracomment>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>games/page.html</extracomment>
        <translation>退一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>games/page.js</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Solve it yourself before you hand it in. Then you know that it can be done.</source>
        <extracomment>games/page.js</extracomment>
        <translation>提交之前先自己解一遍，这样就知道它能解开了。</translation>
    </message>
    <message>
        <source>Can your puzzle be solved?</source>
        <extracomment>games/page.js</extracomment>
        <translation>你的谜题能解开吗？</translation>
    </message>
    <message>
        <source>Hand it in anyway</source>
        <extracomment>games/page.js</extracomment>
        <translation>仍然提交</translation>
    </message>
    <message>
        <source>You can take a move back.</source>
        <extracomment>games/play.js</extracomment>
        <translation>你可以退回一步。</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>星星：%1 颗，共 %2 颗。</translation>
    </message>
    <message>
        <source>Your fewest moves: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>你的最少步数：%1</translation>
    </message>
    <message>
        <source>Your best score: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>你的最高分：%1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>还没解开</translation>
    </message>
    <message>
        <source>New best! Moves %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>新纪录！步数 %1</translation>
    </message>
    <message>
        <source>New best! Score %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>新纪录！得分 %1</translation>
    </message>
    <message>
        <source>You have solved your puzzle, so it is ready to hand in.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>你解开了自己的谜题，可以提交了。</translation>
    </message>
    <message>
        <source>Its &quot;turn&quot; must be one of these: %1.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>它的 &quot;turn&quot; 必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>谜题的编号最多到 99。</translation>
    </message>
    <message>
        <source>Food can lie only on grass.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>食物只能放在草地上。</translation>
    </message>
    <message>
        <source>Number 1 cannot start under the snake.</source>
        <extracomment>games/apple_brush.js
----------
games/studio.js</extracomment>
        <translation>开始时 1 号不能在蛇的下面。</translation>
    </message>
    <message>
        <source>Now it is a puzzle! The snake moves only when you steer, and eats the food in order.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>现在它是谜题了！你操控时蛇才会移动，并且要按顺序吃食物。</translation>
    </message>
    <message>
        <source>You have picked up number %1. Now choose its new cell.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>你拿起了 %1 号。现在为它选一个新格子。</translation>
    </message>
    <message>
        <source>Paint some grass for the food.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>画一些草地来放食物。</translation>
    </message>
    <message>
        <source>The first food is under the second snake at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>第一个食物在第 %1 列第 %2 行，被第二条蛇压住了。</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>故事结束</translation>
    </message>
    <message>
        <source>The level needs some free grass for the food.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>这一关需要一些空草地来放食物。</translation>
    </message>
    <message>
        <source>They do not say where the snake starts or where the food lies. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>字符里没有蛇的起点和食物的位置。“提交”里才有完整的关卡。</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; with number %3</source>
        <extracomment>games/letters.js</extracomment>
        <translation>第 %1 列第 %2 行：“.”上有 %3 号</translation>
    </message>
    <message>
        <source>Number %1 is not on grass. Move it, or take it away.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>%1 号不在草地上。请移动它或把它拿走。</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are in the same cell. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>%1 号和 %2 号在同一个格子里。请移动其中一个。</translation>
    </message>
    <message>
        <source>Number 1 is under the snake. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>1 号在蛇的下面。请移动其中一个。</translation>
    </message>
    <message>
        <source>It has a scenery that this page does not know.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>它用了这个页面不认识的场景。</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>games/page.html</extracomment>
        <translation>食物</translation>
    </message>
    <message>
        <source>The board</source>
        <extracomment>games/page.html</extracomment>
        <translation>场地</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>games/page.html</extracomment>
        <translation>声音</translation>
    </message>
    <message>
        <source>The story</source>
        <extracomment>games/page.html
----------
games/story.js</extracomment>
        <translation>故事</translation>
    </message>
    <message>
        <source>M switches the sound.</source>
        <extracomment>games/page.html</extracomment>
        <translation>按 M 开关声音。</translation>
    </message>
    <message>
        <source>Read on</source>
        <extracomment>games/page.js</extracomment>
        <translation>往下读</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>总分：%1。</translation>
    </message>
    <message>
        <source>Enter skips the story.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>按回车键跳过故事。</translation>
    </message>
    <message>
        <source>Space turns the page.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>按空格键翻页。</translation>
    </message>
    <message>
        <source>Number %1 is off the board, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>%1 号在第 %2 列第 %3 行，超出了场地。</translation>
    </message>
    <message>
        <source>Number %1 is not on grass, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>%1 号在第 %2 列第 %3 行，不在草地上。</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are both at column %3, row %4.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>%1 号和 %2 号都在第 %3 列第 %4 行。</translation>
    </message>
    <message>
        <source>The first food is under the snake at column %1, row %2.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>第一个食物在第 %1 列第 %2 行，被蛇压住了。</translation>
    </message>
    <message>
        <source>M: sound is on</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M：声音已开</translation>
    </message>
    <message>
        <source>M: sound is off</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M：声音已关</translation>
    </message>
    <message>
        <source>Its first food may now land anywhere.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>它的第一个食物现在可能落在任何地方。</translation>
    </message>
    <message>
        <source>Food that was off the board is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>场地外的食物已被去掉。</translation>
    </message>
    <message>
        <source>Walled board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>有围墙的场地</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>games/story.js</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Your snake cannot get to number %1. Can you open a way in, or move the food?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>你的蛇到不了 %1 号。你能开一条路，或者移动这个食物吗？</translation>
    </message>
    <message>
        <source>Food could land on the stripes at column %1, row %2, but your snake cannot get there. Can you open a way in, or fill it with wall?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>食物可能落在第 %1 列第 %2 行的斜纹上，可你的蛇到不了那里。你能开一条路进去，或者用墙把它填上吗？</translation>
    </message>
    <message>
        <source>The stripes at column %1, row %2 are a dead end: your snake could go in for food, but not get out. Can you give it a way out?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>第 %1 列第 %2 行的斜纹处是死胡同：蛇进去吃食物，就出不来了。你能给它留条出路吗？</translation>
    </message>
    <message>
        <source>Place the food in the order in which it must be eaten. Drag it to move it, or rub it out with Grass.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>按要吃的顺序放食物。拖动可以移动食物，用“草地”可以擦除。</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Challenges</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Cliff top</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>悬崖顶上</translation>
    </message>
    <message>
        <source>There is no hedge here, and no wrapping round. Step off the edge and you fall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>这里没有树篱，也不能从对面回来。走出边缘就会掉下去。</translation>
    </message>
    <message>
        <source>Mouse hunt</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>捉老鼠</translation>
    </message>
    <message>
        <source>Mice hide only on the small lawns, and each one makes you faster.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>老鼠只藏在小草坪上，每吃一只，你都会变快。</translation>
    </message>
    <message>
        <source>Long tail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>长尾巴</translation>
    </message>
    <message>
        <source>You start twelve cells long. Your own tail is the biggest wall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>你一出发就有十二格长。自己的尾巴就是最大的墙。</translation>
    </message>
    <message>
        <source>Full house</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>满满当当</translation>
    </message>
    <message>
        <source>Fill the whole lawn. Find one round trip that passes every cell, and keep to it.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>占满整片草坪。找一条经过每一格的环形路线，一直沿着它走。</translation>
    </message>
    <message>
        <source>Stairways</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>层层台阶</translation>
    </message>
    <message>
        <source>Climb between the steps, or slip round them across the edges.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>在台阶之间往上爬，或者穿过边缘绕开它们。</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>The two loops cross in the middle. Time it so that your tail has passed.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>两个圈在中间交叉。算好时间，等尾巴过去了再走。</translation>
    </message>
    <message>
        <source>Slalom</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>绕桩赛</translation>
    </message>
    <message>
        <source>Weave up and down. There is no short cut.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>上上下下绕着走，没有近路。</translation>
    </message>
    <message>
        <source>The snail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>蜗牛壳</translation>
    </message>
    <message>
        <source>Wind your way to the middle, where a portal lets you out again.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>一圈圈绕到中心，那里有传送门送你出去。</translation>
    </message>
    <message>
        <source>The royal maze</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>皇家迷宫</translation>
    </message>
    <message>
        <source>Twenty apples, at speed, in the finest maze in the land.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>在全国最漂亮的迷宫里，飞快地吃掉二十个苹果。</translation>
    </message>
    <message>
        <source>Portals</source>
        <extracomment>levels/portals.snakepack
----------
levels/starter.snakepack</extracomment>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Rabbit hole</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>兔子洞</translation>
    </message>
    <message>
        <source>Go into one portal and you come out of the other, heading the same way.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>从一个传送门进去，就会从另一个出来，方向不变。</translation>
    </message>
    <message>
        <source>Over the hedge</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>越过树篱</translation>
    </message>
    <message>
        <source>The hedge has no gate. The portal is the only way across.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>树篱上没有门，只能靠传送门过去。</translation>
    </message>
    <message>
        <source>Secret garden</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>秘密花园</translation>
    </message>
    <message>
        <source>Some apples grow behind the inner wall. There is a way in, and the same way out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>有些苹果长在内墙后面。从哪里进去，就从哪里出来。</translation>
    </message>
    <message>
        <source>Upstairs, downstairs</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>楼上楼下</translation>
    </message>
    <message>
        <source>Two staircases join the floors. Take the nearer one.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>两道楼梯连着上下两层。走近的那一道。</translation>
    </message>
    <message>
        <source>Three terraces</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>三层梯田</translation>
    </message>
    <message>
        <source>Portal O leads to the middle terrace, and portal P leads on from there.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>传送门 O 通向中间一层，再从那里走传送门 P。</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Portals join opposite wings. Or squeeze past the body in the middle.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>传送门连着相对的翅膀。也可以从中间的身体旁边挤过去。</translation>
    </message>
    <message>
        <source>Two diamonds</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>两颗钻石</translation>
    </message>
    <message>
        <source>The walls slope, so leave yourself room when you come out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>墙是斜的，出来时要给自己留点地方。</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>大环游</translation>
    </message>
    <message>
        <source>Four rooms in a ring, and four pairs of portals. Learn which letter leads where.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>四个房间连成一圈，还有四对传送门。记住哪个字母通向哪里。</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>镜子大厅</translation>
    </message>
    <message>
        <source>The narrow corridors hide portals that cross the hall. Keep calm and keep going.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>窄窄的走廊里藏着穿过大厅的传送门。别慌，一直往前走。</translation>
    </message>
    <message>
        <source>Presets</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>预设</translation>
    </message>
    <message>
        <source>Classroom</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>课堂版</translation>
    </message>
    <message>
        <source>Five apples, inside a hedge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>在树篱里吃到五个苹果。</translation>
    </message>
    <message>
        <source>Mouse chase</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>追老鼠</translation>
    </message>
    <message>
        <source>Catch as many mice as you can.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>能抓多少老鼠就抓多少。</translation>
    </message>
    <message>
        <source>Quick turn</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>急转弯</translation>
    </message>
    <message>
        <source>The snake turns the moment you press. Mind the edge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>一按键，蛇马上转弯。小心边缘。</translation>
    </message>
    <message>
        <source>Pygame classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Pygame 经典版</translation>
    </message>
    <message>
        <source>A big, fast board. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>场地大，速度快。按方向键出发。</translation>
    </message>
    <message>
        <source>Turtle classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Turtle 经典版</translation>
    </message>
    <message>
        <source>Start in the middle. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>从中间开始。按方向键出发。</translation>
    </message>
    <message>
        <source>Corner start</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>从角落出发</translation>
    </message>
    <message>
        <source>Start small in the corner, and wrap round the edges.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>小蛇从角落出发，走出边缘就从对面回来。</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <extracomment>levels/presets.snakepack
----------
levels/two-snakes.snakepack</extracomment>
        <translation>两条蛇</translation>
    </message>
    <message>
        <source>Arrows against W A S D. First to five apples wins.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>方向键对战 W A S D。先吃到五个苹果的获胜。</translation>
    </message>
    <message>
        <source>My levels</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>围墙花园</translation>
    </message>
    <message>
        <source>Eat the apples and keep off the hedge.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>吃苹果，别撞到树篱。</translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Leave by one edge and come back by the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>从一边出去，从另一边回来。</translation>
    </message>
    <message>
        <source>In at one portal, out at the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>从一个传送门进，从另一个出。</translation>
    </message>
    <message>
        <source>Apple race</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>抢苹果</translation>
    </message>
    <message>
        <source>First to five. Too far away? Wait for the next apple.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>先吃到五个就赢。太远了？那就等下一个苹果。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>邻居</translation>
    </message>
    <message>
        <source>Half the apples land next door. Mind the gates!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>一半苹果会落在隔壁。过门时要小心！</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>环岛</translation>
    </message>
    <message>
        <source>Turn back for an apple, but watch for traffic.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>可以折回去吃苹果，但要留心“来车”。</translation>
    </message>
    <message>
        <source>The orchard</source>
        <extracomment>levels/two-snakes.snakepack
----------
levels/walled-gardens.snakepack</extracomment>
        <translation>果园</translation>
    </message>
    <message>
        <source>Apples land only in the middle. Guard the gates.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>苹果只落在中间。守好大门。</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>暗门</translation>
    </message>
    <message>
        <source>Only portals lead next door. Look before you leap!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>只有传送门能通到隔壁。看清楚再跳！</translation>
    </message>
    <message>
        <source>Round the world</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>环游世界</translation>
    </message>
    <message>
        <source>No fence! Leave by one edge, and sneak up behind.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>没有围栏！从一边出去，悄悄绕到对手身后。</translation>
    </message>
    <message>
        <source>Bumper snakes</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>碰碰蛇</translation>
    </message>
    <message>
        <source>The longer snake wins a head-on. Eat, then charge!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>迎头相撞时，长的蛇获胜。先吃，再冲！</translation>
    </message>
    <message>
        <source>Last snake sliding</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>坚持到最后</translation>
    </message>
    <message>
        <source>No goal. Fence the other snake in with your tail.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>没有目标。用你的尾巴围住另一条蛇。</translation>
    </message>
    <message>
        <source>Walled gardens</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>围墙花园</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>初次上路</translation>
    </message>
    <message>
        <source>Steer with the arrow keys. The gravel path keeps the apples away from the hedge.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>用方向键控制。有了石子路，苹果就不会紧挨着树篱。</translation>
    </message>
    <message>
        <source>The fountain</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Go round the fountain, whichever way is shorter.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>绕过喷泉，哪边近就走哪边。</translation>
    </message>
    <message>
        <source>Garden gates</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>花园大门</translation>
    </message>
    <message>
        <source>Leave by one gate and come back in by the gate opposite.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>从一扇门出去，从对面的门回来。</translation>
    </message>
    <message>
        <source>Pick a row between the trees, and turn only when you must.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>在树之间选一行走，不得不转弯时再转。</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Follow the curve of the heart, and look out for its point.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>沿着爱心的弧线走，小心它的尖角。</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>四个房间</translation>
    </message>
    <message>
        <source>Every room has two doors. Line up early for the next one.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>每个房间有两扇门。早点对准下一扇。</translation>
    </message>
    <message>
        <source>Vegetable rows</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>菜园</translation>
    </message>
    <message>
        <source>Once you are between two rows, you must go on to the end.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>一旦走进两垄菜之间，就得一直走到头。</translation>
    </message>
    <message>
        <source>The windmill</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>风车</translation>
    </message>
    <message>
        <source>Go round with the sails, and cut through the middle to save time.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>顺着风车叶片绕，从中间穿过去更省时间。</translation>
    </message>
    <message>
        <source>Knot garden</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>连环花园</translation>
    </message>
    <message>
        <source>Rings within rings. Know your way out before you go in.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>一环套一环。进去之前，先看好出路。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>谜题</translation>
    </message>
    <message>
        <source>One, two, three</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>一、二、三</translation>
    </message>
    <message>
        <source>Eat the apples in order. The snake moves only when you steer.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>按顺序吃苹果。只有你操控时，蛇才会移动。</translation>
    </message>
    <message>
        <source>Save it for last</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>留到最后</translation>
    </message>
    <message>
        <source>A later apple is only grass. And the last one may lie in a dead end.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>没轮到的苹果只是草地。最后一个苹果可以在死胡同里。</translation>
    </message>
    <message>
        <source>Short cut</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>抄近路</translation>
    </message>
    <message>
        <source>You can walk all the way, but three stars need the portals.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>一路爬过去也行，但要得三颗星就得用传送门。</translation>
    </message>
    <message>
        <source>The big loop</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>大圈</translation>
    </message>
    <message>
        <source>A long snake needs a long loop to turn round in.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>长蛇要绕大圈才能掉头。</translation>
    </message>
    <message>
        <source>Mind your tail</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>小心尾巴</translation>
    </message>
    <message>
        <source>The tail stays put when you eat, so an apple under it is a crash.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>吃苹果时尾巴不动，所以吃尾巴下面的苹果会撞上自己。</translation>
    </message>
    <message>
        <source>One door</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>只有一扇门</translation>
    </message>
    <message>
        <source>Your body blocks the door. Wander until your tail is through it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>你的身体堵住了门。多绕一绕，等尾巴进来。</translation>
    </message>
    <message>
        <source>The island</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>小岛</translation>
    </message>
    <message>
        <source>The only way on to the island is the only way off it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>上岛的唯一通道，也是离岛的唯一通道。</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>踏脚石</translation>
    </message>
    <message>
        <source>A portal keeps your heading. Go in from the side that suits you.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>穿过传送门时方向不变。从对你有利的一边进去。</translation>
    </message>
    <message>
        <source>Four corners</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>四个角</translation>
    </message>
    <message>
        <source>Over the edges, the four corners are one small room.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>穿过边缘，四个角就连成了一个小房间。</translation>
    </message>
    <message>
        <source>The greenhouse</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>温室</translation>
    </message>
    <message>
        <source>There is just enough room. Coil up neatly.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>地方刚刚够。整齐地盘起来。</translation>
    </message>
    <message>
        <source>Which way round?</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>从哪边绕？</translation>
    </message>
    <message>
        <source>Come at each apple from the side that leaves you a way out.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>吃每个苹果时，都要从能留出退路的一边过去。</translation>
    </message>
    <message>
        <source>Head gardener</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>园艺大师</translation>
    </message>
    <message>
        <source>Use all that you have learned. Plan two apples ahead.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>用上学到的所有本领。提前想好两个苹果。</translation>
    </message>
    <message>
        <source>The old Head Gardener is hanging up her hat. It will go to the snake that solves her twelve puzzles, in the castle, over the sea and among the stars. Think before you slither!</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>老园丁长要摘下帽子退休了。哪条蛇能解开她的十二道谜题，走过城堡、大海和星空，帽子就归谁。先想好，再出发！</translation>
    </message>
    <message>
        <source>The old gardener counts on her fingers: twelve out of twelve! She puts her hat on your head. It is far too big, but you will grow.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>老园丁扳着手指一数：十二道全对！她把帽子戴在你头上。帽子太大了，不过你还会长大的。</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>The garden, in 12 rows of 16 letters: . is grass and # is a wall.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>花园有 12 行，每行 16 个字符：. 是草地，# 是墙。</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>每一关都有自己的字符行、蛇和目标。</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal. Some have portals.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>每一关都有自己的字符行、蛇和目标。有的还有传送门。</translation>
    </message>
    <message>
        <source>One level for two. Blue has xs, ys and way. Orange has xs2, ys2 and way2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>一个双人关卡。蓝蛇用 xs、ys 和 way，橙蛇用 xs2、ys2 和 way2。</translation>
    </message>
    <message>
        <source>What the game remembers. Columns and rows count from 1, at the top left.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>游戏要记住的东西。列和行都从左上角的 1 数起。</translation>
    </message>
    <message>
        <source>The snake&apos;s columns, head first.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>蛇每一节的列，蛇头在前。</translation>
    </message>
    <message>
        <source>The snake&apos;s rows.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>蛇每一节的行。</translation>
    </message>
    <message>
        <source>The way it goes. For down, dy is 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>前进的方向。向下时 dy 是 1。</translation>
    </message>
    <message>
        <source>Up to two turns wait here.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>这里最多存两次转弯。</translation>
    </message>
    <message>
        <source>How long the snake is at the start.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>蛇一开始的长度。</translation>
    </message>
    <message>
        <source>Start at level 1. The snake now comes from set_up().</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>从第 1 关开始。现在蛇由 set_up() 生成。</translation>
    </message>
    <message>
        <source>Is the game paused, and since when?</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>游戏暂停了吗？从什么时候起？</translation>
    </message>
    <message>
        <source>The game stands still while there is a message.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>有消息时，游戏就停住。</translation>
    </message>
    <message>
        <source>The game stands still while there is a message, so start with one.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>有消息时游戏会停住，所以一开始先放一条。</translation>
    </message>
    <message>
        <source>The window, and a pen to draw with.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>窗口和画图用的画笔。</translation>
    </message>
    <message>
        <source>Make the pen&apos;s square as big as a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>让画笔的方块和格子一样大。</translation>
    </message>
    <message>
        <source>A cell is 30 pixels wide.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>一格宽 30 像素。</translation>
    </message>
    <message>
        <source>Draws a round spot in a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>在格子里画一个圆点。</translation>
    </message>
    <message>
        <source>Fills a whole cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>涂满一整格。</translation>
    </message>
    <message>
        <source>Row r is one item of the list, and column c is one letter. Python counts from 0.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>第 r 行是列表的一项，第 c 列是一个字符。Python 从 0 数起。</translation>
    </message>
    <message>
        <source>Grass is light where c + r is even.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>c + r 是偶数的地方，草地是浅色的。</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Draw a wall on each #.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>一行一行地查看每一格，遇到 # 就画墙。</translation>
    </message>
    <message>
        <source>Give every cell its light or dark grass.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>给每一格铺上浅色或深色的草地。</translation>
    </message>
    <message>
        <source>Draw a portal on each O.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>遇到 O 就画传送门。</translation>
    </message>
    <message>
        <source>Wipes the picture, and draws it all again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>擦掉画面，全部重画。</translation>
    </message>
    <message>
        <source>The walls go under the apple and the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>墙画在苹果和蛇的下面。</translation>
    </message>
    <message>
        <source>This draws Orange too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>橙蛇也在这里画。</translation>
    </message>
    <message>
        <source>The old head is now second in the lists, so draw it as body.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>旧蛇头现在排在列表第二位，所以把它画成身体。</translation>
    </message>
    <message>
        <source>Orange is made of squares, so the snakes differ in shape as well as colour.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>橙蛇由方块组成，这样两条蛇颜色不同，形状也不同。</translation>
    </message>
    <message>
        <source>Writes a line under the garden, and puts the picture on the screen.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>在花园下面写一行字，再把画面显示到屏幕上。</translation>
    </message>
    <message>
        <source>Show the level too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>也显示第几关。</translation>
    </message>
    <message>
        <source>Show both scores.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>显示双方的得分。</translation>
    </message>
    <message>
        <source>Say when the game is paused.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>暂停时显示提示。</translation>
    </message>
    <message>
        <source>Try cells until one is free. After 2000 tries, the garden must be full.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>一直试到找到空格子。试了 2000 次还没有，花园一定是满了。</translation>
    </message>
    <message>
        <source>An apple may land only on grass. If it is not on grass, try again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>苹果只能落在草地上。不在草地上就再试一次。</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>苹果要避开两条蛇。</translation>
    </message>
    <message>
        <source>A full garden wins this level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>花园满了，这一关就赢了。</translation>
    </message>
    <message>
        <source>In a full garden, the higher score wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>花园满了，得分高的获胜。</translation>
    </message>
    <message>
        <source>A clock that counts seconds.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>一个按秒计时的时钟。</translation>
    </message>
    <message>
        <source>A longer snake gets a shorter gap, but never less than %1 seconds.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>蛇越长，间隔越短，但不会少于 %1 秒。</translation>
    </message>
    <message>
        <source>The higher score sets the speed for both.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>两条蛇的速度都由较高的得分决定。</translation>
    </message>
    <message>
        <source>Starts a level with a fresh snake. The beat starts again from now.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>用一条新的蛇开始一关。节拍从现在重新算起。</translation>
    </message>
    <message>
        <source>Orange has the same names as Blue, with a 2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>橙蛇用的名字和蓝蛇一样，只是多个 2。</translation>
    </message>
    <message>
        <source>After the last level, you have won. One more second lets you get ready.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>过了最后一关，你就赢了。多等一秒，让你做好准备。</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: True counts as 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>分多的获胜。一条蛇撞上，另一条就得分：True 算作 1。</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. In Python, mod is written %.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>第 17 列变成第 1 列，第 0 列变成第 16 列。Python 用 % 取余数。</translation>
    </message>
    <message>
        <source>Look at every cell for the other O. Come out one cell past it.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>逐格寻找另一个 O，从它再往前一格的地方出来。</translation>
    </message>
    <message>
        <source>Each snake has its own way, so jump is told which.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>每条蛇都有自己的方向，所以要告诉 jump。</translation>
    </message>
    <message>
        <source>The cells that a snake still covers when its head goes to (c, r). Its tail leaves, unless it eats.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>蛇头走到 (c, r) 时，蛇还占着的格子。只要没吃到东西，蛇尾就会离开。</translation>
    </message>
    <message>
        <source>One move: add a new head at (c, r), and drop the tail. After an apple, keep the tail.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>走一步：在 (c, r) 加一个新蛇头，再去掉蛇尾。吃到苹果就留着蛇尾。</translation>
    </message>
    <message>
        <source>First aim both. Blue aims at (c, r).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>先让两条蛇瞄准。蓝蛇瞄准 (c, r)。</translation>
    </message>
    <message>
        <source>Past an edge, come back in on the other side.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>走出边缘，就从对面回来。</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. That is a capital O, not a zero.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>蛇头要走到 O 上时就传送。这是大写字母 O，不是数字 0。</translation>
    </message>
    <message>
        <source>Orange aims at (c2, r2).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>橙蛇瞄准 (c2, r2)。</translation>
    </message>
    <message>
        <source>The tail moves out of the way.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>蛇尾会让开。</translation>
    </message>
    <message>
        <source>A # in front of the head is a crash.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>蛇头前面是 # 就撞上了。</translation>
    </message>
    <message>
        <source>Then judge both. Head-on is when they want the same cell, or each other&apos;s head.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>再一起判断。抢同一格，或者互相冲向对方的头，就是迎头相撞。</translation>
    </message>
    <message>
        <source>Paint grass over the tail before it is dropped.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>去掉蛇尾之前，先用草地盖住它。</translation>
    </message>
    <message>
        <source>Nobody crashed, so both move. Blue has moved, and now Orange does.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>谁也没撞上，所以都前进。蓝蛇走完了，现在轮到橙蛇。</translation>
    </message>
    <message>
        <source>A new apple lands only after both have moved.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>两条蛇都走完，才放新苹果。</translation>
    </message>
    <message>
        <source>Only a quarter turn counts, so the snake never turns back on itself.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>只能转直角弯，所以蛇不会掉头撞上自己。</translation>
    </message>
    <message>
        <source>The arrows do nothing in a pause.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>暂停时方向键不起作用。</translation>
    </message>
    <message>
        <source>Orange has its own turns, so both players can press a key at once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>橙蛇有自己的 turns，所以两人可以同时按键。</translation>
    </message>
    <message>
        <source>Remember when the pause began. At its end, move &quot;next&quot; on by its length.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>记住暂停开始的时间。结束时，暂停了多久就把“next”往后推多久。</translation>
    </message>
    <message>
        <source>Make row r again, with a new letter at column c.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>重新拼出第 r 行，把第 c 列换成新字符。</translation>
    </message>
    <message>
        <source>Stop the game, and swap the letter under the mouse. No wall may go on the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>停下游戏，切换鼠标下面的字符。墙不能放在蛇身上。</translation>
    </message>
    <message>
        <source>Your drawing is level 1. From a later level, a click only goes back to it.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>你画的是第 1 关。在后面的关卡里，点击只会回到第 1 关。</translation>
    </message>
    <message>
        <source>There is only one level now. No wall may go on Orange either.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>现在只有一关。墙也不能放在橙蛇身上。</translation>
    </message>
    <message>
        <source>Starts a new try at your level. It prints your rows, so that you can hand them in.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>重新试玩你的关卡。它会输出字符行，方便你交作业。</translation>
    </message>
    <message>
        <source>The keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>按键。</translation>
    </message>
    <message>
        <source>P pauses, with or without Caps Lock.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>按 P 暂停，大小写都行。</translation>
    </message>
    <message>
        <source>Space plays, and a click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>按空格键开始玩，点击鼠标来画。</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange. key=key makes each lambda remember its own key.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W、A、S、D 控制橙蛇。key=key 让每个 lambda 记住自己的键。</translation>
    </message>
    <message>
        <source>A click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>点击鼠标来画。</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>按 P 暂停。</translation>
    </message>
    <message>
        <source>Space plays.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>按空格键开始玩。</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W、A、S、D 控制橙蛇。</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>游戏从这里开始。</translation>
    </message>
    <message>
        <source>Draw everything only once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>整个画面只画一次。</translation>
    </message>
    <message>
        <source>The first step comes one gap from now.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>从现在起过一个间隔，走第一步。</translation>
    </message>
    <message>
        <source>set_up() does all that a level needs.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>一关需要的准备都由 set_up() 完成。</translation>
    </message>
    <message>
        <source>Rest only for a moment.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>只休息一小会儿。</translation>
    </message>
    <message>
        <source>This reads the keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>这里读取按键。</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>计时器超过“next”就走一步，再加上一个间隔。</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, but not in a pause.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>计时器超过“next”就走一步，暂停时除外。</translation>
    </message>
    <message>
        <source>Draw only what changed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>只画变了的地方。</translation>
    </message>
    <message>
        <source>At the goal, go on to the next level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>达到目标就进入下一关。</translation>
    </message>
    <message>
        <source>The first snake to reach the goal wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>先达到目标的蛇获胜。</translation>
    </message>
    <message>
        <source>The window was closed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>窗口关闭了。</translation>
    </message>
    <message>
        <source>Click to draw. Space plays.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>点击来画，空格开始。</translation>
    </message>
    <message>
        <source>Score: %1   %2</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>得分：%1   %2</translation>
    </message>
    <message>
        <source>Level %1   Score: %2 of %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>第 %1 关   得分：%2/%3   %4</translation>
    </message>
    <message>
        <source>Blue %1  Orange %2  Goal %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>蓝蛇 %1  橙蛇 %2  目标 %3   %4</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The garden is full!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>花园满了！</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>全部通关！</translation>
    </message>
    <message>
        <source>Blue wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>蓝蛇赢了！</translation>
    </message>
    <message>
        <source>Orange wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>橙蛇赢了！</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>平局！</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>撞到自己的尾巴了！</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>撞到边缘了！</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>撞墙了！</translation>
    </message>
    <message>
        <source>Bye!</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>再见！</translation>
    </message>
    <message>
        <source>The stage tells the Snake about a click.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>舞台把点击告诉 Snake。</translation>
    </message>
    <message>
        <source>It draws, waits and moves, for ever.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>不停地画图、等待、前进。</translation>
    </message>
    <message>
        <source>Ask the Wall to build the garden. The snake is drawn after that.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>让 Wall 造出花园，然后再画蛇。</translation>
    </message>
    <message>
        <source>Build only once. After each step, draw only what changed.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>只造一次。每走一步，只画变了的地方。</translation>
    </message>
    <message>
        <source>Do not wait. Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>不用等待。计时器超过“next”就走一步，再加上一个间隔。</translation>
    </message>
    <message>
        <source>Start at level 1. At the goal, go on to the next level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>从第 1 关开始。达到目标就进入下一关。</translation>
    </message>
    <message>
        <source>Step only when the game is not paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>没有暂停时才前进。</translation>
    </message>
    <message>
        <source>The green flag now only shows the garden.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>现在点击绿旗只会显示花园。</translation>
    </message>
    <message>
        <source>There is one garden now, and two players.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>现在只有一个花园，有两位玩家。</translation>
    </message>
    <message>
        <source>Drag your &quot;forever&quot; loop to here. It now starts on the message &quot;play&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>把你的“重复执行”拖到这里。现在它收到消息“play”才开始。</translation>
    </message>
    <message>
        <source>Step on the beat. The first snake to reach the goal wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>按节拍前进。先达到目标的蛇获胜。</translation>
    </message>
    <message>
        <source>A new snake: its columns go in xs and its rows in ys, head first.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>一条新的蛇：列放进 xs，行放进 ys，蛇头在前。</translation>
    </message>
    <message>
        <source>Build the garden once, at the start.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>花园只在开始时造一次。</translation>
    </message>
    <message>
        <source>Each level has its own rows and goal.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>每一关都有自己的字符行和目标。</translation>
    </message>
    <message>
        <source>A new game is never paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>新游戏开始时不暂停。</translation>
    </message>
    <message>
        <source>Player 1 is Blue. Player 2 is Orange, whose lists and score end in 2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>玩家 1 是蓝蛇。玩家 2 是橙蛇，它的列表和得分，名字都以 2 结尾。</translation>
    </message>
    <message>
        <source>The snake with the higher score sets the speed for both.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>两条蛇的速度都由得分高的那条决定。</translation>
    </message>
    <message>
        <source>Say why, then stop.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>说出原因，然后停止。</translation>
    </message>
    <message>
        <source>sin and cos turn the way into dx and dy, which are 1, 0 or -1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>sin 和 cos 把方向变成 dx 和 dy，它们是 1、0 或 -1。</translation>
    </message>
    <message>
        <source>The edge is no longer a crash.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>碰到边缘不再算撞上。</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. Type the capital letter O, not a zero.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>蛇头要走到 O 上时就传送。要输入大写字母 O，不是数字 0。</translation>
    </message>
    <message>
        <source>Aim both, judge both, then move both. After a crash, the new heads are taken back, and nobody moves.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>先都瞄准，再都判断，最后都移动。如果撞上了，就收回新蛇头，谁也不动。</translation>
    </message>
    <message>
        <source>Drag the old blocks of &quot;step&quot; to here. They add a new head, and note a crash into a wall or its own tail.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>把“step”原来的积木拖到这里。它们会加一个新蛇头，并记下有没有撞到墙或自己的尾巴。</translation>
    </message>
    <message>
        <source>Drag the last &quot;if&quot; of the old &quot;step&quot; to here. An eaten apple waits in column 0 until both snakes have moved.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>把原来“step”里最后一个“如果”拖到这里。被吃掉的苹果先在第 0 列等着，直到两条蛇都走完。</translation>
    </message>
    <message>
        <source>Row r is one item of the list. Column c is one letter of that row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>第 r 行是列表的一项。第 c 列是这一行里的一个字符。</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. Rows work the same way.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>第 17 列变成第 1 列，第 0 列变成第 16 列。行也一样。</translation>
    </message>
    <message>
        <source>Counts along the snake. If &quot;part&quot; goes past the tail, the cell is free.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>沿着蛇一节一节地数。如果“part”数过了蛇尾，这一格就是空的。</translation>
    </message>
    <message>
        <source>An apple may land only on grass.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>苹果只能落在草地上。</translation>
    </message>
    <message>
        <source>A full garden now wins just this level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>现在花园满了，只算赢了这一关。</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes. In a full garden, the higher score wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>苹果要避开两条蛇。花园满了，得分高的获胜。</translation>
    </message>
    <message>
        <source>The four arrows. A way is a direction: 0 is up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>四个方向键。way 就是方向：0 是向上。</translation>
    </message>
    <message>
        <source>&quot;turns&quot; holds the way we go now, then up to two turns that wait. &quot;mod 180 = 90&quot; lets only a quarter turn in.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>“turns”里先是现在的方向，后面最多存两次转弯。“除以 180 的余数 = 90”只让直角弯存进来。</translation>
    </message>
    <message>
        <source>Space starts a new try.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>按空格键再试一次。</translation>
    </message>
    <message>
        <source>The garden is built, so the snake can go on top.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>花园造好了，可以把蛇画在上面了。</translation>
    </message>
    <message>
        <source>Stamp each part, from the tail to the head. The sprite itself is the head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>从蛇尾到蛇头，每一节盖一个图章。角色自己就是蛇头。</translation>
    </message>
    <message>
        <source>Stamp both snakes, each in its own costumes. One sprite cannot be two heads, so stamp the heads too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>用各自的造型给两条蛇盖图章。一个角色当不了两个蛇头，所以蛇头也用图章。</translation>
    </message>
    <message>
        <source>The old head is now part 2, so stamp it as body. Then move to the new head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>旧蛇头现在是第 2 节，所以用身体的造型盖图章。然后移到新蛇头的位置。</translation>
    </message>
    <message>
        <source>A cell is 30 steps wide. Cell (1, 1) is at the top left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>一格宽 30 步。格子 (1, 1) 在左上角。</translation>
    </message>
    <message>
        <source>In &quot;levels&quot;, each level takes 13 lines: a heading and 12 rows. Copy the rows into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>在“levels”里，每一关占 13 行：一行标题和 12 行字符。把这 12 行复制到“level”里。</translation>
    </message>
    <message>
        <source>With no more levels, you have won. &quot;set up&quot; sets &quot;next&quot; from the timer. One more second lets you get ready.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>没有下一关，你就赢了。“set up”按计时器设置“next”。多等一秒，让你做好准备。</translation>
    </message>
    <message>
        <source>After a heading such as &quot;start2&quot; come that level&apos;s goal, way and length, then each part&apos;s column and row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>在“start2”这样的标题后面，依次是那一关的目标、方向和长度，然后是每一节的列和行。</translation>
    </message>
    <message>
        <source>Takes the next item of &quot;starts&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>取出“starts”的下一项。</translation>
    </message>
    <message>
        <source>Stop the game, find the cell under the mouse, and swap its letter. No wall may go on the snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>停下游戏，找到鼠标下面的格子，切换它的字符。墙不能放在蛇身上。</translation>
    </message>
    <message>
        <source>No wall may go on Orange either.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>墙也不能放在橙蛇身上。</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It goes into &quot;levels&quot;, so it is saved with your project.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>复制第 r 行，把第 c 列换成新字符。它会放进“levels”，所以能和作品一起保存。</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It now goes straight into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>复制第 r 行，把第 c 列换成新字符。现在它直接放进“level”。</translation>
    </message>
    <message>
        <source>The snakes change places in the lists, so your blocks for one snake work for both. Always swap back!</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>两条蛇在列表里互换位置，这样给一条蛇搭的积木两条都能用。一定要换回来！</translation>
    </message>
    <message>
        <source>Is my new head on the other snake? Its tail leaves, unless it eats. Part 2 is its old head: did we change places?</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>我的新蛇头在另一条蛇身上吗？它只要没吃到东西，蛇尾就会离开。第 2 节是它的旧蛇头：我们是不是互换了位置？</translation>
    </message>
    <message>
        <source>Only write it down. The other snake may crash too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>先记下来就好。另一条蛇也可能撞上。</translation>
    </message>
    <message>
        <source>Now &quot;part&quot; counts along xs2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>现在“part”沿着 xs2 数。</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: &quot;true&quot; counts as 1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>分多的获胜。一条蛇撞上，另一条就得分：“true”算作 1。</translation>
    </message>
    <message>
        <source>Orange has its own &quot;turns&quot;, so both players can press a key at once.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>橙蛇有自己的“turns”，所以两人可以同时按键。</translation>
    </message>
    <message>
        <source>W turns Orange up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>W 让橙蛇向上。</translation>
    </message>
    <message>
        <source>D turns Orange right.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>D 让橙蛇向右。</translation>
    </message>
    <message>
        <source>S turns Orange down.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>S 让橙蛇向下。</translation>
    </message>
    <message>
        <source>A turns Orange left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A 让橙蛇向左。</translation>
    </message>
    <message>
        <source>Go to the cell that the Snake picked.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>移到 Snake 选好的格子。</translation>
    </message>
    <message>
        <source>A click on the apple counts too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>点在苹果上也算。</translation>
    </message>
    <message>
        <source>Wipe the stage, stamp the walls, then tell the Snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>擦净舞台，用图章盖出墙，再告诉 Snake。</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Stamp a wall on each #.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>一行一行地查看每一格，遇到 # 就用图章盖一块墙。</translation>
    </message>
    <message>
        <source>Stamp a portal on each O.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>遇到 O 就用图章盖一个传送门。</translation>
    </message>
    <message>
        <source>Blue: arrows. Orange: W A S D. Space plays.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>蓝蛇：方向键。橙蛇：W A S D。按空格键开始。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>kit/scratch.txt
----------
scratch/snake-puzzles.txt</extracomment>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>In the list &quot;sayings&quot;, each sentence comes after its name, and ends its line.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>在列表“sayings”里，每句话都跟在它的名字后面，并以换行结尾。</translation>
    </message>
    <message>
        <source>In this sentence, 1 and 2 stand for the rounds that each player has won.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>这句话里的 1 和 2 代表两位玩家各赢了几局。</translation>
    </message>
    <message>
        <source>There is a costume for each screen. While the snake moves, the card hides.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>每个画面都有一个造型。蛇前进时，卡片会隐藏。</translation>
    </message>
    <message>
        <source>If there is no costume with the name, Scratch keeps the one before.</source>
        <extracomment>scratch/card.txt
----------
scratch/snake-drawing.txt</extracomment>
        <translation>如果没有叫这个名字的造型，Scratch 会保留之前的造型。</translation>
    </message>
    <message>
        <source>The button for the next level is at the lower right.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>“下一关”按钮在右下方。</translation>
    </message>
    <message>
        <source>The level&apos;s name and hint come from the list &quot;pack&quot;.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>关卡的名称和提示来自列表“pack”。</translation>
    </message>
    <message>
        <source>The Snake picks the cell. Column 0 means that there is no food.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>格子由 Snake 来选。第 0 列表示没有食物。</translation>
    </message>
    <message>
        <source>A little wobble. It also lets Scratch rest between frames.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>轻轻晃一晃。这也能让 Scratch 在两帧之间歇一歇。</translation>
    </message>
    <message>
        <source>Start here. The game ticks whenever the timer passes &quot;next&quot;, and stands still while &quot;next&quot; is 0.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>从这里看起。计时器每次超过“next”，游戏就走一步；“next”是 0 时，游戏停住。</translation>
    </message>
    <message>
        <source>Over a second late means that the computer slept, so the game pauses.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>晚了一秒以上，说明电脑休眠过，所以游戏暂停。</translation>
    </message>
    <message>
        <source>Adding the gap to &quot;next&quot;, not to the timer, keeps a steady beat. A late game never hurries to catch up.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>把间隔加到“next”上，而不是加到计时器上，节拍才稳。就算晚了，游戏也不会加速追赶。</translation>
    </message>
    <message>
        <source>Only four cells can change in a step, so a long snake is as quick as a short one.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>走一步最多只有四个格子会变，所以长蛇和短蛇一样快。</translation>
    </message>
    <message>
        <source>The old tails go first, since a head may now be on the other snake&apos;s.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>先擦掉旧蛇尾，因为蛇头现在可能正在另一条蛇的旧蛇尾上。</translation>
    </message>
    <message>
        <source>A kerb marks each side on which the snake would crash off the board.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>蛇从哪一边出界会撞上，就在哪一边画上边线。</translation>
    </message>
    <message>
        <source>Part 1 is the head. &quot;ways&quot; has the direction in which the snake entered each cell.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>第 1 节是蛇头。“ways”记着蛇进入每一格时的方向。</translation>
    </message>
    <message>
        <source>A big level takes a moment to stamp. That time must not count, so the clock is set again.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>给大关卡盖图章要花一点时间。这段时间不能算，所以要重新设置时钟。</translation>
    </message>
    <message>
        <source>Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>方向和 Scratch 里的一样：0 是上，90 是右，180 是下，-90 是左。</translation>
    </message>
    <message>
        <source>Two turns can wait, so a quick Up, Left works. Only a lone head that has not moved yet may turn right round.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>可以存两次转弯，所以快速连按“上”“左”也有效。蛇只有一格长，而且还没动过，才能直接掉头。</translation>
    </message>
    <message>
        <source>Rows count downwards, so dy is 1 for down.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>行是往下数的，所以向下时 dy 是 1。</translation>
    </message>
    <message>
        <source>&quot;next&quot; moves on by the length of the pause, so no time is won or lost.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>暂停了多久，“next”就往后推多久，所以时间不多也不少。</translation>
    </message>
    <message>
        <source>Space or a click.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>按空格键或点击。</translation>
    </message>
    <message>
        <source>Every try starts fresh. Set &quot;fixed seed&quot; to 0 for different apples each time.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>每次都从头开始。把“fixed seed”设为 0，每次苹果的位置就会不同。</translation>
    </message>
    <message>
        <source>Copies this level&apos;s rows from &quot;pack&quot; to &quot;level&quot;. A line with = in it is a setting.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>把这一关的字符行从“pack”复制到“level”。带 = 的行是设置。</translation>
    </message>
    <message>
        <source>A 16 by 12 garden with a wall along the top fills the stage. Others leave room for the score.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>顶上有墙的 16×12 花园会铺满舞台。其他花园会给得分留出位置。</translation>
    </message>
    <message>
        <source>From the tail to the head, in a straight line.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>从蛇尾到蛇头，排成一条直线。</translation>
    </message>
    <message>
        <source>&quot;off-line&quot; keeps it out of the head&apos;s row and column, if there is grass anywhere else.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>只要别处还有草地，“off-line”就让它避开蛇头所在的行和列。</translation>
    </message>
    <message>
        <source>Blue has the arrows. Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>蓝蛇用方向键。方向和 Scratch 里的一样：0 是上，90 是右，180 是下，-90 是左。</translation>
    </message>
    <message>
        <source>Orange has W A S D.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>橙蛇用 W A S D。</translation>
    </message>
    <message>
        <source>A French keyboard has Z and Q where others have W and A.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>在法语键盘上，W 和 A 的位置是 Z 和 Q。</translation>
    </message>
    <message>
        <source>One player alone has all the keys. A key can come while a big level loads, so &quot;player&quot; is put back.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>一个人玩时，所有键都能用。载入大关卡时也可能有人按键，所以要把“player”改回去。</translation>
    </message>
    <message>
        <source>A level that waits for a key waits for one from each player.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>需要按键才出发的关卡，要等两位玩家都按过键。</translation>
    </message>
    <message>
        <source>&quot;winner&quot; is empty until the round is over. Then it is 1 for Blue, 2 for Orange, or 0 for a draw.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>一局结束前，“winner”是空的。结束后，1 表示蓝蛇赢，2 表示橙蛇赢，0 表示平局。</translation>
    </message>
    <message>
        <source>Whoever has more wins.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>谁多谁赢。</translation>
    </message>
    <message>
        <source>From the end of a round to the next level, if there is one.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>一局结束后，如果还有下一关，就进入下一关。</translation>
    </message>
    <message>
        <source>A level for two ignores &quot;at-once&quot;, since one player&apos;s key would hurry the other.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>双人关卡不理会“at-once”，不然一个人按键会催着另一个人走。</translation>
    </message>
    <message>
        <source>These count when a level in &quot;pack&quot; does not say otherwise. Gaps are in milliseconds.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>“pack”里的关卡没有另外说明时，就用这些设置。间隔的单位是毫秒。</translation>
    </message>
    <message>
        <source>&quot;goal = 5&quot; gives the key &quot;goal&quot; and the value 5.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>“goal = 5”表示键是“goal”，值是 5。</translation>
    </message>
    <message>
        <source>To invent a setting of your own, add an &quot;if&quot; here.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>想发明自己的设置，就在这里加一个“如果”。</translation>
    </message>
    <message>
        <source>One move. The snake is the lists xs and ys, head first. &quot;board&quot; has a letter or &quot;snake&quot; for each cell.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>走一步。蛇就是列表 xs 和 ys，蛇头在前。“board”给每一格记着一个字符或“snake”。</translation>
    </message>
    <message>
        <source>Blue is player 1. Orange is player 2, and has xs2 and ys2. Both finish each stage before the next begins, so neither is ever first.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>蓝蛇是玩家 1。橙蛇是玩家 2，用 xs2 和 ys2。每个阶段都等两条蛇做完才往下走，所以谁也不会抢先。</translation>
    </message>
    <message>
        <source>Finds the cell that this player&apos;s head goes to.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>找出这位玩家的蛇头要去的格子。</translation>
    </message>
    <message>
        <source>These lists hold cell numbers. A tail stays where it is only if its snake is about to eat.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>这些列表存的是格子编号。只有蛇马上要吃到东西时，蛇尾才留在原地。</translation>
    </message>
    <message>
        <source>Tails go first, so that a head may follow either of them. The new apple lands last.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>蛇尾先走，这样蛇头可以紧跟任何一条蛇尾。最后才放新苹果。</translation>
    </message>
    <message>
        <source>&quot;mod&quot; brings the snake back in on the other side.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>取余数能让蛇从对面回来。</translation>
    </message>
    <message>
        <source>Sets &quot;tile&quot; to the cell&apos;s letter, and &quot;cell&quot; to its number. Off the board they are empty and 0.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>将“tile”设为格子里的字符，“cell”设为它的编号。在场地外时，分别是空和 0。</translation>
    </message>
    <message>
        <source>The tail moves on in this same step, so the snake may follow it.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>蛇尾在同一步里也会前进，所以蛇可以紧跟着它。</translation>
    </message>
    <message>
        <source>The last &quot;if&quot; that fits is the cause. Head-on is one cell for both heads, or heads that would swap places.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>最后一个成立的“如果”就是原因。两个蛇头抢同一格，或者要互换位置，就是迎头相撞。</translation>
    </message>
    <message>
        <source>Each apple shortens the gap. A full board is a win, too.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>每吃一个苹果，间隔就缩短一点。占满场地也算赢。</translation>
    </message>
    <message>
        <source>Rolls until it finds free grass. The same seed gives the same apples as in Snake Garden.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>反复随机选，直到找到空草地。随机种子相同，苹果的位置就和 Snake Garden 里的一样。</translation>
    </message>
    <message>
        <source>Finds the next portal with the same letter.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>找到下一个字母相同的传送门。</translation>
    </message>
    <message>
        <source>The levels are in the list &quot;pack&quot;. Tick its box under Variables to see and change them:</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>关卡都在列表“pack”里。在“变量”中勾选它，就能查看和修改：</translation>
    </message>
    <message>
        <source>. is grass, # a wall, : gravel, and two of O, P, Q or R are a pair of portals.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>. 是草地，# 是墙，: 是石子地，两个 O、P、Q 或 R 是一对传送门。</translation>
    </message>
    <message>
        <source>To add a level, add its heading, such as &quot;level 9&quot;, and then its rows.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>要添加一关，先加上标题，比如“level 9”，再加上它的字符行。</translation>
    </message>
    <message>
        <source>A level with the lines &quot;column2 = 12&quot; and &quot;row2 = 9&quot; is for two players.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>带有“column2 = 12”和“row2 = 9”这两行的关卡是双人关卡。</translation>
    </message>
    <message>
        <source>The rules of the game are in the Snake sprite.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>游戏规则在角色 Snake 里。</translation>
    </message>
    <message>
        <source>Stamps the whole level, once. After that the Snake stamps only the cells that change.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>用图章把整个关卡盖一遍。之后 Snake 只给变了的格子盖图章。</translation>
    </message>
    <message>
        <source>Costumes are named after their letters. For a new tile X, draw &quot;light X&quot; and &quot;dark X&quot;.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>造型按字符命名。要加新图块 X，就画出“light X”和“dark X”。</translation>
    </message>
    <message>
        <source>A hedge grows into the hedges beside it, and off the board.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>树篱会和旁边的树篱连在一起，也会伸到场地外。</translation>
    </message>
    <message>
        <source>A Chinese input method must not take the letter keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>不要让中文输入法截走字母键。</translation>
    </message>
    <message>
        <source>The bar says what the snake waits for. Its buttons do what the keys do.</source>
        <extracomment>scratch/bar.txt</extracomment>
        <translation>这一栏说明蛇在等什么。上面的按钮和按键的作用一样。</translation>
    </message>
    <message>
        <source>Each of a puzzle&apos;s apples has a clone that shows its number. The sprite itself has the number 0.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>谜题里的每个苹果都有一个克隆体来显示它的编号。角色本身的编号是 0。</translation>
    </message>
    <message>
        <source>On a big board the next few numbers are bigger than their cells, so that they can be read.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>场地很大时，接下来的几个编号会比格子大，这样才看得清。</translation>
    </message>
    <message>
        <source>&quot;apple = 12, 3&quot; gives the column 12 and the row 3.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>“apple = 12, 3”表示第 12 列第 3 行。</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples come in order, and the last one wins. The next may lie under the snake, and waits there.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>谜题里的苹果按顺序出现，吃到最后一个就赢。下一个苹果可能在蛇的身下，它会在那里等着。</translation>
    </message>
    <message>
        <source>The words for a par that is not proved leave no room for the level&apos;s number.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>标准步数未经证明时，文字较长，放不下关卡编号。</translation>
    </message>
    <message>
        <source>A win earns one star, two within a quarter over par, and three at par or better.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>通关得一颗星；超出标准步数不到四分之一得两颗；不超过标准步数得三颗。</translation>
    </message>
    <message>
        <source>Mice %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>老鼠 %1/%2</translation>
    </message>
    <message>
        <source>Apples %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>苹果 %1/%2</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>步数 %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>标准步数 %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>已知最佳 %1</translation>
    </message>
    <message>
        <source>With &quot;turn = only-when-steered&quot; there is no clock. Each key that the snake may take is one move.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>设为“turn = only-when-steered”时没有时钟。每按一次蛇能走的方向，就走一步。</translation>
    </message>
    <message>
        <source>Before each move: the tail, the score and the seed. The latest comes first.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>每走一步之前，记下蛇尾、得分和随机种子。最新的排在最前面。</translation>
    </message>
    <message>
        <source>Scratch cannot see the Backspace key, so U takes a move back.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Scratch 识别不了退格键，所以用 U 键撤回一步。</translation>
    </message>
    <message>
        <source>The head leaves its cell. Then either the apple that it ate comes back, or the old tail does.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>蛇头离开它的格子。然后，要么它吃掉的苹果回来，要么原来的蛇尾回来。</translation>
    </message>
    <message>
        <source>A level with lines such as &quot;apple = 12, 3&quot; is a puzzle. Each gives the column and row of an apple.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>带有“apple = 12, 3”这类行的关卡是谜题。每一行给出一个苹果的列号和行号。</translation>
    </message>
    <message>
        <source>The card tries the middle of the stage, and then further and further to each side.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>卡片先试舞台中间，再向两边越试越远。</translation>
    </message>
    <message>
        <source>A speech bubble turns away from the edge of the stage, and then stays on that side for as long as it fits.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>对话气泡会避开舞台边缘，只要放得下，就一直留在那一侧。</translation>
    </message>
    <message>
        <source>The snake leaves no place free. So the board moves above the card, and to the left of its words.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>蛇没有留下空位，所以场地移到卡片上方、文字的左边。</translation>
    </message>
    <message>
        <source>These count from the card&apos;s middle. The bubble&apos;s box also holds the face.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>这些数都从卡片中心量起。气泡的方框也包括那张脸。</translation>
    </message>
    <message>
        <source>A bubble&apos;s lines are at most 170 wide. Scratch does not tell how wide a letter is, so this is a generous guess.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>气泡的每行最宽 170。Scratch 不会告诉我们一个字有多宽，所以这里往宽了估计。</translation>
    </message>
    <message>
        <source>One sound for each tick, at most. The game does not wait for it.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>每一步最多一个声音。游戏不会等它播完。</translation>
    </message>
    <message>
        <source>The board has a new size. The clock keeps the time that it had left.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>场地的大小变了。时钟保留剩下的时间。</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Each page of the story is a costume of the Card. &quot;page&quot; is 0 while none shows.</source>
        <extracomment>scratch/snake-story.txt</extracomment>
        <translation>故事的每一页都是 Card 的一个造型。没有显示任何一页时，“page”是 0。</translation>
    </message>
    <message>
        <source>M or a click switches the sound. The sounds are in the Snake sprite.</source>
        <extracomment>scratch/speaker.txt</extracomment>
        <translation>按 M 或点击可以开关声音。声音在角色 Snake 里。</translation>
    </message>
</context>
<context>
    <name>garden::AddLevelsDialog</name>
    <message>
        <source>Add Levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Take levels from</source>
        <translation>关卡来源</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tick the levels that you want</source>
        <translation>勾选您想要的关卡</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Levels</source>
        <translation>
            <numerusform>添加 %n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>garden::BeatStrip</name>
    <message>
        <source>Ticks against the beat</source>
        <translation>走步与节拍对照</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>节拍</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>走步</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>garden::BlocksBeside</name>
    <message>
        <source>Their blocks, beside the card&apos;s</source>
        <translation>学生的积木与卡片上的积木对照</translation>
    </message>
</context>
<context>
    <name>garden::BoardArea</name>
    <message>
        <source>Letters</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
</context>
<context>
    <name>garden::ClassHeading</name>
    <message>
        <source>Delete Notes…</source>
        <translation>删除记录…</translation>
    </message>
    <message>
        <source>Goes to the next hand-in whose pupil is not known</source>
        <translation>转到下一份还不知道是谁的作业</translation>
    </message>
    <message>
        <source>Older versions, and levels as you handed them out</source>
        <translation>较早的版本，以及与您下发时一样的关卡</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Is each folder one pupil?</source>
        <translation>每个文件夹是一名学生吗？</translation>
    </message>
    <message>
        <source>Yes, One Pupil Each</source>
        <translation>是，各是一名学生</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Undo Answer</source>
        <translation>撤销回答</translation>
    </message>
    <message numerus="yes">
        <source>%n to sort out</source>
        <translation>
            <numerusform>%n 份待确认</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide Older and Unchanged</source>
        <translation>隐藏较早的和未改动的</translation>
    </message>
    <message>
        <source>Show Older and Unchanged (%1)</source>
        <translation>显示较早的和未改动的（%1）</translation>
    </message>
    <message>
        <source>These have several hand-ins: %1.</source>
        <translation>这些文件夹里有多份作业：%1。</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments cannot be kept. %1</source>
        <translation>无法保留您填写的姓名、勾选、修复和评语。%1</translation>
    </message>
    <message>
        <source>Some of your earlier notes cannot be read. The first page of Collect lists them.</source>
        <translation>您以前的部分批改记录无法读取。本窗口的第一页列出了这些记录。</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments are kept on this computer.</source>
        <translation>您填写的姓名、勾选、修复和评语都保留在这台电脑上。</translation>
    </message>
    <message>
        <source>Your notes of %1 are back.</source>
        <translation>已找回您 %1 的批改记录。</translation>
    </message>
    <message>
        <source>Your notes of %1 are back. New hand-ins: %2.</source>
        <translation>已找回您 %1 的批改记录。新作业：%2 份。</translation>
    </message>
    <message>
        <source>Ask About Folders Again</source>
        <translation>重新询问文件夹</translation>
    </message>
    <message>
        <source>Keep the Answer</source>
        <translation>保留原回答</translation>
    </message>
    <message>
        <source>Takes back your answer to &quot;Is each folder one pupil?&quot;</source>
        <translation>撤回您对“每个文件夹是一名学生吗？”的回答</translation>
    </message>
    <message>
        <source>Some folders are still one pupil</source>
        <translation>有些文件夹仍然算作一名学生</translation>
    </message>
    <message>
        <source>Collect cannot tell whose work your words were for in these: %1.</source>
        <translation>无法判断您写的内容是给这些文件夹中哪份作业的：%1。</translation>
    </message>
    <message>
        <source>Find that work, and click This Is Another Pupil&apos;s… to take it out with your words. Collect then asks about the rest again.</source>
        <translation>请找到那份作业，点击“这是别的学生的…”，把它连同您写的内容一起移出。之后会再次询问其余的作业。</translation>
    </message>
</context>
<context>
    <name>garden::ClockPanel</name>
    <message>
        <source>The time that a tick&apos;s work takes</source>
        <translation>处理一步所花的时间</translation>
    </message>
    <message>
        <source>Work: %1 s</source>
        <translation>耗时：%1 秒</translation>
    </message>
</context>
<context>
    <name>garden::CollectDialog</name>
    <message>
        <source>Collect Class Levels</source>
        <translation>收集全班关卡</translation>
    </message>
    <message>
        <source>Put everything your pupils handed in into one folder or zip: Scratch projects,
Word files, spreadsheets, Python or plain text. Choose it, or drop it here.
A form&apos;s sheet of level codes will do too.
Their files are only read, never changed.</source>
        <translation>把学生交来的作业都放进一个文件夹或 zip 压缩包：Scratch 作品、
Word 文件、电子表格、Python 或纯文本都可以。选择它，或拖到这里。
含有关卡代码的表单表格也可以。
学生的文件只会被读取，绝不会被改动。</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Use My Notes</source>
        <translation>沿用批改记录</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments could not be kept</source>
        <translation>无法保留您填写的姓名、勾选、修复和评语</translation>
    </message>
    <message>
        <source>Is this new work?</source>
        <translation>这是新的作业吗？</translation>
    </message>
    <message>
        <source>%1 Save the markbook or the slips before you go on, or your comments are lost.</source>
        <translation>%1 请先保存成绩册或反馈条再继续，否则您的评语会丢失。</translation>
    </message>
    <message>
        <source>If you start afresh, those notes are kept too.</source>
        <translation>即使重新开始，那些批改记录也会保留。</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Add your other notes too?</source>
        <translation>也加入其他批改记录吗？</translation>
    </message>
    <message>
        <source>Some of these hand-ins were also in &quot;%1&quot;, where you made notes on them on %2.</source>
        <translation>其中一些作业也在“%1”中，您在 %2 批改过它们。</translation>
    </message>
    <message>
        <source>Add My Notes</source>
        <translation>加入批改记录</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>不加入</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but most of the hand-ins in %3 are not the ones that you saw then. Your notes on the rest stay.</source>
        <translation>您在 %2 批改过“%1”，但 %3 中的作业大多不是您当时看到的那些。其余作业的批改记录仍会保留。</translation>
    </message>
    <message>
        <source>See the whole class&apos;s work at once</source>
        <translation>全班作业，一目了然</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but it is not certain that these are the same hand-ins.</source>
        <translation>您在 %2 批改过“%1”，但无法确定这些是否是同一批作业。</translation>
    </message>
    <message>
        <source>Bring your comments back only if these are the same pupils, handing in the same task again.</source>
        <translation>只有在同一批学生重新提交同一项任务时，才恢复您的评语。</translation>
    </message>
    <message>
        <source>Add them only if these are the same pupils.</source>
        <translation>只有在是同一批学生时才添加。</translation>
    </message>
    <message>
        <source>That could not be finished</source>
        <translation>未能完成</translation>
    </message>
    <message>
        <source>Games in Scratch and Python are played, and you see which steps work in each.</source>
        <translation>Scratch 和 Python 游戏都能自动试玩，您可以看到每个游戏做对了哪些步骤。</translation>
    </message>
</context>
<context>
    <name>garden::DifficultyRow</name>
    <message>
        <source>Seldom</source>
        <translation>很少</translation>
    </message>
    <message>
        <source>Often</source>
        <translation>经常</translation>
    </message>
    <message>
        <source>Most of all</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>Where a simulated beginner crashes:</source>
        <translation>模拟的新手会撞在哪里：</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1（估计）</translation>
    </message>
</context>
<context>
    <name>garden::DockLayout</name>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>关卡文本</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>医生</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>观察窗</translation>
    </message>
</context>
<context>
    <name>garden::DoctorPanel</name>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>No proof covers what an opponent does.</source>
        <translation>对手会怎么走，不在证明范围内。</translation>
    </message>
</context>
<context>
    <name>garden::DoctorReport</name>
    <message>
        <source>Watch a Round</source>
        <translation>观看一局</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>观看通关</translation>
    </message>
    <message>
        <source>Show Me Why</source>
        <translation>演示原因</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>正在寻找修复办法…</translation>
    </message>
    <message>
        <source>It needs both a way round and a lower goal.</source>
        <translation>既要有绕行的路，也要降低目标。</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game (%1)</source>
        <translation>学生自编的游戏（%1）</translation>
    </message>
    <message>
        <source>This trap is hard to show</source>
        <translation>这个陷阱很难演示</translation>
    </message>
    <message>
        <source>The Doctor found no game in which the snake lives long enough to meet it. Play the level yourself, and steer into the hatched cells.</source>
        <translation>医生试过的每一局里，蛇都没能活到遇上它。请您亲自试玩，把蛇引到带斜纹的格子里。</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>演示诱人的走法</translation>
    </message>
    <message>
        <source>It needs no planning: taking a quickest way each time can win it.</source>
        <translation>不需要规划：每次都走一条最近的路也能通关。</translation>
    </message>
    <message>
        <source>Puts food there, and lets the snake go for it</source>
        <translation>在那里放上食物，让蛇去吃</translation>
    </message>
</context>
<context>
    <name>garden::DocumentFile</name>
    <message>
        <source>&quot;%1&quot; has been moved or deleted. Save to keep your levels.</source>
        <translation>“%1”已被移动或删除。请保存，以免丢失关卡。</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>载入新版本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed, but the new version was not loaded.</source>
        <translation>“%1”已有改动，但未载入新版本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changed outside this window, and was loaded again.</source>
        <translation>“%1”在本窗口之外被修改，已重新载入。</translation>
    </message>
    <message>
        <source>Loaded again, but not all of it</source>
        <translation>已重新载入，但不完整</translation>
    </message>
</context>
<context>
    <name>garden::ExportController</name>
    <message>
        <source>%1-selection</source>
        <translation>%1-所选关卡</translation>
    </message>
    <message>
        <source>This pack is too large to export in one file</source>
        <translation>关卡包太大，无法导出为一个文件</translation>
    </message>
    <message>
        <source>Which levels should be exported?</source>
        <translation>要导出哪些关卡？</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exported %1 again.</source>
        <translation>已再次导出 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>“%1”已生成</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was exported, with levels that need a fix</source>
        <translation>“%1”已导出，其中有关卡需要修复</translation>
    </message>
    <message>
        <source>Its language is %1. File &gt; Export has the choice.</source>
        <translation>它的语言是 %1。可在“文件 &gt; 导出”中选择语言。</translation>
    </message>
    <message>
        <source>Some of those that you exported last have been moved or deleted. Select them again, and choose Level &gt; Export Levels.</source>
        <translation>上次导出的关卡中，有些已被移动或删除。请重新选中，再选择“关卡 &gt; 导出关卡”。</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white.</source>
        <translation>打开这个文件并打印，彩色、黑白均可。</translation>
    </message>
</context>
<context>
    <name>garden::ExportDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n pages will print.</source>
        <translation>
            <numerusform>将打印 %n 页。</numerusform>
        </translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Every level</source>
        <translation>所有关卡</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected levels</source>
        <translation>
            <numerusform>选中的 %n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Only &quot;%1&quot;</source>
        <translation>仅“%1”</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tick at least one kind of sheet.</source>
        <translation>请至少勾选一种学习单。</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1：第 %2 关</translation>
    </message>
    <message>
        <source>The sheets are clear in black and white too.</source>
        <translation>黑白打印也很清楚。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>This holds only level %1, which is on the board.</source>
        <translation>其中只有场地上显示的第 %1 关。</translation>
    </message>
    <message>
        <source>The Doctor is still solving the puzzles. Their par and their moves will appear here.</source>
        <translation>医生还在解谜题。标准步数和走法稍后会显示在这里。</translation>
    </message>
    <message>
        <source>Same food for everyone</source>
        <translation>每个人的食物都一样</translation>
    </message>
    <message>
        <source>Start with sound on</source>
        <translation>开始时打开声音</translation>
    </message>
    <message>
        <source>The food lands in the same places each time, which makes a fair race.</source>
        <translation>食物每次都落在同样的位置，比赛更公平。</translation>
    </message>
    <message>
        <source>The sounds are short and soft. Pupils switch them on or off with M.</source>
        <translation>声音短而轻。学生可以按 M 打开或关闭。</translation>
    </message>
</context>
<context>
    <name>garden::FileController</name>
    <message>
        <source>Walled garden</source>
        <translation>围墙花园</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>已打开，但不完整</translation>
    </message>
    <message>
        <source>Your last pack, &quot;%1&quot;, is no longer in %2. Is its drive plugged in?</source>
        <translation>上次的关卡包“%1”已不在 %2 中。它所在的磁盘接好了吗？</translation>
    </message>
    <message>
        <source>There is no level to paste</source>
        <translation>没有可粘贴的关卡</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>粘贴关卡</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>粘贴关卡</translation>
    </message>
    <message>
        <source>Pasted, but not all of it</source>
        <translation>已粘贴，但不完整</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>The pack is full</source>
        <translation>关卡包已满</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>保存关卡包</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>No copy can be kept in case of a crash, so save often. %1</source>
        <translation>无法保留备份以防程序意外退出，请经常保存。%1</translation>
    </message>
    <message>
        <source>Reading your unsaved work…</source>
        <translation>正在读取未保存的内容…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>garden::FileNotice</name>
    <message numerus="yes">
        <source>%n notes (click to read): %1</source>
        <translation>
            <numerusform>%n 条说明（点击查看）：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>温馨提示</translation>
    </message>
</context>
<context>
    <name>garden::FindingCard</name>
    <message>
        <source>Click to see it on the board</source>
        <translation>点击可在场地上查看</translation>
    </message>
</context>
<context>
    <name>garden::FixChooser</name>
    <message>
        <source>Other fixes</source>
        <translation>其他修复办法</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>garden::FixLevelDialog</name>
    <message>
        <source>Watch It Win</source>
        <translation>观看通关</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>碰撞图</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Keep This Fix</source>
        <translation>保留修复</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>The pupil&apos;s file stays as it is.</source>
        <translation>学生的文件保持不变。</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>要放弃您的修复吗？</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>您在这里做的改动没有保存在别处。</translation>
    </message>
</context>
<context>
    <name>garden::FixPlanList</name>
    <message>
        <source>After this fix: %1</source>
        <translation>修复后：%1</translation>
    </message>
    <message>
        <source>Left as it is: %1</source>
        <translation>保持原样：%1</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>将有哪些改动</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>garden::FormDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>garden::FormulaRow</name>
    <message>
        <source>Panel Beside</source>
        <translation>旁边显示面板</translation>
    </message>
    <message>
        <source>Letters on Tiles</source>
        <translation>图块上标字符</translation>
    </message>
    <message>
        <source>letter (%1) of (item (%2) of level)</source>
        <translation>(level 的第 (%2) 项) 的第 (%1) 个字符</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>garden::GalleryPage</name>
    <message>
        <source>Fix All…</source>
        <translation>全部修复…</translation>
    </message>
    <message>
        <source>Make Class Pack</source>
        <translation>生成全班关卡包</translation>
    </message>
    <message>
        <source>Feedback Slips…</source>
        <translation>反馈条…</translation>
    </message>
    <message>
        <source>An answer for each pupil, to print or to send</source>
        <translation>给每位学生的回复，可打印或发送</translation>
    </message>
    <message>
        <source>Shows how the Doctor would fix each level, before anything changes</source>
        <translation>在改动之前，先看看医生会怎样修复每一关</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>已勾选：%1</translation>
    </message>
    <message>
        <source>Markbook…</source>
        <translation>成绩册…</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each pupil</source>
        <translation>每名学生一行的电子表格</translation>
    </message>
</context>
<context>
    <name>garden::GameInspector</name>
    <message>
        <source>Inspector</source>
        <translation>观察窗</translation>
    </message>
    <message>
        <source>raised for this check</source>
        <translation>为这项检查调高了</translation>
    </message>
</context>
<context>
    <name>garden::GamePanel</name>
    <message>
        <source>Its Level</source>
        <translation>它的关卡</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>记为</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Choose another result if you know better. It goes on the slip and into the markbook.</source>
        <translation>如果您有不同的判断，可以另选一个结果。它会写入反馈条和成绩册。</translation>
    </message>
    <message>
        <source>Winds the game back and forth, with its variables</source>
        <translation>前后回放游戏，并显示它的变量</translation>
    </message>
    <message>
        <source>Show Their File</source>
        <translation>显示学生文件</translation>
    </message>
    <message>
        <source>Opens the folder that it is in</source>
        <translation>打开它所在的文件夹</translation>
    </message>
    <message numerus="yes">
        <source>Next of Their %n Files</source>
        <translation>
            <numerusform>下一个文件（共 %n 个）</numerusform>
        </translation>
    </message>
    <message>
        <source>Open it in Scratch to see for yourself. Their slip has only your comment.</source>
        <translation>请在 Scratch 中打开，亲自看一看。该学生的反馈条上只有您的评语。</translation>
    </message>
    <message>
        <source>You have changed this result.</source>
        <translation>您已更改这个结果。</translation>
    </message>
    <message>
        <source>Play it, and choose the result yourself.</source>
        <translation>请试玩一下，再自己选择结果。</translation>
    </message>
    <message>
        <source>This was seen to work.</source>
        <translation>经检查，这一项正常。</translation>
    </message>
    <message>
        <source>The game has not begun this.</source>
        <translation>这个游戏还没开始做这一项。</translation>
    </message>
    <message>
        <source>A game for two needs no next level.</source>
        <translation>双人游戏不需要下一关。</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>学生的积木</translation>
    </message>
    <message>
        <source>Their slip asks them to hand in their game again.</source>
        <translation>反馈条会请该学生重新交一次游戏。</translation>
    </message>
    <message>
        <source>Snake Garden had found: %1</source>
        <translation>Snake Garden 原来的结果：%1</translation>
    </message>
    <message>
        <source>Count This One</source>
        <translation>以这个为准</translation>
    </message>
    <message>
        <source>It is not certain which of their games is the newest. Choose one with Count This One.</source>
        <translation>无法确定哪个游戏是最新的。请用“以这个为准”选定一个。</translation>
    </message>
    <message>
        <source>Open it in Scratch, and choose the result yourself.</source>
        <translation>请在 Scratch 中打开，再自己选择结果。</translation>
    </message>
    <message>
        <source>Click Watch to see their blocks beside the card&apos;s.</source>
        <translation>点击“观看”，对照查看学生的积木和卡片上的积木。</translation>
    </message>
    <message>
        <source>Until it has been run, their slip has only your comment.</source>
        <translation>在运行之前，该学生的反馈条上只有您的评语。</translation>
    </message>
    <message>
        <source>Read their file to see for yourself. Their slip has only your comment.</source>
        <translation>请阅读文件，亲自看一看。该学生的反馈条上只有您的评语。</translation>
    </message>
    <message>
        <source>Read their file, and choose the result yourself.</source>
        <translation>请阅读文件，再自己选择结果。</translation>
    </message>
    <message>
        <source>Choose how far the whole game works</source>
        <translation>选择整个游戏做对到了哪一步</translation>
    </message>
</context>
<context>
    <name>garden::GameScreen</name>
    <message>
        <source>Their game</source>
        <translation>学生的游戏</translation>
    </message>
    <message>
        <source>It says “%1”</source>
        <translation>它说“%1”</translation>
    </message>
</context>
<context>
    <name>garden::GridEditor</name>
    <message>
        <source>Arrows move the cursor, Enter paints, Delete erases and Space plays.</source>
        <translation>方向键移动光标，回车键绘制，Delete 擦除，空格键试玩。</translation>
    </message>
    <message>
        <source>Board. %1</source>
        <translation>场地。%1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>场地</translation>
    </message>
</context>
<context>
    <name>garden::HandInGallery</name>
    <message>
        <source>Hand-ins</source>
        <translation>作业</translation>
    </message>
</context>
<context>
    <name>garden::HandInPanel</name>
    <message>
        <source>Count It as the Pupil&apos;s Own</source>
        <translation>算作学生自己做的</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Undo Fix</source>
        <translation>撤销修复</translation>
    </message>
    <message>
        <source>Goes back to what the pupil handed in</source>
        <translation>恢复成学生提交时的样子</translation>
    </message>
    <message>
        <source>Fix &quot;%1&quot;</source>
        <translation>修复“%1”</translation>
    </message>
    <message>
        <source>Add to the Gallery</source>
        <translation>加入作业一览</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>要放弃您的修复吗？</translation>
    </message>
    <message>
        <source>The level goes back to what the pupil handed in.</source>
        <translation>关卡将恢复成学生提交时的样子。</translation>
    </message>
    <message>
        <source>Their previous hand-in</source>
        <translation>该学生的上一份作业</translation>
    </message>
    <message>
        <source>Their next hand-in</source>
        <translation>该学生的下一份作业</translation>
    </message>
    <message>
        <source>In the class pack</source>
        <translation>放入全班关卡包</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Its Game</source>
        <translation>它的游戏</translation>
    </message>
</context>
<context>
    <name>garden::HandoutChoices</name>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>A4 纸</translation>
    </message>
    <message>
        <source>Letter paper</source>
        <translation>Letter 纸</translation>
    </message>
</context>
<context>
    <name>garden::HelpDialog</name>
    <message>
        <source>Snake Garden Help</source>
        <translation>Snake Garden 帮助</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>1. Paint</source>
        <translation>1. 绘制</translation>
    </message>
    <message>
        <source>Pick a tile and drag on the board. The right button erases. Portals come in pairs, and no apple lands on gravel. Drag the snake by its head, and press T to turn it.</source>
        <translation>选一种图块，在场地上拖动。用右键可擦除。传送门要成对，苹果不会落在石子地上。按住蛇头可拖动蛇，按 T 让它转向。</translation>
    </message>
    <message>
        <source>2. Ask the Doctor</source>
        <translation>2. 问医生</translation>
    </message>
    <message>
        <source>While you paint, the Doctor works out whether the level can be won wherever the apples land. If it cannot, Show Me Why plays the trap, and one click fixes it.</source>
        <translation>您一边画，医生一边判断：是不是无论苹果落在哪里都能通关。如果不是，“演示原因”会把陷阱演给您看，点一下就能修复。</translation>
    </message>
    <message>
        <source>3. Play</source>
        <translation>3. 试玩</translation>
    </message>
    <message>
        <source>Press Space and steer with the arrows. P pauses. In a pause you can drag the timeline back, paint on the game, and play on. Esc goes back to editing.</source>
        <translation>按空格键，用方向键控制。按 P 暂停。暂停时可以往回拖动时间轴，直接在游戏上绘制，再继续玩。按 Esc 返回编辑。</translation>
    </message>
    <message>
        <source>4. Add levels</source>
        <translation>4. 添加关卡</translation>
    </message>
    <message>
        <source>Add makes a walled garden. The arrow beside it has games from other tutorials, and Surprise Me. It also takes levels from another pack. Ctrl or Shift and a click select several. Rules sets the goal, the speed and more. For two players, choose Second Snake under More.</source>
        <translation>“添加”会新建一个围墙花园。旁边的箭头里有其他教程中的游戏和“给我惊喜”，还能从别的关卡包取关卡。按住 Ctrl 或 Shift 点击可多选。在“规则”中可设置目标、速度等。要两个人玩，请在“更多”中选择“第二条蛇”。</translation>
    </message>
    <message>
        <source>F11 fills the screen, and works by touch. Beside the board stand its Letters, the game&apos;s Variables, or the Clock, which shows what goes wrong with a wait or a pause.</source>
        <translation>按 F11 全屏显示，支持触摸操作。场地旁边可以显示它的“字符”、游戏的“变量”或“时钟”，时钟能演示等待和暂停会引起什么问题。</translation>
    </message>
    <message>
        <source>Export Pack makes one file with the game for Scratch, Python and the browser. To have the class build the game, choose Class &gt; Lesson Kit. Class &gt; Collect Class Levels gathers what your pupils hand in.</source>
        <translation>“导出关卡包”会生成一个文件，内含 Scratch、Python 和浏览器版的游戏。想让全班自己编游戏，请选择“班级 &gt; 教学套件”。“班级 &gt; 收集全班关卡”可汇总学生交来的作业。</translation>
    </message>
    <message>
        <source>Editing, on the board</source>
        <translation>在场地上编辑时</translation>
    </message>
    <message>
        <source>B, L, R, F, M</source>
        <translation>B、L、R、F、M</translation>
    </message>
    <message>
        <source>Brush, line, rectangle (R again: filled), fill, select</source>
        <translation>画笔、直线、矩形（再按 R 为实心）、填充、选择</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车键</translation>
    </message>
    <message>
        <source>Paint. For a line, rectangle or selection: begin, then end</source>
        <translation>绘制。画直线、矩形或选区时：按一次开始，再按一次结束</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Erase the cell or the selection</source>
        <translation>擦除格子或选区</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Turn the snake</source>
        <translation>转动蛇</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>Change level</source>
        <translation>切换关卡</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Ctrl 加滚轮</translation>
    </message>
    <message>
        <source>Zoom. The wheel or the middle button pans</source>
        <translation>缩放。用滚轮或中键可平移</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>试玩时</translation>
    </message>
    <message>
        <source>Arrows, or W A S D</source>
        <translation>方向键或 W A S D</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>控制方向</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Pause and resume. In a pause, the editing keys work</source>
        <translation>暂停和继续。暂停时可以使用编辑按键</translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation>逗号、句号</translation>
    </message>
    <message>
        <source>One tick back, one tick forward</source>
        <translation>后退一步，前进一步</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格键</translation>
    </message>
    <message>
        <source>Resume, or try again</source>
        <translation>继续，或再试一次</translation>
    </message>
    <message>
        <source>With two snakes</source>
        <translation>有两条蛇时</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. After a round, Enter goes on</source>
        <translation>方向键控制蓝蛇，W A S D 控制橙蛇。一局结束后，按回车键进入下一关</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>返回编辑</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>随时可用</translation>
    </message>
    <message>
        <source>5. Make a puzzle</source>
        <translation>5. 设计谜题</translation>
    </message>
    <message>
        <source>Pick Apple, and click to place numbered apples. The Doctor finds the shortest win, which is the par, and says whether it needs planning. Pupils earn up to three stars.</source>
        <translation>选择“苹果”，点击放置带编号的苹果。医生会找出最短解法作为标准步数，并告诉你是否需要规划。学生最多可得三颗星。</translation>
    </message>
    <message>
        <source>6. Show the class</source>
        <translation>6. 给全班演示</translation>
    </message>
    <message>
        <source>7. Hand it out</source>
        <translation>7. 发给学生</translation>
    </message>
    <message>
        <source>1 to 6</source>
        <translation>1 至 6</translation>
    </message>
    <message>
        <source>Grass, wall, portal, gravel, snake start, apple</source>
        <translation>草地、墙、传送门、石子地、蛇的起点、苹果</translation>
    </message>
    <message>
        <source>Go back five ticks. With no clock, take one move back</source>
        <translation>后退五步。不计时的关卡里退回一步</translation>
    </message>
</context>
<context>
    <name>garden::ImportPreview</name>
    <message>
        <source>It is from another Snake game, whose walls are</source>
        <translation>它来自别的贪吃蛇游戏，表示墙的字符是</translation>
    </message>
    <message>
        <source>Skip This File</source>
        <translation>跳过此文件</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>导入预览</translation>
    </message>
    <message>
        <source>Discard your fixes?</source>
        <translation>要放弃您的修复吗？</translation>
    </message>
    <message>
        <source>What you have typed here is not kept anywhere else.</source>
        <translation>您在这里输入的内容没有保存在别处。</translation>
    </message>
    <message>
        <source>The level as it is read</source>
        <translation>读取到的关卡</translation>
    </message>
    <message>
        <source>The text, which you can fix here</source>
        <translation>文本（可在这里修改）</translation>
    </message>
    <message>
        <source>The level it makes</source>
        <translation>生成的关卡</translation>
    </message>
    <message>
        <source>The letters that are walls</source>
        <translation>表示墙的字符</translation>
    </message>
    <message>
        <source>Every other letter becomes grass, and so does a space.</source>
        <translation>其他字符和空格都会变成草地。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing you do here changes the original.</source>
        <translation>在这里的操作不会改动原文件。</translation>
    </message>
    <message>
        <source>This makes a level of %1×%2.</source>
        <translation>将生成一个 %1×%2 的关卡。</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n levels; the first is shown.</source>
        <translation>
            <numerusform>将生成 %n 个关卡，这里显示的是第一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its P is a portal with no partner. If the P stands for the player, read it as the snake&apos;s start.</source>
        <translation>其中的 P 是一个没有配对的传送门。如果 P 代表玩家，请把它读作蛇的起点。</translation>
    </message>
    <message>
        <source>Check that the picture looks right.</source>
        <translation>请确认图片是否正确。</translation>
    </message>
    <message numerus="yes">
        <source>%n more rows are marked.</source>
        <translation>
            <numerusform>另外还标出了 %n 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::InspectorPanel</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Pause just before a crash</source>
        <translation>快撞上时暂停</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Same food, seed</source>
        <translation>固定食物，种子</translation>
    </message>
    <message>
        <source>The same seed makes the food land in the same places every time.</source>
        <translation>随机种子相同，食物每次都会落在同样的位置。</translation>
    </message>
</context>
<context>
    <name>garden::KeptPiles</name>
    <message>
        <source>Notes that cannot be read</source>
        <translation>无法读取的批改记录</translation>
    </message>
    <message>
        <source>Hand-ins that you have worked on</source>
        <translation>您批改过的作业</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>继续批改</translation>
    </message>
    <message>
        <source>Delete Notes…</source>
        <translation>删除记录…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>These notes cannot be read</source>
        <translation>无法读取这些批改记录</translation>
    </message>
    <message>
        <source>Where are these hand-ins now?</source>
        <translation>这些作业现在在哪里？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer there. Choose the folder or zip where it is now, and your notes come back with it.</source>
        <translation>“%1”已不在原处。请选择它现在所在的文件夹或压缩包，批改记录会一并找回。</translation>
    </message>
    <message>
        <source>Delete your notes on &quot;%1&quot;?</source>
        <translation>要删除“%1”的批改记录吗？</translation>
    </message>
    <message>
        <source>The names, ticks, fixes and comments that you gave go for good. Your pupils&apos; files stay as they are.</source>
        <translation>您填写的姓名、勾选、修复和评语将永久删除。学生的文件保持不变。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The notes were not deleted</source>
        <translation>未能删除批改记录</translation>
    </message>
</context>
<context>
    <name>garden::KitChoices</name>
    <message>
        <source>Question set</source>
        <translation>练习题套号</translation>
    </message>
    <message>
        <source>Each set has other questions, with their answers in the notes.</source>
        <translation>每套题目各不相同，答案在教师用书中。</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>起始卡片</translation>
    </message>
    <message>
        <source>Last card</source>
        <translation>结束卡片</translation>
    </message>
</context>
<context>
    <name>garden::LetterChoices</name>
    <message>
        <source>%1 (%2) is</source>
        <translation>%1（%2）是</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>将 %1 读作</translation>
    </message>
    <message>
        <source>The meaning of %1</source>
        <translation>%1 的含义</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>the snake&apos;s start</source>
        <translation>蛇的起点</translation>
    </message>
</context>
<context>
    <name>garden::LettersView</name>
    <message>
        <source>Level text</source>
        <translation>关卡文本</translation>
    </message>
</context>
<context>
    <name>garden::LevelDelegate</name>
    <message>
        <source>%1 · Unfinished text</source>
        <translation>%1 · 文本未完成</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重命名关卡</translation>
    </message>
</context>
<context>
    <name>garden::LevelHeader</name>
    <message>
        <source>Level name</source>
        <translation>关卡名称</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重命名关卡</translation>
    </message>
    <message>
        <source>Name this level</source>
        <translation>给这一关起个名字</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>更改提示</translation>
    </message>
    <message>
        <source>Give your pupils a hint</source>
        <translation>给学生一点提示</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>A puzzle is won at its last number.</source>
        <translation>吃到最后一个编号，谜题就通关了。</translation>
    </message>
</context>
<context>
    <name>garden::LevelListModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>garden::LevelListView</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>garden::LevelTextPanel</name>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>关卡文本</translation>
    </message>
    <message>
        <source>Show the board&apos;s rows again. Undo brings your text back.</source>
        <translation>重新显示场地的字符行。用“撤销”可找回您的文本。</translation>
    </message>
    <message>
        <source>To get this into Scratch, choose File &gt; Export, then &quot;Their own Scratch game&quot;.</source>
        <translation>要用于 Scratch，请选择“文件 &gt; 导出”，再选“学生自编的 Scratch 游戏”。</translation>
    </message>
    <message>
        <source>The level text leaves the food out. Exported games keep it.</source>
        <translation>关卡文本不含食物。导出的游戏会保留食物。</translation>
    </message>
</context>
<context>
    <name>garden::LevelsPanel</name>
    <message>
        <source>Pack title</source>
        <translation>关卡包标题</translation>
    </message>
    <message>
        <source>Change Pack Title</source>
        <translation>更改关卡包标题</translation>
    </message>
    <message>
        <source>Name this pack</source>
        <translation>给关卡包起个名字</translation>
    </message>
    <message>
        <source>Pictures and Story…</source>
        <translation>图片和故事…</translation>
    </message>
    <message>
        <source>Your own pictures, and a story for the pack</source>
        <translation>给关卡包配上自己的图片和故事</translation>
    </message>
</context>
<context>
    <name>garden::LinkPanel</name>
    <message>
        <source>Show on the Projector</source>
        <translation>投影显示</translation>
    </message>
    <message>
        <source>Print a Sheet…</source>
        <translation>打印一张…</translation>
    </message>
    <message>
        <source>The address where the game is</source>
        <translation>游戏所在的网址</translation>
    </message>
    <message>
        <source>Try it with a pupil&apos;s device: Snake Garden cannot check it.</source>
        <translation>请用学生的设备试一下：Snake Garden 无法检查它。</translation>
    </message>
    <message>
        <source>If the game has an address, paste it here for its QR code.</source>
        <translation>如果游戏有网址，粘贴到这里即可得到二维码。</translation>
    </message>
    <message>
        <source>Save the Sheet</source>
        <translation>保存这一页</translation>
    </message>
    <message>
        <source>PDF file</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>qr-code</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>Open this file and print it.</source>
        <translation>打开这个文件并打印。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>“%1”已生成</translation>
    </message>
    <message>
        <source>The Game&apos;s QR Code</source>
        <translation>游戏的二维码</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>To get an address, choose File &gt; Export, then &quot;Only a browser&quot;, and follow its steps.</source>
        <translation>要得到网址，请选择“文件 &gt; 导出”，再选“只有浏览器”，然后按步骤操作。</translation>
    </message>
</context>
<context>
    <name>garden::MainWindow</name>
    <message>
        <source>%1[*] – Snake Garden</source>
        <translation>%1[*] – Snake Garden</translation>
    </message>
</context>
<context>
    <name>garden::PackDocument</name>
    <message>
        <source>Type Level Text</source>
        <translation>输入关卡文本</translation>
    </message>
    <message>
        <source>Discard Unfinished Text</source>
        <translation>放弃未完成的文本</translation>
    </message>
</context>
<context>
    <name>garden::PackTitleDialog</name>
    <message>
        <source>Make Class Pack</source>
        <translation>生成全班关卡包</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The class will see these names, with first names only.</source>
        <translation>全班会看到这些名称，只显示名字，不显示姓氏。</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，作者：%2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>garden::ParRow</name>
    <message>
        <source>A win earns three stars in up to %1 moves, two in up to %2, and otherwise one.</source>
        <translation>%1 步以内通关得三颗星，%2 步以内得两颗，否则得一颗。</translation>
    </message>
    <message>
        <source>Draw the Way</source>
        <translation>画出路线</translation>
    </message>
    <message>
        <source>Shows the solution as a line on the board</source>
        <translation>在场地上用线条显示解法</translation>
    </message>
</context>
<context>
    <name>garden::PictureWell</name>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Turn Picture</source>
        <translation>旋转图片</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Type an emoji</source>
        <translation>输入表情符号</translation>
    </message>
    <message>
        <source>%1: emoji</source>
        <translation>%1：表情符号</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>在 Windows 上，同时按 Windows 键和句点键可以显示表情符号。</translation>
    </message>
    <message>
        <source>Cutting out the picture…</source>
        <translation>正在抠图…</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>更改图片</translation>
    </message>
</context>
<context>
    <name>garden::PlayCard</name>
    <message>
        <source>Watch Again</source>
        <translation>再看一次</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>退一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Read On</source>
        <translation>继续阅读</translation>
    </message>
</context>
<context>
    <name>garden::PlayGameDialog</name>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Press an arrow to start. This is their game, with our pictures and no sound.</source>
        <translation>按方向键开始。这是学生的游戏，用的是我们的图片，没有声音。</translation>
    </message>
    <message>
        <source>Keys and clicks go to their game. Esc goes back.</source>
        <translation>按键和点击都会传给学生的游戏。Esc 返回。</translation>
    </message>
</context>
<context>
    <name>garden::PlayHeader</name>
    <message>
        <source>The seconds between two moves</source>
        <translation>两步之间的秒数</translation>
    </message>
    <message>
        <source>Faulty clock</source>
        <translation>时钟有毛病</translation>
    </message>
    <message>
        <source>This is only a demonstration. It ends when play stops, and is never saved or exported.</source>
        <translation>这只是演示，停止试玩就会结束，不会被保存或导出。</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>局分 %1–%2</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>总计 %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 秒/步</translation>
    </message>
    <message>
        <source>The stars that so many moves would earn</source>
        <translation>按现在的步数能得到的星星</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>该你了</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>只有你操控时，蛇才会移动。</translation>
    </message>
</context>
<context>
    <name>garden::PlayWords</name>
    <message>
        <source>This snake tries it alone, from Orange&apos;s start. Steer to take over.</source>
        <translation>这条蛇从橙蛇的起点单独试走。控制方向即可接手。</translation>
    </message>
    <message>
        <source>The autopilot is playing. Steer to take over.</source>
        <translation>正在自动试玩。控制方向即可接手。</translation>
    </message>
    <message>
        <source>Esc edits.</source>
        <translation>Esc 返回编辑。</translation>
    </message>
    <message>
        <source>Try It Yourself</source>
        <translation>自己试试</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>困住了！</translation>
    </message>
    <message>
        <source>A snake cannot back out of a dead end.</source>
        <translation>蛇不能从死胡同里倒退出来。</translation>
    </message>
    <message>
        <source>The snake is too long to turn round in there.</source>
        <translation>蛇太长，在那里无法掉头。</translation>
    </message>
    <message>
        <source>Out of reach!</source>
        <translation>到不了！</translation>
    </message>
    <message>
        <source>Fix this to play on. %1</source>
        <translation>修复后才能继续。%1</translation>
    </message>
    <message>
        <source>%1 has chosen. Now %2!</source>
        <translation>%1选好了。轮到%2！</translation>
    </message>
    <message>
        <source>Each player chooses a move.</source>
        <translation>两人各选一个方向。</translation>
    </message>
    <message>
        <source>Paused just before a crash.</source>
        <translation>快撞上了，已暂停。</translation>
    </message>
    <message>
        <source>Press P, then steer.</source>
        <translation>按 P，再控制方向。</translation>
    </message>
    <message>
        <source>Paused. You can rewind.</source>
        <translation>已暂停。可以倒回。</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>按 P 或空格键继续。</translation>
    </message>
    <message>
        <source>Paused. You can paint, or rewind.</source>
        <translation>已暂停。可以绘制或倒回。</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <translation>按空格键开始。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>第 %1 关！</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>准备好了吗？</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>重新开始…</translation>
    </message>
    <message>
        <source>Space tries again. Backspace goes back five ticks.</source>
        <translation>空格键再试一次。退格键后退五步。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>花园满了。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>全部通关！</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Esc 停止。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>The computer steers both snakes.</source>
        <translation>两条蛇都由电脑控制。</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <translation>蓝蛇用方向键，橙蛇用 W A S D。</translation>
    </message>
    <message>
        <source>Steer with the arrows.</source>
        <translation>用方向键控制。</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <translation>选个方向就出发。</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>按方向键出发。</translation>
    </message>
    <message>
        <source>You are Blue. %1</source>
        <translation>您是蓝蛇。%1</translation>
    </message>
    <message>
        <source>Both steer to set off. Orange&apos;s keys are W A S D.</source>
        <translation>两人都选好方向就出发。橙蛇用 W A S D。</translation>
    </message>
    <message>
        <source>Each presses a key to set off: Blue an arrow, and Orange W, A, S or D.</source>
        <translation>两人各按一个键就出发：蓝蛇按方向键，橙蛇按 W、A、S 或 D。</translation>
    </message>
    <message>
        <source>Orange is ready. Now Blue!</source>
        <translation>橙蛇准备好了。轮到蓝蛇！</translation>
    </message>
    <message>
        <source>Press an arrow key.</source>
        <translation>按一个方向键。</translation>
    </message>
    <message>
        <source>Blue is ready. Now Orange!</source>
        <translation>蓝蛇准备好了。轮到橙蛇！</translation>
    </message>
    <message>
        <source>Press W, A, S or D.</source>
        <translation>按 W、A、S 或 D。</translation>
    </message>
    <message>
        <source>Space goes again. Enter goes on.</source>
        <translation>空格键再来一局。回车键进入下一关。</translation>
    </message>
    <message>
        <source>Space goes again.</source>
        <translation>按空格键再来一局。</translation>
    </message>
    <message>
        <source>Go Again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>How far can the snake get? Steer to take over.</source>
        <translation>蛇能走多远？控制方向即可接手。</translation>
    </message>
    <message>
        <source>There is no way to number %1.</source>
        <translation>没有路能到 %1 号。</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>只有你操控时，蛇才会移动。</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <translation>按退格键退回一步。</translation>
    </message>
    <message>
        <source>Space tries again. Backspace takes a move back.</source>
        <translation>空格键再试一次。退格键退回一步。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Space tries again. Enter goes on.</source>
        <translation>空格键再试一次。回车键继续。</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <translation>按空格键再试一次。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>That quick way left no way to number %1. Another way wins.</source>
        <translation>走了这条近路，就到不了 %1 号了。换条路能通关。</translation>
    </message>
    <message>
        <source>This snake takes a quickest way to each number. Steer to take over.</source>
        <translation>这条蛇每次都走一条最近的路。控制方向即可接手。</translation>
    </message>
    <message>
        <source>What if food lands in the dead end? Steer to take over.</source>
        <translation>如果食物落在死胡同里呢？控制方向即可接手。</translation>
    </message>
    <message>
        <source>The snake has grown. What if food lands in the pocket? Steer to take over.</source>
        <translation>蛇变长了。如果食物落在小角落里呢？控制方向即可接手。</translation>
    </message>
    <message>
        <source>What if food lands out of reach? Steer to take over.</source>
        <translation>如果食物落在到不了的地方呢？控制方向即可接手。</translation>
    </message>
    <message>
        <source>The snake has no room to turn back for that food.</source>
        <translation>蛇没有地方掉头去吃那个食物。</translation>
    </message>
    <message>
        <source>The snake can never get to that food.</source>
        <translation>蛇永远到不了那个食物。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>故事结束</translation>
    </message>
</context>
<context>
    <name>garden::PlayersChoice</name>
    <message>
        <source>Who plays</source>
        <translation>谁来玩</translation>
    </message>
    <message>
        <source>Who plays. Against the computer, you are Blue.</source>
        <translation>谁来玩。与电脑对战时，您是蓝蛇。</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>双人对战</translation>
    </message>
    <message>
        <source>Against a gentle computer</source>
        <translation>对战电脑（温和）</translation>
    </message>
    <message>
        <source>Against a sharp computer</source>
        <translation>对战电脑（厉害）</translation>
    </message>
    <message>
        <source>Computer against itself</source>
        <translation>电脑对电脑</translation>
    </message>
</context>
<context>
    <name>garden::PupilChooser</name>
    <message>
        <source>Whose Is This?</source>
        <translation>这是谁的？</translation>
    </message>
    <message>
        <source>Same Pupil As</source>
        <translation>是同一名学生</translation>
    </message>
    <message>
        <source>The two become one pupil, with the name that you choose here and both comments.</source>
        <translation>两者合为一名学生，使用您在此选择的姓名，并保留两条评语。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>这个文件</translation>
    </message>
    <message>
        <source>Only this level</source>
        <translation>仅这一关</translation>
    </message>
    <message>
        <source>Type a name to find it</source>
        <translation>输入姓名以查找</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>A pupil who is not in this list</source>
        <translation>不在此列表中的学生</translation>
    </message>
    <message>
        <source>Everything from this account or folder</source>
        <translation>此账号或文件夹的全部内容</translation>
    </message>
    <message>
        <source>%1, as before the join</source>
        <translation>%1（合并之前）</translation>
    </message>
    <message>
        <source>Which work belongs to %1?</source>
        <translation>哪份作业是%1的？</translation>
    </message>
    <message>
        <source>The work that moves: %1</source>
        <translation>移走的作业：%1</translation>
    </message>
    <message>
        <source>The work that stays: %1</source>
        <translation>留下的作业：%1</translation>
    </message>
</context>
<context>
    <name>garden::PupilPanel</name>
    <message>
        <source>Same Pupil As…</source>
        <translation>与另一名学生合并…</translation>
    </message>
    <message>
        <source>This Is Another Pupil&apos;s…</source>
        <translation>这是别的学生的…</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>It goes on the feedback slip. %1 moves on to the next pupil.</source>
        <translation>评语会印在反馈条上。按 %1 转到下一名学生。</translation>
    </message>
    <message>
        <source>It goes into the markbook, and not on the slip</source>
        <translation>成绩记入成绩册，不会印在反馈条上</translation>
    </message>
    <message>
        <source>Whose is this? Type their name.</source>
        <translation>这是谁的？请输入姓名。</translation>
    </message>
    <message>
        <source>Nothing has been handed in under this name. If you write a comment, they get a slip with that.</source>
        <translation>这个姓名下没有提交任何作业。如果您写了评语，该学生会收到带评语的反馈条。</translation>
    </message>
    <message>
        <source>This Is %1</source>
        <translation>这是%1</translation>
    </message>
    <message>
        <source>Join with %1</source>
        <translation>与%1合并</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>您的评语</translation>
    </message>
    <message>
        <source>Your comment for %1</source>
        <translation>您给%1的评语</translation>
    </message>
    <message>
        <source>That is past the limit of 2,000 characters.</source>
        <translation>超过了 2,000 个字符的上限。</translation>
    </message>
    <message>
        <source>Undo Join</source>
        <translation>撤销合并</translation>
    </message>
    <message>
        <source>Undo Move</source>
        <translation>撤销移动</translation>
    </message>
    <message>
        <source>This was &quot;%1&quot; in an earlier download, and it is not certain which hand-in it is now. Click Same Pupil As… and choose their work, and your comment goes there.</source>
        <translation>这是之前下载中的“%1”，现在无法确定它是哪一份作业。请点击“与另一名学生合并…”并选择该学生的作业，您的评语就会转过去。</translation>
    </message>
    <message>
        <source>Their work is not in this download. Your comment is kept until they hand in again.</source>
        <translation>这次下载里没有该学生的作业。您的评语会保留到再次提交为止。</translation>
    </message>
</context>
<context>
    <name>garden::PupilTable</name>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
</context>
<context>
    <name>garden::PythonBanner</name>
    <message>
        <source>Choose Python…</source>
        <translation>选择 Python…</translation>
    </message>
    <message numerus="yes">
        <source>Run %n Python Games</source>
        <translation>
            <numerusform>运行 %n 个 Python 游戏</numerusform>
        </translation>
    </message>
    <message>
        <source>To mark the Python games, Snake Garden runs your pupils&apos; code on this computer, in Python %1. Guards are there to keep it from your files and the network.</source>
        <translation>为了批改 Python 游戏，Snake Garden 会用 Python %1 在这台电脑上运行学生的代码。有防护措施阻止它接触您的文件和网络。</translation>
    </message>
    <message>
        <source>The Python games cannot be marked, because no Python was found on this computer. Install Thonny or Python %1 or newer, or choose one that is here.</source>
        <translation>这台电脑上没有找到 Python，所以无法批改 Python 游戏。请安装 Thonny 或 Python %1 及以上版本，或者选择已有的 Python。</translation>
    </message>
    <message>
        <source>There is no Python there</source>
        <translation>那里没有 Python</translation>
    </message>
    <message>
        <source>Choose Thonny, Mu, or the program that is called “python”. It must be Python %1 or newer.</source>
        <translation>请选择 Thonny、Mu 或名为“python”的程序。版本须为 Python %1 及以上。</translation>
    </message>
</context>
<context>
    <name>garden::RegisterChoice</name>
    <message>
        <source>Register</source>
        <translation>花名册</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>有了花名册，收集作业时就能知道每名学生的姓名，并显示谁还没有提交。</translation>
    </message>
    <message>
        <source>No register</source>
        <translation>不使用花名册</translation>
    </message>
    <message>
        <source>Register: %1</source>
        <translation>花名册：%1</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>新建花名册…</translation>
    </message>
    <message>
        <source>Change a Register…</source>
        <translation>修改花名册…</translation>
    </message>
</context>
<context>
    <name>garden::RegisterEditor</name>
    <message>
        <source>Register</source>
        <translation>花名册</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>班级名称</translation>
    </message>
    <message>
        <source>Such as Year 5</source>
        <translation>例如：五年级一班</translation>
    </message>
    <message>
        <source>Paste or type the names</source>
        <translation>粘贴或输入姓名</translation>
    </message>
    <message>
        <source>One pupil to a line. Two columns from a spreadsheet will do too.</source>
        <translation>每行一名学生。也可以粘贴电子表格中的两列。</translation>
    </message>
    <message>
        <source>As Collect will show them, first name first</source>
        <translation>收集作业时将这样显示</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>从文件导入…</translation>
    </message>
    <message>
        <source>Swap First Names and Surnames</source>
        <translation>互换姓和名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The names are kept on this computer, and go nowhere else.</source>
        <translation>姓名只保存在这台电脑上，不会发送到别处。</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>姓名：%1 个。</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>请给班级起个名称。</translation>
    </message>
    <message>
        <source>Another register has that name.</source>
        <translation>另一份花名册已使用该名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read</source>
        <translation>无法读取“%1”</translation>
    </message>
    <message>
        <source>The register was not saved</source>
        <translation>花名册未保存</translation>
    </message>
    <message>
        <source>Discard these names?</source>
        <translation>放弃这些姓名吗？</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>您在这里做的改动没有保存在别处。</translation>
    </message>
</context>
<context>
    <name>garden::RegistersDialog</name>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>花名册</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>新建花名册…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Your classes</source>
        <translation>您的班级</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>有了花名册，收集作业时就能知道每名学生的姓名，并显示谁还没有提交。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>A register that cannot be read</source>
        <translation>无法读取的花名册</translation>
    </message>
    <message>
        <source>Delete the register &quot;%1&quot;?</source>
        <translation>删除花名册“%1”吗？</translation>
    </message>
    <message>
        <source>Your notes keep the names of the pupils that you have written to, until you delete those too.</source>
        <translation>批改记录中仍会保留您写过评语的学生姓名，直到您把批改记录也删除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The register was not deleted</source>
        <translation>花名册未删除</translation>
    </message>
</context>
<context>
    <name>garden::RemarkShares</name>
    <message>
        <source>Each is in the right box</source>
        <translation>都在正确的框里</translation>
    </message>
    <message>
        <source>Who are your comment and mark for? Check that each is in the right box.</source>
        <translation>您的评语和成绩是给谁的？请检查它们是否在正确的框里。</translation>
    </message>
    <message>
        <source>Swap Them</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>Stays here</source>
        <translation>留在这里</translation>
    </message>
    <message>
        <source>Stays with %1</source>
        <translation>留给%1</translation>
    </message>
    <message>
        <source>Goes with this work</source>
        <translation>随这份作业移走</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>交给%1</translation>
    </message>
</context>
<context>
    <name>garden::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>调整场地大小</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Keep the hedge at the edge</source>
        <translation>让树篱保持在边缘</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Hold in place</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>The usual Scratch lesson knows only 16 columns and 12 rows.</source>
        <translation>常见的 Scratch 课程只支持 16 列、12 行。</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
</context>
<context>
    <name>garden::RouteChoices</name>
    <message>
        <source>How will it reach the class?</source>
        <translation>怎样发给学生？</translation>
    </message>
    <message>
        <source>What Hand In tells them to do. You can type your own sentence.</source>
        <translation>“提交”会这样告诉学生。您可以输入自己的话。</translation>
    </message>
</context>
<context>
    <name>garden::RouteDialog</name>
    <message>
        <source>Get It to the Class</source>
        <translation>发给学生</translation>
    </message>
    <message>
        <source>Lines for the assignment</source>
        <translation>作业说明</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Copy the Page</source>
        <translation>复制网页</translation>
    </message>
    <message>
        <source>Copy the Lines</source>
        <translation>复制说明</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>garden::RulesPanel</name>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Use for all levels</source>
        <translation>用于所有关卡</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Change Snake&apos;s Length</source>
        <translation>更改蛇的长度</translation>
    </message>
    <message>
        <source>Snake&apos;s length</source>
        <translation>蛇的长度</translation>
    </message>
    <message>
        <source>Orange&apos;s length</source>
        <translation>橙蛇的长度</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>本关</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>场地大小</translation>
    </message>
    <message>
        <source>%1 × %2…</source>
        <translation>%1 × %2…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重命名关卡</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>更改提示</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>更改作者</translation>
    </message>
    <message>
        <source>Pack made by</source>
        <translation>关卡包作者</translation>
    </message>
    <message>
        <source>Change Pack Author</source>
        <translation>更改关卡包作者</translation>
    </message>
    <message>
        <source>There is no clock: the snake moves only when steered. To change that, see &quot;Snake turns&quot; under More.</source>
        <translation>不计时：按一下，蛇才走一步。要更改，请看“更多”里的“转弯时机”。</translation>
    </message>
    <message>
        <source>Eat the numbered food in order.</source>
        <translation>按顺序吃掉带编号的食物。</translation>
    </message>
    <message>
        <source>Food&apos;s column</source>
        <translation>食物所在列</translation>
    </message>
    <message>
        <source>Food&apos;s row</source>
        <translation>食物所在行</translation>
    </message>
</context>
<context>
    <name>garden::SceneryField</name>
    <message>
        <source>Scenery</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>It changes only the pictures, and nothing about how a level plays.</source>
        <translation>只改变画面，不影响关卡的玩法。</translation>
    </message>
    <message>
        <source>Use “%1” for all levels</source>
        <translation>所有关卡都用“%1”</translation>
    </message>
</context>
<context>
    <name>garden::SizeChoices</name>
    <message>
        <source>Keep it %1×%2</source>
        <translation>保持 %1×%2</translation>
    </message>
    <message>
        <source>Pad it with grass to %1×%2</source>
        <translation>用草地补成 %1×%2</translation>
    </message>
    <message>
        <source>Crop it to 16×12, keeping the top left</source>
        <translation>裁成 16×12，保留左上部分</translation>
    </message>
</context>
<context>
    <name>garden::SlipsDialog</name>
    <message>
        <source>A file for each pupil, to send</source>
        <translation>每人一个文件，便于发送</translation>
    </message>
    <message>
        <source>Feedback Slips</source>
        <translation>反馈条</translation>
    </message>
    <message>
        <source>Several to a page, to cut up</source>
        <translation>每页多条，便于裁剪</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>反馈条</translation>
    </message>
    <message>
        <source>Each shows what a pupil handed in, with a suggestion and your comment. None has a mark, or names another pupil.</source>
        <translation>每张反馈条上有学生交来的关卡、一条建议和您的评语。不打分，也不提其他学生的名字。</translation>
    </message>
    <message>
        <source>Pupils: %1. Pages: %2.</source>
        <translation>%1 名学生，共 %2 页。</translation>
    </message>
    <message>
        <source>One zip, to upload to Moodle</source>
        <translation>一个 zip，用于上传到 Moodle</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Pupils with no name yet: %1. Their slips have a line to write it on.</source>
        <translation>还没有姓名的学生：%1 名。他们的反馈条上留有填写姓名的横线。</translation>
    </message>
    <message>
        <source>The slip for %1 goes to %2 in Moodle.</source>
        <translation>%1的反馈条在 Moodle 中会发给%2。</translation>
    </message>
    <message>
        <source>The zip has no slip for those with no work of their own in Moodle: %1.</source>
        <translation>在 Moodle 中没有自己作业的学生，其反馈条不在 zip 中：%1。</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. Give them different names, so that each gets the right slip.</source>
        <translation>不止一名学生叫%1。请给他们填上不同的姓名，以免拿错反馈条。</translation>
    </message>
    <message>
        <source>Comments on no slip, because that work is not here: %1.</source>
        <translation>因作业不在这里而未写入反馈条的评语：%1。</translation>
    </message>
    <message>
        <source>Some slips have a name that is not on the register, such as %1.</source>
        <translation>有些反馈条上的名字不在花名册上，例如%1。</translation>
    </message>
    <message>
        <source>These get no slip yet, since each may be several pupils: %1.</source>
        <translation>这些暂时没有反馈条，因为每一项都可能是好几名学生：%1。</translation>
    </message>
    <message>
        <source>Also answer the levels inside their games</source>
        <translation>也点评学生游戏里的关卡</translation>
    </message>
    <message>
        <source>Tick this if you asked the class to make levels of their own</source>
        <translation>如果您让学生自己设计了关卡，请勾选此项</translation>
    </message>
    <message>
        <source>These games could not be marked, and get a slip only with your comment: %1.</source>
        <translation>这些游戏无法批改，只有您写了评语才会有反馈条：%1。</translation>
    </message>
    <message>
        <source>These get a slip for each game, until you choose the one that counts: %1.</source>
        <translation>在您选定以哪个为准之前，这些学生的每个游戏各有一张反馈条：%1。</translation>
    </message>
    <message>
        <source>These slips name no next card, until you settle their question marks: %1.</source>
        <translation>在您处理完问号之前，这些反馈条不会写下一张卡片：%1。</translation>
    </message>
    <message>
        <source>These Python games have not been run yet, so no slip speaks of them: %1.</source>
        <translation>这些 Python 游戏还没有运行，所以反馈条不会提到它们：%1。</translation>
    </message>
</context>
<context>
    <name>garden::SourceEditor</name>
    <message>
        <source>The text of the file</source>
        <translation>文件的文本</translation>
    </message>
</context>
<context>
    <name>garden::StarRow</name>
    <message>
        <source>Stars: %1</source>
        <translation>星星：%1 颗</translation>
    </message>
</context>
<context>
    <name>garden::StatusLine</name>
    <message>
        <source>Comma and full stop step. P or Space plays on. Esc edits.</source>
        <translation>逗号、句号键逐步查看。P 或空格键继续。Esc 返回编辑。</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. P pauses. Esc edits.</source>
        <translation>方向键控制蓝蛇，W A S D 控制橙蛇。P 暂停。Esc 返回编辑。</translation>
    </message>
    <message>
        <source>The computer steers both snakes. P pauses. Esc edits.</source>
        <translation>两条蛇都由电脑控制。P 暂停。Esc 返回编辑。</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc edits.</source>
        <translation>方向键控制。P 暂停。Esc 返回编辑。</translation>
    </message>
    <message>
        <source>Drag the selection to move it. Delete erases it.</source>
        <translation>拖动选区可移动它。按 Delete 擦除。</translation>
    </message>
    <message>
        <source>Drag to select part of the board.</source>
        <translation>拖动以选择场地的一部分。</translation>
    </message>
    <message>
        <source>Drag a snake, or click it to turn it. The other stays opposite.</source>
        <translation>拖动一条蛇，或点击让它转向。另一条始终在它对面。</translation>
    </message>
    <message>
        <source>Click to place the second snake, or drag it. Click it to turn it. Right-click removes it.</source>
        <translation>点击放置第二条蛇，也可拖动。点击它可转向，右击可移除。</translation>
    </message>
    <message>
        <source>Click to place the snake, or drag it. Click the snake, or press T, to turn it.</source>
        <translation>点击放置蛇，也可拖动。点击蛇或按 T 可转向。</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>点击填充一片区域，右击擦除一片。</translation>
    </message>
    <message>
        <source>Drag to paint. Right-click erases. Space plays.</source>
        <translation>拖动绘制，右击擦除。按空格键试玩。</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases.</source>
        <translation>从一端拖到另一端。用右键可擦除。</translation>
    </message>
    <message>
        <source>Click to place a portal. Its partner goes opposite.</source>
        <translation>点击放置传送门，另一个会放在对面。</translation>
    </message>
    <message>
        <source>Click to place the first portal of a pair.</source>
        <translation>点击放置一对传送门中的第一个。</translation>
    </message>
    <message>
        <source>Now place its partner.</source>
        <translation>现在放置另一个。</translation>
    </message>
    <message>
        <source>Drag a portal to move it. A click moves the older one.</source>
        <translation>拖动传送门可移动它。点击则移动先放的那个。</translation>
    </message>
    <message>
        <source>Each arrow is one move. Backspace takes one back. Esc edits.</source>
        <translation>按一下方向键走一步。退格键退回一步。Esc 返回编辑。</translation>
    </message>
    <message>
        <source>Click to place the next number. Drag one to move it, or on to another to swap. Right-click removes it.</source>
        <translation>点击放置下一个编号。拖动可移动，拖到另一个上可交换。右击可移除。</translation>
    </message>
</context>
<context>
    <name>garden::SteeringPad</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>退一步</translation>
    </message>
</context>
<context>
    <name>garden::StoryDialog</name>
    <message>
        <source>Pictures and Story</source>
        <translation>图片和故事</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开场</translation>
    </message>
    <message>
        <source>Shown before the first level. Who is the snake, and what must it do?</source>
        <translation>在第一关之前显示。这条蛇是谁？它要做什么？</translation>
    </message>
    <message>
        <source>Change Opening</source>
        <translation>更改开场</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Shown when the last level is won.</source>
        <translation>通过最后一关后显示。</translation>
    </message>
    <message>
        <source>Change Ending</source>
        <translation>更改结局</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Snake&apos;s head</source>
        <translation>蛇头</translation>
    </message>
    <message>
        <source>That would make %1 characters, and the limit is 2,000. Make it shorter.</source>
        <translation>这样会有 %1 个字符，而上限是 2000 个。请缩短一些。</translation>
    </message>
    <message>
        <source>Drop a picture on a square, or a photo of a drawing on white paper. Only a small cut-out is kept, with nothing about the camera or the place.</source>
        <translation>把图片或白纸上画作的照片拖到方块上。只会保留抠出的小图，不含相机或地点信息。</translation>
    </message>
</context>
<context>
    <name>garden::StoryText</name>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
</context>
<context>
    <name>garden::StuckLine</name>
    <message>
        <source>Show the Class an Example</source>
        <translation>给全班看个例子</translation>
    </message>
    <message>
        <source>Fills the screen with one of these games, with no name on it</source>
        <translation>全屏显示其中一个游戏，不显示姓名</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils are stuck on step %1, “%2”.</source>
        <translation>
            <numerusform>%n 名学生卡在步骤 %1“%2”。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::SurpriseDialog</name>
    <message>
        <source>Surprise Me</source>
        <translation>给我惊喜</translation>
    </message>
    <message>
        <source>Add This Garden</source>
        <translation>添加这个花园</translation>
    </message>
    <message>
        <source>With portals</source>
        <translation>带传送门</translation>
    </message>
    <message>
        <source>For two snakes</source>
        <translation>两条蛇</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show Me Another</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>No garden came up this time. Try another.</source>
        <translation>这次没能生成花园。请换一个试试。</translation>
    </message>
    <message>
        <source>Surprise garden</source>
        <translation>惊喜花园</translation>
    </message>
    <message>
        <source>The Doctor has proved that the starts are even, and that each snake alone can always win.</source>
        <translation>医生已证明：双方起点均衡，每条蛇单独玩都总能通关。</translation>
    </message>
    <message>
        <source>The Doctor has proved that this garden can always be won.</source>
        <translation>医生已证明：这个花园总能通关。</translation>
    </message>
    <message numerus="yes">
        <source>It needs planning, and its shortest win has %n moves.</source>
        <translation>
            <numerusform>需要规划，最短解法要走 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle is for one snake, and this level has two.</source>
        <translation>谜题只能有一条蛇，而这一关有两条。</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>A new garden</source>
        <translation>新花园</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>新谜题</translation>
    </message>
    <message>
        <source>A puzzle in this garden</source>
        <translation>这个花园里的谜题</translation>
    </message>
    <message>
        <source>Add This Puzzle</source>
        <translation>添加这个谜题</translation>
    </message>
    <message>
        <source>No puzzle that needs planning came up. Try another, or give the garden a loop of narrow paths, or a longer snake.</source>
        <translation>这次没有生成需要规划的谜题。请再试一次，或给花园加一圈窄路，或把蛇加长。</translation>
    </message>
    <message>
        <source>Surprise puzzle</source>
        <translation>惊喜谜题</translation>
    </message>
    <message>
        <source>Place This Food</source>
        <translation>放置这些食物</translation>
    </message>
</context>
<context>
    <name>garden::Text</name>
    <message>
        <source>The Doctor is still checking your levels…</source>
        <translation>医生还在检查您的关卡…</translation>
    </message>
    <message>
        <source>Show the Levels</source>
        <translation>查看关卡</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>无法打开</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>已打开，但不完整</translation>
    </message>
    <message numerus="yes">
        <source>%n levels cannot be played yet</source>
        <translation>
            <numerusform>有 %n 个关卡还不能玩</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave It Out</source>
        <translation>略过这一关</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>略过这些关卡</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>Go and Fix</source>
        <translation>去修复</translation>
    </message>
    <message>
        <source>Saving &quot;%1&quot;…</source>
        <translation>正在保存“%1”…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved</source>
        <translation>“%1”未能保存</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>“%1”已生成</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 反馈</translation>
    </message>
    <message>
        <source>Save Feedback Slips</source>
        <translation>保存反馈条</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>反馈条</translation>
    </message>
    <message>
        <source>Choose Where the Folder of Slips Goes</source>
        <translation>选择反馈条文件夹的存放位置</translation>
    </message>
    <message>
        <source>Print it on one side of the paper, and cut along the dashed lines.</source>
        <translation>请单面打印，再沿虚线剪开。</translation>
    </message>
    <message>
        <source>The folder has a PDF for each pupil, under the pupil&apos;s name.</source>
        <translation>文件夹里每位学生各有一个 PDF，以学生姓名命名。</translation>
    </message>
    <message>
        <source>The Doctor is looking for fixes…</source>
        <translation>医生正在寻找修复办法…</translation>
    </message>
    <message>
        <source>The slips were not made</source>
        <translation>未能生成反馈条</translation>
    </message>
    <message>
        <source>Choose the Folder of Hand-ins</source>
        <translation>选择作业文件夹</translation>
    </message>
    <message>
        <source>These levels do not fit in one pack</source>
        <translation>一个关卡包装不下这些关卡</translation>
    </message>
    <message>
        <source>Not proved fair: %1.</source>
        <translation>尚未证明公平：%1。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Packs and levels (%1)</source>
        <translation>关卡包和关卡 (%1)</translation>
    </message>
    <message>
        <source>Choose Your Scratch Project</source>
        <translation>选择您的 Scratch 作品</translation>
    </message>
    <message>
        <source>Scratch projects (*.sb3)</source>
        <translation>Scratch 作品 (*.sb3)</translation>
    </message>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>If you discard them, they are gone for good.</source>
        <translation>一旦放弃，就无法找回。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is still here.</source>
        <translation>没有丢失任何内容，您做的都还在。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>A file of that name is already there. If you replace it, what is in it is lost.</source>
        <translation>已有同名文件。替换后，其中的内容将会丢失。</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>要替换这些文件吗？</translation>
    </message>
    <message>
        <source>Files of these names are already there. If you replace them, what is in them is lost.</source>
        <translation>已有这些同名文件。替换后，其中的内容将会丢失。</translation>
    </message>
    <message>
        <source>Someone has changed &quot;%1&quot;</source>
        <translation>有人修改了“%1”</translation>
    </message>
    <message>
        <source>If you replace it, their changes are lost. To keep both versions, save yours under another name.</source>
        <translation>替换后，对方的更改将会丢失。要保留两个版本，请换个名称保存。</translation>
    </message>
    <message>
        <source>The export needs its own file of this name beside it. You can also export into another folder.</source>
        <translation>导出时需要在旁边另放一个这个名称的文件。您也可以导出到别的文件夹。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed outside this window</source>
        <translation>“%1”在本窗口之外被修改了</translation>
    </message>
    <message>
        <source>You have changes of your own that are not saved. If you load the new version, Undo brings yours back.</source>
        <translation>您自己也有更改尚未保存。载入新版本后，可用“撤销”找回您的更改。</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>载入新版本</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Snake Garden closed before your changes were saved, but it kept a copy.</source>
        <translation>Snake Garden 在您保存更改之前关闭了，不过它留了一份备份。</translation>
    </message>
    <message>
        <source>You were working on %1, on %2 at %3.</source>
        <translation>%2 %3，您正在编辑%1。</translation>
    </message>
    <message>
        <source>Recover your unsaved work?</source>
        <translation>要恢复未保存的内容吗？</translation>
    </message>
    <message>
        <source>Recover your work on &quot;%1&quot;?</source>
        <translation>要恢复您对“%1”的编辑吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>以后再说</translation>
    </message>
    <message numerus="yes">
        <source>%n more copies of unsaved work are waiting, under File &gt; Recover Unsaved Work.</source>
        <translation>
            <numerusform>还有 %n 份未保存的内容，可在“文件 &gt; 恢复未保存的内容”中找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered</source>
        <translation>无法恢复未保存的内容</translation>
    </message>
    <message>
        <source>The copy is in %1.</source>
        <translation>备份位于 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a look</source>
        <translation>“%1”需要您看一下</translation>
    </message>
    <message>
        <source>Reading &quot;%1&quot;…</source>
        <translation>正在读取“%1”…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Add to Pack</source>
        <translation>加入关卡包</translation>
    </message>
    <message>
        <source>Copy the rows of a level first, from an e-mail or a document.</source>
        <translation>请先从邮件或文档中复制关卡的字符行。</translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation>粘贴的关卡</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>正在读取剪贴板…</translation>
    </message>
    <message>
        <source>There is no printer on this computer</source>
        <translation>这台电脑上没有打印机</translation>
    </message>
    <message>
        <source>You can save these pages as a PDF, and print that somewhere else.</source>
        <translation>您可以把这些页面保存为 PDF，拿到别处打印。</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>The pages were not printed</source>
        <translation>页面未能打印</translation>
    </message>
    <message>
        <source>Some letters were not printed</source>
        <translation>有些字符未能打印</translation>
    </message>
    <message>
        <source>Putting the level in…</source>
        <translation>正在放入关卡…</translation>
    </message>
    <message>
        <source>Scratch project</source>
        <translation>Scratch 作品</translation>
    </message>
    <message>
        <source>Save the Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>In Scratch, choose File &gt; Load from your computer, and pick this file.</source>
        <translation>在 Scratch 中选择“文件 &gt; 从电脑中打开”，再选这个文件。</translation>
    </message>
    <message>
        <source>The level was not put into a copy of &quot;%1&quot;</source>
        <translation>未能把关卡放入“%1”的副本</translation>
    </message>
    <message>
        <source>The file will hold the board as you see it. Your text stays in this window.</source>
        <translation>文件将保存您现在看到的场地。您输入的文本仍留在本窗口中。</translation>
    </message>
    <message>
        <source>Save the Board</source>
        <translation>保存场地</translation>
    </message>
    <message>
        <source>You will play the board as you see it. Your text stays in this window.</source>
        <translation>您将试玩现在看到的场地。您输入的文本仍留在本窗口中。</translation>
    </message>
    <message>
        <source>Play the Board</source>
        <translation>试玩场地</translation>
    </message>
    <message>
        <source>Your class will get the board as you see it. Your text stays in this window.</source>
        <translation>学生将拿到您现在看到的场地。您输入的文本仍留在本窗口中。</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>导出场地</translation>
    </message>
    <message>
        <source>The sheets will show the board as you see it. Your text stays in this window.</source>
        <translation>纸上将印出您现在看到的场地。您输入的文本仍留在本窗口中。</translation>
    </message>
    <message>
        <source>Print the Board</source>
        <translation>打印场地</translation>
    </message>
    <message>
        <source>Unfinished text cannot be saved. If you discard it, it is gone for good.</source>
        <translation>未完成的文本无法保存。一旦放弃，就无法找回。</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>放弃文本</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Your level text is not finished</source>
        <translation>您的关卡文本还没写完</translation>
    </message>
    <message>
        <source>Finish the Text</source>
        <translation>继续写完</translation>
    </message>
    <message>
        <source>Paint levels for Snake, play them, and hand them to your class.</source>
        <translation>绘制贪吃蛇关卡，试玩，再发给全班。</translation>
    </message>
    <message>
        <source>Packs or levels to open. Several become one pack.</source>
        <translation>要打开的关卡包或关卡。多个文件会合成一个关卡包。</translation>
    </message>
    <message>
        <source>Cop&amp;y As</source>
        <translation>复制为(&amp;Y)</translation>
    </message>
    <message>
        <source>Level &amp;Text</source>
        <translation>关卡文本(&amp;T)</translation>
    </message>
    <message>
        <source>The level text is copied.</source>
        <translation>已复制关卡文本。</translation>
    </message>
    <message>
        <source>Scratch &amp;Blocks as Text</source>
        <translation>Scratch 积木文本(&amp;B)</translation>
    </message>
    <message>
        <source>The blocks are copied, as text.</source>
        <translation>已将积木复制为文本。</translation>
    </message>
    <message>
        <source>&amp;Scratch Blocks as a Picture</source>
        <translation>Scratch 积木图片(&amp;S)</translation>
    </message>
    <message>
        <source>The blocks are copied, as a picture for a slide or a sheet.</source>
        <translation>已将积木复制为图片，可用于幻灯片或学习单。</translation>
    </message>
    <message>
        <source>Python &amp;List</source>
        <translation>Python 列表(&amp;L)</translation>
    </message>
    <message>
        <source>The list is copied. It works in JavaScript too.</source>
        <translation>已复制列表。它在 JavaScript 中也能用。</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>图片(&amp;P)</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>Every level can always be won. There is nothing to fix.</source>
        <translation>每一关都总能通关，无需修复。</translation>
    </message>
    <message>
        <source>Levels fixed: %1 of %2</source>
        <translation>已修复 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>医生(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Watch It Win</source>
        <translation>观看通关(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Watch a Round</source>
        <translation>观看一局(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;Me Why</source>
        <translation>演示原因(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Fix All Levels…</source>
        <translation>修复所有关卡(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Sort Levels by Difficulty</source>
        <translation>按难度排列关卡(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hatch the Traps</source>
        <translation>用斜纹标出陷阱(&amp;H)</translation>
    </message>
    <message>
        <source>Show the &amp;Crash Map</source>
        <translation>显示碰撞图(&amp;C)</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>碰撞图</translation>
    </message>
    <message>
        <source>Shows where a simulated beginner crashes</source>
        <translation>显示模拟的新手会在哪里撞上</translation>
    </message>
    <message>
        <source>Show &amp;Notes on Your Pupils&apos; Own Game</source>
        <translation>显示学生自编游戏的注意事项(&amp;N)</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are copied. Paste adds them to any pack.</source>
        <translation>
            <numerusform>已复制 %n 个关卡。用“粘贴”可将其加入任何关卡包。</numerusform>
        </translation>
    </message>
    <message>
        <source>These levels could not be copied</source>
        <translation>无法复制这些关卡</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>This cannot be pasted on the board</source>
        <translation>这些内容无法粘贴到场地上</translation>
    </message>
    <message>
        <source>For a whole level from an e-mail or a program, use Paste as New Level.</source>
        <translation>如果是邮件或程序里的整个关卡，请用“粘贴为新关卡”。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>左右翻转(&amp;F)</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>上下翻转(&amp;B)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>暂无文件</translation>
    </message>
    <message>
        <source>New from &amp;Example</source>
        <translation>从示例新建(&amp;E)</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>恢复未保存的内容(&amp;V)…</translation>
    </message>
    <message>
        <source>A&amp;dd Levels from File or Example…</source>
        <translation>从文件或示例添加关卡(&amp;D)…</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>粘贴为新关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Collect Class Levels…</source>
        <translation>收集全班关卡(&amp;C)…</translation>
    </message>
    <message>
        <source>Export &amp;Pack…</source>
        <translation>导出关卡包(&amp;P)…</translation>
    </message>
    <message>
        <source>One file for your class, with every level</source>
        <translation>一个发给全班的文件，包含所有关卡</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Other exports: one kind of game, the lesson kit, or one level</source>
        <translation>其他导出方式：某一种游戏、教学套件或单个关卡</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>打印(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>指南(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Snake Garden %1</source>
        <translation>Snake Garden %1</translation>
    </message>
    <message>
        <source>Its translations were made by a language model, and no native speaker has checked them. To correct one, see &quot;Languages&quot; in the manual: the words are in resources/translations, and open in Qt Linguist.</source>
        <translation>本软件的译文由语言模型生成，未经母语者校对。如需更正，请参阅手册中的“Languages”（语言）一页：译文位于 resources/translations，可用 Qt Linguist 打开。</translation>
    </message>
    <message>
        <source>&amp;About Snake Garden</source>
        <translation>关于 Snake Garden(&amp;A)</translation>
    </message>
    <message>
        <source>Like the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Add &quot;(Language)&quot; in English, so that someone who chose the wrong one can find the way back.</extracomment>
        <translation>语言(&amp;N) (Language)</translation>
    </message>
    <message>
        <source>New &amp;Level</source>
        <translation>新建关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Surprise Me…</source>
        <translation>给我惊喜(&amp;S)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>创建关卡副本(&amp;U)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Levels</source>
        <translation>创建关卡副本(&amp;U)</translation>
    </message>
    <message>
        <source>Move Level U&amp;p</source>
        <translation>上移关卡(&amp;P)</translation>
    </message>
    <message>
        <source>Move Levels U&amp;p</source>
        <translation>上移关卡(&amp;P)</translation>
    </message>
    <message>
        <source>Move Level D&amp;own</source>
        <translation>下移关卡(&amp;O)</translation>
    </message>
    <message>
        <source>Move Levels D&amp;own</source>
        <translation>下移关卡(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>删除关卡(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete Levels</source>
        <translation>删除关卡(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy Level</source>
        <translation>复制关卡(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>复制关卡(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Level…</source>
        <translation>导出关卡(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Export Levels…</source>
        <translation>导出关卡(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Select All Levels</source>
        <translation>选择所有关卡(&amp;S)</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>调整场地大小</translation>
    </message>
    <message>
        <source>Add Border</source>
        <translation>添加围墙</translation>
    </message>
    <message>
        <source>Remove Border</source>
        <translation>移除围墙</translation>
    </message>
    <message>
        <source>Every level now has these rules.</source>
        <translation>所有关卡都已改用这些规则。</translation>
    </message>
    <message>
        <source>&amp;Turn the Snake	T</source>
        <translation>转动蛇(&amp;T)	T</translation>
    </message>
    <message>
        <source>Add &amp;Border</source>
        <translation>添加围墙(&amp;B)</translation>
    </message>
    <message>
        <source>Re&amp;move Border</source>
        <translation>移除围墙(&amp;M)</translation>
    </message>
    <message>
        <source>Resi&amp;ze Board…</source>
        <translation>调整场地大小(&amp;Z)…</translation>
    </message>
    <message>
        <source>Use These &amp;Rules for All Levels</source>
        <translation>将这些规则用于所有关卡(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>重命名关卡(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;Level</source>
        <translation>试玩本关(&amp;L)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Play this level (Space or F5)</source>
        <translation>试玩本关（空格键或 F5）</translation>
    </message>
    <message>
        <source>Play &amp;Whole Pack</source>
        <translation>试玩整个关卡包(&amp;W)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Resume	P</source>
        <translation>继续(&amp;R)	P</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>&amp;Stop	Esc</source>
        <translation>停止(&amp;S)	Esc</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>T&amp;ool</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>Filled R&amp;ectangle</source>
        <translation>实心矩形(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Mirror Painting</source>
        <translation>镜像绘制(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>关闭(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Left and Right</source>
        <translation>左右(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Top and Bottom</source>
        <translation>上下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Both Ways</source>
        <translation>上下左右(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>投影模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Smooth Play</source>
        <translation>平滑移动(&amp;S)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>显示整个场地(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>外观(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>面板(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Go to the Board</source>
        <translation>转到场地</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到%1</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Outline or filled</source>
        <translation>空心或实心</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>&quot;%1&quot; beside it has only levels of this pack.</source>
        <translation>旁边的“%1”只含有本关卡包中的关卡。</translation>
    </message>
    <message>
        <source>Checking level %1 of %2…</source>
        <translation>正在检查第 %1 关，共 %2 关…</translation>
    </message>
    <message>
        <source>%1&apos;s garden</source>
        <translation>%1的花园</translation>
    </message>
    <message>
        <source>These notes are from a newer Snake Garden. Upgrade Snake Garden to open them.</source>
        <translation>这些批改记录来自更新版本的 Snake Garden。请升级后再打开。</translation>
    </message>
    <message>
        <source>The file of these notes is damaged.</source>
        <translation>批改记录文件已损坏。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open as a level yet.</source>
        <translation>谢谢你交来作业，只是它现在还不能作为关卡打开。</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>要改哪里</translation>
    </message>
    <message>
        <source>One way to fix it</source>
        <translation>可以这样改</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it still has the walls that you started with.</source>
        <translation>谢谢你交来作业，不过里面的墙还和一开始的一样。</translation>
    </message>
    <message>
        <source>Try this next</source>
        <translation>接下来试试</translation>
    </message>
    <message>
        <source>Make it your own: change some walls, save it, and hand it in again.</source>
        <translation>做出你自己的关卡吧：改动一些墙，保存，再交一次。</translation>
    </message>
    <message>
        <source>The yellow frames show what your teacher changed. Can you find another way?</source>
        <translation>黄框里是老师改动的地方。你能想出别的办法吗？</translation>
    </message>
    <message>
        <source>Your teacher had to help your file to open.</source>
        <translation>你的文件是老师帮了忙才打开的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>无法删除“%1”：%2</translation>
    </message>
    <message>
        <source>After that, the starts look uneven.</source>
        <translation>修复后，双方起点看起来不均衡。</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>正在读取第 %1 个文件，共 %2 个…</translation>
    </message>
    <message>
        <source>It cannot be read: it is not an ordinary file.</source>
        <translation>无法读取：它不是普通文件。</translation>
    </message>
    <message>
        <source>The folder has no files in it.</source>
        <translation>文件夹里没有文件。</translation>
    </message>
    <message>
        <source>There is no level in this archive.</source>
        <translation>这个压缩包里没有关卡。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one of the files that were read, and what is in it would be lost. Choose another name.</source>
        <translation>“%1”是刚才读取的文件之一，其中的内容会丢失。请换一个名称。</translation>
    </message>
    <message>
        <source>To play now: open %1 in a browser. You can draw your own level there too.</source>
        <translation>马上玩：用浏览器打开 %1。你还可以在那里画自己的关卡。</translation>
    </message>
    <message>
        <source>The game in Scratch: choose File, then Load from your computer, and pick %1.</source>
        <translation>Scratch 版游戏：点击“文件”，再点击“从电脑中打开”，选择 %1。</translation>
    </message>
    <message>
        <source>The game in Python: run %1. It needs pygame.</source>
        <translation>Python 版游戏：运行 %1。它需要 pygame。</translation>
    </message>
    <message>
        <source>The game in Python without pygame: run %1.</source>
        <translation>不用 pygame 的 Python 版游戏：运行 %1。</translation>
    </message>
    <message>
        <source>To print: %1 has level cards and blank grids.</source>
        <translation>打印：%1 里有关卡卡片和空白方格。</translation>
    </message>
    <message>
        <source>In Snake Garden: open %1.snakepack to play or change the levels.</source>
        <translation>在 Snake Garden 中：打开 %1.snakepack，就能玩或修改这些关卡。</translation>
    </message>
    <message>
        <source>For your own game, each level comes as text (.txt) and as a picture (.png).</source>
        <translation>每一关都有文本（.txt）和图片（.png），可以用在你自己的游戏里。</translation>
    </message>
    <message>
        <source>In the text, . is grass, # is a wall, : is gravel, and two of one letter are a pair of portals.</source>
        <translation>在文本中，. 是草地，# 是墙，: 是石子地，两个相同的字母是一对传送门。</translation>
    </message>
    <message>
        <source>In Scratch: tick your list &quot;level&quot; to show it on the stage, right-click it, choose import, and pick a level&apos;s text. The picture can be your backdrop.</source>
        <translation>在 Scratch 中：勾选列表“level”，让它显示在舞台上，右击它，选择“导入”，再选一关的文本。图片可以当背景。</translation>
    </message>
    <message>
        <source>In Python: level = open(&quot;%1.txt&quot;).read().split()</source>
        <translation>在 Python 中：level = open(&quot;%1.txt&quot;).read().split()</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>This one is not in the games.</source>
        <translation>游戏里没有这一关。</translation>
    </message>
    <message>
        <source>The hand-outs are left out, because no font is installed.</source>
        <translation>因为没有安装字体，所以未包含学习单。</translation>
    </message>
    <message>
        <source>%1 The games leave it out.</source>
        <translation>%1游戏中将略过这一关。</translation>
    </message>
    <message>
        <source>%1: the usual start has no room, so the snake starts at %2, heading %3.</source>
        <translation>%1：通常的起点放不下蛇，所以蛇从%2出发，朝%3。</translation>
    </message>
    <message>
        <source>Class bundle</source>
        <translation>班级资源包</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>每样都用一点</translation>
    </message>
    <message>
        <source>Share this file with your class. Pupils unzip it and open &quot;Start here&quot;.</source>
        <translation>把这个文件发给全班。学生解压后，打开“Start here”。</translation>
    </message>
    <message>
        <source>A lesson kit</source>
        <translation>教学套件</translation>
    </message>
    <message>
        <source>Building Snake step by step</source>
        <translation>一步步编出贪吃蛇</translation>
    </message>
    <message>
        <source>Unzip this file and read notes.pdf, which has the plan and the answers. Print the cards and the questions, and share the folders with your class.</source>
        <translation>解压这个文件并阅读 notes.pdf，里面有教学计划和答案。打印卡片和练习题，再把各文件夹发给全班。</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>In Scratch, pupils choose File, then Load from your computer, and pick this file. The green flag starts the game.</source>
        <translation>学生在 Scratch 中点击“文件”，再点击“从电脑中打开”，选择这个文件。点击绿旗开始游戏。</translation>
    </message>
    <message>
        <source>Pygame game</source>
        <translation>Pygame 游戏</translation>
    </message>
    <message>
        <source>Python with pygame</source>
        <translation>Python 加 pygame</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. The levels are at the top, ready to change. If pygame is missing, the game says how to get it.</source>
        <translation>学生用 Thonny、Mu 或 IDLE 打开这个文件并运行。关卡就在开头，可以直接修改。如果缺少 pygame，游戏会说明怎样安装。</translation>
    </message>
    <message>
        <source>Turtle game</source>
        <translation>Turtle 游戏</translation>
    </message>
    <message>
        <source>Python on its own</source>
        <translation>只有 Python</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. There is nothing to install. The levels are at the top, ready to change.</source>
        <translation>学生用 Thonny、Mu 或 IDLE 打开这个文件并运行，无需安装任何东西。关卡就在开头，可以直接修改。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Only a browser</source>
        <translation>只有浏览器</translation>
    </message>
    <message>
        <source>Hand-outs</source>
        <translation>学习单</translation>
    </message>
    <message>
        <source>Paper and pencils</source>
        <translation>纸和铅笔</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white. Cut along the dashed lines.</source>
        <translation>打开这个文件并打印，彩色、黑白均可。沿虚线剪开。</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>关卡文本</translation>
    </message>
    <message>
        <source>Their own Scratch game</source>
        <translation>学生自编的 Scratch 游戏</translation>
    </message>
    <message>
        <source>In Scratch, right-click the list &quot;level&quot; on the stage, choose import, and pick this file.</source>
        <translation>在 Scratch 中右击舞台上的列表“level”，选择“导入”，再选这个文件。</translation>
    </message>
    <message>
        <source>Scratch blocks</source>
        <translation>Scratch 积木</translation>
    </message>
    <message>
        <source>Blocks to copy by hand</source>
        <translation>照着搭的积木</translation>
    </message>
    <message>
        <source>Show these lines to the class. Pupils build the same blocks, and paste a row into each.</source>
        <translation>把这几行展示给全班。学生搭出同样的积木，再往每块里粘贴一行字符。</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Python 列表</translation>
    </message>
    <message>
        <source>Their own Python game</source>
        <translation>学生自编的 Python 游戏</translation>
    </message>
    <message>
        <source>Pupils paste these lines into their own Python or JavaScript.</source>
        <translation>学生把这几行粘贴到自己的 Python 或 JavaScript 程序里。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Slides or a backdrop</source>
        <translation>幻灯片或背景</translation>
    </message>
    <message>
        <source>In Scratch, choose Upload Backdrop and pick this file. It also goes into slides.</source>
        <translation>在 Scratch 中选择“上传背景”，再选这个文件。它也可以放进幻灯片。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Open this file in Excel, Google Sheets or LibreOffice. Snake Garden can read it back.</source>
        <translation>用 Excel、Google 表格或 LibreOffice 打开这个文件。Snake Garden 也能再读回它。</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>The Tiled map editor</source>
        <translation>Tiled 地图编辑器</translation>
    </message>
    <message>
        <source>Open this file in Tiled. Keep the picture of the tiles in the same folder.</source>
        <translation>用 Tiled 打开这个文件。请把图块图片留在同一文件夹中。</translation>
    </message>
    <message>
        <source>Snake Garden pack</source>
        <translation>Snake Garden 关卡包</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>Anyone with Snake Garden can open this file and change it.</source>
        <translation>装有 Snake Garden 的人都能打开和修改这个文件。</translation>
    </message>
    <message>
        <source>Put Level into Scratch Project</source>
        <translation>把关卡放入 Scratch 作品</translation>
    </message>
    <message>
        <source>A project that you have</source>
        <translation>您已有的作品</translation>
    </message>
    <message>
        <source>Choose your Scratch project. You get a copy of it with this level in it, and your own file stays as it is.</source>
        <translation>选择您的 Scratch 作品。您会得到一份含有这一关的副本，原文件保持不变。</translation>
    </message>
    <message>
        <source>%1 is not plain text in quotes, so it is left out.</source>
        <translation>%1 不是引号里的纯文本，已略过。</translation>
    </message>
    <message>
        <source>This code changes the levels while the game runs. Only the list itself was read.</source>
        <translation>这段代码会在游戏运行时改变关卡。只读取了列表本身。</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>With 0 the apples land somewhere new each time. Any other number fixes where they land.</source>
        <translation>设为 0，苹果每次都落在不同的地方。设为其他数，苹果的位置就固定了。</translation>
    </message>
    <message>
        <source>Change the letters, or copy a level to make another. Keep the rows of a level equally long.</source>
        <translation>可以改动字符，或复制一关来做新的一关。同一关的每一行要一样长。</translation>
    </message>
    <message>
        <source>. grass    # wall    : gravel, where no apple lands    O P Q R portals, two of each</source>
        <translation>. 草地    # 墙    : 石子地，不落苹果    O P Q R 传送门，每种两个</translation>
    </message>
    <message>
        <source>The game would be larger than the limit of 64 MiB. Split the pack.</source>
        <translation>游戏将超过 64 MiB 的上限。请拆分关卡包。</translation>
    </message>
    <message>
        <source>A comma is missing before this.</source>
        <translation>这前面少了一个逗号。</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>从这里开始的引号没有闭合。</translation>
    </message>
    <message>
        <source>A colon is missing here.</source>
        <translation>这里少了一个冒号。</translation>
    </message>
    <message>
        <source>The list is too deep to be a list of levels.</source>
        <translation>列表嵌套太深，不可能是关卡列表。</translation>
    </message>
    <message>
        <source>Level cards</source>
        <translation>关卡卡片</translation>
    </message>
    <message>
        <source>Blank grids</source>
        <translation>空白方格</translation>
    </message>
    <message>
        <source>Letters to picture</source>
        <translation>看字符画图</translation>
    </message>
    <message>
        <source>Picture to letters</source>
        <translation>看图写字符</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Eat as much as you can.</source>
        <translation>能吃多少就吃多少。</translation>
    </message>
    <message>
        <source>Mice to catch: %1.</source>
        <translation>要抓 %1 只老鼠。</translation>
    </message>
    <message>
        <source>Apples to eat: %1.</source>
        <translation>要吃 %1 个苹果。</translation>
    </message>
    <message>
        <source>Start at %1, heading %2.</source>
        <translation>从%1出发，朝%2。</translation>
    </message>
    <message>
        <source>Blue has spots and the arrow keys. Orange has stripes and W A S D.</source>
        <translation>蓝蛇有斑点，用方向键。橙蛇有条纹，用 W A S D。</translation>
    </message>
    <message>
        <source>If both crash, the longer snake wins.</source>
        <translation>如果都撞上，较长的蛇获胜。</translation>
    </message>
    <message>
        <source>The edge is a crash.</source>
        <translation>碰到边缘也算撞上。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Letters to picture: draw this level in the empty grid.</source>
        <translation>看字符画图：在空白方格里画出这一关。</translation>
    </message>
    <message>
        <source>Picture to letters: write the letter for each square.</source>
        <translation>看图写字符：写出每一格的字符。</translation>
    </message>
    <message>
        <source>Design your own level</source>
        <translation>设计你自己的关卡</translation>
    </message>
    <message>
        <source>Write or draw in the squares. Portals come in pairs.</source>
        <translation>在格子里写一写或画一画。传送门要成对。</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Open %1, and save it under your own name. Read its code on this card, and go to “Try it”. The numbered list is only for building it all yourself.</source>
        <translation>打开 %1，用你自己的名字另存一份。读一读这张卡片上的代码，然后直接做“试一试”。只有想全部自己动手做时，才需要看带编号的说明。</translation>
    </message>
    <message>
        <source>Go on with your own game. If you were away, open %1.</source>
        <translation>接着做你自己的游戏。如果上次没来，就打开 %1。</translation>
    </message>
    <message>
        <source>Type the spaces at the start of each line too: they come in fours. You need not type a comment, which starts with #.</source>
        <translation>每行开头的空格也要输入，四个一组。以 # 开头的是注释，可以不输入。</translation>
    </message>
    <message>
        <source>Build these scripts.</source>
        <translation>搭出这些脚本。</translation>
    </message>
    <message>
        <source>Add the bright blocks. The pale ones are there already, and … stands for more of them.</source>
        <translation>加上颜色鲜亮的积木。浅色的是已经有的，… 表示还有更多已有的积木。</translation>
    </message>
    <message>
        <source>Add the lines with +. The grey ones are there already, and … stands for more of them.</source>
        <translation>加上带 + 的行。灰色的是已经有的，… 表示还有更多已有的行。</translation>
    </message>
    <message>
        <source>Take out any with ×.</source>
        <translation>带 × 的要删掉。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>Nobody crashes: Blue&apos;s tail moves out of the way.</source>
        <translation>谁也没撞上：蓝蛇的尾巴正好让开了。</translation>
    </message>
    <message>
        <source>Nobody crashes: Orange&apos;s tail moves out of the way.</source>
        <translation>谁也没撞上：橙蛇的尾巴正好让开了。</translation>
    </message>
    <message>
        <source>%1 eats, so its tail stays.</source>
        <translation>%1吃到了食物，所以尾巴不动。</translation>
    </message>
    <message>
        <source>Blue goes %1, and Orange goes %2.</source>
        <translation>蓝蛇向%1走，橙蛇向%2走。</translation>
    </message>
    <message>
        <source>Who crashed?</source>
        <translation>谁撞上了？</translation>
    </message>
    <message>
        <source>Each picture is a part of the garden. Blue has spots, and Orange has stripes. Both now move forward one cell. Does anybody crash? If so, who wins?</source>
        <translation>每幅图都是花园的一部分。蓝蛇有斑点，橙蛇有条纹。现在两条蛇都前进一格。有蛇撞上吗？如果有，谁赢？</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the button that starts a game</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Garden for two</source>
        <translation>双人花园</translation>
    </message>
    <message>
        <source>The whole kit runs at the speed of its first level. These have another speed: %1.</source>
        <translation>整个套件都采用第一关的速度。这些关卡的速度不同：%1。</translation>
    </message>
    <message>
        <source>In Scratch, all levels have the first one&apos;s food. These have another: %1.</source>
        <translation>在 Scratch 中，所有关卡都采用第一关的食物。这些关卡的食物不同：%1。</translation>
    </message>
    <message>
        <source>The kit cannot follow the rule &quot;%2&quot; of these levels, and uses &quot;%3&quot; instead: %1.</source>
        <translation>套件无法遵循这些关卡的“%2”规则，改用“%3”：%1。</translation>
    </message>
    <message>
        <source>In the kit, a snake of one cell cannot turn right round before its first move: %1.</source>
        <translation>在套件中，只有一格长的蛇不能在走第一步之前掉头：%1。</translation>
    </message>
    <message>
        <source>With no goal, the next level comes only when all the grass is full: %1.</source>
        <translation>没有目标时，只有占满所有草地才能进入下一关：%1。</translation>
    </message>
    <message>
        <source>The kit leaves out levels that are not 16 × 12: %1.</source>
        <translation>套件略过了不是 16 × 12 的关卡：%1。</translation>
    </message>
    <message>
        <source>The kit leaves out levels that cannot be played yet: %1.</source>
        <translation>套件略过了还不能玩的关卡：%1。</translation>
    </message>
    <message>
        <source>The kit leaves out levels with portals other than O: %1.</source>
        <translation>套件略过了含有 O 以外传送门的关卡：%1。</translation>
    </message>
    <message>
        <source>Step 9 plays only the first level for two, and leaves out the others: %1.</source>
        <translation>步骤 9 只用第一个双人关卡，略过了其余的：%1。</translation>
    </message>
    <message>
        <source>Levels with portals join the game at step 6: %1.</source>
        <translation>有传送门的关卡从步骤 6 起加入游戏：%1。</translation>
    </message>
    <message>
        <source>The kit&apos;s snake sets off by itself, and here it crashes within two moves. Give its start more room: %1.</source>
        <translation>套件里的蛇会自动出发，在这些关卡中两步之内就会撞上。请给起点多留些空间：%1。</translation>
    </message>
    <message>
        <source>Steps 0 to 5 need a level for one without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>步骤 0 至 5 需要一个没有传送门的单人关卡，因此用内置的“%1”代替。</translation>
    </message>
    <message>
        <source>Step 5 needs a second level without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>步骤 5 还需要一个没有传送门的关卡，因此用内置的“%1”代替。</translation>
    </message>
    <message>
        <source>Steps 6 to 8 need a level with portals, so the built-in &quot;%1&quot; comes last.</source>
        <translation>步骤 6 至 8 需要一个有传送门的关卡，因此在最后加上内置的“%1”。</translation>
    </message>
    <message>
        <source>Step 9 needs a level for two, so the built-in &quot;%1&quot; stands in.</source>
        <translation>步骤 9 需要一个双人关卡，因此用内置的“%1”代替。</translation>
    </message>
    <message>
        <source>Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>Scratch 每秒最多走 30 步，所以蛇在 Scratch 里会慢一些。</translation>
    </message>
    <message>
        <source>None of these levels fits the kit, so built-in ones stand in.</source>
        <translation>这些关卡都不适合套件，因此用内置关卡代替。</translation>
    </message>
    <message numerus="yes">
        <source>The kit takes %1 of these %n levels. The teacher&apos;s notes name the others.</source>
        <translation>
            <numerusform>套件采用了这 %n 个关卡中的 %1 个，其余的列在教师用书中。</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs levels that can be played, are 16×12, and have no portals but O.</source>
        <translation>关卡必须能玩，大小为 16×12，并且没有 O 以外的传送门。</translation>
    </message>
    <message>
        <source>It takes only one level for two.</source>
        <translation>双人关卡只采用一个。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>练习题</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教师用书</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows, with 16 letters in each. A dot is grass, and # is a wall. The game reads the letters to draw the walls, and to know when you hit one.</source>
        <translation>一个关卡就是一个列表，共 12 行，每行 16 个字符。点（.）是草地，# 是墙。游戏读这些字符来画墙，也靠它们判断你有没有撞墙。</translation>
    </message>
    <message>
        <source>Start the game, and steer into a wall.</source>
        <translation>开始游戏，让蛇撞到墙上。</translation>
    </message>
    <message>
        <source>You should now see a wall on every #, and the words “Hit a wall!” Apples land only on grass.</source>
        <translation>现在你应该看到每个 # 的位置都有墙，还有“撞墙了！”这句话。苹果只落在草地上。</translation>
    </message>
    <message>
        <source>In “level”, build the first letter of your name out of walls. Keep 16 letters in every row.</source>
        <translation>在“level”里，用墙摆出你名字拼音的第一个字母。每行要保持 16 个字符。</translation>
    </message>
    <message>
        <source>The sign “:” is gravel, where the snake can go but no apple lands.</source>
        <translation>符号“:”是石子地，蛇可以走，但苹果不会落在上面。</translation>
    </message>
    <message>
        <source>In row %1 of “level”, change letter %2 to #. Start the game, and let the snake run into it. Then change it back.</source>
        <translation>把“level”第 %1 行的第 %2 个字符改成 #。开始游戏，让蛇撞上去。然后再改回来。</translation>
    </message>
    <message>
        <source>To type in a list, tick its box, drag the = in its corner to make it wide, and click a row. Untick it before you play.</source>
        <translation>要在列表里打字，先勾选它，拖动角上的 = 把它拉宽，再点击其中一行。玩之前记得取消勾选。</translation>
    </message>
    <message>
        <source>Waiting is not a steady beat, because drawing takes time too. So write down the time of the next move in “next”, and watch the timer. The time between two moves is the “gap”.</source>
        <translation>光靠等待，节拍是不稳的，因为画图也要花时间。所以把下一步的时间记在“next”里，然后盯着计时器。两步之间的时间就是“gap”（间隔）。</translation>
    </message>
    <message>
        <source>Tick the boxes of “gap” and “next”. Then play, and eat some apples.</source>
        <translation>勾选“gap”和“next”。然后开始玩，吃几个苹果。</translation>
    </message>
    <message>
        <source>Put print(round(gap, 3)) below next += gap, with the same spaces in front. Play, and eat some apples. Afterwards, take that line out again.</source>
        <translation>在 next += gap 下面加一行 print(round(gap, 3))，前面的空格要一样多。开始玩，吃几个苹果。试完再把这一行删掉。</translation>
    </message>
    <message>
        <source>You should now see the gap start at %1. After one apple it is %2, so the snake is faster.</source>
        <translation>现在你应该看到 gap 一开始是 %1。吃一个苹果后变成 %2，所以蛇变快了。</translation>
    </message>
    <message>
        <source>You should now see the snake move on a steady beat, with a gap of %1 seconds.</source>
        <translation>现在你应该看到蛇按稳定的节拍前进，间隔是 %1 秒。</translation>
    </message>
    <message>
        <source>Make a slow game for a younger child. Which numbers did you change?</source>
        <translation>给弟弟妹妹做一个慢一点的游戏。你改了哪些数？</translation>
    </message>
    <message>
        <source>This snake does not get faster yet. Change the numbers in the gap&apos;s sum so that it does.</source>
        <translation>这条蛇还不会变快。改一改 gap 算式里的数，让它越来越快。</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Untick the list, and steer out through a door.</source>
        <translation>你的花园需要两扇门。在“level”里，把第 %1 行的第一个和最后一个字符改成点（.）。取消勾选列表，让蛇从一扇门出去。</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Then steer out through a door.</source>
        <translation>你的花园需要两扇门。在“level”里，把第 %1 行的第一个和最后一个字符改成点（.）。然后让蛇从一扇门出去。</translation>
    </message>
    <message>
        <source>Steer off the left or right edge, in a row with no wall at its ends.</source>
        <translation>找一行两头都没有墙的，让蛇从左边或右边走出去。</translation>
    </message>
    <message>
        <source>Play until your score is %1.</source>
        <translation>一直玩到得 %1 分。</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So put “set goal to 2” at the end of “set up”, and score 2. Afterwards, take that block out again.</source>
        <translation>第 1 关要玩很久才能通关。所以先在“set up”的最后加上“将 goal 设为 2”，再得 2 分。试完把这块积木拿掉。</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So change its goal in “levels” to 2, and score 2. Afterwards, change it back to %1.</source>
        <translation>第 1 关要玩很久才能通关。所以先在“levels”里把它的 goal 改成 2，再得 2 分。试完改回 %1。</translation>
    </message>
    <message>
        <source>Steer into a portal.</source>
        <translation>让蛇走进传送门。</translation>
    </message>
    <message>
        <source>Level %1 has portals. So set “level no” to %1 under the green flag, and steer into a portal. Afterwards, set it back to 1.</source>
        <translation>第 %1 关有传送门。所以在绿旗下面将“level no”设为 %1，再让蛇走进传送门。试完改回 1。</translation>
    </message>
    <message>
        <source>Level %1 has portals. So start with level_no = %1, and steer into a portal. Afterwards, change it back to 1.</source>
        <translation>第 %1 关有传送门。所以从 level_no = %1 开始，再让蛇走进传送门。试完改回 1。</translation>
    </message>
    <message>
        <source>Blue has the arrows, and Orange has W, A, S and D. If one snake moved first, it would always win a race to a cell. So each step aims both, then judges both, and only then moves both.</source>
        <translation>蓝蛇用方向键，橙蛇用 W、A、S、D。如果有一条蛇先走，抢同一格时就总是它赢。所以每一步都先让两条蛇瞄准，再一起判断，最后才一起移动。</translation>
    </message>
    <message>
        <source>Find a partner, start the game, and press Space. Steer one snake into the other&apos;s side. Press Space again, and this time crash head-on.</source>
        <translation>找一位同学，开始游戏，按空格键。让一条蛇撞到另一条的侧面。再按一次空格键，这次让它们迎头相撞。</translation>
    </message>
    <message>
        <source>You should now see both snakes stop at a crash. The one that did not crash wins, and head-on is “A draw!” With no crash, the first to reach the goal wins.</source>
        <translation>现在你应该看到，一撞上，两条蛇就都停下。没撞的那条获胜，迎头相撞就是“平局！”如果谁也没撞，先达到目标的获胜。</translation>
    </message>
    <message>
        <source>Click to draw a garden that is fair to both players. How can you be sure that it is? Swap keys, and play again.</source>
        <translation>用鼠标点出一个对双方都公平的花园。你怎样确定它是公平的？交换按键，再玩一次。</translation>
    </message>
    <message>
        <source>Your blocks know only “xs” and “ys”, so the snakes take turns in those lists.</source>
        <translation>你的积木只认识“xs”和“ys”，所以两条蛇要轮流使用这两个列表。</translation>
    </message>
    <message>
        <source>A snake in two lists</source>
        <translation>两个列表一条蛇</translation>
    </message>
    <message>
        <source>Walls are letters</source>
        <translation>用字符表示墙</translation>
    </message>
    <message>
        <source>Draw only what changed</source>
        <translation>只画变了的地方</translation>
    </message>
    <message>
        <source>Keep a steady beat</source>
        <translation>保持稳定的节拍</translation>
    </message>
    <message>
        <source>Out one side, in the other</source>
        <translation>这边出去，那边进来</translation>
    </message>
    <message>
        <source>On to the next level</source>
        <translation>进入下一关</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>暂停游戏</translation>
    </message>
    <message>
        <source>Draw your own level</source>
        <translation>画出你自己的关卡</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <translation>两条蛇</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>步骤 %1：%2</translation>
    </message>
    <message>
        <source>Python with turtle</source>
        <translation>Python 加 turtle</translation>
    </message>
    <message>
        <source>Click the green flag, and steer with the arrow keys.</source>
        <translation>点击绿旗，用方向键控制蛇。</translation>
    </message>
    <message>
        <source>Run your program, and steer with the arrow keys. For another go, close the window and run it again.</source>
        <translation>运行程序，用方向键控制蛇。想再玩一次，就关掉窗口，重新运行。</translation>
    </message>
    <message>
        <source>The garden has 16 columns and 12 rows. The list “xs” holds the column of each part of the snake, and “ys” holds its row. To move, add a new head and drop the tail.</source>
        <translation>花园有 16 列、12 行。列表“xs”记着蛇的每一节在第几列，“ys”记着在第几行。要让蛇前进，就加一个新蛇头，再去掉蛇尾。</translation>
    </message>
    <message>
        <source>You should now see the snake move by itself, and grow when it eats. At the edge it stops, and says “Hit the edge!”</source>
        <translation>现在你应该看到蛇自己前进，吃到东西就变长。到了边缘它会停下，说“撞到边缘了！”</translation>
    </message>
    <message>
        <source>Find the 0.2 in your code. What happens if you make it bigger? Guess first, then try.</source>
        <translation>在代码里找到 0.2。把它改大会怎样？先猜一猜，再试一试。</translation>
    </message>
    <message>
        <source>The game draws every wall again at every move. But walls never move! Only three cells change: the new head, the old head and the old tail. Draw just those.</source>
        <translation>蛇每走一步，游戏就把所有的墙重画一遍。可是墙从来不动呀！只有三个格子会变：新蛇头、旧蛇头和旧蛇尾。只画它们就行了。</translation>
    </message>
    <message>
        <source>You should now see the snake move as before, and leave no trail. The grass behind it is light and dark, like a chess board.</source>
        <translation>现在你应该看到蛇和以前一样前进，不留痕迹。它身后的草地深浅相间，像国际象棋的棋盘。</translation>
    </message>
    <message>
        <source>Take out the part that paints grass over the tail. What do you think you will see? Put it back afterwards.</source>
        <translation>去掉用草地盖住蛇尾的那部分。你觉得会看到什么？试完再放回去。</translation>
    </message>
    <message>
        <source>After column 16, the snake should come back at column 1. “mod” gives what is left over after dividing: 16 mod 16 is 0. We count from 1, so take 1 away first and add it back after.</source>
        <translation>走过第 16 列，蛇应该从第 1 列回来。“余数”就是除完以后剩下的数：16 除以 16 的余数是 0。我们是从 1 开始数的，所以要先减 1，算完再加 1。</translation>
    </message>
    <message>
        <source>You should now see the snake go out on one side, and come back in on the other.</source>
        <translation>现在你应该看到蛇从一边出去，又从另一边回来。</translation>
    </message>
    <message>
        <source>Can you go out at the top, and come in at the bottom? If walls are in the way, change them to dots.</source>
        <translation>你能从上边出去，从下边进来吗？如果有墙挡着，就把它们改成点（.）。</translation>
    </message>
    <message>
        <source>One long list, “levels”, holds all the gardens. The level number says which one goes into “level”. Each level starts with a fresh snake, and its beat starts from the timer.</source>
        <translation>长长的列表“levels”里放着所有的花园。关卡编号决定把哪一个放进“level”。每一关都从一条新的蛇开始，节拍也按计时器重新算起。</translation>
    </message>
    <message>
        <source>You should now see level 2, with a fresh snake. It waits for a second, then sets off.</source>
        <translation>现在你应该看到第 2 关和一条新的蛇。它会等一秒再出发。</translation>
    </message>
    <message>
        <source>Make the game start at level 2. What is the smallest change that does it? Put it back afterwards.</source>
        <translation>让游戏从第 2 关开始。怎样改动最少？试完再改回来。</translation>
    </message>
    <message>
        <source>Two letters O are a pair of portals. When the head would land on one, find the other, and come out one cell past it. The body follows by itself.</source>
        <translation>两个字母 O 就是一对传送门。蛇头要走到其中一个上时，就找到另一个，从它再往前一格的地方出来。身体会自己跟上。</translation>
    </message>
    <message>
        <source>You should now see the snake go in at one portal and come out past the other, still going the same way.</source>
        <translation>现在你应该看到蛇从一个传送门进去，从另一个的前方出来，方向不变。</translation>
    </message>
    <message>
        <source>In the list “levels”, put two portals into a level that has none. Where do they make a short cut? Where would they be a trap?</source>
        <translation>在列表“levels”里，给没有传送门的一关加上两个传送门。放在哪里是近路？放在哪里会变成陷阱？</translation>
    </message>
    <message>
        <source>In a pause the snake stands still, but the timer runs on. Afterwards the game would rush to catch up. So move “next” on by the length of the pause.</source>
        <translation>暂停时蛇不动，可计时器还在走。暂停结束后，游戏就会拼命追赶。所以暂停了多久，就要把“next”往后推多久。</translation>
    </message>
    <message>
        <source>Play, and press P. Count to five. Press P again.</source>
        <translation>开始玩，按 P。数到五，再按一次 P。</translation>
    </message>
    <message>
        <source>You should now see the snake stop, and then go on at its usual speed.</source>
        <translation>现在你应该看到蛇先停下，然后按原来的速度继续走。</translation>
    </message>
    <message>
        <source>Take out the part that moves “next” on. Pause for two seconds. What happens, and why? Put it back afterwards.</source>
        <translation>去掉把“next”往后推的那部分。暂停两秒。发生了什么？为什么？试完再放回去。</translation>
    </message>
    <message>
        <source>A click gives you a place in pixels. A cell is 30 pixels wide, so divide by 30 to find its column and row. Then swap that letter between a dot and #.</source>
        <translation>点击鼠标，得到的是用像素表示的位置。一格宽 30 像素，所以除以 30 就能算出列和行。然后把那里的字符从点（.）换成 #，或者从 # 换成点。</translation>
    </message>
    <message>
        <source>Start the game, and click on some grass. Click there again. Draw a garden, then press Space.</source>
        <translation>开始游戏，点击一块草地。再点一次同一个地方。画一个花园，然后按空格键。</translation>
    </message>
    <message>
        <source>You should now see a wall come and go where you click. The snake waits until you press Space.</source>
        <translation>现在你应该看到，点击的地方墙会出现又消失。按了空格键，蛇才会出发。</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. The green flag goes back to it. To hand it in, choose File, then Save to your computer.</source>
        <translation>给朋友画一个关卡，每个角落都要有出路。点击绿旗就能回到这一关。要交作业，就点击“文件”，再点击“保存到电脑”。</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. Closing the window loses it, so press Space, and save the 12 printed rows in a text file to hand in.</source>
        <translation>给朋友画一个关卡，每个角落都要有出路。关掉窗口它就没了，所以要按空格键，把程序输出的 12 行存成文本文件交上来。</translation>
    </message>
    <message>
        <source>In the Stage</source>
        <translation>在舞台中</translation>
    </message>
    <message>
        <source>In the sprite %1</source>
        <translation>在角色 %1 中</translation>
    </message>
    <message>
        <source>Print cards.pdf and questions.pdf for the class. They are clear in black and white too. Keep these notes to yourself: the answers are on the last page.</source>
        <translation>为全班打印 cards.pdf 和 questions.pdf，黑白打印也很清楚。这份教师用书请自己留着：答案在最后一页。</translation>
    </message>
    <message>
        <source>Share the folders scratch, costumes and lists. In Scratch, pupils open a step with File, then Load from your computer.</source>
        <translation>把 scratch、costumes 和 lists 文件夹发给学生。学生在 Scratch 中点击“文件”，再点击“从电脑中打开”，即可打开某个步骤。</translation>
    </message>
    <message>
        <source>Share the folder %1. Pupils open a step in Thonny, Mu or IDLE, and run it.</source>
        <translation>把 %1 文件夹发给学生。学生用 Thonny、Mu 或 IDLE 打开某个步骤并运行。</translation>
    </message>
    <message>
        <source>Each file is the answer to its step and the start of the next, so a pupil who was away or is stuck can join anywhere. Comments that start with NEW mark what the step added.</source>
        <translation>每个文件既是本步骤的答案，也是下一步骤的起点，所以缺课或卡住的学生随时都能跟上。以“新增”开头的注释标出了本步骤添加的内容。</translation>
    </message>
    <message>
        <source>Teaching Snake: %1</source>
        <translation>贪吃蛇教学：%1</translation>
    </message>
    <message>
        <source>The class builds Snake in ten small steps, on the levels named below. Step 0 comes ready-made. Each step ends with a game that works, so you can stop after any of them. Three lessons of an hour would take steps 0 to 2, 3 to 5, and 6 to 8. Step 9 needs a fourth.</source>
        <translation>全班用下面列出的关卡，分十个小步骤编出贪吃蛇。步骤 0 是现成的。每个步骤做完都是一个能玩的游戏，所以可以在任何一处结束。如果每次课一小时，三次课可分别完成步骤 0 至 2、3 至 5、6 至 8。步骤 9 需要再加一次课。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Pupils learn</source>
        <translation>学生学到</translation>
    </message>
    <message>
        <source>Allow about</source>
        <translation>大约用时</translation>
    </message>
    <message numerus="yes">
        <source>%n minutes</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the lesson</source>
        <translation>课前准备</translation>
    </message>
    <message>
        <source>Steps 1 to 4 play only the first level of step 5.</source>
        <translation>步骤 1 至 4 只用步骤 5 的第一关。</translation>
    </message>
    <message>
        <source>Step 5 plays these: %1.</source>
        <translation>步骤 5 用这些关卡：%1。</translation>
    </message>
    <message>
        <source>Steps 6 to 8 play these: %1.</source>
        <translation>步骤 6 至 8 用这些关卡：%1。</translation>
    </message>
    <message>
        <source>Step 9 plays one level for two: %1.</source>
        <translation>步骤 9 用一个双人关卡：%1。</translation>
    </message>
    <message>
        <source>The pupils&apos; game is simpler than Snake Garden&apos;s. Up to step 8 only the arrows steer, a crash ends the game, and after a slow moment the snake hurries to catch up.</source>
        <translation>学生编的游戏比 Snake Garden 里的简单。到步骤 8 为止，只能用方向键控制，撞上就结束游戏，电脑卡顿后蛇会加速追赶。</translation>
    </message>
    <message>
        <source>All food is a red spot.</source>
        <translation>食物一律画成红色圆点。</translation>
    </message>
    <message>
        <source>Your levels, numbered as in the pupils&apos; game</source>
        <translation>您的关卡（按学生游戏中的编号）</translation>
    </message>
    <message>
        <source>What differs, with levels numbered as in Snake Garden</source>
        <translation>不同之处（按 Snake Garden 中的关卡编号）</translation>
    </message>
    <message>
        <source>If you see this</source>
        <translation>如果看到</translation>
    </message>
    <message>
        <source>The usual mistake</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>The challenge: %1</source>
        <translation>挑战：%1</translation>
    </message>
    <message>
        <source>Answers to set %1</source>
        <translation>第 %1 套练习题的答案</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Point at the round button below the Stage, choose Upload Backdrop, and pick %1.</source>
        <translation>把鼠标移到“舞台”下方的圆形按钮上，点击“上传背景”，选择 %1。</translation>
    </message>
    <message>
        <source>Point at the round cat button, choose Upload Sprite, and pick %1. Name the sprite %2.</source>
        <translation>把鼠标移到圆形的小猫按钮上，点击“上传角色”，选择 %1。把角色命名为 %2。</translation>
    </message>
    <message>
        <source>In the Costumes tab of %1, point at the round cat button, choose Upload Costume, and pick %2.</source>
        <translation>在 %1 的“造型”标签页里，把鼠标移到圆形的小猫按钮上，点击“上传造型”，选择 %2。</translation>
    </message>
    <message>
        <source>This step replaces your levels with one garden for two. Save a copy of your game first.</source>
        <translation>这个步骤会把你的关卡换成一个双人花园。先把游戏另存一份。</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, right-click the list “%1” on the stage, and choose export.</source>
        <translation>这个步骤会换掉你输入的墙。想留着它们，就右击舞台上的列表“%1”，选择“导出”。</translation>
    </message>
    <message>
        <source>In a new project, delete the cat. Click Add Extension at the bottom left, and pick Pen.</source>
        <translation>新建一个作品，删除小猫。点击左下角的“添加扩展”，选择“画笔”。</translation>
    </message>
    <message>
        <source>Make a Variable, for all sprites: %1.</source>
        <translation>点击“建立一个变量”，选“适用于所有角色”：%1。</translation>
    </message>
    <message>
        <source>Make a List, for all sprites: %1.</source>
        <translation>点击“建立一个列表”，选“适用于所有角色”：%1。</translation>
    </message>
    <message>
        <source>Tick the box of “%1”. Right-click that list on the stage, choose import, and pick %2.</source>
        <translation>勾选“%1”。右击舞台上的这个列表，点击“导入”，选择 %2。</translation>
    </message>
    <message>
        <source>Untick the variables and lists that cover your garden.</source>
        <translation>挡住花园的变量和列表，都取消勾选。</translation>
    </message>
    <message>
        <source>For each new “define”, first click the sprite that it belongs to. Choose My Blocks, then Make a Block, and tick “Run without screen refresh”.</source>
        <translation>每做一个新的“定义”，都先点击它所属的角色。选择“自制积木”，点击“制作新的积木”，再勾选“运行时不刷新屏幕”。</translation>
    </message>
    <message>
        <source>An oval with a dotted edge is an input. Make it with “Add an input (number or text)”. To use it, drag it from its “define”, not from Variables.</source>
        <translation>带虚线边的椭圆是输入项，用“添加输入项（数字或文本）”来做。要用它时，从它的“定义”上拖出来，不要从“变量”里拖。</translation>
    </message>
    <message>
        <source>If a message is not in the menu of “broadcast” or “when I receive”, choose New message.</source>
        <translation>如果“广播”或“当接收到”的菜单里没有某条消息，就选择“新消息”。</translation>
    </message>
    <message>
        <source>Where a white oval is empty, delete what Scratch put in it.</source>
        <translation>图中白色椭圆空着的地方，要删掉 Scratch 自动填的内容。</translation>
    </message>
    <message>
        <source>Make a new Python file, and save it as snake.py. Type the lines in this order.</source>
        <translation>新建一个 Python 文件，保存为 snake.py。按顺序输入这些行。</translation>
    </message>
    <message>
        <source>Then delete the old list, from “levels = [” down to its last “]”.</source>
        <translation>然后删掉旧列表，从“levels = [”一直到它最后的“]”。</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, save a copy of your program. Then delete the old list, from “%1 = [” down to its last “]”.</source>
        <translation>这个步骤会换掉你输入的墙。想留着它们，就把程序另存一份。然后删掉旧列表，从“%1 = [”一直到它最后的“]”。</translation>
    </message>
    <message>
        <source>Open %2. Copy its list, from “%1 = [” down to the “]” on a line of its own. Paste it below your imports.</source>
        <translation>打开 %2。复制里面的列表，从“%1 = [”一直到单独占一行的“]”。把它粘贴到 import 那几行的下面。</translation>
    </message>
    <message>
        <source>Put each new “def” with the others, on the empty line between two of them.</source>
        <translation>把每个新的“def”和别的放在一起，写在两个“def”之间的空行处。</translation>
    </message>
    <message>
        <source>Last of all, delete the scripts that nothing uses now: %1.</source>
        <translation>最后，删掉已经用不到的脚本：%1。</translation>
    </message>
    <message>
        <source>%1. %2 (step %3)</source>
        <translation>%1. %2（步骤 %3）</translation>
    </message>
    <message>
        <source>Questions, set %1</source>
        <translation>练习题（第 %1 套）</translation>
    </message>
    <message>
        <source>Snake questions</source>
        <translation>贪吃蛇练习题</translation>
    </message>
    <message>
        <source>Four moves</source>
        <translation>走四步</translation>
    </message>
    <message>
        <source>At the start, xs is [%1] and ys is [%2]. The snake makes four moves: %3. It eats nothing.</source>
        <translation>一开始，xs 是 [%1]，ys 是 [%2]。蛇走了四步：%3。它什么也没吃到。</translation>
    </message>
    <message>
        <source>What is xs now?</source>
        <translation>现在 xs 是什么？</translation>
    </message>
    <message>
        <source>What is ys now?</source>
        <translation>现在 ys 是什么？</translation>
    </message>
    <message>
        <source>Find the letter</source>
        <translation>找字符</translation>
    </message>
    <message>
        <source>These are the rows of a level.</source>
        <translation>这是一个关卡的字符行。</translation>
    </message>
    <message>
        <source>Which letter is at %1?</source>
        <translation>%1是什么字符？</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The gap in a game that speeds up</source>
        <translation>越来越快的游戏里的间隔</translation>
    </message>
    <message>
        <source>At length %1, the gap is %2 seconds. Each new part takes %3 off it, but it is never less than %4.</source>
        <translation>蛇长 %1 节时，间隔是 %2 秒。每多一节，间隔就减少 %3 秒，但不会少于 %4 秒。</translation>
    </message>
    <message>
        <source>What is the gap at length %1?</source>
        <translation>蛇长 %1 节时，间隔是多少？</translation>
    </message>
    <message>
        <source>Round the edge</source>
        <translation>穿过边缘</translation>
    </message>
    <message>
        <source>“mod” gives what is left over after dividing. The garden has 16 columns and 12 rows, and no wall is in the way.</source>
        <translation>“余数”就是除完以后剩下的数。花园有 16 列、12 行，没有墙挡路。</translation>
    </message>
    <message>
        <source>What is %1 mod 16?</source>
        <translation>%1 除以 16 的余数是多少？</translation>
    </message>
    <message>
        <source>The head is at %1, going %2. Where does it come back in?</source>
        <translation>蛇头在%1，正向%2走。它会从哪里回来？</translation>
    </message>
    <message>
        <source>Through the portal</source>
        <translation>穿过传送门</translation>
    </message>
    <message>
        <source>The snake comes out one cell past the other portal. Past an edge, it comes back in on the other side.</source>
        <translation>蛇会从另一个传送门再往前一格的地方出来。如果走出了边缘，就从对面回来。</translation>
    </message>
    <message>
        <source>It goes %1 into the portal at %2. Where does it come out?</source>
        <translation>它向%1走进%2的传送门。它会从哪里出来？</translation>
    </message>
    <message>
        <source>After a pause</source>
        <translation>暂停之后</translation>
    </message>
    <message>
        <source>The gap is %1, and “next” is %2. You pause when the timer is %3, and play on when it is %4.</source>
        <translation>间隔是 %1，“next”是 %2。你在计时器是 %3 时暂停，在 %4 时继续。</translation>
    </message>
    <message>
        <source>How many seconds long was the pause?</source>
        <translation>暂停了多少秒？</translation>
    </message>
    <message>
        <source>What is “next” after the pause?</source>
        <translation>暂停之后，“next”是多少？</translation>
    </message>
    <message>
        <source>If “next” were not moved on, how many missed moves would race by?</source>
        <translation>如果不把“next”往后推，蛇会一口气补走多少步？</translation>
    </message>
    <message>
        <source>Under the mouse</source>
        <translation>鼠标下面</translation>
    </message>
    <message>
        <source>The top left corner is x: 0, y: 0, and y grows downwards. A cell is 30 pixels wide and high.</source>
        <translation>左上角是 x: 0，y: 0，越往下 y 越大。每格的宽和高都是 30 像素。</translation>
    </message>
    <message>
        <source>The top left corner is x: -240, y: 180, and y grows upwards. A cell is 30 pixels wide and high.</source>
        <translation>左上角是 x: -240，y: 180，越往上 y 越大。每格的宽和高都是 30 像素。</translation>
    </message>
    <message>
        <source>The mouse is at x: %1, y: %2. Which cell is under it?</source>
        <translation>鼠标在 x: %1，y: %2。它下面是哪一格？</translation>
    </message>
    <message>
        <source>your pasted list: do not type this</source>
        <translation>你粘贴的列表：这里不用输入</translation>
    </message>
    <message>
        <source>the whole old list</source>
        <translation>整个旧列表</translation>
    </message>
    <message>
        <source>NEW: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>The snake flickers, or is drawn bit by bit.</source>
        <translation>蛇一闪一闪的，或者一节一节地画出来。</translation>
    </message>
    <message>
        <source>A block lacks “Run without screen refresh”. Right-click its “define”, and choose Edit.</source>
        <translation>有积木没勾选“运行时不刷新屏幕”。右击它的“定义”，选择“编辑”。</translation>
    </message>
    <message>
        <source>The snake is drawn in the wrong place, or all in one cell.</source>
        <translation>蛇画错了位置，或者全挤在一格里。</translation>
    </message>
    <message>
        <source>Under a “define”, the variable c or r was used in place of the input. Drag the input from the “define” itself.</source>
        <translation>在“定义”下面，把变量 c 或 r 当成输入项用了。应从“定义”上拖出输入项。</translation>
    </message>
    <message>
        <source>It says “The garden is full!” at once.</source>
        <translation>一开始就说“花园满了！”</translation>
    </message>
    <message>
        <source>The rows are not imported, or “tile at” uses the variables c and r in place of its inputs.</source>
        <translation>没有导入字符行，或者“tile at”用了变量 c 和 r，而不是它的输入项。</translation>
    </message>
    <message>
        <source>The walls lie on their side, or the snake hits walls that are not there.</source>
        <translation>墙横竖颠倒了，或者蛇撞上了不存在的墙。</translation>
    </message>
    <message>
        <source>Column and row are swapped. It is letter (c) of item (r).</source>
        <translation>列和行弄反了。应该是“第 (r) 项”的“第 (c) 个字符”。</translation>
    </message>
    <message>
        <source>There are no walls, and the snake leaves a trail.</source>
        <translation>没有墙，蛇还留下了痕迹。</translation>
    </message>
    <message>
        <source>The green flag&apos;s script broadcasts “built” in place of “build”.</source>
        <translation>绿旗脚本广播的是“built”，而不是“build”。</translation>
    </message>
    <message>
        <source>“build walls” lacks “Run without screen refresh”.</source>
        <translation>“build walls”没勾选“运行时不刷新屏幕”。</translation>
    </message>
    <message>
        <source>The snake leaves a trail.</source>
        <translation>蛇留下了痕迹。</translation>
    </message>
    <message>
        <source>“paint grass” is missing, or uses the variables c and r in place of its inputs.</source>
        <translation>少了“paint grass”，或者它用了变量 c 和 r，而不是它的输入项。</translation>
    </message>
    <message>
        <source>One part stays behind, and the snake looks too short.</source>
        <translation>有一节留在了后面，蛇看起来太短。</translation>
    </message>
    <message>
        <source>“paint grass” comes after the tail is deleted.</source>
        <translation>“paint grass”放在了删除蛇尾之后。</translation>
    </message>
    <message>
        <source>The snake shoots off at full speed.</source>
        <translation>蛇全速冲了出去。</translation>
    </message>
    <message>
        <source>“change next by gap” is missing or says “set”, or “timer &gt; next” is the wrong way round.</source>
        <translation>“将 next 增加 gap”漏掉了或用成了“设为”，或者“计时器 &gt; next”写反了。</translation>
    </message>
    <message>
        <source>The snake never moves.</source>
        <translation>蛇一动不动。</translation>
    </message>
    <message>
        <source>“change next by gap” is outside the “if”.</source>
        <translation>“将 next 增加 gap”放在了“如果”外面。</translation>
    </message>
    <message>
        <source>It still says “Hit the edge!”</source>
        <translation>仍然说“撞到边缘了！”</translation>
    </message>
    <message>
        <source>The old “if” for the edge is still there.</source>
        <translation>原来判断边缘的“如果”还在。</translation>
    </message>
    <message>
        <source>The snake slides sideways, or stops dead.</source>
        <translation>蛇往旁边滑，或者突然停住。</translation>
    </message>
    <message>
        <source>It says “You won every level!” at once.</source>
        <translation>一开始就说“全部通关！”</translation>
    </message>
    <message>
        <source>Nothing is imported into “levels”.</source>
        <translation>“levels”里没有导入任何内容。</translation>
    </message>
    <message>
        <source>If the card has a list “starts”, nothing is imported into it.</source>
        <translation>如果卡片上有列表“starts”，就是它里面没有导入内容。</translation>
    </message>
    <message>
        <source>There are no portals.</source>
        <translation>没有传送门。</translation>
    </message>
    <message>
        <source>The snake rubs the portal out.</source>
        <translation>蛇把传送门擦掉了。</translation>
    </message>
    <message>
        <source>The + dx and + dy in “jump” are missing, or “step” has a zero for the letter O.</source>
        <translation>“jump”里少了 + dx 和 + dy，或者“step”里把字母 O 写成了数字 0。</translation>
    </message>
    <message>
        <source>After a pause the snake races, and crashes.</source>
        <translation>暂停后蛇猛冲，然后撞上。</translation>
    </message>
    <message>
        <source>“next” was not moved on, so every missed move comes at once.</source>
        <translation>没有把“next”往后推，所以错过的步数一下子全补上了。</translation>
    </message>
    <message>
        <source>After a pause the snake waits far too long.</source>
        <translation>暂停后蛇要等很久才动。</translation>
    </message>
    <message>
        <source>“paused at” is not set when the pause begins.</source>
        <translation>暂停开始时没有设置“paused at”。</translation>
    </message>
    <message>
        <source>The wall comes above or below the mouse.</source>
        <translation>墙出现在鼠标的上方或下方。</translation>
    </message>
    <message>
        <source>Rows count downwards, and y upwards. It is 180 − mouse y.</source>
        <translation>行是往下数的，y 却是往上增大的。应该是 180 − 鼠标的y坐标。</translation>
    </message>
    <message>
        <source>A click does nothing.</source>
        <translation>点击没有反应。</translation>
    </message>
    <message>
        <source>“when stage clicked” belongs to the Stage. The block is not there for a sprite.</source>
        <translation>“当舞台被点击”属于舞台，角色里没有这块积木。</translation>
    </message>
    <message>
        <source>The snakes keep changing colour, or the keys steer the wrong one.</source>
        <translation>两条蛇不停地换颜色，或者按键控制错了蛇。</translation>
    </message>
    <message>
        <source>A “swap” is missing or outside its “repeat 2”, so the lists are not swapped back.</source>
        <translation>少了一个“swap”，或者它在“重复执行 2 次”外面，所以列表没有换回来。</translation>
    </message>
    <message>
        <source>When both want one cell, only Orange crashes.</source>
        <translation>两条蛇抢同一格时，只有橙蛇撞上。</translation>
    </message>
    <message>
        <source>“aim” and “judge” share one “repeat”, so Blue is judged before Orange has aimed.</source>
        <translation>“aim”和“judge”共用了一个“重复执行”，所以橙蛇还没瞄准，就先判断了蓝蛇。</translation>
    </message>
    <message>
        <source>The snake that crashed wins.</source>
        <translation>撞上的蛇反而赢了。</translation>
    </message>
    <message>
        <source>The 2 and the 1 after “contains” are the wrong way round.</source>
        <translation>“包含”后面的 2 和 1 写反了。</translation>
    </message>
    <message>
        <source>An error says that a module “has no attribute”.</source>
        <translation>报错说某个模块“has no attribute”。</translation>
    </message>
    <message>
        <source>A file in the folder is called turtle.py, pygame.py or random.py. Rename it.</source>
        <translation>文件夹里有文件叫 turtle.py、pygame.py 或 random.py。请给它改名。</translation>
    </message>
    <message>
        <source>“UnboundLocalError”</source>
        <translation>“UnboundLocalError”</translation>
    </message>
    <message>
        <source>The function changes a name that its “global” line lacks.</source>
        <translation>函数修改了某个变量，但它的“global”那一行里没有这个名字。</translation>
    </message>
    <message>
        <source>“IndentationError” or “SyntaxError”, in any step.</source>
        <translation>任何步骤中出现“IndentationError”或“SyntaxError”。</translation>
    </message>
    <message>
        <source>Spaces at the start of a line differ from the card, or a colon, quote or bracket is missing.</source>
        <translation>行首的空格与卡片不一致，或者少了英文的冒号、引号或括号。</translation>
    </message>
    <message>
        <source>The arrow keys do nothing.</source>
        <translation>方向键没有反应。</translation>
    </message>
    <message>
        <source>Another window has the keys. Click on the game.</source>
        <translation>按键被别的窗口接收了。点击一下游戏窗口。</translation>
    </message>
    <message>
        <source>“IndexError: string index out of range”</source>
        <translation>“IndexError: string index out of range”</translation>
    </message>
    <message>
        <source>“IndexError: list index out of range”</source>
        <translation>“IndexError: list index out of range”</translation>
    </message>
    <message>
        <source>paint_grass is missing, or comes after the tail is popped.</source>
        <translation>少了 paint_grass，或者它放在了用 pop 去掉蛇尾之后。</translation>
    </message>
    <message>
        <source>The garden is empty but for the snake and the apple.</source>
        <translation>花园里除了蛇和苹果，什么都没有。</translation>
    </message>
    <message>
        <source>draw_everything() is no longer called at all. It belongs before the loop.</source>
        <translation>draw_everything() 完全没有被调用。它应该放在循环之前。</translation>
    </message>
    <message>
        <source>next += gap is missing, or has = for +=.</source>
        <translation>少了 next += gap，或者把 += 写成了 =。</translation>
    </message>
    <message>
        <source>next += gap is not indented under the “if”, so “next” runs away from the timer.</source>
        <translation>next += gap 没有缩进到“if”下面，所以计时器永远追不上“next”。</translation>
    </message>
    <message>
        <source>The − 1 or the + 1 is missing.</source>
        <translation>少了 − 1 或 + 1。</translation>
    </message>
    <message>
        <source>“IndexError” at the edge.</source>
        <translation>到边缘时出现“IndexError”。</translation>
    </message>
    <message>
        <source>wrap is called, but its answer is not put into c, r.</source>
        <translation>调用了 wrap，但没有把结果赋给 c, r。</translation>
    </message>
    <message>
        <source>“NameError”, or a “TypeError” that speaks of a builtin function.</source>
        <translation>出现“NameError”，或提到 builtin function 的“TypeError”。</translation>
    </message>
    <message>
        <source>A name is missing from the long “global” line of set_up.</source>
        <translation>set_up 里那行长长的“global”少了一个名字。</translation>
    </message>
    <message>
        <source>At the goal, level 1 begins again.</source>
        <translation>达到目标后，又从第 1 关开始。</translation>
    </message>
    <message>
        <source>level_no += 1 is missing from next_level.</source>
        <translation>next_level 里少了 level_no += 1。</translation>
    </message>
    <message>
        <source>The new levels are not copied, or the code has a zero for the letter O.</source>
        <translation>没有复制新关卡，或者代码里把字母 O 写成了数字 0。</translation>
    </message>
    <message>
        <source>It landed on the portal. The + dx and + dy in jump are missing.</source>
        <translation>蛇停在了传送门上。jump 里少了 + dx 和 + dy。</translation>
    </message>
    <message>
        <source>After a pause the snake never moves again.</source>
        <translation>暂停后蛇再也不动了。</translation>
    </message>
    <message>
        <source>paused_at is not set when the pause begins.</source>
        <translation>暂停开始时没有设置 paused_at。</translation>
    </message>
    <message>
        <source>The whole level slides sideways, or there is an “IndexError”.</source>
        <translation>整个关卡往旁边错位，或者出现“IndexError”。</translation>
    </message>
    <message>
        <source>write leaves the row with 15 or 17 letters. Check both slices.</source>
        <translation>write 把这一行变成了 15 或 17 个字符。请检查两处切片。</translation>
    </message>
    <message>
        <source>The drawing is gone at the next run.</source>
        <translation>下次运行时，画的关卡不见了。</translation>
    </message>
    <message>
        <source>The program does not save it. Space prints the rows, which pupils save as a text file for you to collect.</source>
        <translation>程序不会保存它。按空格键会输出字符行，学生把它存成文本文件，供您收集。</translation>
    </message>
    <message>
        <source>Orange jumps about, or turns when Blue does.</source>
        <translation>橙蛇到处乱跳，或者跟着蓝蛇转弯。</translation>
    </message>
    <message>
        <source>A 2 is missing from a name in one of Orange&apos;s lines, such as dx for dx2.</source>
        <translation>橙蛇的某一行里，名字少了 2，比如把 dx2 写成了 dx。</translation>
    </message>
    <message>
        <source>It is who_won(crashed2, crashed): Blue gets the point when Orange crashes.</source>
        <translation>应该是 who_won(crashed2, crashed)：橙蛇撞上时，蓝蛇得分。</translation>
    </message>
    <message>
        <source>The snakes run through each other.</source>
        <translation>两条蛇互相穿了过去。</translation>
    </message>
    <message>
        <source>“taken” has only one snake in it, or head_on is not used.</source>
        <translation>“taken”里只有一条蛇，或者没有用到 head_on。</translation>
    </message>
    <message>
        <source>“TypeError” at a portal.</source>
        <translation>到传送门时出现“TypeError”。</translation>
    </message>
    <message>
        <source>jump now takes dx and dy too, in its “def” and in both calls.</source>
        <translation>现在 jump 还要接收 dx 和 dy，“def”和两处调用都要加上。</translation>
    </message>
    <message>
        <source>A longer wait makes a slower snake.</source>
        <translation>等得越久，蛇就越慢。</translation>
    </message>
    <message>
        <source>Any shape will do, as long as it keeps off the snake&apos;s start.</source>
        <translation>什么形状都行，只要不挡住蛇的起点。</translation>
    </message>
    <message>
        <source>The snake seems to grow for ever. It can cross its old trail, which is only a picture.</source>
        <translation>蛇看起来会一直变长。它可以穿过自己留下的痕迹，因为那只是图画。</translation>
    </message>
    <message>
        <source>The first number is the gap at the start, the second comes off for each apple, and the third is the smallest gap.</source>
        <translation>第一个数是开始时的间隔，第二个数是每吃一个苹果减少的量，第三个数是最小间隔。</translation>
    </message>
    <message>
        <source>It works at once, if rows 1 and 12 are both open in that column.</source>
        <translation>只要那一列的第 1 行和第 12 行都没有墙，就直接可以。</translation>
    </message>
    <message>
        <source>Start the level number at 2.</source>
        <translation>让关卡编号从 2 开始。</translation>
    </message>
    <message>
        <source>A portal next to a wall is a trap: going in one way comes out on that wall.</source>
        <translation>紧挨着墙的传送门是陷阱：从某个方向进去，出来就会撞上那面墙。</translation>
    </message>
    <message>
        <source>The timer has passed “next” by many gaps, so all those moves come at once.</source>
        <translation>计时器已经超过“next”好多个间隔，所以这些步一下子全补上了。</translation>
    </message>
    <message>
        <source>A dead end is a trap if an apple lands in it. The Doctor finds them.</source>
        <translation>苹果一旦落进死胡同，那里就成了陷阱。医生能找出这些地方。</translation>
    </message>
    <message>
        <source>It is fair if it looks the same from both starts: give each wall a twin, as in a mirror.</source>
        <translation>从两个起点看过去都一样，就是公平的：像照镜子那样，给每块墙配一块对称的。</translation>
    </message>
    <message>
        <source>Two lists can hold a snake.</source>
        <translation>两个列表就能存下一条蛇。</translation>
    </message>
    <message>
        <source>Hand out this step&apos;s file, and read it together: building it from the card takes a whole lesson. Line up three pupils as a snake. To move, a new one joins at the front and the last sits down.</source>
        <translation>把本步骤的文件发下去，带着大家一起读：照着卡片从头做要用一整次课。请三名学生排成一条蛇。前进时，一名新同学站到最前面，最后一名坐下。</translation>
    </message>
    <message>
        <source>A picture can be stored as letters.</source>
        <translation>图画可以用字符来保存。</translation>
    </message>
    <message>
        <source>Show the rows, and ask for the letter at some column and row. Then turn it round: point at a wall, and ask where it is in the list.</source>
        <translation>展示字符行，问某列某行是什么字符。再反过来：指着一块墙，问它在列表的什么位置。</translation>
    </message>
    <message>
        <source>Less work can give the same picture.</source>
        <translation>少干活，也能得到同样的画面。</translation>
    </message>
    <message>
        <source>Ask how many cells change in one move. Then count how many the game draws. The screen will look much the same afterwards, and that is the point.</source>
        <translation>问问走一步有几个格子会变，再数数游戏画了多少个。改完后画面看起来差不多，这正是要点。</translation>
    </message>
    <message>
        <source>A clock keeps a beat better than waiting.</source>
        <translation>看时钟比干等更能稳住节拍。</translation>
    </message>
    <message>
        <source>Have a pupil clap, write their name, count to two, and clap again. Have another clap at every fifth second of a clock. Who keeps time, however long the name?</source>
        <translation>请一名学生拍手、写下自己的名字、数到二，再拍手。请另一名看着钟，每五秒拍一次手。不管名字多长，谁都能保持节拍？</translation>
    </message>
    <message>
        <source>“mod” makes numbers go round.</source>
        <translation>取余数能让数字循环。</translation>
    </message>
    <message>
        <source>Start from a clock face: one hour after 12 is 1. Work out columns 17 and 0 on the board before anyone builds.</source>
        <translation>从钟面讲起：12 点再过一小时是 1 点。动手之前，先在黑板上算一算第 17 列和第 0 列。</translation>
    </message>
    <message>
        <source>One game can play many levels.</source>
        <translation>一个游戏可以玩很多关。</translation>
    </message>
    <message>
        <source>Ask what has to start afresh in a new level: the rows, the snake, the score, the apple, and “next”. The last is the one that everybody forgets.</source>
        <translation>问问新的一关有哪些东西要重新开始：字符行、蛇、得分、苹果，还有“next”。最后这个大家都容易忘。</translation>
    </message>
    <message>
        <source>A loop in a loop can search a grid.</source>
        <translation>循环里套循环，就能搜遍方格。</translation>
    </message>
    <message>
        <source>Let the class guess where the head comes out, before you show it. Ask why the body needs no code at all.</source>
        <translation>演示之前，先让全班猜猜蛇头会从哪里出来。再问问为什么身体一点代码都不用写。</translation>
    </message>
    <message>
        <source>The timer does not pause with the game.</source>
        <translation>游戏暂停了，计时器却不停。</translation>
    </message>
    <message>
        <source>Do the card&apos;s challenge first, in front of the class, and let the snake race. Ask why it did, and by how much “next” is late.</source>
        <translation>先当着全班做卡片上的挑战，让蛇猛冲一次。问问它为什么会这样，“next”落后了多少。</translation>
    </message>
    <message>
        <source>A place on the screen can become a cell.</source>
        <translation>屏幕上的位置可以换算成格子。</translation>
    </message>
    <message>
        <source>Work out one click together. Afterwards, collect the pupils&apos; levels in Snake Garden, and let the Doctor check them.</source>
        <translation>一起算一次点击的位置。之后用 Snake Garden 收集学生的关卡，让医生检查。</translation>
    </message>
    <message>
        <source>In a fair game, nobody moves first.</source>
        <translation>公平的游戏里，谁也不先走。</translation>
    </message>
    <message>
        <source>Stand two pupils one step from the same chair, and let them move in turn. Who always gets it? Now both point first, the class judges, and only then do they move. Let pupils build in pairs. If time is short, hand out this step&apos;s file and do the last question.</source>
        <translation>请两名学生站在离同一把椅子一步远的地方，轮流行动。总是谁坐到椅子？再改成两人先指方向，全班判断，然后才一起动。让学生两人一组来做。如果时间不够，就把本步骤的文件发下去，做最后一道练习题。</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged: a cell is out of place or its text is missing.</source>
        <translation>电子表格已损坏：有单元格位置不对，或其中的文本丢失。</translation>
    </message>
    <message>
        <source>A row was typed as one long number, and a spreadsheet keeps only 15 digits of a number. Check the last column.</source>
        <translation>有一行被输入成了一个很长的数，而电子表格只保留 15 位数字。请检查最后一列。</translation>
    </message>
    <message>
        <source>The spreadsheet has more than the limit of 2,000,000 texts.</source>
        <translation>电子表格中的文本超过 2,000,000 条的上限。</translation>
    </message>
    <message>
        <source>The document is damaged: its part &quot;%1&quot; is missing.</source>
        <translation>文档已损坏：缺少“%1”部分。</translation>
    </message>
    <message>
        <source>AutoFormat may have turned rows of # into lines across the page. Type them again with AutoFormat off, or press Ctrl+Z each time that it happens.</source>
        <translation>“自动套用格式”可能把成行的 # 变成了横线。请关闭该功能后重新输入，或者每次出现时按 Ctrl+Z。</translation>
    </message>
    <message>
        <source>AutoFormat had turned rows of # into lines across the page. They were read as rows of walls.</source>
        <translation>“自动套用格式”把成行的 # 变成了横线，已将它们读作整行的墙。</translation>
    </message>
    <message>
        <source>A sheet or table is only coloured in. Colours are not read, so it was left out.</source>
        <translation>有一张工作表或表格只涂了颜色。颜色不会被读取，因此已略过。</translation>
    </message>
    <message>
        <source>Slide %1 is hidden, so it was left out.</source>
        <translation>第 %1 张幻灯片是隐藏的，已略过。</translation>
    </message>
    <message>
        <source>The document&apos;s text is larger than the limit of 64 MiB.</source>
        <translation>文档的文本超过 64 MiB 的上限。</translation>
    </message>
    <message>
        <source>Some cells are merged. A merged cell&apos;s letter counts only for its first cell.</source>
        <translation>有些单元格是合并的。合并单元格里的字符只算在它的第一格。</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; is hidden, so it was left out.</source>
        <translation>工作表“%1”是隐藏的，已略过。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is missing.</source>
        <translation>%1：缺少“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; must be text within the limit of %n characters, not %3.</source>
        <translation>
            <numerusform>%1：“%2”必须是不超过 %n 个字符的文本，不能是 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole number from %4 to %5, not %3.</source>
        <translation>%1：“%2”必须是 %4 到 %5 之间的整数，不能是 %3。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be true or false, not %3.</source>
        <translation>%1：“%2”必须是 true 或 false，不能是 %3。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a cell from [1, 1] to [96, 72], not %3.</source>
        <translation>%1：“%2”必须是 [1, 1] 到 [96, 72] 之间的格子，不能是 %3。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be keys and values between { and }, not %3.</source>
        <translation>%1：“%2”必须是写在 { 和 } 之间的键和值，不能是 %3。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be one of %4, not %3.</source>
        <translation>%1：“%2”必须是 %4 之一，不能是 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n keys are unknown. These are the first.</source>
        <translation>
            <numerusform>%1：有 %n 个无法识别的键，这里只列出前几个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the key %2 is unknown, and will not be saved.</source>
        <translation>%1：无法识别键 %2，它不会被保存。</translation>
    </message>
    <message>
        <source>The file has more than the limit of 2,500,000 values.</source>
        <translation>文件中的值超过 2,500,000 个的上限。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of rows in quotes, not %3.</source>
        <translation>%1：“%2”必须是由带引号的字符行组成的列表，不能是 %3。</translation>
    </message>
    <message>
        <source>%1, &quot;rows&quot;: %2</source>
        <translation>%1，“rows”：%2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be &quot;%4&quot;, not %3.</source>
        <translation>%1：“%2”必须是“%4”，不能是 %3。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of levels, each between { and }, not %3.</source>
        <translation>%1：“%2”必须是关卡列表，每一关写在 { 和 } 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>%1, &quot;second_start&quot;</source>
        <translation>%1，“second_start”</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at least one level, not %3.</source>
        <translation>%1：“%2”必须是至少有一个关卡的列表，不能是 %3。</translation>
    </message>
    <message>
        <source>The pack would be larger than the limit of 64 MiB. Split it in two.</source>
        <translation>关卡包将超过 64 MiB 的上限。请把它拆成两个。</translation>
    </message>
    <message>
        <source>&amp;Starter Pack</source>
        <translation>入门关卡包(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Walled Gardens</source>
        <translation>围墙花园(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Portals</source>
        <translation>传送门(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>挑战(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Two Snakes</source>
        <translation>两条蛇(&amp;T)</translation>
    </message>
    <message>
        <source>There are no pages to print.</source>
        <translation>没有可打印的页面。</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is switched on.</source>
        <translation>打印机没有接收这些页面。请确认它已开机。</translation>
    </message>
    <message>
        <source>Page %1 could not be made.</source>
        <translation>无法生成第 %1 页。</translation>
    </message>
    <message>
        <source>The pages show boxes for letters that no font on this computer has: %1</source>
        <translation>这台电脑的字体都不包含以下字符，页面上会显示为方框：%1</translation>
    </message>
    <message>
        <source>The pages need a font, and none is installed. Install one, such as DejaVu.</source>
        <translation>生成页面需要字体，但没有安装任何字体。请安装一种，例如 DejaVu。</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>The picture could not be made: out of memory.</source>
        <translation>无法生成图片：内存不足。</translation>
    </message>
    <message>
        <source>The cells on line %1 are not laid out in rows. Start a new line after each row.</source>
        <translation>程序第 %1 行的格子没有分行排列。请在关卡的每一行之后换行。</translation>
    </message>
    <message>
        <source>The rows were read as they are written. On line %1, the program hands them to &quot;%2&quot;, which might change them.</source>
        <translation>字符行已按原样读取。程序在第 %1 行把它们交给了“%2”，它们可能会被改动。</translation>
    </message>
    <message>
        <source>A statement in the program has more than the limit of 2,000,000 values.</source>
        <translation>程序中有一条语句的值超过 2,000,000 个的上限。</translation>
    </message>
    <message>
        <source>The bracket on line %1 is never closed, so rows may be missing.</source>
        <translation>程序第 %1 行的括号没有闭合，可能缺少字符行。</translation>
    </message>
    <message>
        <source>Line %1 works rows out while the program runs, and Snake Garden never runs a program. Write each row out in full, as in &quot;#......#&quot;.</source>
        <translation>程序第 %1 行要在运行时才算出字符行，而 Snake Garden 从不运行程序。请把每一行完整写出来，例如 &quot;#......#&quot;。</translation>
    </message>
    <message>
        <source>Line %1 has a cell that is not one letter or one whole number. A comma may be missing.</source>
        <translation>程序第 %1 行有一格不是单个字符或整数。可能少了逗号。</translation>
    </message>
    <message>
        <source>Line %1 changes the rows while the program runs, and Snake Garden never runs a program. Make the change in the rows themselves.</source>
        <translation>程序第 %1 行会在运行时改动字符行，而 Snake Garden 从不运行程序。请直接在字符行里修改。</translation>
    </message>
    <message>
        <source>Line %1 may change the rows while the program runs. They were read as they are written.</source>
        <translation>程序第 %1 行可能会在运行时改动字符行。已按原样读取。</translation>
    </message>
    <message>
        <source>The text around the pack was left out.</source>
        <translation>已略过关卡包前后的文本。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 64 MiB.</source>
        <translation>文件超过 64 MiB 的上限。</translation>
    </message>
    <message>
        <source>The rows that line %1 works out as the program runs were left out.</source>
        <translation>已略过程序第 %1 行在运行时才算出的字符行。</translation>
    </message>
    <message>
        <source>%1 These rows were left out.</source>
        <translation>%1已略过这些字符行。</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it is too small beside the level.</source>
        <translation>已略过文件第 %3 行的 %1×%2 方格：与关卡相比，它太小了。</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it has other letters than the level.</source>
        <translation>已略过文件第 %3 行的 %1×%2 方格：它用的字符与关卡不同。</translation>
    </message>
    <message>
        <source>Line %1 looks like a row, but is not part of a level.</source>
        <translation>文件第 %1 行看起来像字符行，但不属于任何关卡。</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in no list or string.</source>
        <translation>已略过从文件第 %1 行开始的字符行：它们不在任何列表或字符串中。</translation>
    </message>
    <message>
        <source>The only level in this program is commented out, from line %1 on.</source>
        <translation>这个程序里唯一的关卡从第 %1 行起被注释掉了。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>Blue: arrows</source>
        <translation>蓝蛇：方向键</translation>
    </message>
    <message>
        <source>Orange: W A S D</source>
        <translation>橙蛇：W A S D</translation>
    </message>
    <message>
        <source>Go Again (Space)</source>
        <translation>再来一局（空格）</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>重新开始…</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>下一关（回车）</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>开始（空格）</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>准备好了吗？</translation>
    </message>
    <message>
        <source>Each of you presses a key to set off.</source>
        <translation>两人各按一个键就出发。</translation>
    </message>
    <message>
        <source>Ready, %1?</source>
        <translation>%1，准备好了吗？</translation>
    </message>
    <message>
        <source>Press one of your keys to set off.</source>
        <translation>按一个你的键就出发。</translation>
    </message>
    <message>
        <source>Next level!</source>
        <translation>下一关！</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>第 %1 关！</translation>
    </message>
    <message>
        <source>Click the green flag.</source>
        <translation>点击绿旗。</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>按方向键出发。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>按 P 或空格键继续。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>全部通关！</translation>
    </message>
    <message>
        <source>Play Again (Space)</source>
        <translation>再玩一次（空格）</translation>
    </message>
    <message>
        <source>Try Again (Space)</source>
        <translation>再试一次（空格）</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <translation>%1先达到目标。</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <translation>较长的蛇获胜。</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>花园满了。</translation>
    </message>
    <message>
        <source>Level %1: A second snake needs both &quot;column2&quot; and &quot;row2&quot;, so it was left out.</source>
        <translation>第 %1 关：第二条蛇需要同时有“column2”和“row2”，因此已略过它。</translation>
    </message>
    <message>
        <source>The project&apos;s levels are not numbered 1, 2, 3, so they were read from the top down.</source>
        <translation>作品中的关卡没有按 1、2、3 编号，已从上到下读取。</translation>
    </message>
    <message>
        <source>under &quot;when green flag clicked&quot;</source>
        <translation>在“当绿旗被点击”下面</translation>
    </message>
    <message>
        <source>under &quot;when I receive %1&quot;</source>
        <translation>在“当接收到 %1”下面</translation>
    </message>
    <message>
        <source>under &quot;when %1 key pressed&quot;</source>
        <translation>在“当按下 %1 键”下面</translation>
    </message>
    <message>
        <source>under &quot;define %1&quot;</source>
        <translation>在“定义 %1”下面</translation>
    </message>
    <message>
        <source>under a &quot;when&quot; block</source>
        <translation>在一块“当……”积木下面</translation>
    </message>
    <message>
        <source>lying loose</source>
        <translation>单独放着</translation>
    </message>
    <message>
        <source>inside &quot;if %1&quot;</source>
        <translation>在“如果 %1”里面</translation>
    </message>
    <message>
        <source>in the &quot;else&quot; of &quot;if %1&quot;</source>
        <translation>在“如果 %1”的“否则”里面</translation>
    </message>
    <message>
        <source>on the stage</source>
        <translation>在舞台中</translation>
    </message>
    <message>
        <source>in the sprite &quot;%1&quot;</source>
        <translation>在角色“%1”中</translation>
    </message>
    <message>
        <source>This is not a Scratch project. In Scratch, choose File &gt; Save to your computer.</source>
        <translation>这不是 Scratch 作品。请在 Scratch 中选择“文件 &gt; 保存到电脑”。</translation>
    </message>
    <message>
        <source>This is not a Scratch project: there is no project.json in it.</source>
        <translation>这不是 Scratch 作品：其中没有 project.json。</translation>
    </message>
    <message>
        <source>This level is %1×%2. Check that the project&apos;s scripts do not expect 16×12.</source>
        <translation>这一关是 %1×%2。请确认作品的脚本不是只适用于 16×12。</translation>
    </message>
    <message>
        <source>The project&apos;s scripts may not know gravel or the portals P, Q and R.</source>
        <translation>作品的脚本可能不认识石子地和传送门 P、Q、R。</translation>
    </message>
    <message>
        <source>Only the rows went in. The project keeps its own start and rules.</source>
        <translation>只放入了字符行。作品仍用自己的起点和规则。</translation>
    </message>
    <message>
        <source>This level is for two, and its second snake did not go in. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>这是双人关卡，第二条蛇没有放入。想要两条蛇的游戏，请把关卡包导出为新的 Scratch 作品。</translation>
    </message>
    <message>
        <source>This project has no list called &quot;%1&quot;. Make one in Scratch, or export the pack as a new Scratch project.</source>
        <translation>这个作品没有名为“%1”的列表。请在 Scratch 中建立一个，或把关卡包导出为新的 Scratch 作品。</translation>
    </message>
    <message>
        <source>This game has no scripts for a second snake, so Blue will play the level alone. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>这个游戏没有第二条蛇的脚本，所以这一关只有蓝蛇。想要两条蛇的游戏，请把关卡包导出为新的 Scratch 作品。</translation>
    </message>
    <message>
        <source>A script in the project changes the list &quot;%1&quot; in its own way, so it may replace these rows when the game starts.</source>
        <translation>作品中有脚本会按自己的方式修改列表“%1”，游戏开始时可能会换掉这些字符行。</translation>
    </message>
    <message numerus="yes">
        <source>The list &quot;%1&quot; is filled in %n places. Choose one:</source>
        <translation>
            <numerusform>有 %n 处在填写列表“%1”。请选择一处：</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the rows of a level.</source>
        <translation>“%1”里是一个关卡的字符行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>“%1”是空的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other things, which the rows would replace.</source>
        <translation>“%1”里有别的内容，会被字符行替换。</translation>
    </message>
    <message>
        <source>There is no stack %1. Stacks that fill the list &quot;%2&quot;: %3.</source>
        <translation>没有第 %1 组积木。填写列表“%2”的积木共有 %3 组。</translation>
    </message>
    <message>
        <source>The &quot;add&quot; blocks %1</source>
        <translation>“将……加入……”积木（%1）</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;</source>
        <translation>列表“%1”</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;, under &quot;%2&quot;</source>
        <translation>列表“%1”中“%2”下面的部分</translation>
    </message>
    <message>
        <source>The rows in the list &quot;level&quot; differ from the game&apos;s own levels, so they were read as one more level, after those.</source>
        <translation>列表“level”里的字符行与游戏自带的关卡不同，已作为另一关排在最后。</translation>
    </message>
    <message>
        <source>%1: Scratch shows only the first 330 letters of a name and its hint.</source>
        <translation>%1：名称连同提示，Scratch 只显示前 330 个字符。</translation>
    </message>
    <message>
        <source>%1: Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>%1：Scratch 每秒最多走 30 步，所以蛇在 Scratch 里会慢一些。</translation>
    </message>
    <message>
        <source>These levels need more than the 200,000 lines that a Scratch list holds. Split the pack.</source>
        <translation>Scratch 列表最多容纳 200,000 行，装不下这些关卡。请拆分关卡包。</translation>
    </message>
    <message>
        <source>This project is past the 5 MB that the Scratch website can save. It still opens and plays; to share it there, split the pack.</source>
        <translation>这个作品超过了 Scratch 网站能保存的 5 MB。它仍能打开和运行；如果要在网站上分享，请拆分关卡包。</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>写给%1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>老师的话</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>There is no level in this file: it is not plain text, nor a kind of file that Snake Garden reads.</source>
        <translation>这个文件里没有关卡：它不是纯文本，也不是 Snake Garden 能读取的文件类型。</translation>
    </message>
    <message>
        <source>The rows are of different lengths, so the short ones were padded with grass.</source>
        <translation>各行长短不一，较短的行已用草地补齐。</translation>
    </message>
    <message>
        <source>Each 0 was read as grass and each 1 as a wall.</source>
        <translation>已将 0 读作草地，1 读作墙。</translation>
    </message>
    <message>
        <source>The two zeros were read as the portal letter O.</source>
        <translation>已将两个数字 0 读作传送门字母 O。</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the level, so it is all grass.</source>
        <translation>关卡中没有表示墙的字符“%1”，所以全是草地。</translation>
    </message>
    <message>
        <source>Small letters were read as the portals O, P, Q and R.</source>
        <translation>已将小写字母读作传送门 O、P、Q、R。</translation>
    </message>
    <message>
        <source>Each … was read as three dots.</source>
        <translation>已将每个 … 读作三个点。</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a run of dots collapsed into one …, so the row has only %3 of its %4 letters. Type the dots again with AutoCorrect off.</source>
        <translation>第 %1 行第 %2 列处，连续的点被合成了一个 …，所以这一行应有 %4 个字符，却只有 %3 个。请关闭“自动更正”后重新输入这些点。</translation>
    </message>
    <message numerus="yes">
        <source>A level has 12 rows of 16 letters, but this one has %n rows of %1.</source>
        <translation>
            <numerusform>关卡应有 12 行，每行 16 个字符，但这一关有 %n 行，每行 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet may be cropped to its used cells: type a dot in each corner that is grass.</source>
        <translation>工作表可能只保留了用到的单元格：请在每个是草地的角上输入一个英文句点（.）。</translation>
    </message>
    <message>
        <source>Rows are missing.</source>
        <translation>行数不够。</translation>
    </message>
    <message>
        <source>It has extra rows.</source>
        <translation>行数多了。</translation>
    </message>
    <message>
        <source>The empty cells along an edge were read as grass, not as a margin.</source>
        <translation>已将边上的空单元格读作草地，而不是留白。</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were taken as the level, and the other lines left out.</source>
        <translation>已将文件第 %1 至 %2 行作为关卡，略过了其余各行。</translation>
    </message>
    <message>
        <source>The lines between the grids were left out.</source>
        <translation>已略过各方格之间的行。</translation>
    </message>
    <message>
        <source>The empty rows around the level were left out.</source>
        <translation>已略过关卡前后的空行。</translation>
    </message>
    <message>
        <source>Line %1 was not taken as a row of the level.</source>
        <translation>文件第 %1 行没有算作关卡的一行。</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>an invisible character (U+%1)</source>
        <translation>不可见字符（U+%1）</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too short: it has %2 of its %n letters.</source>
        <translation>
            <numerusform>第 %1 行太短：应有 %n 个字符，只有 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too long: it has %n letters, not %2.</source>
        <translation>
            <numerusform>第 %1 行太长：应有 %2 个字符，却有 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is %1×%2, outside the limit of 4×4 to 96×72.</source>
        <translation>场地是 %1×%2，不在 4×4 到 96×72 的范围内。</translation>
    </message>
    <message>
        <source>The board is larger than the limit of 96×72.</source>
        <translation>场地超过 96×72 的上限。</translation>
    </message>
    <message>
        <source>A layer of the map is damaged: it does not have one tile for each cell.</source>
        <translation>地图有一个图层已损坏：图块与格子没有一一对应。</translation>
    </message>
    <message>
        <source>There is no level in this map: it has no visible layer of tiles.</source>
        <translation>这张地图里没有关卡：它没有可见的图块层。</translation>
    </message>
    <message>
        <source>The map has more than the limit of 1,000 layers, tilesets and properties.</source>
        <translation>地图的图层、图块集和属性超过 1,000 个的上限。</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>空白格子</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>Row %1, column %2 has tile %3, which has no meaning here. A tileset&apos;s first three tiles are grass, wall and portal O.</source>
        <translation>第 %1 行第 %2 列是图块 %3，它在这里没有含义。图块集的前三个图块依次是草地、墙和传送门 O。</translation>
    </message>
    <message>
        <source>The map has several layers, so each cell was read from its topmost tile.</source>
        <translation>地图有多个图层，每一格都按最上层的图块读取。</translation>
    </message>
    <message>
        <source>Hidden layers, and layers of objects or pictures, were left out.</source>
        <translation>已略过隐藏的图层，以及对象层和图像层。</translation>
    </message>
    <message>
        <source>This map has a tileset of its own. Its first three tiles were read as grass, wall and portal O.</source>
        <translation>这张地图有自己的图块集。已将前三个图块读作草地、墙和传送门 O。</translation>
    </message>
    <message>
        <source>A map cannot hold the control characters in &quot;%1&quot;, so they are left out.</source>
        <translation>地图无法保存“%1”中的控制字符，已将它们略去。</translation>
    </message>
    <message>
        <source>The archive has more than the limit of 20,000 entries.</source>
        <translation>压缩包中的条目超过 20,000 个的上限。</translation>
    </message>
    <message>
        <source>The archive could not be made: %1.</source>
        <translation>无法生成压缩包：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 256 MiB.</source>
        <translation>文件超过 256 MiB 的上限。</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1.</source>
        <translation>无法解压：%1。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of 64 MiB.</source>
        <translation>它解压后超过 64 MiB 的上限。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of 256 MiB.</source>
        <translation>压缩包解压后超过 256 MiB 的上限。</translation>
    </message>
    <message>
        <source>The archive could not be made: out of memory.</source>
        <translation>无法生成压缩包：内存不足。</translation>
    </message>
    <message>
        <source>The archive would be larger than the limit of 256 MiB. Split the pack.</source>
        <translation>压缩包将超过 256 MiB 的上限。请拆分关卡包。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>It could not be written: a folder has that name.</source>
        <translation>无法写入：已有同名文件夹。</translation>
    </message>
    <message>
        <source>It could not be written: it is not an ordinary file.</source>
        <translation>无法写入：它不是普通文件。</translation>
    </message>
    <message>
        <source>It could not be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>It could not be written: %1. Another program may have it open. Close it there, and try again.</source>
        <translation>无法写入：%1。可能有别的程序正打开着它。请在那里关闭后重试。</translation>
    </message>
    <message>
        <source>The folder could not be made. A file may be in its way, or its place is read-only.</source>
        <translation>无法创建文件夹。可能已有同名文件，或该位置是只读的。</translation>
    </message>
    <message>
        <source>It has entities or attributes that no level needs.</source>
        <translation>它含有关卡用不到的实体或属性。</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>嵌套层数太多。</translation>
    </message>
    <message>
        <source>The file is damaged near line %1 of its XML: %2</source>
        <translation>文件在其 XML 的第 %1 行附近损坏：%2</translation>
    </message>
    <message>
        <source>Wait in a loop</source>
        <translation>在循环中等待</translation>
    </message>
    <message>
        <source>Timer, pause not corrected</source>
        <translation>计时器，不修正暂停</translation>
    </message>
    <message>
        <source>Timer, pause corrected</source>
        <translation>计时器，修正暂停</translation>
    </message>
    <message>
        <source>This clock is faulty on purpose. Play, and see what goes wrong.</source>
        <translation>这个时钟故意留了毛病。玩一玩，看看哪里不对。</translation>
    </message>
    <message>
        <source>Play, and watch each tick against the beat.</source>
        <translation>玩一玩，看看每一步是否合上节拍。</translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by, and then the game was over.</source>
        <translation>
            <numerusform>一口气冲了 %n 步，然后游戏就结束了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by after a pause of %1 seconds.</source>
        <translation>
            <numerusform>暂停 %1 秒后，一口气冲了 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has drifted %1 seconds behind the beat.</source>
        <translation>游戏已经比节拍慢了 %1 秒。</translation>
    </message>
    <message>
        <source>No ticks raced by after a pause of %1 seconds.</source>
        <translation>暂停 %1 秒后，没有多冲一步。</translation>
    </message>
    <message>
        <source>The ticks kept to the beat.</source>
        <translation>每一步都合上了节拍。</translation>
    </message>
    <message>
        <source>The timer runs on. What will happen when you resume?</source>
        <translation>计时器还在走。继续游戏时会怎样？</translation>
    </message>
    <message>
        <source>The ticks keep to the beat. Now try a pause.</source>
        <translation>每一步都合着节拍。现在试试暂停。</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2, and from %3 to %4.</source>
        <translation>在它的传送门积木中，把列和行从 %1 改为 %2，从 %3 改为 %4。</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2.</source>
        <translation>在它的传送门积木中，把列和行从 %1 改为 %2。</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game would send these portals to the wrong place, unless it comes from the lesson kit.</source>
        <translation>学生自编的游戏会让这些传送门通向错误的位置，除非它是按教学套件编的。</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the portal %1 at %2.</source>
        <translation>在这一关，学生自编的游戏可能把苹果放在草地以外，比如%2的传送门 %1 上。</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the wall at %1.</source>
        <translation>在这一关，学生自编的游戏可能把苹果放在草地以外，比如%1的墙上。</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the gravel at %1.</source>
        <translation>在这一关，学生自编的游戏可能把苹果放在草地以外，比如%1的石子地上。</translation>
    </message>
    <message numerus="yes">
        <source>No safe way round the garden was found for a snake that grows to %n cells.</source>
        <translation>
            <numerusform>蛇会长到 %n 格，没有找到能让它安全绕行花园的路线。</numerusform>
        </translation>
    </message>
    <message>
        <source>With no key pressed, the snake at %1 crashes within a second.</source>
        <translation>如果不按键，%1的蛇一秒之内就会撞上。</translation>
    </message>
    <message>
        <source>With no key pressed, %1 crashes within a second.</source>
        <translation>如果不按键，%1一秒之内就会撞上。</translation>
    </message>
    <message>
        <source>With no key pressed, both snakes crash within a second.</source>
        <translation>如果不按键，两条蛇一秒之内都会撞上。</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>还不能玩</translation>
    </message>
    <message>
        <source>Alone, each snake can always win</source>
        <translation>单独玩时，每条蛇都总能通关</translation>
    </message>
    <message>
        <source>Can always be won</source>
        <translation>总能通关</translation>
    </message>
    <message>
        <source>Even alone, a snake cannot always win</source>
        <translation>即使单独玩，也有蛇不一定能通关</translation>
    </message>
    <message>
        <source>Cannot always be won</source>
        <translation>有时无法通关</translation>
    </message>
    <message>
        <source>Not sure each snake alone can always win</source>
        <translation>不确定每条蛇单独玩是否总能通关</translation>
    </message>
    <message>
        <source>Not sure it can always be won</source>
        <translation>不确定是否总能通关</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Uneven</source>
        <translation>不均衡</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>Unfair</source>
        <translation>不公平</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>There is no loop, so the snake can never turn back. %1</source>
        <translation>没有环路，所以蛇永远无法折返。%1</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out on a wall.</source>
        <translation>向%1进入%2的传送门，出来会撞墙。</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out over the edge.</source>
        <translation>向%1进入%2的传送门，出来会越过边缘。</translation>
    </message>
    <message>
        <source>The starts look uneven: %1 wins about %2 in 100 simulated rounds. This is an estimate.</source>
        <translation>双方起点看起来不均衡：模拟 100 局，%1约赢 %2 局。这是估计值。</translation>
    </message>
    <message>
        <source>The edge at %1 looks open, but going %2 there hits a wall on the other side.</source>
        <translation>%1处的边缘看似畅通，但从那里向%2走会撞上对面的墙。</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only portal O, not the portal %1 at %2.</source>
        <translation>学生自编的游戏只认识传送门 O，不认识%2的传送门 %1。</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only boards of 16 × 12, and this one is %1 × %2.</source>
        <translation>学生自编的游戏只支持 16 × 12 的场地，而这个场地是 %1 × %2。</translation>
    </message>
    <message numerus="yes">
        <source>(And %n more like it.)</source>
        <translation>
            <numerusform>（还有 %n 处类似情况。）</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>轻松</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>有点难</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>超难</translation>
    </message>
    <message>
        <source>Difficulty %1 of 5 (%2), estimated from a simulated beginner.</source>
        <translation>难度 %1 级（%2），最高 5 级，根据模拟的新手估计。</translation>
    </message>
    <message>
        <source>The starts are proved even: a half turn of the garden swaps them.</source>
        <translation>已证明双方起点均衡：把花园旋转半圈，两个起点正好互换。</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from left to right swaps them.</source>
        <translation>已证明双方起点均衡：左右翻转后，两个起点正好互换。</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from top to bottom swaps them.</source>
        <translation>已证明双方起点均衡：上下翻转后，两个起点正好互换。</translation>
    </message>
    <message>
        <source>The starts look even: Blue wins about %1 in 100 simulated rounds. This is an estimate.</source>
        <translation>双方起点看起来均衡：模拟 100 局，蓝蛇约赢 %1 局。这是估计值。</translation>
    </message>
    <message>
        <source>In every level with walls, portals or gravel inside, your pupils&apos; own game can drop an apple off the grass, unless it comes from the lesson kit.</source>
        <translation>只要关卡内部有墙、传送门或石子地，学生自编的游戏就可能把苹果放在草地以外，除非它是按教学套件编的。</translation>
    </message>
    <message>
        <source>In Scratch, these blocks roll again until the apple is on grass:</source>
        <translation>在 Scratch 中，这些积木会反复随机选位置，直到苹果落在草地上：</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>A snake&apos;s name. In other sentences it is always the subject.</extracomment>
        <translation>蓝蛇</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙蛇</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1撞墙了。</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <translation>%1撞到边缘了。</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <translation>%1撞到自己的尾巴了。</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <translation>两条蛇迎头相撞。</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <translation>蓝蛇撞上了橙蛇。</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <translation>橙蛇撞上了蓝蛇。</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <translation>蓝蛇赢了 %1 局，橙蛇赢了 %2 局。</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n walls.</source>
        <translation>
            <numerusform>去掉 %n 块墙。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n walls.</source>
        <translation>
            <numerusform>添加 %n 块墙。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covers %n cells of grass.</source>
        <translation>
            <numerusform>盖住 %n 格草地。</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at %1, heading %2.</source>
        <translation>从%1出发，朝%2。</translation>
    </message>
    <message>
        <source>Changes no tiles.</source>
        <translation>不改动图块。</translation>
    </message>
    <message numerus="yes">
        <source>Makes it %n cells long.</source>
        <translation>
            <numerusform>把蛇改为 %n 格长。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts it at %1.</source>
        <translation>放在%1。</translation>
    </message>
    <message>
        <source>Takes away the one at %1.</source>
        <translation>去掉%1的那一个。</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n portals.</source>
        <translation>
            <numerusform>去掉 %n 个传送门。</numerusform>
        </translation>
    </message>
    <message>
        <source>No way was found for this goal.</source>
        <translation>没有找到能达到这个目标的办法。</translation>
    </message>
    <message>
        <source>It would not be enough.</source>
        <translation>这样做还不够。</translation>
    </message>
    <message numerus="yes">
        <source>It would cover %1 of the %n cells of grass.</source>
        <translation>
            <numerusform>会盖住 %n 格草地中的 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>You could lower the goal to %1: then it can always be won.</source>
        <translation>可以把目标降到 %1，这样就总能通关。</translation>
    </message>
    <message>
        <source>You could open a way and lower the goal to %1: then it can always be won.</source>
        <translation>可以开一条路，并把目标降到 %1，这样就总能通关。</translation>
    </message>
    <message>
        <source>Open a Way, Mirrored</source>
        <translation>对称开路</translation>
    </message>
    <message>
        <source>Open a Way</source>
        <translation>开一条路</translation>
    </message>
    <message>
        <source>Fill with Wall, Mirrored</source>
        <translation>对称填墙</translation>
    </message>
    <message>
        <source>Fill with Wall</source>
        <translation>用墙填上</translation>
    </message>
    <message>
        <source>Lay Gravel</source>
        <translation>铺上石子</translation>
    </message>
    <message>
        <source>Move the Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move Both</source>
        <translation>两条都移动</translation>
    </message>
    <message>
        <source>Move Blue</source>
        <translation>移动蓝蛇</translation>
    </message>
    <message>
        <source>Move Orange</source>
        <translation>移动橙蛇</translation>
    </message>
    <message>
        <source>Make It Even</source>
        <translation>调整均衡</translation>
    </message>
    <message>
        <source>Set Goal to %1</source>
        <translation>目标设为 %1</translation>
    </message>
    <message>
        <source>Open a Way, Goal %1</source>
        <translation>开路，目标设为 %1</translation>
    </message>
    <message>
        <source>Shorten the Snake</source>
        <translation>把蛇缩短</translation>
    </message>
    <message>
        <source>Place Its Partner</source>
        <translation>放置另一个</translation>
    </message>
    <message>
        <source>Remove the Portal</source>
        <translation>移除传送门</translation>
    </message>
    <message>
        <source>Remove the Portals</source>
        <translation>移除这些传送门</translation>
    </message>
    <message>
        <source>Gives both snakes room.</source>
        <translation>给两条蛇都留出空间。</translation>
    </message>
    <message>
        <source>Moves the start.</source>
        <translation>会移动起点。</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game ignores it.</source>
        <translation>学生自编的游戏不理会它。</translation>
    </message>
    <message>
        <source>Moves the start to %1, heading %2.</source>
        <translation>把起点移到%1，朝%2。</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game must roll again until an apple is on grass.</source>
        <translation>学生自编的游戏必须反复随机选位置，直到苹果落在草地上。</translation>
    </message>
    <message>
        <source>%1 would start at %2, heading %3.</source>
        <translation>%1将从%2出发，朝%3。</translation>
    </message>
    <message>
        <source>It would be as long as Blue.</source>
        <translation>它将和蓝蛇一样长。</translation>
    </message>
    <message>
        <source>The cells, as column and row: %1.</source>
        <translation>涉及的格子（列，行）：%1。</translation>
    </message>
    <message>
        <source>The starts look uneven, and no even place was found for Orange. Try a mirrored garden.</source>
        <translation>双方起点看起来不均衡，也没有为橙蛇找到均衡的位置。试试对称的花园。</translation>
    </message>
    <message>
        <source>The snake crashes within a second, and no better start was found. Try a slower speed.</source>
        <translation>蛇一秒之内就会撞上，也没有找到更好的起点。试试放慢速度。</translation>
    </message>
    <message>
        <source>No doors, walls or gravel were found that make it fair and leave enough grass.</source>
        <translation>无论开路、加墙还是铺石子，都没找到既公平又留有足够草地的办法。</translation>
    </message>
    <message>
        <source>%1 would make it fair.</source>
        <extracomment>%1 is the name of another fix&apos;s button.</extracomment>
        <translation>用“%1”可以让它变得公平。</translation>
    </message>
    <message>
        <source>You could give the snake a wide loop of grass to go round.</source>
        <translation>可以给蛇留一圈宽阔的草地，让它绕行。</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <extracomment>A place. It stands for %1 in sentences such as &quot;Put a wall at %1.&quot;</extracomment>
        <translation>第 %1 列第 %2 行</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>gravel</source>
        <translation>石子地</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>传送门 %1</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; %4 starts here, heading %5</source>
        <translation>第 %1 列第 %2 行：%3；%4从这里出发，朝%5</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; the snake starts here, heading %4</source>
        <translation>第 %1 列第 %2 行：%3；蛇从这里出发，朝%4</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>第 %1 列第 %2 行：%3</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>This and the next three are ways of going. They stand for %2 in &quot;The snake starts at %1, heading %2.&quot;</extracomment>
        <translation>右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <translation>老鼠 %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <translation>苹果 %1</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2.</source>
        <translation>蛇从%1出发，朝%2。</translation>
    </message>
    <message>
        <source>%1 starts at %2, heading %3.</source>
        <translation>%1从%2出发，朝%3。</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>Keep %1 last in the four sentences on what was eaten: Scratch puts its number after the words.</extracomment>
        <translation>吃到的苹果：%1。</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <translation>吃到的苹果和老鼠：%1。</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <translation>吃到的老鼠：%1。</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <translation>撞墙了！</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <translation>撞到边缘了！</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <translation>撞到自己的尾巴了！</translation>
    </message>
    <message>
        <source>Head-on!</source>
        <translation>迎头相撞！</translation>
    </message>
    <message>
        <source>Hit the other snake!</source>
        <translation>撞到另一条蛇了！</translation>
    </message>
    <message numerus="yes">
        <source>The snake at %1 is %n cells long, and this board has room for %2 in a line. Make it shorter.</source>
        <translation>
            <numerusform>%1的蛇有 %n 格长，而这个场地一条直线上只放得下 %2 格。请把它缩短。</numerusform>
        </translation>
    </message>
    <message>
        <source>Portal %1 at %2 is on its own. Now place its partner.</source>
        <translation>%2的传送门 %1 只有一个。请放置另一个。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n portals %1, the first at %2. Keep just two.</source>
        <translation>
            <numerusform>传送门 %1 有 %n 个，第一个在%2。请只保留两个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake at %1 does not fit on the board. Move or turn it.</source>
        <translation>%1的蛇超出了场地。请移动或转动它。</translation>
    </message>
    <message>
        <source>The snake starts on a portal at %1. Move one of them.</source>
        <translation>蛇的起点压在%1的传送门上。请移开其中一个。</translation>
    </message>
    <message>
        <source>The snake starts on a wall at %1. Move it, or erase the wall.</source>
        <translation>蛇的起点压在%1的墙上。请移动蛇，或擦掉墙。</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at %1. Move one of them.</source>
        <translation>两条蛇的起点在%1重叠了。请移开其中一条。</translation>
    </message>
    <message>
        <source>%1 cannot be played yet. %2</source>
        <translation>%1还不能玩。%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Level %1 &quot;%2&quot;</source>
        <translation>第 %1 关“%2”</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1，另外还有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no goal, so players reach the next level only by filling all the grass.</source>
        <translation>%1没有目标，玩家只有占满所有草地才能进入下一关。</translation>
    </message>
    <message>
        <source>There are more than the limit of 5,000 levels.</source>
        <translation>关卡超过 5,000 个的上限。</translation>
    </message>
    <message>
        <source>This computer has too little memory for that. Try it with fewer levels.</source>
        <translation>这台电脑的内存不够。请减少关卡后再试。</translation>
    </message>
    <message>
        <source>Your garden can always be won, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>你的花园总能通关，不过%1的蛇前面没多少空地，玩家得马上转弯。</translation>
    </message>
    <message>
        <source>Both snakes can get round your garden, but one of them seems to have the better start.</source>
        <translation>两条蛇都能在你的花园里绕行，不过其中一条的起点好像更占便宜。</translation>
    </message>
    <message>
        <source>Well done: both snakes can get round your garden, and neither has a much better start.</source>
        <translation>真棒！两条蛇都能在你的花园里绕行，谁的起点都没占多少便宜。</translation>
    </message>
    <message>
        <source>Well done: your garden can always be won, and its portals make a short cut from %1 to %2.</source>
        <translation>真棒！你的花园总能通关，传送门还开出了一条从%1到%2的近路。</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 just needs a partner.</source>
        <translation>你的花园马上就能玩了：只要给%1的传送门配上另一个就行。</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 has too many partners, and the snake would not know where to come out.</source>
        <translation>你的花园马上就能玩了：只是和%1的传送门配对的太多，蛇不知道该从哪里出来。</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the snake just needs room to start at %1.</source>
        <translation>你的花园马上就能玩了：只要在%1给蛇留出起步的地方就行。</translation>
    </message>
    <message>
        <source>Put a second portal on the grass, such as at %1.</source>
        <translation>在草地上再放一个传送门，比如放在%1。</translation>
    </message>
    <message>
        <source>Put a wall at %1.</source>
        <translation>在%1放一块墙。</translation>
    </message>
    <message numerus="yes">
        <source>Put walls in the %n yellow frames.</source>
        <translation>
            <numerusform>在 %n 个黄框里放上墙。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the portal at %1.</source>
        <translation>去掉%1的传送门。</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n portals in yellow frames.</source>
        <translation>
            <numerusform>去掉黄框里的 %n 个传送门。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the wall at %1.</source>
        <translation>去掉%1的墙。</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n walls in yellow frames.</source>
        <translation>
            <numerusform>去掉黄框里的 %n 块墙。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have made a snug corner at %1: once the snake has grown, it has no room to turn round on the stripes.</source>
        <translation>你在%1造了一个小角落：蛇变长以后，在斜纹那里就没地方掉头了。</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way past %1.</source>
        <translation>你出了一道真正的难题：连电脑都没找到安全经过%1的路。</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way round it for a long snake.</source>
        <translation>你出了一道真正的难题：连电脑都没找到能让长蛇安全绕行的路。</translation>
    </message>
    <message>
        <source>Give the snake more grass in front of its start.</source>
        <translation>在蛇的起点前面多留些草地。</translation>
    </message>
    <message>
        <source>Give the snake a wide loop of grass to go round.</source>
        <translation>给蛇留一圈宽阔的草地，让它能绕着走。</translation>
    </message>
    <message>
        <source>Start with a snake of length %1.</source>
        <translation>把蛇一开始的长度设为 %1。</translation>
    </message>
    <message>
        <source>Start the snake at %1, heading %2.</source>
        <translation>让蛇从%1出发，朝%2。</translation>
    </message>
    <message>
        <source>Set the goal to %1, so that the snake stays short enough.</source>
        <translation>把目标设为 %1，这样蛇就不会太长。</translation>
    </message>
    <message>
        <source>Build a room that the snake can reach only through a portal. Can it get out again?</source>
        <translation>造一个只能从传送门进去的房间。蛇还能出来吗？</translation>
    </message>
    <message>
        <source>Draw the first letter of your name in walls. Can the snake still get everywhere?</source>
        <translation>用墙画出你名字拼音的第一个字母。蛇还能走到每个地方吗？</translation>
    </message>
    <message>
        <source>Add a pair of portals. Can a friend still win?</source>
        <translation>加一对传送门。你的朋友还能通关吗？</translation>
    </message>
    <message>
        <source>Save your level again and hand in the new file. As plain text, it is 12 rows of 16 letters: a dot for grass, # for a wall, and O for a portal.</source>
        <translation>重新保存你的关卡，再交一次新文件。写成纯文本的话，它有 12 行，每行 16 个字符：英文句点（.）是草地，# 是墙，O 是传送门。</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Longer snake wins</source>
        <translation>较长的蛇获胜</translation>
    </message>
    <message>
        <source>If both crash</source>
        <translation>都撞上时</translation>
    </message>
    <message>
        <source>Change Who Wins</source>
        <translation>更改胜负规则</translation>
    </message>
    <message>
        <source>In seconds. A smaller time between moves makes a faster snake.</source>
        <translation>单位是秒。两步之间的时间越短，蛇就越快。</translation>
    </message>
    <message>
        <source>Score to win</source>
        <translation>通关得分</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <translation>从对面回来</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>撞上</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>到边缘时</translation>
    </message>
    <message>
        <source>Change Edges</source>
        <translation>更改边缘</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>更改速度</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/步</translation>
    </message>
    <message>
        <source> s faster</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最快速度</translation>
    </message>
    <message>
        <source>At its next move</source>
        <translation>走下一步时</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Snake turns</source>
        <translation>转弯时机</translation>
    </message>
    <message>
        <source>Change Turning</source>
        <translation>更改转弯时机</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>自动出发</translation>
    </message>
    <message>
        <source>At the first key</source>
        <translation>按键后出发</translation>
    </message>
    <message>
        <source>Snake sets off</source>
        <translation>出发方式</translation>
    </message>
    <message>
        <source>Change Setting Off</source>
        <translation>更改出发方式</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Not in line with the snake</source>
        <translation>不与蛇同行同列</translation>
    </message>
    <message>
        <source>On a chosen cell</source>
        <translation>指定格子</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>After a crash</source>
        <translation>撞上后</translation>
    </message>
    <message>
        <source>Change What a Crash Does</source>
        <translation>更改碰撞规则</translation>
    </message>
    <message>
        <source>Mice</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Change Food</source>
        <translation>更改食物</translation>
    </message>
    <message>
        <source>%1 through portal %2</source>
        <extracomment>A place, as in &quot;Head to (10, 3) through portal O&quot;. So is &quot;%1 across the edge&quot;.</extracomment>
        <translation>%1（经传送门 %2）</translation>
    </message>
    <message>
        <source>%1 across the edge</source>
        <translation>%1（穿过边缘）</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is a wall</source>
        <translation>蛇头要去 %1，那里是墙</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is off the board</source>
        <translation>蛇头要去 %1，那里在场地外</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is its own body</source>
        <translation>蛇头要去 %1，那里是自己的身体</translation>
    </message>
    <message>
        <source>Blue crashed into Orange at %1</source>
        <translation>蓝蛇在 %1 撞上橙蛇</translation>
    </message>
    <message>
        <source>Orange crashed into Blue at %1</source>
        <translation>橙蛇在 %1 撞上蓝蛇</translation>
    </message>
    <message>
        <source>%1 crashed over the edge, aiming at %2</source>
        <translation>%1要去 %2，撞到了边缘</translation>
    </message>
    <message>
        <source>%1 crashed into a wall at %2</source>
        <translation>%1在 %2 撞墙</translation>
    </message>
    <message>
        <source>%1 crashed into itself at %2</source>
        <translation>%1在 %2 撞到自己</translation>
    </message>
    <message>
        <source>Head to %1; it ate, so the tail stayed</source>
        <translation>蛇头到 %1；吃到食物，蛇尾不动</translation>
    </message>
    <message>
        <source>Head to %1; the tail left %2</source>
        <translation>蛇头到 %1；蛇尾离开 %2</translation>
    </message>
    <message>
        <source>%1 to %2, and ate</source>
        <translation>%1到 %2，吃到食物</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1到 %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>The goal is reached, %1 to %2</source>
        <translation>达到目标，比分 %1 比 %2</translation>
    </message>
    <message>
        <source>The garden is full, at %1 to %2</source>
        <translation>花园满了，比分 %1 比 %2</translation>
    </message>
    <message>
        <source>They crashed nose to nose at %1 and %2</source>
        <translation>两条蛇在 %1 和 %2 迎头相撞</translation>
    </message>
    <message>
        <source>Both heads aimed at %1</source>
        <translation>两个蛇头都要去 %1</translation>
    </message>
    <message>
        <source>%1; %2, in the same tick</source>
        <translation>%1；同一步里，%2</translation>
    </message>
    <message>
        <source>%1: a draw</source>
        <translation>%1：平局</translation>
    </message>
    <message>
        <source>%1: %2 is longer, and wins</source>
        <translation>%1：%2更长，获胜</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1：%2获胜</translation>
    </message>
    <message>
        <source>Blue starts at %1,
and Orange at %2</source>
        <translation>蓝蛇从 %1 出发，
橙蛇从 %2 出发</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2</source>
        <translation>蛇从 %1 出发，朝%2</translation>
    </message>
    <message>
        <source>The clipboard holds no letters.</source>
        <translation>剪贴板里没有字符。</translation>
    </message>
    <message>
        <source>The letters are %1×%2, and this board is only %3×%4.</source>
        <translation>这些字符有 %1×%2，而场地只有 %3×%4。</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Garden %1</source>
        <translation>花园 %1</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>创建关卡副本</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>创建关卡副本</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Use Rules for All Levels</source>
        <translation>将规则用于所有关卡</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>恢复文件已损坏。</translation>
    </message>
    <message>
        <source>The recovery folder cannot be written.</source>
        <translation>无法写入恢复文件夹。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint Wall</source>
        <translation>画墙</translation>
    </message>
    <message>
        <source>Paint Gravel</source>
        <translation>画石子地</translation>
    </message>
    <message>
        <source>Place Portal</source>
        <translation>放置传送门</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>画直线</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>画矩形</translation>
    </message>
    <message>
        <source>Move Portal</source>
        <translation>移动传送门</translation>
    </message>
    <message>
        <source>Place Portals</source>
        <translation>放置传送门</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>按难度排列</translation>
    </message>
    <message numerus="yes">
        <source>This level has %n rows, but the text has %1.</source>
        <translation>
            <numerusform>这一关有 %n 行，但文本有 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle to play</source>
        <translation>难度：轻松</translation>
    </message>
    <message>
        <source>Easy to play</source>
        <translation>难度：简单</translation>
    </message>
    <message>
        <source>Tricky to play</source>
        <translation>难度：有点难</translation>
    </message>
    <message>
        <source>Hard to play</source>
        <translation>难度：困难</translation>
    </message>
    <message>
        <source>Fiendish to play</source>
        <translation>难度：超难</translation>
    </message>
    <message>
        <source>Handed in again</source>
        <translation>已重新提交</translation>
    </message>
    <message>
        <source>There is a newer one</source>
        <translation>有更新的一份</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>As you handed it out</source>
        <translation>与下发的相同</translation>
    </message>
    <message>
        <source>Same as their other</source>
        <translation>与本人另一份相同</translation>
    </message>
    <message>
        <source>Same as %1&apos;s</source>
        <translation>与%1的相同</translation>
    </message>
    <message>
        <source>Check its tiles</source>
        <translation>请检查图块</translation>
    </message>
    <message>
        <source>You can fix it</source>
        <translation>您可以修复</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新作业</translation>
    </message>
    <message>
        <source>This is the same garden as %1.</source>
        <translation>这个花园与“%1”相同。</translation>
    </message>
    <message>
        <source>You have fixed this level. The pupil&apos;s file is as it was.</source>
        <translation>您已修复这一关。学生的文件保持原样。</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n 名学生</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fair</source>
        <translation>
            <numerusform>%n 个公平</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfair</source>
        <translation>
            <numerusform>%n 个不公平</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsure</source>
        <translation>
            <numerusform>%n 个不确定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n 个有错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same as another</source>
        <translation>
            <numerusform>%n 个与其他作业相同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n 个无法读取</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <translation>yyyy&apos;年&apos;M&apos;月&apos;d&apos;日&apos; HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>Show Details has %n more.</source>
        <translation>
            <numerusform>点击“显示详情”可查看其余 %n 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are not ready</source>
        <translation>
            <numerusform>有 %n 个关卡还没准备好</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels need a fix</source>
        <translation>
            <numerusform>有 %n 个关卡需要修复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Doctor can fix %n of them here.</source>
        <translation>
            <numerusform>医生可以在这里修复其中 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Yellow frames show what would change.</source>
        <translation>黄框标出了将要改动的地方。</translation>
    </message>
    <message>
        <source>Your pupils&apos; files stay as they are.</source>
        <translation>学生的文件保持不变。</translation>
    </message>
    <message>
        <source>Undo takes it all back.</source>
        <translation>用“撤销”可全部还原。</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select its card, and click Fix.</source>
        <translation>没有复选框的关卡需要您来决定：选中它的卡片，再点击“修复”。</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select it in the editor, and the Doctor offers the next step.</source>
        <translation>没有复选框的关卡需要您来决定：在编辑器中选中它，医生会给出下一步建议。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Fix All Levels</source>
        <translation>修复所有关卡</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>返回</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n Levels</source>
        <translation>
            <numerusform>修复 %n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix and Export</source>
        <translation>修复并导出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>用来玩</translation>
    </message>
    <message>
        <source>To teach</source>
        <translation>用来教</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>单个关卡</translation>
    </message>
    <message>
        <source>What do you want to print?</source>
        <translation>您想打印什么？</translation>
    </message>
    <message>
        <source>What does your class use?</source>
        <translation>您的班级用什么？</translation>
    </message>
    <message>
        <source>Your class&apos;s language</source>
        <translation>班级使用的语言</translation>
    </message>
    <message>
        <source>The language of all that your pupils read. Your levels keep their own names and hints.</source>
        <translation>学生读到的所有内容都用这种语言。您的关卡名称和提示保持不变。</translation>
    </message>
    <message>
        <source>Chinese (no font for it here)</source>
        <translation>中文（本机缺少字体）</translation>
    </message>
    <message>
        <source>Which level should it replace?</source>
        <translation>要替换哪一关？</translation>
    </message>
    <message>
        <source>This project has several levels. &quot;%1&quot; takes the place of the one that you choose.</source>
        <translation>这个作品有多个关卡。“%1”将替换您选择的那一关。</translation>
    </message>
    <message>
        <source>Replace in a Copy…</source>
        <translation>在副本中替换…</translation>
    </message>
    <message>
        <source>Which list holds the level?</source>
        <translation>关卡存在哪个列表里？</translation>
    </message>
    <message>
        <source>This project has no list called &quot;level&quot;. The rows of &quot;%1&quot; go into the one that you choose.</source>
        <translation>这个作品没有名为“level”的列表。“%1”的字符行将放入您选择的列表。</translation>
    </message>
    <message>
        <source>Use This List</source>
        <translation>使用此列表</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>The archive is cut off or damaged.</source>
        <translation>压缩包不完整或已损坏。</translation>
    </message>
    <message>
        <source>Ask for a fresh copy.</source>
        <translation>请重新要一份。</translation>
    </message>
    <message>
        <source>Archives inside archives are read only two deep.</source>
        <translation>压缩包里的压缩包最多只读两层。</translation>
    </message>
    <message>
        <source>Unpack the outer one first.</source>
        <translation>请先解压最外层。</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>它设有密码。</translation>
    </message>
    <message>
        <source>Unpack the archive first.</source>
        <translation>请先解压压缩包。</translation>
    </message>
    <message>
        <source>%1 These files had been written already, and could not be put back: %2.</source>
        <translation>%1这些文件已经写入，无法还原：%2。</translation>
    </message>
    <message>
        <source>There are more notes on this file, which are not shown.</source>
        <translation>这个文件还有更多说明，未全部显示。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>These levels have %1 cells. To stay within the limit of 256 MiB, a bundle takes at most %2. Split the pack, or export one kind of game.</source>
        <translation>这些关卡共有 %1 个格子。为了不超过 256 MiB 的上限，资源包最多容纳 %2 个。请拆分关卡包，或只导出一种游戏。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already there with other contents, in a folder that is read. Move it away, or write outside that folder.</source>
        <translation>正在读取的文件夹里已有内容不同的“%1”。请把它移走，或写到该文件夹之外。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has levels that the new file lacks, and they would be lost. Choose another name.</source>
        <translation>“%1”中有些关卡不在新文件里，它们会丢失。请换一个名称。</translation>
    </message>
    <message>
        <source>Snake Garden cannot read this kind of document.</source>
        <translation>Snake Garden 无法读取这种文档。</translation>
    </message>
    <message>
        <source>Copy the rows from it, and paste them or save them as plain text.</source>
        <translation>请从中复制字符行，再粘贴过来或保存为纯文本。</translation>
    </message>
    <message>
        <source>The level is only coloured in, and colours are not read.</source>
        <translation>这个关卡只涂了颜色，而颜色不会被读取。</translation>
    </message>
    <message>
        <source>Type # in each wall&apos;s cell and . in each cell of grass, and hand in the file again.</source>
        <translation>请在每个墙的格子里输入 #，在每个草地的格子里输入英文句点（.），再重新提交。</translation>
    </message>
    <message>
        <source>This is only a link to a Scratch project.</source>
        <translation>这只是 Scratch 作品的链接。</translation>
    </message>
    <message>
        <source>Open it, choose File &gt; Save to your computer, and hand in the .sb3 file.</source>
        <translation>请打开它，选择“文件 &gt; 保存到电脑”，再提交 .sb3 文件。</translation>
    </message>
    <message>
        <source>This is only a link, and the document is not in it.</source>
        <translation>这只是一个链接，里面没有文档。</translation>
    </message>
    <message>
        <source>Open it, download a copy as Word (.docx), Excel (.xlsx) or PowerPoint (.pptx), and hand in that file.</source>
        <translation>请打开它，下载为 Word（.docx）、Excel（.xlsx）或 PowerPoint（.pptx）文件，再提交该文件。</translation>
    </message>
    <message>
        <source>This file is from Pages, Numbers or Keynote.</source>
        <translation>这个文件来自 Pages、Numbers 或 Keynote。</translation>
    </message>
    <message>
        <source>There, choose File &gt; Export To, pick Word, Excel or PowerPoint, and hand in that file.</source>
        <translation>请在其中选择“文件 &gt; 导出为”，选 Word、Excel 或 PowerPoint，再提交该文件。</translation>
    </message>
    <message>
        <source>There is no level in this document: it has no letters.</source>
        <translation>这个文档里没有关卡：其中没有字符。</translation>
    </message>
    <message>
        <source>Colours and pictures are not read. Type the rows with . for grass and # for a wall.</source>
        <translation>颜色和图片不会被读取。请输入字符行，用英文句点（.）表示草地，用 # 表示墙。</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>无法打开此文件夹。</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>请确认您有读取权限。</translation>
    </message>
    <message>
        <source>LEVELS is set a second time here.</source>
        <translation>这里第二次设置了 LEVELS。</translation>
    </message>
    <message>
        <source>Keep just one.</source>
        <translation>请只保留一处。</translation>
    </message>
    <message>
        <source>Only plain words in quotes, numbers and lists can be read here, since the game is never run.</source>
        <translation>这里只能读取引号里的文字、数字和列表，因为读取时不会运行游戏。</translation>
    </message>
    <message>
        <source>Write the value out in full.</source>
        <translation>请把值完整写出来。</translation>
    </message>
    <message>
        <source>This cannot follow a backslash.</source>
        <translation>反斜杠后面不能跟这个字符。</translation>
    </message>
    <message>
        <source>For a backslash itself, write two.</source>
        <translation>要表示反斜杠本身，请写两个。</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>从这里开始的括号没有闭合。</translation>
    </message>
    <message>
        <source>The game may be cut off.</source>
        <translation>游戏文件可能不完整。</translation>
    </message>
    <message>
        <source>No level in this project.</source>
        <translation>这个作品里没有关卡。</translation>
    </message>
    <message>
        <source>A level is rows of letters such as #......#, in a list or in a stack of &quot;add&quot; blocks.</source>
        <translation>关卡是像 #......# 这样的一行行字符，放在列表里，或放在一组“将……加入……”积木里。</translation>
    </message>
    <message>
        <source>This is rich text (RTF).</source>
        <translation>这是富文本（RTF）。</translation>
    </message>
    <message>
        <source>Save it as plain text (.txt); in TextEdit, choose Format, then Make Plain Text.</source>
        <translation>请保存为纯文本（.txt）；在“文本编辑”中，选择“格式”，再选择“制作纯文本”。</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>这是 PDF。</translation>
    </message>
    <message>
        <source>This is a picture, and its letters cannot be read.</source>
        <translation>这是图片，无法读取其中的字符。</translation>
    </message>
    <message>
        <source>Type the rows as plain text, or export the list from Scratch.</source>
        <translation>请用纯文本输入字符行，或从 Scratch 导出列表。</translation>
    </message>
    <message>
        <source>This is an old or password-protected Word or Excel file.</source>
        <translation>这是旧版或设有密码的 Word 或 Excel 文件。</translation>
    </message>
    <message>
        <source>Save it as .docx, .xlsx or plain text, with no password.</source>
        <translation>请保存为不带密码的 .docx、.xlsx 或纯文本。</translation>
    </message>
    <message>
        <source>There is no level in this program.</source>
        <translation>这个程序里没有关卡。</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows in quotes, such as &quot;#..............#&quot;.</source>
        <translation>关卡是一个列表，里面有 12 行带引号的字符，例如 &quot;#..............#&quot;。</translation>
    </message>
    <message>
        <source>There is no level in this file.</source>
        <translation>这个文件里没有关卡。</translation>
    </message>
    <message>
        <source>A level is 12 rows of 16 letters, with . for grass and # for a wall.</source>
        <translation>关卡有 12 行，每行 16 个字符，英文句点（.）是草地，# 是墙。</translation>
    </message>
    <message>
        <source>The map&apos;s layers are stored as %1, which cannot be read.</source>
        <translation>地图的图层以 %1 格式保存，无法读取。</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, set Tile Layer Format to CSV, and save again.</source>
        <translation>请在 Tiled 中打开“地图属性”，把“图块层格式”设为 CSV，再重新保存。</translation>
    </message>
    <message>
        <source>The map is infinite.</source>
        <translation>这是无限地图。</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, untick Infinite, and save again.</source>
        <translation>请在 Tiled 中打开“地图属性”，取消勾选“无限”，再重新保存。</translation>
    </message>
    <message>
        <source>The map is &quot;%1&quot;.</source>
        <translation>地图类型是“%1”。</translation>
    </message>
    <message>
        <source>Only orthogonal maps, of plain squares, can be read.</source>
        <translation>只能读取由普通方格组成的正交地图。</translation>
    </message>
    <message>
        <source>The key &quot;%2&quot; is given twice, the second time on line %1.</source>
        <translation>键“%2”出现了两次，第二次在第 %1 行。</translation>
    </message>
    <message>
        <source>The file is damaged near line %1.</source>
        <translation>文件在第 %1 行附近损坏。</translation>
    </message>
    <message>
        <source>A comma, a quote or a bracket may be missing or too many, or the file may be cut off.</source>
        <translation>可能少了或多了逗号、引号、括号，也可能文件不完整。</translation>
    </message>
    <message>
        <source>This pack is version %1, from a newer Snake Garden.</source>
        <translation>这个关卡包的版本是 %1，来自更新的 Snake Garden。</translation>
    </message>
    <message>
        <source>Upgrade Snake Garden to open it.</source>
        <translation>请升级后再打开。</translation>
    </message>
    <message>
        <source>Row %1, column %2 has %3, which is not a tile.</source>
        <extracomment>%3 is a letter in quotes, &quot;a space&quot; or &quot;an invisible character&quot;.</extracomment>
        <translation>第 %1 行第 %2 列的%3不是图块。</translation>
    </message>
    <message>
        <source>Use . for grass, # for a wall, O for a portal or : for gravel.</source>
        <translation>请用英文字符：. 是草地，# 是墙，O 是传送门，: 是石子地。</translation>
    </message>
    <message>
        <source>The Scratch project is damaged.</source>
        <translation>Scratch 作品已损坏。</translation>
    </message>
    <message>
        <source>Save it from Scratch again.</source>
        <translation>请在 Scratch 中重新保存。</translation>
    </message>
    <message>
        <source>This project is from Scratch 2.</source>
        <translation>这个作品来自 Scratch 2。</translation>
    </message>
    <message>
        <source>Load it into Scratch 3, and save it again.</source>
        <translation>请用 Scratch 3 打开，再重新保存。</translation>
    </message>
    <message>
        <source>Fix this level first</source>
        <translation>请先修复这一关</translation>
    </message>
    <message>
        <source>Making &quot;%1&quot;…</source>
        <translation>正在生成“%1”…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not exported</source>
        <translation>“%1”未能导出</translation>
    </message>
    <message>
        <source>The copy will hold the board as you see it. Your text stays in this window.</source>
        <translation>将复制您现在看到的场地。您输入的文本仍留在本窗口中。</translation>
    </message>
    <message>
        <source>Copy the Board</source>
        <translation>复制场地</translation>
    </message>
    <message>
        <source>The folder could not be made, because &quot;%1&quot; does not exist.</source>
        <translation>无法创建文件夹，因为“%1”不存在。</translation>
    </message>
    <message>
        <source>Another &quot;%1&quot; is already there, and was left as it is.</source>
        <translation>那里已有另一个“%1”，已保持原样。</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>班级(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Registers…</source>
        <translation>花名册(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Lesson Kit…</source>
        <translation>教学套件(&amp;L)…</translation>
    </message>
    <message>
        <source>If it is a zip of several files, unzip it: its folder will do.</source>
        <translation>如果这是包含多个文件的 zip，请先解压，使用解压出的文件夹即可。</translation>
    </message>
    <message>
        <source>An archive inside another unpacks to more than the limit of 64 MiB.</source>
        <translation>压缩包中的另一个压缩包解压后超过了 64 MiB 的上限。</translation>
    </message>
    <message>
        <source>Our gardens</source>
        <translation>我们的花园</translation>
    </message>
    <message>
        <source>The gardens of %1</source>
        <translation>%1的花园</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>这是谁的？</translation>
    </message>
    <message>
        <source>A pupil&apos;s garden</source>
        <translation>一名学生的花园</translation>
    </message>
    <message>
        <source>The pupil has handed in a newer one.</source>
        <translation>该学生已提交更新的版本。</translation>
    </message>
    <message>
        <source>No longer among the hand-ins</source>
        <translation>已不在这批作业中</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>成绩册</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>what a teacher gives for work</comment>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Own levels</source>
        <translation>自创关卡</translation>
    </message>
    <message>
        <source>Fair levels</source>
        <translation>公平的关卡</translation>
    </message>
    <message>
        <source>What the Doctor found</source>
        <translation>医生的结论</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>This register is from a newer Snake Garden. Upgrade Snake Garden to open it.</source>
        <translation>这份花名册来自更新版本的 Snake Garden。请升级 Snake Garden 后再打开。</translation>
    </message>
    <message>
        <source>The file of this register is damaged.</source>
        <translation>这份花名册的文件已损坏。</translation>
    </message>
    <message>
        <source>A register has at most 5,000 names.</source>
        <translation>一份花名册最多有 5,000 个姓名。</translation>
    </message>
    <message>
        <source>first name|given name|forename</source>
        <extracomment>These three are never shown. Each lists what a school&apos;s spreadsheet may call that column.</extracomment>
        <translation>名|名字</translation>
    </message>
    <message>
        <source>surname|last name|family name</source>
        <translation>姓|姓氏</translation>
    </message>
    <message>
        <source>name|full name|pupil|student|pupil name|student name</source>
        <translation>姓名|学生|学生姓名</translation>
    </message>
    <message numerus="yes">
        <source>There are %n columns of words, and no heading says which hold the names.</source>
        <translation>
            <numerusform>有 %n 列文字，但没有表头说明哪些是姓名。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep one column of names, or two with the first name first.</source>
        <translation>请只保留一列姓名，或保留两列（名在前）。</translation>
    </message>
    <message>
        <source>The name on line %1 is longer than the limit of 200 characters.</source>
        <translation>第 %1 行的姓名超过了 200 个字符的上限。</translation>
    </message>
    <message>
        <source>Line %1 has no name, and was left out.</source>
        <translation>第 %1 行没有姓名，已略过。</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>里面没有姓名。</translation>
    </message>
    <message>
        <source>Put one name on each line.</source>
        <translation>请每行写一个姓名。</translation>
    </message>
    <message>
        <source>Only the first sheet was read.</source>
        <translation>只读取了第一个工作表。</translation>
    </message>
    <message>
        <source>This kind of file cannot be read as a register.</source>
        <translation>这种文件无法作为花名册读取。</translation>
    </message>
    <message>
        <source>Save it as .xlsx or as CSV UTF-8, or copy the names and paste them.</source>
        <translation>请另存为 .xlsx 或 CSV UTF-8，或者复制姓名后粘贴。</translation>
    </message>
    <message>
        <source>Line %1 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>第 %1 行有无法读取的字符，因为文件不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>The spreadsheet could not be made: %1</source>
        <translation>无法生成电子表格：%1</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>内存不足，无法读取。</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in a comment.</source>
        <translation>从第 %1 行起的字符行已略过：它们在注释中。</translation>
    </message>
    <message>
        <source>This is an LDtk project, which Snake Garden cannot read.</source>
        <translation>这是 LDtk 项目，Snake Garden 无法读取。</translation>
    </message>
    <message>
        <source>Have LDtk export it as a Tiled map, and open that.</source>
        <translation>请在 LDtk 中将其导出为 Tiled 地图，再打开该地图。</translation>
    </message>
    <message>
        <source>If it is text, save it as UTF-8.</source>
        <translation>如果是文本，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so names and hints with letters beyond A to Z were left out.</source>
        <translation>文件不是 UTF-8 编码，因此含有 A 到 Z 以外字符的名称和提示已略过。</translation>
    </message>
    <message>
        <source>To keep them, save it as UTF-8.</source>
        <translation>如需保留，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, from line %2 on, was left out.</source>
        <translation>从第 %2 行起的“%1”已略过。</translation>
    </message>
    <message>
        <source>The grid from line %1 on was left out.</source>
        <translation>从第 %1 行起的网格已略过。</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the file&apos;s rows.</source>
        <translation>文件的字符行中没有任何墙字符“%1”。</translation>
    </message>
    <message>
        <source>Check them: capitals count.</source>
        <translation>请检查：区分大小写。</translation>
    </message>
    <message>
        <source>The page has more than the limit of 1 MiB of text, or 50,000 tags.</source>
        <translation>网页超过了 1 MiB 文本或 50,000 个标签的上限。</translation>
    </message>
    <message>
        <source>This game has a second snake, which was left out: only its rows were read.</source>
        <translation>这个游戏有第二条蛇，已略过：只读取了它的字符行。</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>第 %1 行第 %2 列有无法读取的字符，因为文件不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Save Markbook</source>
        <translation>保存成绩册</translation>
    </message>
    <message>
        <source>%1 markbook.xlsx</source>
        <translation>%1 成绩册.xlsx</translation>
    </message>
    <message>
        <source>Open it in any spreadsheet program. It has a row for each pupil.</source>
        <translation>可以用任何电子表格软件打开。每名学生占一行。</translation>
    </message>
    <message>
        <source>In the assignment in Moodle, choose &quot;Upload multiple feedback files in a zip&quot;. Feedback files must be switched on in its settings.</source>
        <translation>在 Moodle 的作业中，选择用 zip 上传多个反馈文件。须先在该作业的设置中启用反馈文件。</translation>
    </message>
    <message>
        <source>Only a working copy</source>
        <translation>只是工作副本</translation>
    </message>
    <message>
        <source>Same as another</source>
        <translation>与另一份相同</translation>
    </message>
    <message>
        <source>This is new since you wrote your comment. Check that it still fits.</source>
        <translation>这是您写评语之后新交的。请检查评语是否仍然合适。</translation>
    </message>
    <message>
        <source>Your fix of the earlier one is not used.</source>
        <translation>您对先前版本的修复不再使用。</translation>
    </message>
    <message>
        <source>It is the same as a level in your pack, or as an example.</source>
        <translation>它与您关卡包中的某一关或某个示例相同。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more notes on this file.</source>
        <translation>
            <numerusform>关于此文件还有 %n 条说明。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 份</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 handed in</source>
        <translation>%2 人中 %1 人已提交</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Choose the List of Names</source>
        <translation>选择姓名列表</translation>
    </message>
    <message>
        <source>Lists of names (%1)</source>
        <translation>姓名列表 (%1)</translation>
    </message>
    <message>
        <source>There are no headings, so the first column was read as the first names.</source>
        <translation>没有表头，因此第一列被当作名字读取。</translation>
    </message>
    <message>
        <source>Your comment is waiting</source>
        <translation>您的评语待处理</translation>
    </message>
    <message>
        <source>Two columns have the heading &quot;%1&quot;.</source>
        <translation>有两列的标题都是“%1”。</translation>
    </message>
    <message>
        <source>The names were read from these columns: %1.</source>
        <translation>姓名读取自以下各列：%1。</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, and save the file that is attached to it.</source>
        <translation>这是一封保存下来的电子邮件。请打开它，并保存其中的附件。</translation>
    </message>
    <message>
        <source>Who is this on the register?</source>
        <translation>这是花名册上的哪一位？</translation>
    </message>
    <message>
        <source>Most lines seem to have two whole names.</source>
        <translation>大多数行似乎都有两个完整的姓名。</translation>
    </message>
    <message>
        <source>Put one name on each line, or put headings above the columns.</source>
        <translation>请每行只写一个姓名，或给各列加上标题。</translation>
    </message>
    <message>
        <source>Line %1 has only dots, and may be a line to write on. If it is a row, put it right next to the other rows, with no words beside or above it.</source>
        <translation>第 %1 行只有点，可能是供填写的横线。如果它是关卡的一行，请让它紧挨其他各行，旁边和上方都不要有文字。</translation>
    </message>
    <message>
        <source>May be several pupils</source>
        <translation>可能是好几名学生</translation>
    </message>
    <message>
        <source>The Game&apos;s &amp;QR Code…</source>
        <translation>游戏的二维码(&amp;Q)…</translation>
    </message>
    <message>
        <source>Level &amp;Code</source>
        <translation>关卡代码(&amp;C)</translation>
    </message>
    <message>
        <source>The level code is copied. It holds the whole level.</source>
        <translation>关卡代码已复制，其中包含整个关卡。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, libzip, libxlsxwriter, qrcodegen and nlohmann-json.</source>
        <translation>自由软件，采用 MIT 许可证。使用 Qt %1、libzip、libxlsxwriter、qrcodegen 和 nlohmann-json 制作。</translation>
    </message>
    <message>
        <source>Choose Hand In again, copy all of the code, and paste it into your answer.</source>
        <translation>再点一次“提交”，复制完整的代码，粘贴到你的回答里。</translation>
    </message>
    <message>
        <source>You get the steps, and a few lines for the assignment. Under &quot;Draw your own&quot;, pupils can paint a level and hand it in.</source>
        <translation>您会得到操作步骤和几行作业说明。在“自己画”里，学生可以画一个关卡并提交。</translation>
    </message>
    <message>
        <source>Level code</source>
        <translation>关卡代码</translation>
    </message>
    <message>
        <source>A message or a form</source>
        <translation>消息或表单</translation>
    </message>
    <message>
        <source>Paste this line into a message. On the web page, pupils paste it under &quot;Open a level&quot;.</source>
        <translation>把这一行粘贴到消息里。学生在网页的“打开关卡”里粘贴它。</translation>
    </message>
    <message>
        <source>When your level is ready, choose &quot;Hand In&quot;.</source>
        <translation>关卡画好以后，点击“提交”。</translation>
    </message>
    <message>
        <source>This is no web address.</source>
        <translation>这不是网址。</translation>
    </message>
    <message>
        <source>Open the game in a browser, and copy the address that starts with https.</source>
        <translation>请在浏览器里打开游戏，复制以 https 开头的网址。</translation>
    </message>
    <message>
        <source>This address has a login in it, which the whole class would see.</source>
        <translation>这个网址里有登录信息，全班都会看到。</translation>
    </message>
    <message>
        <source>This address is longer than the limit of 500 characters.</source>
        <translation>这个网址超过了 500 个字符的上限。</translation>
    </message>
    <message>
        <source>Point your camera at the square, or type the address.</source>
        <translation>用相机对准这个方块，或者输入网址。</translation>
    </message>
    <message>
        <source>Give what you have downloaded to Class &gt; Collect Class Levels.</source>
        <translation>用“班级 &gt; 收集全班关卡”打开下载的文件。</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the form that is in the assignment, and send the form.</source>
        <translation>复制代码，粘贴到作业里的表单中，然后发送表单。</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the assignment&apos;s text box, and submit it.</source>
        <translation>复制代码，粘贴到作业的文本框里，然后提交作业。</translation>
    </message>
    <message>
        <source>Download the game&apos;s file, and open it from your downloads.</source>
        <translation>下载游戏文件，再从下载里打开它。</translation>
    </message>
    <message>
        <source>Google Classroom or Sites</source>
        <translation>Google 课堂或协作平台</translation>
    </message>
    <message>
        <source>Choose Copy the Page. In Google Sites, choose Insert &gt; Embed &gt; Embed code, and paste it. Drag the frame as large as it goes.</source>
        <translation>点击“复制网页”。在 Google 协作平台里选择“插入 &gt; 嵌入 &gt; 嵌入代码”并粘贴。把框拖到最大。</translation>
    </message>
    <message>
        <source>Publish the site, copy its link, and try the link as a pupil would.</source>
        <translation>发布网站，复制它的链接，并以学生的身份试一下。</translation>
    </message>
    <message>
        <source>In Classroom, make an assignment with the link, the form and the lines for the assignment.</source>
        <translation>在 Google 课堂里创建作业，附上链接、表单和作业说明。</translation>
    </message>
    <message>
        <source>After the lesson, download the form&apos;s responses.</source>
        <translation>课后，下载表单的回复。</translation>
    </message>
    <message>
        <source>Do not attach the file in Classroom: its preview may not play it.</source>
        <translation>不要在 Google 课堂里直接附加文件：它的预览可能无法运行游戏。</translation>
    </message>
    <message>
        <source>Open the link to the game.</source>
        <translation>打开游戏的链接。</translation>
    </message>
    <message>
        <source>Microsoft Teams</source>
        <translation>Microsoft Teams</translation>
    </message>
    <message>
        <source>In Teams, make an assignment with this file, a link to the form, and the lines for the assignment.</source>
        <translation>在 Teams 里创建作业，附上这个文件、表单的链接和作业说明。</translation>
    </message>
    <message>
        <source>After the lesson, open the form&apos;s responses in Excel, and download a copy.</source>
        <translation>课后，在 Excel 里打开表单的回复，并下载一份副本。</translation>
    </message>
    <message>
        <source>The preview in Teams may not play the page.</source>
        <translation>Teams 的预览可能无法运行这个网页。</translation>
    </message>
    <message>
        <source>Moodle</source>
        <translation>Moodle</translation>
    </message>
    <message>
        <source>In your course, choose Add an activity or resource &gt; File, and upload this file. Under Appearance, set Display to Open.</source>
        <translation>在课程里选择“添加一项活动或资源 &gt; 文件”，上传这个文件。在“外观”里把“显示”设为“打开”。</translation>
    </message>
    <message>
        <source>Add an Assignment with the lines for the assignment. Under Submission types, tick Online text.</source>
        <translation>添加一个作业，写上作业说明。在“作业类型”里勾选“在线文本”。</translation>
    </message>
    <message>
        <source>After the lesson, choose Download all submissions.</source>
        <translation>课后，选择“下载所有作业”。</translation>
    </message>
    <message>
        <source>Open the game in the course.</source>
        <translation>在课程里打开游戏。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>Make an assignment with a link to this file and the lines for the assignment. Set its submission type to Online, with Text Entry.</source>
        <translation>创建作业，附上这个文件的链接和作业说明。把提交类型设为“在线”，并选择“文本输入”。</translation>
    </message>
    <message>
        <source>After the lesson, choose Download Submissions.</source>
        <translation>课后，选择“下载提交文件”。</translation>
    </message>
    <message>
        <source>The preview in Canvas does not play the page.</source>
        <translation>Canvas 的预览不会运行这个网页。</translation>
    </message>
    <message>
        <source>A shared drive</source>
        <translation>共享盘</translation>
    </message>
    <message>
        <source>Put this file where the class can read it.</source>
        <translation>把这个文件放到学生能读取的地方。</translation>
    </message>
    <message>
        <source>Make a folder for their work, which they can write to.</source>
        <translation>为学生的作品建一个文件夹，并允许他们写入。</translation>
    </message>
    <message>
        <source>After the lesson, give that folder to Class &gt; Collect Class Levels.</source>
        <translation>课后，用“班级 &gt; 收集全班关卡”打开这个文件夹。</translation>
    </message>
    <message>
        <source>Open the game&apos;s file on the shared drive.</source>
        <translation>打开共享盘上的游戏文件。</translation>
    </message>
    <message>
        <source>Choose Download a file, and move that file into the class&apos;s folder.</source>
        <translation>点击“下载文件”，再把这个文件移到班级的文件夹里。</translation>
    </message>
    <message>
        <source>Open the game: %1</source>
        <translation>打开游戏：%1</translation>
    </message>
    <message>
        <source>Play it. Then choose &quot;Draw your own&quot;, give your name, and draw a level.</source>
        <translation>先玩一玩。然后点击“自己画”，填上你的姓名，画一个关卡。</translation>
    </message>
    <message>
        <source>There is no level code in this answer.</source>
        <translation>这个回答里没有关卡代码。</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>第 %1 个代码</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>A text with level codes may have at most 4 MiB. Split it.</source>
        <translation>含有关卡代码的文本最大为 4 MiB。请把它拆开。</translation>
    </message>
    <message>
        <source>This level code is from a newer Snake Garden.</source>
        <translation>这个关卡代码来自更新版本的 Snake Garden。</translation>
    </message>
    <message>
        <source>This level code is cut short or mistyped.</source>
        <translation>这个关卡代码不完整，或者输错了。</translation>
    </message>
    <message>
        <source>Copy all of it again, from SNAKE to its last letter.</source>
        <translation>请从 SNAKE 到最后一个字符重新复制。</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>网址的二维码</translation>
    </message>
    <message>
        <source>For iPads or a learning platform, choose File &gt; Export, then &quot;Only a browser&quot;.</source>
        <translation>如果用 iPad 或学习平台，请选择“文件 &gt; 导出”，再选“只有浏览器”。</translation>
    </message>
    <message>
        <source>Choose the File of Hand-ins</source>
        <translation>选择作业文件</translation>
    </message>
    <message>
        <source>Zips, sheets and texts (%1)</source>
        <translation>压缩包、表格和文本 (%1)</translation>
    </message>
    <message>
        <source>This address is for editing the site. Publish it, and copy the published site&apos;s link.</source>
        <translation>这个网址是用来编辑网站的。请先发布，再复制已发布网站的链接。</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>游戏的二维码</translation>
    </message>
    <message>
        <source>In %1, make a form with two questions: &quot;Name&quot; and &quot;Level code&quot;.</source>
        <translation>在 %1 里创建一个表单，设两个问题：“姓名”和“关卡代码”。</translation>
    </message>
    <message>
        <source>An iPad cannot play a downloaded page, so it needs a link. Have this file put on your school&apos;s website, or export it again for Google Sites.</source>
        <translation>iPad 无法运行下载的网页，需要一个链接。请让人把这个文件放到学校网站上，或为 Google 协作平台重新导出。</translation>
    </message>
    <message>
        <source>For a QR code, open the game in the course, and copy the address from your browser.</source>
        <translation>如需二维码，请在课程里打开游戏，再从浏览器复制网址。</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, copy its text, and paste that or save it as plain text.</source>
        <translation>这是一封保存下来的电子邮件。请打开它，复制正文，然后粘贴或存为纯文本。</translation>
    </message>
    <message>
        <source>Beside it in the file: %1</source>
        <translation>文件里它的旁边写着：%1</translation>
    </message>
    <message>
        <source>The level is signed &quot;%1&quot;.</source>
        <translation>这个关卡的署名是“%1”。</translation>
    </message>
    <message>
        <source>Playing game %1 of %2…</source>
        <translation>正在试玩第 %1 个游戏，共 %2 个…</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>你的游戏</translation>
    </message>
    <message>
        <source>Thank you for handing in your game.</source>
        <translation>谢谢你交来自己的游戏。</translation>
    </message>
    <message>
        <source>One thing to mend</source>
        <translation>有一处要改一改</translation>
    </message>
    <message>
        <source>Go on to card %1, “%2”.</source>
        <translation>接着做卡片 %1“%2”吧。</translation>
    </message>
    <message>
        <source>You have come to the last card. What could you add that nobody else has?</source>
        <translation>你已经做到最后一张卡片了。还能加点什么别人都没有的呢？</translation>
    </message>
    <message>
        <source>Your blocks</source>
        <translation>你的积木</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>卡片上的积木</translation>
    </message>
    <message>
        <source>This project has no game that can be marked.</source>
        <translation>这个作品里没有可以批改的游戏。</translation>
    </message>
    <message>
        <source>Step reached</source>
        <translation>完成步骤</translation>
    </message>
    <message>
        <source>What happens in the game</source>
        <translation>游戏中的情况</translation>
    </message>
    <message>
        <source>Only a few walls are drawn, and the snake has no body.</source>
        <translation>只画出了几块墙，蛇也没有身体。</translation>
    </message>
    <message>
        <source>The snake slides sideways, or crashes at once.</source>
        <translation>蛇往旁边滑，或者一开始就撞上了。</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come back.</source>
        <translation>蛇从边缘出去后就不回来了。</translation>
    </message>
    <message>
        <source>The green blocks are nested in another order.</source>
        <translation>绿色积木的嵌套顺序不对。</translation>
    </message>
    <message>
        <source>“level” is now filled from “levels”, so pupils&apos; own rows must be typed there.</source>
        <translation>现在“level”的内容来自“levels”，所以学生自己的字符行要输入到“levels”里。</translation>
    </message>
    <message>
        <source>The snake has no body, and crashes at once.</source>
        <translation>蛇没有身体，一开始就撞上了。</translation>
    </message>
    <message>
        <source>The portals are not drawn.</source>
        <translation>传送门没有画出来。</translation>
    </message>
    <message>
        <source>“build walls” has a zero for the letter O. Or the new levels are not imported, so no level has any.</source>
        <translation>“build walls”里把字母 O 写成了数字 0。或者没有导入新关卡，所以哪一关都没有传送门。</translation>
    </message>
    <message>
        <source>A snake is drawn in the wrong place, or the game ends at once.</source>
        <translation>有条蛇画错了位置，或者游戏一开始就结束了。</translation>
    </message>
    <message>
        <source>In “swap”, a menu has the wrong list, such as xs for xs2.</source>
        <translation>“swap”里有个菜单选错了列表，比如把 xs2 选成了 xs。</translation>
    </message>
    <message>
        <source>The game ends before the snake has moved.</source>
        <translation>蛇还没动，游戏就结束了。</translation>
    </message>
    <message>
        <source>The game says “%1” before the snake has moved.</source>
        <translation>蛇还没动，游戏就说“%1”。</translation>
    </message>
    <message>
        <source>Moves by itself</source>
        <translation>自己会走</translation>
    </message>
    <message>
        <source>Turns with the arrows</source>
        <translation>用方向键转弯</translation>
    </message>
    <message>
        <source>Grows and scores</source>
        <translation>变长并得分</translation>
    </message>
    <message>
        <source>Has solid walls</source>
        <translation>墙能挡住蛇</translation>
    </message>
    <message>
        <source>Puts apples on grass</source>
        <translation>苹果落在草地上</translation>
    </message>
    <message>
        <source>Draws only changes</source>
        <translation>只画变化的部分</translation>
    </message>
    <message>
        <source>Keeps a steady beat</source>
        <translation>节拍稳定</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <translation>越来越快</translation>
    </message>
    <message>
        <source>Wraps at the edges</source>
        <translation>能从对面回来</translation>
    </message>
    <message>
        <source>Has a next level</source>
        <translation>有下一关</translation>
    </message>
    <message>
        <source>Goes through portals</source>
        <translation>能穿过传送门</translation>
    </message>
    <message>
        <source>Pauses with P</source>
        <translation>按 P 暂停</translation>
    </message>
    <message>
        <source>Draws with a click</source>
        <translation>点击就能画</translation>
    </message>
    <message>
        <source>Has two snakes</source>
        <translation>有两条蛇</translation>
    </message>
    <message>
        <source>Works</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Goes wrong</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>有问题</translation>
    </message>
    <message>
        <source>Not begun</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>whether a part of a pupil&apos;s game works</comment>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Every step works</source>
        <translation>每个步骤都正常</translation>
    </message>
    <message>
        <source>Works up to step %1</source>
        <translation>到步骤 %1 都正常</translation>
    </message>
    <message>
        <source>Not sure whether step 0 works</source>
        <translation>不确定步骤 0 是否正常</translation>
    </message>
    <message>
        <source>Step 0 does not work yet</source>
        <translation>步骤 0 还没做好</translation>
    </message>
    <message>
        <source>Well done: your snake moves by itself, one cell at a time.</source>
        <translation>真棒！你的蛇会自己走，一次走一格。</translation>
    </message>
    <message>
        <source>Well done: all four arrows steer your snake, and it never turns back on itself.</source>
        <translation>真棒！四个方向键都能控制你的蛇，它也不会掉头撞到自己。</translation>
    </message>
    <message>
        <source>Well done: each apple makes your snake longer, and raises the score.</source>
        <translation>真棒！每吃一个苹果，你的蛇都会变长，得分也会增加。</translation>
    </message>
    <message>
        <source>Well done: your game notices when the snake runs into itself.</source>
        <translation>真棒！蛇撞到自己时，你的游戏能发现。</translation>
    </message>
    <message>
        <source>Well done: your game turns letters into a garden, and notices every crash.</source>
        <translation>真棒！你的游戏能把字符变成花园，还能发现每一次碰撞。</translation>
    </message>
    <message>
        <source>Well done: your apples always land on free grass, even when the snake is long.</source>
        <translation>真棒！就算蛇很长，你的苹果也总是落在空着的草地上。</translation>
    </message>
    <message>
        <source>Well done: your game draws only what has changed, and leaves no trail.</source>
        <translation>真棒！你的游戏只画有变化的地方，也不留痕迹。</translation>
    </message>
    <message>
        <source>Well done: your snake keeps a steady beat, even on a slow computer.</source>
        <translation>真棒！就算电脑很慢，你的蛇也能保持稳定的节拍。</translation>
    </message>
    <message>
        <source>Well done: your snake gets faster as it grows, but never too fast.</source>
        <translation>真棒！你的蛇越长越快，又不会快过头。</translation>
    </message>
    <message>
        <source>Well done: your snake comes back in at all four edges.</source>
        <translation>真棒！你的蛇从四条边出去，都能从对面回来。</translation>
    </message>
    <message>
        <source>Well done: at the goal, your game goes smoothly on to the next level.</source>
        <translation>真棒！达到目标后，你的游戏能顺利进入下一关。</translation>
    </message>
    <message>
        <source>Well done: your portals work in both directions.</source>
        <translation>真棒！你的传送门两个方向都能走通。</translation>
    </message>
    <message>
        <source>Well done: P pauses your game, and it goes on at just the right speed.</source>
        <translation>真棒！按 P 能暂停你的游戏，继续时速度也刚刚好。</translation>
    </message>
    <message>
        <source>Well done: in your game, a click can draw a garden.</source>
        <translation>真棒！在你的游戏里，点击就能画出花园。</translation>
    </message>
    <message>
        <source>Well done: two can play your game, and a head-on crash is a fair draw.</source>
        <translation>真棒！你的游戏可以两个人玩，迎头相撞算平局，很公平。</translation>
    </message>
    <message>
        <source>The game gets stuck in a loop that never ends.</source>
        <translation>游戏卡在了一个停不下来的循环里。</translation>
    </message>
    <message>
        <source>The snake stops with nothing in its way.</source>
        <translation>前面没有东西挡着，蛇却停下了。</translation>
    </message>
    <message>
        <source>The snake jumps or slides, and does not go one cell at a time.</source>
        <translation>蛇会跳或者滑，不是一次走一格。</translation>
    </message>
    <message>
        <source>The snake loses parts, or its body does not follow its head.</source>
        <translation>蛇少了几节，或者身体没有跟着头走。</translation>
    </message>
    <message>
        <source>The snake is not drawn where its lists say that it is.</source>
        <translation>蛇没有画在列表里记的位置上。</translation>
    </message>
    <message>
        <source>The snake flickers, because it is drawn bit by bit.</source>
        <translation>蛇一闪一闪的，因为它是一点一点画出来的。</translation>
    </message>
    <message>
        <source>The right arrow does not turn the snake right.</source>
        <translation>按 → 键，蛇没有向右转。</translation>
    </message>
    <message>
        <source>The down arrow does not turn the snake down.</source>
        <translation>按 ↓ 键，蛇没有向下转。</translation>
    </message>
    <message>
        <source>The left arrow does not turn the snake left.</source>
        <translation>按 ← 键，蛇没有向左转。</translation>
    </message>
    <message>
        <source>The up arrow does not turn the snake up.</source>
        <translation>按 ↑ 键，蛇没有向上转。</translation>
    </message>
    <message>
        <source>The snake crashes as it turns, with nothing in its way.</source>
        <translation>没有东西挡着，蛇却一转弯就撞上了。</translation>
    </message>
    <message>
        <source>The opposite arrow turns the snake back into itself.</source>
        <translation>按相反的方向键，蛇会掉头撞到自己。</translation>
    </message>
    <message>
        <source>The snake goes over the apple, and does not eat it.</source>
        <translation>蛇从苹果上走过，却没有吃掉它。</translation>
    </message>
    <message>
        <source>The snake eats the apple, but does not grow.</source>
        <translation>蛇吃了苹果，却没有变长。</translation>
    </message>
    <message>
        <source>The snake grows where there is no apple.</source>
        <translation>蛇在没有苹果的地方也会变长。</translation>
    </message>
    <message>
        <source>The score does not go up with each apple.</source>
        <translation>不是每吃一个苹果都会加分。</translation>
    </message>
    <message>
        <source>The score goes up with no apple.</source>
        <translation>没吃到苹果，得分也增加了。</translation>
    </message>
    <message>
        <source>The apple stays where it was eaten.</source>
        <translation>苹果被吃掉后还留在原地。</translation>
    </message>
    <message>
        <source>The snake runs into itself, and the game goes on.</source>
        <translation>蛇撞到了自己，游戏却还在继续。</translation>
    </message>
    <message>
        <source>A # in the level is not drawn.</source>
        <translation>关卡里有一个 # 没有画出来。</translation>
    </message>
    <message>
        <source>The picture does not match the letters of the level.</source>
        <translation>画面和关卡的字符对不上。</translation>
    </message>
    <message>
        <source>The snake runs into a #, and the game goes on.</source>
        <translation>蛇撞到了 #，游戏却还在继续。</translation>
    </message>
    <message>
        <source>The snake crashes where there is only grass.</source>
        <translation>蛇在只有草地的地方撞上了。</translation>
    </message>
    <message>
        <source>An apple can land on a #, where the snake cannot get it.</source>
        <translation>苹果可能落在 # 上，蛇吃不到。</translation>
    </message>
    <message>
        <source>An apple can land on the snake.</source>
        <translation>苹果可能落在蛇身上。</translation>
    </message>
    <message>
        <source>A part of the snake is missing from the picture.</source>
        <translation>画面上的蛇少了一节。</translation>
    </message>
    <message>
        <source>The whole garden is still drawn again at every move.</source>
        <translation>每走一步，整个花园还是会重画一遍。</translation>
    </message>
    <message>
        <source>The snake races away at full speed.</source>
        <translation>蛇飞快地冲了出去。</translation>
    </message>
    <message>
        <source>On a slow computer, the snake loses its beat.</source>
        <translation>在慢的电脑上，蛇跟不上节拍。</translation>
    </message>
    <message>
        <source>The snake does not get faster as it grows.</source>
        <translation>蛇变长了，却没有变快。</translation>
    </message>
    <message>
        <source>The snake gets slower as it grows.</source>
        <translation>蛇变长后反而变慢了。</translation>
    </message>
    <message>
        <source>A long snake gets faster and faster, until there is no gap left.</source>
        <translation>蛇很长时会越来越快，直到一点间隔都没有。</translation>
    </message>
    <message>
        <source>The game still ends when the snake reaches an edge.</source>
        <translation>蛇走到边缘时，游戏还是会结束。</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come straight back in on the other side.</source>
        <translation>蛇从边缘出去后，没有马上从对面回来。</translation>
    </message>
    <message>
        <source>At the goal, the level stays the same.</source>
        <translation>达到目标后，关卡没有变。</translation>
    </message>
    <message>
        <source>At the goal, the game ends, though it has another level.</source>
        <translation>后面还有关卡，游戏却在达到目标后就结束了。</translation>
    </message>
    <message>
        <source>When the next level starts, the snake races to catch up.</source>
        <translation>下一关开始时，蛇会猛冲一阵来赶上节拍。</translation>
    </message>
    <message>
        <source>The next level is not drawn as its letters say.</source>
        <translation>下一关没有照它的字符画出来。</translation>
    </message>
    <message>
        <source>The snake goes into a portal, and does not come out of the other.</source>
        <translation>蛇进了一个传送门，却没有从另一个出来。</translation>
    </message>
    <message>
        <source>The snake does not come out one cell past the other portal.</source>
        <translation>蛇没有从另一个传送门再往前一格的地方出来。</translation>
    </message>
    <message>
        <source>P does not stop the snake.</source>
        <translation>按 P 不能让蛇停下。</translation>
    </message>
    <message>
        <source>P stops the snake, but does not start it again.</source>
        <translation>按 P 能让蛇停下，却不能让它接着走。</translation>
    </message>
    <message>
        <source>After a pause, the snake races to catch up.</source>
        <translation>暂停过后，蛇会猛冲一阵来赶上节拍。</translation>
    </message>
    <message>
        <source>After a pause, the snake waits far too long.</source>
        <translation>暂停过后，蛇要等很久才走。</translation>
    </message>
    <message>
        <source>A click on the grass does nothing.</source>
        <translation>点击草地没有反应。</translation>
    </message>
    <message>
        <source>A click changes another cell than the one under the mouse.</source>
        <translation>点击后变的不是鼠标指着的那一格。</translation>
    </message>
    <message>
        <source>A second click does not turn the cell back into grass.</source>
        <translation>再点一次，格子没有变回草地。</translation>
    </message>
    <message>
        <source>A click changes the letter, but not the picture.</source>
        <translation>点击后字符变了，画面却没变。</translation>
    </message>
    <message>
        <source>D does not turn the second snake right.</source>
        <translation>按 D，第二条蛇没有向右转。</translation>
    </message>
    <message>
        <source>S does not turn the second snake down.</source>
        <translation>按 S，第二条蛇没有向下转。</translation>
    </message>
    <message>
        <source>A does not turn the second snake left.</source>
        <translation>按 A，第二条蛇没有向左转。</translation>
    </message>
    <message>
        <source>W does not turn the second snake up.</source>
        <translation>按 W，第二条蛇没有向上转。</translation>
    </message>
    <message>
        <source>A key steers the wrong snake.</source>
        <translation>有个键控制的是另一条蛇。</translation>
    </message>
    <message>
        <source>The two snakes get mixed up, or one jumps about.</source>
        <translation>两条蛇弄混了，或者有一条到处乱跳。</translation>
    </message>
    <message>
        <source>The two snakes meet head-on, and go through each other.</source>
        <translation>两条蛇迎头相遇，却互相穿了过去。</translation>
    </message>
    <message>
        <source>When the two snakes meet head-on, one of them wins. It should be a draw.</source>
        <translation>两条蛇迎头相撞时，有一条赢了。这应该算平局。</translation>
    </message>
    <message>
        <source>Look again at card %1, “%2”.</source>
        <translation>再看看卡片 %1“%2”。</translation>
    </message>
    <message>
        <source>The list “%1” is empty. Right-click it on the stage, and import its file.</source>
        <translation>列表“%1”是空的。在舞台上右击它，导入它的文件。</translation>
    </message>
    <message>
        <source>Right-click “define %1”, choose Edit, and tick “Run without screen refresh”.</source>
        <translation>右击“定义 %1”，选择“编辑”，再勾选“运行时不刷新屏幕”。</translation>
    </message>
    <message>
        <source>The garden has no room to try this.</source>
        <translation>花园里没有足够的地方来试这一项。</translation>
    </message>
    <message>
        <source>The game did something of its own while this was tried.</source>
        <translation>试这一项时，游戏自己做了别的事。</translation>
    </message>
    <message>
        <source>The apple could not be found.</source>
        <translation>找不到苹果。</translation>
    </message>
    <message>
        <source>The snake grows, but the score could not be found.</source>
        <translation>蛇会变长，但找不到得分。</translation>
    </message>
    <message>
        <source>The goal of the level could not be found.</source>
        <translation>找不到这一关的目标。</translation>
    </message>
    <message>
        <source>This hangs on “touching”, the pen, an answer or an extension, which only Scratch itself can judge.</source>
        <translation>这取决于“碰到”、画笔、回答或某个扩展，只有 Scratch 本身才能判断。</translation>
    </message>
    <message>
        <source>The snake is too fast for this to be measured.</source>
        <translation>蛇太快了，这一项测不出来。</translation>
    </message>
    <message>
        <source>The game was stopped, because it did far more work than a game of Snake needs.</source>
        <translation>游戏已被停止，因为它的运算量远远超过了贪吃蛇所需。</translation>
    </message>
    <message>
        <source>A tip: two very quick arrows can turn the snake back into itself.</source>
        <translation>小提示：飞快地连按两个方向键，蛇可能会掉头撞到自己。</translation>
    </message>
    <message>
        <source>A tip: the snake can leave the garden and get lost.</source>
        <translation>小提示：蛇可能会跑出花园，找不回来。</translation>
    </message>
    <message>
        <source>A tip: portals work, but no level has any yet.</source>
        <translation>小提示：传送门能用了，不过还没有哪一关放了传送门。</translation>
    </message>
    <message>
        <source>This project has hardly any blocks.</source>
        <translation>这个作品里几乎没有积木。</translation>
    </message>
    <message>
        <source>This project was not run. Its blocks are damaged, or past the limit of 8 MiB.</source>
        <translation>这个作品没有运行。它的积木已损坏，或超过了 8 MiB 的上限。</translation>
    </message>
    <message>
        <source>This is another kind of Snake. Only a game that keeps its snake in two lists, on 16×12 cells, can be marked.</source>
        <translation>这是另一种贪吃蛇。只有用两个列表记录蛇、场地为 16×12 格的游戏才能批改。</translation>
    </message>
    <message>
        <source>A game with no level</source>
        <translation>没有关卡的游戏</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n 个游戏</numerusform>
        </translation>
    </message>
    <message>
        <source>No game</source>
        <translation>没有游戏</translation>
    </message>
    <message>
        <source>Another kind of Snake</source>
        <translation>另一种贪吃蛇</translation>
    </message>
    <message>
        <source>Your teacher found that “%1” does not work yet.</source>
        <translation>老师发现“%1”这一项还没做好。</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just has no game in it yet.</source>
        <translation>谢谢你交来作业，只是里面还没有游戏。</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open.</source>
        <translation>谢谢你交来作业，只是它打不开。</translation>
    </message>
    <message>
        <source>Open your game in Scratch, save it to your computer again, and hand in the new file.</source>
        <translation>在 Scratch 中打开你的游戏，重新保存到电脑，再交新的文件。</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Ends at its own tail</source>
        <translation>撞到尾巴就结束</translation>
    </message>
    <message>
        <source>An earlier check has to work first.</source>
        <translation>前面的一个检查项要先通过。</translation>
    </message>
    <message>
        <source>This game is steered with W, A, S and D, and not with the arrows.</source>
        <translation>这个游戏用 W、A、S、D 控制，而不是方向键。</translation>
    </message>
    <message>
        <source>Several games</source>
        <translation>有多个游戏</translation>
    </message>
    <message>
        <source>Several games were handed in. Choose the one that counts.</source>
        <translation>交了多个游戏。请选定以哪个为准。</translation>
    </message>
    <message>
        <source>Which game counts?</source>
        <translation>以哪个游戏为准？</translation>
    </message>
    <message>
        <source>You could also go back to card %1, “%2”.</source>
        <translation>你也可以回去做卡片 %1“%2”。</translation>
    </message>
    <message>
        <source>The way to start this game could not be found.</source>
        <translation>没能找到开始这个游戏的方法。</translation>
    </message>
    <message>
        <source>The first level may be over at the snake&apos;s very first move.</source>
        <translation>第一关可能在蛇走第一步时就结束了。</translation>
    </message>
    <message>
        <source>The script with “forever” needs the green flag block on top.</source>
        <translation>带有“重复执行”的脚本最上面要有绿旗积木。</translation>
    </message>
    <message>
        <source>Save your game again, and hand in the new file.</source>
        <translation>重新保存你的游戏，再交新的文件。</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>This is no game in Scratch, turtle or pygame.</source>
        <translation>这不是 Scratch、turtle 或 pygame 游戏。</translation>
    </message>
    <message>
        <source>A row has fewer than 16 letters.</source>
        <translation>有一行不足 16 个字符。</translation>
    </message>
    <message>
        <source>c and r are swapped, or there are fewer than 12 rows. A missing comma makes two rows into one.</source>
        <translation>c 和 r 写反了，或者不足 12 行。少一个逗号会把两行连成一行。</translation>
    </message>
    <message>
        <source>Every computer needs pygame. To get it, install the package pygame-ce, or on Debian or Ubuntu, python3-pygame.</source>
        <translation>每台电脑都需要 pygame。安装 pygame-ce 软件包即可，在 Debian 或 Ubuntu 上则安装 python3-pygame。</translation>
    </message>
    <message>
        <source>At a crash the snake only stops, and steering lets it go on.</source>
        <translation>撞上之后蛇只是停住，一转向又能继续走。</translation>
    </message>
    <message>
        <source>This Python game has not been run yet.</source>
        <translation>这个 Python 游戏还没有运行。</translation>
    </message>
    <message>
        <source>This program has hardly any lines.</source>
        <translation>这个程序几乎没有代码。</translation>
    </message>
    <message>
        <source>This program was not run. It is past the limit of 1 MiB.</source>
        <translation>这个程序没有运行，它超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>This Python does not start: %1</source>
        <translation>这个 Python 无法启动：%1</translation>
    </message>
    <message>
        <source>Line %1 uses “%2”, which marking does not allow, so the game was not run.</source>
        <translation>第 %1 行用到了“%2”，批改时不允许这样做，所以游戏没有运行。</translation>
    </message>
    <message>
        <source>Line %1 uses something that Snake Garden cannot play.</source>
        <translation>第 %1 行用到了 Snake Garden 无法模拟的功能。</translation>
    </message>
    <message>
        <source>Python stops at line %1, and says “%2”.</source>
        <translation>Python 在第 %1 行停了下来，并提示“%2”。</translation>
    </message>
    <message>
        <source>Line %1 needs a colon (:) at its end.</source>
        <translation>第 %1 行的末尾需要一个英文冒号（:）。</translation>
    </message>
    <message>
        <source>A comma is missing in line %1, or at its end.</source>
        <translation>第 %1 行中间或末尾少了一个英文逗号。</translation>
    </message>
    <message>
        <source>A bracket in line %1 has no partner.</source>
        <translation>第 %1 行有一个括号没有配对。</translation>
    </message>
    <message>
        <source>Words in line %1 need a straight quotation mark (&quot;) at each end.</source>
        <translation>第 %1 行的文字两端都需要英文引号（&quot;）。</translation>
    </message>
    <message>
        <source>The spaces at the start of line %1 do not fit the lines around it.</source>
        <translation>第 %1 行开头的空格和上下几行对不齐。</translation>
    </message>
    <message>
        <source>To ask whether two things are the same, line %1 needs == and not =.</source>
        <translation>要判断两样东西是否相等，第 %1 行要用 ==，而不是 =。</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Did you mean “%2”?</source>
        <translation>Python 不认识“%1”。你是不是想写“%2”？</translation>
    </message>
    <message>
        <source>Python does not know “%1” here. Check its spelling, and that the lines which make it come first.</source>
        <translation>Python 在这里不认识“%1”。检查一下拼写，并确认创建它的代码写在前面。</translation>
    </message>
    <message>
        <source>The game needs the line “import %1” at its top.</source>
        <translation>游戏的开头需要“import %1”这一行。</translation>
    </message>
    <message>
        <source>The game looks for a row below the garden. Are the column and the row, c and r, swapped?</source>
        <translation>游戏在找花园下方并不存在的一行。列和行（c 和 r）是不是写反了？</translation>
    </message>
    <message>
        <source>The row in line %1 has fewer than 16 letters.</source>
        <translation>代码第 %1 行里的那一行花园不足 16 个字符。</translation>
    </message>
    <message>
        <source>A level needs 12 rows. Count yours.</source>
        <translation>一个关卡需要 12 行。数一数你的有几行。</translation>
    </message>
    <message>
        <source>The game looks for a cell that is outside the garden.</source>
        <translation>游戏在找花园外面的格子。</translation>
    </message>
    <message>
        <source>“%1” gets more or fewer things in its brackets than its “def” line has.</source>
        <translation>“%1”括号里的东西，比它的“def”那一行多了或少了。</translation>
    </message>
    <message>
        <source>The wait has become less than nothing. The gap needs a smallest value.</source>
        <translation>等待的时间变成了负数。间隔需要有一个最小值。</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Choose Python, Thonny or Mu</source>
        <translation>选择 Python、Thonny 或 Mu</translation>
    </message>
    <message>
        <source>Their lines</source>
        <translation>学生的代码</translation>
    </message>
    <message>
        <source>There is no apple in the garden.</source>
        <translation>花园里没有苹果。</translation>
    </message>
    <message>
        <source>This depends on lines, images or a typed answer, which only the real game can show.</source>
        <translation>这取决于线条、图片或输入的回答，只有真正运行游戏才能看到。</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”. Add that name to the “global” line of its function.</source>
        <translation>第 %1 行改变了“%2”。请把这个名字加到所在函数的“global”那一行。</translation>
    </message>
    <message>
        <source>Python cannot read how this file was saved. Save it again as UTF-8, as Thonny and IDLE do.</source>
        <translation>Python 读不了这种方式保存的文件。请像 Thonny 和 IDLE 那样，用 UTF-8 重新保存。</translation>
    </message>
    <message>
        <source>This file has the words of the Shell. Save the window with your program in it.</source>
        <translation>这个文件里是 Shell 窗口的文字。请保存写着你的程序的那个窗口。</translation>
    </message>
    <message>
        <source>Line %1 has a sign or a space that only looks right. Type the line again, with English keys.</source>
        <translation>第 %1 行有一个符号或空格只是看起来对。请切换到英文输入，重新输入这一行。</translation>
    </message>
    <message>
        <source>Line %1 ends with a colon, so the lines that belong to it must start further in.</source>
        <translation>第 %1 行以冒号结尾，所以属于它的那几行要再往里缩进。</translation>
    </message>
    <message>
        <source>Line %1 wants an answer from a function that gives none. Is its “return” missing?</source>
        <translation>第 %1 行想要一个函数的结果，可是那个函数没有给出结果。是不是少了“return”？</translation>
    </message>
    <message>
        <source>Font needs the name of a file. For “%1”, use SysFont.</source>
        <translation>Font 需要的是文件名。要用“%1”，请改用 SysFont。</translation>
    </message>
    <message>
        <source>Read the marked lines letter by letter.</source>
        <translation>请一个字符一个字符地读框出来的那几行。</translation>
    </message>
    <message>
        <source>Level not readable</source>
        <translation>关卡无法读取</translation>
    </message>
    <message>
        <source>Line %1 mixes up words and numbers. Put str( ) round a number to show it, and no quotation marks round one to count with.</source>
        <translation>第 %1 行把文字和数字弄混了。要显示的数字请放进 str( ) 里，要计算的数字不要加引号。</translation>
    </message>
    <message>
        <source>“%1” is a variable, so it takes no brackets. If a function has that name too, rename the variable.</source>
        <translation>“%1”是变量，后面不能加括号。如果有函数也叫这个名字，请给变量改个名字。</translation>
    </message>
    <message>
        <source>Write the number in line %1 with a dot, as in 0.2, and not with a comma.</source>
        <translation>第 %1 行的数字要用小数点，比如 0.2，不要用逗号。</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Check its spelling, or choose another.</source>
        <translation>Python 不认识“%1”。请检查拼写，或者换一个。</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>步数 %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the fewest moves that win a puzzle.</extracomment>
        <translation>标准步数 %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <translation>已知最佳 %1</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it is still the puzzle that you started with.</source>
        <translation>谢谢你交来作业，不过这个谜题还和一开始的一样。</translation>
    </message>
    <message>
        <source>Make it your own: move the numbers or change some walls, and hand it in again.</source>
        <translation>做出你自己的谜题吧：挪动数字或改动一些墙，再交一次。</translation>
    </message>
    <message numerus="yes">
        <source>Your puzzle can be solved in %n moves, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>
            <numerusform>你的谜题 %n 步就能解开，不过%1的蛇前面没多少空地，玩家得马上转弯。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and its par is %n moves.</source>
        <translation>
            <numerusform>做得好：你的谜题能解开，标准步数是 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and the best that the computer found is %n moves.</source>
        <translation>
            <numerusform>做得好：你的谜题能解开，电脑找到的最佳解法是 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs planning too: a player who just rushes ahead gets stuck.</source>
        <translation>它还需要规划：只顾往前冲的玩家会被困住。</translation>
    </message>
    <message>
        <source>You have made a real brain-teaser: even the computer could not tell whether it can be solved.</source>
        <translation>你出了一道真正的难题：连电脑都说不准它能不能解开。</translation>
    </message>
    <message>
        <source>You have hidden number 1 so well that the snake can never get to it at %1.</source>
        <translation>你把 1 号藏得太严实，蛇永远到不了%1。</translation>
    </message>
    <message>
        <source>Your puzzle works as far as number %1, but after that the snake cannot get to number %2 at %3.</source>
        <translation>你的谜题到 %1 号都没问题，可是之后蛇到不了%3的 %2 号。</translation>
    </message>
    <message>
        <source>Move the numbers to where the yellow frames show them.</source>
        <translation>把数字挪到黄框标出的位置。</translation>
    </message>
    <message>
        <source>Move number %1 to %2.</source>
        <translation>把 %1 号挪到%2。</translation>
    </message>
    <message>
        <source>Keep just one snake.</source>
        <translation>只留一条蛇。</translation>
    </message>
    <message>
        <source>Can you solve it yourself? With fewer numbers or a shorter snake, it is easier to check.</source>
        <translation>你自己能解开吗？数字少一些或者蛇短一些，就更容易检验。</translation>
    </message>
    <message>
        <source>Take away some walls, so that the snake has room to get from each number to the next.</source>
        <translation>去掉一些墙，让蛇有地方从一个数字走到下一个。</translation>
    </message>
    <message>
        <source>Give it to a friend. Can they earn all three stars?</source>
        <translation>拿给朋友试试。他们能得到三颗星吗？</translation>
    </message>
    <message>
        <source>Add more numbers, so that the snake grows and gets in its own way.</source>
        <translation>多加几个数字，让蛇变长，挡住自己的路。</translation>
    </message>
    <message>
        <source>Move a number so that the quickest way to it leads into a trap. Can you still win?</source>
        <translation>挪动一个数字，让去它那里最快的路通向陷阱。你还能通关吗？</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: it is for one snake, so take away the one at %1.</source>
        <translation>你的谜题马上就能玩了：谜题只能有一条蛇，把%1的那条拿走就行。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Needs planning</source>
        <translation>需要规划</translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves</source>
        <translation>
            <numerusform>%n 步可以通关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves or fewer</source>
        <translation>
            <numerusform>最多 %n 步可以通关</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>无法通关</translation>
    </message>
    <message>
        <source>Not sure it can be won</source>
        <translation>不确定能否通关</translation>
    </message>
    <message>
        <source>Puts number %1 at %2.</source>
        <extracomment>%1 is the number on a puzzle&apos;s apple or mouse.</extracomment>
        <translation>把 %1 号放在%2。</translation>
    </message>
    <message>
        <source>This puzzle&apos;s text and picture have only its tiles.</source>
        <translation>这个谜题的文本和图片里只有图块。</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples are eaten in order, and its par is the fewest moves that win it.</source>
        <translation>谜题的苹果（apples）要按顺序吃，par 是通关所需的最少步数。</translation>
    </message>
    <message>
        <source>If you change a puzzle, change that number too, or take its line away.</source>
        <translation>改动谜题后，请同时修改这个数，或删掉它所在的行。</translation>
    </message>
    <message>
        <source>In the map&apos;s property &quot;apples&quot;, &quot;%1&quot; is not a column and a row.</source>
        <translation>地图属性“apples”里的“%1”不是一组列和行。</translation>
    </message>
    <message>
        <source>Put a semicolon between the apples, as in &quot;12, 3; 4, 9&quot;.</source>
        <translation>请用分号隔开各个苹果，例如“12, 3; 4, 9”。</translation>
    </message>
    <message>
        <source>The kit leaves out puzzles in which a random apple could land in a trap: %1.</source>
        <translation>套件略过了随机苹果可能落进陷阱的谜题：%1。</translation>
    </message>
    <message>
        <source>The kit leaves out the placed apples of these puzzles, and plays each with as many random ones: %1.</source>
        <translation>套件不用这些谜题里摆好的苹果，改用同样多的随机苹果：%1。</translation>
    </message>
    <message>
        <source>The kit plays a puzzle with random apples in place of its own, and leaves it out if one could land in a trap.</source>
        <translation>套件会把谜题里的苹果换成随机苹果；如果苹果可能落进陷阱，就略过这个谜题。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at most %4 cells, each from [1, 1] to [96, 72], not %3.</source>
        <translation>%1：“%2”必须是最多 %4 个格子的列表，每个在 [1, 1] 到 [96, 72] 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>按一下走一步</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>谜题(&amp;Z)</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>只有你操控时，蛇才会移动。</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles with no known win: %1.</source>
        <translation>“写出走法”略过了没有已知解法的谜题：%1。</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles whose par is over %2: %1.</source>
        <translation>“写出走法”略过了标准步数超过 %2 的谜题：%1。</translation>
    </message>
    <message>
        <source>Write the moves</source>
        <translation>写出走法</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>例子</translation>
    </message>
    <message>
        <source>Two moves to the right take this snake to number 1. Then one down and one to the left take it to number 2.</source>
        <translation>这条蛇向右走两步就到了 1 号，再向下一步、向左一步就到了 2 号。</translation>
    </message>
    <message>
        <source>Win by box %1 for three stars.</source>
        <translation>在第 %1 个方框以内通关得三颗星。</translation>
    </message>
    <message>
        <source>Win by box %1 for two stars.</source>
        <translation>在第 %1 个方框以内通关得两颗星。</translation>
    </message>
    <message>
        <source>Any win earns one star.</source>
        <translation>只要通关就有一颗星。</translation>
    </message>
    <message>
        <source>Write the moves: plan the snake&apos;s way, and draw one arrow in each box. Each arrow moves its head by one square.</source>
        <translation>写出走法：想好蛇的路线，在每个方框里画一个箭头。每个箭头让蛇头走一格。</translation>
    </message>
    <message>
        <source>The moves: %1</source>
        <translation>走法：%1</translation>
    </message>
    <message>
        <source>Other answers can be right too. To check one, play its arrows in the game.</source>
        <translation>其他答案也可能正确。在游戏里照着箭头走一遍就能检验。</translation>
    </message>
    <message>
        <source>Catch the mouse.</source>
        <translation>抓住老鼠。</translation>
    </message>
    <message>
        <source>Eat the apple.</source>
        <translation>吃掉苹果。</translation>
    </message>
    <message>
        <source>Catch the mice in order, from 1 to %1.</source>
        <translation>按 1 到 %1 的顺序抓老鼠。</translation>
    </message>
    <message>
        <source>Eat the apples in order, from 1 to %1.</source>
        <translation>按 1 到 %1 的顺序吃苹果。</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n moves.</source>
        <translation>
            <numerusform>标准步数是 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best win found has %n moves.</source>
        <translation>
            <numerusform>已知最佳解法要走 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each number&apos;s column and row: %1.</source>
        <translation>各个数字所在的列和行：%1。</translation>
    </message>
    <message>
        <source>The snake must not hit a wall or itself. Its body follows its head.</source>
        <translation>蛇不能撞墙，也不能撞到自己。身体会跟着头走。</translation>
    </message>
    <message>
        <source>Its first move can go any way. After that, it cannot turn straight back.</source>
        <translation>第一步可以朝任何方向走，之后就不能直接掉头了。</translation>
    </message>
    <message>
        <source>It cannot turn straight back.</source>
        <translation>它不能直接掉头。</translation>
    </message>
    <message>
        <source>It grows by one square each time that it eats.</source>
        <translation>每吃一次，它就长一格。</translation>
    </message>
    <message>
        <source>It may pass over a later number, but eats nothing there yet.</source>
        <translation>它可以经过还没轮到的数字，但暂时吃不到。</translation>
    </message>
    <message>
        <source>One move takes it into a portal and out to the square beyond its partner, still going the same way.</source>
        <translation>走进传送门只算一步：它会方向不变，来到另一个传送门后面的那一格。</translation>
    </message>
    <message>
        <source>One move takes it over the edge and in at the opposite side.</source>
        <translation>走出边缘只算一步：它会从对面回来。</translation>
    </message>
    <message>
        <source>Gravel is as safe as grass.</source>
        <translation>石子地和草地一样安全。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>Finish (Enter)</source>
        <translation>完成（回车）</translation>
    </message>
    <message>
        <source>Take Back (U)</source>
        <translation>撤回一步（U）</translation>
    </message>
    <message>
        <source>The U key takes a move back.</source>
        <translation>按 U 键撤回一步。</translation>
    </message>
    <message>
        <source>Level %1: The line &quot;%2&quot; needs a column and a row, as in &quot;apple = 12, 3&quot;.</source>
        <translation>第 %1 关：“%2”这一行需要列号和行号，例如“apple = 12, 3”。</translation>
    </message>
    <message>
        <source>This project cannot play puzzles, so the numbered apples were left out. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>这个作品不能玩谜题，所以略过了带编号的苹果。想要带这些苹果的游戏，请把关卡包导出为新的 Scratch 作品。</translation>
    </message>
    <message>
        <source>The rule that the snake moves only when you steer was left out. For a game that has it, export the pack as a new Scratch project.</source>
        <translation>已略过“只有操控时蛇才移动”这条规则。想要带这条规则的游戏，请把关卡包导出为新的 Scratch 作品。</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>可以通关</translation>
    </message>
    <message>
        <source>To print: %1 has level cards, blank grids, and sheets for writing each puzzle&apos;s moves.</source>
        <translation>打印：%1 里有关卡卡片、空白方格，以及写出每道谜题走法的练习纸。</translation>
    </message>
    <message>
        <source>Its head may take the square that its tail is just leaving, but the tail stays put on a move that eats.</source>
        <translation>蛇头可以进入尾巴正要离开的格子，但吃东西的那一步尾巴不动。</translation>
    </message>
    <message>
        <source>Puts numbers %1 in new places.</source>
        <translation>把 %1 号移到新的位置。</translation>
    </message>
    <message>
        <source>It is copied without its numbered food. A level code keeps that.</source>
        <translation>已复制，但不含带编号的食物。关卡代码会保留它们。</translation>
    </message>
    <message>
        <source>Place Food</source>
        <translation>放置食物</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3, with number %4</source>
        <translation>第 %1 列第 %2 行：%3，上面有 %4 号食物</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <translation>总分：%1。</translation>
    </message>
    <message>
        <source>The snake at %1 has no free grass for its food. Paint some grass.</source>
        <translation>%1的蛇没有空草地可以放食物。请画一些草地。</translation>
    </message>
    <message>
        <source>The first food at %1 is not on free grass.</source>
        <translation>%1的第一个食物不在空草地上。</translation>
    </message>
    <message>
        <source>Number %1 at %2 is not on grass. Move it, or take it away.</source>
        <translation>%2的 %1 号食物不在草地上。请移动或移除它。</translation>
    </message>
    <message>
        <source>Number %1 shares its cell at %2 with a later one. Move one of them.</source>
        <translation>%1 号食物和后面的一个都在%2。请移动其中一个。</translation>
    </message>
    <message>
        <source>Number 1 at %1 is under the snake. Move one of them.</source>
        <translation>%1的 1 号食物在蛇的下面。请移动其中一个。</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take away the second snake at %1, or the numbered food.</source>
        <translation>谜题只能有一条蛇。请移除%1的第二条蛇，或移除带编号的食物。</translation>
    </message>
    <message>
        <source>Well done: your open garden can always be won, wherever the food lands.</source>
        <translation>真棒！你的花园很开阔，不管食物落在哪里都能通关。</translation>
    </message>
    <message numerus="yes">
        <source>Well done: wherever the food lands among your %n walls, the snake can eat it and get away.</source>
        <translation>
            <numerusform>真棒！在你的 %n 块墙之间，不管食物落在哪里，蛇都能吃到并安全离开。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been busy building: now the snake at %1 needs some grass for its food.</source>
        <translation>你造了不少东西呢！现在，%1的蛇还需要一些草地来放食物。</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: the food at %1 just needs grass of its own.</source>
        <translation>你的谜题马上就能玩了：只要给%1的食物一块自己的草地就行。</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the first food at %1 just needs grass to lie on.</source>
        <translation>你的花园马上就能玩了：只要让%1的第一个食物落在草地上就行。</translation>
    </message>
    <message>
        <source>Type a colon at %1. That is gravel, where no food lands.</source>
        <translation>在%1输入英文冒号（:）。它是石子地，食物不会落在上面。</translation>
    </message>
    <message numerus="yes">
        <source>Type colons in the %n yellow frames. They are gravel, where no food lands.</source>
        <translation>
            <numerusform>在 %n 个黄框里输入英文冒号（:）。它们是石子地，食物不会落在上面。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have built a hiding place so good that the snake cannot get in: food on the stripes at %1 could never be eaten.</source>
        <translation>你造的藏身处太隐蔽了，蛇进不去：落在%1斜纹上的食物永远吃不到。</translation>
    </message>
    <message>
        <source>You have made a clever trap: if food lands on the stripes at %1, the snake can go in but cannot get out.</source>
        <translation>你设了一个巧妙的陷阱：食物要是落在%1的斜纹上，蛇进得去，却出不来。</translation>
    </message>
    <message>
        <source>Put the first food at %1.</source>
        <translation>把第一个食物放在%1。</translation>
    </message>
    <message>
        <source>Food can land at %1, where %2 can never get to.</source>
        <translation>食物可能落在%1，而%2永远到不了那里。</translation>
    </message>
    <message>
        <source>Food can land at %1, where the snake can never get to.</source>
        <translation>食物可能落在%1，而蛇永远到不了那里。</translation>
    </message>
    <message>
        <source>Food can land in the dead end at %1.</source>
        <translation>食物可能落在%1的死胡同里。</translation>
    </message>
    <message>
        <source>Food can land in the pocket at %1, which is too small for the grown snake to turn round in.</source>
        <translation>食物可能落在%1的小角落里，蛇变长后在那里无法掉头。</translation>
    </message>
    <message>
        <source>The search gave up near %1. A shorter snake or less food may settle it.</source>
        <translation>搜索在%1附近放弃了。把蛇缩短或减少食物，也许就能判定。</translation>
    </message>
    <message>
        <source>No safe way past %1 was found, so food there may be a trap.</source>
        <translation>没有找到安全经过%1的路线，落在那里的食物可能是陷阱。</translation>
    </message>
    <message>
        <source>The garden is full before a score of %1, and no safe way to fill it was found.</source>
        <translation>还没得到 %1 分，花园就满了，而且没有找到安全占满花园的路线。</translation>
    </message>
    <message>
        <source>The snake can never get to number 1 at %1.</source>
        <translation>蛇永远到不了%1的 1 号食物。</translation>
    </message>
    <message>
        <source>However it eats number %1, the snake cannot get to number %2 at %3.</source>
        <translation>不管怎样吃到 %1 号食物，蛇都到不了%3的 %2 号食物。</translation>
    </message>
    <message>
        <source>%1 (judged up to a score of %2)</source>
        <translation>%1（按前 %2 分判断）</translation>
    </message>
    <message>
        <source>Can always be won up to a score of %1.</source>
        <translation>目标不超过 %1 分时，总能通关。</translation>
    </message>
    <message>
        <source>It needs planning: a player who just takes a quickest way each time can get stuck after number %1.</source>
        <translation>需要规划：如果每次只顾走近路，吃到 %1 号食物后可能会被困住。</translation>
    </message>
    <message>
        <source>It would leave room for a score of only %1 out of %2.</source>
        <translation>需要 %2 分，剩下的地方只够得 %1 分。</translation>
    </message>
    <message>
        <source>Move the Food</source>
        <translation>移动食物</translation>
    </message>
    <message>
        <source>No nearby cell for the food was found that gives a win. Try less food, or more room.</source>
        <translation>附近没有找到能通关的食物位置。请减少食物，或留出更多空间。</translation>
    </message>
    <message>
        <source>It has a puzzle&apos;s food, and a puzzle is for one snake.</source>
        <translation>其中有谜题的食物，而谜题只能有一条蛇。</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>谜题的编号最多到 99。</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>更改场景</translation>
    </message>
    <message>
        <source>Move Food</source>
        <translation>移动食物</translation>
    </message>
    <message>
        <source>This format holds only tiles, so it leaves out the numbered food of %1.</source>
        <translation>这种格式只保存图块，所以略过了这些关卡里带编号的食物：%1。</translation>
    </message>
    <message>
        <source>This picture is damaged or cut short.</source>
        <translation>这张图片已损坏或不完整。</translation>
    </message>
    <message>
        <source>Save or send it again.</source>
        <translation>请重新保存或发送。</translation>
    </message>
    <message>
        <source>This picture is %1 × %2, which is past the limit of 65 million pixels.</source>
        <translation>这张图片为 %1 × %2，超过了 6500 万像素的上限。</translation>
    </message>
    <message>
        <source>Crop it, or save a smaller copy.</source>
        <translation>请裁剪，或另存一份较小的。</translation>
    </message>
    <message>
        <source>Nothing could be seen in this picture.</source>
        <translation>这张图片里看不出任何东西。</translation>
    </message>
    <message>
        <source>Go over the drawing with a dark pen, and take the photo from closer.</source>
        <translation>请用深色笔把画描一遍，再靠近一些拍。</translation>
    </message>
    <message>
        <source>This file is larger than the limit of 40 MiB for a picture.</source>
        <translation>这个文件超过了图片 40 MiB 的上限。</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture.</source>
        <translation>这不是 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>Save it as one of those, or copy the picture and paste it here.</source>
        <translation>请另存为这两种格式之一，或者复制图片后粘贴到这里。</translation>
    </message>
    <message>
        <source>This computer has no picture for that emoji.</source>
        <translation>这台电脑没有这个表情符号的图案。</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>请换一个试试。</translation>
    </message>
    <message>
        <source>Only its levels were taken. Its own pictures or its story belong to its pack.</source>
        <translation>只取用了其中的关卡。它自己的图片或故事属于原来的关卡包。</translation>
    </message>
    <message>
        <source>PICTURES has been changed and cannot be read, so the pack&apos;s own pictures are left out.</source>
        <translation>PICTURES 被改动过，无法读取，所以略过了关卡包自己的图片。</translation>
    </message>
    <message>
        <source>The kit&apos;s costumes have the scenery of its first level. These have another: %1.</source>
        <translation>教学套件的造型使用第一关的场景。这些关卡的场景不同：%1。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole PNG picture of at most 128 × 128, in base64, not %3.</source>
        <translation>%1：“%2”必须是不超过 128 × 128 的完整 PNG 图片（base64 编码），而不是 %3。</translation>
    </message>
    <message>
        <source>The pack&apos;s pictures</source>
        <translation>关卡包的图片</translation>
    </message>
    <message>
        <source>How often the snake must eat to win. With none, play goes on until the grass is full.</source>
        <translation>通关需要吃到食物的次数。设为“无”时，要一直玩到占满草地。</translation>
    </message>
    <message>
        <source>Each bite</source>
        <translation>每吃一次加快</translation>
    </message>
    <message>
        <source>First food</source>
        <translation>第一个食物</translation>
    </message>
    <message>
        <source>Change First Food</source>
        <translation>更改第一个食物</translation>
    </message>
    <message>
        <source>The scenery&apos;s own</source>
        <translation>随场景而定</translation>
    </message>
    <message>
        <source>Score to win: %1.</source>
        <translation>通关所需得分：%1。</translation>
    </message>
    <message>
        <source>Number %1, in box %2</source>
        <translation>%1 号，在第 %2 格</translation>
    </message>
    <message>
        <source>Get to number 1.</source>
        <translation>到达 1 号。</translation>
    </message>
    <message>
        <source>Collect the numbers in order, from 1 to %1.</source>
        <translation>按顺序收集，从 1 号到 %1 号。</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Outer space</source>
        <extracomment>The scenery with stars, not the key.</extracomment>
        <translation>太空</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>There is no picture in that.</source>
        <translation>其中没有图片。</translation>
    </message>
    <message>
        <source>Copy a picture or one emoji, and then paste it.</source>
        <translation>请先复制一张图片或一个表情符号，再粘贴。</translation>
    </message>
    <message>
        <source>The sceneries that a level in this file can have.</source>
        <translation>这个文件里的关卡可以使用的场景。</translation>
    </message>
    <message>
        <source>With True the game starts with its sound on, and with False off.</source>
        <translation>设为 True，游戏开始时有声音；设为 False 则没有。</translation>
    </message>
    <message>
        <source>The pictures and sounds, written as letters. Leave them as they are.</source>
        <translation>用字母写成的图片和声音。请不要改动。</translation>
    </message>
    <message>
        <source>The pack&apos;s own pictures, kept for when Snake Garden opens this file.</source>
        <translation>关卡包自己的图片，留待 Snake Garden 打开这个文件时使用。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has been changed and cannot be read, so it was left out.</source>
        <translation>变量“%1”被改动过，无法读取，因此已略过它。</translation>
    </message>
    <message>
        <source>Level %1: There is no scenery called &quot;%2&quot;, so that line was left out.</source>
        <translation>第 %1 关：没有叫“%2”的场景，因此已略过这一行。</translation>
    </message>
    <message>
        <source>The scenery did not go in. The project keeps its own costumes.</source>
        <translation>场景没有放进去。作品保留自己的造型。</translation>
    </message>
    <message>
        <source>This game has no costumes for the scenery &quot;%1&quot;, so it will show the level in another. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>这个游戏没有“%1”场景的造型，所以会用别的场景显示这一关。想要带这些造型的游戏，请把关卡包导出为新的 Scratch 作品。</translation>
    </message>
    <message>
        <source>Next (Space)</source>
        <translation>继续（空格）</translation>
    </message>
    <message>
        <source>Skip (Enter)</source>
        <translation>跳过（回车）</translation>
    </message>
    <message>
        <source>Python cannot show all of the story&apos;s letters properly, such as Arabic, Hebrew, Hindi or Thai ones. The web page can.</source>
        <translation>Python 无法正确显示故事里的某些文字，例如阿拉伯文、希伯来文、印地文或泰文。网页可以。</translation>
    </message>
    <message>
        <source>That is no emoji.</source>
        <translation>这不是表情符号。</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>在 Windows 上，同时按 Windows 键和句点键可以显示表情符号。</translation>
    </message>
</context>
<context>
    <name>garden::TilePalette</name>
    <message>
        <source>Grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>The snake crashes into it.</source>
        <translation>蛇撞上它就输了。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>In at one, out at the other. Place two.</source>
        <translation>从一个进，从另一个出。要放两个。</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>石子地</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Where the snake begins. Click the snake, or press T, to turn it.</source>
        <translation>蛇出发的位置。点击蛇或按 T 可转向。</translation>
    </message>
    <message>
        <source>%1 Key: %2</source>
        <translation>%1快捷键：%2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Three more pairs of portals, and a second snake</source>
        <translation>另外三对传送门，以及第二条蛇</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>传送门 %1</translation>
    </message>
    <message>
        <source>Second Snake</source>
        <translation>第二条蛇</translation>
    </message>
    <message>
        <source>Put It Opposite the First</source>
        <translation>放在第一条对面</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>移除它</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Open ground, where food lands.</source>
        <translation>空地，食物会落在这里。</translation>
    </message>
    <message>
        <source>Open ground, but no food lands on it.</source>
        <translation>空地，但食物不会落在这里。</translation>
    </message>
    <message>
        <source>Makes a puzzle, whose numbered food is eaten in order.</source>
        <translation>做成谜题：带编号的食物要按顺序吃。</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
</context>
<context>
    <name>garden::TimelineBar</name>
    <message>
        <source>Back to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>One tick back (comma)</source>
        <translation>后退一步（逗号）</translation>
    </message>
    <message>
        <source>One tick forward (full stop)</source>
        <translation>前进一步（句号）</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>按一下走一步</translation>
    </message>
    <message>
        <source>Quarter speed</source>
        <translation>0.25 倍速</translation>
    </message>
    <message>
        <source>Half speed</source>
        <translation>0.5 倍速</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>正常速度</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>2 倍速</translation>
    </message>
    <message>
        <source>4 times as fast</source>
        <translation>4 倍速</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>This is the level&apos;s own rule.</source>
        <translation>这是本关自己的规则。</translation>
    </message>
</context>
<context>
    <name>garden::ToolController</name>
    <message>
        <source>Turn Start</source>
        <translation>转动起点</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Add Second Snake</source>
        <translation>添加第二条蛇</translation>
    </message>
    <message>
        <source>Remove Second Snake</source>
        <translation>移除第二条蛇</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Remove the second one first.</source>
        <translation>谜题只能有一条蛇。请先移除第二条。</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take its numbered food away first.</source>
        <translation>谜题只能有一条蛇。请先移除带编号的食物。</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>谜题的编号最多到 99。</translation>
    </message>
    <message>
        <source>Food needs grass to lie on.</source>
        <translation>食物只能放在草地上。</translation>
    </message>
    <message>
        <source>Number 1 cannot lie under the snake.</source>
        <translation>1 号食物不能放在蛇的下面。</translation>
    </message>
    <message>
        <source>Remove Food</source>
        <translation>移除食物</translation>
    </message>
</context>
<context>
    <name>garden::TouchBar</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Leave projector mode (F11)</source>
        <translation>退出投影模式（F11）</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>上一关</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>The autopilot wins a fair level, or shows the trap in an unfair one</source>
        <translation>自动试玩：公平的关卡演示通关，不公平的关卡演示陷阱</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>游戏的二维码</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>演示诱人的走法</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>观看通关</translation>
    </message>
</context>
<context>
    <name>garden::TryOutDialog</name>
    <message>
        <source>Back to the Gallery</source>
        <translation>返回作业一览</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc goes back.</source>
        <translation>方向键控制。P 暂停。Esc 返回。</translation>
    </message>
    <message>
        <source>Arrows steer. Backspace takes a move back. Esc closes this window.</source>
        <translation>方向键控制。退格键撤回一步。Esc 关闭。</translation>
    </message>
</context>
<context>
    <name>garden::VariablesView</name>
    <message>
        <source>runs on</source>
        <translation>仍在计时</translation>
    </message>
</context>
<context>
    <name>garden::WatchDialog</name>
    <message>
        <source>Why does it do that? Look at the blocks.</source>
        <translation>为什么会这样？看看积木吧。</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>这个游戏里的积木</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>学生的积木</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>One move back (comma)</source>
        <translation>后退一步（逗号）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>One move forward (full stop)</source>
        <translation>前进一步（句号）</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>To try a check, Snake Garden may move the apple or take walls away.</source>
        <translation>为了检查，Snake Garden 可能会移动苹果或拆掉一些墙。</translation>
    </message>
    <message>
        <source>Why does it do that? Look at the lines.</source>
        <translation>为什么会这样？看看代码吧。</translation>
    </message>
</context>
<context>
    <name>garden::scratch::Blocks</name>
    <message>
        <source>up arrow</source>
        <translation>↑</translation>
    </message>
    <message>
        <source>down arrow</source>
        <translation>↓</translation>
    </message>
    <message>
        <source>left arrow</source>
        <translation>←</translation>
    </message>
    <message>
        <source>right arrow</source>
        <translation>→</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部脚本</translation>
    </message>
    <message>
        <source>this script</source>
        <translation>这个脚本</translation>
    </message>
    <message>
        <source>other scripts in sprite</source>
        <translation>该角色的其他脚本</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>向下取整</translation>
    </message>
    <message>
        <source>sin</source>
        <translation>sin</translation>
    </message>
    <message>
        <source>cos</source>
        <translation>cos</translation>
    </message>
    <message>
        <source>else</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>define %1</source>
        <translation>定义 %1</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>data_listcontainsitem</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 包含 %2 ?</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>operator_mathop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 * %2</source>
        <comment>operator_multiply</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 * %2</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <comment>operator_add</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 - %2</source>
        <comment>operator_subtract</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 - %2</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <comment>operator_divide</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 &lt; %2</source>
        <comment>operator_lt</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 &lt; %2</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <comment>operator_equals</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 &gt; %2</source>
        <comment>operator_gt</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 &gt; %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>operator_and</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>operator_contains</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 包含 %2 ?</translation>
    </message>
    <message>
        <source>%1 mod %2</source>
        <comment>operator_mod</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 除以 %2 的余数</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>operator_or</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <comment>data_addtolist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>将 %1 加入 %2</translation>
    </message>
    <message>
        <source>broadcast %1</source>
        <comment>event_broadcast</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>广播 %1</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <comment>data_changevariableby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>将 %1 增加 %2</translation>
    </message>
    <message>
        <source>costume %1</source>
        <comment>looks_costumenumbername</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>造型 %1</translation>
    </message>
    <message>
        <source>delete %1 of %2</source>
        <comment>data_deleteoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>删除 %2 的第 %1 项</translation>
    </message>
    <message>
        <source>delete all of %1</source>
        <comment>data_deletealloflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>删除 %1 的全部项目</translation>
    </message>
    <message>
        <source>erase all</source>
        <comment>pen_clear</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>全部擦除</translation>
    </message>
    <message>
        <source>forever</source>
        <comment>control_forever</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>重复执行</translation>
    </message>
    <message>
        <source>go to x: %1 y: %2</source>
        <comment>motion_gotoxy</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>移到 x: %1 y: %2</translation>
    </message>
    <message>
        <source>hide</source>
        <comment>looks_hide</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>hide variable %1</source>
        <comment>data_hidevariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>隐藏变量 %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <comment>control_if</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>如果 %1 那么</translation>
    </message>
    <message>
        <source>insert %1 at %2 of %3</source>
        <comment>data_insertatlist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>在 %3 的第 %2 项前插入 %1</translation>
    </message>
    <message>
        <source>item # of %1 in %2</source>
        <comment>data_itemnumoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%2 中第一个 %1 的编号</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <comment>data_itemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%2 的第 %1 项</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <comment>operator_join</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>连接 %1 和 %2</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>data_lengthoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 的项目数</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>operator_length</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 的字符数</translation>
    </message>
    <message>
        <source>letter %1 of %2</source>
        <comment>operator_letter_of</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%2 的第 %1 个字符</translation>
    </message>
    <message>
        <source>mouse x</source>
        <comment>sensing_mousex</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>鼠标的x坐标</translation>
    </message>
    <message>
        <source>mouse y</source>
        <comment>sensing_mousey</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>鼠标的y坐标</translation>
    </message>
    <message>
        <source>not %1</source>
        <comment>operator_not</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 不成立</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <comment>operator_random</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>在 %1 和 %2 之间取随机数</translation>
    </message>
    <message>
        <source>point in direction %1</source>
        <comment>motion_pointindirection</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>面向 %1 方向</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <comment>control_repeat</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>重复执行 %1 次</translation>
    </message>
    <message>
        <source>repeat until %1</source>
        <comment>control_repeat_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>重复执行直到 %1</translation>
    </message>
    <message>
        <source>replace item %1 of %2 with %3</source>
        <comment>data_replaceitemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>将 %2 的第 %1 项替换为 %3</translation>
    </message>
    <message>
        <source>say %1</source>
        <comment>looks_say</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>说 %1</translation>
    </message>
    <message>
        <source>say %1 for %2 seconds</source>
        <comment>looks_sayforsecs</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>说 %1 %2 秒</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <comment>data_setvariableto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>set size to %1 %</source>
        <comment>looks_setsizeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>将大小设为 %1</translation>
    </message>
    <message>
        <source>show</source>
        <comment>looks_show</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>显示</translation>
    </message>
    <message>
        <source>show variable %1</source>
        <comment>data_showvariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>显示变量 %1</translation>
    </message>
    <message>
        <source>stamp</source>
        <comment>pen_stamp</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>图章</translation>
    </message>
    <message>
        <source>stop %1</source>
        <comment>control_stop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>停止 %1</translation>
    </message>
    <message>
        <source>switch costume to %1</source>
        <comment>looks_switchcostumeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>换成 %1 造型</translation>
    </message>
    <message>
        <source>timer</source>
        <comment>sensing_timer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>计时器</translation>
    </message>
    <message>
        <source>wait %1 seconds</source>
        <comment>control_wait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>等待 %1 秒</translation>
    </message>
    <message>
        <source>when %1 key pressed</source>
        <comment>event_whenkeypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>当按下 %1 键</translation>
    </message>
    <message>
        <source>when I receive %1</source>
        <comment>event_whenbroadcastreceived</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>当接收到 %1</translation>
    </message>
    <message>
        <source>when %1 clicked</source>
        <comment>event_whenflagclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>当 %1 被点击</translation>
    </message>
    <message>
        <source>when stage clicked</source>
        <comment>event_whenstageclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>当舞台被点击</translation>
    </message>
    <message>
        <source>when this sprite clicked</source>
        <comment>event_whenthisspriteclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>当角色被点击</translation>
    </message>
    <message>
        <source>broadcast %1 and wait</source>
        <comment>event_broadcastandwait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>广播 %1 并等待</translation>
    </message>
    <message>
        <source>change x by %1</source>
        <comment>motion_changexby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>将x坐标增加 %1</translation>
    </message>
    <message>
        <source>change y by %1</source>
        <comment>motion_changeyby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>将y坐标增加 %1</translation>
    </message>
    <message>
        <source>key %1 pressed?</source>
        <comment>sensing_keypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>按下 %1 键?</translation>
    </message>
    <message>
        <source>mouse down?</source>
        <comment>sensing_mousedown</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>按下鼠标?</translation>
    </message>
    <message>
        <source>reset timer</source>
        <comment>sensing_resettimer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>计时器归零</translation>
    </message>
    <message>
        <source>round %1</source>
        <comment>operator_round</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>四舍五入 %1</translation>
    </message>
    <message>
        <source>set x to %1</source>
        <comment>motion_setx</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>将x坐标设为 %1</translation>
    </message>
    <message>
        <source>set y to %1</source>
        <comment>motion_sety</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>将y坐标设为 %1</translation>
    </message>
    <message>
        <source>wait until %1</source>
        <comment>control_wait_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>x position</source>
        <comment>motion_xposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>x 坐标</translation>
    </message>
    <message>
        <source>y position</source>
        <comment>motion_yposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>y 坐标</translation>
    </message>
</context>
</TS>
