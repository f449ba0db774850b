## Shown when the game itself cannot run

load-failed = The game could not load. Check your connection.
needs-javascript = Mineshaft needs JavaScript.
crashed = Something went wrong. Your game was saved after its last move.
reload = Reload
reload-and-continue = Reload and continue
