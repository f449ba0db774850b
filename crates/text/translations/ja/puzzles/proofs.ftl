title-one-clue = 手がかり1つ
title-shared-cells = 共通するマス
title-supposition = 仮定
title-cases = 場合分け
phrase-count = 「{ $value }」
phrase-together = 「連続{ $value }」
phrase-apart = 「分離{ $value }」
phrase-runs = 「連なり{ $value }」
phrase-liar = 「うそ{ $value }」
phrase-double = 「ダブル{ $value }」
phrase-difference = 「差{ $value }」
phrase-sight = 「視界{ $value }」
clue-at = { $cell }の{ $clue }
clue-total = 総数の「{ $value }」
clue-of-board = 盤面全体の{ $clue }
clue-from-to = { $first }から{ $last }までの{ $count }マスを数える{ $clue }
clue-for = { $cells }を数える{ $clue }
clue-marked = { $letter }の印が付いた{ $clue }
marked-cells = 印の付いた{ $count }マス
are-safe = { $count ->
    [1] { $cells }は安全
    [2] { $cells }はどちらも安全
   *[other] { $cells }はすべて安全
}
are-mines = { $count ->
    [1] { $cells }は地雷
    [2] { $cells }はどちらも地雷
   *[other] { $cells }はすべて地雷
}
both-verdicts = { $safe }で、{ $mines }
amount-exactly = { $count ->
    [0] 0個
   *[other] ちょうど{ $count }個
}
amount-at-most = { $count }個以下
amount-at-least = { $count }個以上
amount-either = { $others }個または{ $last }個
demand-count = { $clue }には地雷が{ $needed }個必要で、{ $open ->
    [0] 未確定のマスはありません
   *[other] 未確定のマスは{ $open }個です
}
demand-count-more = { $clue }には地雷があと{ $needed }個必要で、{ $open ->
    [0] 未確定のマスはありません
   *[other] 未確定のマスは{ $open }個です
}
demand-count-met = { $found ->
    [0] { $clue }の範囲には地雷を置けません
   *[other] { $clue }の地雷は、すでに{ $found }個そろっています
}
demand-count-over = { $clue }の範囲には地雷が{ $found }個あります
demand-together = { $clue }には、切れ目なく続く{ $count }個の地雷が必要です
demand-apart = { $clue }には、ひと続きにならない{ $count }個の地雷が必要です
demand-runs = { $count ->
    [0] { $clue }の範囲には地雷を置けません
    [1] { $clue }には、長さ{ $lengths }の連なりが1つだけ必要です
   *[other] { $clue }には、安全なマスか穴で区切られた、長さ{ $lengths }の連なりが必要です
}
demand-liar = { $clue }の実際の地雷は{ $less }個か{ $more }個で、今のところ{ $found }個あります
demand-liar-zero = { $clue }の実際の地雷は1個に決まり、今のところ{ $found }個あります
demand-double = { $clue }は、暗いマスの地雷を2個分と数えて合計{ $value }になるはずで、今のところ{ $sum }です
demand-difference = { $clue }は、暗いマスと明るいマスの地雷の差が{ $value }になるはずで、今のところ暗いマスに{ $dark }個、明るいマスに{ $light }個あります
demand-sight = { $clue }からはちょうど{ $value }マス見えるはずで、今のところ見えるのは{ $least }マス以上、{ $most }マス以下です
demand-every-square = { $cells }からなる2×2の範囲には、地雷が必要です
demand-no-three = { $cells }は一直線に並んでいるので、すべてが地雷になることはありません
demand-pair = { $cell }の地雷には、辺で接する地雷がちょうど1個必要です
demand-pair-if = もし{ $cell }が地雷なら、辺で接する地雷がちょうど1個必要です
demand-connected = すべての地雷は、ひとつにつながる必要があります
proof-sentence = { $verdict }です。
proof-so = { $demand }。したがって、{ $verdict }です。
proof-only-if = { $demand }。この条件を満たすには、{ $verdict }でなければなりません。
proof-share = { $demand }。そのため、{ $cells }にある地雷は{ $amount }です。
proof-then = { $demand }。先ほどのマスと合わせて考えると、{ $verdict }でなければなりません。
proof-broken = ところが、{ $demand }。これではもう条件を満たせません。
proof-broken-by-share = ところが、{ $demand }。先ほどのマスと合わせて考えると、この条件は満たせません。
proof-suppose = { $verdict }だと仮定します。
proof-first-case = 2つの場合に分けます。まず、{ $verdict }だとします。
proof-second-case = 次に、もう一方の場合です。{ $verdict }だとします。
proof-refuted = よって仮定は誤りで、{ $verdict }です。
proof-listed = { $clues }に合う配置をすべて試します。多すぎてここには挙げきれませんが、どの場合も{ $verdict }です。
proof-rules-listed = ルールに合う配置をすべて試します。多すぎてここには挙げきれませんが、どの場合も{ $verdict }です。
clue-of-line = ラインの「{ $value }」
clue-of-vein = 鉱脈の「{ $value }」
clue-of-probe = 探針の「{ $value }」
