load-failed = No se pudo cargar el juego. Revisa tu conexión.
needs-javascript = Mineshaft necesita JavaScript.
browser-outdated = Este navegador es demasiado antiguo para Mineshaft o tiene WebAssembly desactivado. Necesitas Chrome o Edge 104, Firefox 115, Safari 16.4 o una versión posterior.
crashed = Algo salió mal. Tu partida se guardó tras la última jugada.
reload = Recargar
reload-and-continue = Recargar y continuar
