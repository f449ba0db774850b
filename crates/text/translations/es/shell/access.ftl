keys = Atajos de teclado
board-description = Muévete con las flechas, cava con la tecla Space y pon banderas con F. Pulsa el signo de interrogación para ver todas las teclas.
key-move = Moverse (cinco casillas con Shift)
key-diagonal = Moverse en diagonal, como en los hexágonos
key-leap = Saltar a un extremo de la fila, o diez filas arriba o abajo
key-frontier = Siguiente casilla tapada junto a una abierta (anterior con Shift)
key-dig = Cavar (o marcar, si elegiste Marcar), hacer un acorde en un número o bajar la escalera
key-flag = Marcar
key-chord = Acorde
key-hint = Ayuda: mostrar las pistas, explicar y hacer la jugada
key-steps = Paso anterior y siguiente de una ayuda
key-odds = Mostrar el riesgo
key-read = Lector de pantalla: leer la casilla y sus vecinas
key-standing = Lector de pantalla: leer minas restantes, tiempo y piso
key-zoom = Zoom
key-levels = Una partida nueva en Fácil, Normal o Difícil
key-mute = Activar o quitar el sonido
key-close = Cerrar una ayuda o una tarjeta
say-pair = { $name }: { $value }.
say-place = Fila { $row }, columna { $column }
say-steps = { $count } al { $direction }
say-opened = { $count ->
    [one] Se abrió 1 casilla.
   *[other] Se abrieron { $count } casillas.
}
say-flagged = Bandera puesta. Minas restantes: { $left }.
say-unmarked = Marca quitada. Minas restantes: { $left }.
say-won = Despejaste el tablero.
say-lost = Fin de la partida.
say-question = Interrogación puesta.
say-chord-refused = No se abrió nada: las banderas no coinciden con el número.
say-no-frontier = Ninguna casilla tapada toca una abierta.
