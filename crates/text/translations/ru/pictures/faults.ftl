picture-unknown-format = Это не картинка PNG, JPEG или WebP.
picture-damaged = Файл картинки повреждён или обрезан.
picture-too-large = В картинке { $megapixels } Мп, а прочитать можно не больше { $most }.
picture-file-too-large = Размер файла картинки превышает предел в { $most } МБ.
picture-no-board = На картинке не найдено поле «Сапёра».
picture-hexagons = Это поле из шестиугольников, а с картинки читаются только поля из квадратов.
picture-skewed = Поле слишком перекошено, его не прочитать. Лучше всего подходит скриншот.
