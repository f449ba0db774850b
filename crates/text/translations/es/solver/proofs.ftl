mine-count = { $mines ->
    [one] 1 mina
   *[other] { $mines } minas
}
pattern-single = Un solo número
pattern-one-one = Patrón 1-1
pattern-subset = Subconjunto
pattern-one-two = Patrón 1-2
pattern-one-two-one = Patrón 1-2-1
pattern-one-two-two-one = Patrón 1-2-2-1
pattern-overlap = Números solapados
pattern-chain = Cadena
pattern-count = Conteo de minas
pattern-cases = Prueba por casos
pattern-reduced = { $pattern }, con reducción
list-more = { $first }, { $next }
list-last = { $others } y { $last }
proof-clue-at = el { $number } de { $place }
proof-ringed-clue = el { $number } resaltado
proof-ringed-clues = los números resaltados
proof-many-clues = estos { $count } números
proof-many-cells = las { $count } casillas señaladas
proof-cells-beyond = { $count ->
    [one] una casilla más allá del borde
   *[other] { $count } casillas más allá del borde
}
proof-more-mines = { $count ->
    [one] 1 mina más
   *[other] { $count } minas más
}
proof-are-safe = { $cells } { $count ->
    [one] es segura
   *[other] son seguras
}
proof-are-mines = { $cells } { $count ->
    [one] es una mina
   *[other] son minas
}
proof-sentence = { $verdict }.
proof-wrong-flags = { $count ->
    [one] La bandera de { $cells } es errónea: esa casilla es segura.
   *[other] Las banderas de { $cells } son erróneas: esas casillas son seguras.
}
proof-crowded = { $clue } solo toca { $count ->
    [one] una casilla tapada
   *[other] { $count } casillas tapadas
}, así que { $verdict }.
proof-crowded-rest = { $clue } necesita { $mines } y solo le { $count ->
    [one] queda una casilla
   *[other] quedan { $count } casillas
}, así que { $verdict }.
proof-crowded-many = { $clues } tocan, cada uno, tantas casillas tapadas como minas necesitan, así que { $count ->
    [one] esa casilla es una mina
   *[other] esas { $count } casillas son minas
}.
proof-full = { $clue } { $count ->
    [0] no toca ninguna mina
    [one] ya tiene su mina en { $mines }
   *[other] ya tiene sus { $count } minas en { $mines }
}, así que { $verdict }.
proof-needs = { $clue } necesita { $mines } entre { $cells }.
proof-needs-reduced = { $clue } toca { $known ->
    [one] 1 mina conocida
   *[other] { $known } minas conocidas
}, así que necesita { $mines } entre { $cells }.
proof-pair-mines = Comparten { $shared }, donde { $most ->
    [one] cabe como máximo 1 mina
   *[other] caben como máximo { $most } minas
}. Fuera de ahí, { $clue } aún necesita { $rest ->
    [one] 1 mina
   *[other] { $rest } minas
}, así que { $verdict }.
proof-pair-safe = Entonces, la zona compartida, formada por { $shared }, debe contener { $count ->
    [one] 1 mina
   *[other] { $count } minas
}. Eso es todo lo que necesita { $other }, así que { $verdict }.
proof-suppose = Supón que { $verdict }.
proof-first-case = Hay dos casos. En el primero, { $verdict }.
proof-second-case = En el otro caso, { $verdict }.
proof-too-many = Pero entonces { $clue } toca { $count ->
    [one] una mina, y no admite ninguna
   *[other] { $count } minas, que son demasiadas
}.
proof-too-few = Pero entonces { $clue } necesita { $mines } y { $count ->
    [0] no le queda ninguna casilla
    [one] solo le queda una casilla
   *[other] solo le quedan { $count } casillas
}.
proof-refuted = Eso es imposible, así que { $verdict }.
proof-over-total = Pero así habría { $known ->
    [one] 1 mina
   *[other] { $known } minas
}, y el tablero { $total ->
    [0] no tiene ninguna
   *[other] solo tiene { $total }
}.
proof-left = El tablero tiene { $total ->
    [one] 1 mina
   *[other] { $total } minas
}{ $known ->
    [0] , y aún no hay ninguna localizada
   *[other] ; con { $known } ya { $known ->
        [one] localizada
       *[other] localizadas
    }, { $left ->
        [0] no queda ninguna
        [one] queda 1
       *[other] quedan { $left }
    }
}.
proof-one-takes = { $clue } necesita { $mines }.
proof-several-take = { $clues } no comparten ninguna casilla sin resolver, así que necesitan { $sum } = { $needed } { $needed ->
    [one] mina
   *[other] minas distintas
}.
proof-count-safe = No quedan minas para ninguna otra casilla, así que { $verdict }.
proof-count-mines = Eso deja { $spare ->
    [one] 1 mina para la única casilla restante
   *[other] { $spare } minas para las { $spare } casillas restantes
}, así que { $verdict }.
proof-count-short = Pero no quedan tantas minas.
proof-count-over = Pero eso deja { $spare ->
    [one] 1 mina
   *[other] { $spare } minas
} por colocar, y { $cells ->
    [0] no hay ninguna otra casilla
    [one] solo hay una casilla más
   *[other] solo hay { $cells } casillas más
}.
proof-enumerated = Prueba todas las formas de colocar minas que encajen con { $clues }. Son demasiados casos para enumerarlos aquí, pero en todos ellos { $verdict }.
proof-enumerated-count = Prueba todas las formas de colocar las minas restantes que encajen con { $clues }. Son demasiados casos para enumerarlos aquí, pero en todos ellos { $verdict }.
impossible-clash = posición imposible: { $count ->
    [one] el número de { $places } no encaja con las casillas que lo rodean
   *[other] los números de { $places } se contradicen, porque ninguna forma de colocar las minas encaja con todos
}
impossible-too-few = posición imposible: faltan minas, porque el total es { $mines } y los números necesitan al menos { $least }
impossible-too-many = posición imposible: sobran minas, porque el total es { $mines } y solo hay sitio para { $most }
impossible-gap = posición imposible: los números encajarían con menos minas o con más, pero no con exactamente { $mines }
