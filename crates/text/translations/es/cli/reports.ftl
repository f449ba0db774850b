why-lost = Derrota. { $cause }
report-legend = S segura   * mina   # desconocida   F bandera   ! bandera errónea   [2] pista de la prueba
report-legend-silent = - sin número
report-window = Solo se dibujan las casillas de { $first } a { $last }.
report-certain = Seguras con certeza: { $safe }. Minas con certeza: { $mines }.
report-inexact = La posición es demasiado compleja para calcular el riesgo exacto, así que es una estimación. Sobre estas casillas hay certeza, pero puede haberla también sobre otras.
report-doubtful = Compara primero estas casillas con la imagen, porque pueden haberse leído mal: { $cells }
report-cut = El tablero puede continuar más allá de estos lados: { $sides }.
report-density = Ninguna prueba usa el total de minas. El riesgo se calcula suponiendo que el { $percent }% de las casillas son minas.
report-guesses = No se conoce ninguna casilla segura. Primero va la mejor apuesta, la que da más opciones de ganar la partida, y después las casillas de menor riesgo. Cada una lleva su probabilidad de ser una mina:
board-size = { $width }×{ $height }, { $mines ->
    [one] 1 mina
   *[other] { $mines } minas
}
puzzle-is-fair = Es justo. Escollos: { $stops }.
puzzle-is-unfair = No es justo: la lógica deja sin resolver { $cells } de sus casillas.
puzzle-is-too-hard = Se agotó el límite de cálculo, así que no se sabe si es justo.
puzzle-certain = Certezas al empezar: { $safe } sin mina y { $mines } con mina.
