package program

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"gob/compiler/ir"
	"gob/compiler/ir/irtext"
	"gob/compiler/ir/verify"
)

type memoryCache struct{ sync.Map }

func (c *memoryCache) Put(key [16]byte, data []byte) { c.Store(key, slices.Clone(data)) }

func (c *memoryCache) Get(key [16]byte) ([]byte, bool) {
	stored, _ := c.Load(key)
	data, ok := stored.([]byte)
	return data, ok
}

// fakeLink does each thing to one name.
type fakeLink struct{ defines, uses, rebinds, supplies string }

func (l fakeLink) Defines(name string) bool  { return name == l.defines }
func (l fakeLink) Uses(name string) bool     { return name == l.uses }
func (l fakeLink) Rebinds(name string) bool  { return name == l.rebinds }
func (l fakeLink) Supplies(name string) bool { return name == l.supplies }

type eagerPool struct{}

func (eagerPool) TryGo(work func()) bool {
	go work()
	return true
}

// programOf takes units whose lines are separated by semicolons, through their serial form.
// A function's code is its text, without the ids of anonymous symbols.
func programOf(t *testing.T, texts ...string) *Program {
	t.Helper()
	p := &Program{Buffers: new(Buffers), Generate: func(_ int, f *ir.Func) ([]byte, error) {
		return []byte(strings.Join(strings.Fields(irtext.Func(f)), " ")), verify.Func(f)
	}}
	for i, text := range texts {
		unit, funcs, err := irtext.Parse(strings.ReplaceAll(text, ";", "\n"))
		if err != nil {
			t.Fatal(err)
		}
		unit.Source = fmt.Sprintf("%d.c", i)
		var builder Builder
		for _, f := range funcs {
			builder.Add(f)
		}
		module, err := DecodeModule(builder.Finish(unit).Append(nil))
		if err != nil {
			t.Fatal(err)
		}
		p.Units = append(p.Units, Unit{Module: module})
	}
	return p
}

// describe lists each unit's symbols and code, and apart from that the functions that were generated afresh.
func describe(t *testing.T, p *Program) (text, fresh string) {
	t.Helper()
	for _, result := range p.Optimise() {
		text += strings.ReplaceAll(string(irtext.AppendUnit(nil, result.Unit())), "symbol ", "")
		for i := range result.Count() {
			f := result.Function(i)
			if f.Err != nil {
				t.Fatal(f.Err)
			}
			text += string(f.Code) + "\n"
			for _, position := range f.IR.Positions {
				text += fmt.Sprintf("line %d of %s\n", f.IR.AbsoluteLine(position), f.IR.Name())
			}
			if f.Fresh {
				fresh += f.IR.Name() + " "
			}
		}
	}
	return text, strings.TrimSpace(fresh)
}

const (
	callsNext = "func @main {;b0:;v1 = call @next ();v2 = result.i32 v1 r0;return (r0:v2);};"
	counts    = "symbol @count data size=4;func @next {;b0:;v1 = load.i32 @count;" +
		"v2 = add.i32 v1, 1;store @count, v2;return (r0:v2);};"
	gives7 = "func @next {;b0:;return (r0:7);};"
	called = "@next ()"
)

