misfit-at-step = { $cause } (шаг партии: { $step })
misfit-unreadable = один из ходов партии не читается
misfit-ruleset = режим, поле или правила партии неизвестны этой версии Mineshaft
misfit-date = у партии невозможная дата
misfit-time = время в партии идёт назад
misfit-after-the-end = партия продолжается после победы или поражения
misfit-move = в партии есть невозможный ход
misfit-deal = мины, первый клик или лестница не соответствуют правилам партии
misfit-stairs = в партии есть спуск по ещё не найденной лестнице
misfit-guess-rule = исход одного из ходов наугад противоречит правилу угадывания
misfit-daily = партия помечена как игра дня, но поле в тот день было другим
record-too-long = партия длится невозможно долго
record-empty = в партии не открыто ни одной клетки
line-no-rows = список rows пуст
line-not-json = это некорректный JSON: ошибка в его строке { $line } около символа { $column }
line-not-json-at = это некорректный JSON: ошибка около символа { $column }
line-cut = JSON обрывается до последней скобки или кавычки
line-too-long = строка длиннее предела в { $megabytes } МБ
line-not-an-object = позиция — это объект JSON с ключами mines и rows
line-empty-list = в списке нет ни одной позиции
line-club-backup = это резервная копия клуба, её читает команда mineshaft club restore
line-misspelt-key = ключа { $key } не существует; может быть, нужен { $meant }?
line-repeated-key = ключ { $key } указан дважды с разными значениями
line-lacks-mines = нет ключа mines: укажите общее число мин на поле
line-not-whole = позицию со скрытыми клетками или обрезанными краями принимает только analyze
line-cut-sides = в cut можно перечислять только left, top, right и bottom
typed-no-board = Этот текст не похож на поле. Запишите каждый ряд отдельной строкой: от 0 до 8 — открытые клетки, . — закрытые, F — флаги.
typed-ragged = В ряду { $row } этого текста { $found } { $found ->
    [one] клетка
    [few] клетки
   *[other] клеток
}, а в первом — { $width }.
position-link-damaged = Ссылка на позицию повреждена или обрезана.
line-lacks-rows = нет ключа rows: укажите по строке на каждый ряд поля
line-mines = значение mines должно быть целым числом от 0 до миллиона
line-rows = значение rows должно быть списком строк, по одной на ряд
line-start = значение start должно быть клеткой поля в виде [x, y]
line-first-click = значение first_click должно быть "safe" или "opening"
line-size = стороны поля должны быть от 1 до { $most } { $most ->
    [one] клетки
   *[other] клеток
}, а это поле — { $width }×{ $height }
line-small-torus = у тора должно быть не меньше 3 клеток по каждой стороне
line-no-safe-cell = на поле нет безопасных клеток
line-board-symbol = в клетке { $cell } стоит { $symbol }, а допустимы * (мина), . (безопасная клетка) и - (щебень)
line-grid = значение grid должно быть square, hex, torus, knight или cross
line-ragged = ширина ряда { $row } равна { $found }, а ряда 0 — { $width }
line-symbol = в клетке { $cell } стоит { $symbol }, а допустимы цифры от 0 до 8, . (закрыта), F (флаг), ? (скрыта) и - (без числа)
save-refused = сохранённая партия пропущена, потому что { $cause }
save-is-over = она уже закончена
save-no-room = у вас уже столько сохранений этого вида, сколько Mineshaft может хранить
import-bad-settings = настройки пропущены, потому что они повреждены
import-bad-depths = часть рекордов глубины в «Бездне» пропущена, потому что они невозможны
import-bad-collection = коллекция пропущена, потому что она повреждена
import-bad-tries = Список первых попыток не удалось прочитать, и он пропущен.
import-bad-training = часть прогресса в уроках или упражнениях пропущена, потому что он невозможен
file-too-large = размер файла превышает предел в { $megabytes } МБ
archive-other = это архив { $kind }, а Mineshaft открывает только zip. Сначала распакуйте его
archive-damaged = zip-архив повреждён или обрезан
archive-too-large = после распаковки zip-архив превышает предел в { $megabytes } МБ
archive-too-many = число файлов в zip-архиве превышает предел ({ $files })
archive-no-replays = в zip-архиве нет записей
archive-locked = файл защищён паролем. Сначала распакуйте его
archive-method = файл сжат способом, который Mineshaft не поддерживает. Сначала распакуйте его
archive-nested = это архив внутри архива. Сначала распакуйте внешний
boards-damaged = похоже на поля из mineshaft generate, но они повреждены
already-counted = Другая копия этой партии уже закончена, поэтому эта не засчитывается.
import-bad-puzzles = прогресс в задачах повреждён и пропущен
import-bad-rivals = данные о соперниках повреждены и пропущены
import-bad-rush = результаты блица повреждены и пропущены
