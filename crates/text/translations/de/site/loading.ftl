load-failed = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.
needs-javascript = Mineshaft braucht JavaScript.
browser-outdated = Dieser Browser ist zu alt für Mineshaft, oder WebAssembly ist ausgeschaltet. Du brauchst Chrome oder Edge 104, Firefox 115, Safari 16.4 oder eine neuere Version.
crashed = Etwas ist schiefgegangen. Dein Spiel wurde nach dem letzten Zug gespeichert.
reload = Neu laden
reload-and-continue = Neu laden und fortsetzen
