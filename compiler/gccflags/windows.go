package gccflags

import (
	"slices"

	"gob/compiler/preprocessor"
	"gob/compiler/target"
)

// applyWindowsFlags applies the defaults of gcc for mingw-w64, and takes out the -m flags that only it has.
func (c *Command) applyWindowsFlags() {
	c.PIC, c.PIE = 1, false
	c.MSExtensions = !c.noMSExtensions
	define := func(name string) { c.Macros = slices.Concat([]preprocessor.Macro{{Text: name}}, c.Macros) }
	c.machine = slices.DeleteFunc(slices.Clone(c.machine), func(flag string) bool {
		switch flag {
		case "windows", "console":
			c.Linking.GUI = flag == "windows"
		case "unicode":
			c.Linking.Unicode = true
			define("UNICODE")
		case "threads":
			define("_MT")
		case "dll":
			c.Linking.Shared = true
		case "ms-bitfields":
			c.BitFields = target.MicrosoftBitFields
		case "no-ms-bitfields":
			c.BitFields = target.SysVBitFields
		case "abi=ms", "win32", "cmodel=medium", "stack-arg-probe", "nop-fun-dllimport":
		default:
			return false
		}
		return true
	})
}
