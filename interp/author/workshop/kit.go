package workshop

import (
	"norn/interp/author/packs"
	"norn/interp/core/game"
)

// A Kit is what the workshop knows before its engine has started.
type Kit struct {
	// Schema is the JSON Schema of packs, from which forms and completion are made.
	Schema string  `json:"schema"`
	Models []Model `json:"models"`
	// Lua lists the fields and methods of the Lua API, and the hooks.
	Lua []LuaName `json:"lua"`
}

// A Model is a bundled pack that a draft can begin as.
type Model struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text"`
	Icon string `json:"icon"`
	// Starter is set if it is the starter of the game with that name.
	Starter bool `json:"starter,omitempty"`
}

// A LuaName is a member of a class of the Lua API. A hook has no class.
type LuaName struct {
	Class     string `json:"class"`
	Name      string `json:"name"`
	Signature string `json:"signature"`
	Doc       string `json:"doc"`
	Method    bool   `json:"method,omitempty"`
}

// KitOf returns the kit, given the content of a game with a party and its schema.
func KitOf(c *game.Content, schema string) Kit {
	kit := Kit{Schema: schema, Models: models()}
	for _, class := range game.New(c, 0, nil).API.Docs() {
		for _, m := range class.Members {
			signature := m.Type
			if m.Method {
				signature = "(" + m.Params + ") " + m.Type
			}
			kit.Lua = append(kit.Lua, LuaName{class.Name, m.Name, signature, m.Doc, m.Method})
		}
	}
	for _, hook := range c.Hooks {
		kit.Lua = append(kit.Lua, LuaName{Name: hook.Name, Signature: "(" + hook.Arg + ")", Doc: hook.Doc,
			Method: true})
	}
	return kit
}

// models lists each game's starter, and then every other bundled pack that can be played.
func models() (all []Model) {
	var whole []Model
	for _, id := range packs.Bundled().IDs() {
		source, _ := packs.Bundled().Bundled(id)
		m := source.Manifest()
		model := Model{ID: id, Name: m.Name, Text: m.Text, Icon: m.Icon}
		if !packs.IsStarter(id) && (m.Game || !m.Engine) {
			whole = append(whole, model)
		}
		if starter, found := packs.Starter(id); found {
			model.ID, model.Starter = starter.ID(), true
			all = append(all, model)
		}
	}
	return append(all, whole...)
}
