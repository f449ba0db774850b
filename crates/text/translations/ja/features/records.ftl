records = 記録

import-games = 取り込む

records-empty = まだゲームがありません。遊んだゲームはすべて、リプレイ付きでここに保存されます。
records-drop-tip = ページのどこにでもファイルをドロップできます。Arbiter、Viennasweeper、Metasweeper、Cloneのリプレイのほか、盤面、局面、Mineshaftで書き出したファイルを読み込めます。
record-cannot-open = このゲームは開けません：{ $cause }。
statistics-own-only = この集計に、取り込んだゲームは含まれません。その集計を見るには、「入手元」を「取り込み」にしてください。
statistics-variant = この集計の対象は1種類のゲーム（{ $variant }）です。ほかの種類は「マス目とルール」で選べます。
statistics-counted = 勝率と連勝の対象は、このうち{ $count }ゲームです。練習、デイリー、挑戦状、エンドレス、1クリックでやめたゲームは含みません。
win-rate = 勝率
streak = 現在の連勝
best-times = ベストタイム
best-times-imported = 取り込んだベストタイム
with-flags = 旗あり
paused = 一時停止
imported = 取り込み
played-here = ここでプレイ
filter-all = すべて
filter-board = 難易度
filter-dealing = 盤面の種類
filter-variant = マス目とルール
filter-result = 結果
filter-flags = 旗の有無
filter-input = 操作
filter-source = 入手元
result-won = 勝ち
input-mouse = マウス
input-touch = タッチ
input-keys = キー
chart-progress = 上達
chart-spread = タイムの分布
charts-empty = ヒント、確率、一時停止を使わずに同じ難易度で{ $wins }勝すると、グラフが表示されます。
chart-subject = { $board } · { $wins }勝
chart-win = 勝ち
chart-trend = 直近の中央値
chart-best = ベストの推移
chart-progress-text = 直近のタイムの中央値は、{ $first }から{ $last }になりました。
chart-spread-text = ベスト{ $best }、中央値{ $median }
history = 履歴
history-none = 条件に合うゲームはありません
history-place = { $first }～{ $last } / { $count }件
column-date = 日付
column-game = ゲーム
previous-page = 前のページ
next-page = 次のページ
save-csv = CSVで保存
delete-listed = 該当ゲームを削除
delete-question = { $count ->
    [1] このゲーム
   *[other] { $count }件のゲーム
}を削除しますか？
delete-warning = リプレイとベストタイムも削除されます。書き出していなければ、元には戻せません。デイリーや挑戦状の2回目以降のプレイが、初回扱いになることはありません。
delete = 削除

open-files = 開く・取り込む
export-all = すべて書き出す
exporting = 書き出し中…
cannot-open = 「{ $file }」を開けません：{ $cause }
owner-question = 誰が書き出したファイルですか？
owner-mine = 自分
owner-mine-note = ゲームは自分の記録に加わり、設定はファイルの内容に置き換わります。
owner-other = ほかの人
owner-other-note = ゲームはその人の名前で表示され、あなたのデータは変わりません。
owner-name = その人の名前
owner-unnamed = 友だち
importing = 取り込み中…
import-finished = 取り込み完了
stop = 中止
import-counts = 追加{ $added }件、登録済み{ $kept }件、失敗{ $failed }件です。
import-restored = 設定、最深記録、保存したゲームを復元しました。
import-failures = 失敗した項目
import-no-files = このフォルダにはファイルがありません。

trend-time = ベストタイム
trend-speed = 最高3BV/s
trend-period = { $days ->
    [1] 日別
    [7] 週別
    [30] 月別
   *[other] 年別
}
best-by-bbbv = 3BV別ベストタイム
save-evfs = EVFSで保存
save-zip = EVFをzipで保存
series-left-out = { $count }件のゲームを除外しました。EVFに保存できるのは、1辺255マスまでのふつうの四角の盤面を通しで遊んだゲームだけで、エンドレスの探索は保存できません。

medals = メダル
medals-note = ヒントも一時停止も使わずにクリアしましょう。銅・銀・金の基準タイムは盤面ごとに異なります。
filters = 絞り込み
