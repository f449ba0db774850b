load-failed = ゲームを読み込めませんでした。接続を確認してください。
needs-javascript = MineshaftにはJavaScriptが必要です。
browser-outdated = ブラウザが古いかWebAssemblyが無効になっているため、Mineshaftを実行できません。ChromeまたはEdge 104以降、Firefox 115以降、Safari 16.4以降のいずれかが必要です。
crashed = 問題が発生しました。ゲームは最後の手まで保存されています。
reload = 再読み込み
reload-and-continue = 再読み込みして続ける
