package graph

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestMemoryLimit(t *testing.T) {
	for want, files := range map[int64][]string{
		0:   {"0::/a\n", "a/memory.max", "max\n"},
		100: {"0::/a/b\n", "a/b/memory.max", "300\n", "a/memory.max", "100\n"},
		200: {
			"4:memory:/a\n1:cpu:/\n0::/\n", "memory/a/memory.limit_in_bytes", "9223372036854771712\n",
			"memory/memory.limit_in_bytes", "200\n",
		},
	} {
		root := fstest.MapFS{"proc/self/cgroup": {Data: []byte(files[0])}}
		for pair := range slices.Chunk(files[1:], 2) {
			root["sys/fs/cgroup/"+pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
		}
		got := memoryLimit(root)
		if got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}
