analysis = Анализ
analysis-brush = Что клик ставит в клетку
analysis-tip = Выберите число и нажмите на клетки, где оно должно стоять, или проведите по ним. Флаг ставится правой кнопкой или долгим нажатием. Большое поле можно двигать двумя пальцами или колесом. Работают и клавиши: 0–8, F, R (щебень), Delete и Z (отмена).
trust-flags = Считать флаги минами
clear-board = Закрыть клетки
undo = Отменить
save-position = Сохранить позицию
solve-my-board = Решить моё поле
invitation = Застряли в каком-нибудь «Сапёре»? Покажите скриншот и получите безопасную клетку с объяснением.
choose-picture = Выбрать картинку
invitation-paste = Картинку можно также вставить или перетащить, а ряды — вставить текстом.
invitation-on-phone = Если установить Mineshaft, на некоторых телефонах скриншот можно отправить прямо в него.
picture-stays = Картинка не покидает это устройство.
reading-picture = Читаем картинку…
picture-not-shown = Этот браузер не может показать картинку.
trace-picture = Ввести вручную
draw-position = Задать позицию
last-position = К прошлой позиции
another-picture = Другая картинка
show-picture = Показать картинку
draw-cells = Правка
place-grid = Наложить сетку
place-grid-note = Совместите два уголка с углами поля и укажите число столбцов и рядов.
lattice-whole = Вся сетка
lattice-first-corner = Левый верхний угол
lattice-last-corner = Правый нижний угол
lattice-limit = Введите целое число от 1 до { $most }.
columns = Столбцы
rows = Ряды
read-cells = Распознать
trace-by-hand = Ввести вручную
cell-doubtful = под сомнением
cell-hidden = скрыта
what-is-cell = Что в этой клетке?
read-rightly = Всё верно
doubt-first = Ход зависит от клетки, которая могла быть прочитана неверно. Сначала сверьте её с картинкой.
check-cell = Сверить клетку
correction-note = Подсвеченная кнопка показывает, как клетка прочитана.
correct-alike = { $count ->
    [1] Исправить и похожую
   *[other] Исправить и похожие ({ $count })
}
impossible-remedy = Нажмите на неверно прочитанную клетку, чтобы исправить её. Проверьте также края и число мин.
board-goes-on = Поле продолжается
side-left = Слева
side-top = Сверху
side-right = Справа
side-bottom = Снизу
count-usual = Как обычно, { $total } { $total ->
    [one] мина
    [few] мины
   *[other] мин
}
count-from-counter = Всего { $total } { $total ->
    [one] мина
    [few] мины
   *[other] мин
}, на счётчике { $left }
count-in-all = { $flags ->
    [0] Всего мин
   *[other] Всего мин: счётчик плюс флаги ({ $flags })
}
count-no-number = Число мин должно быть целым.
count-unknown = Число мин неизвестно, поэтому доказательства на него не опираются, а шансы рассчитаны так, будто мины занимают { $percent }% клеток.
count-useless = Видна только часть поля, поэтому доказательства не опираются на число мин. Шансы рассчитаны так, будто мины занимают { $percent }% клеток.
share-answer = Отправить ответ
share-position = Ссылка
reply-more-steps = { $count ->
    [1] Дальше ещё один шаг.
    [one] Дальше ещё { $count } шаг.
    [few] Дальше ещё { $count } шага.
   *[other] Дальше ещё { $count } шагов.
}
reply-signature = Доказано в Mineshaft
solve-note = По скриншоту
