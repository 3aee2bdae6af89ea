package driver

import (
	"fmt"
	"path"

	"gob/linker/archive"
)

func (r *Runner) archive(step *Step) (result Result, err error) {
	members := make([]archive.Member, 0, len(step.Objects))
	for _, object := range step.Objects {
		if object.Data != nil {
			members = append(members, archive.Member{Name: object.Path, Data: object.Data})
			continue
		}
		read, err := readMembers(r.Files, object.Path)
		if err != nil {
			return result, fmt.Errorf("%s: %w", object.Path, err)
		}
		members = append(members, read...)
	}
	result.Output, err = archive.Write(members)
	return result, err
}

// readMembers reads a ready-made object, or those in a ready-made archive.
func readMembers(files FileReader, name string) ([]archive.Member, error) {
	data, err := files.ReadFile(name)
	if err != nil || !archive.Is(data) {
		return []archive.Member{{Name: path.Base(name), Data: data}}, err
	}
	opened, err := archive.Open(data)
	if err != nil {
		return nil, err
	}
	members, _, err := opened.Members()
	for i := 0; opened.Thin && err == nil && i < len(members); i++ {
		members[i].Data, err = files.ReadFile(archive.MemberPath(name, members[i].Name))
		members[i].Name = path.Base(members[i].Name)
	}
	return members, err
}
