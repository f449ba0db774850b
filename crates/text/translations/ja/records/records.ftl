floor-number = 地下{ $floor }階
assisted = 補助あり

seconds = { $seconds }秒

bbbv = 3BV
bbbv-per-second = 3BV/s
efficiency = 効率
clicks = クリック

best-first = この盤面で初めてのベストタイムです！
best-beaten = ベストタイムを{ $gain }更新しました！
best-with-flags = 旗ありのベストタイムです！
best-without-flags = 旗なしのベストタイムです！
best-stands = ベストタイム：{ $time }
unranked-assisted = 補助ありのゲームは、ベストタイムとメダルの対象外です。
unranked-paused = 一時停止したゲームは、ベストタイムとメダルの対象外です。
unranked-easy = 3BVが{ $least }未満の盤面は、ベストタイムの対象外です。
records-not-kept = このゲームを記録に追加できませんでした。

records-unavailable = 記録を開けません。ブラウザのストレージがいっぱいかブロックされている、または新しいバージョンのMineshaftで使われた可能性があります。
record-damaged = 記録が壊れています
record-newer = 新しいバージョンのMineshaftで作られています

file-unreadable = ブラウザがファイルを読み込めませんでした
import-not-a-game = これは盤面か局面で、プレイしたゲームではありません。単独で開いてください
export-fault-at-line = { $line }行目：{ $cause }
export-line-too-long = 上限の{ $megabytes } MBを超えています
export-cut = ファイルが途中で切れていて、ゲームが{ $count }件足りません

daily-board = 盤面
daily-run = エンドレス
daily-won = { $time }でクリア
daily-lost = { $share }開いて負け
daily-unfinished = { $share }開いて未完了
daily-retry-note = 記録されるのは、その日の初回のプレイだけです。
daily-assisted-note = ヒントか確率を使ったため、このクリアにメダルはなく、連続日数も増えません。
daily-paused-note = 一時停止したゲームはメダルの対象外です。
daily-streak = 連続日数
daily-share-heading = Mineshaft デイリー #{ $number }（{ $date }）
name-and-value = { $name }：{ $result }

medal-gold = 金
medal-silver = 銀
medal-bronze = 銅
medal-none = メダルなし
medal-short-of-gold = 金まであと{ $gap }
medal-short-of-silver = 銀まであと{ $gap }
medal-short-of-bronze = 銅まであと{ $gap }
medal-to-spare = { $gap }の余裕
