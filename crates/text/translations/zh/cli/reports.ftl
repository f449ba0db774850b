## Verdicts on moves

why-lost = 踩雷。{ $cause }

## What `mineshaft analyze` prints around a proof

report-legend = S 安全   * 雷   # 未知   F 旗子   ! 插错的旗子   [2] 推理的线索
report-legend-silent = - 不显示数字
report-window = 只画出了 { $first } 到 { $last } 的格子。
report-certain = 一定安全：{ $safe } 格。一定是雷：{ $mines } 格。
report-inexact = 局面过于复杂，无法精确计算。上述格子是确定的，但可能还有遗漏，概率仅为估计。
report-doubtful = 这些格子可能读错了，请先对照图片核对：{ $cells }
report-cut = 棋盘在这些边之外可能还有格子：{ $sides }。
report-density = 证明不使用总雷数。概率按 { $percent }% 的格子是雷来计算。
report-guesses = 没有已知安全的格子。第一行是最佳猜测，即最有希望赢下整局的格子；其后是最安全的几格。每格都附有踩雷概率：

board-size = { $width }×{ $height }，{ $mines } 颗雷
puzzle-is-fair = 它是公平的。需要停下来想的地方：{ $stops } 处。
puzzle-is-unfair = 它不公平：有 { $cells } 个格子无法靠推理确定。
puzzle-is-too-hard = 计算预算已用完，无法判断它是否公平。
puzzle-certain = 开局即可确定：{ $safe } 个安全格，{ $mines } 颗雷。
