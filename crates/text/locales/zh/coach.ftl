## Verdicts on moves

row-and-column = 第 { $row } 行第 { $column } 列
verdict-first-click = 第一次点击
verdict-proved = 有理有据
verdict-forced-guess = 不得不猜
verdict-poor-guess = 猜得不好
verdict-needless-guess = 本不必猜
verdict-known-mine = 明知是雷
verdict-wrong-flag = 插错了旗
verdict-unproved-flag = 没有把握的旗
verdict-wasted = 无效点击
verdict-unjudged = 未作评判
said-first-click = 这时还没有任何线索。
said-proved = 这一步可以由数字推出（{ $reason }）。
said-known-mine = { $cell }可以推出是雷（{ $reason }）。
said-wrong-chord = { $cell }的旗插错了，所以连开挖到了雷。
said-wrong-flag = { $cell }可以推出是安全的，却被插了旗（{ $reason }）。
said-needless-guess = 这一步本不必猜：踩雷概率 { $risk }，而{ $safe }可以推出是安全的（{ $reason }）。
said-early-guess = 猜得早了些：{ $safe }当时仍可推出是安全的，不过这 { $risk } 的风险迟早要冒。
said-poor-guess = 猜得不好：这里的踩雷概率是 { $risk }，而{ $better }只有 { $least }。
said-bad-luck = 纯属运气不好：当时只能猜，这里的踩雷概率是 { $risk }，这个险冒得合理。
said-forced-guess = 当时没有确定的格子，这里的踩雷概率是 { $risk }，这个险冒得合理。
said-unavoidable-guess = 之后的任何数字都判断不了这几格，迟早要猜。这一格的踩雷概率是 { $risk }。
said-risky-chord = 这次连开依赖{ $cell }那面没有把握的旗，踩雷概率是 { $risk }。
said-unproved-flag = 当时的数字还不能证明这里是雷。
said-wasted = 这次点击没有任何收获。
said-unjudged = 局面太大或太复杂，无法评判。
said-pause = 停顿了 { $length }，当时{ $safe }可以推出是安全的（{ $reason }）。
said-pause-before-guess = 停顿了 { $length }，当时没有可以确定的安全格。
why-lost = 踩雷。{ $cause }

## Review

show-why = 看看原因
retry = 重走这一步
review = 复盘
reviewing = 正在复盘……
accuracy = 准确率
survival = 存活概率
key-moments = 风险与失误
no-risks = 全程没有冒险。
longest-pauses = 最长的停顿
show-proof = 查看推理
drill-pattern = 练习这个定式

## Coach

coach = 教练
habits = 时间花在了哪里
habits-basis = 根据你最近 { $games } 局未使用辅助的对局。
habits-basis-imported = 根据最近 { $games } 局导入的录像。
habits-too-few = 至少需要 { $needed } 局未使用提示或概率的对局，目前有 { $games } 局。
habits-reviewing = 正在复盘你的对局：{ $done }／{ $games }……
column-pattern = 定式
column-seen = 出现
column-pace = 平均用时
column-share = 时间占比
column-missed = 漏看
column-trend = 趋势
trend-faster = 变快
trend-steady = 持平
trend-slower = 变慢

## Drills

drills = 专项练习
drills-note = 薄弱的定式会更常出现，直到你连续答对 { $mastery } 次。
drills-puzzles = 还有 { $count } 个你输过的局面等你重做。
start-drills = 开始练习
drill-weak = 薄弱
drill-mastered = 已掌握
drill-streak = { $streak }／{ $mastery }
drill-task = 挖开一个一定安全的格子。
drill-puzzle = 你输过的局面
drill-puzzle-task = 上次你在标记的格子上输了。这一次，请挖开一个一定安全的格子。
drill-right = 答对了，用时 { $time }。
drill-mine = 不对，这一格是雷。
drill-risky = 不对，这一格有 { $percent }% 的概率是雷。
drill-given-up = 答案如下。
drill-score = 答对 { $right }／{ $tried }
drill-not-found = 没能生成这道题，请试试下一题。
mines-remaining = 剩余雷数：{ $mines }
show-me = 告诉我
next = 继续

## Lessons

