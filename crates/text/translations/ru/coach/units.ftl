pause-length = { $seconds } с
