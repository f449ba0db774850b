## Review

show-why = 看看原因
retry = 重走这一步
review = 复盘
reviewing = 正在复盘…
key-moments = 风险与失误
no-risks = 全程没有冒险。
longest-pauses = 最长的停顿
show-proof = 查看推理
drill-pattern = 训练这个定式

## Coach

coach = 教练
habits = 时间花在了哪里
habits-basis = 根据你最近 { $games } 局未使用提示或概率的对局。
habits-basis-imported = 根据最近 { $games } 局导入的对局。
habits-too-few = 至少需要 { $needed } 局未使用提示或概率的对局，目前有 { $games } 局。
habits-reviewing = 正在复盘你的对局：{ $done }／{ $games }…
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

drills = 专项训练
drills-note = 薄弱的定式会更常出现，直到你连续答对 { $mastery } 次。
drills-puzzles = 还有 { $count } 个你输过的局面等你重做。
start-drills = 开始训练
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
mines-remaining = 剩余雷数：{ $mines }
show-me = 看答案
next = 继续

## Lessons

lessons = 课程
play-lessons = 边玩边学
lesson-finished = 已完成
lesson-place = 第 { $lesson }／{ $lessons } 课 · 第 { $step }／{ $steps } 步
lesson-step-done = 做得好！
lesson-ready = 学到这里，你已经可以挑战简单棋盘了；卡住时可以用“提示”。
next-lesson = 下一课
play-easy = 玩一局简单难度

## Daily

daily = 每日挑战
daily-note = 所有人的棋盘都一样，每天 UTC 零点（北京时间 8 点）更新，从周一到周日越来越难。以第一次尝试为准；用了提示或概率的胜利不计入连胜。
daily-today = 今天
daily-untried = 还没玩过
daily-deleted = 首次尝试已删除
daily-play = 开始
daily-again = 再玩一次
daily-share = 复制成绩
previous-month = 上个月
next-month = 下个月
weekdays = 一 二 三 四 五 六 日
