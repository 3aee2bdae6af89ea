package download

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
	"github.com/ulikunitz/xz/lzma"
)

// maxWindow is the largest history that xz and zstd --long can ask a reader to keep.
const maxWindow = 1 << 31

const tarBlock = 512

// openTar returns the tar file in a stream, which servers now and then compress a second time.
func openTar(stream io.Reader) (io.Reader, error) {
	const maxLayers = 3
	for range maxLayers {
		buffered := bufio.NewReaderSize(stream, 64<<10)
		head, err := buffered.Peek(tarBlock)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
		switch {
		case isTar(head): // the name of its first file could look like anything
			return buffered, nil
		case starts("\x1f\x8b"):
			stream, err = gzip.NewReader(buffered)
		case starts("BZh"):
			stream, err = bzip2.NewReader(buffered), nil
		case starts("\xfd7zXZ"):
			stream, err = xz.NewReader(buffered, maxWindow)
		case starts("\x28\xb5\x2f\xfd"), len(head) > 4 && head[0]&0xf0 == 0x50 && string(head[1:4]) == "\x2a\x4d\x18":
			stream, err = openZstd(buffered) // the second is a frame to skip, as pzstd writes
		case starts("LZIP"):
			stream, err = openLzip(buffered)
		case starts("\x5d\x00\x00"):
			stream, err = lzma.NewReader(buffered)
		default:
			return nil, fmt.Errorf("it is %s; gob unpacks zip, and tar that is plain or compressed with "+
				"gzip, bzip2, xz, lzip, lzma or zstd", describeFormat(head))
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, errors.New("it is compressed over and over")
}

// isTar goes by the header's checksum, since the oldest format has no magic number.
func isTar(head []byte) bool {
	if len(head) < tarBlock {
		return false
	}
	const start, end = 148, 156
	sum := int(' ') * (end - start)
	for _, c := range slices.Concat(head[:start], head[end:]) {
		sum += int(c)
	}
	written := strings.TrimLeft(strings.Trim(string(head[start:end]), " \x00"), "0")
	return written == fmt.Sprintf("%o", sum) || string(head[257:262]) == "ustar"
}

func describeFormat(head []byte) string {
	for _, format := range [][2]string{
		{"7z\xbc\xaf", "a 7z archive"}, {"Rar!", "a RAR archive"}, {"!<arch>", "an ar archive or a .deb"},
		{"\x1f\x9d", "compressed with compress"}, {"\x04\x22\x4d\x18", "compressed with lz4"}, {"<", "a web page"},
	} {
		if bytes.HasPrefix(bytes.TrimSpace(head), []byte(format[0])) {
			return format[1]
		}
	}
	return "not an archive"
}

func openZstd(stream io.Reader) (io.Reader, error) {
	return zstd.NewReader(stream, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
}

// openLzip reads each member of an lzip file as the LZMA stream that it is. A member ends with its own size.
func openLzip(stream io.Reader) (io.Reader, error) {
	const headerSize, trailerSize = 6, 20
	data, err := io.ReadAll(stream)
	if err != nil {
		return nil, err
	}
	var members []io.Reader
	for len(data) > 0 {
		size := uint64(0)
		if len(data) > headerSize+trailerSize {
			size = binary.LittleEndian.Uint64(data[len(data)-8:])
		}
		if size <= headerSize+trailerSize || size > uint64(len(data)) {
			return nil, errors.New("lzip: a member is damaged")
		}
		member := data[len(data)-int(size):]
		data = data[:len(data)-int(size)]
		header := binary.LittleEndian.AppendUint32([]byte{0x5d}, 1<<(member[5]&31))
		header = binary.LittleEndian.AppendUint64(header, ^uint64(0)) // the stream marks its end
		packed := io.MultiReader(bytes.NewReader(header), bytes.NewReader(member[headerSize:size-trailerSize]))
		members = append(members, &lazyReader{open: func() (io.Reader, error) { return lzma.NewReader(packed) }})
	}
	slices.Reverse(members)
	return io.MultiReader(members...), nil
}

// lazyReader puts off opening, which takes a whole dictionary's memory.
type lazyReader struct {
	open   func() (io.Reader, error)
	opened io.Reader
	err    error
}

func (r *lazyReader) Read(buffer []byte) (int, error) {
	if r.open != nil {
		r.opened, r.err = r.open()
		r.open = nil
	}
	if r.err != nil {
		return 0, r.err
	}
	return r.opened.Read(buffer)
}

func (r *lazyReader) Close() error { return nil }

// zipMethods are those besides storing and deflating, by their numbers in a zip file.
func zipMethods() map[uint16]func(io.Reader) (io.Reader, error) {
	return map[uint16]func(io.Reader) (io.Reader, error){
		12: func(r io.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil },
		93: openZstd,
		95: func(r io.Reader) (io.Reader, error) { return xz.NewReader(r, maxWindow) },
	}
}
