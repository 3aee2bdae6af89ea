package main

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
)

var sources = flag.String("sources", "", "the `folder` in which examples/ports/check unpacked its sources")

// BenchmarkPorts builds each port from an empty cache. It is there to be profiled.
func BenchmarkPorts(b *testing.B) {
	if !filepath.IsAbs(*sources) {
		b.Fatal("-sources must be an absolute path")
	}
	b.Chdir("../../examples/ports")
	ports, _ := filepath.Glob("*/Build.hcl")
	for _, port := range ports {
		port = filepath.Dir(port)
		if port == "cmake" { // it only uses the others' sources
			continue
		}
		for _, profile := range []string{"debug", "release"} {
			b.Run(port+"/"+profile, func(b *testing.B) {
				b.Chdir(port)
				for b.Loop() {
					b.Setenv("GOB_CACHE", b.TempDir())
					status := dispatch("gob", []string{
						"build", "--profile=" + profile, "--var", "src=" + filepath.Join(*sources, port),
					})
					err := os.RemoveAll("gob-out")
					if status != 0 || err != nil {
						b.Fatal(status, err)
					}
				}
			})
		}
	}
}
