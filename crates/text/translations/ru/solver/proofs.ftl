mine-count = { $mines } { $mines ->
    [one] мина
    [few] мины
   *[other] мин
}
pattern-single = Одно число
pattern-one-one = Паттерн 1-1
pattern-subset = Вложение
pattern-one-two = Паттерн 1-2
pattern-one-two-one = Паттерн 1-2-1
pattern-one-two-two-one = Паттерн 1-2-2-1
pattern-overlap = Пересечение
pattern-chain = Цепь выводов
pattern-count = Подсчёт мин
pattern-cases = Перебор случаев
pattern-reduced = { $pattern } с вычитанием
list-more = { $first }, { $next }
list-last = { $others } и { $last }
proof-clue-at = число { $number } в клетке { $place }
proof-ringed-clue = обведённое число { $number }
proof-ringed-clues = обведённые числа
proof-many-clues = эти числа (всего { $count })
proof-many-cells = отмеченные клетки (всего { $count })
proof-cells-beyond = { $count ->
    [1] одна клетка за краем
    [one] клетки за краем (всего { $count })
    [few] { $count } клетки за краем
   *[other] { $count } клеток за краем
}
proof-more-mines = ещё { $count } { $count ->
    [one] мина
    [few] мины
   *[other] мин
}
proof-are-safe = { $cells } { $count ->
    [1] безопасна
   *[other] безопасны
}
proof-are-mines = { $cells } — { $count ->
    [1] мина
   *[other] мины
}
proof-sentence = { $verdict }.
proof-wrong-flags = { $count ->
    [1] Флаг стоит неверно: { $cells } безопасна.
   *[other] Флаги стоят неверно: { $cells } безопасны.
}
proof-crowded = { $clue } касается только { $count ->
    [1] одной закрытой клетки
    [one] { $count } закрытой клетки
   *[other] { $count } закрытых клеток
}, поэтому { $verdict }.
proof-crowded-rest = { $clue } касается только { $count ->
    [1] одной неясной клетки
    [one] { $count } неясной клетки
   *[other] { $count } неясных клеток
}, а ему требуется { $mines }, поэтому { $verdict }.
proof-crowded-many = Возьмём { $clues }: у каждого ровно столько закрытых клеток, сколько ему нужно мин, поэтому все эти клетки (их { $count }) — мины.
proof-full = { $clue } { $count ->
    [0] не касается ни одной мины
    [1] уже набрало свою мину (это { $mines })
    [one] уже набрало свою { $count } мину (это { $mines })
    [few] уже набрало свои { $count } мины (это { $mines })
   *[other] уже набрало свои { $count } мин (это { $mines })
}, поэтому { $verdict }.
proof-needs = { $clue } касается таких неясных клеток: { $cells }. Среди них { $mines }.
proof-needs-reduced = { $clue } уже касается { $known ->
    [1] одной известной мины
    [one] { $known } известной мины
   *[other] { $known } известных мин
}. Остаются { $cells }, и среди них { $mines }.
proof-pair-mines = Общая часть у этих чисел — { $shared }, и там не больше { $most } { $most ->
    [one] мины
   *[other] мин
}. Вне её { $clue } требует ещё { $rest } { $rest ->
    [one] мину
    [few] мины
   *[other] мин
}, поэтому { $verdict }.
proof-pair-safe = Тогда общая часть — { $shared } — должна содержать { $count } { $count ->
    [one] мину
    [few] мины
   *[other] мин
}. Больше мин { $other } не требует, поэтому { $verdict }.
proof-suppose = Предположим, что { $verdict }.
proof-first-case = Возможны два случая. В первом { $verdict }.
proof-second-case = Во втором случае { $verdict }.
proof-too-many = Но тогда { $clue } касается { $count ->
    [1] мины
    [one] { $count } мины
   *[other] { $count } мин
}, а это слишком много.
proof-too-few = Но тогда { $clue } { $count ->
    [0] остаётся без неясных клеток
    [1] касается только одной неясной клетки
    [one] касается только { $count } неясной клетки
   *[other] касается только { $count } неясных клеток
}, а ему требуется { $mines }.
proof-refuted = Это невозможно, значит, { $verdict }.
proof-over-total = Но тогда мин получается { $known }, а на поле их всего { $total }.
proof-left = На поле { $total } { $total ->
    [one] мина
    [few] мины
   *[other] мин
}{ $known ->
    [0] , и пока не найдено ни одной
   *[other] , из них уже найдено { $known }, { $left ->
        [0] и больше мин нет
       *[other] и остаётся { $left }
    }
}.
proof-one-takes = Возьмём { $clue }: ему требуется { $mines }.
proof-several-take = { $clues } не имеют общих неясных клеток, поэтому вместе им требуется { $sum } = { $needed } { $needed ->
    [one] мина
    [few] мины
   *[other] мин
}.
proof-count-safe = На другие клетки мин не остаётся, поэтому { $verdict }.
proof-count-mines = Остаётся { $spare ->
    [1] одна мина на единственную другую клетку
    [one] { $spare } мина на { $spare } другую клетку
    [few] { $spare } мины на { $spare } другие клетки
   *[other] { $spare } мин на { $spare } других клеток
}, поэтому { $verdict }.
proof-count-short = Но столько мин уже не осталось.
proof-count-over = Но тогда остаётся { $spare } { $spare ->
    [one] мина
    [few] мины
   *[other] мин
}, а { $cells ->
    [0] других клеток нет
    [1] другая клетка всего одна
   *[other] других клеток всего { $cells }
}.
proof-enumerated = Переберём все возможные расстановки мин, учитывая { $clues }. Случаев слишком много, чтобы их перечислять, но в каждом из них { $verdict }.
proof-enumerated-count = Переберём все возможные расстановки оставшихся мин, учитывая { $clues }. Случаев слишком много, чтобы их перечислять, но в каждом из них { $verdict }.
impossible-clash = невозможная позиция: { $count ->
    [1] число в клетке { $places } не согласуется с соседними клетками
   *[other] числа в клетках { $places } противоречат друг другу: ни одна расстановка мин не подходит им всем
}
impossible-too-few = невозможная позиция: мин слишком мало — их { $mines }, а числа требуют не меньше { $least }
impossible-too-many = невозможная позиция: мин слишком много — их { $mines }, а помещается не больше { $most }
impossible-gap = невозможная позиция: числа допускают и меньшее, и большее количество мин, но не ровно { $mines }