func TestInliningAcrossUnitsRespectsLinkage(t *testing.T) {
	onlyMain := func(p *Program) { p.Link = fakeLink{uses: "main"} }
	linked := func(link fakeLink) func(*Program) { return func(p *Program) { p.Link = link } }
	separate := func(p *Program) { p.Units[1].Separate = true }
	imported := func(p *Program) { p.Units[len(p.Units)-1].Imported = true }
	for name, c := range map[string]struct {
		units      []string
		set        func(*Program)
		has, lacks string
	}{
		"exported stays":    {[]string{callsNext, gives7}, nil, "func @next", called},
		"unneeded goes":     {[]string{callsNext, gives7}, onlyMain, "return (r0:7)", "func @next"},
		"assembly names it": {[]string{callsNext + `asm "jmp next"`, gives7}, onlyMain, called, "hidden"},
		"link rebinds it": {
			[]string{callsNext, gives7}, linked(fakeLink{rebinds: "next", uses: "main"}), called, "hidden",
		},
		"separate":     {[]string{callsNext, gives7}, separate, called, "hidden"},
		"unused draws": {[]string{callsNext}, linked(fakeLink{supplies: "next"}), "global keep", "func @main"},
		"static is shared": {
			[]string{callsNext, counts}, nil, "@count.static.1.0 alias global hidden target=@count", called,
		},
		"weak": {[]string{callsNext, "symbol @next code weak;" + gives7}, nil, called, "hidden"},
		"interposable": {[]string{callsNext, gives7}, func(p *Program) {
			p.Units[1].Interposable = true
		}, called, "hidden"},
		"hidden": {[]string{callsNext, "symbol @next code global hidden;" + gives7}, func(p *Program) {
			p.Units[1].Interposable = true
		}, "r0:7", called},
		"other features": {[]string{callsNext, gives7}, func(p *Program) {
			p.Units[1].Features = "avx"
		}, called, "hidden"},
		"library":          {[]string{callsNext, gives7}, imported, "@next external global keep", called},
		"library's static": {[]string{callsNext, counts}, imported, called, "count"},
		"library overridden": {[]string{callsNext, gives7}, func(p *Program) {
			imported(p)
			p.Link = fakeLink{uses: "main", defines: "next"}
		}, called, "r0:7"},
		"library calls back": {[]string{gives7, callsNext}, func(p *Program) {
			imported(p)
			onlyMain(p)
		}, "func @next", "func @main"},
	} {
		p := programOf(t, c.units...)
		if c.set != nil {
			c.set(p)
		}
		text, _ := describe(t, p)
		if !strings.Contains(text, c.has) || strings.Contains(text, c.lacks) {
			t.Errorf("%s: want %q and no %q in\n%s", name, c.has, c.lacks, text)
		}
	}
}

func TestAnEditRedoesOnlyWhatItAffects(t *testing.T) {
	const user = `symbol @limit data readonly size=4 bytes="\x01";` +
		`func @reads {;b0:;v1 = load.i32 @limit;return (r0:v1);};` +
		"func @other noinline {;b0:;store @out, 1;return ();};func @callsOther {;b0:;v1 = call @other ();return ();};"
	units := []string{callsNext + user, counts}
	cache := new(memoryCache)
	for _, step := range []struct {
		unit          int
		old, new, due string
	}{
		{0, "", "", "main reads other callsOther next"},
		{0, "", "", ""},
		{1, "symbol", ";;symbol @early external global;symbol", ""}, // lines and numbers move
		{1, "v1, 1", "v1, 2", "main next"},
		{0, "@out, 1", "@out, 2", "other"},
		{0, `\x01`, `\x02`, "reads"},
		{1, "func @next", "symbol @next code weak;func @next", "main next"},
	} {
		units[step.unit] = strings.Replace(units[step.unit], step.old, step.new, 1)
		want, _ := describe(t, programOf(t, units...))
		p := programOf(t, units...)
		p.Cache = cache
		got, fresh := describe(t, p)
		if got != want || fresh != step.due {
			t.Errorf("after %q: redid %q, want %q\ngot:\n%s\nwant:\n%s", step.new, fresh, step.due, got, want)
		}
	}
}

func TestResultsDoNotDependOnScheduling(t *testing.T) {
	units := make([]string, 4)
	const count = 60
	for i := range count {
		units[i%len(units)] += fmt.Sprintf("func @f%d {;b0:;v1 = param.i32 r0;branch v1, b1, b2;"+
			"b1:;v2 = call @f%d (r0:%d);v3 = call @f%d (r0:v1);jump b2;"+
			"b2:;store @out, %[1]d;return ();};",
			i, (i*7+1)%count, i%2, (i+13)%count)
	}
	want, _ := describe(t, programOf(t, units...))
	for range 5 {
		p := programOf(t, units...)
		p.Pool = eagerPool{}
		got, _ := describe(t, p)
		if got != want {
			t.Fatalf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}

func TestAPanicFailsOneFunction(t *testing.T) {
	p := programOf(t, gives7)
	p.Generate = func(int, *ir.Func) ([]byte, error) { panic("no") }
	fault, ok := errors.AsType[*Fault](p.Optimise()[0].Function(0).Err)
	if !ok || fault.Function != "next" {
		t.Errorf("got %v", fault)
	}
}

func TestADamagedModuleIsRefused(t *testing.T) {
	whole := programOf(t, counts).Units[0].Module.Append(nil)
	for length := range whole {
		_, err := DecodeModule(whole[:length])
		if err == nil {
			t.Errorf("%d of %d bytes were accepted", length, len(whole))
		}
	}
}
