## Analysis board

analysis = 分析结果
analysis-brush = 点击格子时放上的内容
analysis-tip = 先选一个数字，再点击或拖过要显示它的格子。右键或长按可以插旗。棋盘较大时，用双指或滚轮移动。也可以用按键 0–8、F、R（碎石）、Delete，按 Z 撤销。
trust-flags = 把旗子当作雷
clear-board = 清空棋盘
undo = 撤销
save-position = 保存局面
