records = Récords
import-games = Importar partidas
records-empty = Aún no hay partidas. Todas las que juegues se guardarán aquí, con su repetición.
records-drop-tip = También puedes soltar archivos en cualquier parte de la página. Mineshaft lee repeticiones de Arbiter, Viennasweeper, Metasweeper y Clone, además de tableros, posiciones y sus propias exportaciones.
record-cannot-open = No se puede abrir esta partida: { $cause }.
statistics-own-only = Estas cifras no incluyen las partidas importadas. Para ver las de esas partidas, elige Importada en Origen.
statistics-variant = Estas cifras son de un solo tipo de partida: { $variant }. Elige otro en Cuadrícula y reglas.
statistics-counted = El porcentaje de ganadas y las rachas cuentan { $count } de estas partidas. No incluyen prácticas, retos diarios, desafíos, el modo Infinito ni partidas abandonadas tras un solo clic.
win-rate = % ganadas
streak = Racha actual
best-times = Mejores tiempos
best-times-imported = Mejores tiempos importados
with-flags = Banderas
paused = Con pausa
imported = Importada
played-here = Jugada aquí
filter-all = Todo
filter-board = Dificultad
filter-dealing = Tipo de tablero
filter-variant = Cuadrícula y reglas
filter-result = Resultado
filter-flags = Estilo
filter-input = Control
filter-source = Origen
result-won = Victoria
input-mouse = Ratón
input-touch = Táctil
input-keys = Teclado
chart-progress = Progreso
chart-spread = Reparto de tiempos
charts-empty = Los gráficos aparecen cuando llevas { $wins } victorias en una misma dificultad sin pausas y sin usar Ayuda ni Riesgo.
chart-subject = { $board } · { $wins } { $wins ->
    [one] victoria
   *[other] victorias
}
chart-win = Victoria
chart-trend = Mediana reciente
chart-best = Récord
chart-progress-text = La mediana reciente del tiempo pasó de { $first } a { $last }.
chart-spread-text = Mejor: { $best }; mediana: { $median }
history = Historial
history-none = Ninguna partida coincide con estos filtros
history-place = { $first }–{ $last } de { $count }
column-date = Fecha
column-game = Partida
previous-page = Página anterior
next-page = Página siguiente
save-csv = Guardar CSV
delete-listed = Borrar estas partidas
delete-question = ¿Borrar { $count ->
    [one] esta partida
   *[other] { $count } partidas
}?
delete-warning = También se borrarán sus repeticiones y sus mejores tiempos. Solo podrás recuperar lo que hayas exportado. Un intento posterior en un reto diario o un desafío nunca pasa a ser el primero.
delete = Borrar
open-files = Abrir o importar
export-all = Exportar todo
exporting = Exportando…
cannot-open = No se puede abrir “{ $file }”: { $cause }
owner-question = ¿De quién es esta exportación?
owner-mine = Mía
owner-mine-note = Tus propias partidas se suman a tus récords, y los ajustes del archivo reemplazan a los de aquí.
owner-other = De otra persona
owner-other-note = Las partidas de otra persona aparecen con su nombre, y nada de lo tuyo cambia.
owner-name = Su nombre
owner-unnamed = Un amigo
importing = Importando…
import-finished = Importación terminada
stop = Parar
import-counts = Añadidas: { $added }. Ya estaban: { $kept }. Con error: { $failed }.
import-restored = Se restauraron tus ajustes, tus pisos récord y tus partidas guardadas.
import-failures = Qué falló
import-no-files = No hay archivos en esta carpeta.
trend-time = Mejor tiempo
trend-speed = Mejor 3BV/s
trend-period = { $days ->
    [1] por día
    [7] por semana
    [30] por mes
   *[other] por año
}
best-by-bbbv = Mejor tiempo por 3BV
save-evfs = Guardar EVFS
save-zip = Guardar zip de EVF
series-left-out = Partidas omitidas: { $count }. EVF solo admite partidas completas en tableros normales de cuadrados, de hasta 255 por lado, y no admite expediciones del modo Infinito.
medals = Medallas
medals-note = Gana sin ayudas ni pausas. Cada tablero tiene sus propios tiempos de bronce, plata y oro.
filters = Filtros