lessons = 互动课程
play-lessons = 边玩边学
lesson-finished = 已完成
lesson-place = 第 { $lesson }／{ $lessons } 课 · 第 { $step }／{ $steps } 步
lesson-step-done = 做得好！
lesson-ready = 学到这里，你已经可以挑战简单棋盘了；卡住时可以用“提示”。
next-lesson = 下一课
play-easy = 玩一局简单
course-numbers = 数字的含义
course-flags = 插旗
course-chording = 连开
course-reduction = 化简
course-counting = 数雷
course-guessing = 怎样猜得好
step-zero = 挖开的格子会显示周围八格里有几颗雷。这一格是空的，说明周围一颗也没有。把它周围的格子都点开吧。
step-one = 左边圈出的 1 只挨着一个未挖开的格子，那就是雷。另一个圈出的 1 也挨着这颗雷，所以它周围其余的格子都安全。挖开它们。
step-two = 圈出的 2 只挨着两个未挖开的格子，所以两个都是雷。再找出雷已经凑齐的数字，挖开它们周围其余的格子。
step-flag = 旗子用来标记雷，省得你记。给圈出的 1 挨着的雷插上旗：右键点击、长按，或先选择下方的“插旗”。
step-flag-and-dig = 数字周围未挖开的格子正好等于它时，就插旗；数字周围的旗已经够数时，就挖开其余的格子。
step-small-board = 靠这两步就能赢下大多数棋盘。圈出的 1 只挨着一个未挖开的格子，从它入手，把这一盘扫完。
step-chord = 这个 1 的旗已经插好了。直接点这个 1，它周围其余的格子会一次全部挖开，这就叫连开。
step-flag-and-chord = 先给雷插旗，再连开圈出的 1。
step-one-one = 靠边的 1 的雷在两个格子之中。旁边的 1 也挨着这两格，它的雷已经有着落了，所以它的第三格安全。挖开它。
step-turned = 还是这个定式，只是换了个方向。找到它，把能确定的格子都处理掉。
step-one-two = 圈出的 1 和 2 共用两个格子，其中最多一颗雷。所以 2 的第三格是雷，1 的第三格安全。给前者插旗，挖开后者。
step-one-two-one = 1-2-1 就是从两边各看一次 1-2：雷在两个 1 的正前方，它们挨着的其余格子都安全。
step-one-two-two-one = 在 1-2-2-1 里，雷在两个 2 的正前方，两个 1 挨着的其余格子都安全。
step-reduce = 把数字已经挨着的旗减掉。圈出的两个 2 都只差一颗雷，于是就成了 1-1。挖开那个安全格。
step-reduce-more = 从 2-3-2 里减掉那面旗，剩下的是哪个定式？把能确定的格子都处理掉。
step-none-left = 没有数字挨着角上的格子，但剩余雷数是 0，所以它是安全的。
step-one-left = 只剩一颗雷，而两个 1 要求它在紧挨着的两格之中，所以其余的格子都安全。
step-guess-near = 经典棋盘有时不得不猜。这个 1 的一颗雷分摊在八个格子里，其余的雷都在别的格子里。选一个最安全的。
step-guess-far = 这个 3 的三颗雷挤在五个格子里。和其余格子分摊的雷比一比，再选一次。
remark-a-mine = 小心，这一格是雷。
remark-not-a-mine = 这一格是安全的，不用插旗。
remark-unknown = 现有的数字还确定不了这一格，换一个能确定的试试。
remark-flag-stays = 这面旗是对的，留着吧。
remark-chord-instead = 这一格确实安全，不过这次请直接点数字。
remark-chord-refused = 数字周围的旗够数之后才能连开。
remark-odds = 每一格现在都标出了是雷的概率（百分比）。
remark-good-guess = 对，这里的踩雷概率只有 { $risk }。
remark-poor-guess = 这里的踩雷概率是 { $risk }，而有的格子只有 { $least }。

## Daily

daily = 每日挑战
daily-note = 所有人的棋盘都一样，每天 UTC 零点（北京时间 8 点）更新，从周一到周日越来越难。以第一次尝试为准。
daily-board = 棋盘
daily-run = 无尽
daily-today = 今天
daily-untried = 还没玩过
daily-won = 获胜，用时 { $time }
daily-lost = 失败，完成了 { $share }
daily-unfinished = 未完成，已扫 { $share }
daily-retry-note = 每日挑战只计第一次尝试。
daily-play = 开始
daily-again = 再玩一次
daily-streak = 连续天数
daily-share = 复制成绩
daily-share-heading = 矿井扫雷每日挑战 { $date }
name-and-value = { $name }：{ $result }
previous-month = 上个月
next-month = 下个月
weekdays = 一 二 三 四 五 六 日
