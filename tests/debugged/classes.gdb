set width 0
set print object on
break geometry::Box<short, 2>::area
break classes.cc:51
break classes.cc:54
continue
delete 1
next
print *this
print sides
print calls
print made
print geometry::Shape::count
up
info locals
whatis shape
ptype geometry::Shape
print shape.area()
print vector.size()
print hidden
continue
print times
print text
continue
print text
backtrace
