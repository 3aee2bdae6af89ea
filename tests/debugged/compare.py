"""Stops an optimised program at random, and checks what gdb shows against an unoptimised build. For x86-64.

A stop is the first run of a random statement after a random moment. The unoptimised build is then watched between the
same two ticks of clock.c, at every instruction of that line: at one of them, with the same callers at the same lines,
every scalar that was shown in the innermost frames must be equal. Addresses outside the heap differ between builds,
so those are compared by their symbol, or failing that by whether they are on the stack.

An uninitialised variable holds anything. --poisoned names a build with -ftrivial-auto-var-init=pattern that tells
which are. --peer names another optimised build, and counts the variables that it shows at the same stops.
"""
import argparse
import collections
import json
import os
import random
import re
import struct
import subprocess
import sys
import tempfile

FRAMES = 4
LINES = 1 << 16  # gdb 13 keeps only so much of the line of a declaration or an inlined call
HEAP, STACK = range(0x200000000000, 0x200100000000), range(0x7FFFFF000000, 0x800000000000)


def read_rows(program):
    """Gives the line table as (file, line, start, end, is a statement)."""
    text = subprocess.check_output(["readelf", "-W", "--debug-dump=decodedline", program], text=True)
    rows = re.findall(r"^(\S+) +(\d+|-) +(0x[0-9a-f]+|0)( +\d+)?( +x)? *$", text, re.M)
    return [
        (os.path.basename(row[0]), int(row[1]), int(row[2], 16), int(after[2], 16), row[4] != "")
        for row, after in zip(rows, rows[1:])
        if row[1] != "-" and int(row[2], 16) >= 0x1000
    ]


# What follows, as far as main, runs inside gdb.


def pointer_text(address):
    if address in STACK:
        return "stack"
    if address in HEAP or not 0x400000000000 < address < STACK.start:
        return hex(address)
    block = gdb.block_for_pc(address)
    while block and not block.is_static and not block.is_global and not block.superblock.is_static:
        block = block.superblock
    return block.function.name if block and block.function else "static"


def scalars(name, value, depth=0):
    kind = value.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_STRUCT and depth < 2:
        for field in kind.fields()[:24]:
            if hasattr(field, "bitpos") and field.name:
                yield from scalars(name + "." + field.name, value[field], depth + 1)
    elif kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF) and not value.is_optimized_out:
        yield name, pointer_text(int(value.referenced_value().address))
    elif kind.code == gdb.TYPE_CODE_PTR and not value.is_optimized_out:
        yield name, pointer_text(int(value))
    elif kind.code == gdb.TYPE_CODE_FLT and not value.is_optimized_out:
        yield name, "0x" + struct.pack(">f" if kind.sizeof == 4 else ">d", float(value)).hex()
    elif kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_ENUM, gdb.TYPE_CODE_BOOL) and not value.is_optimized_out:
        yield name, pointer_text(int(value) % (1 << 8 * kind.sizeof))


def symbols(frame):
    block, found = frame.block(), {}
    while True:
        for symbol in block:
            is_local = symbol.is_argument or symbol.is_variable and symbol.addr_class != gdb.SYMBOL_LOC_STATIC
            if is_local and symbol.name != "__func__":
                found.setdefault(symbol.name, symbol)
        if block.function:
            return found
        block = block.superblock


def read_frame(frame):
    line, values, shown, undeclared = frame.find_sal().line, {}, 0, []
    found = symbols(frame)
    for name, symbol in found.items():
        try:
            value = symbol.value(frame)
            own = dict(scalars(name, value))
            shown += bool(own) or not value.is_optimized_out
            values.update(own)
        except gdb.error:
            pass
        if symbol.line % LINES >= line % LINES and not symbol.is_argument:
            undeclared.append(name)
    in_prologue = line == frame.function().line
    return dict(
        name=frame.name(), line=line, values=values, shown=shown, undeclared=undeclared,
        variables=shown if in_prologue else len(found),
        inlined=frame.type() == gdb.INLINE_FRAME)


