## Settings

offer-lesson = 第一次玩？先上一课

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
