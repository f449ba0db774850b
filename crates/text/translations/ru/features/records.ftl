records = Рекорды
import-games = Импорт партий
records-empty = Партий пока нет. Каждая сыгранная партия сохранится здесь вместе с записью.
records-drop-tip = Файлы можно также перетащить в любое место страницы. Mineshaft читает записи Arbiter, Viennasweeper, Metasweeper и Clone, а ещё поля, позиции и собственный экспорт.
record-cannot-open = Эту партию не открыть: { $cause }.
statistics-own-only = Импортированные партии здесь не учтены. Чтобы увидеть их показатели, выберите «Импорт» в фильтре «Источник».
statistics-variant = Это показатели для одного вида игры: { $variant }. Другой можно выбрать в фильтре «Сетка и правила».
statistics-counted = Процент побед и серии считаются по { $count } из этих партий. Не учитываются практика, игры дня, вызовы, «Бездна» и партии, брошенные после одного клика.
win-rate = % побед
streak = Текущая серия
best-times = Лучшее время
best-times-imported = Лучшее время в импорте
with-flags = С флагами
paused = С паузой
imported = Импорт
played-here = Сыграно здесь
filter-all = Все
filter-board = Уровень
filter-dealing = Тип поля
filter-variant = Сетка и правила
filter-result = Итог
filter-flags = Стиль
filter-input = Ввод
filter-source = Источник
result-won = Победа
input-mouse = Мышь
input-touch = Сенсор
input-keys = Клавиши
chart-progress = Прогресс
chart-spread = Разброс времени
charts-empty = Графики появятся, когда у вас будет { $wins } { $wins ->
    [one] победа
    [few] победы
   *[other] побед
} на одном уровне без советов, шансов и пауз.
chart-subject = { $board } · { $wins } { $wins ->
    [one] победа
    [few] победы
   *[other] побед
}
chart-win = Победа
chart-trend = Недавняя медиана
chart-best = Рекорд
chart-progress-text = Медиана недавних партий: было { $first }, стало { $last }.
chart-spread-text = Рекорд { $best }, медиана { $median }
history = История
history-none = Под эти фильтры не подходит ни одна партия
history-place = { $first }–{ $last } из { $count }
column-date = Дата
column-game = Партия
previous-page = Предыдущая страница
next-page = Следующая страница
save-csv = Скачать CSV
delete-listed = Удалить эти партии
delete-question = Удалить { $count ->
    [1] эту партию
    [one] { $count } партию
    [few] { $count } партии
   *[other] { $count } партий
}?
delete-warning = Записи и рекорды тоже будут удалены. Вернуть их можно только из сделанного заранее экспорта. Повторная попытка в игре дня или вызове первой не станет.
delete = Удалить
open-files = Открыть / импорт
export-all = Экспорт всего
exporting = Экспорт…
cannot-open = Не удаётся открыть «{ $file }»: { $cause }
owner-question = Чей это экспорт?
owner-mine = Мой
owner-mine-note = Ваши партии добавятся в «Рекорды», а настройки из файла заменят здешние.
owner-other = Чужой
owner-other-note = Чужие партии появятся под именем владельца, а ваши данные не изменятся.
owner-name = Имя владельца
owner-unnamed = Друг
importing = Импорт…
import-finished = Импорт завершён
stop = Стоп
import-counts = Добавлено: { $added }. Уже было: { $kept }. Не удалось: { $failed }.
import-restored = Ваши настройки, рекорды глубины и сохранённые партии восстановлены.
import-failures = Что не удалось
import-no-files = В этой папке нет файлов.
trend-time = Лучшее время
trend-speed = Лучший 3BV/s
trend-period = { $days ->
    [1] по дням
    [7] по неделям
    [30] по месяцам
   *[other] по годам
}
best-by-bbbv = Лучшее время по 3BV
save-evfs = Скачать EVFS
save-zip = Скачать zip с EVF
series-left-out = Пропущено партий: { $count }. EVF хранит только целые партии на обычных квадратах, до 255 по стороне, и не хранит забеги в «Бездне».
medals = Медали
medals-note = Побеждайте без советов и пауз. У каждого поля своё время на бронзу, серебро и золото.
filters = Фильтры
