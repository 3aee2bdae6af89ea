package reapi

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	bazel "github.com/bazelbuild/remote-apis/build/bazel/remote/execution/v2"
	"google.golang.org/protobuf/proto"

	"gob/graph/remote/pb"
)

func marshal(t *testing.T, message proto.Message) []byte {
	data, err := proto.Marshal(message)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func digestOf(data []byte) *bazel.Digest {
	return &bazel.Digest{Hash: NewBlob(data).Hash, SizeBytes: int64(len(data))}
}

func TestActionIsCanonical(t *testing.T) {
	program, empty := []byte("program"), []byte(nil)
	action := Action{
		Arguments: []string{"./z", "", "-O2"}, Outputs: []string{"out/b", "out/a"}, DoNotCache: true, Salt: []byte{1},
		Platform: []Property{{"pool", "b"}, {"OSFamily", "linux"}, {"pool", "a"}},
		Inputs: map[string]File{
			"z": {NewBlob(program), true}, "a": {NewBlob(empty), false}, "dir/x": {NewBlob(program), false},
		},
	}
	platform := &bazel.Platform{Properties: []*bazel.Platform_Property{
		{Name: "OSFamily", Value: "linux"}, {Name: "pool", Value: "a"}, {Name: "pool", Value: "b"},
	}}
	outputs := []string{"out/a", "out/b"}
	command := &bazel.Command{
		Arguments: action.Arguments, OutputFiles: outputs, OutputPaths: outputs, Platform: platform,
	}
	dir := &bazel.Directory{Files: []*bazel.FileNode{{Name: "x", Digest: digestOf(program)}}}
	root := &bazel.Directory{
		Files: []*bazel.FileNode{
			{Name: "a", Digest: digestOf(empty)}, {Name: "z", Digest: digestOf(program), IsExecutable: true},
		},
		Directories: []*bazel.DirectoryNode{{Name: "dir", Digest: digestOf(marshal(t, dir))}},
	}
	want := marshal(t, &bazel.Action{
		CommandDigest: digestOf(marshal(t, command)), InputRootDigest: digestOf(marshal(t, root)),
		DoNotCache: true, Salt: action.Salt, Platform: platform,
	})
	if action.Encode().Digest != NewBlob(want).Digest {
		t.Error("the encodings differ")
	}
}

func TestResultIsAnActionResult(t *testing.T) {
	large := make([]byte, 300)
	own := &Result{Files: map[string]Digest{"0": NewBlob(large).Digest, "1": NewBlob(nil).Digest}}
	result := &bazel.ActionResult{OutputFiles: []*bazel.OutputFile{
		{Path: "0", Digest: digestOf(large)}, {Path: "1", Digest: digestOf(nil)},
	}}
	if !bytes.Equal(own.Encode(), marshal(t, result)) {
		t.Error("the encodings differ")
	}

	// A server may add fields, and order the files as it likes.
	result.ExecutionMetadata, result.ExitCode = &bazel.ExecutedActionMetadata{Worker: "somebody"}, -1
	slices.Reverse(result.OutputFiles)
	got, err := DecodeResult(pb.Parse(marshal(t, result)))
	if err != nil || !maps.Equal(got.Files, own.Files) || got.Worker != "somebody" || got.ExitCode != -1 {
		t.Errorf("got %v, %v", got, err)
	}
	delete(own.Files, "1")
	whole := own.Encode()
	for size := 1; size < len(whole); size++ {
		_, err := DecodeResult(pb.Parse(whole[:size]))
		if err == nil {
			t.Errorf("the first %d bytes passed for a result", size)
		}
	}
	result.OutputFiles[0].Digest.Hash = "../../elsewhere"
	_, err = DecodeResult(pb.Parse(marshal(t, result)))
	if err == nil {
		t.Error("a path passed for a hash")
	}
}

// FuzzResult holds the decoder against the generated types.
func FuzzResult(f *testing.F) {
	seed := Result{Files: map[string]Digest{"0": NewBlob(make([]byte, 300)).Digest, "1": NewBlob(nil).Digest}}
	f.Add([]byte(seed.Encode()))
	f.Fuzz(func(t *testing.T, message []byte) {
		own, err := DecodeResult(pb.Parse(message))
		var result bazel.ActionResult
		if err != nil || proto.Unmarshal(message, &result) != nil { // it also checks the fields that gob skips
			return
		}
		if len(result.OutputFiles) != len(own.Files) || int(result.ExitCode) != own.ExitCode {
			t.Fatalf("%v is not %v", own, &result)
		}
		for _, file := range result.OutputFiles {
			if own.Files[file.Path] != (Digest{file.GetDigest().GetHash(), file.GetDigest().GetSizeBytes()}) {
				t.Fatalf("%v is not %v", own, &result)
			}
		}
	})
}
