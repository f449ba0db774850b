mine-count = { $mines }個の地雷

pattern-single = 数字1つ
pattern-one-one = 1-1の定石
pattern-subset = 包含
pattern-one-two = 1-2の定石
pattern-one-two-one = 1-2-1の定石
pattern-one-two-two-one = 1-2-2-1の定石
pattern-overlap = 数字の重なり
pattern-chain = 連鎖
pattern-count = 残り地雷数
pattern-cases = 場合分け
pattern-reduced = 引き算後の{ $pattern }

list-more = { $first }、{ $next }
list-last = { $others }、{ $last }
proof-clue-at = { $place }の{ $number }
proof-ringed-clue = 丸で囲んだ{ $number }
proof-ringed-clues = 丸で囲んだ数字
proof-many-clues = これら{ $count }個の数字
proof-many-cells = 印の付いた{ $count }マス
proof-cells-beyond = 端の外の{ $count }マス
proof-more-mines = あと{ $count }個の地雷
proof-are-safe = { $count ->
    [1] { $cells }は安全
    [2] { $cells }はどちらも安全
   *[other] { $cells }はすべて安全
}
proof-are-mines = { $count ->
    [1] { $cells }は地雷
    [2] { $cells }はどちらも地雷
   *[other] { $cells }はすべて地雷
}

proof-sentence = { $verdict }です。
proof-wrong-flags = { $count ->
    [1] { $cells }の旗は誤りです。このマスは安全です。
   *[other] { $cells }の旗は誤りです。これらのマスは安全です。
}
proof-crowded = { $clue }の周りに閉じたマスは{ $count }つしかないので、{ $verdict }です。
proof-crowded-rest = { $clue }には{ $mines }が必要で、置ける場所は{ $count }マスしか残っていないので、{ $verdict }です。
proof-crowded-many = { $clues }はどれも、必要な地雷の数と周りの閉じたマスの数が同じなので、その{ $count }マスは地雷です。
proof-full = { $count ->
    [0] { $clue }の周りに地雷はないので、{ $verdict }です。
    [1] { $clue }の地雷は{ $mines }だとわかっているので、{ $verdict }です。
   *[other] { $clue }の地雷{ $count }個は{ $mines }でそろっているので、{ $verdict }です。
}
proof-needs = { $clue }には、{ $cells }の中に{ $mines }が必要です。
proof-needs-reduced = { $clue }の周りでは地雷が{ $known }個確定しているので、{ $cells }の中に{ $mines }が必要です。
proof-pair-mines = 両方に共通する{ $shared }に入る地雷は、多くても{ $most }個です。{ $clue }には、それ以外のマスにあと{ $rest }個必要なので、{ $verdict }です。
proof-pair-safe = すると、共通する{ $shared }には地雷が必ず{ $count }個あります。{ $other }に必要な地雷はそれでそろうので、{ $verdict }です。
proof-suppose = { $verdict }だと仮定します。
proof-first-case = 2つの場合に分けます。まず、{ $verdict }だとします。
proof-second-case = 次に、もう一方の場合です。{ $verdict }だとします。
proof-too-many = ところが、それでは{ $clue }の周りの地雷が{ $count }個になり、多すぎます。
proof-too-few = ところが、それでは{ $clue }に{ $mines }が必要なのに、{ $count ->
    [0] 置ける場所が残っていません
   *[other] 置ける場所は{ $count }マスしか残っていません
}。
proof-refuted = これはありえないので、{ $verdict }です。
proof-over-total = ところが、それでは地雷が{ $known }個になり、盤面全体の{ $total }個を超えてしまいます。
proof-left = 盤面の地雷は全部で{ $total }個です。{ $known ->
    [0] 場所が決まったものはまだありません
   *[other] そのうち{ $known }個の場所が決まっているので、{ $left ->
        [0] もう残っていません
       *[other] 残りは{ $left }個です
    }
}。
proof-one-takes = { $clue }には{ $mines }が必要です。
proof-several-take = { $clues }は未確定のマスを互いに共有していないので、合わせて{ $sum } = { $needed }個の地雷が必要です。
proof-count-safe = ほかのマスに入る地雷は残らないので、{ $verdict }です。
proof-count-mines = 残る地雷は{ $spare }個で、ほかのマスもちょうど{ $spare }個なので、{ $verdict }です。
proof-count-short = ところが、地雷はそれほど残っていません。
proof-count-over = ところが、それでは地雷が{ $spare }個残るのに、{ $cells ->
    [0] ほかに置ける場所がありません
   *[other] ほかに置ける場所は{ $cells }マスしかありません
}。
proof-enumerated = { $clues }に合う地雷の置き方をすべて試します。多すぎてここには挙げきれませんが、どの場合も{ $verdict }です。
proof-enumerated-count = 残りの地雷について、{ $clues }に合う置き方をすべて試します。多すぎてここには挙げきれませんが、どの場合も{ $verdict }です。

impossible-clash = ありえない局面：{ $count ->
    [1] { $places }の数字が周りのマスと合いません
   *[other] { $places }の数字が矛盾していて、すべてを満たす地雷の置き方がありません
}
impossible-too-few = ありえない局面：地雷が少なすぎます。総数は{ $mines }個ですが、数字を満たすには{ $least }個以上必要です
impossible-too-many = ありえない局面：地雷が多すぎます。総数は{ $mines }個ですが、{ $most }個までしか置けません
impossible-gap = ありえない局面：地雷がもっと少ないか多ければ数字と合いますが、ちょうど{ $mines }個では合いません
