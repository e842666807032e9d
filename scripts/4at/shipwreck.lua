-- Each member who rolls under params.need takes params.wounds, and the chronicle names those who live through that.
local words = import("words")
local shipwreck = {}

function shipwreck:run()
  local aboard, life, hurt, unharmed = party.members, {}, {}, true
  for i, member in ipairs(aboard) do
    life[i] = member.life
  end
  game:apply({ save = self.params.need, save_roll = "drown", save_against = "swimming ashore", wound = self.params.wounds })
  for i, member in ipairs(aboard) do
    unharmed = unharmed and member.active and member.life >= life[i]
    hurt[#hurt + 1] = member.active and member.life < life[i] and member.name or nil
  end
  if unharmed then
    game:chronicle("They all reach the beach unhurt.")
  elseif #hurt > 0 then
    game:chronicle(words.list(hurt) .. (#hurt == 1 and " reaches" or " reach") .. " the beach badly hurt.")
  end
end

return shipwreck
