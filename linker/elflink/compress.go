package elflink

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"

	"gob/linker/elf"
	"gob/linker/outfile"
)

// decompress replaces a compressed section by its contents (gABI, SHF_COMPRESSED).
func (f *objectFile) decompress(index uint32) error {
	h, data := &f.Sections[index], f.contents(index)
	var header elf.CompressionHeader
	switch {
	case h.Flags&elf.Compressed != 0 && len(data) >= elf.CompressionHeaderSize:
		header = elf.View[elf.CompressionHeader](data)[0]
		data = data[elf.CompressionHeaderSize:]
	case len(data) >= 12 && string(data[:4]) == "ZLIB": // the older .zdebug form
		header = elf.CompressionHeader{Method: elf.Zlib, Size: binary.BigEndian.Uint64(data[4:]), Align: h.Align}
		data = data[12:]
	default:
		return errors.New("corrupt file: it has no compression header")
	}
	if !plausible(header.Size, header.Align) {
		return errImplausible
	}
	stream, err := openCompressed(header.Method, bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("cannot decompress it: %w", err)
	}
	defer stream.Close()
	// The buffer grows with what really arrives, whatever the header claims.
	plain := bytes.NewBuffer(make([]byte, 0, bytes.MinRead+min(header.Size, 16*uint64(len(data)))))
	_, err = io.CopyN(plain, stream, int64(header.Size))
	if err != nil {
		return fmt.Errorf("cannot decompress it: %w", err)
	}
	f.replace(index, plain.Bytes())
	f.Sections[index].Align = header.Align
	f.Sections[index].Flags = h.Flags &^ elf.Compressed
	return nil
}

func openCompressed(method uint32, r io.Reader) (io.ReadCloser, error) {
	switch method {
	case elf.Zlib:
		return zlib.NewReader(r)
	case elf.Zstd:
		decoder, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	}
	return nil, fmt.Errorf("unknown method %d", method)
}

// compressDebugSections has to make their contents early, to learn their size.
func (wr *writer) compressDebugSections() {
	if wr.CompressDebug == "" {
		return
	}
	outputs := wr.layout.outputs
	wr.loop().Run(len(outputs), func(_, i int) {
		o := outputs[i]
		if !isDebug(&o.Section, o.name) || o.Size == 0 || o.Type == elf.Nobits {
			return
		}
		plain := make([]byte, o.Size)
		outfile.Render(fileSection{o, wr.relocator}, plain)
		packed, err := compress(wr.CompressDebug, plain, o.Align)
		if err != nil {
			wr.log.Errorf("cannot compress %s: %v", o.name, err)
		}
		o.pieces, o.Size, o.Align = nil, 0, 1
		o.Flags |= elf.Compressed
		o.addData(packed, 8)
	})
}

func compress(method string, plain []byte, align uint64) ([]byte, error) {
	header := elf.CompressionHeader{Method: elf.Zlib, Size: uint64(len(plain)), Align: align}
	if method == "zstd" {
		header.Method = elf.Zstd
		encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))
		if err != nil {
			return nil, err
		}
		return encoder.EncodeAll(plain, elf.Append(nil, header)), nil
	}
	out := bytes.NewBuffer(elf.Append(nil, header))
	w, err := zlib.NewWriterLevel(out, zlib.BestSpeed)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(plain)
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}
