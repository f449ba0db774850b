title-one-clue = Одно условие
title-shared-cells = Общие клетки
title-supposition = Допущение
title-cases = Перебор случаев
phrase-count = число { $value }
phrase-together = слитное число { $value }
phrase-apart = раздельное число { $value }
phrase-runs = условие о цепочках { $value }
phrase-liar = лживое число { $value }
phrase-double = удваивающее число { $value }
phrase-difference = разностное число { $value }
phrase-sight = число обзора { $value }
clue-at = { $clue } в клетке { $cell }
clue-total = общее число мин ({ $value })
clue-of-board = { $clue } для всего поля
clue-from-to = { $clue } для { $count } { $count ->
    [one] клетки
   *[other] клеток
} от { $first } до { $last }
clue-for = { $clue } для { $cells }
clue-marked = { $clue } с меткой { $letter }
marked-cells = отмеченные клетки (всего { $count })
are-safe = { $cells } { $count ->
    [1] безопасна
   *[other] безопасны
}
are-mines = { $cells } — { $count ->
    [1] мина
   *[other] мины
}
both-verdicts = { $safe }, а { $mines }
amount-exactly = { $count ->
    [0] ноль мин
    [one] ровно { $count } мина
    [few] ровно { $count } мины
   *[other] ровно { $count } мин
}
amount-at-most = не больше { $count } { $count ->
    [one] мины
   *[other] мин
}
amount-at-least = не меньше { $count } { $count ->
    [one] мины
   *[other] мин
}
amount-either = { $others } или { $last } { $last ->
    [one] мина
    [few] мины
   *[other] мин
}
demand-count = { $clue } требует { $needed } { $needed ->
    [one] мину
    [few] мины
   *[other] мин
}, а { $open ->
    [0] неясных клеток у него нет
    [1] неясная клетка у него одна
   *[other] неясных клеток у него { $open }
}
demand-count-more = { $clue } требует ещё { $needed } { $needed ->
    [one] мину
    [few] мины
   *[other] мин
}, а { $open ->
    [0] неясных клеток у него нет
    [1] неясная клетка у него одна
   *[other] неясных клеток у него { $open }
}
demand-count-met = { $clue } { $found ->
    [0] не допускает ни одной мины
    [1] уже набрало свою мину
    [one] уже набрало свою { $found } мину
    [few] уже набрало свои { $found } мины
   *[other] уже набрало свои { $found } мин
}
demand-count-over = { $clue } уже набрало { $found } { $found ->
    [one] мину
    [few] мины
   *[other] мин
}
demand-together = { $clue } требует { $count } { $count ->
    [one] мину
    [few] мины
   *[other] мин
} одной непрерывной цепочкой
demand-apart = { $clue } требует { $count } { $count ->
    [one] мину
    [few] мины
   *[other] мин
}, причём не все подряд
demand-runs = { $clue } { $count ->
    [0] не допускает ни одной мины
    [1] требует ровно одну цепочку длиной { $lengths }
   *[other] требует цепочки длиной { $lengths }, разделённые безопасными клетками или пробелами
}
demand-liar = { $clue } означает { $less } или { $more } { $more ->
    [one] мину
    [few] мины
   *[other] мин
}, а пока их у него { $found }
demand-liar-zero = { $clue } может означать только одну мину, а пока мин у него { $found }
demand-double = { $clue } набрало { $sum } из { $value } (мина на тёмной клетке считается за две)
demand-difference = { $clue } требует, чтобы количество мин на тёмных и на светлых клетках различалось на { $value }, а пока их { $dark } на тёмных и { $light } на светлых
demand-sight = { $clue } должно видеть ровно { $value } { $value ->
    [one] клетку
    [few] клетки
   *[other] клеток
}, а видит не меньше { $least } и не больше { $most }
demand-every-square = в квадрате из клеток { $cells } должна быть мина
demand-no-three = клетки { $cells } лежат на одной линии и не могут все быть минами
demand-pair = у мины в клетке { $cell } должна быть ровно одна соседняя по стороне мина
demand-pair-if = если в клетке { $cell } мина, у неё должна быть ровно одна соседняя по стороне мина
demand-connected = все мины должны соединяться в одну группу
proof-sentence = { $verdict }.
proof-so = { $demand }, поэтому { $verdict }.
proof-only-if = { $demand }. Это выполнимо, только если { $verdict }.
proof-share = { $demand }. Значит, на { $cells } приходится { $amount }.
proof-then = { $demand }. С учётом тех клеток это выполнимо, только если { $verdict }.
proof-broken = Но { $demand }. Получается противоречие.
proof-broken-by-share = Но { $demand }. С учётом тех клеток получается противоречие.
proof-suppose = Предположим, что { $verdict }.
proof-first-case = Возможны два случая. В первом { $verdict }.
proof-second-case = Во втором случае { $verdict }.
proof-refuted = Значит, допущение неверно, и { $verdict }.
proof-listed = Переберём все возможные расстановки мин, учитывая { $clues }. Случаев слишком много, чтобы их перечислять, но в каждом из них { $verdict }.
proof-rules-listed = Переберём все расстановки мин, допустимые по правилам. Случаев слишком много, чтобы их перечислять, но в каждом из них { $verdict }.
clue-of-line = число { $value } у линии
clue-of-vein = число { $value } у жилы
clue-of-probe = число { $value } от щупа
