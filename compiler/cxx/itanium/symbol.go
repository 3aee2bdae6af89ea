package itanium

import (
	"gob/compiler/cxx/model"
)

type symbolKey struct {
	declared *model.Declaration
	variant  Variant
}

// FunctionName returns the symbol of a variant of a function. It honours asm labels, C linkage and main.
func (a *ABI) FunctionName(f *model.Function, variant Variant) string {
	label := f.Attrs().Label
	switch {
	case label != "":
		return label
	case isUnmangled(f):
		return a.unit.Names.Text(f.Name)
	}
	key := symbolKey{&f.Declaration, variant}
	symbol := a.symbols[key]
	if symbol == "" {
		m := a.newMangler("_Z")
		m.functionEncoding(f, variant)
		symbol = m.finish()
		a.symbols[key] = symbol
	}
	return symbol
}

func isUnmangled(f *model.Function) bool {
	return f.Is(model.CLinkage|model.Main) && f.Kind == model.OrdinaryFunction && f.Owner() == nil && f.Template == nil
}

// VariableName returns the symbol of a variable that is not automatic. That includes the object of a structured
// binding, a template parameter object and an extended temporary.
func (a *ABI) VariableName(v *model.Variable) string {
	label := v.Attrs().Label
	if label != "" {
		return label
	}
	key := symbolKey{declared: &v.Declaration}
	symbol := a.symbols[key]
	if symbol != "" {
		return symbol
	}
	if a.isUnmangledVariable(v) {
		symbol = a.unit.Names.Text(v.Name)
	} else {
		m := a.newMangler("_Z")
		m.variableEncoding(v)
		symbol = m.finish()
	}
	a.symbols[key] = symbol
	return symbol
}

func (a *ABI) isUnmangledVariable(v *model.Variable) bool {
	if v.Name == 0 || v.Template != nil || v.ExtendedBy != nil || v.ParamObject != nil {
		return false
	}
	_, inNamespace := v.Parent.(*model.Namespace)
	return inNamespace && !v.Static && (v.CLinkage || isGlobal(v.Parent) && len(a.writtenTags(v)) == 0)
}

// GuardName returns the symbol of a variable's guard, which has 8 bytes (ABI 2.8).
func (a *ABI) GuardName(v *model.Variable) string { return a.variableSymbol("_ZGV", v) }

// ThreadInitName returns the symbol of the function that initialises a thread_local variable, if it has one.
func (a *ABI) ThreadInitName(v *model.Variable) string { return a.variableSymbol("_ZTH", v) }

func (a *ABI) variableSymbol(prefix string, v *model.Variable) string {
	m := a.newMangler(prefix)
	m.variableEncoding(v)
	return m.finish()
}

// VTableName returns the symbol of a class's virtual table group.
func (a *ABI) VTableName(c *model.Class) string { return a.typeSymbol("_ZTV", c.Type) }

// TypeName returns a type's mangling.
func (a *ABI) TypeName(t *model.Type) string { return a.typeSymbol("", t) }

func (a *ABI) typeSymbol(prefix string, t *model.Type) string {
	m := a.newMangler(prefix)
	m.typ(t)
	return m.finish()
}

func (a *ABI) constructionName(complete *model.Class, base *subobject) string {
	m := a.newMangler("_ZTC")
	m.typ(complete.Type)
	m.number(base.offset)
	m.write("_")
	m.typ(base.class.Type)
	return m.finish()
}

// thunkName follows ABI 5.1.4.2.
func (a *ABI) thunkName(t *Thunk) string {
	m := a.newMangler("_ZT")
	if t.Result == (Adjustment{}) {
		m.callOffset(t.This)
	} else {
		m.write("c")
		m.callOffset(t.This)
		m.callOffset(t.Result)
	}
	m.functionEncoding(t.Function, t.Variant)
	return m.finish()
}

func (m *mangler) callOffset(adjustment Adjustment) {
	if adjustment.Virtual == 0 {
		m.write("h")
		m.number(adjustment.Fixed)
	} else {
		m.write("v")
		m.number(adjustment.Fixed)
		m.write("_")
		m.number(adjustment.Virtual)
	}
	m.write("_")
}
