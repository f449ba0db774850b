## What `mineshaft analyze` prints around a proof

report-legend = S 安全   * 雷   # 未知   F 旗子   ! 插错的旗子   [2] 推理用到的数字
report-window = 只画出了 { $first } 到 { $last } 的格子。
report-certain = 必定安全：{ $safe } 格。必定是雷：{ $mines } 格。
report-inexact = 局面过于复杂，无法精确计算。上述格子是确定的，但可能还有遗漏，概率仅为估计。
report-guesses = 没有已知安全的格子。首行是最有希望赢下整局的猜法，其后是最安全的格子，各附有雷概率：
