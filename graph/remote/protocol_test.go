package remote

import (
	"bytes"
	"slices"
	"strconv"
	"testing"

	bazel "github.com/bazelbuild/remote-apis/build/bazel/remote/execution/v2"
	"google.golang.org/protobuf/proto"
)

func marshal(t *testing.T, message proto.Message) []byte {
	data, err := proto.Marshal(message)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func digestOf(data []byte) *bazel.Digest {
	return &bazel.Digest{Hash: blobOf(data).hash, SizeBytes: int64(len(data))}
}

func TestKeyIsTheDigestOfAnAction(t *testing.T) {
	action := Action{Arguments: []string{"compile", "", "-O2"}, Salt: []byte{1, 2}}
	want := marshal(t, &bazel.Action{
		CommandDigest:   digestOf(marshal(t, &bazel.Command{Arguments: action.Arguments})),
		InputRootDigest: digestOf(marshal(t, &bazel.Directory{})),
		Salt:            action.Salt,
	})
	if action.key() != blobOf(want).hash {
		t.Error("the keys differ")
	}
}

func TestResultIsAnActionResult(t *testing.T) {
	large := make([]byte, 300)
	blobs := []Blob{blobOf(large), blobOf(nil)}
	result := &bazel.ActionResult{OutputFiles: []*bazel.OutputFile{
		{Path: "0", Digest: digestOf(large)}, {Path: "1", Digest: digestOf(nil)},
	}}
	if !bytes.Equal(encodeResult(blobs), marshal(t, result)) {
		t.Error("the encodings differ")
	}

	// A server may add fields, and order the files as it likes.
	result.ExecutionMetadata = &bazel.ExecutedActionMetadata{Worker: "somebody"}
	slices.Reverse(result.OutputFiles)
	got, err := decodeResult(marshal(t, result))
	if err != nil || !slices.Equal(got, blobs) {
		t.Errorf("got %v, %v", got, err)
	}
	whole := encodeResult(blobs[:1])
	for size := range len(whole) {
		_, err := decodeResult(whole[:size])
		if err == nil {
			t.Errorf("the first %d bytes passed for a result", size)
		}
	}
	result.OutputFiles[0].Digest.Hash = "../../elsewhere"
	_, err = decodeResult(marshal(t, result))
	if err == nil {
		t.Error("a path passed for a hash")
	}
}

// FuzzResult holds the decoder against the generated types.
func FuzzResult(f *testing.F) {
	f.Add(encodeResult([]Blob{blobOf(make([]byte, 300)), blobOf(nil)}))
	f.Fuzz(func(t *testing.T, message []byte) {
		blobs, err := decodeResult(message)
		var result bazel.ActionResult
		if err != nil || proto.Unmarshal(message, &result) != nil { // it also checks the fields that gob skips
			return
		}
		if len(result.OutputFiles) != len(blobs) || result.ExitCode != 0 {
			t.Fatalf("%v is not %v", blobs, &result)
		}
		for _, file := range result.OutputFiles {
			index, _ := strconv.Atoi(file.Path)
			if blobs[index] != (Blob{file.GetDigest().GetHash(), uint64(file.GetDigest().GetSizeBytes())}) {
				t.Fatalf("%v is not %v", blobs, &result)
			}
		}
	})
}
