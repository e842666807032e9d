package manual

import (
	"fmt"
	"strings"

	"norn/interp/core/game"
)

// Annotations returns the LuaLS annotations of the hooks and the API.
func Annotations(c *game.Content) string {
	var out strings.Builder
	out.WriteString(
		"---@meta\n-- Norn's Lua API, for the Lua language server. Mark a script's table with ---@type Hooks.\n")
	for _, class := range game.New(c, 0, nil).API.Docs() {
		fmt.Fprintf(&out, "\n--- %s\n---@class %s\n", class.Doc, class.Name)
		for _, m := range class.Members {
			if m.Method {
				m.Type = function(class.Name, m.Params, m.Type)
			}
			fmt.Fprintf(&out, "--- %s\n---@field %s %s\n", m.Doc, m.Name, m.Type)
		}
		if class.Global != "" {
			fmt.Fprintf(&out, "%s = {}\n", class.Global)
		}
	}
	out.WriteString("\n--- What a script returns.\n---@class Hooks\n")
	for _, hook := range c.Hooks {
		returns := ""
		if hook.Name == game.BarredHook {
			returns = "string?"
		}
		fmt.Fprintf(&out, "--- %s\n---@field %s? %s\n", hook.Doc, hook.Name, function("Trait", hook.Arg, returns))
	}
	out.WriteString("\n--- Returns what another script of the pack returns.\n---@param name string\n---@return any\n" +
		"function import(name) end\n")
	return out.String()
}

func function(self, params, returns string) string {
	signature := "fun(" + strings.TrimSuffix("self: "+self+", "+params, ", ") + ")"
	if returns != "" {
		signature += ": " + returns
	}
	return signature
}
