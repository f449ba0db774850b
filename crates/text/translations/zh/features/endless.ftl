## Title

endless-mode = 无尽模式
collection = 图鉴

## Settings

plain-descent = 朴素下井
plain-descent-note = 无尽模式不带地层、矿石和遗物。

## Game

score = 得分
best-depth = 最深层数
spare-lives = 备用生命
tip-find-stairs = 楼梯藏在某个未挖开的格子下面，跟着罗盘走。
tip-stairs-found = 找到楼梯了！点击下楼，或先扫清本层赢得备用生命。
tip-stairs-found-full = 找到楼梯了！点击即可下楼，也可以继续挖，多得些分。
tip-life-earned = 本层已扫清，获得一条备用生命。点击楼梯下楼吧。
tip-life-spent = 备用生命救了你一次，继续挖吧。
stairs-toward = 楼梯：在{ $direction }方
stairs-near = 楼梯：就在附近
stairs-found = 显示楼梯

## Tutorial

lesson-stairs = 楼梯
lesson-stairs-text = 无尽模式中，挖出楼梯后再点一次就能下到更深一层。闪光格里有矿石，可以换遗物；每挖一格都会耗灯油。

## Spoken to screen readers

say-sentence = { $text }。
say-descended = 已下到下一层。

## Records

best-depths = 无尽模式最深层数
depths-empty = 你还没有玩过无尽模式。

## Strata

stratum-topsoil = 表土层
stratum-topsoil-rule = 闪光格里有矿石，可以买遗物。挖开它，是雷就插旗。每挖一格都耗灯油。
stratum-cave = 溶洞
stratum-cave-rule = 黑色的岩壁里没有雷，也不显示数字。
stratum-crystal = 水晶层
stratum-crystal-rule = 格子是六边形，每个数字数周围六格。
stratum-rockfall = 塌方区
stratum-rockfall-rule = 五个安全格里就有一个是碎石，不显示数字。
stratum-vault = 地宫
stratum-vault-rule = 每条边都与对边相连，数字会数到对面去。
stratum-fossils = 化石层
stratum-fossils-rule = 雷很密，但三个里就有一个露在外面。
stratum-lodestone = 磁石层
stratum-lodestone-rule = 罗盘乱转，只能告诉你楼梯有多远。
stratum-timbers = 旧坑道
stratum-timbers-rule = 数字沿着木梁数：上下左右各两格。
stratum-echoes = 回声厅
stratum-echoes-rule = 数字数的是相隔一个马步的格子。
place-of-two = { $first }＋{ $second }

## Ways down

way-rule = 规则
way-danger = 危险
way-reward = 奖励
descend-to = 下到{ $place }
danger-none = 无
danger-more-mines = 雷更多
danger-harder-reasoning = 推理更难
danger-far-stairs = 楼梯很远
danger-less-oil = 灯油很紧
piece-strongroom = 密室
piece-strongroom-rule = 房间很小，雷很密，需要很难的推理。
piece-gauntlet = 长廊
piece-gauntlet-rule = 一条又长又窄的通道，楼梯在最远处。
piece-mother-lode = 主矿脉
piece-mother-lode-rule = 到处是矿脉，雷也比平常多。
reward-oil = 多 { $count } 份灯油
reward-veins = 多 { $count } 条矿脉
reward-gem = 远处有颗宝石，多值 { $count } 块矿石
reward-rich-ore = 每个闪光格多给 1 块矿石
reward-life = 到楼梯时得一条备用生命
reward-half-price = 下一个平台的遗物半价

## Relics

relic-loupe = 放大镜
relic-loupe-rule = 每条矿脉都标出其中有几个雷。
relic-chalk = 粉笔
relic-chalk-rule = 棋盘边上标出每一排还有几个雷没插旗。
relic-canary = 金丝雀
relic-canary-rule = 每 { $count } 个雷就有一个露在外面。
relic-flask = 油壶
relic-flask-rule = 每层开始时多 { $count } 份灯油。
relic-shovel = 宽铲
relic-shovel-rule = 连开不论挖几格，都只耗 1 份灯油。
relic-shale = 油页岩
relic-shale-rule = 每挖开一个闪光格，得 { $count } 份灯油。
relic-tongs = 火钳
relic-tongs-rule = 插在闪光格上的旗子，不论对错都按两倍算。
relic-magnet = 磁铁
relic-magnet-rule = 每层多一条矿脉。
relic-hammer = 地质锤
relic-hammer-rule = 一条矿脉的闪光格全都挖开或插对旗，多得 { $count } 块矿石。
relic-press = 榨油机
relic-press-rule = 下楼时每剩 { $count } 份灯油，换 1 块矿石。
relic-helmet = 安全帽
relic-helmet-rule = 立刻得一条备用生命，上限也加一。
relic-charm = 护身符
relic-charm-rule = 没有备用生命时，踩雷可用 { $count } 块矿石抵命，之后价钱翻倍。
relic-drill = 岩芯钻
relic-drill-rule = 每条矿脉旁都有一个数字一开始就挖开。
relic-rod = 寻龙尺
relic-rod-rule = 罗盘同时告诉你方向和距离。
relic-map = 旧地图
relic-map-rule = 每层开始时多一处挖开的地方。
relic-tinderbox = 火绒盒
relic-tinderbox-rule = 挖到空地时得 { $count } 份灯油。
relic-tank = 备用油箱
relic-tank-rule = 剩下的灯油能带到下一层，最多 { $count } 份。
relic-ember = 余烬
relic-ember-rule = 油尽之后的 { $count } 次挖掘里，闪光格仍然给矿石。
relic-scales = 天平
relic-scales-rule = 闪光格的数字不小于 { $count } 时，矿石翻三倍。
relic-strongbox = 保险箱
relic-strongbox-rule = 每攒下 { $count } 块矿石，每层多得 1 块，最多 { $most } 块。
relic-pennant = 三角旗
relic-pennant-rule = 下楼时每插对 { $count } 面旗，得 1 块矿石。
relic-gloves = 手套
relic-gloves-rule = 下楼时一面旗也没有，挖到的矿石就翻倍。
relic-dice = 骰子
relic-dice-rule = 找到楼梯之后，闪光格的矿石翻倍。
relic-rope = 绳索
relic-rope-rule = 带到楼梯的灯油每累计 { $count } 份，得一条备用生命。
pairs-with = 可与{ $relic }搭配

