package elflink

import (
	"slices"

	"gob/linker/object"
	"gob/linker/options"
)

// What gcc's driver would take from libgcc and crtbegin.o comes last, and only for names that are still undefined:
// the host compiles the routines, and the linker makes __dso_handle itself.

// askForRuntime offers the names still undefined to the host, and reports
// whether that brought more inputs.
func (res *resolver) askForRuntime() bool {
	if res.Kind == options.Relocatable {
		return false
	}
	var names []string
	var inputs []options.Input
	var wanted []*symbol
	for _, s := range res.symbols.all {
		if s.origin == undefined && s.traits&(wantedByObject|isOffered|isAssigned) == wantedByObject {
			wanted = append(wanted, s)
		}
	}
	// The shared unwinder comes first and alone, so that the runtime's cannot take over any of its names.
	for _, s := range wanted {
		unwinder, ok := res.sharedUnwinder(s.name)
		if ok {
			s.traits |= isOffered
			inputs = append(inputs, unwinder)
			wanted = nil
			break
		}
	}
	for _, s := range wanted {
		s.traits |= isOffered
		if s.name == dsoHandle {
			inputs = append(inputs, res.dsoHandleObject())
		} else {
			names = append(names, s.name)
		}
	}
	if len(names) > 0 && res.host.Supply != nil {
		slices.Sort(names)
		supplied, err := res.host.Supply(res.Arch, names)
		if err != nil {
			res.log.Errorf("%v", err)
		}
		inputs = append(inputs, supplied...)
	}
	if len(inputs) == 0 {
		return false
	}
	named := len(res.inputs.files)
	res.addObjects(res.inputs.addInputs(inputs))
	res.inputs.files = res.inputs.files[:named] // what was supplied has names, but they are no files'
	// What was supplied may be archives and libraries, which have yet to be searched.
	for _, s := range res.symbols.all {
		if s.origin == undefined && s.is(wantedByObject) {
			res.enqueue(s)
		}
	}
	return true
}

// sharedUnwinder finds the library that shared glibc cancels threads with, for
// code that has cleanups to run then: two unwinders cannot share one stack.
func (res *resolver) sharedUnwinder(name string) (options.Input, bool) {
	in := options.Input{Library: ":libgcc_s.so.1", AsNeeded: true}
	wanted := (name == "__gcc_personality_v0" || name == "_Unwind_Resume" || name == "__register_frame") &&
		slices.ContainsFunc(res.inputs.libraries, func(lib *library) bool { return lib.Soname == "libc.so.6" })
	found := wanted && res.inputs.finder.FindLibrary(&in) == nil
	return in, found
}

const dsoHandle = "__dso_handle"

// dsoHandleObject stands in for gcc's crtbegin.o. atexit registers functions
// under the handle, and a shared library must run its own when it is unloaded.
func (res *resolver) dsoHandleObject() options.Input {
	const handle, finalize, libcFinalize = 0, 1, 2
	pointerTo := func(name string, kind object.SectionKind, target object.SymbolID) object.Section {
		return object.Section{
			Name: name, Kind: kind, Flags: object.Alloc | object.Write, Align: 8, Data: make([]byte, 8),
			Relocs: []object.Reloc{{Kind: object.Abs64, Symbol: target}},
		}
	}
	f := object.File{
		Sections: []object.Section{pointerTo(".data.rel.ro", object.Bytes, handle)},
		Symbols: []object.Symbol{{
			Name: dsoHandle, Size: 8, Kind: object.Variable, Binding: object.Global, Visibility: object.Hidden,
		}},
	}
	if res.Kind == options.Shared {
		code, relocs := res.machine.TailCall(libcFinalize, handle)
		f.Sections = append(f.Sections,
			object.Section{Name: ".text", Flags: object.Alloc | object.Exec, Align: 4, Data: code, Relocs: relocs},
			// At this priority it runs after the ordinary destructors.
			pointerTo(".fini_array.65535", object.FiniArray, finalize))
		f.Symbols = append(f.Symbols,
			object.Symbol{Name: "run_exit_handlers", Section: 1, Size: uint64(len(code)), Kind: object.Function},
			object.Symbol{Name: "__cxa_finalize", Section: object.Undefined, Binding: object.Global})
	}
	return options.Input{Path: "<" + dsoHandle + ">", Data: res.synthesise(&f)}
}
