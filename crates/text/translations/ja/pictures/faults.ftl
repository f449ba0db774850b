picture-unknown-format = PNG、JPEG、WebPの画像ではありません。
picture-damaged = 画像ファイルが壊れているか、途中で切れています。
picture-too-large = この画像は{ $megapixels }メガピクセルですが、読み取れるのは{ $most }メガピクセルまでです。
picture-file-too-large = 画像ファイルが上限の{ $most } MBを超えています。
picture-no-board = 画像の中にマインスイーパーの盤面が見つかりませんでした。
picture-hexagons = 六角の盤面です。画像から読み取れるのは四角の盤面だけです。
picture-skewed = 盤面のゆがみが大きく、読み取れません。スクリーンショットがおすすめです。
