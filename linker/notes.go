package linker

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"gob/linker/elf"
	"gob/linker/object"
)

// notes is what the output says about itself.
type notes struct {
	execStack bool
	guarded   bool // all code has landing pads for indirect branches
	buildID   *output
	// digest is set if the build id is a hash of the output, and so is written last.
	digest func(data []byte) [32]byte
}

const (
	noteBuildID    = 3
	noteProperties = 5
	notePackage    = 0xcafe1a7e
	noteHeaderSize = 16 // with the owner's name, "GNU"
)

// Bits of a machine's featureProperty: IBT and SHSTK on amd64, BTI and PAC on arm64.
const (
	featureBranchTargets    = 1
	featureReturnProtection = 2
)

// neededLevelsProperty is GNU_PROPERTY_X86_ISA_1_NEEDED, which the loader checks against the processor.
const neededLevelsProperty = 0xc0008002

// property is a set of bits in .note.gnu.property.
type property struct{ kind, bits uint32 }

// note takes an owner of three letters.
func note(owner string, kind uint32, body []byte) []byte {
	data := slices.Concat(elf.Bytes([]uint32{4, uint32(len(body)), kind}), []byte(owner+"\x00"), body)
	return append(data, make([]byte, -len(data)&3)...)
}

func propertyNote(properties []property) []byte {
	var words []uint32
	for _, p := range properties {
		words = append(words, p.kind, 4, p.bits, 0)
	}
	return note("GNU", noteProperties, elf.Bytes(words))
}

func (f *objectFile) readProperties(data []byte) error {
	corrupt := errors.New("corrupt file: a note is cut short")
	for len(data) >= noteHeaderSize {
		header := elf.View[uint32](data)
		if !within(data, noteHeaderSize, uint64(header[1])) {
			return corrupt
		}
		body := data[noteHeaderSize:][:header[1]]
		for header[2] == noteProperties && string(data[12:16]) == "GNU\x00" && len(body) >= 8 {
			words := elf.View[uint32](body)
			if !within(body, 8, uint64(words[1])) {
				return corrupt
			}
			if words[1] == 4 {
				f.properties = append(f.properties, property{words[0], words[2]})
			}
			body = body[min(8+elf.AlignUp(uint64(words[1]), 8), uint64(len(body))):]
		}
		data = data[min(noteHeaderSize+elf.AlignUp(uint64(header[1]), 8), uint64(len(data))):]
	}
	return nil
}

// mergeRule says how a kind of property combines, which its number's range
// tells: whether its bits are intersected, and whether every file must have it.
func mergeRule(kind uint32) (intersect, unanimous, known bool) {
	switch kind &^ 0x7fff {
	case 0xb0000000, 0xc0000000:
		return true, true, true
	case 0xb0008000, 0xc0008000:
		return false, false, true
	case 0xc0010000:
		return false, true, true
	}
	return false, false, false
}

func (l *link) mergeProperties() []property {
	type tally struct {
		all, any uint32
		files    int
	}
	tallies := map[uint32]tally{l.machine.featureProperty: {all: ^uint32(0)}}
	for _, f := range l.inputs.objects {
		if len(f.properties) == 0 {
			continue
		}
		own := map[uint32]uint32{}
		for _, p := range f.properties {
			own[p.kind] |= p.bits
		}
		for kind, bits := range own {
			t, seen := tallies[kind]
			if !seen {
				t.all = bits
			}
			tallies[kind] = tally{t.all & bits, t.any | bits, t.files + 1}
		}
	}
	var properties []property
	if l.NeededLevels != 0 && l.Arch == object.AMD64 {
		t := tallies[neededLevelsProperty]
		t.any |= l.NeededLevels
		tallies[neededLevelsProperty] = t
	}
	for _, kind := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[kind]
		intersect, unanimous, known := mergeRule(kind)
		bits := t.any
		if !known || unanimous && t.files < len(l.inputs.objects) {
			bits = 0
		} else if intersect {
			bits &= t.all
		}
		if kind == l.machine.featureProperty {
			// A thunk jumps through a register to code that expects only direct calls.
			if l.mayNeedThunks() {
				bits &^= featureBranchTargets
			}
			bits |= l.Features
			l.notes.guarded = bits&featureBranchTargets != 0 || l.GuardedPLT
		}
		if bits != 0 {
			properties = append(properties, property{kind, bits})
		}
	}
	return properties
}

