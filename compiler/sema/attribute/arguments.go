package attribute

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/linker/object"
)

func (rd *Reader) text(args Arguments) token.Name { return rd.env.Names.Intern(args.Text()) }

// Alignment parses a constant that is zero or a valid alignment (6.2.8).
func (rd *Reader) Alignment(args Arguments) uint32 {
	pos := args.Pos()
	n, _ := args.Integer("an alignment")
	if n < 0 || n&(n-1) != 0 || n > MaxAlignment {
		rd.env.Errorf(pos, "an alignment must be a power of 2, at most %d", MaxAlignment)
		return 0
	}
	return uint32(n)
}

func (rd *Reader) vectorSize(args Arguments, pos source.Pos) uint32 {
	n, ok := args.Integer("the size of a vector")
	if ok && (n <= 0 || n > MaxAlignment) {
		rd.env.Errorf(pos, "the size of a vector must be from 1 to %d", MaxAlignment)
		return 0
	}
	return uint32(n)
}

func (rd *Reader) priority(args Arguments, pos source.Pos) uint16 {
	n, _ := args.Integer("a priority")
	if n < 0 || n > ast.DefaultPriority {
		rd.env.Errorf(pos, "a priority must be from 0 to %d", ast.DefaultPriority)
	}
	return uint16(n)
}

func (rd *Reader) tlsModel(args Arguments, pos source.Pos) token.Name {
	model := args.Text()
	switch model {
	case "global-dynamic", "local-dynamic", "initial-exec", "local-exec":
	default:
		rd.env.Errorf(pos, "unknown TLS model '%s'", model)
	}
	return rd.env.Names.Intern(model)
}

func (rd *Reader) cleanup(a *Set, args Arguments) {
	function, pos := args.Function()
	if function == 0 {
		rd.env.Errorf(pos, "the argument of 'cleanup' must be a function")
		return
	}
	a.Cleanup = function
	a.Pos = pos
}

func (rd *Reader) storageOrder(args Arguments, pos source.Pos) Traits {
	switch args.Text() {
	case "big-endian":
		return BigEndian
	case "little-endian":
		return LittleEndian
	}
	rd.env.Errorf(pos, `the storage order must be "big-endian" or "little-endian"`)
	return 0
}

// versions parses the arguments of symver.
func (rd *Reader) versions(a *Set, args Arguments, pos source.Pos) {
	for more := true; more; more = args.More() {
		text := args.Text()
		name, version, found := strings.Cut(text, "@")
		version = strings.TrimPrefix(version, "@")
		if !found || name == "" || strings.ContainsAny(name+version, "@ \t\n,;#\"") {
			rd.env.Errorf(pos, "the argument of 'symver' must be NAME@VERSION or NAME@@VERSION, not %q", text)
			continue
		}
		earlier := rd.env.Spell(a.Versions)
		if slices.Contains(strings.Fields(earlier), text) {
			rd.env.Errorf(pos, "the version %s is given twice", text)
		}
		a.Versions = rd.env.Names.Intern(earlier + " " + text)
	}
}

// Target parses the strings of a target attribute or pragma, and returns them after those of earlier.
func (rd *Reader) Target(args Arguments, earlier token.Name) token.Name {
	list := rd.env.Spell(earlier)
	features := strings.Fields(rd.env.Options.Features)
	for more := true; more; more = args.More() {
		pos := args.Pos()
		options := args.Text()
		for option := range strings.SplitSeq(options, ",") {
			if !rd.env.Extensions.MeetsTarget(strings.TrimSpace(option), features) {
				rd.env.Errorf(pos, "'target(%q)' is not supported", option)
			}
		}
		list = strings.TrimPrefix(list+","+options, ",")
	}
	return rd.env.Names.Intern(list)
}

// Optimize parses the options of an optimize attribute or pragma.
func (rd *Reader) Optimize(args Arguments, flags *ast.SymbolFlags, options *ast.FunctionOptions) {
	for {
		pos := args.Pos()
		list, ok := args.Option()
		if !ok {
			return
		}
		refused := ApplyOptimize(list, flags, options)
		if refused != "" {
			rd.env.Errorf(pos, "'optimize(%q)' is not supported", refused)
		}
		args.More()
	}
}

