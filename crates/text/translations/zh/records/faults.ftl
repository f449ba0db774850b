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

line-no-rows = rows 是空的
line-not-json = 这不是有效的 JSON：错误在其第 { $line } 行第 { $column } 个字符附近
line-not-json-at = 这不是有效的 JSON：错误在第 { $column } 个字符附近
line-cut = JSON 不完整，缺少结尾的括号或引号
line-too-long = 它超过了 { $megabytes } MB 的上限
line-not-an-object = 局面应当是一个带有 mines 和 rows 的 JSON 对象
line-empty-list = 列表里没有局面
line-club-backup = 这是俱乐部的备份，请用 mineshaft club restore 读取
line-misspelt-key = 没有 { $key } 这个键，是不是想写 { $meant }？
line-repeated-key = { $key } 出现了两次，而且值不一样
line-lacks-mines = 缺少 mines：请给出棋盘上雷的总数
line-not-whole = 只有 analyze 能处理带有被遮住的格子或被截断的边的局面
line-cut-sides = cut 只能列出 left、top、right、bottom 中的几项
typed-no-board = 这段文字不是棋盘。请每行写一排格子：0 到 8 表示已挖开，. 表示未挖开，F 表示旗子。
typed-ragged = 文字的第 { $row } 行有 { $found } 格，而第一行有 { $width } 格。
position-link-damaged = 这个局面链接已损坏或不完整。
line-lacks-rows = 缺少 rows：棋盘的每一行各用一个字符串表示
line-mines = mines 必须是 0 到一百万之间的整数
line-rows = rows 必须是字符串的列表，每行一个
line-start = start 必须是棋盘上的一个格子，写作 [x, y]
line-first-click = first_click 必须是 "safe" 或 "opening"
line-size = 棋盘的边长须为 1 到 { $most } 格，而这个是 { $width }×{ $height }
line-small-torus = 环面的每条边至少要有 3 格
line-no-safe-cell = 棋盘上没有安全的格子
line-board-symbol = 格子 { $cell } 是 { $symbol }，但只能是 *（雷）、.（安全）或 -（碎石）
line-grid = grid 必须是 square、hex、torus、knight 或 cross
line-ragged = 第 { $row } 行有 { $found } 格，而第 0 行有 { $width } 格
line-symbol = 格子 { $cell } 是 { $symbol }，但只能是 0 到 8、.（未挖开）、F（旗子）、?（被遮住）或 -（不显示数字）

## Parts of an export

save-refused = 有一个存档未能恢复：{ $cause }
save-is-over = 这一局已经结束
save-no-room = 这类对局的存档位已满
import-bad-settings = 设置已损坏，未能恢复
import-bad-depths = 有些无尽模式的层数不可能出现，未予恢复
import-bad-collection = 图鉴已损坏，未能恢复
import-bad-tries = 首次尝试的记录无法读取，已略过。
import-bad-training = 有些课程或训练的进度不可能出现，未予恢复
file-too-large = 文件超过了 { $megabytes } MB 的上限
archive-other = 这是 { $kind } 压缩包，而 Mineshaft 只能打开 zip。请先解压
archive-damaged = zip 压缩包已损坏或不完整
archive-too-large = zip 压缩包解压后超过了 { $megabytes } MB 的上限
archive-too-many = zip 压缩包里的文件超过了 { $files } 个的上限
archive-no-replays = zip 压缩包里没有录像
archive-locked = 它有密码保护，请先解压
archive-method = Mineshaft 不支持它的压缩方式，请先解压
archive-nested = 它是压缩包里的压缩包，请先解压外层
boards-damaged = 这像是 mineshaft generate 生成的棋盘，但已损坏
already-counted = 这一局已在别处结束，这次的结果不再计入战绩。
import-bad-puzzles = 其中的谜题进度已损坏，没有导入
import-bad-rivals = 对手数据已损坏，未导入
import-bad-rush = 冲刺成绩已损坏，未导入