func (l *link) planNotes() {
	if properties := l.mergeProperties(); len(properties) > 0 {
		l.layout.add(".note.gnu.property", elf.Note, elf.Alloc, 8).addData(propertyNote(properties), 8)
	}
	if l.MissingFeatures != ByDefault {
		l.reportMissingFeatures()
	}
	if text := []byte(l.PackageMetadata); len(text) > 0 {
		if !json.Valid(text) {
			l.log.errorf("--package-metadata=%s is not JSON", text)
		}
		l.layout.add(".note.package", elf.Note, elf.Alloc, 4).addData(note("FDO", notePackage, append(text, 0)), 4)
	}
	l.notes.execStack = l.ExecStack == Allow
	for _, f := range l.inputs.objects {
		switch {
		case !f.execStack || l.ExecStack == Allow || l.ExecStack == Refuse:
		case l.Kind == Relocatable:
			l.notes.execStack = true
		case l.ExecStack == Warn && l.ExecStackNotice != Refuse:
			l.notes.execStack = true
			l.log.notef(cmp.Or(l.ExecStackNotice, Warn), "%s needs an executable stack, so the output gets one", f)
		default:
			l.log.errorf("%s needs an executable stack; link with -z execstack to allow that, or -z noexecstack to deny it", f)
		}
	}
	if l.BuildID != "" && l.Kind != Relocatable {
		l.planBuildID()
	}
}

// reportMissingFeatures names the objects that keep the output from using IBT, a shadow stack or BTI.
func (l *link) reportMissingFeatures() {
	for _, f := range l.inputs.objects {
		missing := uint32(featureBranchTargets | featureReturnProtection)
		for _, p := range f.properties {
			if p.kind == l.machine.featureProperty {
				missing &^= p.bits
			}
		}
		if l.Arch == object.ARM64 && missing&featureBranchTargets != 0 {
			l.log.notef(l.MissingFeatures, "%s is not marked for BTI; compile it with -mbranch-protection", f)
		} else if l.Arch == object.AMD64 && missing != 0 {
			l.log.notef(l.MissingFeatures, "%s is not marked for %s; compile it with -fcf-protection", f, [...]string{1: "IBT", "SHSTK", "IBT or SHSTK"}[missing])
		}
	}
}

func (l *link) planBuildID() {
	var id []byte
	switch l.BuildID {
	case "fast":
		id, l.notes.digest = make([]byte, 20), fastDigest
	case "md5", "sha1", "sha256":
		id, l.notes.digest = make([]byte, map[string]int{"md5": 16, "sha1": 20, "sha256": 32}[l.BuildID]), sha256.Sum256
	case "uuid":
		id = make([]byte, 16)
		_, _ = rand.Read(id)                            // documented never to fail
		id[6], id[8] = id[6]&0x0f|0x40, id[8]&0x3f|0x80 // version 4
	default:
		digits, isHex := strings.CutPrefix(l.BuildID, "0x")
		var err error
		if id, err = hex.DecodeString(digits); err != nil || !isHex || len(id) == 0 {
			l.log.errorf("--build-id=%s is not fast, md5, sha1, sha256, uuid, none, or 0x and pairs of hex digits", l.BuildID)
		}
	}
	l.notes.buildID = l.layout.add(".note.gnu.build-id", elf.Note, elf.Alloc, 4)
	l.notes.buildID.addData(note("GNU", noteBuildID, id), 4)
}

func fastDigest(data []byte) (sum [32]byte) {
	hash := xxh3.Hash128(data).Bytes()
	copy(sum[:], hash[:])
	binary.LittleEndian.PutUint64(sum[len(hash):], uint64(len(data)))
	return sum
}
