package pack

import (
	"fmt"
	"slices"
	"strings"
)

// Redirect moves each fault that lies in one of Norn's own packs to the author's, since that is where its cure must be
// written. The faults of a bundled pack that is checked by itself stay where they are.
func (s *Set) Redirect(faults Faults) {
	var own *Pack
	for _, p := range s.Packs {
		if !p.Source.Bundled {
			own = p
		}
	}
	for i, fault := range faults {
		if own != nil && fault.File != nil && fault.File.Pack != nil && fault.File.Pack.Source.Bundled {
			faults[i] = s.redirected(fault, own)
		}
	}
}

func (s *Set) redirected(fault Fault, own *Pack) Fault {
	from := fault.File.Pack
	kind, id := from.entryAt(fault.Pos)
	if id == "" {
		return fault
	}
	fault.Pos = own.Pos()
	for _, p := range s.Packs {
		for _, root := range p.roots {
			if patch := root.Get("patch").Get(kind).Get(id); patch != nil && !p.Source.Bundled {
				fault.Pos = patch.Pos
			}
		}
	}
	heading := fmt.Sprintf("[patch.%s.%s]", kind, id)
	if key, doc, missing := strings.Cut(fault.Message, " is missing; add it here: "); missing {
		fault.Message = fmt.Sprintf("%s is missing; in your pack, write %s and under it %[1]s = … %[3]s", key,
			heading, doc)
	} else {
		fault.Message = fmt.Sprintf("in %s.%s of the pack %s, which your pack can change under %s: %s", kind, id,
			from.ID, heading, fault.Message)
	}
	return fault
}

// entryAt returns the entry that a line of the pack defines or patches. Its id is empty if the line is in none.
func (p *Pack) entryAt(at Pos) (kind, id string) {
	i := slices.IndexFunc(p.roots, func(root *Node) bool { return root.File == at.File })
	if i < 0 {
		return "", ""
	}
	begins := 0
	for _, root := range []*Node{p.roots[i].Without("patch"), p.roots[i].Get("patch")} {
		for j := 0; root != nil && j < len(root.Keys); j++ {
			entries := root.Get(root.Keys[j])
			for _, key := range entries.Keys {
				if line := entries.Get(key).Line; begins < line && line <= at.Line {
					kind, id, begins = root.Keys[j], key, line
				}
			}
		}
	}
	return kind, id
}
