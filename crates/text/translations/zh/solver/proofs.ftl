## Levels

mine-count = { $mines } 颗雷

## Patterns

pattern-single = 单个数字
pattern-one-one = 1-1 定式
pattern-subset = 包含关系
pattern-one-two = 1-2 定式
pattern-one-two-one = 1-2-1 定式
pattern-one-two-two-one = 1-2-2-1 定式
pattern-overlap = 两数相减
pattern-chain = 连锁推理
pattern-count = 数雷
pattern-cases = 分情况讨论
pattern-reduced = { $pattern }（化简）

## Phrases. A sentence that starts with one is capitalised for you.

list-more = { $first }、{ $next }
list-last = { $others } 和 { $last }
proof-clue-at = { $place } 处的 { $number }
proof-ringed-clue = 圈出的 { $number }
proof-ringed-clues = 圈出的数字
proof-many-clues = 这 { $count } 个数字
proof-many-cells = 标出的 { $count } 格
proof-cells-beyond = 边缘外的 { $count } 格
proof-more-mines = 另外 { $count } 颗雷
proof-are-safe = { $cells } { $count ->
    [1] 是安全的
   *[other] 都是安全的
}
proof-are-mines = { $cells } { $count ->
    [1] 是雷
   *[other] 都是雷
}

## Sentences

proof-sentence = { $verdict }。
proof-wrong-flags = { $cells } 上的旗子插错了：{ $count ->
    [1] 这一格是安全的
   *[other] 这些格子都是安全的
}。
proof-crowded = { $clue } 周围只有 { $count } 个未挖开的格子，所以 { $verdict }。
proof-crowded-rest = { $clue } 需要 { $mines }，而周围只剩 { $count } 格，所以 { $verdict }。
proof-crowded-many = { $clues } 周围未挖开的格子都刚好够它们所需的雷数，所以这 { $count } 格都是雷。
proof-full = { $clue } { $count ->
    [0] 周围没有雷
   *[other] 的 { $count } 颗雷已经找齐，就是 { $mines }
}，所以 { $verdict }。
proof-needs = { $clue } 需要 { $mines }，只能在 { $cells } 之中。
proof-needs-reduced = { $clue } 旁边已有 { $known } 颗雷，还需要 { $mines }，只能在 { $cells } 之中。
proof-pair-mines = 两者共有的 { $shared } 里最多有 { $most } 颗雷，{ $clue } 还差 { $rest } 颗，所以 { $verdict }。
proof-pair-safe = 于是共有的 { $shared } 里必有 { $count } 颗雷，这已经满足了 { $other }，所以 { $verdict }。
proof-suppose = 假设 { $verdict }。
proof-first-case = 分两种情况。第一种：{ $verdict }。
proof-second-case = 另一种情况：{ $verdict }。
proof-too-many = 但此时 { $clue } 周围就有 { $count } 颗雷，太多了。
proof-too-few = 但此时 { $clue } 需要 { $mines }，周围却{ $count ->
    [0] 没有格子可放了
   *[other] 只剩 { $count } 格
}。
proof-refuted = 假设不成立，所以 { $verdict }。
proof-over-total = 但这样就有 { $known } 颗雷，而全盘只有 { $total } 颗。
proof-left = 全盘共 { $total } 颗雷，已确定 { $known } 颗，还剩 { $left } 颗。
proof-one-takes = { $clue } 需要 { $mines }。
proof-several-take = { $clues } 没有共用的未定格子，一共需要 { $sum } = { $needed } 颗雷。
proof-count-safe = 别处不会再有雷，所以 { $verdict }。
proof-count-mines = 余下的 { $spare } 颗雷正好只有 { $spare } 格可放，所以 { $verdict }。
proof-count-short = 可剩下的雷不够。
proof-count-over = 可余下的 { $spare } 颗雷{ $cells ->
    [0] 已经无处可放
   *[other] 只有 { $cells } 格可放
}。
proof-enumerated = 逐一考虑满足 { $clues } 的每种雷的分布。情况太多，无法在此列全，但每一种里 { $verdict }。
proof-enumerated-count = 逐一考虑剩余的雷满足 { $clues } 的每种分布。情况太多，无法在此列全，但每一种里 { $verdict }。

## Positions that no layout fits

impossible-clash = 局面不成立：{ $count ->
    [1] { $places } 处的数字无法由周围的格子满足
   *[other] { $places } 处的数字互相矛盾，雷无论怎样分布都无法同时满足
}
impossible-too-few = 局面不成立：雷太少，总雷数是 { $mines }，而这些数字至少需要 { $least } 颗
impossible-too-many = 局面不成立：雷太多，总雷数是 { $mines }，而最多只放得下 { $most } 颗
impossible-gap = 局面不成立：雷更少或更多都可以满足这些数字，唯独总雷数 { $mines } 不行
