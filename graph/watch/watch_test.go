package watch

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"gob/graph/inputs"
)

// TestFoldersReplacedAtAnyMoment rebuilds the folders above an input while the watcher is following them.
func TestFoldersReplacedAtAnyMoment(t *testing.T) {
	t.Chdir(t.TempDir())
	const input, other = "a/b/c/input", "z/b/c/other"
	ctx, cancel := context.WithCancel(t.Context())
	seen := make(chan string)
	ended := make(chan error, 1)
	go func() {
		ended <- Loop(ctx, func(ctx context.Context, built func(*inputs.Snapshot)) error {
			layer := inputs.NewLayer("out", nil)
			defer layer.Release()
			files := layer.NewRecorder(nil, false)
			text, _ := files.ReadFile(input)
			_, _ = files.ReadFile(other)
			snapshot, _ := layer.Snapshot()
			built(snapshot)
			select {
			case seen <- string(text):
			case <-ctx.Done():
			}
			return nil
		})
	}()
	random := rand.New(rand.NewPCG(1, 2))
	step := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		for began, pause := time.Now(),
			time.Duration(random.Int64N(int64(2*quietAfterWrite))); time.Since(began) < pause; { // Sleep is too coarse
		}
	}
	step(errors.Join(os.MkdirAll(filepath.Dir(input), 0o777), os.MkdirAll(filepath.Dir(other), 0o777)))
	for round := range 150 {
		switch round % 3 {
		case 0:
			step(errors.Join(os.Rename("a", "old"), os.RemoveAll("old")))
			for _, dir := range []string{"a", "a/b", "a/b/c"} {
				step(os.Mkdir(dir, 0o777))
			}
		case 1:
			step(errors.Join(os.Rename("a", "old"), os.Rename("z", "a"), os.Rename("old", "z")))
		}
		want := strconv.Itoa(round)
		step(errors.Join(os.WriteFile("new", []byte(want), 0o666), os.Rename("new", input)))
		for got, limit := "", time.After(time.Minute); got != want; {
			select {
			case got = <-seen:
			case err := <-ended:
				t.Fatalf("round %d: the watch ended: %v", round, err)
			case <-limit:
				t.Fatalf("round %d: the save was not built", round)
			}
		}
	}
	cancel()
	if !errors.Is(<-ended, context.Canceled) {
		t.Error("the watch did not end with its context")
	}
}
