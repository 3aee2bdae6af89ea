package remote

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"
)

// The messages of build.bazel.remote.execution.v2 are encoded field by field, because importing their generated types
// would add a millisecond to the start of every build. The tests hold them against those types.
const (
	digestHash, digestSize                     = 1, 2
	commandArguments                           = 1
	actionCommand, actionInputRoot, actionSalt = 1, 2, 9
	resultOutputFiles, resultExitCode          = 2, 4
	outputFilePath, outputFileDigest           = 1, 2
)

// Blob names bytes in the content-addressed store.
type Blob struct {
	hash string
	size uint64
}

func blobOf(data []byte) Blob {
	sum := sha256.Sum256(data)
	return Blob{hex.EncodeToString(sum[:]), uint64(len(data))}
}

func appendField(message []byte, field protowire.Number, value []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(message, field, protowire.BytesType), value)
}

func (b Blob) encode() []byte {
	message := appendField(nil, digestHash, []byte(b.hash))
	if b.size == 0 {
		return message
	}
	return protowire.AppendVarint(protowire.AppendTag(message, digestSize, protowire.VarintType), b.size)
}

// Action identifies a step as a Bazel Action does. Its input tree is empty for now: the salt stands for the inputs.
type Action struct {
	Arguments []string
	Salt      []byte
}

func (a Action) key() string {
	var command []byte
	for _, argument := range a.Arguments {
		command = appendField(command, commandArguments, []byte(argument))
	}
	action := appendField(appendField(nil, actionCommand, blobOf(command).encode()),
		actionInputRoot, blobOf(nil).encode())
	return blobOf(appendField(action, actionSalt, a.Salt)).hash
}

// encodeResult makes an ActionResult whose output files are named 0, 1 and so on.
func encodeResult(blobs []Blob) (result []byte) {
	for i, blob := range blobs {
		file := appendField(appendField(nil, outputFilePath, []byte(strconv.Itoa(i))), outputFileDigest, blob.encode())
		result = appendField(result, resultOutputFiles, file)
	}
	return result
}

var errMalformed = errors.New("it sent a malformed result")

// fields maps a message's field numbers to their values, without tags or lengths.
func fields(message []byte) (map[protowire.Number][][]byte, error) {
	values := map[protowire.Number][][]byte{}
	for len(message) > 0 {
		number, kind, size := protowire.ConsumeField(message)
		if size < 0 {
			return nil, errMalformed
		}
		_, _, tagSize := protowire.ConsumeTag(message)
		value := message[tagSize:size]
		if kind == protowire.BytesType {
			value, _ = protowire.ConsumeBytes(value)
		}
		values[number] = append(values[number], value)
		message = message[size:]
	}
	return values, nil
}

func decodeResult(message []byte) ([]Blob, error) {
	result, err := fields(message)
	if err != nil || len(result[resultOutputFiles]) == 0 || result[resultExitCode] != nil {
		return nil, errMalformed
	}
	blobs := make([]Blob, len(result[resultOutputFiles]))
	for _, message := range result[resultOutputFiles] {
		file, _ := fields(message)
		if len(file[outputFilePath]) != 1 || len(file[outputFileDigest]) != 1 {
			return nil, errMalformed
		}
		digest, _ := fields(file[outputFileDigest][0])
		index, err := strconv.Atoi(string(file[outputFilePath][0]))
		if err != nil || index < 0 || index >= len(blobs) || blobs[index].hash != "" || len(digest[digestHash]) != 1 {
			return nil, errMalformed
		}
		blob := &blobs[index]
		for _, size := range digest[digestSize] {
			blob.size, _ = protowire.ConsumeVarint(size)
		}
		blob.hash = string(digest[digestHash][0])
		sum, err := hex.DecodeString(blob.hash)
		if err != nil || len(sum) != sha256.Size || blob.size > maxBlobSize {
			return nil, errMalformed
		}
	}
	return blobs, nil
}
