test "$("$1" "$(cat tests/poem.txt)")" = 6
