## Rivals

rivals = 对手
rivals-note = 在你选定的棋盘上比赛：{ $board }。你只能看到对手的进度，所以对局照常计入成绩。
rival-race = 比赛
rival-chosen = 每局新游戏都是一场比赛。你的对手：{ $name }。
rival-stop = 不再比赛
rival-best = 你的最好成绩
rival-best-note = 你在当前设置下最快一局的节奏
rival-no-best = 还没有成绩
rival-no-earlier-best = 这局之前你还没有最好成绩。
rival-ahead-of-best = 你比最好成绩快了 { $gap }。
rival-behind-best = 你比最好成绩慢了 { $gap }。
rival-hit-mine = 踩雷了
rival-beaten = 已战胜
rival-board-too-large = 机器人最多能玩 { $cells } 格的棋盘。
bot-beginner-note = 插很多旗，每一步都要想一想
bot-amateur-note = 通常能拿铜牌
bot-regular-note = 通常能拿银牌
bot-expert-note = 节奏和金牌差不多
bot-champion-note = 和顶尖比赛选手一样快
