-- Takes down what a player tells of the story.
local words = import("words")

local speech = {}

local LEAVE = "Let Norn tell it"

--- Asks for a piece of the story, and returns it, or nothing if it is left to Norn.
---@param id string
---@param text string
---@return string?
function speech.ask(id, text)
  local said = game:ask_text({ id = id, text = text, default = LEAVE, prose = true })
  return said ~= LEAVE and words.sentence(said) or nil
end

return speech
