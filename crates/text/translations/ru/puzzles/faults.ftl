fault-at-line = строка { $line }: { $cause }
fault-no-puzzle = это не задача в JSON, не уровень Hexcells и не ссылка на задачу
fault-json = этот JSON не является задачей: { $cause }
fault-too-many-cells = в задаче { $cells } { $cells ->
    [one] клетка
    [few] клетки
   *[other] клеток
}, а предел — { $most }
fault-too-large = задача слишком велика: в рядах допустимо до 10 000 мест, а во всех условиях — до 100 000 клеток
fault-no-cells = в задаче нет клеток
fault-uneven-rows = в задаче ряды разной длины
fault-symbol = символ { $symbol } в ряду ничего не означает
fault-name = { $name } нет среди допустимых значений: { $known }
fault-small-grid = поле слишком мало для своей сетки
fault-no-cell = клетки ({ $x },{ $y }) не существует
fault-repeated = в условии { $clue } (счёт с 0) одна клетка указана дважды
fault-misplaced = условие { $clue } (счёт с 0) не может быть вида { $kind }: для обзора нужен `at`, а для цепочек — `cells` или кольцо соседей
fault-untrue = условие { $clue } (счёт с 0) не соответствует минам
fault-rule-needs-squares = для правил нужна квадратная сетка
fault-broken-rule = мины нарушают правило «{ $rule }»
fault-row-length = в ряду должно быть 66 символов, а в этом их { $length }
fault-missing-rows = в уровне должно быть 33 ряда, а в этом их только { $rows }
fault-version = эта версия формата программе неизвестна
fault-damaged-link = ссылка повреждена или обрезана
refusal-not-found = такую задачу найти не удалось; увеличьте поле или уберите часть условий и правил
refusal-over-budget = расставить мины по этим правилам оказалось слишком трудно; уменьшите поле или уберите часть правил
refusal-size = каждая сторона новой задачи должна быть от 2 до { $most } { $most ->
    [one] клетки
   *[other] клеток
}
