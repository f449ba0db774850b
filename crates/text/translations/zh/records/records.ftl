## Game

floor-number = 第 { $floor } 层
assisted = 使用了辅助

## Result

seconds = { $seconds } 秒

## Figures

bbbv = 3BV
bbbv-per-second = 3BV/s
efficiency = 效率
clicks = 点击数

## Standing on the result card

best-first = 你在这种棋盘上首次创下最好成绩！
best-beaten = 刷新最好成绩！快了 { $gain }
best-with-flags = 这是你插旗时的最好成绩！
best-without-flags = 这是你不插旗时的最好成绩！
best-stands = 最好成绩：{ $time }
unranked-assisted = 使用过辅助，不计入最好成绩，也没有奖牌。
unranked-paused = 中途暂停过，不计入最好成绩，也没有奖牌。
unranked-easy = 3BV 小于 { $least } 的棋盘不计最好成绩。
records-not-kept = 这一局未能存入战绩。

## Records

records-unavailable = 无法访问战绩。浏览器的存储空间可能已满或被禁用，也可能已被更新版本的 Mineshaft 使用过。
record-damaged = 记录已损坏
record-newer = 它来自更新版本的 Mineshaft

## Files in and out

file-unreadable = 浏览器无法读取这个文件
import-not-a-game = 这是棋盘或局面，不是对局；请单独打开它
export-fault-at-line = 第 { $line } 行：{ $cause }
export-line-too-long = 它超过了 { $megabytes } MB 的上限
export-cut = 文件不完整，缺少 { $count } 局

## Daily

daily-board = 棋盘
daily-run = 无尽模式
daily-won = 获胜，用时 { $time }
daily-lost = 失败，已扫清 { $share }
daily-unfinished = 未完成，已扫清 { $share }
daily-retry-note = 每日挑战只计第一次尝试。
daily-assisted-note = 这一局使用了提示或概率，不计入连胜天数，也没有奖牌。
daily-paused-note = 暂停过的对局没有奖牌。
daily-streak = 连续天数
daily-share-heading = 矿井扫雷每日挑战第 { $number } 期，{ $date }
name-and-value = { $name }：{ $result }

## Medals

medal-gold = 金牌
medal-silver = 银牌
medal-bronze = 铜牌
medal-none = 未获奖牌
medal-short-of-gold = 距金牌差 { $gap }
medal-short-of-silver = 距银牌差 { $gap }
medal-short-of-bronze = 距铜牌差 { $gap }
medal-to-spare = 还快了 { $gap }
