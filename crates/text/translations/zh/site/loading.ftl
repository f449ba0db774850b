## Shown when the game itself cannot run

load-failed = 游戏加载失败，请检查网络。
needs-javascript = 请启用 JavaScript 后再玩。
browser-outdated = 这个浏览器太旧，或者关闭了 WebAssembly，无法运行 Mineshaft。请使用 Chrome 或 Edge 104、Firefox 115、Safari 16.4 或更新的版本。
crashed = 出错了。对局已保存到最后一步。
reload = 刷新
reload-and-continue = 刷新并继续
