-- Takes down what a player tells of the story.
local words = import("words")

local speech = {}

local LEAVE, DONE = "Let Norn tell it", "That is all"

--- Asks for a piece of the story, and returns it, or nothing if it is left to Norn.
--- One answer holds only 40 characters, so it asks on until the player has finished.
---@param id string
---@param text string
---@return string?
function speech.ask(id, text)
  local notes = { "Type up to 40 characters at a time, and you will be asked for more." }
  local said = game:ask_text({ id = id, text = text, notes = notes, default = LEAVE, rest = true })
  if said == LEAVE then
    return nil
  end
  while true do
    local more = game:ask_text({ id = "more", text = "Is there more?", notes = { "So far: " .. said }, default = DONE, rest = true })
    if more == DONE then
      return words.sentence(said)
    end
    said = said .. " " .. more
  end
end

return speech
