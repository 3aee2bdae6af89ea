package gccflags

import "strings"

// gcc's long options are other spellings of short ones. Each word is LONG:SHORT.
const (
	longSwitches = `--ansi:-ansi --assemble:-S --comments:-C --compile:-c --dependencies:-M --extra-warnings:-W
--no-canonical-prefixes:-no-canonical-prefixes --no-line-commands:-P --no-pie:-no-pie --no-standard-includes:-nostdinc
--no-standard-libraries:-nostdlib --no-warnings:-w --pass-exit-codes:-pass-exit-codes --pedantic:-pedantic
--pedantic-errors:-pedantic-errors --pie:-pie --pipe:-pipe --preprocess:-E --print-missing-file-dependencies:-MG
--save-temps:-save-temps --shared:-shared --static:-static --static-pie:-static-pie --trace-includes:-H
--coverage:-coverage
--trigraphs:-trigraphs --user-dependencies:-MM --verbose:-v --write-dependencies:-MD --write-user-dependencies:-MMD`

	// These take a value, after an equals sign or as the next argument.
	longValueFlags = `--define-macro:-D --dumpbase:-dumpbase --dumpbase-ext:-dumpbase-ext --dumpdir:-dumpdir --entry:-e
--for-assembler:-Xassembler --for-linker:-Xlinker --force-link:-u --glibc:--glibc --imacros:-imacros --include:-include
--include-directory:-I --include-directory-after:-idirafter --include-prefix:-iprefix
--include-with-prefix:-iwithprefix
--include-with-prefix-after:-iwithprefix --include-with-prefix-before:-iwithprefixbefore --language:-x
--library-directory:-L --machine:-m --output:-o --param:--param --prefix:-B --print-file-name:-print-file-name=
--print-prog-name:-print-prog-name= --std:-std= --sysroot:-isysroot --target:-target --undefine-macro:-U`
)

// shortForm finds a long option in one of the lists, or gives "".
func shortForm(list, long string) string {
	for word := range strings.FieldsSeq(list) {
		name, short, _ := strings.Cut(word, ":")
		if name == long {
			return short
		}
	}
	return ""
}

// familyShortForm respells the long options that stand for a whole family of short ones.
func familyShortForm(long string) string {
	name, value, _ := strings.Cut(long, "=")
	switch {
	case name == "--optimize":
		return "-O" + value
	case name == "--debug":
		return "-g" + value
	case name == "--all-warnings":
		return "-Wall"
	case strings.HasPrefix(long, "--warn-"):
		return "-W" + long[len("--warn-"):]
	case strings.HasPrefix(long, "--machine-"):
		return "-m" + long[len("--machine-"):]
	}
	return long
}
