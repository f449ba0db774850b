why-lost = 負けました。{ $cause }

report-legend = S 安全   * 地雷   # 不明   F 旗   ! 誤った旗   [2] 証明の手がかり
report-legend-silent = - 数字なし
report-window = { $first }から{ $last }までのマスだけを表示しています。
report-certain = 確実に安全：{ $safe }。確実に地雷：{ $mines }。
report-inexact = 局面が複雑で正確な確率を計算できないため、確率は推定値です。これらのマスは確実ですが、ほかにも確実なマスがあるかもしれません。
report-doubtful = 次のマスは読み違えている可能性があるため、先に画像と見比べてください：{ $cells }
report-cut = 盤面は次の辺の先にも続いている可能性があります：{ $sides }。
report-density = 証明に地雷の総数は使いません。確率は、マスの{ $percent }%が地雷だと仮定しています。
report-guesses = 安全だとわかるマスはありません。クリアの見込みがいちばん高い最善の賭けを先頭に、続けて安全度の高いマスを、地雷の確率とともに示します：

board-size = { $width }×{ $height }、地雷{ $mines }個
puzzle-is-fair = 理詰めで解けます。難所は{ $stops }か所です。
puzzle-is-unfair = 理詰めでは解けません。{ $cells }マスが最後まで確定しません。
puzzle-is-too-hard = 計算量の上限に達したため、理詰めで解けるかどうかは不明です。
puzzle-certain = 開始時に確定するマス：安全{ $safe }、地雷{ $mines }。
