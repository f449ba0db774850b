bad-link-size = Su tamaño (b) debe ser 1, 2, 3 o un ancho seguido de un alto, ambos de 1 a { $max }.
bad-link-grid = Su cuadrícula debe ser square, hex, torus, knight o cross.
bad-link-rubble = Sus escombros deben escribirse igual que sus minas (m) y solo pueden ocupar casillas seguras.
bad-link-character = Sus minas (m) solo admiten 0–9 y a–v, no “{ $character }”.
bad-link-length = Un tablero de { $width }×{ $height } necesita { $expected } { $expected ->
    [one] carácter
   *[other] caracteres
} de minas (m), pero el enlace tiene { $found }.
file-fault = { $format }: { $cause }
file-fault-at-byte = { $format }, byte { $byte }: { $cause }
file-fault-at-line = { $format }, línea { $line }: { $cause }
file-empty = el archivo está vacío
file-unknown = no es una repetición, un tablero ni una posición en ningún formato que Mineshaft conozca
file-too-large = el archivo supera el límite de { $megabytes } MB
file-too-many-inputs = la repetición supera el límite de { $millions } { $millions ->
    [one] millón
   *[other] millones
} de eventos
file-cut = el archivo está incompleto
file-section-cut = una sección del archivo es demasiado corta para su contenido
file-trailing-bytes = sobran datos después de la última mina
file-signature = el archivo no empieza como corresponde a este formato
file-version = versión desconocida: { $version }
file-level = dificultad desconocida: { $level }
file-event = evento desconocido: { $code }
file-event-unsupported = el evento { $code } es de visualización de casillas, y Mineshaft no los admite
file-no-events = la repetición no tiene eventos de ratón
file-bad-event-line = se esperaba un evento como 0.45 lc 3 2 (40 24)
file-cell-size = el tamaño de casilla debe ser de 1 a 1000, no { $size }
file-recursive-rules = la partida usa banderas o acordes recursivos, que Mineshaft no admite
file-other-rules = la partida tiene otras reglas ({ $setting })
file-missing = falta “{ $what }”
file-not-a-number = “{ $key }” debe ser un número entero
file-symbol = una fila solo puede contener { $known }, no “{ $symbol }”
file-ragged = la fila mide { $found } de ancho, pero el tablero mide { $width }
file-missing-rows = el tablero termina tras { $found } de { $height } filas
file-extra-rows = el tablero tiene más filas de las indicadas ({ $height })
file-extra-row = esto parece una fila más, pero el encabezado indica { $height }
file-number = una casilla puede mostrar de 0 a 8, no “{ $symbol }”
file-mine-header = se esperaba ANCHOxALTOxMINAS, como 30x16x99
file-view-misfits = la vista no concuerda con las minas
file-width = el ancho debe ser de 1 a { $most }, no { $width }
file-height = el alto debe ser de 1 a { $most }, no { $height }
file-too-many-mines = con { $mines } { $mines ->
    [one] mina
   *[other] minas
} no queda ninguna casilla segura en un tablero de { $size }
file-mine-count = el tablero contiene { $found } { $found ->
    [one] mina
   *[other] minas
}, pero el encabezado indica { $stated }
file-mine-off-board = la mina de { $cell } está fuera del tablero
file-mine-repeated = la mina de { $cell } aparece dos veces
file-read-only = Mineshaft lee este formato, pero no lo escribe; usa EVF o RAWVF
file-not-read = Mineshaft no puede leer ni escribir este formato; convierte antes la repetición a RAWVF
file-several-games = el archivo contiene { $games } partidas, pero aquí se necesita solo una
file-fault-in-game = partida { $game }: { $cause }
file-has-no-layout = una posición no indica dónde están las minas
file-has-no-game = un tablero o una posición no tienen jugadas que reproducir
file-board-too-large = un tablero de { $size } es demasiado grande para este formato, que admite hasta { $most } casillas por lado
file-would-be-too-large = el archivo superaría el límite de { $megabytes } MB
file-small-torus = cada lado de un toroide debe medir 3 o más, pero el tablero es de { $size }
file-only-squares = este formato solo admite tableros de cuadrados, y la cuadrícula de este es { $grid }
file-no-silent-cells = el tablero tiene escombros u otras casillas sin número, algo que este formato no admite
file-head-start = la partida empezó desde una posición, algo que este formato no admite
file-spare-life = la partida continúa después de una mina, algo que este formato no admite
