## Shown when the game itself cannot run

load-failed = 游戏加载失败，请检查网络。
needs-javascript = 请启用 JavaScript 后再玩。
crashed = 出错了。对局已保存到最后一步。
reload = 刷新
reload-and-continue = 刷新并继续
