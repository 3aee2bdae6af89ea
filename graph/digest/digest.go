// Package digest names contents by their 128-bit XXH3 hash.
package digest

import (
	"encoding/binary"

	"github.com/zeebo/xxh3"
)

// Digest identifies some bytes. The zero value stands for "nothing there".
type Digest struct{ Hi, Lo uint64 }

// Of hashes data.
func Of(data []byte) Digest { return Digest(xxh3.Hash128(data)) }

// OfString hashes text.
func OfString(text string) Digest { return Digest(xxh3.HashString128(text)) }

// Append adds the digest's 16 bytes to buf.
func (d Digest) Append(buf []byte) []byte {
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(buf, d.Hi), d.Lo)
}

// With derives a digest from d and text.
func (d Digest) With(text string) Digest {
	var buf [192]byte
	return Of(append(d.Append(buf[:0]), text...))
}

// Then derives a digest from d and next; the order matters.
func (d Digest) Then(next Digest) Digest {
	var buf [32]byte
	return Of(next.Append(d.Append(buf[:0])))
}

// Plus combines digests such that the order does not matter.
func (d Digest) Plus(other Digest) Digest { return Digest{d.Hi + other.Hi, d.Lo + other.Lo} }
