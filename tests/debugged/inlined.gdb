break observe
continue
backtrace
up
info frame
print product
up
print copy
print half
print geometry::calls
