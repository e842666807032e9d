-- Held by Brynhildr's spouse while she is a fifth hero. If they are lost she stays
-- only on 4+. If anyone else is, she has a place of her own.
local wed = {}

local function brynhildr()
  for _, hero in ipairs(party.fighters) do
    if hero.class == "brynhildr" then
      return hero
    end
  end
end

function wed:hero_lost(loss)
  if loss.hero.role ~= "hero" then
    return
  end
  self:remove()
  local bride = brynhildr()
  if loss.hero == self.hero and bride and not bride:test({ what = "grief", need = 4, grave = true, pass = "stays", fail = "leaves" }).passed then
    bride:lose("widowed")
  end
end

return wed
