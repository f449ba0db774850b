## Why a game does not fit the rules

misfit-at-step = { $cause }（对局的第 { $step } 条记录）
misfit-unreadable = 有一步无法读取
misfit-ruleset = 它的模式、棋盘或规则是当前版本的 Mineshaft 不认识的
misfit-date = 它的日期不可能出现
misfit-time = 它的计时出现了倒退
misfit-after-the-end = 它在分出胜负之后还在继续
misfit-move = 有一步是走不出来的
misfit-deal = 它的雷、第一次点击或楼梯不符合规则
misfit-stairs = 它还没找到楼梯就下了楼
misfit-guess-rule = 其中一次猜测的结果不符合它的猜雷规则
misfit-daily = 它自称是每日挑战，但棋盘不是那一天的
record-too-long = 它的用时长得不可能
record-empty = 这一局没有挖开过任何格子

## Why a line of JSON holds no position

line-not-a-request = 不是有效的局面：{ $cause }
line-no-rows = rows 是空的
line-grid = grid 必须是 square、hex、torus、knight 或 cross
line-ragged = 第 { $row } 行有 { $found } 格，而第 0 行有 { $width } 格
line-symbol = 格子 { $cell } 是 { $symbol }，但只能是 0 到 8、.（未挖开）、F（旗子）或 -（不显示数字）

## Parts of an export

save-refused = 有一个存档未能恢复：{ $cause }
save-is-over = 这一局已经结束
save-no-room = 这类对局的存档位已满
import-bad-settings = 设置已损坏，未能恢复
import-bad-depths = 有些无尽模式的层数不可能出现，未予恢复
import-bad-collection = 图鉴已损坏，未能恢复
import-bad-training = 有些课程或训练的进度不可能出现，未予恢复
file-too-large = 文件超过了 { $megabytes } MB 的上限
already-counted = 这一局已在别处结束，这次的结果不再计入战绩。
