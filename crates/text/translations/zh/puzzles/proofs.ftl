title-one-clue = 单条线索
title-shared-cells = 共有的格子
title-supposition = 假设
title-cases = 分情况讨论
phrase-count = { $value }
phrase-together = 相连的 { $value }
phrase-apart = 分开的 { $value }
phrase-runs = 串长 { $value }
phrase-liar = 说谎的 { $value }
phrase-double = 加倍的 { $value }
phrase-difference = 差值 { $value }
phrase-sight = 视野 { $value }
clue-at = { $cell } 处的 { $clue }
clue-total = 总雷数 { $value }
clue-of-board = 全盘的 { $clue }
clue-from-to = 从 { $first } 到 { $last } 这 { $count } 格的 { $clue }
clue-for = { $cells } 的 { $clue }
clue-marked = 标着 { $letter } 的 { $clue }
marked-cells = 标出的 { $count } 个格子
are-safe = { $cells } { $count ->
    [1] 是安全的
   *[other] 都是安全的
}
are-mines = { $cells } { $count ->
    [1] 是雷
   *[other] 都是雷
}
both-verdicts = { $safe }，{ $mines }
amount-exactly = 恰好 { $count } 颗雷
amount-at-most = 至多 { $count } 颗雷
amount-at-least = 至少 { $count } 颗雷
amount-either = { $others } 或 { $last } 颗雷
demand-count = { $clue } 需要 { $needed } 颗雷，未定的格子有 { $open } 个
demand-count-more = { $clue } 还差 { $needed } 颗雷，未定的格子有 { $open } 个
demand-count-met = { $clue } 已有 { $found } 颗雷，不能再多
demand-count-over = { $clue } 已经有了 { $found } 颗雷
demand-together = { $clue } 需要 { $count } 颗连成一串的雷
demand-apart = { $clue } 需要 { $count } 颗雷，而且不能连成一串
demand-runs = { $clue } 需要 { $count } 串互不相连的雷，长度为 { $lengths }
demand-liar = { $clue } 表示 { $less } 或 { $more } 颗雷，目前有 { $found } 颗
demand-liar-zero = { $clue } 只能表示 1 颗雷，目前有 { $found } 颗
demand-double = { $clue } 要凑足 { $value }，目前是 { $sum }，而深色格上的雷算 2
demand-difference = { $clue } 要求深色格与浅色格的雷数相差 { $value }，目前深色格有 { $dark } 颗，浅色格有 { $light } 颗
demand-sight = { $clue } 必须恰好看到 { $value } 格，目前至少看到 { $least } 格，至多 { $most } 格
demand-every-square = { $cells } 组成的方块里必须有雷
demand-no-three = { $cells } 排成一线，不能都是雷
demand-pair = { $cell } 处的雷必须恰好与一颗雷共边
demand-pair-if = { $cell } 如果是雷，就必须恰好与一颗雷共边
demand-connected = 所有的雷必须能连成一片
proof-sentence = { $verdict }。
proof-so = { $demand }，所以 { $verdict }。
proof-only-if = { $demand }。要做到这一点，只能 { $verdict }。
proof-share = { $demand }，因此 { $cells } 中有 { $amount }。
proof-then = { $demand }。算上那些格子，只能 { $verdict }。
proof-broken = 可是 { $demand }，这已经无法满足。
proof-broken-by-share = 可是 { $demand }。算上那些格子，这无法满足。
proof-suppose = 假设 { $verdict }。
proof-first-case = 分两种情况。第一种：{ $verdict }。
proof-second-case = 另一种情况：{ $verdict }。
proof-refuted = 所以假设不成立，{ $verdict }。
proof-listed = 试遍符合 { $clues } 的所有布局。情况太多，无法逐一列出，但每一种里 { $verdict }。
proof-rules-listed = 试遍符合规则的所有布局。情况太多，无法逐一列出，但每一种里 { $verdict }。
clue-of-line = 这一线的总数 { $value }
clue-of-vein = 矿脉的 { $value }
clue-of-probe = 探针的 { $value }
