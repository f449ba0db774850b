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
drills-puzzles = 还有 { $count } 个你输过的局面等你重做。
start-drills = 开始训练
drill-mastered = 已掌握
drill-streak = { $streak }／{ $mastery }
drill-task = 挖开一个一定安全的格子。
drill-puzzle = 你输过的局面
drill-puzzle-task = 上次你在标记的格子上输了。这一次，请挖开一个一定安全的格子。
drill-mine = 不对，这一格是雷。
drill-risky = 不对，这一格有 { $percent }% 的概率是雷。
drill-given-up = 答案如下。
drill-score = 答对 { $right }／{ $tried }
mines-remaining = 剩余雷数：{ $mines }
show-me = 看答案
next = 继续

## Lessons

play-lessons = 边玩边学
lesson-finished = 已完成
lesson-place = 第 { $lesson }／{ $lessons } 课 · 第 { $step }／{ $steps } 步
lesson-step-done = 做得好！
lesson-ready = 学到这里，你已经可以挑战简单棋盘了；卡住时可以用“提示”。
next-lesson = 下一课
play-easy = 玩一局简单难度
all-lessons = 全部课程
lessons-finished = 已完成课程：{ $finished } / { $all }

## The rating

rating = 等级分
rating-note = 它表示多难的局面你能做对一半。
rating-provisional = 在大约 15 个局面里找出安全格，等级分就会稳定下来。
rating-graph = { $tries } 次尝试中的等级分，从 { $first } 到 { $last }
rating-tries = 尝试次数：{ $tries }
pattern-strongest = 最强项
pattern-weakest = 最弱项
train-weakest = 训练最弱项
all-patterns = 专项训练
drills-of = 训练：{ $pattern }
drill-heading = 你能推出什么？
drill-right = 答对了！
drill-rated = 这个局面的等级分是 { $rating }。

## Rush

rush = 冲刺
rush-note = 三分钟，局面越来越难
rush-play = 去冲刺
rush-start = 开始
rush-rules = 限时三分钟，在每个局面里挖开一个安全格。每连对 { $streak } 题加 { $bonus } 秒，答错扣 { $penalty } 秒。
rush-bests = 今日 { $today } · 最好 { $best }
rush-paused = 已暂停，剩余时间
rush-to-beat = 朋友的得分
rush-seen = 这些局面你已经见过，所以本次不计入最好成绩。
rush-next-miss = 看第 { $number } 道错题
rush-skip = 跳过第 { $number } 题（−{ $seconds } 秒）
rush-score = 答对
rush-streak = 连对进度
rush-bonus = 连对！+{ $seconds } 秒
rush-penalty = 答错：−{ $seconds } 秒
rush-new-best = 新的最好成绩！
rush-friend-scored = 你的朋友答对了 { $score } 题。
rush-best-today = 今日最好
rush-best-ever = 历史最好
rush-study = 复习错题（{ $count }）
rush-miss-number = 第 { $number } 道错题，共 { $count } 道
rush-send = 发给朋友
rush-shared = 我在 Mineshaft 冲刺里答对了 { $score } 题。来试试同样的局面：
rush-bad-link = 这个冲刺链接不完整或已损坏。请对方再发一次，并完整复制。
first-lesson = 新手？一分钟学会
