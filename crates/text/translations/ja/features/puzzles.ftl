puzzles = パズル
puzzle-number = パズル{ $name }
puzzle-untitled = パズル
puzzle-play = { $name }を解く
puzzle-play-fresh = 新作パズルを解く
puzzle-continue = 続きから：{ $title }
puzzle-standing = クリア{ $solved }/{ $all }、完璧{ $perfect }
puzzle-daily = 今日のパズル
puzzle-fresh = 新作パズル
puzzle-fresh-note = 好みで生成
puzzle-editor = エディタ
puzzle-editor-note = 作って共有
puzzle-bring-note = HexcellsのレベルやJSONのパズルを遊ぶには、ファイルをここにドロップするか、テキストを貼り付けてください。
puzzle-plain-numbers = ふつうの数字
puzzle-lines = ライン
puzzle-regions = 区域
puzzle-total = 総数
puzzle-on-mines = 地雷の手がかり
puzzle-clues = 手がかり
puzzle-rules = ルール
puzzle-extras = その他の数字
puzzle-make = パズルを作る
puzzle-waiting = パズルを準備中…
puzzle-failed = パズルを用意できません：{ $cause }。
puzzle-first-of = パズルが{ $count }問入っています。これは1問目です。
puzzle-unsolved = 未クリア
puzzle-under-way = 進行中
puzzle-solved = クリア
puzzle-perfect = 完璧
puzzle-perfect-note = ミスもヒントもありません。
puzzle-next = 次のパズル
puzzle-another = もう1問
puzzle-done = 完了
puzzle-tally = { $slips ->
    [0] ミスなし
   *[other] ミス{ $slips }回
}、{ $hints ->
    [0] ヒントなし
   *[other] ヒント{ $hints }回
}です。
puzzle-tip = 手がかりをタップすると、何を数えているかがわかります。
puzzle-clues-on-mines = このパズルには、旗を立てると手がかりが出る地雷があります。
puzzle-clue-figures = 対象は光っているマスです。旗は{ $mines }本、未確定は{ $open }マスです。
puzzle-no-clue = このマスに手がかりはないので、これ以上のことはわかりません。
puzzle-notes = メモ
puzzle-tools = ツール
puzzle-zoom = 拡大
puzzle-pencil = メモの印{ $number }
puzzle-suppose = 仮定
puzzle-suppose-note = 今は、掘るのも旗を立てるのもお試しです。ミスにはならず、矛盾した手がかりは赤くなります。
puzzle-take-back = すべて戻す
puzzle-clash = 手がかりと矛盾するので、仮定のどれかが誤りです。
puzzle-clash-with-rule = ルール「{ $rule }」に反するので、仮定のどれかが誤りです。
puzzle-slip = まだ確定していません
puzzle-slip-dig = 図のように、そのマスが地雷になる配置もありえます。確実な手はほかにあります。
puzzle-slip-flag = 図のように、そのマスが安全になる配置もありえます。確実な手はほかにあります。
puzzle-guess-right = 確実な手が見つからない局面だったので、賭けてもかまいません。当たりでした。
puzzle-guess-wrong = 確実な手が見つからない局面だったので、賭けてもかまいません。外れでしたが、ミスにはなりません。
puzzle-no-hint = ソルバーでも確実なマスが見つからないので、賭けてもかまいません。ミスにはなりません。
puzzle-glance = { $count ->
    [1] 枠で囲んだ手がかりに注目しましょう。
   *[other] 枠で囲んだ{ $count }個の手がかりを合わせて考えましょう。
}
puzzle-glance-rule = 光っているマスの1つは、ルールだけで確定します。
puzzle-restart-text = すべてのマスが閉じた状態に戻ります。ミスとヒントの回数は、クリアするまで引き継がれます。
puzzle-unfair = このパズルは理詰めでは解けません
puzzle-maybe-unfair = このパズルは理詰めでは解けないかもしれません
puzzle-unfair-text = { $count }マスが最後まで確定しません。確実な手がないときは、賭けてもミスになりません。
puzzle-fairness-unknown = 複雑すぎて、すべてのマスが理詰めで確定するかどうか、ソルバーでは判断できません。
puzzle-play-anyway = このまま遊ぶ
puzzle-cell-gap = 穴
puzzle-cell-silent = 空白、手がかりなし
puzzle-given = 初期公開
puzzle-dark = 暗いマス
puzzle-region = 区域{ $number }
puzzle-whole-board = 盤面全体
puzzle-line-from = { $row }行{ $column }列から{ $lastrow }行{ $lastcolumn }列までのライン
puzzle-used-up = 使用済み
puzzle-broken = 矛盾
puzzle-marked = 赤枠
puzzle-supposed-mine = 地雷と仮定
puzzle-supposed-safe = 安全と仮定
puzzle-editor-tip = 地雷を置いてから、解き始めの足がかりになるマスをいくつか公開しましょう。
puzzle-brush-mine = 地雷
puzzle-brush-given = 公開
puzzle-brush-clue = 手がかり
puzzle-brush-row = 行
puzzle-brush-column = 列
puzzle-brush-region = 区域
puzzle-brush-gap = 穴
puzzle-together-or-apart = 連続か分離
puzzle-fair = 理詰めで解けます。{ $stops ->
    [0] 難所はありません
   *[other] 難所は{ $stops }か所です
}。
puzzle-stuck = 理詰めでは解けません。{ $stops ->
    [0] 難所を1つも越えないうちに
   *[other] 難所を{ $stops }か所越えたあと
}、赤枠の{ $cells }マスで行き詰まります。
puzzle-needs-given = 理詰めでは解けません。解き始めの足がかりになるマスをいくつか公開してください。
puzzle-breaks-rule = 赤枠のマスで、地雷の配置がルール「{ $rule }」に反しています。
puzzle-trim = 余分な手がかりを消す
puzzle-try = 試す
puzzle-save = ファイルに保存
puzzle-title = 題名
puzzle-author = 作者
puzzle-clear = 新しく作る
puzzles-untried = 論理だけで解く
puzzles-solved = { $count }問クリア
