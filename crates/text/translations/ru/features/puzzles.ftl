puzzles = Задачи
puzzle-number = Задача { $name }
puzzle-untitled = Задача
puzzle-play = Решать { $name }
puzzle-play-fresh = Решать новую задачу
puzzle-continue = Продолжить: { $title }
puzzle-standing = Решено { $solved } из { $all }, идеально — { $perfect }
puzzle-daily = Задача дня
puzzle-fresh = Новая задача
puzzle-fresh-note = На ваш вкус
puzzle-editor = Редактор
puzzle-editor-note = Создайте свою
puzzle-bring-note = Чтобы решать уровень Hexcells или задачу в JSON, перетащите сюда файл или вставьте его текст.
puzzle-plain-numbers = Обычные числа
puzzle-lines = Линии
puzzle-regions = Зоны
puzzle-total = Всего
puzzle-on-mines = Условия на минах
puzzle-clues = Условия
puzzle-rules = Правила
puzzle-extras = Другие числа
puzzle-make = Создать задачу
puzzle-waiting = Готовим задачу…
puzzle-failed = Задачу не открыть: { $cause }.
puzzle-first-of = Здесь { $count } { $count ->
    [one] задача
    [few] задачи
   *[other] задач
}. Это первая.
puzzle-unsolved = не решена
puzzle-under-way = Начата
puzzle-solved = Решена
puzzle-perfect = Идеально
puzzle-perfect-note = Без ошибок и советов.
puzzle-next = Следующая
puzzle-another = Ещё одну
puzzle-done = Готово
puzzle-tally = { $slips ->
    [0] Без ошибок
    [one] { $slips } ошибка
    [few] { $slips } ошибки
   *[other] { $slips } ошибок
}, { $hints ->
    [0] без советов
    [one] { $hints } совет
    [few] { $hints } совета
   *[other] { $hints } советов
}.
puzzle-tip = Нажмите на условие, чтобы увидеть, что оно считает.
puzzle-clues-on-mines = Здесь некоторые мины показывают условие, когда на них стоит флаг.
puzzle-clue-figures = Оно относится к подсвеченным клеткам. С флагом: { $mines }. Неясных: { $open }.
puzzle-no-clue = В этой клетке нет условия, она больше ничего не сообщает.
puzzle-notes = Пометки
puzzle-tools = Инструменты
puzzle-zoom = Лупа
puzzle-pencil = Пометка { $number }
puzzle-suppose = Допустим
puzzle-suppose-note = Теперь ходы и флаги только пробные. Они ничего не стоят, а нарушенное ими условие краснеет.
puzzle-take-back = Отменить всё
puzzle-clash = Это нарушает условие, значит, одно из ваших допущений неверно.
puzzle-clash-with-rule = Это нарушает правило «{ $rule }», значит, одно из ваших допущений неверно.
puzzle-slip = Это ещё не доказано
puzzle-slip-dig = Мины могли бы лежать так, как показано, и одна из них — в этой клетке. Верный ход есть в другом месте.
puzzle-slip-flag = Мины могли бы лежать так, как показано, и эта клетка была бы безопасна. Верный ход есть в другом месте.
puzzle-guess-right = Верных ходов известно не было, так что угадывать было можно. Вы угадали.
puzzle-guess-wrong = Верных ходов известно не было, так что угадывать было можно. Вы не угадали, но это ничего не стоит.
puzzle-no-hint = Решатель не находит верного хода, так что можно угадывать. Это ничего не стоит.
puzzle-glance = { $count ->
    [1] Посмотрите на обведённое условие.
   *[other] Рассмотрите обведённые условия вместе (их { $count }).
}
puzzle-glance-rule = Одну из подсвеченных клеток определяют сами правила.
puzzle-restart-text = Все клетки снова закроются. Счёт ошибок и советов сохранится, пока задача не решена.
puzzle-unfair = Эта задача нечестная
puzzle-maybe-unfair = Задача может быть нечестной
puzzle-unfair-text = Логикой в ней не определить { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}. Когда верных ходов нет, можно угадывать без штрафа.
puzzle-fairness-unknown = Она слишком запутанная: решатель не может сказать, все ли клетки определяются логикой.
puzzle-play-anyway = Всё равно решать
puzzle-cell-gap = пробел
puzzle-cell-silent = пусто, без условия
puzzle-given = дано
puzzle-dark = тёмная
puzzle-region = зона { $number }
puzzle-whole-board = на всём поле
puzzle-line-from = линия от ряда { $row }, столбца { $column } до ряда { $lastrow }, столбца { $lastcolumn }
puzzle-used-up = исчерпано
puzzle-broken = нарушено
puzzle-marked = в красной рамке
puzzle-supposed-mine = по допущению мина
puzzle-supposed-safe = по допущению безопасна
puzzle-editor-tip = Расставьте мины, а затем дайте игроку несколько клеток для начала.
puzzle-brush-mine = Мина
puzzle-brush-given = Дано
puzzle-brush-clue = Условие
puzzle-brush-row = Ряд
puzzle-brush-column = Столбец
puzzle-brush-region = Зона
puzzle-brush-gap = Пробел
puzzle-together-or-apart = Слитно или раздельно
puzzle-fair = Задача честная, { $stops ->
    [0] без заминок
    [one] с { $stops } заминкой
   *[other] с { $stops } заминками
}.
puzzle-stuck = Задача нечестная. { $stops ->
    [0] Ещё до первой заминки
    [one] После { $stops } заминки
   *[other] После { $stops } заминок
} логика заходит в тупик на { $cells ->
    [1] клетке
    [one] { $cells } клетке
   *[other] { $cells } клетках
} в красной рамке.
puzzle-needs-given = Задача нечестная. Дайте игроку несколько клеток для начала.
puzzle-breaks-rule = Мины нарушают правило «{ $rule }» в клетках с красной рамкой.
puzzle-trim = Убрать лишние условия
puzzle-try = Проверить
puzzle-save = Скачать файл
puzzle-title = Название
puzzle-author = Автор
puzzle-clear = Начать новую
puzzles-untried = Чистая логика
puzzles-solved = Решено: { $count }
