picture-unknown-format = 这不是 PNG、JPEG 或 WebP 图片。
picture-damaged = 图片文件已损坏或不完整。
picture-too-large = 这张图片有 { $megapixels } 百万像素，最多只能读取 { $most } 百万像素。
picture-file-too-large = 图片文件超过了 { $most } MB 的上限。
picture-no-board = 图片中没有找到扫雷棋盘。
picture-hexagons = 这是六边形棋盘，而从图片中只能读取方格棋盘。
picture-skewed = 棋盘太歪，无法读取。用截图效果最好。
