picture-unknown-format = This is no PNG, JPEG or WebP picture.
picture-damaged = The picture's file is damaged or cut short.
# $megapixels, $most
picture-too-large = The picture has { $megapixels } megapixels, and the most that can be read is { $most }.
picture-file-too-large = The picture's file is larger than the limit of { $most } MB.
picture-no-board = No Minesweeper board was found in the picture.
picture-hexagons = The board has hexagons, and only boards of squares can be read from a picture.
picture-skewed = The board is too skewed to be read. A screenshot works best.
