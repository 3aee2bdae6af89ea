// Package flat stores tables of pointer-free rows as their own memory image, so that loading one costs no parsing.
// Such files belong to one machine type: the build id or a format number guards each of them.
package flat

import (
	"encoding/binary"
	"os"
	"unsafe"

	"github.com/zeebo/xxh3"

	"gob/internal/system"
)

// Bytes views rows as bytes.
func Bytes[Row any](rows []Row) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(rows))), len(rows)*int(unsafe.Sizeof(*new(Row))))
}

// Rows views 8-aligned bytes as rows, ignoring a partial last one.
func Rows[Row any](data []byte) []Row {
	count := len(data) / int(unsafe.Sizeof(*new(Row)))
	if count == 0 {
		return nil
	}
	return unsafe.Slice((*Row)(unsafe.Pointer(&data[0])), count)
}

// String views bytes that will not change as a string.
func String(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

// Join concatenates sections so that Split finds them again, each 8-aligned.
func Join(sections ...[]byte) []byte {
	size := 0
	for _, section := range sections {
		size += 8 + align(len(section))
	}
	out := make([]byte, 0, size)
	for _, section := range sections {
		out = append(binary.LittleEndian.AppendUint64(out, uint64(len(section))), section...)
		out = out[:align(len(out))]
	}
	return out
}

// Split undoes Join, and reports whether data held that many sections.
func Split(data []byte, sections ...*[]byte) bool {
	for _, section := range sections {
		if len(data) < 8 {
			return false
		}
		size := binary.LittleEndian.Uint64(data)
		data = data[8:]
		if size > uint64(len(data)) {
			return false
		}
		*section, data = data[:size:size], data[min(align(int(size)), len(data)):]
	}
	return true
}

func align(n int) int { return (n + 7) &^ 7 }

// Save overwrites the file at path with data and its checksum. A torn write makes Load fail, which callers treat as
// "no file"; in return there is no rename, which costs a flush on ext4.
func Save(path string, data []byte) error {
	file, err := system.Open(path, system.Write|system.Create)
	if err != nil {
		return &os.PathError{Op: "write", Path: path, Err: err}
	}
	defer file.Close()
	err = file.WriteAt(Bytes([]uint64{xxh3.Hash(data)}), 0)
	if err == nil {
		err = file.WriteAt(data, 8)
	}
	if err == nil {
		err = file.Truncate(int64(8 + len(data)))
	}
	if err != nil {
		return &os.PathError{Op: "write", Path: path, Err: err}
	}
	return nil
}

// Load returns what Save wrote, or nil if the file is missing or damaged.
func Load(path string) []byte {
	file, err := system.Open(path, system.Read)
	if err != nil {
		return nil
	}
	defer file.Close()
	status, err := file.Stat()
	if err != nil {
		return nil
	}
	data, err := file.ReadAll(status.Size())
	if err != nil {
		return nil
	}
	return Checked(data)
}

// Checked returns the payload of a file that Save wrote, or nil if it is damaged.
func Checked(file []byte) []byte {
	if len(file) < 8 || Rows[uint64](file)[0] != xxh3.Hash(file[8:]) {
		return nil
	}
	return file[8:]
}
