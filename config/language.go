package config

import (
	"path"
	"slices"

	"gob/config/sysroot"
)

// Language is what a source file holds.
type Language uint8

// The languages of sources. Headers and other files that a generator makes are NotCompiled.
const (
	NotCompiled Language = iota
	C
	CPlusPlus
	Assembly
	PreprocessedAssembly
	// Prebuilt is an object, archive or shared library.
	Prebuilt
)

// SourceType is a language in one of its forms, which gcc's -x names. The zero value is for any other file.
type SourceType struct {
	Name         string
	Language     Language
	Header       bool
	Preprocessed bool // it needs no preprocessor
}

// sourceTypes follows "Options Controlling the Kind of Output" in gcc's manual. A language's usual form is first.
var sourceTypes = [...]struct {
	SourceType
	extensions []string
}{
	{SourceType{Name: "c", Language: C}, []string{".c"}},
	{SourceType{Name: "c-header", Language: C, Header: true}, []string{".h"}},
	{SourceType{Name: "cpp-output", Language: C, Preprocessed: true}, []string{".i"}},
	{SourceType{Name: "c++", Language: CPlusPlus}, []string{".cc", ".cpp", ".cxx", ".c++", ".C", ".cp", ".CPP"}},
	{
		SourceType{Name: "c++-header", Language: CPlusPlus, Header: true},
		[]string{".hh", ".hpp", ".hxx", ".h++", ".H", ".hp", ".HPP", ".tcc"},
	},
	{SourceType{Name: "c++-cpp-output", Language: CPlusPlus, Preprocessed: true}, []string{".ii"}},
	{SourceType{Name: "assembler", Language: Assembly, Preprocessed: true}, []string{".s"}},
	{SourceType{Name: "assembler-with-cpp", Language: PreprocessedAssembly}, []string{".S", ".sx"}},
}

// SourceTypeOf goes by a file's extension, as gcc does.
func SourceTypeOf(name string) SourceType {
	extension := path.Ext(name)
	for i := range sourceTypes {
		if slices.Contains(sourceTypes[i].extensions, extension) {
			return sourceTypes[i].SourceType
		}
	}
	return SourceType{}
}

// SourceTypeNamed reads a value of -x.
func SourceTypeNamed(name string) (SourceType, bool) {
	return findSourceType(func(t SourceType) bool { return t.Name == name })
}

// In returns the same form of another language.
func (t SourceType) In(language Language) SourceType {
	same, _ := findSourceType(func(other SourceType) bool {
		return other.Language == language && other.Header == t.Header && other.Preprocessed == t.Preprocessed
	})
	return same
}

// SourceType is the language's usual form.
func (l Language) SourceType() SourceType {
	usual, _ := findSourceType(func(t SourceType) bool { return t.Language == l })
	return usual
}

func findSourceType(matches func(SourceType) bool) (SourceType, bool) {
	for i := range sourceTypes {
		if matches(sourceTypes[i].SourceType) {
			return sourceTypes[i].SourceType, true
		}
	}
	return SourceType{}, false
}

// IsAssembly reports whether the assembler takes the language, where a compiler takes the others.
func (l Language) IsAssembly() bool { return l == Assembly || l == PreprocessedAssembly }

// LanguageOf says what a build does with a file among a target's sources.
func LanguageOf(name string) Language {
	source := SourceTypeOf(name)
	switch {
	case source.Header:
		return NotCompiled
	case source.Name == "" && sysroot.KindOfFile(name) != sysroot.OtherFile:
		return Prebuilt
	}
	return source.Language
}
