daily-number = デイリー #{ $number }
daily-done = 完了
daily-open = 未完了
daily-days = { $count }日連続

daily-note = 全員が同じ盤面に挑みます。盤面はUTCの0時（日本時間9時）に替わり、月曜から日曜にかけて難しくなります。結果になるのは初回のプレイで、ヒントや確率を使ったクリアでは連続日数が増えません。
daily-today = 今日
daily-deleted = 初回のプレイは削除済み
daily-again = 気軽に遊ぶ
daily-share = 結果をコピー
previous-month = 前の月
next-month = 次の月
weekdays = 月 火 水 木 金 土 日
