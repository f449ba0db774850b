analysis = Análisis
analysis-brush = Qué pone un clic en una casilla
analysis-tip = Elige un número y luego pulsa las casillas que deban mostrarlo o arrastra sobre ellas. Pon una bandera con clic derecho o pulsación larga. Mueve un tablero grande con dos dedos o con la rueda. También puedes usar las teclas 0–8, F, R para escombros y Delete, y Z para deshacer.
trust-flags = Tomar las banderas por minas
clear-board = Tapar todo
undo = Deshacer
save-position = Guardar posición
solve-my-board = Resolver tablero
invitation = ¿Te atascaste en cualquier Buscaminas? Trae una captura y obtendrás una casilla segura con su explicación.
choose-picture = Elegir imagen
invitation-paste = También puedes pegar o soltar una imagen, o pegar filas de texto.
invitation-on-phone = Con Mineshaft instalado, algunos teléfonos también permiten compartirle una captura.
picture-stays = La imagen nunca sale de este dispositivo.
reading-picture = Leyendo la imagen…
picture-not-shown = Este navegador no puede mostrar la imagen.
trace-picture = Calcarla yo
draw-position = Dibujar posición
last-position = Volver a la última
another-picture = Otra imagen
show-picture = Ver la imagen
draw-cells = Dibujar
place-grid = Ajustar cuadrícula
place-grid-note = Arrastra las dos esquinas hasta las del tablero e indica sus columnas y filas.
lattice-whole = Toda la cuadrícula
lattice-first-corner = Esquina superior izquierda
lattice-last-corner = Esquina inferior derecha
lattice-limit = Escribe un número entero de 1 a { $most }.
columns = Columnas
rows = Filas
read-cells = Leer casillas
trace-by-hand = Calcar a mano
cell-doubtful = dudosa
cell-hidden = oculta
what-is-cell = ¿Qué es esta casilla?
read-rightly = Está bien
doubt-first = La jugada depende de una casilla que quizá se leyó mal. Compárala primero con la imagen.
check-cell = Revisar casilla
correction-note = El botón iluminado indica cómo se leyó.
correct-alike = { $count ->
    [one] Corregir la que se le parece
   *[other] Corregir las { $count } que se le parecen
}
impossible-remedy = Pulsa una casilla mal leída para corregirla. Revisa también los lados y el total de minas.
board-goes-on = El tablero continúa hacia
side-left = Izquierda
side-top = Arriba
side-right = Derecha
side-bottom = Abajo
count-usual = Tiene las { $total } minas habituales
count-from-counter = Tiene { $total } { $total ->
    [one] mina
   *[other] minas
}, con { $left } en el contador
count-in-all = { $flags ->
    [0] Total de minas
    [one] Total de minas: el contador más 1 por la bandera
   *[other] Total de minas: el contador más { $flags } por las banderas
}
count-no-number = El número de minas debe ser entero.
count-unknown = Sin el total de minas, ninguna prueba lo usa, y el riesgo se calcula suponiendo que el { $percent }% de las casillas son minas.
count-useless = Solo se ve una parte del tablero, así que ninguna prueba usa el total de minas. El riesgo se calcula suponiendo que el { $percent }% de las casillas son minas.
share-answer = Compartir solución
share-position = Enlace
reply-more-steps = { $count ->
    [one] Sigue un paso más.
   *[other] Siguen { $count } pasos más.
}
reply-signature = Deducido por Mineshaft
solve-note = Desde una captura
