## Title

daily-number = Daily #{ $number }
daily-done = Done
daily-open = Not done
daily-days = Streak { $count }

## Daily

daily-note = Everyone gets the same boards. They change at midnight UTC, and get harder from Monday to Sunday. Your result is your first try, and a win with hints or odds does not add to your streak.
daily-today = Today
daily-deleted = Its first try was deleted
daily-again = Play for fun
daily-share = Copy result
previous-month = Previous month
next-month = Next month
weekdays = Mon Tue Wed Thu Fri Sat Sun
