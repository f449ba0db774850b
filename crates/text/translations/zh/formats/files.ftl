## Faults

bad-link-size = 尺寸（b）必须是 1、2、3，或连写的宽和高，各在 1 到 { $max } 之间。
bad-link-character = 雷的位置（m）只能包含 0–9 和 a–v，不能包含“{ $character }”。
bad-link-length = { $width }×{ $height } 的棋盘需要 { $expected } 个字符来表示雷的位置（m），而链接里是 { $found } 个。

## Why a file cannot be read or written

file-fault = { $format }：{ $cause }
file-fault-at-byte = { $format }，第 { $byte } 字节：{ $cause }
file-fault-at-line = { $format }，第 { $line } 行：{ $cause }
file-empty = 文件是空的
file-unknown = 不是 Mineshaft 能识别的录像、棋盘或局面
file-too-large = 文件超过了 { $megabytes } MB 的上限
file-too-many-inputs = 录像的事件数超过了 { $millions }00 万的上限
file-cut = 文件不完整
file-section-cut = 文件中有一段数据不完整
file-trailing-bytes = 最后一颗雷之后还有多余的数据
file-signature = 文件开头不符合这种格式
file-version = 未知的版本 { $version }
file-level = 未知的难度 { $level }
file-event = 未知的事件 { $code }
file-event-unsupported = 事件 { $code } 是格子显示事件，暂不支持
file-no-events = 录像里没有鼠标事件
file-bad-event-line = 应为形如 0.45 lc 3 2 (40 24) 的事件
file-cell-size = 格子边长应在 1 到 1000 之间，而不是 { $size }
file-recursive-rules = 这一局使用了递归连开或递归插旗，Mineshaft 不支持这种规则
file-other-rules = 这一局使用了别的规则（{ $setting }）
file-missing = 缺少“{ $what }”
file-not-a-number = “{ $key }”应为整数
file-symbol = 每一行只能包含 { $known }，不能有“{ $symbol }”
file-ragged = 这一行有 { $found } 格，而棋盘宽 { $width } 格
file-missing-rows = 棋盘应有 { $height } 行，却只有 { $found } 行
file-extra-rows = 棋盘的行数多于声明的 { $height } 行
file-extra-row = 这一行看起来也是棋盘的一行，但文件头写的是 { $height } 行
file-number = 格子里的数字只能是 0 到 8，不能是“{ $symbol }”
file-mine-header = 应为“宽x高x雷数”，例如 30x16x99
file-view-misfits = 局面与雷的位置不符
file-width = 宽度应在 1 到 { $most } 之间，而不是 { $width }
file-height = 高度应在 1 到 { $most } 之间，而不是 { $height }
file-too-many-mines = { $size } 的棋盘放 { $mines } 颗雷就没有安全格了
file-mine-count = 棋盘上有 { $found } 颗雷，文件头却写着 { $stated } 颗
file-mine-off-board = { $cell } 处的雷在棋盘之外
file-mine-repeated = { $cell } 处的雷出现了两次
file-read-only = Mineshaft 只能读取这种格式；请改用 EVF 或 RAWVF
file-not-read = Mineshaft 无法读写这种格式；请先把录像转换成 RAWVF
file-several-games = 文件里有 { $games } 局，而这里只能处理一局
file-fault-in-game = 第 { $game } 局：{ $cause }
file-has-no-layout = 局面里没有雷的位置
file-has-no-game = 棋盘或局面里没有可以播放的操作
file-board-too-large = { $size } 的棋盘太大，这种格式每边最多 { $most } 格
file-would-be-too-large = 文件会超过 { $megabytes } MB 的上限
file-head-start = 这一局是从中途的局面开始的，这种格式无法保存
file-spare-life = 这一局踩雷之后仍在继续，这种格式无法保存
