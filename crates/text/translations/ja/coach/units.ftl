pause-length = { $seconds }秒
