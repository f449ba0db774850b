load-failed = Не удалось загрузить игру. Проверьте подключение.
needs-javascript = Для Mineshaft нужен JavaScript.
browser-outdated = Этот браузер слишком стар для Mineshaft, или в нём отключён WebAssembly. Нужен Chrome или Edge 104, Firefox 115, Safari 16.4 либо более новая версия.
crashed = Что-то пошло не так. Партия сохранена после последнего хода.
reload = Обновить
reload-and-continue = Обновить и продолжить