// format gives the zero Format for a family that gob does not check.
func (rd *Reader) format(args Arguments) Format {
	family, _ := args.Identifier()
	args.Comma()
	text, _ := args.Integer("a parameter's number")
	args.Comma()
	first, _ := args.Integer("a parameter's number")
	return NewFormat(rd.bareName(family), text, first, rd.env.Options.Target)
}

// NewFormat gives the meaning of a format attribute's arguments, which is zero if they cannot be checked.
func NewFormat(family string, text, first int64, on *target.Target) Format {
	name, isGNU := strings.CutPrefix(family, "gnu_")
	if !isGNU && on.OS == target.Windows {
		return Format{} // it is Microsoft's dialect
	}
	if name != "printf" && name != "scanf" || text < 1 || first < 0 || max(text, first) > math.MaxUint8 {
		return Format{}
	}
	return Format{Text: uint8(text), First: uint8(first), Scans: name == "scanf"}
}

func nonnullParameters(args Arguments) (set uint32) {
	for more := true; more; more = args.More() {
		n, _ := args.Integer("a parameter's number")
		if n >= 1 {
			set |= 1 << (n - 1)
		}
	}
	return set
}

// sizeParameters parses the arguments of alloc_size. It gives none if a bit for each cannot say what they do.
func sizeParameters(args Arguments) (set uint16) {
	const most = 16
	valid := true
	for more := true; more; more = args.More() {
		n, _ := args.Integer("a parameter's number")
		valid = valid && n >= 1 && n <= most && set>>(n-1)&1 == 0
		if valid {
			set |= 1 << (n - 1)
		}
	}
	if !valid {
		return 0
	}
	return set
}

// requireNeutral refuses an attribute unless its string is the one that asks for nothing.
func (rd *Reader) requireNeutral(args Arguments, name token.Name, neutral string, pos source.Pos) {
	given := args.Text()
	if given != neutral {
		rd.env.Errorf(pos, "attribute '%s(%q)' is not supported", rd.bareName(name), given)
	}
}

func (rd *Reader) requireNoPatching(args Arguments, pos source.Pos) {
	for more := true; more; more = args.More() {
		count, _ := args.Integer("a number of instructions")
		if count != 0 {
			rd.env.Errorf(pos, "attribute 'patchable_function_entry' is not supported, except with 0")
		}
	}
}

// copyFrom parses the argument of copy, and takes those of its attributes that do not concern linkage or inlining.
func (rd *Reader) copyFrom(a *Set, args Arguments) {
	const copied = ast.NoReturn | ast.ReturnsTwice | ast.ConstFunction | ast.PureFunction | ast.Malloc |
		ast.Cold | ast.Hot | ast.Used | ast.Retain | ast.NoStackProtector | ast.StackProtect | ast.RealignStack
	rd.env.CannotDefer()
	model, facts := args.Model()
	if model == nil {
		return
	}
	a.Flags |= model.Flags & copied
	a.Options |= model.Options
	a.Traits |= facts.Traits & (Unused | NoDiscard | MustUseResult)
	a.Align = max(a.Align, model.Align)
	a.Nonnull |= facts.Nonnull
	a.Format = cmp.Or(a.Format, facts.Format)
	a.TLSModel = cmp.Or(a.TLSModel, rd.env.Names.Intern(model.Attributes().TLSModel))
	a.Section = cmp.Or(a.Section, rd.env.Names.Intern(model.Attributes().Section))
}

// VisibilityNamed returns the visibility that an attribute or pragma names.
func (rd *Reader) VisibilityNamed(name string, pos source.Pos) object.Visibility {
	switch name {
	case "hidden":
		return object.Hidden
	case "internal":
		return object.Internal
	case "protected":
		return object.Protected
	case "default":
	default:
		rd.env.Errorf(pos, "visibility must be default, hidden, protected or internal")
	}
	return object.Default
}
