package object

import "gob/compiler/target"

// Arch is an instruction set.
type Arch = target.Arch
