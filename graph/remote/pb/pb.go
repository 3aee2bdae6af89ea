// Package pb writes and reads protocol buffers field by field. Generated types would be shorter to use, but their
// registration adds a millisecond to the start of every build. The tests of the packages above hold their messages
// against those types.
package pb

import (
	"errors"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
)

// Field is a field's number.
type Field = protowire.Number

// Message is an encoding to which fields are added. It is canonical if they come in the order of their numbers.
type Message []byte

// Embed adds a message, or an element of a repeated field, even an empty one.
func (m Message) Embed(field Field, value []byte) Message {
	return protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), value)
}

// Bytes adds a field unless it is empty.
func (m Message) Bytes(field Field, value []byte) Message {
	if len(value) == 0 {
		return m
	}
	return m.Embed(field, value)
}

// Text adds a string unless it is empty.
func (m Message) Text(field Field, value string) Message { return m.Bytes(field, []byte(value)) }

// Texts adds a repeated string.
func (m Message) Texts(field Field, values []string) Message {
	for _, value := range values {
		m = m.Embed(field, []byte(value))
	}
	return m
}

// Int adds a number unless it is zero.
func (m Message) Int(field Field, value int64) Message {
	if value == 0 {
		return m
	}
	return protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(value))
}

// Bool adds a flag if it is set.
func (m Message) Bool(field Field, value bool) Message {
	if !value {
		return m
	}
	return m.Int(field, 1)
}

// ErrMalformed is the error of a message that cannot be read.
var ErrMalformed = errors.New("it sent a malformed message")

// View reads a message. A field that is absent has its default value. So has one that is malformed, which sets the
// error that a view shares with those of the messages inside it.
type View struct {
	fields []field
	err    *error
}

type field struct {
	number Field
	kind   protowire.Type
	value  uint64
	bytes  []byte
}

// Parse starts to read a message, and keeps its bytes.
func Parse(message []byte) View { return parse(message, new(error)) }

func parse(message []byte, err *error) View {
	v := View{err: err}
	for len(message) > 0 {
		number, kind, size := protowire.ConsumeField(message)
		if size < 0 {
			*err = ErrMalformed
			break
		}
		_, _, tagSize := protowire.ConsumeTag(message)
		f := field{number: number, kind: kind}
		switch kind {
		case protowire.VarintType:
			f.value, _ = protowire.ConsumeVarint(message[tagSize:])
		case protowire.BytesType:
			f.bytes, _ = protowire.ConsumeBytes(message[tagSize:])
		}
		v.fields = append(v.fields, f)
		message = message[size:]
	}
	return v
}

// Err says whether anything read so far was malformed.
func (v View) Err() error { return *v.err }

// Reject marks the message as malformed.
func (v View) Reject() { *v.err = ErrMalformed }

func (v View) all(number Field, kind protowire.Type) (found []field) {
	for _, f := range v.fields {
		if f.number == number && f.kind == kind {
			found = append(found, f)
		}
	}
	return found
}

func (v View) last(number Field, kind protowire.Type) field {
	found := v.all(number, kind)
	if found == nil {
		return field{}
	}
	return found[len(found)-1]
}

// Has reports whether an embedded message is there.
func (v View) Has(number Field) bool { return v.all(number, protowire.BytesType) != nil }

// Bytes returns a field of bytes.
func (v View) Bytes(number Field) []byte { return v.last(number, protowire.BytesType).bytes }

// Text returns a string.
func (v View) Text(number Field) string { return string(v.Bytes(number)) }

// Int returns a number, a flag or a member of an enumeration.
func (v View) Int(number Field) int64 { return int64(v.last(number, protowire.VarintType).value) }

// Ints returns a repeated number, packed or not.
func (v View) Ints(number Field) (values []int64) {
	for _, f := range v.all(number, protowire.VarintType) {
		values = append(values, int64(f.value))
	}
	for _, f := range v.all(number, protowire.BytesType) {
		for packed := f.bytes; len(packed) > 0; {
			value, size := protowire.ConsumeVarint(packed)
			if size < 0 {
				v.Reject()
				break
			}
			values = append(values, int64(value))
			packed = packed[size:]
		}
	}
	return values
}

// Message returns an embedded message. One that occurs more than once is merged, as the encoding's rules say.
func (v View) Message(number Field) View {
	merged := View{err: v.err}
	for _, part := range v.Messages(number) {
		merged.fields = append(merged.fields, part.fields...)
	}
	return merged
}

// Messages returns a repeated message.
func (v View) Messages(number Field) (views []View) {
	for _, f := range v.all(number, protowire.BytesType) {
		views = append(views, parse(f.bytes, v.err))
	}
	return views
}

// Duration reads a google.protobuf.Duration, or a Timestamp as the time since 1970.
func (v View) Duration(number Field) time.Duration {
	const seconds, nanos = 1, 2
	span := v.Message(number)
	return time.Duration(span.Int(seconds))*time.Second + time.Duration(span.Int(nanos))
}

// Any returns the message in a google.protobuf.Any, and the URL of its type.
func (v View) Any() (typeURL string, value View) {
	const urlField, valueField = 1, 2
	return v.Text(urlField), v.Message(valueField)
}
