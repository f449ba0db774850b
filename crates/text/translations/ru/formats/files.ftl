bad-link-size = Размер (b) должен быть задан как 1, 2, 3 или как ширина и высота, каждая от 1 до { $max }.
bad-link-grid = Сетка должна быть одной из этих: square, hex, torus, knight или cross.
bad-link-rubble = Щебень записывается так же, как мины (m), и может стоять только в безопасных клетках.
bad-link-character = В записи мин (m) допустимы только 0–9 и a–v, но не «{ $character }».
bad-link-length = Для поля { $width }×{ $height } запись мин (m) должна содержать { $expected } { $expected ->
    [one] символ
    [few] символа
   *[other] символов
}, а в ссылке их { $found }.
file-fault = { $format }: { $cause }
file-fault-at-byte = { $format }, байт { $byte }: { $cause }
file-fault-at-line = { $format }, строка { $line }: { $cause }
file-empty = файл пуст
file-unknown = это не запись, не поле и не позиция ни в одном из форматов, известных Mineshaft
file-too-large = размер файла превышает предел в { $megabytes } МБ
file-too-many-inputs = число событий в записи превышает предел в { $millions } млн
file-cut = файл обрезан
file-section-cut = один из разделов файла слишком короток для своего содержимого
file-trailing-bytes = после последней мины идут лишние данные
file-signature = начало файла не соответствует этому формату
file-version = неизвестная версия { $version }
file-level = неизвестный уровень { $level }
file-event = неизвестное событие { $code }
file-event-unsupported = событие { $code } относится к отображению клеток, а такие Mineshaft не поддерживает
file-no-events = в записи нет событий мыши
file-bad-event-line = ожидалось событие вида 0.45 lc 3 2 (40 24)
file-cell-size = размер клетки должен быть от 1 до 1000, а не { $size }
file-recursive-rules = в партии есть рекурсивные аккорды или флаги, а Mineshaft их не поддерживает
file-other-rules = у партии другие правила ({ $setting })
file-missing = отсутствует «{ $what }»
file-not-a-number = значение «{ $key }» должно быть целым числом
file-symbol = в ряду допустимы только { $known }, но не «{ $symbol }»
file-ragged = ширина ряда равна { $found }, а поля — { $width }
file-missing-rows = поле обрывается: рядов в нём { $found } из { $height }
file-extra-rows = рядов на поле больше, чем заявлено ({ $height })
file-extra-row = похоже на ещё один ряд, но в заголовке их указано { $height }
file-number = клетка может показывать от 0 до 8, но не «{ $symbol }»
file-mine-header = ожидалось ШИРИНАxВЫСОТАxМИНЫ, например 30x16x99
file-view-misfits = вид поля не соответствует минам
file-width = ширина должна быть от 1 до { $most }, а не { $width }
file-height = высота должна быть от 1 до { $most }, а не { $height }
file-too-many-mines = при таком числе мин ({ $mines }) на поле { $size } не остаётся безопасных клеток
file-mine-count = на поле { $found } { $found ->
    [one] мина
    [few] мины
   *[other] мин
}, а в заголовке указано { $stated }
file-mine-off-board = мина { $cell } лежит за пределами поля
file-mine-repeated = мина { $cell } указана дважды
file-read-only = Mineshaft читает этот формат, но не записывает; используйте EVF или RAWVF
file-not-read = Mineshaft не читает и не записывает этот формат; сначала преобразуйте запись в RAWVF
file-several-games = в файле { $games } { $games ->
    [one] партия
    [few] партии
   *[other] партий
}, а здесь нужна только одна
file-fault-in-game = партия { $game }: { $cause }
file-has-no-layout = в позиции не указано, где лежат мины
file-has-no-game = у поля или позиции нет ходов, которые можно воспроизвести
file-board-too-large = поле { $size } слишком велико для этого формата: он допускает не больше { $most } { $most ->
    [one] клетки
   *[other] клеток
} по стороне
file-would-be-too-large = размер файла превысил бы предел в { $megabytes } МБ
file-small-torus = каждая сторона тора должна быть не меньше 3, а это поле — { $size }
file-only-squares = этот формат хранит только квадратную сетку, а у поля сетка { $grid }
file-no-silent-cells = на поле есть щебень или другие клетки без числа, а этот формат их не хранит
file-head-start = партия началась с позиции, а этот формат такого не хранит
file-spare-life = партия продолжается после мины, а этот формат такого не хранит
