-- A new child of Ares keeps the class's gear, or takes one other weapon for it.
local arms = {}

function arms:hero_joined()
  local hero = self.hero
  local choice = game:ask({
    id = "arms", text = "What does " .. hero.name .. " carry?",
    options = {
      { id = "hand-weapon", label = "Weapon and shield", text = "a hand weapon and a small shield: +1 defence" },
      { id = "two-handed-weapon", label = "Two-handed weapon", text = "+1 attack, and no shield" },
      { id = "bow", label = "Bow", text = "one shot before the foes strike", warning = "After that shot, " .. hero.name .. " fights unarmed." },
    },
  })
  if choice ~= "hand-weapon" then
    for _, item in ipairs(hero.gear) do
      item:remove()
    end
    hero:give(choice)
  end
end

return arms
