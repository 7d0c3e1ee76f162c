# Refusals of the daily deal. Dates are written as requests give them.

refused-daily-bad-date = That is not a date. Give a year, a month and a day, as in { $example }.
refused-daily-not-yet = That day has not begun anywhere yet: the latest deal is for { $latest }. Check the date on your device.
refused-daily-too-old = That day has no deal: the first is for { $first }.
refused-daily-no-practice-yet = Everyone has one try at this deal. You can practise it once the day is over everywhere.
