picture-unknown-format = Esto no es una imagen PNG, JPEG ni WebP.
picture-damaged = El archivo de la imagen está dañado o incompleto.
picture-too-large = La imagen tiene { $megapixels } megapíxeles, y el máximo que se puede leer es { $most }.
picture-file-too-large = El archivo de la imagen supera el límite de { $most } MB.
picture-no-board = No se encontró ningún tablero de Buscaminas en la imagen.
picture-hexagons = El tablero es de hexágonos, y en una imagen solo se pueden leer tableros de cuadrados.
picture-skewed = El tablero está demasiado torcido para leerlo. Lo mejor es una captura de pantalla.
