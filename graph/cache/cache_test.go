package cache

import (
	"bytes"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	"gob/graph/digest"
)

func key(n int) digest.Digest { return digest.OfString(fmt.Sprint(n)) }

func value(n, size int) []byte { return bytes.Repeat([]byte{byte(n)}, size) }

func put(t *testing.T, dir string, limit int64, n, size int) PackID {
	s := Open(dir, limit)
	s.Put(key(n), value(n, size))
	err := s.Close()
	if err != nil {
		t.Error(err)
	}
	return s.Pack()
}

func has(dir string, n, size int) bool {
	s := Open(dir, 1<<30)
	defer s.Release()
	data, ok := s.Get(key(n))
	return ok && bytes.Equal(data, value(n, size))
}

func TestConcurrentWritersLoseNothing(t *testing.T) {
	dir := t.TempDir()
	size := func(n int) int { return n * n % 50000 }
	var builds sync.WaitGroup
	for build := range 20 {
		builds.Go(func() {
			s := Open(dir, 1<<30)
			var workers sync.WaitGroup
			for n := build * 50; n < (build+1)*50; n++ {
				workers.Go(func() { s.Put(key(n), value(n, size(n))) })
			}
			workers.Wait()
			err := s.Close()
			if err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	for n := range 1000 {
		if !has(dir, n, size(n)) {
			t.Fatalf("blob %d is lost", n)
		}
	}
}

func TestNewestWinsAndIndexStaysSmall(t *testing.T) {
	dir := t.TempDir()
	for n := range 600 {
		put(t, dir, 1<<30, n, 1)
	}
	put(t, dir, 1<<30, 7, 2)
	segments := list(dir + indexFolder)
	if !has(dir, 7, 2) || len(segments) > 3 {
		t.Errorf("segments: %v", segments)
	}
}

func TestLeastRecentlyUsedIsEvicted(t *testing.T) {
	dir := t.TempDir()
	const size, limit = 10000, 45000
	for n := range 4 {
		then := time.Now().Add(time.Duration(n-10) * time.Hour)
		err := os.Chtimes(dir+packFolder+"/"+put(t, dir, limit, n, size).String(), then, then)
		if err != nil {
			t.Fatal(err)
		}
	}
	running := Open(dir, limit)
	held, _ := running.Get(key(0))
	put(t, dir, limit, 4, size)
	for n, want := range []bool{true, false, false, true, true} {
		if has(dir, n, size) != want {
			t.Errorf("blob %d kept: %v", n, !want)
		}
	}
	usage, err := Trim(dir, 0)
	if err != nil || usage != (Usage{}) || !bytes.Equal(held, value(0, size)) {
		t.Errorf("after emptying: %+v, %v", usage, err)
	}
}

func TestOnlyAbandonedPartialFilesAreRemoved(t *testing.T) {
	dir := t.TempDir()
	running := Open(dir, 1<<30)
	running.Put(key(1), value(1, directSize))
	err := os.WriteFile(dir+partialFolder+"/killed", nil, 0o666)
	if err != nil {
		t.Fatal(err)
	}
	put(t, dir, 1<<30, 2, 1)
	err = running.Close()
	if err != nil || !has(dir, 1, directSize) || len(list(dir+partialFolder)) != 0 {
		t.Errorf("%v; partial: %v", err, list(dir+partialFolder))
	}
}

func TestAnyFolderMayBeDeleted(t *testing.T) {
	for _, folder := range []string{packFolder, indexFolder, partialFolder} {
		dir := t.TempDir()
		put(t, dir, 1<<30, 1, 100)
		err := os.RemoveAll(dir + folder)
		if err != nil {
			t.Fatal(err)
		}
		put(t, dir, 1<<30, 2, 100)
		if !has(dir, 2, 100) {
			t.Errorf("nothing is stored once %s has been deleted", folder)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]int64{
		"0": 0, "12": 12, "2k": 2048, "1.5GiB": 3 << 29, "500 MB": 500 << 20, "": -1, "-1G": -1, "NaN": -1, "5X": -1,
	} {
		got, err := ParseSize(text)
		if (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("%q gives %d, %v", text, got, err)
		}
	}
}
