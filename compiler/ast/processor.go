package ast

// HasAVX2 reports whether the amd64 processor in a target attribute's arch= has that extension.
func HasAVX2(processor string) bool {
	switch processor {
	case "x86-64-v3", "x86-64-v4", "haswell", "core-avx2", "broadwell", "skylake", "skylake-avx512", "cascadelake",
		"cannonlake", "cooperlake", "icelake-client", "icelake-server", "tigerlake", "rocketlake", "alderlake",
		"sapphirerapids", "knl", "knm", "bdver4", "znver1", "znver2", "znver3":
		return true
	}
	return false
}

// HasAVX is HasAVX2 for the older extension.
func HasAVX(processor string) bool {
	switch processor {
	case "sandybridge", "corei7-avx", "ivybridge", "core-avx-i", "bdver1", "bdver2", "bdver3", "btver2":
		return true
	}
	return HasAVX2(processor)
}
