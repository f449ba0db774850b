share = 共有

floor = 階

watch-replay = リプレイ

daily = デイリー
daily-untried = 未プレイ
daily-play = 遊ぶ

time-note = 最初のマスを開いてからの秒数
bbbv-note = 旗なしでクリアするのに必要な最少クリック数（解いた分 / 全体）
bbbv-per-second-note = 1秒あたりに解いた3BV
ioe-note = 1クリックあたりに解いた3BV
click-kinds-note = 左クリック、右クリック、一括開放の回数
correctness = 有効率
correctness-note = 有効だったクリックの割合
throughput = 処理効率
throughput-note = 有効クリック1回あたりに解いた3BV
estimated-time = 予想タイム
estimated-time-note = このペースで盤面全体を解いた場合の秒数
rqp = RQP
rqp-note = 予想タイム×（予想タイム＋1）÷3BV。小さいほど好成績
stnb = STNB
stnb-note = 8×8、16×16、30×16の盤面の間で比べられる速さの指標。大きいほど好成績
path = 移動量
path-note = ポインターが動いた距離（1マスを16とする）
openings = 空白地帯
openings-note = 空白のマスがつながり、1クリックでまとめて開く範囲
islands = 島
islands-note = 空白のマスに接しない数字がつながったまとまり

records-loading = ゲームを読み込み中…
records-unreadable = 読み込めないゲームが{ $count }件ありました。削除はしていません。ほかのゲームは通常どおり表示されます。
worker-stopped = 処理の途中で問題が発生しました。もう一度お試しください。
games-played = ゲーム数
best-streak = 最多連勝
without-flags = 旗なし
result-lost = 負け
result-unfinished = 未完了

play = 再生
pause = 一時停止
seek = リプレイの再生位置
speed = 速度
copy-link = リンクをコピー
copy-by-hand = コピーできませんでした。選択されているテキストをコピーしてください。
copied = コピー済み

share-copied = テキストをコピーしました。
share-saved = テキストをコピーし、画像を保存しました。
copy-text = 文をコピー
save-picture = 画像を保存

found-of = { $found }/{ $all }

player-name = あなたの名前
counters = カウンター
clicks-per-second = クリック/s
clicks-per-second-note = 1秒あたりのクリック数（無駄クリックを含む）

challenge = 挑戦状
you = あなた
share-picture-copied = 画像をコピーしました。そのまま返信に貼り付けられます。局面は次のリンクで開けます：

bot-beginner = 入門ボット
bot-amateur = アマボット
bot-regular = 常連ボット
bot-expert = 達人ボット
bot-champion = 王者ボット
side-by-side = 並べて比較
comparison-faster = { $name }に{ $gap }差で勝ちました！
comparison-slower = { $name }のほうが{ $gap }速くクリアしました。
comparison-tied = { $name }と同タイムでした。
comparison-only-you = あなたはクリアし、{ $name }は地雷を踏みました！
comparison-only-rival = { $name }はクリアし、あなたは地雷を踏みました。
comparison-neither = あなたも{ $name }も地雷を踏みました。
comparison-chart = それぞれが開いた割合の推移
where-time-went = 時間の内訳
