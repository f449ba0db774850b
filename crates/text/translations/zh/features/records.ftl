## Title

records = 战绩

## Faults

import-games = 导入对局

## Records

records-empty = 还没有对局。你玩的每一局都会连同录像保存在这里。
records-drop-tip = 也可以把文件拖到页面的任何位置：Arbiter、Viennasweeper、元扫雷或 Clone 的录像，棋盘、局面，或者 Mineshaft 的导出文件。
record-cannot-open = 无法打开这一局：{ $cause }。
statistics-own-only = 以上统计不含导入的对局。把“来源”设为“导入”即可查看它们的统计。
statistics-variant = 以上统计只含一种玩法：{ $variant }。可以在“网格与规则”里改选。
statistics-counted = 胜率和连胜只统计其中 { $count } 局，不含练习、每日、挑战、无尽模式，以及只点了一下就离开的对局。
win-rate = 胜率
streak = 当前连胜
best-times = 最好成绩
best-times-imported = 导入对局的最好成绩
with-flags = 插旗
paused = 暂停过
imported = 导入
played-here = 本机对局
filter-all = 全部
filter-board = 难度
filter-dealing = 布雷方式
filter-variant = 网格与规则
filter-result = 结果
filter-flags = 打法
filter-input = 操作
filter-source = 来源
result-won = 胜
input-mouse = 鼠标
input-touch = 触屏
input-keys = 键盘
chart-progress = 进步曲线
chart-spread = 用时分布
charts-empty = 在同一难度下不用提示或概率、不暂停地赢下 { $wins } 局后，这里会出现图表。
chart-subject = { $board } · { $wins } 场胜局
chart-win = 胜局
chart-trend = 近期中位数
chart-best = 当时的最好成绩
chart-progress-text = 近期用时的中位数从 { $first }变为 { $last }。
chart-spread-text = 最快 { $best }，中位数 { $median }
history = 历史对局
history-none = 没有符合条件的对局
history-place = 第 { $first }–{ $last } 局，共 { $count } 局
column-date = 日期
column-game = 对局
previous-page = 上一页
next-page = 下一页
save-csv = 保存为 CSV
delete-listed = 删除这些对局
delete-question = 删除这 { $count } 局？
delete-warning = 它们的录像和最好成绩也会一并删除。除非已经导出，否则无法找回。每日或挑战的再次尝试不会因此变成首次尝试。
delete = 删除

## Files in and out

open-files = 打开或导入
export-all = 全部导出
exporting = 正在导出…
cannot-open = 无法打开“{ $file }”：{ $cause }
owner-question = 这是谁的导出文件？
owner-mine = 我的
owner-mine-note = 你自己的对局会并入战绩，文件里的设置会替换这里的设置。
owner-other = 别人的
owner-other-note = 别人的对局会列在对方的名字下，你的数据不会有任何改变。
owner-name = 对方的名字
owner-unnamed = 一位朋友
importing = 正在导入…
import-finished = 导入完成
stop = 停止
import-counts = 新增 { $added } 局，已有 { $kept } 局，失败 { $failed } 项。
import-restored = 设置、最深层数和存档已恢复。
import-failures = 失败的项目
import-no-files = 文件夹里没有文件。

## Progress

trend-time = 最好成绩
trend-speed = 最高 3BV/s
trend-period = { $days ->
    [1] 每天
    [7] 每周
    [30] 每月
   *[other] 每年
}
best-by-bbbv = 各 3BV 的最好成绩
save-evfs = 保存为 EVFS
save-zip = 保存为 EVF 压缩包
series-left-out = 有 { $count } 局未能保存。EVF 只能保存普通方格上从头开始的对局，边长不超过 255，不含无尽模式。

## Medals

medals = 奖牌
medals-note = 不用提示、不暂停地获胜即可争夺奖牌。每个棋盘都有自己的铜牌、银牌和金牌时间。
filters = 筛选
