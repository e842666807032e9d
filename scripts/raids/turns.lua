-- Give and take: the heroes choose the first roll, the Skald the second, and so on.
local turns = {}

--- Reports whether Norn is the Skald, as it is until a player takes the part.
---@return boolean
function turns.alone()
  return game.store.skald ~= "player"
end

--- Reports whether the next roll is the Skald's to choose.
---@return boolean
function turns.skalds()
  return #game.store.raid.rolls % 2 == 1
end

--- Returns whose turn it is, as a sentence.
---@return string
function turns.whose()
  if not turns.skalds() then
    return "It is the heroes' turn to choose a roll, with `scene`."
  end
  return turns.alone() and "It is the Skald's turn: `scene` has Norn choose a roll." or "It is the Skald's turn to choose a roll, with `scene`."
end

return turns
