package elflink

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/outfile"
)

// notes is what the output says about itself: its build id, whether its stack is executable, and the program
// properties that its inputs agree on ("Linux Extensions to gABI", "Program Property").
type notes struct {
	*session
	inputs *inputSet
	layout *layout

	execStack      bool
	hasLandingPads bool // all code has landing pads for indirect branches
	buildID        *outputSection
	// digest is set if the build id is a hash of the output, and so is written last.
	digest outfile.Digest
}

const (
	noteBuildID    = 3
	noteProperties = 5
	notePackage    = 0xcafe1a7e
	noteHeaderSize = 16 // with the owner's name, "GNU"
)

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

func (nt *notes) mergeProperties() []property {
	type tally struct {
		all, any uint32
		files    int
	}
	tallies := map[uint32]tally{nt.machine.FeatureProperty: {all: ^uint32(0)}}
	for _, f := range nt.inputs.objects {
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
	if nt.NeededLevels != 0 && nt.machine.LevelsProperty != 0 {
		t := tallies[nt.machine.LevelsProperty]
		t.any |= nt.NeededLevels
		tallies[nt.machine.LevelsProperty] = t
	}
	for _, kind := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[kind]
		intersect, unanimous, known := mergeRule(kind)
		bits := t.any
		if !known || unanimous && t.files < len(nt.inputs.objects) {
			bits = 0
		} else if intersect {
			bits &= t.all
		}
		if kind == nt.machine.FeatureProperty {
			// A thunk jumps through a register to code that expects only direct calls.
			if nt.layout.mayNeedThunks() {
				bits &^= elf.FeatureBranchTargets
			}
			bits |= nt.Features
			nt.hasLandingPads = bits&elf.FeatureBranchTargets != 0 || nt.GuardedPLT
		}
		if bits != 0 {
			properties = append(properties, property{kind, bits})
		}
	}
	return properties
}

func (nt *notes) planNotes() {
	properties := nt.mergeProperties()
	if len(properties) > 0 {
		nt.layout.add(".note.gnu.property", elf.Note, elf.Alloc, 8).addData(propertyNote(properties), 8)
	}
	if nt.MissingFeatures != options.ByDefault {
		nt.reportMissingFeatures()
	}
	text := []byte(nt.PackageMetadata)
	if len(text) > 0 {
		if !json.Valid(text) {
			nt.log.Errorf("--package-metadata=%s is not JSON", text)
		}
		nt.layout.add(".note.package", elf.Note, elf.Alloc, 4).addData(note("FDO", notePackage, append(text, 0)), 4)
	}
	nt.execStack = nt.ExecStack == options.Allow
	for _, f := range nt.inputs.objects {
		switch {
		case !f.execStack || nt.ExecStack == options.Allow || nt.ExecStack == options.Refuse:
		case nt.Kind == options.Relocatable:
			nt.execStack = true
		case nt.ExecStack == options.Warn && nt.ExecStackNotice != options.Refuse:
			nt.execStack = true
			nt.log.Notef(cmp.Or(nt.ExecStackNotice, options.Warn),
				"%s needs an executable stack, so the output gets one", f)
		default:
			nt.log.Errorf("%s needs an executable stack; "+
				"link with -z execstack to allow that, or -z noexecstack to deny it", f)
		}
	}
	if nt.BuildID != "" && nt.Kind != options.Relocatable {
		nt.planBuildID()
	}
}

// reportMissingFeatures names the objects that keep the output from using IBT, a shadow stack or BTI.
func (nt *notes) reportMissingFeatures() {
	for _, f := range nt.inputs.objects {
		var present uint32
		for _, p := range f.properties {
			if p.kind == nt.machine.FeatureProperty {
				present |= p.bits
			}
		}
		var missing []string
		for bit, name := range nt.machine.Features {
			if present>>bit&1 == 0 {
				missing = append(missing, name)
			}
		}
		if len(missing) > 0 {
			nt.log.Notef(nt.MissingFeatures, "%s is not marked for %s; compile it with %s",
				f, strings.Join(missing, " or "), nt.machine.FeatureFlag)
		}
	}
}

func (nt *notes) planBuildID() {
	var id []byte
	switch nt.BuildID {
	case "fast":
		id, nt.digest = make([]byte, 20), outfile.FastDigest
	case "md5", "sha1", "sha256":
		length := map[string]int{"md5": 16, "sha1": 20, "sha256": 32}[nt.BuildID]
		id, nt.digest = make([]byte, length), sha256.Sum256
	case "uuid":
		id = make([]byte, 16)
		_, _ = rand.Read(id)                            // documented never to fail
		id[6], id[8] = id[6]&0x0f|0x40, id[8]&0x3f|0x80 // version 4
	default:
		digits, isHex := strings.CutPrefix(nt.BuildID, "0x")
		var err error
		id, err = hex.DecodeString(digits)
		if err != nil || !isHex || len(id) == 0 {
			nt.log.Errorf("--build-id=%s is not fast, md5, sha1, sha256, uuid, none, or 0x and pairs of hex digits",
				nt.BuildID)
		}
	}
	nt.buildID = nt.layout.add(".note.gnu.build-id", elf.Note, elf.Alloc, 4)
	nt.buildID.addData(note("GNU", noteBuildID, id), 4)
}