## On a floor

oil = 灯油
ore = 矿石
relics = 遗物
pack = 本层与遗物
no-relics = 你还没有遗物。楼梯下的平台可以买到。
reward-lost = 灯灭了，已失去
oil-note = 每挖一格耗 1 份灯油，连带翻开的格子不耗油。油尽之后仍然可以走到楼梯，只是不再有任何收获。
ore-note = 闪光格挖开得 1 块矿石。如果它是雷，插上旗，下楼时得 2 块。闪光格上插错旗要扣 2 块。
stairs-away = 楼梯：相距 { $count } 格
stairs-away-toward = 楼梯：在{ $direction }方 { $count } 格
tip-stairs-or-ore = 找到楼梯了！现在下楼，还是先用剩下的灯油挖矿？
tip-oil-low = 灯油快用完了。油尽之后，本层不再有收获。
tip-dark = 灯灭了，本层不再有收获。去楼梯吧。
tip-stairs-in-dark = 找到楼梯了！下楼就能添满灯油。
tip-embers = 灯灭了，但余烬还照得见闪光。
tip-charm-paid = 护身符用矿石抵了一命，继续挖吧。
cell-glint = 闪光
cell-gem = 宝石
cell-vein-mines = 所在矿脉有 { $count } 个雷
say-line-mines = 这一排未插旗的雷
say-ore = 得到 { $count } 块矿石。

## The Landing

landing = 平台
landing-below = 第 { $floor } 层之下
haul-dug = 挖到
haul-mines = 插旗的雷
haul-fine = 插错的旗
haul-cleared = 扫清本层
haul-half-price = 遗物半价
haul-dark = 灯灭了
landing-buy = 买一件遗物，或者把矿石攒着
landing-ways = 选一条路下去
landing-no-offers = 能找到的遗物你都有了。
price-in-ore = { $count } 块矿石
too-dear = { $relic }要 { $price } 块矿石，你只有 { $ore } 块。
bought-on-leaving = 下楼时你会带上{ $relic }。

## The end of a run

shaft-heading = 第 { $floor } 层 · { $score } 分
ore-found = 累计矿石
shared-run = 分享的矿井
share-run-link = 来挖同一座矿井：{ $link }
share-run-note = 这个链接会从第 1 层开始这座矿井，下面各层也都相同。
list-next = { $first }、{ $next }
bad-run-link = 这个矿井链接不完整或已损坏，无法打开。请对方再发一次。

## The collection

strata = 地层
feats = 成就
lantern-glass = 灯罩
collection-note = 成就会解锁更多遗物和灯罩颜色，但不会让你开局更强。
not-found-yet = 尚未发现
locked-until = 未解锁。{ $feat }
feat-done = 已达成
new-feat = 新成就：{ $name }
unlocks = 解锁：{ $name }
glass-of = { $colour }灯罩
glass-amber = 琥珀
glass-rose = 玫瑰
glass-moss = 苔绿
glass-frost = 冰霜
glass-violet = 紫罗兰
glass-moon = 月光
glass-ruby = 红宝石
glass-sea = 海蓝
glass-gold = 金色
feat-floor-rule = 到达第 { $count } 层。
feat-floor-3 = 初入矿井
feat-floor-5 = 采掘工
feat-floor-8 = 老矿工
feat-floor-14 = 深井矿工
feat-floor-20 = 矿井传奇
feat-cleared = 一扫而空
feat-cleared-rule = 在第 1 层以下，油尽之前扫清一整层。
feat-whole-veins = 颗粒归仓
feat-whole-veins-rule = 在第 1 层以下，把一层里的 { $count } 条矿脉全部采完。
feat-rich-floor = 满载而归
feat-rich-floor-rule = 在第 1 层以下，一层得到 { $count } 块矿石。
feat-savings = 小有积蓄
feat-savings-rule = 手里有 { $count } 块矿石。
feat-mine-ore = 虎口夺食
feat-mine-ore-rule = 在第 1 层以下，一层里给 { $count } 个闪光的雷插旗，且没有插错闪光格。
feat-last-drop = 最后一滴
feat-last-drop-rule = 在第 1 层以下，下楼时只剩 1 或 { $count } 份灯油。
feat-half-full = 精打细算
feat-half-full-rule = 在第 1 层以下，下楼时还剩至少 { $count } 份灯油。
feat-dark = 摸黑前行
feat-dark-rule = 在第 1 层以下，灯灭之后走到楼梯。
feat-no-flags = 全凭记性
feat-no-flags-rule = 在第 1 层以下，一层得到 { $count } 块矿石，且不留一面旗。
feat-pair = 天生一对
feat-pair-rule = 同时拥有 { $count } 对可以搭配的遗物。
feat-dangers = 艺高胆大
feat-dangers-rule = 连续 { $count } 次选择有危险的路。
feat-strongroom = 开锁高手
feat-gauntlet = 一往无前
feat-mother-lode = 淘金热
feat-piece-rule = 在{ $piece }得到 { $count } 块矿石，且不踩雷。
feat-faultless = 毫发无伤
feat-faultless-rule = 不踩雷、不用提示和概率，到达第 { $count } 层。