def frames():
    frame = gdb.newest_frame()
    while frame and frame.function() and not gdb.solib_name(frame.pc()):
        yield frame
        frame = frame.older()


def instructions(start, end):
    return [found["addr"] for found in gdb.selected_inferior().architecture().disassemble(start, end - 1)]


class Session:
    def __init__(self, job):
        self.job = job
        for command in ("set startup-with-shell off", "set environment LD_PRELOAD " + job["clock"],
                        "set breakpoint always-inserted on", "set debug-file-directory /nonexistent"):
            gdb.execute(command)
        unmoved = int(gdb.parse_and_eval("(long)&main"))
        gdb.execute("tbreak *main", to_string=True)
        gdb.execute("run", to_string=True)
        self.base = int(gdb.parse_and_eval("(long)&main")) - unmoved
        self.process = gdb.selected_inferior()
        self.ticks_at = int(gdb.parse_and_eval("(long)&ticks"))
        self.alarm_at = int(gdb.parse_and_eval("(long)&alarm_tick"))
        self.alarm = gdb.Breakpoint("*alarm_rings", internal=True)
        self.rows = read_rows(gdb.current_progspace().filename)

    def ticks(self):
        return int.from_bytes(self.process.read_memory(self.ticks_at, 8), "little")

    def resume(self, alarm_tick):
        self.process.write_memory(self.alarm_at, alarm_tick.to_bytes(8, "little"))
        gdb.execute("continue", to_string=True)
        return self.process.pid != 0

    def count(self):
        gdb.execute("break _exit", to_string=True)
        self.resume(0)
        return self.ticks()

    def sample(self):
        """Writes int3 itself, since gdb is slow with thousands of breakpoints."""
        chance, epochs = random.Random(self.job["seed"]), min(40, self.job["ticks"] // 10 + 1)
        rows = sorted({(self.base + row[2], self.base + row[3]) for row in self.rows if row[4] and row[3] > row[2]})
        rows = chance.sample(rows, min(len(rows), self.job["rows"]))
        starts = [chance.choice(instructions(*row)) if self.job["anywhere"] else row[0] for row in rows]
        moments = sorted(chance.randrange(self.ticks() + 1, self.job["ticks"]) for _ in range(epochs - 1))
        armed, stops = {}, []
        for epoch, moment in enumerate(moments + [0]):
            for address in starts[epoch::epochs]:
                armed[address] = bytes(self.process.read_memory(address, 1))
                self.process.write_memory(address, b"\xcc")
            while (moment == 0 or self.ticks() < moment) and self.resume(moment):
                address = gdb.newest_frame().pc() - 1
                if address in armed:
                    self.process.write_memory(address, armed.pop(address))
                    gdb.execute("set $pc = %d" % address)
                    stops.append(self.read_stop(address))
        return chance.sample(stops, min(len(stops), self.job["stops"]))

    def read_stop(self, address):
        place = gdb.newest_frame().find_sal()
        stack = [read_frame(frame) for frame, _ in zip(frames(), range(FRAMES))]
        return dict(tick=self.ticks(), pc=address - self.base, file=os.path.basename(place.symtab.filename),
                    line=place.line, frames=stack)

    def watch(self, make_watcher):
        """Has a watcher for each stop see its line, from its tick to the next."""
        lines, by_tick = collections.defaultdict(list), collections.defaultdict(list)
        for row in self.rows:
            lines[row[0], row[1] % LINES].append((self.base + row[2], self.base + row[3], row[4]))
        watchers, with_code = [], {row[:2] for row in self.rows}
        for stop in self.job["found"]:
            last = stop["line"]
            while stop.get("near") and (stop["file"], last) not in with_code and last < stop["line"] + 20:
                last += 1  # gcc gives a prologue the line of the brace
            near = range(stop["line"] - stop.get("near", 0), last + 1)
            rows = [row for line in near for row in lines[stop["file"], line % LINES]]
            watchers.append(make_watcher(stop, rows, self.job["hits"]))
        for watcher in watchers:
            by_tick[watcher.stop["tick"]].append(watcher)
        for tick, group in sorted(by_tick.items()):
            if self.ticks() < tick and not self.resume(tick):
                break
            traps = [Trap(address, watcher) for watcher in group for address in watcher.addresses()]
            while self.process.pid and self.ticks() == tick and traps:
                self.resume(tick + 1)
                for trap in traps:
                    if trap.watcher.done:
                        trap.delete()
                traps = [trap for trap in traps if trap.is_valid()]
            for trap in traps:
                trap.delete()
            if not self.process.pid:
                break
        return [watcher.result for watcher in watchers]

    def check(self):
        return self.watch(Checker)

    def peer(self):
        return self.watch(Counter)


def pair_frames(stop):
    """Finds the present frames that stand for a stop's, which lacks those that have made a call in tail position."""
    paired, stack = [], frames()
    for i, wanted in enumerate(stop["frames"]):
        for frame, _ in zip(stack, range(64 if i else 1)):
            slack = abs(frame.find_sal().line % LINES - wanted["line"] % LINES)
            if frame.name() == wanted["name"] and (i == 0 or slack <= stop.get("slack", 0)):
                paired.append(frame)
                break
        else:
            return None
    return paired


class Checker:
    """Its result is the fewest differences at any hit, None if no hit has the same callers, or "skipped" if the line
    runs too often to follow."""

    def __init__(self, stop, rows, hits):
        self.stop, self.rows, self.hits_left = stop, rows, hits
        self.result, self.done = None, False
        self.before, self.last = {}, None

    def addresses(self):
        inside = set()
        for start, end, _ in self.rows:
            if end > start:
                own = instructions(start, end)
                inside.update(own)
                self.before[end] = own[-1]
        self.before = {end: last for end, last in self.before.items() if end not in inside}
        return inside | set(self.before)

    def hit(self, address):
        last, self.last = self.last, address
        has_left = address in self.before  # it has just finished the line
        self.hits_left -= 1
        if self.hits_left == 0:
            self.result, self.done = self.result if "slack" in self.stop else "skipped", True
            return
        paired = None if has_left and self.before[address] != last else pair_frames(self.stop)
        if paired is None:
            return
        differences = []
        for depth, (wanted, frame) in enumerate(zip(self.stop["frames"], paired)):
            actual = read_frame(frame)
            for name, shown in wanted["values"].items():
                value = actual["values"].get(name, shown if has_left else "absent")
                is_unset = re.fullmatch("0x(fe)+", value) or name.split(".")[0] in actual["undeclared"]
                if value != shown or is_unset and "slack" in self.stop:
                    differences.append([depth, name, shown, value, bool(is_unset)])
        weight = lambda found: (sum(not difference[4] for difference in found), len(found))
        if self.result is None or weight(differences) < weight(self.result):
            self.result = differences
        self.done = weight(self.result)[0] == 0


class Counter:
    """Its result is how many variables each frame shows, at the first hit with the same callers."""

    def __init__(self, stop, rows, hits):
        self.stop, self.rows, self.hits_left = stop, rows, hits
        self.result, self.done = None, False

    def addresses(self):
        return {start for start, _, is_statement in self.rows if is_statement}

    def hit(self, _):
        self.hits_left -= 1
        paired = pair_frames(self.stop)
        if paired is not None:
            self.result = [read_frame(frame)["shown"] for frame in paired]
        self.done = paired is not None or self.hits_left == 0


def run_in_gdb():
    global Trap

    class Trap(gdb.Breakpoint):
        def __init__(self, address, watcher):
            super().__init__("*%d" % address, internal=True)
            self.address, self.watcher = address, watcher

        def stop(self):
            if not self.watcher.done:
                self.watcher.hit(self.address)
            return self.watcher.done

    with open(os.environ["JOB"]) as file:
        job = json.load(file)
    result = getattr(Session(job), job["role"])()
    with open(os.environ["JOB"] + ".result", "w") as file:
        json.dump(result, file)


def in_gdb(options, program, **job):
    """Runs a method of Session. Every build has the same name, which programs copy."""
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "job")
        os.symlink(os.path.abspath(program), os.path.join(folder, "program"))
        with open(path, "w") as file:
            json.dump(dict(vars(options), **job, clock=os.path.abspath(options.clock)), file)
        command = ["gdb", "-nx", "-batch", "-x", __file__, "--args", folder + "/program", *options.arguments]
        ran = subprocess.run(command, env=dict(os.environ, JOB=path), stdin=subprocess.DEVNULL, capture_output=True)
        if not os.path.exists(path + ".result"):
            sys.exit(ran.stderr.decode()[-2000:])
        with open(path + ".result") as file:
            return json.load(file)


