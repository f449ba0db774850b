## Joining

club = 俱乐部
club-connecting = 正在连接…
club-absent = 本站没有俱乐部，或者连不上它的服务器。游戏的其余部分不受影响。
club-offline = 你目前离线，而俱乐部需要联网。游戏的其余部分不受影响。
club-reconnecting = 与俱乐部的连接已断开，正在重试…
club-door-note = 打排位、和朋友对战，或者合力扫完同一盘。只需要一个名字。
club-sign-in-note = 请输入你的名字和密码。如果没有密码，可以向俱乐部管理员要一个登录码，填在密码处。
club-signed-out = 这台设备已被退出登录。要继续使用原来的名字，请点“我有密码”。
club-banned-note = 你仍然可以导出或删除自己的数据，或者退出登录。
club-name = 名字
club-code = 俱乐部口令
club-password = 密码
club-join = 加入
club-sign-in = 登录
club-have-password = 我有密码
club-am-new = 我是新来的

## The account

club-you-are = 你是 { $name }。
club-my-page = 我的主页
club-set-password = 设置密码
club-change-password = 修改密码
club-password-note = 设置密码后可以在其他设备上登录。目前已登录的其他设备会退出。
club-save = 保存
club-password-saved = 密码已保存。
club-sign-out = 退出登录
club-sign-out-note = 你还没有设置密码。退出后要再以这个名字登录，就得向俱乐部管理员要登录码。
club-sign-out-anyway = 仍要退出
club-export = 导出我的数据
club-delete = 删除我的数据
club-delete-note = 你的名字、排位对局和名次将从俱乐部永久删除。本设备上的战绩会保留。
club-delete-yes = 永久删除

## Ranked games

ranked = 排位
ranked-game = 排位对局
ranked-note = 由服务器计时。没有提示，不能暂停，放弃算输，录像对所有人公开。
ranked-open = 你还有一局没下完：{ $contest }。请先完成它。
ranked-give-up = 放弃
ranked-give-up-question = 放弃这一局？
ranked-give-up-note = 这一局会算作失败。
ranked-checking = 正在等待俱乐部确认…
ranked-as = 已上榜：{ $result }
ranked-place = { $period }第 { $place }
ranked-best-holds = 你的最佳成绩：{ $places }
ranked-late = 你的计时是 { $time }，但操作较晚才传到俱乐部，因此以俱乐部的计时为准。
ranked-held = 这一局快得出奇，要等俱乐部管理员审核后才会上榜。
ranked-refused = 俱乐部没有认可这一局。
ranked-ended = 这一局已经结束。
club-play-here = 在这里继续
club-daily-board = 俱乐部每日棋盘
club-daily-run = 俱乐部每日探险
club-end-run = 结束本局
club-end-run-note = 将按你已到达的层数上榜，今天不能再试。
club-one-try = 各有一次机会

## Leaderboards and players

club-leaderboard = 排行榜
club-leaderboard-of = 棋盘
club-today = 今日
club-this-week = 本周
club-all-time = 总榜
club-depth = 深度
club-place = 名次
club-player = 玩家
club-result = 成绩
club-date = 日期
club-higher = 更靠前的名次
club-lower = 更靠后的名次
club-no-entries = 这个榜单还没有人，第一名虚位以待。
club-not-placed = 你还没有登上这个榜单。
club-after-deletion = 在一名看过今日题目的玩家注销之后才加入，可能是第二次尝试。
club-member-since = { $date } 加入
club-played = 对局
club-won = 获胜
club-win-rate = 胜率
club-bests = 最佳成绩
club-recent = 最近对局
club-races = 对战
club-no-games = 暂无。
club-status-open = 进行中
club-status-held = 待审核
club-status-abandoned = 已放弃
club-status-struck = 不计成绩

## Rooms

