puzzles = Puzles
puzzle-number = Puzle { $name }
puzzle-untitled = Puzle
puzzle-play = Jugar { $name }
puzzle-play-fresh = Jugar un puzle nuevo
puzzle-continue = Continuar: { $title }
puzzle-standing = { $solved } de { $all } resueltos, { $perfect } { $perfect ->
    [one] perfecto
   *[other] perfectos
}
puzzle-daily = Puzle diario
puzzle-fresh = Puzle nuevo
puzzle-fresh-note = A tu gusto
puzzle-editor = Editor
puzzle-editor-note = Crea y comparte
puzzle-bring-note = Para jugar un nivel de Hexcells o un puzle en JSON, suelta aquí su archivo o pega su texto.
puzzle-plain-numbers = Números normales
puzzle-lines = Líneas
puzzle-regions = Regiones
puzzle-total = Total
puzzle-on-mines = Pistas en minas
puzzle-clues = Pistas
puzzle-rules = Reglas
puzzle-extras = Otros conteos
puzzle-make = Crear un puzle
puzzle-waiting = Preparando el puzle…
puzzle-failed = No hay ningún puzle que jugar: { $cause }.
puzzle-first-of = Contiene { $count } puzles. Este es el primero.
puzzle-unsolved = sin resolver
puzzle-under-way = En curso
puzzle-solved = Resuelto
puzzle-perfect = Perfecto
puzzle-perfect-note = Sin errores ni ayudas.
puzzle-next = Siguiente
puzzle-another = Otro más
puzzle-done = Listo
puzzle-tally = { $slips ->
    [0] Sin errores
    [one] 1 error
   *[other] { $slips } errores
}, { $hints ->
    [0] sin ayudas
    [one] 1 ayuda
   *[other] { $hints } ayudas
}.
puzzle-tip = Pulsa una pista para ver qué cuenta.
puzzle-clues-on-mines = Aquí algunas minas muestran una pista al marcarlas.
puzzle-clue-figures = Se refiere a las casillas iluminadas. Con bandera: { $mines }. Sin resolver: { $open }.
puzzle-no-clue = Esta casilla no tiene pista, así que no te dice nada más.
puzzle-notes = Notas
puzzle-tools = Herramientas
puzzle-zoom = Zoom
puzzle-pencil = Marca de lápiz { $number }
puzzle-suppose = Suponer
puzzle-suppose-note = Ahora cavas y marcas solo a modo de ensayo. No cuesta nada, y si incumples una pista, se pone roja.
puzzle-take-back = Deshacer todo
puzzle-clash = Eso incumple una pista, así que algo de lo que supusiste es falso.
puzzle-clash-with-rule = Eso incumple la regla “{ $rule }”, así que algo de lo que supusiste es falso.
puzzle-slip = Aún no hay certeza
puzzle-slip-dig = Las minas podrían estar como se muestra, con una en esa casilla. Hay otra jugada que sí se puede deducir.
puzzle-slip-flag = Las minas podrían estar como se muestra, y esa casilla sería segura. Hay otra jugada que sí se puede deducir.
puzzle-guess-right = No se conocía ninguna jugada segura, así que podías adivinar. Acertaste.
puzzle-guess-wrong = No se conocía ninguna jugada segura, así que podías adivinar. La casilla era lo contrario, pero no te cuesta nada.
puzzle-no-hint = El solucionador no logra deducir ninguna casilla, así que puedes adivinar. No cuesta nada.
puzzle-glance = { $count ->
    [one] Fíjate en la pista resaltada.
   *[other] Combina las { $count } pistas resaltadas.
}
puzzle-glance-rule = Las reglas bastan para resolver una de las casillas iluminadas.
puzzle-restart-text = Todas las casillas vuelven a taparse. Tus errores y ayudas se mantienen hasta que resuelvas el puzle.
puzzle-unfair = Este puzle no es justo
puzzle-maybe-unfair = Quizá este puzle no sea justo
puzzle-unfair-text = La lógica deja sin resolver { $count } de sus casillas. Cuando no haya certezas, puedes adivinar sin penalización.
puzzle-fairness-unknown = Es demasiado enredado para que el solucionador sepa si la lógica resuelve todas las casillas.
puzzle-play-anyway = Jugarlo igual
puzzle-cell-gap = hueco
puzzle-cell-silent = vacía, sin pista
puzzle-given = inicial
puzzle-dark = oscura
puzzle-region = región { $number }
puzzle-whole-board = en todo el tablero
puzzle-line-from = línea de la fila { $row }, columna { $column } a la fila { $lastrow }, columna { $lastcolumn }
puzzle-used-up = agotada
puzzle-broken = incumplida
puzzle-marked = con marco rojo
puzzle-supposed-mine = se supone mina
puzzle-supposed-safe = se supone segura
puzzle-editor-tip = Pinta algunas minas y luego elige unas casillas iniciales para que el jugador empiece por ellas.
puzzle-brush-mine = Mina
puzzle-brush-given = Inicial
puzzle-brush-clue = Pista
puzzle-brush-row = Fila
puzzle-brush-column = Columna
puzzle-brush-region = Región
puzzle-brush-gap = Hueco
puzzle-together-or-apart = Juntas o separadas
puzzle-fair = Es justo, { $stops ->
    [0] sin escollos
    [one] con 1 escollo
   *[other] con { $stops } escollos
}.
puzzle-stuck = No es justo. { $stops ->
    [0] Sin superar ningún escollo
    [one] Tras 1 escollo
   *[other] Tras { $stops } escollos
}, la lógica se atasca en { $cells ->
    [one] la casilla
   *[other] las { $cells } casillas
} con marco rojo.
puzzle-needs-given = No es justo. Elige unas casillas iniciales para que el jugador empiece por ellas.
puzzle-breaks-rule = Las minas incumplen la regla “{ $rule }” en las casillas con marco rojo.
puzzle-trim = Quitar pistas de sobra
puzzle-try = Probar
puzzle-save = Guardar archivo
puzzle-title = Título
puzzle-author = Autor
puzzle-clear = Empezar otro
puzzles-untried = Pura lógica
puzzles-solved = Resueltos: { $count }