def loosely(stop, near):
    """Another compiler may give code that spans lines to any of them: callers' by slack, and the stop's by near."""
    return dict(stop, slack=4, near=near)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("optimised", "debug", "clock"):
        parser.add_argument("--" + name, required=True)
    parser.add_argument("--poisoned")
    parser.add_argument("--peer")
    parser.add_argument("--stops", type=int, default=1000)
    parser.add_argument("--rows", type=int, default=4000, help="how many statements to try")
    parser.add_argument("--hits", type=int, default=50000, help="how often to look at the line of one stop")
    parser.add_argument("--anywhere", action="store_true", help="stop within statements too, as a fault would")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("arguments", nargs="*")
    options = parser.parse_args()

    ticks = in_gdb(options, options.optimised, role="count")
    stops = in_gdb(options, options.optimised, role="sample", ticks=ticks)
    results = in_gdb(options, options.debug, role="check", found=stops)
    skipped = results.count("skipped")
    stops = [stop for stop, result in zip(stops, results) if result != "skipped"]
    results = [result for result in results if result != "skipped"]
    doubted = [(stop, result) for stop, result in zip(stops, results) if result]
    unset = 0
    if options.poisoned and doubted:
        second = in_gdb(options, options.poisoned, role="check", found=[loosely(stop, 4) for stop, _ in doubted])
        for (_, result), other in zip(doubted, second):
            excused = [difference[:2] for difference in other or [] if difference[4]]
            unset += sum(difference[:2] in excused for difference in result)
            result[:] = [difference for difference in result if difference[:2] not in excused]
    for stop, result in zip(stops, results):
        where = "%s:%d pc=%#x tick=%d" % (stop["file"], stop["line"], stop["pc"], stop["tick"])
        if result is None:
            print("unmatched:", where, *("%s:%d" % (frame["name"], frame["line"]) for frame in stop["frames"]))
        for depth, name, shown, value, _ in result or []:
            print("differs:", where, "#%d" % depth, stop["frames"][depth]["name"], name, "=", shown, "not", value)
    stack = [frame for stop, result in zip(stops, results) if result is not None for frame in stop["frames"]]
    print("stops=%d skipped=%d unmatched=%d differing=%d values=%d unset=%d inlined=%d shown=%d variables=%d" % (
        len(stops), skipped, results.count(None), sum(map(bool, results)),
        sum(len(frame["values"]) for frame in stack), unset,
        *(sum(frame[key] for frame in stack) for key in ("inlined", "shown", "variables"))))
    if options.peer:
        counts = in_gdb(options, options.peer, role="peer", found=[loosely(stop, 0) for stop in stops])
        both = [(stop, shown) for stop, shown in zip(stops, counts) if shown is not None]
        for label, depth in (("innermost frame", 1), ("%d frames" % FRAMES, FRAMES)):
            ours = sum(frame["shown"] for stop, _ in both for frame in stop["frames"][:depth])
            theirs = sum(sum(shown[:depth]) for _, shown in both)
            print("%s at %d stops: %d shown, and %d by the peer (%.0f%%)" % (
                label, len(both), ours, theirs, 100 * ours / theirs))


if "JOB" in os.environ:
    import gdb

    run_in_gdb()
else:
    main()
