// Package reapi is a client of version 2 of Bazel's Remote Execution API: its content-addressed store, its action
// cache and its executor. Field numbers are those of build/bazel/remote/execution/v2/remote_execution.proto.
//
// Nothing that a server sends is believed before it has been checked against its digest, and no size before it has
// been checked against a limit.
package reapi

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"gob/graph/remote/pb"
)

// MaxBlobSize is the size of the largest blob that is moved.
const MaxBlobSize = 1 << 30

// Digest names bytes in the content-addressed store.
type Digest struct {
	Hash string
	Size int64
}

// Blob is bytes and their name.
type Blob struct {
	Digest
	Data []byte
}

// NewBlob hashes data, and keeps it.
func NewBlob(data []byte) Blob {
	sum := sha256.Sum256(data)
	return Blob{Digest{hex.EncodeToString(sum[:]), int64(len(data))}, data}
}

func (d Digest) encode() pb.Message {
	const hash, size = 1, 2
	return pb.Message{}.Text(hash, d.Hash).Int(size, d.Size)
}

func decodeDigest(v pb.View) Digest {
	const hash, size = 1, 2
	d := Digest{v.Text(hash), v.Int(size)}
	sum, err := hex.DecodeString(d.Hash)
	if err != nil || len(sum) != sha256.Size || d.Size < 0 || d.Size > MaxBlobSize {
		v.Reject()
	}
	return d
}

func (d Digest) resource() string { return fmt.Sprintf("blobs/%s/%d", d.Hash, d.Size) }

// File is one input of an action.
type File struct {
	Blob
	Executable bool
}

// Property is one thing that an action requires of its worker.
type Property struct{ Name, Value string }

// Action is a command, with all that it reads.
type Action struct {
	Arguments []string
	// Inputs are named by clean, relative paths in UTF-8, none of which is a folder of another.
	Inputs     map[string]File
	Outputs    []string
	Platform   []Property
	DoNotCache bool
	Salt       []byte
}

// Encoded is an action as the store must hold it.
type Encoded struct {
	Digest
	Blobs []Blob // the Action, its Command, its folders and its files
}

// Encode gives an action its canonical form.
func (a *Action) Encode() Encoded {
	const (
		arguments, outputFiles, commandPlatform, outputPaths = 1, 3, 5, 7
		commandDigest, inputRoot, doNotCache, salt, platform = 1, 2, 7, 9, 10
	)
	var e Encoded
	// Version 2.0 reads only the older field of each pair, and some servers now read only the newer.
	outputs, properties := slices.Sorted(slices.Values(a.Outputs)), encodePlatform(a.Platform)
	command := pb.Message{}.Texts(arguments, a.Arguments).Texts(outputFiles, outputs).
		Bytes(commandPlatform, properties).Texts(outputPaths, outputs)
	action := pb.Message{}.Embed(commandDigest, e.add(NewBlob(command))).Embed(inputRoot, e.addFolder(a.Inputs)).
		Bool(doNotCache, a.DoNotCache).Bytes(salt, a.Salt).Bytes(platform, properties)
	whole := NewBlob(action)
	e.add(whole)
	e.Digest = whole.Digest
	return e
}

func encodePlatform(properties []Property) (platform pb.Message) {
	const property, name, value = 1, 1, 2
	inOrder := func(a, b Property) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Value, b.Value)) }
	for _, p := range slices.SortedFunc(slices.Values(properties), inOrder) {
		platform = platform.Embed(property, pb.Message{}.Text(name, p.Name).Text(value, p.Value))
	}
	return platform
}

func (e *Encoded) add(blob Blob) (digest pb.Message) {
	e.Blobs = append(e.Blobs, blob)
	return blob.encode()
}

// addFolder adds a Directory and all below it.
func (e *Encoded) addFolder(contents map[string]File) (digest pb.Message) {
	const files, directories, nodeName, nodeDigest, isExecutable = 1, 2, 1, 2, 4
	var own []string
	below := map[string]map[string]File{}
	for path, file := range contents {
		first, rest, deeper := strings.Cut(path, "/")
		if !deeper {
			own = append(own, path)
			continue
		}
		if below[first] == nil {
			below[first] = map[string]File{}
		}
		below[first][rest] = file
	}
	slices.Sort(own)
	var folder pb.Message
	for _, name := range own {
		file := contents[name]
		node := pb.Message{}.Text(nodeName, name).Embed(nodeDigest, e.add(file.Blob))
		folder = folder.Embed(files, node.Bool(isExecutable, file.Executable))
	}
	for _, name := range slices.Sorted(maps.Keys(below)) {
		node := pb.Message{}.Text(nodeName, name).Embed(nodeDigest, e.addFolder(below[name]))
		folder = folder.Embed(directories, node)
	}
	return e.add(NewBlob(folder))
}

// Result is an ActionResult.
type Result struct {
	Files    map[string]Digest
	ExitCode int
	// Cached says that nothing ran.
	Cached bool
	// Worker is the name of the machine, and Fetched how long that took to get the inputs, if the server tells.
	Worker  string
	Fetched time.Duration
}

const (
	resultFiles, resultExitCode, resultMetadata = 2, 4, 9
	outputPath, outputDigest                    = 1, 2
)

// Encode gives the message for the action cache.
func (r *Result) Encode() (result pb.Message) {
	for _, path := range slices.Sorted(maps.Keys(r.Files)) {
		file := pb.Message{}.Text(outputPath, path).Embed(outputDigest, r.Files[path].encode())
		result = result.Embed(resultFiles, file)
	}
	return result
}

// DecodeResult reads an ActionResult.
func DecodeResult(v pb.View) (*Result, error) {
	const worker, fetchStarted, fetchCompleted = 1, 5, 6
	metadata := v.Message(resultMetadata)
	r := &Result{
		Files: map[string]Digest{}, ExitCode: int(int32(v.Int(resultExitCode))), Worker: metadata.Text(worker),
		Fetched: max(0, metadata.Duration(fetchCompleted)-metadata.Duration(fetchStarted)),
	}
	for _, file := range v.Messages(resultFiles) {
		path := file.Text(outputPath)
		_, repeated := r.Files[path]
		if repeated {
			v.Reject()
		}
		r.Files[path] = decodeDigest(file.Message(outputDigest))
	}
	return r, v.Err()
}