club-together = 一起玩
new-race = 新建对战
new-coop = 新建合作
race = 对战
coop = 合作
room = 房间
race-rules = 所有人同扫一个无需猜测的棋盘。每踩一颗雷加罚 { $seconds } 秒，并失去一条命；{ $lives } 条命用完，本轮即出局。
coop-rules = 大家合扫一个无需猜测的棋盘。每踩一颗雷，全队失去一条命。
room-code = 房间号
room-enter = 进入
room-leave = 离开房间
room-qr = 房间链接的二维码
room-only-here = 只有这台电脑能打开此链接。要让其他设备加入，请运行 mineshaft --host 0.0.0.0。
room-projector = 投影视图
room-players = 玩家：{ $count } / { $most }
room-host = 房主
room-watching = 观战
room-away = 暂离
room-away-list = 暂离：{ $names }
room-away-count = { $count } 人暂离
room-people = 玩家和房间号
room-removed = 已移出
room-readmit = 允许 { $name } 回来
room-stand-in = 你暂代房主，只能开始新的一轮。
room-host-away = 比赛已结束，房主暂时离开。
room-deleted-player = 已注销的玩家
room-you-host = 你现在是房主。
room-waiting-for = 等待 { $name } 开始。
room-only-watch = 我只观战
room-only-watch-note = 你能看到所有人的进度，但不参与排名。
room-remove = 移出 { $name }
room-remove-note = 在你允许之前，对方不能再回到这个房间。
room-remove-yes = 移出
room-grid = 网格
room-rounds = 轮数
room-lives = 生命
room-rounds-count = 共 { $count } 轮
room-lives-count = 生命：{ $count }
room-round-of = 第 { $round } 轮，共 { $rounds } 轮
room-board-limit = 这个房间的棋盘边长最多 { $side } 格，且至少要有一颗雷。
room-start = 开始
room-go = 开始！
room-penalty = +{ $seconds } 秒
room-out = 出局
room-out-at = 出局 · { $percent }%
room-you-are-out = 你本轮的生命已经用完。
room-out-note = 出局者排在所有完成者之后，按第一次踩雷前翻开的格数排名。
room-penalty-note = 用时已包含每颗雷 { $seconds } 秒的加罚。
room-late-note = 你的最后一步较晚才传到俱乐部，用时因此增加了 { $time }。
room-cleared-share = 已完成
room-finished = { $name } 已完成。
room-life-lost = 踩雷了！剩余生命：{ $count }。
room-last-call = { $seconds } 秒后结束
room-end-round = 结束本轮
room-end-note = 本轮将对所有人结束，并按当前进度计分。
room-end-yes = 立即结束
room-podium = 领奖台
room-this-round = 本轮
room-match = 总成绩
room-points = 积分
room-points-count = { $count } 分
room-rounds-finished = 完成轮数
room-tie-break = 完成 { $finished } 轮，{ $time }
room-tie-note = 积分相同时，完成轮数多者在前；仍相同则总用时短者在前。
room-mines-hit = 踩雷
room-shares = 每人的贡献
room-share = 占比
room-cells = 格数
coop-won = 你们合力扫完了，用时
coop-lost = 最后一条命也没了。
coop-ended = 本轮已结束。
coop-cleared = 完成 { $percent }%
room-rematch = 再来一场
room-next-round = 下一轮
room-csv = 导出成绩 CSV
room-to-lobby = 返回大厅
room-to-lobby-note = 本场比赛将就此结束，已有的成绩会保存在“以往成绩”里。
room-earlier = 以往成绩
room-earlier-match = 场次

## Refusals

refused-outdated = 页面与俱乐部的版本不一致，请刷新页面。
refused-unavailable = 俱乐部暂时无法使用数据库，正在重试…
refused-too-fast = 操作太频繁了，请稍后再试。
refused-not-joined = 请先加入俱乐部。
refused-banned = 该玩家已被俱乐部管理员封禁。
refused-wrong-code = 口令不对，请向俱乐部的管理员询问。
refused-name-length = 名字须为 1 到 { $most } 个字符，并且要包含文字或数字。
refused-name-characters = 名字不能包含不可见字符，请重新输入。
refused-name-taken = 已经有一位玩家叫 { $name }，与这个名字相同或难以区分。如果那就是你，请点“我有密码”；没有密码的话，请向俱乐部管理员要登录码。否则请换一个名字。
refused-password-length = 密码须为 { $least } 到 { $most } 个字符。
refused-wrong-password = 名字和密码不匹配。可以向俱乐部管理员要一个登录码，填在密码处。
refused-no-player = 没有叫这个名字的玩家。
refused-no-game = 找不到这一局。
refused-hidden-today = 每日挑战的录像要到当天结束（UTC 零点）后才会公开。
refused-quota = 你的排位对局已达到每位玩家 24 小时内 { $megabytes } MB 的存储上限，请稍后再试。
refused-elsewhere = 你已在另一个标签页或设备上打开了它。
refused-no-room = 没有这个房间号。房间空置一天后会关闭。
refused-room-full = 房间已满。
refused-removed = 房主已将你移出这个房间。如果房主允许你回来，请重试。
refused-not-host = 只有房主才能这样做。
refused-too-few = 至少需要两名玩家，把链接发给别人吧。
refused-too-many-results = 这个房间的成绩已存满，请新建一个房间继续。
refused-unfit-board = 这个尺寸无法生成无需猜测的棋盘。
refused-too-sparse = 雷太少了，开局就会扫完整个棋盘。
refused-too-dense = 无法为这个棋盘生成无需猜测的布局。这个尺寸请用 { $mines } 颗或更少的雷。

## Bots

room-bot = 机器人
room-add-bot = 添加机器人
room-too-many-bots = 一场对战最多可以有 { $most } 个机器人。
