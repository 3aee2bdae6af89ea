break main
continue
next
print box.name[0]
print box.colour
print box.corners + box.filled
print box.sides
ptype shape
step
print scale
tbreak 24 if i == 1
continue
print side
up
print sizeof(side) + box.corners
down
tbreak 26
continue
print cells
print calls
print table
whatis table
print *opaque
backtrace
next 2
print side
