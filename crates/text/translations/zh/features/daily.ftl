## Title

daily-number = 每日挑战 #{ $number }
daily-done = 已完成
daily-open = 未完成
daily-days = 连胜 { $count } 天

## Daily

daily-note = 所有人的棋盘都一样，每天 UTC 零点（北京时间 8 点）更新，从周一到周日越来越难。以第一次尝试为准；用了提示或概率的胜利不计入连胜。
daily-today = 今天
daily-deleted = 首次尝试已删除
daily-again = 再玩一次
daily-share = 复制成绩
previous-month = 上个月
next-month = 下个月
weekdays = 一 二 三 四 五 六 日
