package download

import (
	"bytes"
	"crypto"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/mail"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/armor"
	"github.com/ProtonMail/go-crypto/openpgp/clearsign"
)

// A release is a suite's Release file (DebianRepository/Format, "Release files").
type release struct {
	stanza
	// archive is the address that packages' file names are relative to, and folder that of the indexes.
	archive, folder string
	// sums gives the SHA-256 of each index.
	sums map[string]string
}

// readRelease checks its signature if there are keys. A suite that ends in a slash is the folder of a flat archive.
func (m *mirror) readRelease(archive, suite string) (*release, error) {
	r := &release{archive: archive, folder: archive + "dists/" + suite + "/", sums: map[string]string{}}
	isFlat := strings.HasSuffix(suite, "/")
	if isFlat {
		r.folder = archive + strings.TrimPrefix(suite, "./")
	}
	text, err := m.readSigned(r.folder)
	if err != nil {
		return nil, err
	}
	r.stanza = stanza(strings.ReplaceAll(string(text), "\r\n", "\n"))
	for line := range strings.Lines(r.field("SHA256")) {
		words := strings.Fields(line)
		if len(words) == 3 {
			r.sums[words[2]] = words[0]
		}
	}
	if m.isPinned {
		return r, nil
	}
	// A signature alone would let a mirror pass off another suite, or an old state of this one.
	names := []string{r.field("Codename"), r.field("Suite")}
	if !isFlat && names[0]+names[1] != "" && !slices.Contains(names, suite) {
		return nil, fmt.Errorf("%s holds the suite %s, not %s", m.shown(r.folder), strings.Join(names, " "), suite)
	}
	validUntil := r.field("Valid-Until")
	if validUntil == "" {
		return r, nil
	}
	// Debian ends its dates with "UTC", which mail's format spells as an offset.
	expiry, err := mail.ParseDate(strings.Replace(validUntil, "UTC", "+0000", 1))
	if err != nil || time.Now().After(expiry) {
		return nil, fmt.Errorf("%s is out of date: it was valid until %s", m.shown(r.folder), validUntil)
	}
	return r, nil
}

// readSigned returns the text that is signed in InRelease, or else in Release by Release.gpg.
func (m *mirror) readSigned(folder string) ([]byte, error) {
	refuse := func(name string, err error) ([]byte, error) {
		return nil, fmt.Errorf("the signature of %s is refused: %s", m.shown(folder+name), err.Error())
	}
	text, err := m.read(folder + "InRelease")
	if err == nil {
		block, _ := clearsign.Decode(text)
		if block == nil {
			return refuse("InRelease", errors.New("there is none"))
		}
		err = m.keys.check(block.Bytes, block.ArmoredSignature.Body)
		if err != nil {
			return refuse("InRelease", err)
		}
		return block.Plaintext, nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		text, err = m.read(folder + "Release")
	}
	if err != nil || m.keys == nil {
		return text, err
	}
	signature, err := m.read(folder + "Release.gpg")
	if err == nil {
		signature, err = unarmor(signature)
	}
	if err == nil {
		err = m.keys.check(text, bytes.NewReader(signature))
	}
	if err != nil {
		return refuse("Release", err)
	}
	return text, nil
}

// indexes names an architecture's Packages files, without the extensions of their compressed forms.
func (r *release) indexes(architecture string) (names []string) {
	for name := range r.sums {
		name = strings.TrimSuffix(strings.TrimSuffix(name, ".gz"), ".xz")
		matches, _ := path.Match("*/binary-"+architecture+"/Packages", name)
		if matches || name == "Packages" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// A keyring holds the keys that may sign a Release file. With nil, anything passes.
type keyring openpgp.EntityList

// readKeyring reads OpenPGP public keys, as gpg --export writes them with or without --armor.
func readKeyring(name string) (keyring, error) {
	var keys openpgp.EntityList
	data, err := os.ReadFile(name)
	if err == nil {
		data, err = unarmor(data)
	}
	if err == nil {
		keys, err = openpgp.ReadKeyRing(bytes.NewReader(data))
	}
	if err == nil && len(keys) == 0 {
		err = errors.New("it holds none")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the mirror's OpenPGP key from %s: %w", name, err)
	}
	return keyring(keys), nil
}

// unarmor joins the packets of every armoured block. Data with no such block is packets already.
func unarmor(data []byte) ([]byte, error) {
	const start = "-----BEGIN PGP "
	blocks := strings.Split(string(data), start)[1:]
	if len(blocks) == 0 {
		return data, nil
	}
	var packets bytes.Buffer
	for _, text := range blocks {
		block, err := armor.Decode(strings.NewReader(start + text))
		if err == nil {
			_, err = packets.ReadFrom(block.Body)
		}
		if err != nil {
			return nil, err
		}
	}
	return packets.Bytes(), nil
}

func (k keyring) check(text []byte, signature io.Reader) error {
	if k == nil {
		return nil
	}
	strong := []crypto.Hash{crypto.SHA224, crypto.SHA256, crypto.SHA384, crypto.SHA512}
	signed := bytes.NewReader(text)
	_, err := openpgp.CheckDetachedSignatureAndHash(openpgp.EntityList(k), signed, signature, strong, nil)
	return err
}
