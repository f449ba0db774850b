title-one-clue = Una sola pista
title-shared-cells = Casillas compartidas
title-supposition = Suposición
title-cases = Prueba por casos
phrase-count = el { $value }
phrase-together = el { $value } de minas juntas
phrase-apart = el { $value } de minas separadas
phrase-runs = la pista de tramos { $value }
phrase-liar = el { $value } mentiroso
phrase-double = el { $value } doble
phrase-difference = la diferencia { $value }
phrase-sight = el { $value } vigía
clue-at = { $clue } en { $cell }
clue-total = el total de { $value }
clue-of-board = { $clue } para todo el tablero
clue-from-to = { $clue } para las { $count } casillas de { $first } a { $last }
clue-for = { $clue } para { $cells }
clue-marked = { $clue } con la letra { $letter }
marked-cells = las { $count } casillas señaladas
are-safe = { $cells } { $count ->
    [one] es segura
   *[other] son seguras
}
are-mines = { $cells } { $count ->
    [one] es una mina
   *[other] son minas
}
both-verdicts = { $safe }, y { $mines }
amount-exactly = { $count ->
    [0] 0 minas
    [one] exactamente 1 mina
   *[other] exactamente { $count } minas
}
amount-at-most = { $count ->
    [one] 1 mina
   *[other] { $count } minas
} como máximo
amount-at-least = al menos { $count ->
    [one] 1 mina
   *[other] { $count } minas
}
amount-either = { $others } { $last ->
    [one] o 1 mina
    [8] u 8 minas
    [11] u 11 minas
   *[other] o { $last } minas
}
demand-count = { $clue } necesita { $needed ->
    [one] 1 mina
   *[other] { $needed } minas
} y { $open ->
    [0] no tiene ninguna casilla
    [one] tiene 1 casilla
   *[other] tiene { $open } casillas
} sin resolver
demand-count-more = { $clue } necesita { $needed ->
    [one] 1 mina más
   *[other] { $needed } minas más
} y { $open ->
    [0] no tiene ninguna casilla
    [one] tiene 1 casilla
   *[other] tiene { $open } casillas
} sin resolver
demand-count-met = { $clue } { $found ->
    [0] no admite ninguna mina
    [one] ya tiene su mina
   *[other] ya tiene sus { $found } minas
}
demand-count-over = { $clue } tiene { $found ->
    [one] 1 mina
   *[other] { $found } minas
}
demand-together = { $clue } necesita { $count ->
    [one] 1 mina
   *[other] { $count } minas
} en un solo tramo
demand-apart = { $clue } necesita { $count } minas que no vayan todas seguidas
demand-runs = { $clue } { $count ->
    [0] no admite ninguna mina
    [one] necesita un solo tramo de longitud { $lengths }
   *[other] necesita tramos de longitudes { $lengths }, separados por casillas seguras o huecos
}
demand-liar = { $clue } significa { $less } { $more ->
    [8] u 8
    [11] u 11
   *[other] o { $more }
} minas, y por ahora tiene { $found }
demand-liar-zero = { $clue } solo puede significar 1 mina, y por ahora tiene { $found }
demand-double = { $clue } debe sumar { $value }, contando como 2 cada mina en casilla oscura, y por ahora suma { $sum }
demand-difference = { $clue } exige que sus minas oscuras y claras difieran en { $value }, y por ahora tiene { $dark } { $dark ->
    [one] oscura
   *[other] oscuras
} y { $light } { $light ->
    [one] clara
   *[other] claras
}
demand-sight = { $clue } debe ver exactamente { $value ->
    [one] 1 casilla
   *[other] { $value } casillas
}, y ve { $least } como mínimo y { $most } como máximo
demand-every-square = el bloque formado por { $cells } necesita alguna mina
demand-no-three = { $cells } están en línea y no pueden ser todas minas
demand-pair = la mina en { $cell } debe compartir lado con una mina, y solo con una
demand-pair-if = una mina en { $cell } tendría que compartir lado con otra, y solo con una
demand-connected = todas las minas deben poder unirse en un solo grupo
proof-sentence = { $verdict }.
proof-so = { $demand }, así que { $verdict }.
proof-only-if = { $demand }. Eso solo se puede cumplir si { $verdict }.
proof-share = { $demand }, así que en { $cells } hay, en total, { $amount }.
proof-then = { $demand }. Teniendo en cuenta esas casillas, eso solo se puede cumplir si { $verdict }.
proof-broken = Pero { $demand }. Esa condición ya no se puede cumplir.
proof-broken-by-share = Pero { $demand }. Teniendo en cuenta esas casillas, esa condición no se puede cumplir.
proof-suppose = Supón que { $verdict }.
proof-first-case = Hay dos casos. En el primero, { $verdict }.
proof-second-case = En el otro caso, { $verdict }.
proof-refuted = Por tanto, la suposición era falsa, y { $verdict }.
proof-listed = Prueba todas las formas de colocar minas que encajen con { $clues }. Son demasiados casos para enumerarlos aquí, pero en todos ellos { $verdict }.
proof-rules-listed = Prueba todas las formas de colocar minas que cumplan las reglas. Son demasiados casos para enumerarlos aquí, pero en todos ellos { $verdict }.
clue-of-line = el { $value } de la línea
clue-of-vein = el { $value } de la veta
clue-of-probe = el { $value } de la sonda
