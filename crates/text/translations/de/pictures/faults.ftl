picture-unknown-format = Das ist kein PNG-, JPEG- oder WebP-Bild.
picture-damaged = Die Bilddatei ist beschädigt oder abgeschnitten.
picture-too-large = Das Bild hat { $megapixels } Megapixel, lesbar sind höchstens { $most }.
picture-file-too-large = Die Bilddatei ist größer als die erlaubten { $most } MB.
picture-no-board = Im Bild wurde kein Minesweeper-Brett gefunden.
picture-hexagons = Das Brett hat Sechsecke, aber aus Bildern lassen sich nur Bretter mit Quadraten lesen.
picture-skewed = Das Brett ist zu verzerrt, um es zu lesen. Am besten geht es mit einem Screenshot.
