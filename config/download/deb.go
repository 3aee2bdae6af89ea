package download

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"strconv"
	"strings"
)

// A deb is the path of a package that has been downloaded, and whose hash has been checked.
type deb string

// open returns a tar file that the package holds, "control.tar" or "data.tar", however it is compressed (deb(5)).
func (d deb) open(member string) (io.Reader, error) {
	const headerSize, nameEnd, sizeStart, sizeEnd = 60, 16, 48, 58
	data, err := os.ReadFile(string(d))
	if err != nil {
		return nil, err
	}
	data, isArchive := bytes.CutPrefix(data, []byte("!<arch>\n"))
	for isArchive && len(data) >= headerSize {
		size, err := strconv.Atoi(string(bytes.TrimSpace(data[sizeStart:sizeEnd])))
		if err != nil || size < 0 || size > len(data)-headerSize {
			break
		}
		if bytes.HasPrefix(data[:nameEnd], []byte(member)) {
			return openTar(bytes.NewReader(data[headerSize : headerSize+size]))
		}
		data = data[min(len(data), headerSize+size+size%2):]
	}
	return nil, fmt.Errorf("it is not a Debian package with a %s", member)
}

// find returns the contents of the first file that is wanted in a tar file of the package's, or nil.
func (d deb) find(member string, wanted func(name string) bool) (io.Reader, error) {
	stream, err := d.open(member)
	if err != nil {
		return nil, err
	}
	for reader := tar.NewReader(stream); ; {
		header, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil, nil
		case err != nil:
			return nil, err
		case header.Typeflag != tar.TypeDir && wanted(strings.TrimPrefix(path.Clean(header.Name), "/")):
			return reader, nil
		}
	}
}

// alternatives are the links that its installation would make.
func (d deb) alternatives() ([]alternative, error) {
	script, err := d.find("control.tar", func(name string) bool { return name == "postinst" })
	if script == nil {
		return nil, err
	}
	text, err := io.ReadAll(script)
	return alternativesIn(string(text)), err
}

// files returns its files as a plain tar file.
func (d deb) files() ([]byte, error) {
	stream, err := d.open("data.tar")
	if err != nil {
		return nil, err
	}
	return io.ReadAll(stream)
}
