pause-length = { $seconds } s
