## Title

share = 分享

## Game

floor = 层数

## Result

watch-replay = 看录像

## Daily

daily = 每日挑战
daily-untried = 还没玩过
daily-play = 开始

## Figures

time-note = 从挖开第一格起的秒数
bbbv-note = 不插旗时获胜所需的最少点击数：已完成／总数
bbbv-per-second-note = 每秒完成的 3BV
ioe-note = 每次点击完成的 3BV
click-kinds-note = 左键、右键与连开的次数
correctness = 正确率
correctness-note = 有效点击所占的比例
throughput = 吞吐率
throughput-note = 每次有效点击完成的 3BV
estimated-time = 预计用时
estimated-time-note = 按当前速度完成整盘所需的秒数
rqp = RQP
rqp-note = 预计用时 ×（预计用时＋1）÷ 3BV，越小越好
stnb = STNB
stnb-note = 可在 8×8、16×16 和 30×16 之间比较的评分，越大越好
path = 轨迹
path-note = 指针移动的距离，一格算作 16
openings = 空白区
openings-note = 连成一片的空地，点一下就能全部挖开
islands = 岛
islands-note = 连成一片、且不与空地相邻的数字

## Records

records-loading = 正在读取对局…
records-unreadable = 有 { $count } 局无法读取。它们保持原样，其余对局照常列出。
worker-stopped = 处理意外中止了，请再试一次。
games-played = 对局数
best-streak = 最长连胜
without-flags = 不插旗
result-lost = 负
result-unfinished = 未完成

## Replay viewer

play = 播放
pause = 暂停
seek = 播放进度
speed = 速度
copy-link = 复制链接
copy-by-hand = 无法自动复制，请手动复制选中的文字。
copied = 已复制

## Analysis board


## The end of a run

share-copied = 文字已复制。
share-saved = 文字已复制，图片已保存。
copy-text = 复制文字
save-picture = 保存图片

## The collection

found-of = { $found } / { $all }

## Settings

player-name = 你的名字
counters = 计数器
clicks-per-second = 点击/秒
clicks-per-second-note = 每秒点击数，包括无效点击

## Challenges

challenge = 挑战
you = 你
share-picture-copied = 图片已复制，可以直接粘贴到回复里。下面的链接可以打开这个局面：

## Rivals

bot-beginner = 新手机器人
bot-amateur = 业余机器人
bot-regular = 熟手机器人
bot-expert = 高手机器人
bot-champion = 冠军机器人
side-by-side = 并排回放
comparison-faster = 你比 { $name } 快了 { $gap }！
comparison-slower = { $name } 比你快了 { $gap }。
comparison-tied = 你和 { $name } 打成平手。
comparison-only-you = 你扫清了，{ $name } 踩雷了！
comparison-only-rival = { $name } 扫清了，你踩雷了。
comparison-neither = 你和 { $name } 都踩雷了。
comparison-chart = 双方随时间挖开的比例
where-time-went = 时间差在哪里
