## Hints and odds

hint-glance-safe = 从圈出的数字可以推出安全格。你能找到吗？
hint-glance-mine = 没有一定安全的格子，但从圈出的数字可以推出一颗雷。
hint-glance-wrong-flag = 有旗子插错了，看看圈出的数字就知道是哪一面。
hint-glance-count = 把圈出的数字和剩余雷数放在一起想想。
hint-glance-counter = 看看还剩几颗雷。
hint-nothing-certain = 没有确定的格子
hint-nothing-safe = 没有一定安全的格子
hint-best-guess = 只能猜了。已标出最佳猜测，它有 { $percent }% 的概率是雷。
hint-unknown = 局面过于复杂
hint-coin-flip = 只能猜了。标出的格子有 50% 的概率是雷，而且任何数字都判断不了它。不如现在就猜：挖出的数字可能对别处有用。
hint-bold-guess = 只能猜了。标出的格子有 { $percent }% 的概率是雷。虽然有更安全的格子，但选它赢下整局的机会最大。
hint-estimated-guess = 没有找到确定的走法，但不代表不存在。标出的格子看起来最安全，约有 { $percent }% 的概率是雷。
rule-mercy = 宽容
rule-strict = 严格
hint-spared = 现在只能猜，所以在{ $rule }规则下你不会输：雷会为你让开。挖开标出的格子，或者任何一个不确定是雷的格子。
hint-likely-spared = 没有找到确定的走法。这时{ $rule }规则会从宽处理，尽量把雷移开。标出的格子看起来最安全。

## Analysis board

analysis-finished = 没有可挖的格子了
analysis-finished-note = 剩下的格子全是雷。
analysis-clash = 这个局面不可能出现：圈出的数字互相矛盾。

## Verdicts on moves

row-and-column = 第 { $row } 行第 { $column } 列
verdict-first-click = 第一次点击
verdict-proved = 有理有据
verdict-forced-guess = 不得不猜
verdict-poor-guess = 猜得不好
verdict-needless-guess = 本不必猜
verdict-known-mine = 可推出是雷
verdict-wrong-flag = 旗子插错
verdict-unproved-flag = 插旗没把握
verdict-wasted = 无效点击
verdict-unjudged = 未作评判
said-first-click = 这时还没有任何线索。
said-proved = 这一步可以由数字推出（{ $reason }）。
said-known-mine = { $cell }可以推出是雷（{ $reason }）。
said-wrong-chord = { $cell }的旗子插错了，所以连开时踩到了雷。
said-wrong-flag = { $cell }可以推出是安全的，却被插了旗（{ $reason }）。
said-needless-guess = 这一步本不必猜：踩雷概率 { $risk }，而{ $safe }可以推出是安全的（{ $reason }）。
said-strict-guess = 严格规则下，不必猜却猜了就一定会输：{ $safe }可以推出是安全的（{ $reason }）。
said-unspared-guess = 宽容规则不保护多余的猜测：这一步冒了 { $risk } 的风险，而{ $safe }可以证明是安全的（{ $reason }）。
said-spared = 当时只能猜，所以在{ $rule }规则下这一步不会输。
said-poor-guess = 猜得不好：这里的踩雷概率是 { $risk }，而{ $better }只有 { $least }。
said-bad-luck = 纯属运气不好：当时只能猜，这里的踩雷概率是 { $risk }，这个险冒得合理。
said-unlucky-unavoidable = 纯属运气不好：这几格迟早要猜，{ $risk } 的风险冒得合理。
said-unlucky-chord = 纯属运气不好：{ $cell }的旗子插错了，但当时只能猜，{ $risk } 的风险冒得合理。
said-forced-guess = 当时没有确定的格子，这里的踩雷概率是 { $risk }，这个险冒得合理。
said-unavoidable-guess = 之后的任何数字都判断不了这几格，迟早要猜。这一格的踩雷概率是 { $risk }。
said-risky-chord = 这次连开依赖{ $cell }那面没有把握的旗子，踩雷概率是 { $risk }。
said-unproved-flag = 当时的数字还不能证明这里是雷。
said-wasted = 这次点击没有任何收获。
said-unjudged = 局面太大或太复杂，无法评判。
said-pause = 停顿了 { $length }，当时{ $safe }可以推出是安全的（{ $reason }）。
said-pause-before-guess = 停顿了 { $length }，当时没有可以确定的安全格。

## Review

accuracy = 准确率
survival = 存活概率

## Drills

drill-not-found = 没能生成这道题，请试试下一题。
hint-glance-clues = 看这里。关于这些格子的线索能证明其中一格是安全的。
idea-other-clues = 特殊线索

## How to see each pattern

advice-single = 先找周围未挖开的格子数正好等于自身的数字，再看旁边哪个数字已被这些雷满足。
advice-one-one = 两个 1 从边缘或已挖开的格子并排延伸时，第三格是安全的。
advice-one-two = 1 和 2 沿墙并排时，2 外侧的格子是雷，1 外侧的格子安全。
advice-one-two-one = 先从每个数字里减去旗子，剩下 1-2-1 时，雷就在两个 1 旁边。
advice-one-two-two-one = 先从每个数字里减去旗子，剩下 1-2-2-1 时，雷就在两个 2 旁边。
advice-subset = 一个数字的未挖格子全都挨着另一个数字时，把两者相减，看剩下的格子里有几颗雷。
advice-overlap = 比较相邻的大小两个数字：共有的格子放不下的雷，一定在大数字那一侧。
advice-mine-count = 临近结束时，把各数字还需要的雷加起来，再和剩余雷数比较。
advice-chain = 假设某一格是雷，再顺着数字逐个推下去，直到有一个数字不成立。
