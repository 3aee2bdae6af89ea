# Stops at every function and every line with code in the files $FILES, up to $HITS times each. Each stop is a line of
# $LOG: what was asked for, where gdb says it is, the caller, and the variables. Lines come from $PLACES if it exists,
# and are written there if not, so that a second program is asked about the first one's lines.
import os

import gdb

HITS = int(os.environ.get("HITS", "20"))
log = open(os.environ["LOG"], "w")


def variables(frame):
    block, found = frame.block(), {}
    while not block.is_static:
        for symbol in block:
            if symbol.is_argument or symbol.is_variable:
                found.setdefault(symbol.name, symbol)
        block = block.superblock
    for name, symbol in sorted(found.items()):
        code = symbol.type.strip_typedefs().code
        # Until its declaration has run, a local holds anything.
        declared = symbol.is_argument or symbol.line < frame.find_sal().line
        if declared and code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_ENUM, gdb.TYPE_CODE_FLT, gdb.TYPE_CODE_BOOL):
            yield "%s=%s" % (name, str(symbol.value(frame)).split()[0])


class Stop(gdb.Breakpoint):
    hits = 0

    def stop(self):
        frame = gdb.newest_frame()
        self.hits += 1
        if self.hits <= HITS:
            caller = frame.older().name() if frame.older() else "-"
            print(self.location, frame.name(), caller, *variables(frame), file=log)
        return self.hits == HITS


def places():
    for path in os.environ["FILES"].split():
        table = gdb.decode_line(path + ":1")[1][0].symtab
        yield from ("%s:%d" % (path, line) for line in sorted(set(table.linetable().source_lines())))
        for block in (table.global_block(), table.static_block()):
            yield from sorted(symbol.name for symbol in block if symbol.is_function)


if not os.path.exists(os.environ["PLACES"]):
    with open(os.environ["PLACES"], "w") as out:
        print(*places(), file=out)
gdb.execute("set breakpoint always-inserted on")
gdb.execute("set breakpoint pending off")
with open(os.environ["PLACES"]) as listed:
    stops = [Stop(place, internal=True) for place in listed.read().split()]
gdb.events.stop.connect(lambda event: [setattr(s, "enabled", False) for s in event.breakpoints if s.hits >= HITS])
while gdb.selected_inferior().pid:
    gdb.execute("continue", to_string=True)
log.close()
