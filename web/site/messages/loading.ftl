## Shown when the game itself cannot run

load-failed = The game could not load. Check your connection.
needs-javascript = Mineshaft needs JavaScript.
browser-outdated = This browser is too old for Mineshaft, or has WebAssembly turned off. You need Chrome or Edge 104, Firefox 115, Safari 16.4, or anything newer.
crashed = Something went wrong. Your game was saved after its last move.
reload = Reload
reload-and-continue = Reload and continue
